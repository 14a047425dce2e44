//! The ruled boxes of an official form.

use crate::layout::{Align, Ink, Paragraph, Role, Span, TEXT_WIDTH};

/// As wide as the text, with a rule around each cell.
#[derive(Clone)]
pub struct Grid {
    /// Each column's share of the width, in any unit.
    pub columns: Vec<f32>,
    pub rows: Vec<Vec<Field>>,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub text: String,
    /// For Excel: the value behind the text, and its number format.
    pub number: Option<(f64, &'static str)>,
    pub is_label: bool,
    pub align: Align,
    pub ink: Ink,
    /// How many columns it takes.
    pub span: usize,
    /// The least height of its row, in points. Such a row stays on the page of the next.
    pub height: f32,
}

impl Grid {
    pub const PADDING: (f32, f32) = (3.0, 2.5);

    /// A first row of labels, which stands again on each further page.
    pub fn header(&self) -> Option<&Vec<Field>> {
        self.rows.first().filter(|row| row.iter().all(|field| field.is_label))
    }

    pub fn widths(&self) -> Vec<f32> {
        let total: f32 = self.columns.iter().sum();
        self.columns.iter().map(|share| share / total * TEXT_WIDTH).collect()
    }

    /// Each field with its first column and its width.
    pub fn placed<'a>(&self, row: &'a [Field]) -> Vec<(&'a Field, usize, f32)> {
        let (widths, mut next) = (self.widths(), 0);
        let place = |field: &'a Field| {
            next += field.span;
            (field, next - field.span, widths[next - field.span..next].iter().sum())
        };
        row.iter().map(place).collect()
    }
}

impl Field {
    pub fn text(text: impl Into<String>) -> Self {
        let text = text.into();
        Self {
            text,
            number: None,
            is_label: false,
            align: Align::Centre,
            ink: Ink::Black,
            span: 1,
            height: 0.0,
        }
    }

    pub fn label(text: impl Into<String>) -> Self {
        Self { is_label: true, ..Self::text(text) }
    }

    pub fn over(self, span: usize) -> Self {
        Self { span, ..self }
    }

    pub fn left(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    /// Room to write in, whose text starts at the top.
    pub fn is_box(&self) -> bool {
        self.align == Align::Left && self.height > 0.0
    }

    pub fn paragraph(&self) -> Paragraph {
        let role = if self.is_label { Role::FieldLabel } else { Role::Field };
        let spans = [Span::new(&self.text, self.ink)];
        Paragraph { align: self.align, keeps_with_next: self.height > 0.0, ..Paragraph::new(role, spans) }
    }
}
