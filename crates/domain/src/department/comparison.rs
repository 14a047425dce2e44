//! Bloom shares of groups of papers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::FiledPaper;
use crate::heatmap::Basis;
use crate::labels::{Class, Cognitive, Knowledge};
use crate::stored_paper::StoredQuestion;
use crate::workspace::Id;

/// Shown through the translation `grouping-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PaperGrouping")]
pub enum Grouping {
    Course,
    Teacher,
    Term,
    Paper,
}

/// A cell, a row, a column, or with neither the whole matrix.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "BloomRegion", optional_fields = nullable)]
pub struct Region {
    pub cognitive: Option<Cognitive>,
    pub knowledge: Option<Knowledge>,
}

/// Each paper counts the same, whether it is out of 100 or 150, and within it each question by its marks.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "PaperGroup")]
pub struct Group {
    /// Empty for the papers whose teacher or term is not known.
    pub name: String,
    pub papers: Vec<Id>,
    /// All 24, a row of six cognitive levels for each kind of knowledge.
    pub cells: Vec<GroupCell>,
    /// Questions in no cell: they have no labels yet, or only confirmed ones were asked for.
    pub left_out: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct GroupCell {
    #[serde(flatten)]
    pub region: Region,
    pub share: f64,
    /// The part of `share` whose level and kind a teacher has confirmed.
    pub confirmed_share: f64,
    pub questions: usize,
    pub confirmed_questions: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CountedQuestion {
    pub id: Id,
    pub marks: Option<f64>,
    pub cell: Option<(Cognitive, Knowledge)>,
    /// A teacher has decided both its level and its kind.
    pub confirmed: bool,
}

impl From<&StoredQuestion> for CountedQuestion {
    fn from(question: &StoredQuestion) -> Self {
        let confirmed = question.cognitive.decided.is_some() && question.knowledge.decided.is_some();
        Self { id: question.id, marks: question.marks, cell: question.cell(), confirmed }
    }
}

impl Region {
    pub fn of(cognitive: Cognitive, knowledge: Knowledge) -> Self {
        Self { cognitive: Some(cognitive), knowledge: Some(knowledge) }
    }

    pub fn covers(self, cell: Self) -> bool {
        (self.cognitive.is_none() || self.cognitive == cell.cognitive)
            && (self.knowledge.is_none() || self.knowledge == cell.knowledge)
    }

    /// The cell that a question counts in.
    pub fn holding(question: CountedQuestion, confirmed_only: bool) -> Option<Self> {
        let (cognitive, knowledge) = question.cell.filter(|_| !confirmed_only || question.confirmed)?;
        Some(Self::of(cognitive, knowledge))
    }
}

impl GroupCell {
    fn empty(region: Region) -> Self {
        Self { region, share: 0.0, confirmed_share: 0.0, questions: 0, confirmed_questions: 0 }
    }
}

impl Group {
    pub fn of(name: String, papers: &[&FiledPaper], confirmed_only: bool) -> Self {
        let row = |&kind| Cognitive::ALL.iter().map(move |&level| GroupCell::empty(Region::of(level, kind)));
        let mut cells: Vec<_> = Knowledge::ALL.iter().flat_map(row).collect();
        let mut left_out = 0;
        for FiledPaper { questions, .. } in papers {
            let shares = Basis::shares(questions.iter().map(|question| question.marks));
            for (&question, share) in questions.iter().zip(shares) {
                let region = Region::holding(question, confirmed_only);
                let Some(cell) = cells.iter_mut().find(|cell| Some(cell.region) == region) else {
                    left_out += 1;
                    continue;
                };
                cell.share += share;
                cell.questions += 1;
                if question.confirmed {
                    cell.confirmed_share += share;
                    cell.confirmed_questions += 1;
                }
            }
        }
        let total = cells.iter().map(|cell| cell.share).sum::<f64>().max(f64::MIN_POSITIVE);
        for cell in &mut cells {
            (cell.share, cell.confirmed_share) = (cell.share / total, cell.confirmed_share / total);
        }
        Self { name, papers: papers.iter().map(|filed| filed.id).collect(), cells, left_out }
    }

    pub fn sum(&self, region: Region) -> GroupCell {
        let add = |sum: GroupCell, cell: &GroupCell| GroupCell {
            region,
            share: sum.share + cell.share,
            confirmed_share: sum.confirmed_share + cell.confirmed_share,
            questions: sum.questions + cell.questions,
            confirmed_questions: sum.confirmed_questions + cell.confirmed_questions,
        };
        self.cells.iter().filter(|cell| region.covers(cell.region)).fold(GroupCell::empty(region), add)
    }
}

/// Terms in order of time, others by name, and the unknown last.
pub fn groups(papers: &[&FiledPaper], by: Grouping, confirmed_only: bool) -> Vec<Group> {
    let mut members = BTreeMap::<_, Vec<&FiledPaper>>::new();
    for (index, &filed) in papers.iter().enumerate() {
        let (order, name) = match by {
            Grouping::Course => (0, &filed.filing.course),
            Grouping::Teacher => (0, &filed.filing.teacher),
            Grouping::Term => (term_order(&filed.filing.term), &filed.filing.term),
            Grouping::Paper => (index, &filed.title),
        };
        members.entry((name.is_empty(), order, name)).or_default().push(filed);
    }
    members.into_iter().map(|((.., name), papers)| Group::of(name.clone(), &papers, confirmed_only)).collect()
}

/// By its first year, then its season. A term without a year comes last.
pub fn term_order(term: &str) -> usize {
    const SEASONS: [&[&str]; 4] =
        [&["春", "spring"], &["夏", "summer"], &["秋", "fall", "autumn"], &["冬", "winter"]];
    let term = term.to_lowercase();
    let year = term.split(|c: char| !c.is_ascii_digit()).find(|digits| digits.len() == 4);
    let season = SEASONS.iter().position(|words| words.iter().any(|word| term.contains(word)));
    year.and_then(|year| year.parse::<usize>().ok()).map_or(usize::MAX, |year| year * 4 + season.unwrap_or(0))
}
