//! Sets a form's ruled boxes.

use super::{BOTTOM, Flow, Place, Stroke, TOP};
use crate::grid::{Field, Grid};
use crate::layout::{Ink, MARGIN, Role, TEXT_WIDTH};
use crate::pdf::lines::{Line, break_lines};

/// A taller row runs on to the next page instead of moving there.
const TALLEST_WHOLE_ROW: f32 = 240.0;

fn lines(field: &Field, width: f32) -> Vec<Line> {
    break_lines(&field.paragraph(), width - 2.0 * Grid::PADDING.0)
}

fn text_height(lines: &[Line]) -> f32 {
    lines.len() as f32 * Role::Field.metrics().leading + 2.0 * Grid::PADDING.1
}

fn row_height(grid: &Grid, row: &[Field]) -> f32 {
    let height =
        |(field, _, width): (&Field, usize, f32)| text_height(&lines(field, width)).max(field.height);
    grid.placed(row).into_iter().map(height).fold(0.0, f32::max)
}

pub fn opening_height(grid: &Grid) -> f32 {
    grid.rows.iter().take(3).map(|row| row_height(grid, row).min(TALLEST_WHOLE_ROW)).sum()
}

impl Flow {
    pub(super) fn grid(&mut self, grid: &Grid) {
        let header = grid.header();
        self.rule(Ink::Black);
        for (index, row) in grid.rows.iter().enumerate() {
            let top = self.at.with_room(row_height(grid, row).min(TALLEST_WHOLE_ROW));
            if std::mem::replace(&mut self.at, top) != top {
                self.rule(Ink::Black);
                header.filter(|_| index > 0).into_iter().for_each(|header| self.fields(grid, header));
            }
            self.fields(grid, row);
        }
        self.at = self.at.down(4.0);
    }

    fn fields(&mut self, grid: &Grid, row: &[Field]) {
        let (top, height) = (self.at, row_height(grid, row));
        let mut edges = vec![MARGIN];
        self.at = Place { y: (top.y + height).min(BOTTOM), ..top };
        for (field, _, width) in grid.placed(row) {
            let (lines, left) = (lines(field, width), edges[edges.len() - 1]);
            let is_box = field.is_box() || top.y + height > BOTTOM;
            if field.is_label {
                // Under the rules that are drawn already.
                let shade = Stroke::Shade { corner: (left, top.y), size: (width, height) };
                self.pages[top.page].insert(0, shade);
            }
            let slack = if is_box { 0.0 } else { (height - text_height(&lines)) / 2.0 };
            let end = self.lines(
                &field.paragraph(),
                &lines,
                left + Grid::PADDING.0,
                top.down(Grid::PADDING.1 + slack),
            );
            self.at = self.at.or_later(end.down(Grid::PADDING.1));
            edges.push((left + width).min(MARGIN + TEXT_WIDTH));
        }
        for page in top.page..=self.at.page {
            let from = if page == top.page { top.y } else { TOP };
            let to = if page == self.at.page { self.at.y } else { BOTTOM };
            for &x in &edges {
                self.draw(page, Stroke::Rule { from: (x, from), to: (x, to), ink: Ink::Black });
            }
        }
        self.rule(Ink::Black);
    }
}
