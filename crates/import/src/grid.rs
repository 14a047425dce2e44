//! Workbooks and CSV as rows of text.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};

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

/// The visible sheets, with their names.
pub fn workbook(bytes: &[u8], purpose: Purpose) -> Reading<Vec<(String, Rows)>> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let mut characters = 0;
    let mut read = |name: &str| rows_of(&mut workbook, name, purpose, &mut characters);
    sheets.into_iter().map(|sheet| read(&sheet.name).map(|rows| (sheet.name, rows))).collect()
}

fn rows_of(
    workbook: &mut Sheets<Cursor<&[u8]>>,
    name: &str,
    purpose: Purpose,
    characters: &mut usize,
) -> Reading<Rows> {
    let mut rows: BTreeMap<usize, Row> = BTreeMap::new();
    let mut put = |row: usize, column: usize, text: String| {
        *characters += text.chars().count();
        if let Some(text) = cell_text(&text, purpose) {
            rows.entry(row + 1).or_default().insert(column, text);
        }
        check_length(*characters, limits::COLLECTION_CHARACTERS)
    };
    if let Sheets::Xlsx(xlsx) = workbook {
        // Cell by cell: one stray cell in a far corner would make a dense range huge.
        let mut cells = xlsx.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let code = format.map_or("", |format| &format.format_code);
            put(row as usize, column as usize, shown(&cell.get_value().clone().into(), code))?;
        }
    } else {
        let range = workbook.worksheet_range(name).map_err(damaged)?;
        let top = range.start().map_or(0, |(row, _)| row as usize);
        range.used_cells().try_for_each(|(row, column, value)| put(top + row, column, shown(value, "")))?;
    }
    Ok(rows.into_iter().collect())
}

fn shown(value: &Data, format_code: &str) -> String {
    match value {
        Data::DateTime(moment) if moment.is_datetime() => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        // The id 0429 may be the number 429 in the format `0000`.
        Data::Float(_) | Data::Int(_) if format_code.bytes().all(|code| code == b'0') => {
            format!("{:0>1$}", value.to_string(), format_code.len().min(30))
        }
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

pub fn delimited(text: &str, delimiter: u8, purpose: Purpose) -> impl Iterator<Item = (usize, Row)> {
    let mut format = csv::ReaderBuilder::new();
    let reader = format.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_records().flatten().map(move |record| {
        let cells = record.iter().enumerate();
        let cells = cells.filter_map(|(column, text)| Some((column, cell_text(text, purpose)?)));
        (record.position().map_or(0, |position| position.line() as usize), cells.collect())
    })
}
