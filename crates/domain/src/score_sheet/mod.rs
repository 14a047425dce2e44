//! A sheet of marks or answers, as it was read.

mod cell;
mod columns;
mod warnings;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::cell::{CellReading, half_width, read_cell};
pub use self::columns::{ColumnCorrection, ColumnRole, SheetColumn, SheetCorrections, column_letters};
pub use self::warnings::{SheetFault, SheetProblem, SheetWarning};

/// A class list is a sheet without questions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct ScoreSheet {
    /// The first line above the header, if there is one.
    pub title: Option<String>,
    /// The names of the worksheets that hold something. Empty for CSV and pasted cells.
    pub worksheets: Vec<String>,
    /// The one that was read.
    pub worksheet: Option<String>,
    /// From 1, as the spreadsheet numbers its rows; 0 if the columns have no header.
    pub header_row: usize,
    pub columns: Vec<SheetColumn>,
    /// In the order of their numbers.
    pub questions: Vec<SheetQuestion>,
    /// In the file's order.
    pub students: Vec<SheetStudent>,
    pub warnings: Vec<SheetWarning>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct SheetQuestion {
    /// `7` or `7(1)`, however the header spells it; the header itself if it has no number. Never twice.
    pub number: String,
    /// The full marks.
    pub max: Option<f64>,
    /// The right option or answer.
    pub key: Option<String>,
    /// What the header says besides: the question's text or title.
    pub text: Option<String>,
    /// The kind of question that the header names, such as 单选题.
    pub section: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct SheetStudent {
    /// Where the student first stands, from 1.
    pub row: usize,
    pub id: Option<String>,
    /// Empty if the sheet has ids only.
    pub name: String,
    pub class: Option<String>,
    pub absent: bool,
    /// In the sheet's own word, such as 缓考.
    pub absence_reason: Option<String>,
    /// One for each question. `None` is unmarked, as all are for an absent student.
    pub marks: Vec<Option<f64>>,
    /// One for each question: the text written or the options chosen.
    pub answers: Vec<Option<String>>,
}

impl SheetStudent {
    /// `None` until every question is marked.
    pub fn total(&self) -> Option<f64> {
        self.marks.iter().copied().sum::<Option<f64>>().filter(|_| !self.absent && !self.marks.is_empty())
    }
}

/// Whom a file of marks is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GradebookFormat {
    Excel,
    Moodle,
    Canvas,
}

impl GradebookFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Excel => "xlsx",
            Self::Moodle | Self::Canvas => "csv",
        }
    }
}
