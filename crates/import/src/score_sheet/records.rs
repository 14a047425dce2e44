//! A table's cells gathered by student and question, whichever way it was laid out.

use zhupi_domain::file_fault::FileFault;
use zhupi_domain::score_sheet::{
    CellReading, ColumnRole, SheetFault, SheetProblem, SheetQuestion, SheetWarning, read_cell,
};

use super::frame::Frame;
use super::header::Line;
use crate::limits;
use crate::source::Reading;

/// Platforms round marks and totals to two decimals, each on its own.
pub const TOLERANCE: f64 = 0.051;

pub struct Gathered<'a> {
    pub frame: &'a Frame,
    /// Each with its role and its question's number.
    pub columns: Vec<(usize, ColumnRole, Option<String>)>,
    pub questions: Vec<SheetQuestion>,
    pub records: Vec<Record<'a>>,
    pub warnings: Vec<SheetWarning>,
}

impl<'a> Gathered<'a> {
    pub fn new(frame: &'a Frame) -> Self {
        Self { frame, columns: Vec::new(), questions: Vec::new(), records: Vec::new(), warnings: Vec::new() }
    }
}

/// One student's rows, and her cells for each question.
pub struct Record<'a> {
    pub lines: Vec<&'a Line>,
    pub entries: Vec<Entry<'a>>,
}

#[derive(Clone, Copy, Default)]
pub struct Entry<'a> {
    pub mark: Option<Cell<'a>>,
    pub answer: Option<Cell<'a>>,
}

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    line: &'a Line,
    pub column: usize,
}

impl<'a> Cell<'a> {
    pub fn of(line: &'a Line, column: usize) -> Option<Self> {
        line.cell(column).map(|_| Self { line, column })
    }

    pub fn text(self) -> &'a str {
        self.line.cell(self.column).unwrap_or_default()
    }

    pub fn warning(self, problem: SheetProblem) -> SheetWarning {
        self.line.warning(self.column, problem)
    }
}

pub fn mark_in(text: &str) -> Option<f64> {
    if let CellReading::Mark { mark } = read_cell(text) { Some(mark) } else { None }
}

pub fn check_size(students: usize, questions: usize) -> Reading<()> {
    Err(FileFault::Sheet(match () {
        () if students > limits::SCORE_SHEET_STUDENTS => {
            SheetFault::TooManyStudents { limit: limits::SCORE_SHEET_STUDENTS }
        }
        () if questions > limits::SCORE_SHEET_COLUMNS => {
            SheetFault::TooManyColumns { limit: limits::SCORE_SHEET_COLUMNS }
        }
        () if students * questions > limits::SHEET_CELLS => {
            SheetFault::TooManyCells { limit: limits::SHEET_CELLS }
        }
        () => return Ok(()),
    }))
}
