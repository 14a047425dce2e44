//! How one question is marked.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ExamError, HIGHEST_FULL_MARKS, rounded};
use crate::answers::{KeyRules, RubricPoint};
use crate::labels::AnswerType;
use crate::submission::{LONGEST_COMMENT, LONGEST_ESSAY};
use crate::{Error, Result};

const MOST_ENTRIES: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Scheme {
    /// The key or model answer, then aliases and other answers that earn full marks.
    pub references: Vec<String>,
    /// `null` follows the paper's label.
    pub answer_type: Option<AnswerType>,
    pub rules: KeyRules,
    /// Marks count up from zero if any item adds, and otherwise down from full marks.
    pub rubric: Vec<RubricItem>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct RubricItem {
    /// Stays when the item is reworded or moved. A new item has 0, and gets its id as it is saved.
    #[serde(default)]
    pub id: u32,
    pub text: String,
    /// Negative for a deduction.
    pub points: f64,
}

impl Scheme {
    /// Checked, trimmed, and with ids for the items that `earlier` did not have.
    pub fn succeeding(mut self, earlier: &Self) -> Result<Self> {
        self.references = self.references.iter().map(|text| text.trim().to_owned()).collect();
        self.references.retain(|text| !text.is_empty());
        let mut unclaimed: Vec<_> = earlier.rubric.iter().map(|item| item.id).collect();
        let mut last = unclaimed.iter().copied().max().unwrap_or_default();
        for item in &mut self.rubric {
            (item.text, item.points) = (item.text.trim().into(), rounded(item.points));
            if let Some(known) = unclaimed.iter().position(|&id| id == item.id) {
                unclaimed.swap_remove(known);
            } else {
                last += 1;
                item.id = last;
            }
        }
        self.check().map(|()| self)
    }

    /// The aliases stay.
    pub fn set_key(&mut self, key: &str) {
        if !key.trim().is_empty() {
            self.references.splice(..self.references.len().min(1), [key.trim().to_owned()]);
        }
    }

    /// The mark that these items come to.
    pub fn mark(&self, ticked: &[u32], max: f64) -> f64 {
        let start = if self.adding().next().is_some() { 0.0 } else { max };
        let items = self.rubric.iter().filter(|item| ticked.contains(&item.id));
        rounded((start + items.map(|item| item.points).sum::<f64>()).clamp(0.0, max))
    }

    /// The items that an answer can be seen to earn, in the order of a suggestion's evidence.
    pub(super) fn adding(&self) -> impl Iterator<Item = &RubricItem> {
        self.rubric.iter().filter(|item| item.points > 0.0)
    }

    pub(super) fn points(&self) -> Vec<RubricPoint> {
        self.adding().map(|item| RubricPoint { text: item.text.clone(), marks: item.points }).collect()
    }

    fn check(&self) -> Result<()> {
        let is_sound = |item: &RubricItem| !item.text.is_empty() && item.points.abs() <= HIGHEST_FULL_MARKS;
        let references = self.references.iter().map(|text| (text, LONGEST_ESSAY));
        let mut texts = references.chain(self.rubric.iter().map(|item| (&item.text, LONGEST_COMMENT)));
        if self.references.len().max(self.rubric.len()) > MOST_ENTRIES || !self.rubric.iter().all(is_sound) {
            Err(ExamError::BadScheme { limit: MOST_ENTRIES }.into())
        } else if self.rules.tolerance.is_some_and(|share| !(0.0..=1.0).contains(&share)) {
            Err(ExamError::BadTolerance.into())
        } else if let Some((_, limit)) = texts.find(|(text, limit)| text.chars().count() > *limit) {
            Err(Error::TextTooLong { limit })
        } else {
            Ok(())
        }
    }
}
