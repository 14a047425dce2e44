//! A numbered row, with what its neighbours tell about it.

use super::cues;
use super::label::{Label, Standing, Style};
use super::rows::Row;

#[derive(Clone, Copy)]
pub struct Item<'a> {
    /// Its row's index.
    pub at: usize,
    pub row: &'a Row,
    pub label: &'a Label,
    pub asks: bool,
    pub has_marks: bool,
    pub has_options: bool,
    /// The last row before it that announces an answer.
    pub answer_at: Option<usize>,
    /// The row above reads like a heading that has no number.
    pub after_title: bool,
}

impl<'a> Item<'a> {
    pub fn rest(&self) -> &'a str {
        &self.row.text()[self.label.rest..]
    }

    pub fn is_blank(&self) -> bool {
        self.label.standing == Standing::Blank
    }

    pub fn is_task(&self) -> bool {
        self.asks || self.has_marks || self.has_options
    }

    /// No instruction has options or marks of its own.
    pub fn is_plainly_question(&self) -> bool {
        self.has_options || super::marks::take(self.rest()).1.is_some()
    }

    pub fn value(&self) -> u32 {
        self.label.value
    }

    /// The 2 of `2.1`.
    pub fn major(&self) -> Option<u32> {
        self.label.number.split(['.', '-']).next()?.parse().ok()
    }

    pub fn is_firm(&self) -> bool {
        self.label.standing == Standing::Firm
            && (!self.row.line.floating || self.has_options || self.has_marks)
    }

    fn indent(&self) -> bool {
        self.row.text().starts_with([' ', '\t'])
    }

    pub fn likeness(&self, other: &Self) -> usize {
        let (own, theirs) = (&self.row.line, &other.row.line);
        3 * usize::from(own.list == theirs.list)
            + 3 * usize::from(own.heading == theirs.heading)
            + 3 * usize::from(self.is_sure_heading() == other.is_sure_heading())
            + 2 * usize::from(self.label.punctuation == other.label.punctuation)
            + 2 * usize::from(self.is_firm() == other.is_firm())
            + 2 * usize::from(self.has_options == other.has_options)
            + usize::from(self.row.has_marks == other.row.has_marks)
            + usize::from(self.indent() == other.indent())
    }

    pub fn is_set_like(&self, other: &Self) -> bool {
        self.label.punctuation == other.label.punctuation && self.row.line.heading == other.row.line.heading
    }

    /// A heading that names its kind of question counts whatever its number: teachers misnumber them.
    pub fn is_sure_heading(&self) -> bool {
        match self.label.style {
            Style::Plain => true,
            Style::Han | Style::Ordinal | Style::Roman => {
                cues::names_kind(self.rest())
                    && (self.has_marks || pattern!(r"^\p{Han}{2,6}题").is_match(self.rest()))
            }
            _ => false,
        }
    }
}

/// The rows between each item and the next. Blanks may share a row.
pub fn bodies<'a>(items: &[Item], rows: &'a [Row]) -> Vec<&'a [Row]> {
    let ends = items.iter().skip(1).map(|item| item.at).chain([rows.len()]);
    items.iter().zip(ends).map(|(item, end)| &rows[(item.at + 1).min(end)..end]).collect()
}

pub fn candidates(rows: &[Row], style: Style) -> Vec<Item<'_>> {
    let mut answer_at = None;
    let mut items = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        for label in row.labels.iter().filter(|label| label.style == style) {
            let is_own = |below: &&Row| {
                below.answer.is_none()
                    && [style, Style::Han, Style::Arabic].iter().all(|style| below.label(*style).is_none())
            };
            let span = || std::iter::once(row).chain(rows[at + 1..].iter().take(6).take_while(is_own));
            let above = at.checked_sub(1).map(|above| &rows[above]);
            let is_blank = label.standing == Standing::Blank;
            items.push(Item {
                at,
                row,
                label,
                asks: !is_blank && span().take(2).any(|row| row.asks),
                has_marks: !is_blank && span().take(2).any(|row| row.has_marks),
                has_options: !is_blank && style != Style::Upper && span().any(|row| row.starts_options),
                answer_at,
                after_title: above.is_some_and(|above| {
                    above.labels.is_empty() && pattern!(r"^\s*\pL[\pL 0-9]{1,30}$").is_match(above.text())
                }),
            });
        }
        answer_at = row.answer.map(|_| at).or(answer_at);
    }
    items
}
