//! A table of pupils as a workbook, whose header and first two columns stay in view.

use rust_xlsxwriter::{Format, FormatBorder, Workbook, XlsxError};
use zhupi_domain::exam::rounded;

use crate::plain_text::for_cell;

pub enum Cell {
    /// Never a number or a formula, whatever it looks like.
    Text(String),
    Number(f64),
}

pub fn write(name: &str, header: &[String], rows: Vec<Vec<Option<Cell>>>) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name(name)?.set_freeze_panes(1, 2)?;
    let text = Format::new().set_num_format("@");
    let heading = text.clone().set_bold().set_border_bottom(FormatBorder::Thin);
    // The library's own fitting takes a Chinese character for one column wide.
    let width = |text: &str| text.chars().map(|c| if c.is_ascii() { 1.1 } else { 2.1 }).sum::<f64>();
    let mut widths: Vec<f64> = header.iter().map(|name| width(name)).collect();
    sheet.write_row_with_format(0, 0, header.iter().map(|name| for_cell(name)), &heading)?;
    for (row, cells) in (1..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Some(Cell::Text(value)) => {
                    widths[usize::from(column)] = widths[usize::from(column)].max(width(&value));
                    sheet.write_string_with_format(row, column, for_cell(&value), &text)?;
                }
                Some(Cell::Number(value)) => drop(sheet.write_number(row, column, rounded(value))?),
                None => {}
            }
        }
    }
    for (column, width) in (0..).zip(widths) {
        sheet.set_column_width(column, (width + 2.0).clamp(8.0, 40.0))?;
    }
    const A4: u8 = 9;
    sheet.set_paper_size(A4).set_print_fit_to_pages(1, 0).set_repeat_rows(0, 0)?;
    workbook.save_to_buffer()
}
