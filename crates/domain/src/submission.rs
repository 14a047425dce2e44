//! Essays in the workspace, with the model's edits and the teacher's verdicts, notes and marks.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::essay::Edit;
use crate::fluency::Fluency;
use crate::labels::is_han;
use crate::roster::Whose;
use crate::rubric::{Assessment, Rubric, Score};
use crate::workspace::{Id, Student};

/// In characters, for what the teacher types.
pub const LONGEST_ESSAY: usize = 50_000;
pub const LONGEST_COMMENT: usize = 5_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Assignment {
    pub id: Id,
    pub course: Id,
    pub class: Id,
    pub title: String,
    pub rubric: Rubric,
    /// Those without an owner first, then by student number, then in the order of import.
    pub submissions: Vec<SubmissionSummary>,
    /// The pupils who have not handed in.
    pub missing: Vec<Student>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct SubmissionSummary {
    pub id: Id,
    /// `null` until the teacher has said whose it is. Until then `number` and `name` are the file's.
    pub student: Option<Id>,
    pub number: Option<String>,
    pub name: String,
    /// From 1. A pupil's changed essay is a further submission; the earlier one stays.
    pub version: u32,
    pub marking: Marking,
    /// Characters without white space, or the words of an essay that is not in Chinese.
    pub length: usize,
    pub undecided: usize,
    pub accepted: usize,
    pub rejected: usize,
    /// `null` is unmarked, which is not zero.
    pub total: Option<f64>,
    /// It has an owner and a total, and no suggestion is undecided or still to come.
    pub finished: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Submission {
    pub assignment: Id,
    pub summary: SubmissionSummary,
    /// The file that it came from.
    pub source: String,
    /// Set while it has no owner.
    pub whose: Option<Whose>,
    pub text: String,
    /// In page order.
    pub photos: Vec<StoredPhoto>,
    /// In text order, never overlapping.
    pub edits: Vec<ReviewedEdit>,
    /// `text` with the accepted edits alone.
    pub corrected: String,
    /// In text order.
    pub notes: Vec<Note>,
    /// The model's suggestion. The teacher's grade is in `assessment`.
    pub fluency: Option<Fluency>,
    pub assessment: Assessment,
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct StoredPhoto {
    pub name: String,
    pub media_type: String,
    /// Its name in the workspace's folder of photos: the SHA-256 of its content.
    pub file: String,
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
    /// There are photos alone.
    NoText,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ReviewedEdit {
    pub edit: Edit,
    pub verdict: Option<Verdict>,
    /// The teacher made it herself.
    pub own: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Accepted,
    Rejected,
}

/// The teacher's comment on a passage. `start` and `end` count as an edit's do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Note {
    pub id: Id,
    pub start: usize,
    pub end: usize,
    pub text: String,
}

impl Submission {
    pub fn accepted(&self) -> impl Iterator<Item = &Edit> {
        accepted(&self.edits)
    }
}

pub fn accepted(edits: &[ReviewedEdit]) -> impl Iterator<Item = &Edit> {
    edits.iter().filter(|reviewed| reviewed.verdict == Some(Verdict::Accepted)).map(|reviewed| &reviewed.edit)
}

/// An English essay often has a Chinese name or prompt above it, so this weighs words against words:
/// a Han character stands for about four letters. A short Chinese line may quote a long English name,
/// so there the words themselves are counted.
pub fn is_chinese_essay(text: &str) -> bool {
    let han = text.chars().filter(|&character| is_han(character)).count();
    let words =
        text.split(|character: char| !character.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let (words, letters) = words.fold((0, 0), |(words, letters), word| (words + 1, letters + word.len()));
    han * 4 > letters || han >= words.max(1)
}

pub fn essay_length(text: &str) -> usize {
    if is_chinese_essay(text) {
        text.chars().filter(|character| !character.is_whitespace()).count()
    } else {
        text.split_whitespace().count()
    }
}
