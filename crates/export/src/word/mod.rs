//! Blocks as an editable Word file.

mod grid;
mod tracked;

use std::io::Cursor;

use docx_rs as docx;
use docx_rs::{
    AlignmentType, LineSpacing, LineSpacingType, Run, SpecialIndentType, TableBorderPosition, WidthType,
};
use zhupi_domain::Result;

pub use self::tracked::Reviewer;
use crate::internal;
use crate::layout::{A4, Align, Block, Ink, MARGIN, Paragraph, Role, Span, TEXT_WIDTH, Table};
use crate::plain_text::for_xml;

const WAVE: &str = "wavyHeavy";

pub struct WordFile {
    file: docx::Docx,
    /// For each table, whether its first row stands again on each further page.
    headers: Vec<bool>,
}

impl WordFile {
    pub fn new() -> Self {
        let margin = twips(MARGIN);
        let margins = docx::PageMargin::new().left(margin).right(margin).top(margin * 3 / 2).bottom(margin);
        let fonts =
            docx::RunFonts::new().ascii("Times New Roman").hi_ansi("Times New Roman").east_asia("宋体");
        let file = docx::Docx::new().page_size(twips(A4.0) as u32, twips(A4.1) as u32).page_margin(margins);
        let file = Role::ALL.into_iter().map(style).fold(file.default_fonts(fonts), docx::Docx::add_style);
        Self { file, headers: Vec::new() }
    }

    pub fn running_head(self, text: &str) -> Self {
        let line = paragraph(&Paragraph::new(Role::Text, [Span::new(text, Ink::Grey)]));
        Self { file: self.file.header(docx::Header::new().add_paragraph(line)), ..self }
    }

    pub fn blocks(mut self, blocks: &[Block]) -> Self {
        self.headers.extend(blocks.iter().filter_map(|block| match block {
            Block::Table(_) => Some(true),
            Block::Grid(boxes) => Some(boxes.header().is_some()),
            _ => None,
        }));
        let add = |file: docx::Docx, text: &Paragraph| file.add_paragraph(paragraph(text));
        let file = blocks.iter().fold(self.file, |file, block| match block {
            Block::Paragraph(text) => add(file, text),
            Block::Annotated(paragraphs) => paragraphs.iter().fold(file, add),
            Block::Masthead { title, aside, details } => {
                let title = Paragraph::new(Role::Title, [&[Span::plain(title)], &aside[..]].concat());
                add(add(file, &title), &Paragraph::new(Role::Text, [Span::new(details, Ink::Grey)]))
            }
            // Word joins tables that touch, and cannot end on one.
            Block::Table(cells) => add(file.add_table(table(cells)), &Paragraph::new(Role::Small, [])),
            Block::Grid(boxes) => file.add_table(grid::table(boxes)).add_paragraph(grid::gap()),
        });
        Self { file, ..self }
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        let mut bytes = Cursor::new(Vec::new());
        let mut parts = self.file.build();
        parts.document =
            repeat_headers(&String::from_utf8_lossy(&parts.document), &self.headers).into_bytes();
        parts.pack(&mut bytes).map_err(internal)?;
        Ok(bytes.into_inner())
    }
}

/// docx-rs cannot write this property. No table stands inside another, and every row has properties.
fn repeat_headers(document: &str, headers: &[bool]) -> String {
    let tables = document.split_inclusive("</w:tbl>").zip(headers.iter().chain([&false]));
    let marked = |(table, &has_header): (&str, &bool)| {
        table.replacen("</w:trPr>", "<w:tblHeader /></w:trPr>", has_header.into())
    };
    tables.map(marked).collect()
}

fn twips(points: f32) -> i32 {
    (points * 20.0).round() as i32
}

fn colour(ink: Ink) -> String {
    ink.rgb().map(|part| format!("{part:02X}")).concat()
}

