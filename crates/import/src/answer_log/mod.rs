//! Logs of answers, with a row for each time that a student met a question.

mod cells;
mod columns;

use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::tracing::{LogFault, LogRow};

use self::columns::Columns;
use crate::document::Purpose;
use crate::format::Format;
use crate::grid::{self, Budget, HEADER_ROWS, Row};
use crate::source::{self, Reading};

const MOST_ROWS: usize = 3_000_000;

/// In the file's order.
pub fn read_answer_log(path: &Path) -> Result<Vec<LogRow>> {
    source::read_file(path, |bytes| match Format::of(bytes, &source::extension(path))? {
        Format::Workbook(workbook) => {
            let sheets =
                workbook.sheets(Purpose::Essay, &mut Budget::for_marks())?.into_iter().map(|(_, rows)| rows);
            let sheet = sheets.rev().max_by_key(|rows| named_columns(rows.iter().cloned()));
            under_header(sheet.unwrap_or_default().into_iter())
        }
        Format::Text(text) => {
            if source::line_count(&text) > MOST_ROWS + HEADER_ROWS {
                return Err(LogFault::LogTooLong { limit: MOST_ROWS }.into());
            }
            grid::count_delimited(&text)?;
            let rows = |delimiter| grid::delimited(&text, delimiter, Purpose::Essay);
            let delimiter = b"|;\t,".iter().copied().max_by_key(|&delimiter| named_columns(rows(delimiter)));
            under_header(rows(delimiter.unwrap_or(b',')))
        }
        _ => Err(FileFault::UnsupportedFormat),
    })
}

fn named_columns(rows: impl Iterator<Item = (usize, Row)>) -> usize {
    rows.take(HEADER_ROWS).map(|(_, row)| Columns::named_in(&row)).max().unwrap_or(0)
}

fn under_header(mut rows: impl Iterator<Item = (usize, Row)>) -> Reading<Vec<LogRow>> {
    let mut top: Vec<_> = rows.by_ref().take(HEADER_ROWS).collect();
    let at = (0..top.len()).rev().max_by_key(|&at| Columns::named_in(&top[at].1)).ok_or(FileFault::Empty)?;
    let below = top.split_off(at + 1);
    let header = &top[at].1;
    let columns = Columns::of(header)?;
    let mut log = Vec::new();
    for (line, row) in below.into_iter().chain(rows).filter(|(_, row)| row != header) {
        log.extend(columns.read(line, &row)?);
        if log.len() > MOST_ROWS {
            return Err(LogFault::LogTooLong { limit: MOST_ROWS }.into());
        }
    }
    Ok(log)
}
