//! The class's heatmap, and one student's curve.

use serde_json::json;
use zhupi_domain::topics::TagKind;
use zhupi_domain::tracing::TracingError;
use zhupi_domain::workspace::Id;
use zhupi_domain::{Error, Result};
use zhupi_export::chart::{Chart, Datum, Level, Plot, Scale, Series};

use super::marks::{ClassMarks, Item, mean};
use super::traced::{FEWEST_ANSWERS, TracedClass, WEAK_BELOW};
use crate::api::{
    ClassMastery, Mastery, MasteryCurve, MasteryState, MasteryView, TopicMastery, TracedAnswer, TracedExam,
};
use crate::{App, Translator};

impl App {
    pub(crate) fn get_mastery(&self, class: Id) -> Result<MasteryView> {
        let marks = self.class_marks(class)?;
        let exams = marks.exams.iter().enumerate().map(|(at, exam)| TracedExam {
            id: exam.id,
            title: exam.title.clone(),
            date: exam.date.clone(),
            untagged: marks.items.iter().filter(|item| item.exam == at && item.topics.is_empty()).count(),
        });
        let (class_name, exams) = (marks.name.clone(), exams.collect());
        let lack = match () {
            () if marks.items.is_empty() => MasteryState::NoMarks,
            () if marks.topics.is_empty() => MasteryState::NoTopics,
            () => MasteryState::Waiting,
        };
        let mastery = self.traced(marks).ok().map(|traced| class_mastery(traced, &self.translator()));
        let state = if mastery.is_some() { MasteryState::Ready } else { lack };
        Ok(MasteryView { class_name, exams, state, mastery })
    }

    pub(crate) fn get_curve(&self, class: Id, student: Id, topic: String) -> Result<MasteryCurve> {
        let traced = self.traced(self.class_marks(class)?)?;
        let (marks, key) = (&traced.marks, TagKind::Topic.key(&topic));
        let student = marks.students.iter().position(|own| own.id == student).ok_or(Error::NotFound)?;
        let found = marks.topics.iter().position(|name| TagKind::Topic.key(name) == key);
        let topic = found.ok_or(TracingError::NoSuchTopic { topic })?;
        Ok(MasteryCurve {
            student: marks.students[student].clone(),
            topic: marks.topics[topic].clone(),
            mastery: traced.mastery(student, topic),
            chart: curve(&traced, student, topic, &self.translator()),
            answers: marks.items_on(topic).map(|item| answer(&traced, item, student, topic)).collect(),
        })
    }
}

fn class_mastery(traced: TracedClass, words: &Translator) -> ClassMastery {
    let marks = &traced.marks;
    let topic = |(topic, name): (usize, &String)| {
        let students: Vec<_> =
            (0..marks.students.len()).map(|student| traced.mastery(student, topic)).collect();
        let mean = mean(students.iter().flatten().map(|mastery| mastery.estimate.chance)).unwrap_or_default();
        TopicMastery { name: name.clone(), questions: marks.items_on(topic).count(), mean, students }
    };
    let topics: Vec<_> = marks.topics.iter().enumerate().map(topic).collect();
    let heatmap = heatmap(marks, &topics, words);
    ClassMastery { students: marks.students.clone(), topics, heatmap, trial: traced.kept.trial.clone() }
}

fn heatmap(marks: &ClassMarks, topics: &[TopicMastery], words: &Translator) -> Chart {
    let percent = |share: f32, tentative| Datum { tentative, ..Datum::percent(share.into()) };
    let cell = |mastery: Mastery| percent(mastery.estimate.chance, mastery.tentative);
    let class = topics.iter().map(|topic| percent(topic.mean, topic.questions < FEWEST_ANSWERS)).collect();
    let row = |student: usize| {
        topics.iter().map(|topic| topic.students[student].map(cell).unwrap_or_default()).collect()
    };
    let names = marks.students.iter().map(|student| student.name.clone());
    Chart {
        title: words.with("mastery-heatmap-title", json!({ "class": marks.name })),
        note: words.with("mastery-heatmap-note", json!({ "fewest": FEWEST_ANSWERS })),
        plot: Plot::Heatmap {
            rows: [words.text("mastery-whole-class")].into_iter().chain(names).collect(),
            columns: marks.topics.clone(),
            cells: [class].into_iter().chain((0..marks.students.len()).map(row)).collect(),
            scale: Scale::Rate,
        },
    }
}

fn curve(traced: &TracedClass, student: usize, topic: usize, words: &Translator) -> Chart {
    let marks = &traced.marks;
    let (mut labels, mut mastery, mut earned, mut answers) = (Vec::new(), Vec::new(), Vec::new(), 0);
    let readings = marks.readings.iter().zip(traced.estimates(student));
    for (reading, estimate) in readings.filter(|(reading, _)| reading.topic == topic) {
        let own = marks.items_on(topic).filter(|item| item.exam == reading.exam);
        let own: Vec<_> = own
            .filter_map(|item| {
                marks.exams[item.exam].rows[student].marks[item.column].zip(marks.question(item).max)
            })
            .collect();
        let (sum, max) = own.iter().fold((0.0, 0.0), |sums, (mark, max)| (sums.0 + mark, sums.1 + max));
        answers += own.len();
        let detail = format!("{:.0}–{:.0}%", estimate.low * 100.0, estimate.high * 100.0);
        let known =
            Datum { detail, tentative: answers < FEWEST_ANSWERS, ..Datum::percent(estimate.chance.into()) };
        labels.push(marks.exams[reading.exam].title.clone());
        mastery.push(if answers > 0 { known } else { Datum::default() });
        earned.push(if own.is_empty() { Datum::default() } else { Datum::percent(sum / max) });
    }
    let series = [("mastery-estimate", mastery), ("mastery-earned", earned)];
    let names = json!({ "student": marks.students[student].name, "topic": marks.topics[topic] });
    Chart {
        title: words.with("mastery-curve-title", names),
        note: words.text("mastery-curve-note"),
        plot: Plot::Line {
            labels,
            series: series
                .into_iter()
                .map(|(key, values)| Series { name: words.text(key), values })
                .collect(),
            level: Some(Level { value: WEAK_BELOW.into(), label: Datum::percent(WEAK_BELOW.into()).text }),
        },
    }
}

fn answer(traced: &TracedClass, item: &Item, student: usize, topic: usize) -> TracedAnswer {
    let marks = &traced.marks;
    let has_marks =
        marks.items_on(topic).any(|other| other.exam <= item.exam && other.credits[student].is_some());
    let reading =
        marks.readings.iter().position(|reading| (reading.exam, reading.topic) == (item.exam, topic));
    let (exam, question) = (&marks.exams[item.exam], marks.question(item));
    TracedAnswer {
        exam: exam.id,
        exam_title: exam.title.clone(),
        after: reading.filter(|_| has_marks).map(|at| traced.estimates(student)[at].chance),
        question: question.id,
        number: question.number.clone(),
        text: question.text.clone(),
        absent: exam.rows[student].absent.is_some(),
        mark: exam.rows[student].marks[item.column],
        max: question.max.unwrap_or_default(),
        class_rate: item.rate,
    }
}
