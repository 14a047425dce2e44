//! A form's blocks as a worksheet that prints one page wide. Its grids share their columns.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError};

use crate::grid::{Field, Grid};
use crate::layout::{Align, Block, Ink, Paragraph, TEXT_WIDTH};
use crate::pdf::lines::break_lines;
use crate::plain_text::for_cell;

/// Excel allows a row no more.
const TALLEST_ROW: f32 = 409.0;
/// Excel's fonts may be wider than the one that measures the text.
const SLACK: f32 = 0.9;

pub fn write(name: &str, columns: &[f32], blocks: &[Block]) -> Result<Vec<u8>, XlsxError> {
    const A4: u8 = 9;
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name(name)?.set_screen_gridlines(false);
    sheet.set_paper_size(A4).set_print_fit_to_pages(1, 0).set_print_center_horizontally(true);
    sheet.set_margins(0.5, 0.5, 0.6, 0.6, 0.3, 0.3);
    for (column, width) in (0..).zip(Grid { columns: columns.to_vec(), rows: Vec::new() }.widths()) {
        sheet.set_column_width_pixels(column, (width * 4.0 / 3.0).round() as u32)?;
    }
    let mut row = 0;
    for block in blocks {
        match block {
            Block::Paragraph(text) => {
                let field = Field::text(text.spans.iter().map(|span| &*span.text).collect::<String>());
                let metrics = text.role.metrics();
                sheet.set_row_height(row, height(text, TEXT_WIDTH) + metrics.before + metrics.after)?;
                let format = format(text).set_align(FormatAlign::Bottom);
                put(sheet, (row, row), 0, &field.over(columns.len()), format)?;
                row += 1;
            }
            Block::Grid(grid) => {
                for fields in &grid.rows {
                    row += grid_row(sheet, row, &grid.placed(fields))?;
                }
            }
            _ => {}
        }
    }
    workbook.save_to_buffer()
}

/// Returns how many of the sheet's rows it took.
fn grid_row(sheet: &mut Worksheet, row: u32, fields: &[(&Field, usize, f32)]) -> Result<u32, XlsxError> {
    let needed = |&(field, _, width): &(&Field, usize, f32)| {
        (height(&field.paragraph(), width - 2.0 * Grid::PADDING.0) + 2.0 * Grid::PADDING.1).max(field.height)
    };
    let needed = fields.iter().map(needed).fold(0.0, f32::max);
    let rows = (needed / TALLEST_ROW).ceil() as u32;
    (row..row + rows).try_for_each(|row| sheet.set_row_height(row, needed / rows as f32).map(drop))?;
    for &(field, column, _) in fields {
        let format = format(&field.paragraph()).set_border(FormatBorder::Thin);
        let format =
            format.set_align(if field.is_box() { FormatAlign::Top } else { FormatAlign::VerticalCenter });
        let format = if field.is_label { format.set_background_color(colour(Ink::Shade)) } else { format };
        put(sheet, (row, row + rows - 1), column as u16, field, format)?;
    }
    Ok(rows)
}

fn height(text: &Paragraph, width: f32) -> f32 {
    break_lines(text, width * SLACK).len() as f32 * text.role.metrics().leading
}

fn colour(ink: Ink) -> u32 {
    let [red, green, blue] = ink.rgb();
    u32::from_be_bytes([0, red, green, blue])
}

fn format(text: &Paragraph) -> Format {
    let metrics = text.role.metrics();

    let format = Format::new().set_font_name("宋体").set_font_size(metrics.size).set_text_wrap();
    let format =
        format.set_font_color(colour(text.spans.first().map(|span| span.look.ink).unwrap_or_default()));
    let format =
        format.set_align(if text.align == Align::Centre { FormatAlign::Center } else { FormatAlign::Left });
    if metrics.leads { format.set_bold() } else { format }
}

fn put(
    sheet: &mut Worksheet,
    (top, bottom): (u32, u32),
    left: u16,
    field: &Field,
    format: Format,
) -> Result<(), XlsxError> {
    let format = field.number.into_iter().fold(format, |format, (_, code)| format.set_num_format(code));
    if field.span > 1 || bottom > top {
        sheet.merge_range(top, left, bottom, left + field.span as u16 - 1, "", &format)?;
    }
    match field.number {
        Some((value, _)) => sheet.write_number_with_format(top, left, value, &format),
        None => sheet.write_string_with_format(top, left, for_cell(&field.text), &format),
    }
    .map(drop)
}
