//! What an exam refuses.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Shown through the translation `error-<code>`, whose arguments are the fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum ExamError {
    BadDate {
        value: String,
    },
    BadFullMarks {
        question: String,
        limit: f64,
    },
    FullMarksMissing {
        question: String,
    },
    /// A mark that was given would lie above the new full marks.
    FullMarksTooLow {
        question: String,
        mark: f64,
    },
    MarkOutOfRange {
        student: String,
        question: String,
        value: f64,
        max: f64,
    },
    UnreadableMark {
        student: String,
        question: String,
        value: String,
    },
    QuestionNumberTaken {
        question: String,
    },
    TooManyExamQuestions {
        limit: usize,
    },
    BadScheme {
        limit: usize,
    },
    BadTolerance,
    /// The preview has questions for the teacher, or faults that she has not seen.
    SheetNotReady,
    NoRecordings,
    NoSuchQuestion {
        question: String,
    },
    NoSuchStudent {
        student: String,
    },
}

impl From<ExamError> for crate::Error {
    fn from(error: ExamError) -> Self {
        Self::Exam(error)
    }
}
