//! How a sheet's columns were read, and the teacher's corrections to that.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Shown through the translation `column-role-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ColumnRole {
    Id,
    /// The given name, where there is a `Surname`.
    Name,
    Surname,
    Class,
    /// May say that a student was absent.
    Status,
    Mark,
    Answer,
    Key,
    Max,
    QuestionText,
    /// Says which question a row is about, in a sheet with one row for each answer.
    Question,
    /// Only checked against the marks.
    Total,
    /// A sub-question, which its question's own column already counts.
    Part,
    Ignored,
}

impl ColumnRole {
    /// Whether such a column belongs to a question.
    pub fn is_of_question(self) -> bool {
        matches!(self, Self::Mark | Self::Answer | Self::Key | Self::Max | Self::QuestionText | Self::Part)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct SheetColumn {
    /// From 0.
    pub index: usize,
    /// `A`, `B`, … as the spreadsheet shows it.
    pub letters: String,
    pub header: String,
    pub role: ColumnRole,
    /// The number of its question, in a sheet with one row for each student.
    pub question: Option<String>,
    /// Its first few different cells.
    pub samples: Vec<String>,
}

/// What is left out is read as it would be anyway.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct SheetCorrections {
    pub worksheet: Option<String>,
    /// From 1; 0 says that the columns have no header.
    pub header_row: Option<usize>,
    pub columns: Vec<ColumnCorrection>,
    /// Rows that are not read, from 1: the wrong one of two with the same id, say.
    pub skipped_rows: Vec<usize>,
    /// Full marks by question number.
    pub maxima: BTreeMap<String, f64>,
    /// Right options by question number.
    pub keys: BTreeMap<String, String>,
    /// A `-` among a student's marks is an unmarked question, not an unanswered one worth 0.
    pub dash_is_unmarked: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ColumnCorrection {
    pub index: usize,
    pub role: ColumnRole,
    /// Without it, the number that the header gives.
    pub question: Option<String>,
}

/// Column 0 is `A`, and column 26 is `AA`.
pub fn column_letters(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", column_letters(index / 26 - 1)) }
}
