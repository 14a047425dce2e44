//! Answers to a question, and the marks suggested for them.
//!
//! Keys and short answers are marked here, at once, by [`QuestionToMark::mark_without_model`]; other
//! answers go to the engine. Either way, [`adapt`] then moves the suggestions towards the teacher's marks.

mod adapt;
mod blanks;
mod choice;
mod key;
mod moment;
mod numerals;
mod quantity;
mod term;
#[cfg(test)]
mod tests;
mod tokens;
mod truth;
mod units;
mod value;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use adapt::adapt;
pub use tokens::{canonical, is_english_negation, plain};

use crate::labels::AnswerType;
use crate::paper::Choice;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct QuestionToMark {
    /// The stem, without the options.
    pub text: String,
    /// Empty unless it is a choice question.
    pub options: Vec<Choice>,
    pub answer_type: Option<AnswerType>,
    /// A key, an accepted answer, a model answer or a passage to retell. Each would earn full marks alone.
    pub references: Vec<String>,
    /// Where there are any, a long answer is marked against them rather than against `references`.
    pub points: Vec<RubricPoint>,
    pub full_marks: Option<f64>,
    pub rules: KeyRules,
    pub answers: Vec<String>,
    /// The answers are transcripts, whose spelling and punctuation are the recogniser's and not the pupils'.
    pub spoken: bool,
}

/// Something that an answer earns marks for saying.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct RubricPoint {
    pub text: String,
    pub marks: f64,
}

/// The teacher's settings for a question that is marked by key or by value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct KeyRules {
    pub partial_credit: PartialCredit,
    /// How far a number may lie from the key, as a share of the key. Without it, whatever rounds to the key.
    pub tolerance: Option<f64>,
    /// Several blanks may be filled in any order.
    pub any_order: bool,
}

/// What some but not all of several right options earn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PartialCredit {
    /// Their share of the right options; nothing if a wrong one is chosen.
    #[default]
    Proportional,
    /// Half marks; nothing if a wrong one is chosen.
    Half,
    /// Their share, less as much for each wrong one.
    RightMinusWrong,
    None,
}

/// How a question is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum MarkedBy {
    /// Choice and true or false.
    Key,
    /// Numbers, dates, names and terms.
    Meaning,
    /// Against a model answer or rubric points. Needs the engine.
    Content,
    /// Against a passage that is summarised or retold. Needs the engine.
    Retelling,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct AnswerSuggestion {
    /// Of full marks, from 0 to 1.
    pub share: f32,
    /// From 0 to 1: about the chance that the teacher's mark lies within a fifth of full marks of `share`.
    pub confidence: f32,
    pub marked_by: MarkedBy,
    /// The backbones and the version of the weights, or `rules`.
    pub model: String,
    /// One for each of the question's rubric points, in order; without any, for each part of the reference.
    pub points: Vec<PointEvidence>,
    /// Answers of one call that share a group say the same, and are safe to mark at once.
    /// It is the index of the group's first answer.
    pub group: usize,
    /// Where the answer lies among the others, for [`adapt`]. Empty where only its group is like it.
    pub vector: Vec<i8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct PointEvidence {
    pub text: String,
    pub coverage: Coverage,
    /// The words of the answer that cover or contradict it.
    pub spans: Vec<AnswerSpan>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Coverage {
    Covered,
    Partly,
    Missed,
    Contradicted,
}

/// Counted in Unicode scalar values; `end` is exclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct AnswerSpan {
    pub start: usize,
    pub end: usize,
}

/// A suggestion after the teacher's marks on the same question.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Adapted {
    pub share: f32,
    pub confidence: f32,
}

impl Coverage {
    /// For a point of which this share was earned.
    pub fn of(share: f32) -> Self {
        match share {
            0.65.. => Self::Covered,
            0.3.. => Self::Partly,
            _ => Self::Missed,
        }
    }
}
