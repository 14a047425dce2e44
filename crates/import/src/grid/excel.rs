//! Excel's workbooks, through calamine, which is given nothing that has not been measured.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, XlsOptions, Xlsb, Xlsx};
use zhupi_domain::file_fault::FileFault;

use super::padding::{self, Padding};
use super::{Budget, Row, Rows, cell_text, xls};
use crate::archive::Archive;
use crate::document::Purpose;
use crate::source::{Reading, damaged};
use crate::{limits, xml};

pub struct Excel<'a> {
    pub book: Sheets<Cursor<&'a [u8]>>,
    /// Of an .xls file, whose formats calamine does not give.
    padding: Padding,
}

impl<'a> Excel<'a> {
    pub fn open(bytes: &'a [u8], budget: &Budget) -> Reading<Self> {
        if !bytes.starts_with(b"PK") {
            return Self::open_xls(bytes, budget);
        }
        // Unpacking shows that a part is no longer than it says. All but the sheets are then held whole.
        let archive = Archive::open(bytes)?;
        for name in archive.names().filter(|name| !name.contains("media/") && !name.contains("embeddings/")) {
            let part = archive.bytes(name)?;
            if pattern!(r"(?i)(strings|styles|workbook)[^/]*\.xml$|\.rels$").is_match(name) {
                xml::check_amount(&part, 4 * limits::SHEET_CELLS)?;
            }
            if pattern!(r"(?i)(strings|styles|workbook)[^/]*\.bin$").is_match(name) {
                check_records(&part)?;
            }
            xml::check_no_entities(&part)?;
        }
        let book = if archive.contains("xl/workbook.bin") {
            Sheets::Xlsb(Xlsb::new(Cursor::new(bytes)).map_err(damaged)?)
        } else {
            Sheets::Xlsx(Xlsx::new(Cursor::new(bytes)).map_err(damaged)?)
        };
        Ok(Self { book, padding: Padding::new() })
    }

    fn open_xls(bytes: &'a [u8], budget: &Budget) -> Reading<Self> {
        let stream = xls::stream(bytes)?;
        xls::check_size(&stream, budget)?;
        let mut options = XlsOptions::default();
        options.max_cells = limits::XLS_AREA;
        let book = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            XlsError::CellLimitExceeded { .. } => FileFault::SheetTooWide { limit: limits::XLS_AREA },
            XlsError::Password => FileFault::Encrypted,
            error => damaged(error),
        })?;
        Ok(Self { book: Sheets::Xls(book), padding: xls::padding(&stream) })
    }

    /// The visible ones, with their names.
    pub fn sheets(&mut self, purpose: Purpose, budget: &mut Budget) -> Reading<Vec<(String, Rows)>> {
        super::check_worksheets(self.book.sheets_metadata().len())?;
        let sheets = self.book.sheets_metadata().to_vec().into_iter().enumerate();
        let shown =
            sheets.filter(|(_, it)| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
        shown.map(|(index, it)| Ok((it.name.clone(), self.rows(index, &it.name, purpose, budget)?))).collect()
    }

    fn rows(&mut self, sheet: usize, name: &str, purpose: Purpose, budget: &mut Budget) -> Reading<Rows> {
        let mut rows: BTreeMap<usize, Row> = BTreeMap::new();
        let mut put = |row: usize, column: usize, text: String| {
            budget.spend(&text)?;
            let Some(text) = cell_text(&text, purpose) else { return Ok(()) };
            let cells = rows.entry(row + 1).or_default();
            cells.insert(column, text);
            budget.spend_rows(usize::from(cells.len() == 1))
        };
        if let Sheets::Xlsx(xlsx) = &mut self.book {
            // Cell by cell: one stray cell in a far corner would make a dense range huge.
            let mut cells = xlsx.worksheet_cells_reader(name).map_err(damaged)?;
            while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
                let (row, column) = cell.get_position();
                let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
                let digits = format.map_or(0, |format| padding::digits(&format.format_code));
                put(row as usize, column as usize, shown(&cell.get_value().clone().into(), digits))?;
            }
        } else if let Sheets::Xlsb(xlsb) = &mut self.book {
            let mut cells = xlsb.worksheet_cells_reader(name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                let (row, column) = cell.get_position();
                put(row as usize, column as usize, shown(&cell.get_value().clone().into(), 0))?;
            }
        } else {
            let range = self.book.worksheet_range(name).map_err(damaged)?;
            let (top, left) = range.start().map_or((0, 0), |(row, column)| (row as usize, column as usize));
            for (row, column, value) in range.used_cells() {
                let (row, column) = (top + row, left + column);
                put(
                    row,
                    column,
                    shown(value, self.padding.get(&(sheet, row, column)).copied().unwrap_or(0)),
                )?;
            }
        }
        Ok(rows.into_iter().collect())
    }
}

/// A record of [MS-XLSB] may be two bytes long, and far larger once it is read.
fn check_records(mut part: &[u8]) -> Reading<()> {
    // Seven bits a byte, for as long as the eighth is set.
    let number = |rest: &mut &[u8]| {
        let bytes = rest.split_off(..=rest.iter().take(4).position(|&byte| byte < 0x80)?)?;
        Some(bytes.iter().rfold(0, |sum, byte| sum << 7 | usize::from(byte & 0x7F)))
    };
    let mut records = std::iter::from_fn(|| {
        let (_kind, length) = (number(&mut part)?, number(&mut part)?);
        part.split_off(..length)
    });
    if records.nth(limits::SHEET_CELLS).is_some() { Err(FileFault::TooIntricate) } else { Ok(()) }
}

fn shown(value: &Data, digits: usize) -> String {
    match value {
        Data::DateTime(moment) if moment.is_datetime() => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            let time = format!(" {hour:02}:{minute:02}:{second:02}");
            format!("{year}-{month:02}-{day:02}{}", time.trim_end_matches(" 00:00:00"))
        }
        Data::Float(_) | Data::Int(_) => padding::padded(value, digits),
        _ => value.to_string(),
    }
}
