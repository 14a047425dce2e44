//! An exam's figures, by question, section, topic, course objective and Bloom cell.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    AnalysisSettings, ItemStatistics, LONGEST_DETAIL, LONGEST_WRITTEN, SheetStatistics, check_length,
};
use crate::Result;
use crate::exam::{ExamQuestion, ExamResults, rounded};
use crate::labels::{Class, Cognitive, Knowledge};
use crate::score_sheet::{SheetQuestion, SheetStudent};
use crate::topics::Tags;
use crate::workspace::Id;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ExamAnalysis {
    pub title: String,
    pub date: String,
    pub course: String,
    pub class: Id,
    pub class_name: String,
    pub paper: Option<Id>,
    pub statistics: SheetStatistics,
    /// One for each of the statistics' questions.
    pub facts: Vec<QuestionFacts>,
    /// Empty if no question names one.
    pub sections: Vec<GroupRate>,
    pub topics: Vec<GroupRate>,
    pub objectives: Vec<GroupRate>,
    /// The cells that have questions.
    pub cells: Vec<BloomRate>,
    pub blueprint: Blueprint,
    pub settings: AnalysisSettings,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct QuestionFacts {
    pub id: Id,
    pub section: String,
    pub cognitive: Option<Cognitive>,
    pub knowledge: Option<Knowledge>,
    /// One of its two labels is the model's, and the teacher has not confirmed it.
    pub suggested: bool,
    pub tags: Tags,
}

/// A question with several topics or objectives gives each an equal part of its marks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct GroupRate {
    pub name: String,
    /// Their numbers.
    pub questions: Vec<String>,
    /// Of the questions that have marks.
    pub max: f64,
    pub mean: f64,
    pub rate: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct BloomRate {
    pub cognitive: Cognitive,
    pub knowledge: Knowledge,
    pub suggested: bool,
    pub group: GroupRate,
}

/// 双向细目表: full marks by topic and cognitive level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Blueprint {
    /// Questions without a topic come last, under an empty name.
    pub rows: Vec<BlueprintRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct BlueprintRow {
    pub topic: String,
    /// For the six levels, then for questions without one: their marks and their numbers.
    pub levels: [(f64, Vec<String>); 7],
}

/// What the teacher writes on an exam's forms.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct ReportDetails {
    pub school: String,
    pub term: String,
    pub teacher: String,
    /// Her analysis. Until she has written one, the forms print a draft made from the figures.
    pub written: Option<String>,
}

impl ReportDetails {
    pub fn check(&self) -> Result<()> {
        [&self.school, &self.term, &self.teacher]
            .into_iter()
            .try_for_each(|it| check_length(it, LONGEST_DETAIL))?;
        check_length(self.written.as_deref().unwrap_or_default(), LONGEST_WRITTEN)
    }
}

impl GroupRate {
    fn add(&mut self, item: &ItemStatistics, part: f64) {
        self.questions.push(item.number.clone());
        if let Some(mean) = item.mean {
            self.max += item.max * part;
            self.mean += mean * part;
            self.rate = Some(self.mean / self.max).filter(|rate| rate.is_finite());
        }
    }
}

impl ExamAnalysis {
    /// `facts` has one entry for each of the exam's questions.
    pub fn of(results: ExamResults, facts: Vec<QuestionFacts>, settings: AnalysisSettings) -> Self {
        let ExamResults { exam, course_name, class_name, answers } = results;
        let questions: Vec<SheetQuestion> = exam.questions.iter().map(as_sheet_question).collect();
        let student = |(row, answers): (crate::exam::ExamRow, Vec<Option<String>>)| SheetStudent {
            absent: row.absent.is_some(),
            marks: row.marks,
            answers: answers
                .into_iter()
                .zip(&exam.questions)
                .map(|(answer, it)| Some(lettered(answer?, it)))
                .collect(),
            ..SheetStudent::default()
        };
        let students: Vec<SheetStudent> = exam.rows.into_iter().zip(answers).map(student).collect();
        let statistics = SheetStatistics::of(&questions, &students, &settings);
        let items = || statistics.questions.iter().zip(&facts);
        let has_sections = facts.iter().any(|it| !it.section.is_empty());
        let mut objectives = groups(items().map(|(item, it)| (item, &it.tags.objectives[..])));
        objectives.sort_by_cached_key(|group| super::attainment::in_order(&group.name));
        Self {
            sections: groups(
                items().filter(|_| has_sections).map(|(item, it)| (item, std::slice::from_ref(&it.section))),
            ),
            topics: groups(items().map(|(item, it)| (item, &it.tags.topics[..]))),
            objectives,
            cells: cells(items()),
            blueprint: Blueprint::of(items()),
            title: exam.title,
            date: exam.date,
            course: course_name,
            class: exam.class,
            class_name,
            paper: exam.paper,
            statistics,
            facts,
            settings,
        }
    }
}

