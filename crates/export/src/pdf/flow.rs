//! Sets blocks on pages, from the top down.

mod grid;

use super::lines::{Cluster, Line, break_lines};
use crate::layout::{A4, Align, Block, Ink, Look, MARGIN, Paragraph, Role, Span, TEXT_WIDTH, Table};

const TOP: f32 = 44.0;
const BOTTOM: f32 = A4.1 - 52.0;
/// 34 characters of an essay. Its notes get the rest.
const ANNOTATED_WIDTH: f32 = 357.0;
const NOTES_LEFT: f32 = MARGIN + ANNOTATED_WIDTH + 20.0;
const NOTE_NUMBER_WIDTH: f32 = 14.0;

/// Something drawn. `y` grows down the page.
pub enum Stroke {
    /// Clusters of one span, from `x` on the baseline `y`.
    Text {
        x: f32,
        y: f32,
        clusters: Vec<Cluster>,
        look: Look,
        bold: bool,
    },
    Shade {
        corner: (f32, f32),
        size: (f32, f32),
    },
    Rule {
        from: (f32, f32),
        to: (f32, f32),
        ink: Ink,
    },
}

pub type Page = Vec<Stroke>;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Place {
    page: usize,
    y: f32,
}

impl Place {
    /// Here, or the top of the next page if `height` does not fit.
    fn with_room(self, height: f32) -> Self {
        if self.y + height <= BOTTOM || self.y <= TOP { self } else { Self { page: self.page + 1, y: TOP } }
    }

    fn down(self, distance: f32) -> Self {
        Self { y: self.y + distance, ..self }
    }

    fn or_later(self, other: Self) -> Self {
        if other > self { other } else { self }
    }
}

struct Flow {
    pages: Vec<Page>,
    at: Place,
}

/// Each page's foot gives `name` and the page's number.
pub fn pages(name: &str, blocks: &[Block]) -> Vec<Page> {
    let mut flow = Flow { pages: vec![Page::new()], at: Place { page: 0, y: TOP } };
    for (index, block) in blocks.iter().enumerate() {
        flow.at = flow.at.with_room(opening_height(&blocks[index..]));
        match block {
            Block::Paragraph(text) => flow.at = flow.paragraph(text, MARGIN, TEXT_WIDTH, flow.at),
            Block::Masthead { title, aside, details } => flow.masthead(title, aside, details),
            Block::Annotated(paragraphs) => flow.annotated(paragraphs),
            Block::Table(table) => flow.table(table),
            Block::Grid(grid) => flow.grid(grid),
        }
    }
    let count = flow.pages.len();
    for page in 0..count {
        for (text, align) in
            [(name.to_owned(), Align::Left), (format!("{} / {count}", page + 1), Align::Right)]
        {
            let foot = Paragraph { align, ..Paragraph::new(Role::Small, [Span::new(text, Ink::Grey)]) };
            let width = TEXT_WIDTH - if align == Align::Left { 50.0 } else { 0.0 };
            flow.line(&foot, &break_lines(&foot, width)[0], MARGIN, Place { page, y: BOTTOM + 12.0 });
        }
    }
    flow.pages
}

/// The room that the first of `blocks` needs, with what it must stay with.
fn opening_height(blocks: &[Block]) -> f32 {
    match blocks {
        [Block::Paragraph(text), rest @ ..] => {
            let metrics = text.role.metrics();
            let lines = break_lines(text, TEXT_WIDTH).len();
            if text.keeps_with_next {
                metrics.before + lines as f32 * metrics.leading + metrics.after + opening_height(rest)
            } else {
                metrics.before + lines.min(2) as f32 * metrics.leading
            }
        }
        [Block::Table(table), ..] => {
            table.cells().iter().take(2).map(|row| row_height(row, &table.widths())).sum()
        }
        [Block::Grid(grid), ..] => grid::opening_height(grid),
        _ => 0.0,
    }
}

fn cell_lines(cell: &Paragraph, width: f32) -> Vec<Line> {
    break_lines(cell, width - 2.0 * Table::PADDING.0)
}

fn row_height(row: &[Paragraph], widths: &[f32]) -> f32 {
    let height = |(cell, &width): (&Paragraph, &f32)| {
        cell_lines(cell, width).len() as f32 * cell.role.metrics().leading
    };
    row.iter().zip(widths).map(height).fold(0.0, f32::max) + 2.0 * Table::PADDING.1
}

impl Flow {
    fn draw(&mut self, page: usize, stroke: Stroke) {
        self.pages.resize_with(self.pages.len().max(page + 1), Page::new);
        self.pages[page].push(stroke);
    }

    fn rule(&mut self, ink: Ink) {
        let Place { page, y } = self.at;
        self.draw(page, Stroke::Rule { from: (MARGIN, y), to: (MARGIN + TEXT_WIDTH, y), ink });
    }