fn style(role: Role) -> docx::Style {
    let metrics = role.metrics();
    let spacing = LineSpacing::new().line_rule(LineSpacingType::AtLeast).line(twips(metrics.leading));
    let spacing = spacing.before(twips(metrics.before) as u32).after(twips(metrics.after) as u32);
    let id = format!("{role:?}");
    let style = docx::Style::new(&id, docx::StyleType::Paragraph).name(&id);
    let style = style.size((metrics.size * 2.0) as usize).line_spacing(spacing);
    match role {
        Role::Heading => style.name("heading 1").outline_lvl(0).bold(),
        Role::Subheading => style.name("heading 2").outline_lvl(1).bold(),
        _ if metrics.leads => style.bold(),
        _ => style,
    }
}

/// A paragraph in the shape of `text`, still without its spans.
fn empty_paragraph(text: &Paragraph) -> docx::Paragraph {
    let [first, rest] = [text.indent.0, text.indent.1].map(|ems| twips(ems * text.role.metrics().size));
    let first = if first < rest {
        SpecialIndentType::Hanging(rest - first)
    } else {
        SpecialIndentType::FirstLine(first - rest)
    };
    let paragraph = docx::Paragraph::new().style(&format!("{:?}", text.role)).keep_next(text.keeps_with_next);
    paragraph.indent(Some(rest), Some(first), None, None).align(match text.align {
        Align::Left => AlignmentType::Left,
        Align::Centre => AlignmentType::Center,
        Align::Right => AlignmentType::Right,
        Align::Justified => AlignmentType::Both,
    })
}

fn paragraph(text: &Paragraph) -> docx::Paragraph {
    let styled = |Span { text, look, .. }: &Span| {
        let mut run = run(text, |run, text| run.add_text(text));
        if look.ink != Ink::Black {
            run = run.color(colour(look.ink));
        }
        if look.struck {
            run = run.strike();
        }
        if look.underlined {
            run = run.underline("single");
        }
        if look.wavy { run.underline(WAVE) } else { run }
    };
    text.spans.iter().map(styled).fold(empty_paragraph(text), docx::Paragraph::add_run)
}

fn run(text: &str, add_text: fn(Run, &str) -> Run) -> Run {
    let mut run = Run::new();
    // Without the hint, Word sets Chinese quotation marks and dashes in the Latin font.
    if text.chars().any(zhupi_domain::labels::is_han) {
        run = run.fonts(docx::RunFonts::new().hint("eastAsia"));
    }
    for_xml(text).split_inclusive(['\t', '\n']).fold(run, |run, part| {
        let run = add_text(run, part.trim_end_matches(['\t', '\n']));
        match part.chars().last() {
            Some('\t') => run.add_tab(),
            Some('\n') => run.add_break(docx::BreakType::TextWrapping),
            _ => run,
        }
    })
}

fn table(table: &Table) -> docx::Table {
    let widths: Vec<usize> = table.widths().into_iter().map(|width| twips(width) as usize).collect();
    let row = |cells: Vec<Paragraph>| {
        let cell = |(text, &width)| {
            docx::TableCell::new().width(width, WidthType::Dxa).add_paragraph(paragraph(text))
        };
        docx::TableRow::new(cells.iter().zip(&widths).map(cell).collect()).cant_split()
    };
    let rules = [TableBorderPosition::Top, TableBorderPosition::InsideH, TableBorderPosition::Bottom];
    let rules = rules.map(|position| docx::TableBorder::new(position).size(4).color(colour(Ink::Faint)));
    let [beside, above] = [Table::PADDING.0, Table::PADDING.1].map(|points| twips(points) as usize);
    docx::Table::new(table.cells().into_iter().map(row).collect())
        .set_borders(rules.into_iter().fold(docx::TableBorders::with_empty(), docx::TableBorders::set))
        .margins(docx::TableCellMargins::new().margin(above, beside, 0, beside))
        .width(twips(TEXT_WIDTH) as usize, WidthType::Dxa)
        .layout(docx::TableLayoutType::Fixed)
        .set_grid(widths.clone())
}
