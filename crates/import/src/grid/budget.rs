//! What a file's cells may still hold.

use zhupi_domain::file_fault::FileFault;
use zhupi_domain::score_sheet::SheetFault;

use crate::limits;
use crate::source::{Reading, check_length, check_lines};

pub struct Budget {
    most_characters: usize,
    most_rows: usize,
    characters: usize,
    cells: usize,
    rows: usize,
}

impl Budget {
    /// For questions, essays or names.
    pub fn for_text() -> Self {
        Self {
            most_characters: limits::CHARACTERS,
            most_rows: limits::LINES,
            characters: 0,
            cells: 0,
            rows: 0,
        }
    }

    pub fn for_marks() -> Self {
        Self {
            most_characters: limits::SCORE_SHEET_CHARACTERS,
            most_rows: limits::SHEET_ROWS,
            ..Self::for_text()
        }
    }

    pub fn spend(&mut self, text: &str) -> Reading<()> {
        self.spend_times(text, 1)
    }

    pub fn spend_times(&mut self, text: &str, times: usize) -> Reading<()> {
        self.cells = self.cells.saturating_add(if text.is_empty() { 0 } else { times });
        check_cells(self.cells)?;
        self.characters += text.chars().count() * times;
        self.check_room(0)
    }

    pub fn spend_rows(&mut self, rows: usize) -> Reading<()> {
        self.rows += rows;
        check_lines(self.rows, self.most_rows)
    }

    pub fn check_room(&self, characters: usize) -> Reading<()> {
        check_length(self.characters + characters, self.most_characters)
    }

    /// Judges CSV before its rows are built, which take far more memory than the text.
    pub fn check_delimited(&self, text: &str) -> Reading<()> {
        self.check_room(text.chars().count())?;
        check_lines(crate::source::line_count(text), self.most_rows)?;
        check_cells(super::count_delimited(text)?)
    }
}

fn check_cells(cells: usize) -> Reading<()> {
    if cells > limits::SHEET_CELLS {
        return Err(FileFault::Sheet(SheetFault::TooManyCells { limit: limits::SHEET_CELLS }));
    }
    Ok(())
}
