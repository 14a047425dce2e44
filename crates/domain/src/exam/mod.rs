//! An exam: a class sitting some questions on a date, and the teacher's marks.

mod error;
mod grid;
mod marking;
pub mod numbering;
pub mod printed;
mod scheme;
pub mod sheet_import;
mod suggesting;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::error::ExamError;
pub use self::grid::{CellEntry, iso_date};
pub use self::marking::{
    Acceptance, Answer, AnswerGroup, AnswerMarking, GivenMark, MarkOrigin, QuestionAnswers, Response,
    StoredRecording, SuggestedMark, UnownedRecording,
};
pub use self::scheme::{RubricItem, Scheme};
pub use self::suggesting::{Tally, needs_model};
use crate::Result;
use crate::answers::{MarkedBy, QuestionToMark};
use crate::hand_in::RosterEntry;
use crate::labels::AnswerType;
use crate::paper::Choice;
use crate::workspace::{Id, Student};

pub const MOST_QUESTIONS: usize = 2_000;
pub const HIGHEST_FULL_MARKS: f64 = 10_000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ExamSummary {
    pub id: Id,
    pub class: Id,
    pub paper: Option<Id>,
    pub title: String,
    /// `2026-11-05`.
    pub date: String,
    pub questions: u32,
    /// Marks that the students who were present have, and still lack.
    pub marked: u32,
    pub unmarked: u32,
}

/// The grid of marks. It holds the teacher's marks only, never a suggestion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Exam {
    pub id: Id,
    pub course: Id,
    pub class: Id,
    pub paper: Option<Id>,
    pub title: String,
    /// `2026-11-05`.
    pub date: String,
    pub questions: Vec<ExamQuestion>,
    /// The whole class, by number.
    pub rows: Vec<ExamRow>,
}

/// What gets one mark: a question, or a part of one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct ExamQuestion {
    /// Stays when the paper is edited, replaced or deleted.
    pub id: Id,
    /// `7`, `7(1)`, or `二.1` where a paper's sections each count from one. Never twice in an exam.
    pub number: String,
    /// The section's title, or empty.
    pub section: String,
    pub text: String,
    pub options: Vec<Choice>,
    /// The full marks, above zero. A question has no marks until it has these.
    pub max: Option<f64>,
    pub scheme: Scheme,
    /// The paper's question, which has the labels and topics. A part has its question's.
    pub source: Option<Id>,
    /// The paper's label, which counts unless the scheme has its own.
    pub answer_type: Option<AnswerType>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ExamRow {
    pub student: Student,
    /// Set for an absent student: the reason, such as 缓考, or empty.
    pub absent: Option<String>,
    /// One for each question. `null` is unmarked, as all are for an absent student.
    pub marks: Vec<Option<f64>>,
}

/// All that an analysis needs.
#[derive(Clone, Debug, PartialEq)]
pub struct ExamResults {
    pub exam: Exam,
    pub course_name: String,
    pub class_name: String,
    /// For each of the exam's rows and each question, the options chosen or the text written.
    pub answers: Vec<Vec<Option<String>>>,
}

/// How far the marking of one question has come, among the students who were present.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct QuestionProgress {
    pub question: Id,
    /// `null` while the scheme has nothing to mark against.
    pub marked_by: Option<MarkedBy>,
    /// Students whose answer is in Zhupi.
    pub answered: u32,
    pub marked: u32,
    pub unmarked: u32,
    /// Unmarked answers with a suggestion that can be accepted.
    pub suggested: u32,
    /// Answers that wait for a suggestion, and recordings that wait for a transcript.
    pub waiting: u32,
    /// Accepted or imported marks that the key, as it is now, would not give.
    pub disputed: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct NewExam {
    pub course: Id,
    /// Without it the course's first class, which is made if need be.
    pub class: Option<Id>,
    pub paper: Option<Id>,
    /// Without it the paper's or the sheet's.
    pub title: Option<String>,
    /// Without it today.
    pub date: Option<String>,
}

/// What is left out stays as it is. For a new question, the number is then the next one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct QuestionChange {
    pub number: Option<String>,
    pub max: Option<f64>,
    pub section: Option<String>,
    pub text: Option<String>,
}

impl ExamQuestion {
    /// The first reference.
    pub fn key(&self) -> Option<&str> {
        self.scheme.references.first().map(String::as_str)
    }

    pub fn to_mark(&self, answers: Vec<String>) -> QuestionToMark {
        QuestionToMark {
            text: self.text.clone(),
            options: self.options.clone(),
            answer_type: self.scheme.answer_type.or(self.answer_type),
            references: self.scheme.references.clone(),
            points: self.scheme.points(),
            full_marks: self.max,
            rules: self.scheme.rules,
            answers,
            spoken: false,
        }
    }

    pub fn marked_by(&self) -> Option<MarkedBy> {
        self.to_mark(Vec::new()).marked_by()
    }

    pub fn full_marks(&self) -> Result<f64> {
        self.max.ok_or_else(|| ExamError::FullMarksMissing { question: self.number.clone() }.into())
    }

    pub fn checked_mark(&self, student: &Student, value: f64) -> Result<f64> {
        let max = self.full_marks()?;
        if (0.0..=max).contains(&rounded(value)) {
            return Ok(rounded(value));
        }
        let (student, question) = (RosterEntry::from(student).to_string(), self.number.clone());
        Err(ExamError::MarkOutOfRange { student, question, value, max }.into())
    }
}

impl ExamRow {
    /// `None` until every question is marked.
    pub fn total(&self) -> Option<f64> {
        self.marks.iter().copied().sum::<Option<f64>>().filter(|_| !self.marks.is_empty()).map(rounded)
    }
}

/// Without the noise of binary sums, and never minus zero.
pub fn rounded(mark: f64) -> f64 {
    (mark * 1e4).round() / 1e4 + 0.0
}

pub fn is_full_marks(max: f64) -> bool {
    rounded(max) > 0.0 && max <= HIGHEST_FULL_MARKS
}