fn as_sheet_question(question: &ExamQuestion) -> SheetQuestion {
    let key = question.key().map(|key| lettered(key.to_owned(), question));
    SheetQuestion { number: question.number.clone(), max: question.max, key, ..SheetQuestion::default() }
}

/// Some platforms give an option's text in place of its letter.
fn lettered(answer: String, question: &ExamQuestion) -> String {
    let is_letter = question.options.iter().any(|option| option.label == answer.trim());
    let chosen = question.options.iter().find(|option| !is_letter && option.text.trim() == answer.trim());
    chosen.map_or(answer, |option| option.label.clone())
}

/// In the order in which the names first come.
fn groups<'a>(items: impl Iterator<Item = (&'a ItemStatistics, &'a [String])>) -> Vec<GroupRate> {
    let (mut groups, mut places) = (Vec::<GroupRate>::new(), HashMap::new());
    for (item, names) in items {
        for name in names {
            let place = *places.entry(name).or_insert(groups.len());
            if place == groups.len() {
                groups.push(GroupRate { name: name.clone(), ..GroupRate::default() });
            }
            groups[place].add(item, 1.0 / names.len() as f64);
        }
    }
    groups
}

fn cells<'a>(items: impl Iterator<Item = (&'a ItemStatistics, &'a QuestionFacts)>) -> Vec<BloomRate> {
    let mut cells = std::collections::BTreeMap::new();
    for (item, facts) in items {
        let Some((cognitive, knowledge)) = facts.cognitive.zip(facts.knowledge) else { continue };
        let empty = BloomRate { cognitive, knowledge, suggested: false, group: GroupRate::default() };
        let cell = cells.entry((knowledge, cognitive)).or_insert(empty);
        cell.suggested |= facts.suggested;
        cell.group.add(item, 1.0);
    }
    cells.into_values().collect()
}

impl Blueprint {
    fn of<'a>(items: impl Iterator<Item = (&'a ItemStatistics, &'a QuestionFacts)>) -> Self {
        let (mut rows, untagged) = (Vec::<BlueprintRow>::new(), [String::new()]);
        for (item, facts) in items {
            let topics = if facts.tags.topics.is_empty() { &untagged[..] } else { &facts.tags.topics };
            for topic in topics {
                let place = rows.iter().position(|row| row.topic == *topic).unwrap_or_else(|| {
                    rows.push(BlueprintRow { topic: topic.clone(), levels: Default::default() });
                    rows.len() - 1
                });
                let (marks, numbers) =
                    &mut rows[place].levels[facts.cognitive.map_or(Cognitive::ALL.len(), Class::index)];
                *marks += item.max / topics.len() as f64;
                numbers.push(item.number.clone());
            }
        }
        rows.sort_by_key(|row| row.topic.is_empty());
        Self { rows }
    }

    pub fn level_total(&self, level: usize) -> f64 {
        rounded(self.rows.iter().map(|row| row.levels[level].0).sum())
    }

    pub fn total(&self) -> f64 {
        rounded(self.rows.iter().map(BlueprintRow::total).sum())
    }
}

impl BlueprintRow {
    pub fn total(&self) -> f64 {
        self.levels.iter().map(|(marks, _)| marks).sum()
    }
}
