//! A form's ruled boxes as a Word table.

use docx_rs as docx;
use docx_rs::{HeightRule, VAlignType, WidthType};

use super::{colour, paragraph, twips};
use crate::grid::{Field, Grid};
use crate::layout::{Ink, TEXT_WIDTH};

pub fn table(grid: &Grid) -> docx::Table {
    let cell = |field: &Field, width: f32, is_header: bool| {
        let cell = docx::TableCell::new().grid_span(field.span).width(twips(width) as usize, WidthType::Dxa);
        let cell = cell.vertical_align(if field.is_box() { VAlignType::Top } else { VAlignType::Center });
        let cell =
            if field.is_label { cell.shading(docx::Shading::new().fill(colour(Ink::Shade))) } else { cell };
        let lines =
            field.text.split('\n').map(|line| Field { text: line.into(), ..field.clone() }.paragraph());
        lines.fold(cell, |cell, line| {
            cell.add_paragraph(paragraph(&line).keep_next(is_header || line.keeps_with_next))
        })
    };
    let row = |fields: &Vec<Field>| {
        let height = fields.iter().map(|field| field.height).fold(0.0, f32::max);
        let is_header = fields.iter().all(|field| field.is_label);
        let cells = grid.placed(fields).into_iter().map(|(field, _, width)| cell(field, width, is_header));
        let row = docx::TableRow::new(cells.collect());
        let row = row.row_height(twips(height) as f32).height_rule(HeightRule::AtLeast);
        if fields.len() > 1 { row.cant_split() } else { row }
    };
    let [beside, above] = [Grid::PADDING.0, Grid::PADDING.1].map(|points| twips(points) as usize);
    docx::Table::new(grid.rows.iter().map(row).collect())
        .margins(docx::TableCellMargins::new().margin(above, beside, above, beside))
        .width(twips(TEXT_WIDTH) as usize, WidthType::Dxa)
        .layout(docx::TableLayoutType::Fixed)
        .set_grid(grid.widths().into_iter().map(|width| twips(width) as usize).collect())
}

/// Word joins tables that touch, and cannot end on one.
pub fn gap() -> docx::Paragraph {
    let spacing = docx::LineSpacing::new().line_rule(docx::LineSpacingType::Exact).line(twips(4.0));
    docx::Paragraph::new().line_spacing(spacing)
}
