//! What is doubtful or wrong in a sheet.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Shown through the translation `sheet-warning-<code>`, whose arguments are the fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct SheetWarning {
    /// From 1.
    pub row: usize,
    /// The column's letters.
    pub column: String,
    #[serde(flatten)]
    pub problem: SheetProblem,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum SheetProblem {
    /// The mark is kept in the reading, as written.
    AboveMaximum {
        question: String,
        mark: f64,
        max: f64,
    },
    /// The mark is kept in the reading, as written.
    BelowZero {
        question: String,
        mark: f64,
    },
    /// The question is left unmarked.
    NotAMark {
        question: String,
        value: String,
    },
    /// Two rows for one student, of which `used_row` was read.
    StudentTwice {
        student: String,
        first_row: usize,
        used_row: usize,
    },
    /// Two names for one id. Both rows were read.
    IdTwice {
        id: String,
        first_row: usize,
    },
    /// In a sheet with one row for each answer. The first was read.
    AnswerTwice {
        student: String,
        question: String,
        first_row: usize,
    },
    /// Marks without an id or a name, which were not read.
    NoStudent,
    /// Said to be absent, yet has marks, which were read.
    AbsentWithMarks {
        value: String,
    },
    /// The first of `count` dashes that were read as unanswered questions.
    DashAsZero {
        count: usize,
    },
    TotalDiffers {
        total: f64,
        sum: f64,
    },
    /// Cells to the right of the last header, as when a decimal comma splits a mark in two.
    ExtraCells,
    /// Two columns of marks under one number. Both were read.
    QuestionTwice {
        question: String,
    },
    /// Other worksheets hold marks too.
    OtherWorksheets {
        names: String,
    },
}

/// Shown through the translation `file-<code>`, whose arguments are the fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum SheetFault {
    /// A document or an archive.
    NotASheet,
    NoStudents,
    /// Statistics were asked of a class list.
    NoMarks,
    NoSuchWorksheet {
        name: String,
    },
    /// A spreadsheet wrote a long id as `2.02301E+11`.
    IdRounded {
        row: usize,
        column: String,
        value: String,
    },
    TooManyStudents {
        limit: usize,
    },
    TooManyColumns {
        limit: usize,
    },
    TooManyCells {
        limit: usize,
    },
    /// A quotation mark that is never closed has swallowed the rows below it.
    OpenQuote {
        row: usize,
    },
    NoKey,
}
