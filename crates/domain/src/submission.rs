//! Essays in the workspace, with the model's edits and the teacher's verdicts.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::essay::Edit;
use crate::labels::is_han;
use crate::workspace::{Id, Student};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Assignment {
    pub id: Id,
    pub course: Id,
    pub class: Id,
    pub title: String,
    /// By student number, then in the order of import.
    pub submissions: Vec<SubmissionSummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct SubmissionSummary {
    pub id: Id,
    pub student: Student,
    /// From 1. A pupil's changed essay is a further submission; the earlier one stays.
    pub version: u32,
    pub marking: Marking,
    /// Without white space.
    pub characters: usize,
    pub undecided: usize,
    pub accepted: usize,
    pub rejected: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Submission {
    pub assignment: Id,
    pub summary: SubmissionSummary,
    pub text: String,
    /// In text order, never overlapping.
    pub edits: Vec<ReviewedEdit>,
    /// `text` with the accepted edits alone.
    pub corrected: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "state", rename_all = "kebab-case")]
pub enum Marking {
    Waiting,
    Marked {
        model: String,
    },
    /// The Chinese model does not apply.
    NotChinese,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ReviewedEdit {
    pub edit: Edit,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Accepted,
    Rejected,
}

/// An English essay often has a Chinese name or prompt above it, so this weighs words against words:
/// a Han character stands for about four letters.
pub fn is_chinese_essay(text: &str) -> bool {
    let han = text.chars().filter(|&character| is_han(character)).count();
    han * 4 > text.chars().filter(char::is_ascii_alphabetic).count()
}
