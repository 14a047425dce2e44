//! Workbooks and CSV as rows of text.

pub mod markup;
mod padding;

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::score_sheet::SheetFault;

use self::padding::Padding;
use crate::document::Purpose;
use crate::limits;
use crate::source::{Reading, check_length, damaged, split_lines};
use crate::structure::tidy;

/// The cells that hold something, by column.
pub type Row = BTreeMap<usize, String>;
/// Each with its number, from 1.
pub type Rows = Vec<(usize, Row)>;

/// Titles and filling instructions may stand above the header.
pub const HEADER_ROWS: usize = 30;

/// What a file's cells may still hold.
pub struct Budget {
    limit: usize,
    characters: usize,
    cells: usize,
}

impl Budget {
    pub fn new(characters: usize) -> Self {
        Self { limit: characters, characters: 0, cells: 0 }
    }

    pub fn spend(&mut self, text: &str) -> Reading<()> {
        self.characters += text.chars().count();
        self.cells += usize::from(!text.is_empty());
        if self.cells > limits::SHEET_CELLS {
            return Err(FileFault::Sheet(SheetFault::TooManyCells { limit: limits::SHEET_CELLS }));
        }
        check_length(self.characters, self.limit)
    }
}

/// The visible sheets, with their names.
pub fn workbook(bytes: &[u8], purpose: Purpose) -> Reading<Vec<(String, Rows)>> {
    workbook_within(bytes, purpose, &mut Budget::new(limits::COLLECTION_CHARACTERS))
}

pub fn workbook_within(bytes: &[u8], purpose: Purpose, budget: &mut Budget) -> Reading<Vec<(String, Rows)>> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(damaged)?;
    let padding = match workbook {
        Sheets::Xls(_) => padding::in_xls(bytes)?,
        Sheets::Ods(_) => padding::in_ods(bytes)?,
        _ => Padding::new(),
    };
    let sheets = workbook.sheets_metadata().to_vec().into_iter().enumerate();
    let shown =
        sheets.filter(|(_, it)| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    let read = |(index, sheet): (usize, calamine::Sheet)| {
        let digits = |row, column| padding.get(&(index, row, column)).copied().unwrap_or(0);
        let rows = rows_of(&mut workbook, &sheet.name, &digits, purpose, budget)?;
        Ok((sheet.name, rows))
    };
    shown.map(read).collect()
}

fn rows_of(
    workbook: &mut Sheets<Cursor<&[u8]>>,
    name: &str,
    digits: &dyn Fn(usize, usize) -> usize,
    purpose: Purpose,
    budget: &mut Budget,
) -> Reading<Rows> {
    let mut rows: BTreeMap<usize, Row> = BTreeMap::new();
    let mut put = |row: usize, column: usize, text: String| {
        if let Some(text) = cell_text(&text, purpose) {
            rows.entry(row + 1).or_default().insert(column, text);
        }
        budget.spend(&text)
    };
    if let Sheets::Xlsx(xlsx) = workbook {
        // Cell by cell: one stray cell in a far corner would make a dense range huge.
        let mut cells = xlsx.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let digits = format.map_or(0, |format| padding::digits(&format.format_code));
            put(row as usize, column as usize, shown(&cell.get_value().clone().into(), digits))?;
        }
    } else {
        let range = workbook.worksheet_range(name).map_err(damaged)?;
        let (top, left) = range.start().map_or((0, 0), |(row, column)| (row as usize, column as usize));
        for (row, column, value) in range.used_cells() {
            let (row, column) = (top + row, left + column);
            put(row, column, shown(value, digits(row, column)))?;
        }
    }
    Ok(rows.into_iter().collect())
}

fn shown(value: &Data, digits: usize) -> String {
    match value {
        Data::DateTime(moment) if moment.is_datetime() => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            let time = format!(" {hour:02}:{minute:02}:{second:02}");
            format!("{year}-{month:02}-{day:02}{}", time.trim_end_matches(" 00:00:00"))
        }
        Data::Float(_) | Data::Int(_) => format!("{:0>1$}", value.to_string(), digits.min(30)),
        _ => value.to_string(),
    }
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
