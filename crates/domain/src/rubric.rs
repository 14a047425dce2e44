//! How an assignment is marked, and the mark that follows from a teacher's choices.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::arithmetic::in_hundredths;
use crate::essay::Edit;
use crate::fault::FineFault;
use crate::fluency::FluencyGrade;
use crate::submission::{essay_length, is_chinese_essay};
use crate::{Error, Result};

const MOST_CRITERIA: usize = 12;
const MOST_MARKS: f64 = 1000.0;
/// A short essay loses `per_shortfall` for each full run of this many characters that it lacks.
const SHORTFALL: usize = 50;
const LONGEST_CHINESE_TITLE: usize = 30;
const LONGEST_ENGLISH_TITLE: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Rubric {
    pub criteria: Vec<Criterion>,
    pub no_title: f64,
    pub per_wrong_character: f64,
    pub wrong_characters_cap: f64,
    /// In characters, or in words for an English essay. Zero asks for no length.
    pub expected_length: usize,
    /// For each 50 that are missing.
    pub per_shortfall: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Criterion {
    /// Marks are kept under it, so they follow a criterion that is renamed or moved.
    pub key: u32,
    pub name: String,
    pub maximum: f64,
    /// The lowest mark of each band, from the best band down.
    pub bands: Vec<f64>,
}

/// Shown through the translation `deduction-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DeductionKind {
    NoTitle,
    WrongCharacters,
    Short,
}

/// All that the teacher has said of an essay as a whole.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Assessment {
    pub comment: String,
    pub fluency: Option<FluencyGrade>,
    /// By the criterion's key.
    pub points: BTreeMap<u32, f64>,
    /// In place of the computed ones.
    pub deductions: BTreeMap<DeductionKind, f64>,
}

/// `null` withdraws her choice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum AssessmentChange {
    Comment { text: String },
    Fluency { grade: Option<FluencyGrade> },
    Points { criterion: u32, points: Option<f64> },
    Deduction { deduction: DeductionKind, points: Option<f64> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Score {
    pub deductions: Vec<Deduction>,
    /// `null` until every criterion has points within its maximum. Never below zero.
    pub total: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Deduction {
    pub kind: DeductionKind,
    pub computed: f64,
    /// Hers, or else the computed ones.
    pub points: f64,
}

impl Rubric {
    /// The 高考 rubric, with these names for 内容, 表达 and 发展.
    pub fn gaokao(names: [String; 3]) -> Self {
        let criterion =
            |(key, name)| Criterion { key, name, maximum: 20.0, bands: vec![16.0, 11.0, 6.0, 0.0] };
        Self {
            criteria: (1..).zip(names).map(criterion).collect(),
            no_title: 2.0,
            per_wrong_character: 1.0,
            wrong_characters_cap: 5.0,
            expected_length: 800,
            per_shortfall: 1.0,
        }
    }

    pub fn full_marks(&self) -> f64 {
        self.criteria.iter().map(|criterion| criterion.maximum).sum()
    }

    pub fn check(&self) -> Result<()> {
        let mut keys = HashSet::new();
        let is_sound = |Criterion { key, name, maximum, bands }: &Criterion| {
            keys.insert(*key)
                && !name.trim().is_empty()
                && (*maximum > 0.0 && *maximum <= MOST_MARKS)
                && bands.is_sorted_by(|higher, lower| higher > lower)
                && bands.iter().all(|lowest| (0.0..=*maximum).contains(lowest))
        };
        let costs = [self.no_title, self.per_wrong_character, self.wrong_characters_cap, self.per_shortfall];
        let sound = (1..=MOST_CRITERIA).contains(&self.criteria.len())
            && self.criteria.iter().all(is_sound)
            && costs.iter().all(|cost| (0.0..=MOST_MARKS).contains(cost));
        if sound { Ok(()) } else { Err(Error::BadRubric { limit: MOST_CRITERIA }) }
    }

    /// `accepted` are the edits that she accepted or made: a suggestion costs a pupil nothing.
    pub fn score<'a>(
        &self,
        text: &str,
        accepted: impl Iterator<Item = &'a Edit>,
        assessment: &Assessment,
    ) -> Score {
        let characters: Vec<char> = text.chars().collect();
        // The same slip counts once, however often it is made.
        let slips: HashSet<_> = accepted
            .filter(|edit| edit.fine == FineFault::WrongCharacter)
            .map(|edit| (edit.written(&characters), &edit.replacement))
            .collect();
        // Of photos that nobody has typed up, neither title nor length is known.
        let is_typed = !text.is_empty();
        let shortfalls = if is_typed { self.expected_length.saturating_sub(essay_length(text)) } else { 0 };
        let deductions: Vec<_> = [
            (DeductionKind::NoTitle, if is_typed && !has_title(text) { self.no_title } else { 0.0 }),
            (
                DeductionKind::WrongCharacters,
                (slips.len() as f64 * self.per_wrong_character).min(self.wrong_characters_cap),
            ),
            (DeductionKind::Short, (shortfalls / SHORTFALL) as f64 * self.per_shortfall),
        ]
        .map(|(kind, computed)| {
            let computed = in_hundredths(computed);
            Deduction {
                kind,
                computed,
                points: assessment.deductions.get(&kind).copied().unwrap_or(computed),
            }
        })
        .into();
        let earned: Option<f64> =
            self.criteria.iter().map(|criterion| assessment.points_for(criterion)).sum();
        let lost: f64 = deductions.iter().map(|deduction| deduction.points).sum();
        Score { total: earned.map(|earned| in_hundredths((earned - lost).max(0.0))), deductions }
    }
}

impl Assessment {
    /// Points above a maximum that was lowered later are kept, but do not count.
    pub fn points_for(&self, criterion: &Criterion) -> Option<f64> {
        self.points.get(&criterion.key).copied().filter(|&points| points <= criterion.maximum)
    }

    pub fn change(&mut self, change: AssessmentChange, rubric: &Rubric) -> Result<()> {
        fn set<K: Ord>(
            marks: &mut BTreeMap<K, f64>,
            key: K,
            points: Option<f64>,
            maximum: f64,
        ) -> Result<()> {
            match points {
                Some(points) if !(0.0..=maximum).contains(&points) => {
                    return Err(Error::BadPoints { maximum });
                }
                Some(points) => marks.insert(key, points.abs()),
                None => marks.remove(&key),
            };
            Ok(())
        }
        match change {
            AssessmentChange::Comment { text } => self.comment = text.trim().to_owned(),
            AssessmentChange::Fluency { grade } => self.fluency = grade,
            AssessmentChange::Points { criterion, points } => {
                let found = rubric.criteria.iter().find(|known| known.key == criterion);
                set(&mut self.points, criterion, points, found.ok_or(Error::NotFound)?.maximum)?;
            }
            AssessmentChange::Deduction { deduction, points } => {
                set(&mut self.deductions, deduction, points, rubric.full_marks())?;
            }
        }
        Ok(())
    }
}

/// A title is a short first line that is no sentence, with text below it.
fn has_title(text: &str) -> bool {
    let longest = if is_chinese_essay(text) { LONGEST_CHINESE_TITLE } else { LONGEST_ENGLISH_TITLE };
    text.split_once('\n').is_some_and(|(first, _)| {
        essay_length(first) <= longest && !first.trim_end().ends_with(['。', '.', '，', ',', '：', ':'])
    })
}
