//! A class's marks, as a log to trace.

use serde_json::json;
use sha2::{Digest, Sha256};
use zhupi_domain::Result;
use zhupi_domain::exam::{Exam, ExamQuestion};
use zhupi_domain::tracing::{Attempt, Estimate, History, TraceRequest, seconds_at};
use zhupi_domain::workspace::{Id, Student};
use zhupi_store::Store;
use zhupi_store::exams::ClassWork;

use crate::models::hex;

/// A topic's mastery is the mean forecast for this many of its questions, at most.
const YARDSTICKS: usize = 5;
/// Mastery is read the day after an exam, so that a good or bad day does not pass for it.
const DAY: f64 = 86_400.0;

pub struct ClassMarks {
    pub class: Id,
    pub name: String,
    pub course: Id,
    pub students: Vec<Student>,
    /// Those that have marks, by date. Their rows are in the order of `students`.
    pub exams: Vec<Exam>,
    pub topics: Vec<String>,
    /// Every question that has a mark, earliest first.
    pub items: Vec<Item>,
    /// By exam, then by topic.
    pub readings: Vec<Reading>,
    /// Changes with anything that a trace depends on.
    pub fingerprint: String,
    /// For each topic, the places of its items.
    on_topic: Vec<Vec<usize>>,
}

pub struct Item {
    pub exam: usize,
    pub column: usize,
    pub topics: Vec<u32>,
    /// Each student's share of the marks. `None` is absent or unmarked.
    pub credits: Vec<Option<f32>>,
    /// Their mean.
    pub rate: f32,
}

/// A topic's mastery is read after each exam that tests it, and after the last.
pub struct Reading {
    pub exam: usize,
    pub topic: usize,
    /// The items that it is read from, which are the same each time, so that only the student moves it.
    pub yardsticks: Vec<usize>,
}

impl ClassMarks {
    pub fn read(store: &Store, class: Id) -> Result<Self> {
        let ClassWork { name, course, .. } = store.class_work(class)?;
        let mut exams = store.class_exams(class)?;
        exams.retain(|exam| exam.rows.iter().any(|row| row.marks.iter().any(Option::is_some)));
        let students =
            exams.iter().take(1).flat_map(|exam| &exam.rows).map(|row| row.student.clone()).collect();
        let (mut topics, mut items) = (Vec::<String>::new(), Vec::new());
        for (at, exam) in exams.iter().enumerate() {
            let tags = store.exam_tags(exam.id)?;
            for (column, question) in exam.questions.iter().enumerate() {
                let credit = |mark: Option<f64>| Some((mark? / question.max?).clamp(0.0, 1.0) as f32);
                let credits: Vec<_> = exam.rows.iter().map(|row| credit(row.marks[column])).collect();
                let Some(rate) = mean(credits.iter().flatten().copied()) else { continue };
                let number = |name: &String| {
                    topics.iter().position(|known| known == name).unwrap_or_else(|| {
                        topics.push(name.clone());
                        topics.len() - 1
                    }) as u32
                };
                let mut own: Vec<u32> =
                    tags.get(&question.id).iter().flat_map(|tags| &tags.topics).map(number).collect();
                own.sort_unstable();
                items.push(Item { exam: at, column, topics: own, credits, rate });
            }
        }
        let mut on_topic = vec![Vec::new(); topics.len()];
        for (at, item) in items.iter().enumerate() {
            item.topics.iter().for_each(|&topic| on_topic[topic as usize].push(at));
        }
        let (readings, fingerprint) = (readings(&items, &on_topic, exams.len()), fingerprint(&items, &exams));
        Ok(Self { class, name, course, students, exams, topics, items, readings, fingerprint, on_topic })
    }

    pub fn question(&self, item: &Item) -> &ExamQuestion {
        &self.exams[item.exam].questions[item.column]
    }

    pub fn items_on(&self, topic: usize) -> impl Iterator<Item = &Item> + Clone {
        self.on_topic[topic].iter().map(|&at| &self.items[at])
    }

    /// A case is a student's history with the yardsticks put to her again after each exam.
    pub fn request(&self) -> TraceRequest {
        let times: Vec<_> = self.exams.iter().map(|exam| seconds_at(&exam.date)).collect();
        let attempt = |item: usize, credit, time| Attempt {
            question: item as u32,
            topics: self.items[item].topics.clone(),
            credit,
            time,
        };
        let case = |student: usize| {
            let mut history = History::new();
            for (exam, &time) in times.iter().enumerate() {
                let own = self.items.iter().enumerate().filter(|(_, item)| item.exam == exam);
                history.extend(
                    own.filter_map(|(at, item)| Some(attempt(at, Some(item.credits[student]?), time))),
                );
                let yardsticks = self
                    .readings
                    .iter()
                    .filter(|reading| reading.exam == exam)
                    .flat_map(|reading| &reading.yardsticks);
                history.extend(yardsticks.map(|&at| attempt(at, None, time.map(|time| time + DAY))));
            }
            history
        };
        let cases: Vec<History> = (0..self.students.len()).map(case).collect();
        let answers =
            |case: &History| case.iter().filter(|attempt| attempt.credit.is_some()).cloned().collect();
        TraceRequest { log: cases.iter().map(answers).collect(), cases }
    }
}

fn fingerprint(items: &[Item], exams: &[Exam]) -> String {
    let mut hash = Sha256::new_with_prefix(env!("CARGO_PKG_VERSION"));
    for Item { exam, topics, credits, .. } in items {
        hash.update(json!([exam, exams[*exam].date, topics]).to_string());
        hash.update(
            Vec::from_iter(credits.iter().map(|credit| credit.unwrap_or(-1.0).to_le_bytes())).as_flattened(),
        );
    }
    hex(&hash.finalize())
}

fn readings(items: &[Item], on_topic: &[Vec<usize>], exam_count: usize) -> Vec<Reading> {
    let mut readings = Vec::new();
    for (topic, mut own) in on_topic.iter().cloned().enumerate() {
        let mut exams: Vec<usize> = own.iter().map(|&at| items[at].exam).chain([exam_count - 1]).collect();
        exams.dedup();
        own.sort_by(|&a, &b| items[a].rate.total_cmp(&items[b].rate));
        let count = own.len().min(YARDSTICKS);
        let yardsticks: Vec<usize> =
            (0..count).map(|at| own[(2 * at + 1) * own.len() / (2 * count)]).collect();
        readings.extend(exams.into_iter().map(|exam| Reading {
            exam,
            topic,
            yardsticks: yardsticks.clone(),
        }));
    }
    readings.sort_by_key(|reading| reading.exam);
    readings
}

/// One estimate for each reading, from those for one case of `ClassMarks::request`.
pub fn read_off(readings: &[Reading], is_yardstick: &[bool], estimates: &[Estimate]) -> Vec<Estimate> {
    let mut forecasts = estimates.iter().zip(is_yardstick).filter(|(_, wanted)| **wanted).map(|(one, _)| one);
    let read = |reading: &Reading| {
        let own: Vec<_> = forecasts.by_ref().take(reading.yardsticks.len()).collect();
        let part = |part: fn(&Estimate) -> f32| mean(own.iter().map(|one| part(one))).unwrap_or_default();
        Estimate { chance: part(|one| one.chance), low: part(|one| one.low), high: part(|one| one.high) }
    };
    readings.iter().map(read).collect()
}

pub fn mean(values: impl Iterator<Item = f32>) -> Option<f32> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}
