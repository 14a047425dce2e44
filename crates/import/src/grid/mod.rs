//! Workbooks and CSV as rows of text.

mod budget;
mod excel;
pub mod markup;
mod ods;
mod padding;
mod xls;

use std::collections::BTreeMap;

use zhupi_domain::file_fault::FileFault;
use zhupi_domain::score_sheet::SheetFault;

pub use self::budget::Budget;
pub use self::excel::Excel;
use crate::archive::Archive;
use crate::document::Purpose;
use crate::limits;
use crate::source::{Reading, split_lines};
use crate::structure::tidy;

/// The cells that hold something, by column.
pub type Row = BTreeMap<usize, String>;
/// Each with its number, from 1.
pub type Rows = Vec<(usize, Row)>;

/// Titles and filling instructions may stand above the header.
pub const HEADER_ROWS: usize = 30;

#[derive(Clone, Copy)]
pub enum Workbook<'a> {
    Excel(&'a [u8]),
    OpenDocument(&'a [u8]),
}

impl Workbook<'_> {
    /// The visible ones, with their names.
    pub fn sheets(self, purpose: Purpose, budget: &mut Budget) -> Reading<Vec<(String, Rows)>> {
        match self {
            Self::Excel(bytes) => Excel::open(bytes, budget)?.sheets(purpose, budget),
            Self::OpenDocument(bytes) => {
                ods::sheets(&Archive::open(bytes)?.text("content.xml")?, purpose, budget)
            }
        }
    }
}

fn check_worksheets(count: usize) -> Reading<()> {
    if count > limits::WORKSHEETS { Err(FileFault::TooIntricate) } else { Ok(()) }
}

fn check_width(columns: usize) -> Reading<()> {
    if columns > limits::SHEET_COLUMNS {
        return Err(FileFault::Sheet(SheetFault::TooManyColumns { limit: limits::SHEET_COLUMNS }));
    }
    Ok(())
}

/// The most cells that CSV may have filled, whatever its delimiter. Refuses a line with too many.
pub fn count_delimited(text: &str) -> Reading<usize> {
    let (mut filled, mut width, mut in_cell) = (0, 0, false);
    for byte in text.bytes() {
        let was_in_cell = std::mem::replace(&mut in_cell, false);
        match byte {
            b'\n' | b'\r' => width = 0,
            b',' | b';' | b'\t' | b'|' => {
                width += 1;
                check_width(width)?;
            }
            _ => (filled, in_cell) = (filled + usize::from(!was_in_cell), true),
        }
    }
    Ok(filled)
}

fn cell_text(text: &str, purpose: Purpose) -> Option<String> {
    let text = text.replace("_x000D_", "");
    let text = match purpose {
        Purpose::Paper => split_lines(&text).map(tidy).collect::<Vec<_>>().join("\n").trim().to_owned(),
        Purpose::Essay => text,
    };
    (!text.trim().is_empty()).then_some(text)
}

/// Rows are numbered as a spreadsheet would show them: an empty line counts, a break inside a cell does not.
pub fn delimited(text: &str, delimiter: u8, purpose: Purpose) -> impl Iterator<Item = (usize, Row)> {
    let mut format = csv::ReaderBuilder::new();
    let reader = format.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut number = 0;
    reader.into_records().flatten().map(move |record| {
        let (before, rest) = text.as_bytes().split_at(record.position().map_or(0, |at| at.byte() as usize));
        let skipped = rest.iter().take_while(|byte| b"\r\n".contains(byte)).filter(|&&byte| byte == b'\n');
        let ends_last_row = before.ends_with(b"\r") && rest.starts_with(b"\n");
        number += 1 + skipped.count() - usize::from(ends_last_row);
        let cells = record.iter().enumerate();
        (number, cells.filter_map(|(column, text)| Some((column, cell_text(text, purpose)?))).collect())
    })
}