    fn line(&mut self, text: &Paragraph, line: &Line, left: f32, top: Place) {
        let metrics = text.role.metrics();
        // The middle of a Chinese character lies this far above its baseline.
        let baseline = top.y + metrics.leading / 2.0 + 0.38 * metrics.size;
        let mut x = left + line.left;
        for clusters in line.clusters.chunk_by(|one, next| one.span == next.span) {
            let span = &text.spans[clusters[0].span];
            let y = baseline - if span.note.is_some() { 0.5 * metrics.size } else { 0.0 };
            self.draw(
                top.page,
                Stroke::Text { x, y, clusters: clusters.to_vec(), look: span.look, bold: metrics.leads },
            );
            x += clusters.iter().map(|cluster| cluster.width).sum::<f32>();
        }
    }

    /// Returns the place below the last line.
    fn lines(&mut self, text: &Paragraph, lines: &[Line], left: f32, from: Place) -> Place {
        let leading = text.role.metrics().leading;
        lines.iter().fold(from, |at, line| {
            let top = at.with_room(leading);
            self.line(text, line, left, top);
            top.down(leading)
        })
    }

    fn paragraph(&mut self, text: &Paragraph, left: f32, width: f32, from: Place) -> Place {
        let metrics = text.role.metrics();
        let top = if from.y > TOP { from.down(metrics.before) } else { from };
        self.lines(text, &break_lines(text, width), left, top).down(metrics.after)
    }

    fn masthead(&mut self, title: &str, aside: &[Span], details: &str) {
        let aside = Paragraph { align: Align::Right, ..Paragraph::new(Role::Title, aside) };
        let line = &break_lines(&aside, TEXT_WIDTH / 2.0)[0];
        self.line(&aside, line, MARGIN + TEXT_WIDTH / 2.0, self.at);
        let title = Paragraph::new(Role::Title, [Span::plain(title)]);
        self.at = self.paragraph(&title, MARGIN, TEXT_WIDTH - line.width() - 12.0, self.at);
        let details = Paragraph::new(Role::Small, [Span::new(details, Ink::Grey)]);
        self.at = self.paragraph(&details, MARGIN, TEXT_WIDTH, self.at).down(3.0);
        self.rule(Ink::Red);
        self.at = self.at.down(10.0);
    }

    /// A note stands beside its line, or as soon below it as earlier notes allow.
    fn annotated(&mut self, paragraphs: &[Paragraph]) {
        let (start, mut margin) = (self.at, self.at);
        for text in paragraphs {
            let metrics = text.role.metrics();
            for line in break_lines(text, ANNOTATED_WIDTH) {
                let top = self.at.with_room(metrics.leading);
                self.at = self.lines(text, std::slice::from_ref(&line), MARGIN, top);
                for clusters in line.clusters.chunk_by(|one, next| one.span == next.span) {
                    let span = &text.spans[clusters[0].span];
                    if let Some(note) = &span.note {
                        let level = top.down((metrics.leading - Role::Small.metrics().leading) / 2.0);
                        margin = self.note(&span.text, note, margin.or_later(level));
                    }
                }
            }
            self.at = self.at.down(metrics.after);
        }
        self.at = self.at.or_later(margin);
        for page in (start.page..=self.at.page).filter(|_| margin != start) {
            let top = if page == start.page { start.y } else { TOP };
            let bottom = if page == self.at.page { self.at.y } else { BOTTOM };
            let x = NOTES_LEFT - 8.0;
            self.draw(page, Stroke::Rule { from: (x, top), to: (x, bottom), ink: Ink::Faint });
        }
    }

    fn note(&mut self, number: &str, note: &[Span], from: Place) -> Place {
        let top = from.with_room(Role::Small.metrics().leading);
        let number = Paragraph::new(Role::Small, [Span::new(number, Ink::Red)]);
        let line = &break_lines(&number, TEXT_WIDTH)[0];
        self.line(&number, line, NOTES_LEFT, top);
        let left = NOTES_LEFT + NOTE_NUMBER_WIDTH.max(line.width() + 3.0);
        self.paragraph(&Paragraph::new(Role::Small, note), left, A4.0 - MARGIN - left, top)
    }

    fn table(&mut self, table: &Table) {
        let (rows, widths) = (table.cells(), table.widths());
        self.rule(Ink::Faint);
        for (index, row) in rows.iter().enumerate() {
            let top = self.at.with_room(row_height(row, &widths));
            if std::mem::replace(&mut self.at, top) != top && index > 0 {
                self.rule(Ink::Faint);
                self.row(&rows[0], &widths);
            }
            self.row(row, &widths);
        }
        self.at = self.at.down(4.0);
    }

    fn row(&mut self, cells: &[Paragraph], widths: &[f32]) {
        let top = self.at.down(Table::PADDING.1);
        let mut left = MARGIN;
        for (cell, &width) in cells.iter().zip(widths) {
            let end = self.lines(cell, &cell_lines(cell, width), left + Table::PADDING.0, top);
            self.at = self.at.or_later(end.down(Table::PADDING.1));
            left += width;
        }
        self.rule(Ink::Faint);
    }
}
