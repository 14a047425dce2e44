//! A line of a paper, with all that can be told from it alone.

use unicode_normalization::UnicodeNormalization;

use super::label::{self, Label, Standing, Style};
use super::{cues, marks, options};
use crate::document::Line;

#[derive(Clone)]
pub struct Row {
    /// Its place among the paper's rows.
    pub id: usize,
    pub line: Line,
    pub labels: Vec<Label>,
    /// Where the words that announce an answer start and end.
    pub answer: Option<(usize, usize)>,
    pub asks: bool,
    pub has_marks: bool,
    pub starts_options: bool,
}

impl Row {
    pub fn new(line: Line) -> Self {
        let text = if line.code { "" } else { line.text.as_str() };
        let mut labels = label::read(text);
        let answer = cues::answer_marker(text);
        let own = &text[labels
            .first()
            .filter(|label| label.standing != Standing::Blank)
            .map_or(0, |label| label.rest)..];
        // In `答案：1. …` and `注意：1. …` a list starts in mid-line.
        let notes = pattern!(format!(r"^[\s【]*{}[】:：]+|要求[:：]", cues::NOTES))
            .find(text)
            .map(|notes| notes.end());
        if let Some(start) = answer.map(|(_, end)| end).or(notes) {
            labels.retain(|label| label.rest <= start);
            let listed = label::read(&text[start..])
                .into_iter()
                .filter(|label| label.standing == Standing::Firm && label.style != Style::Plain);
            labels.extend(listed.map(|label| Label {
                standing: Standing::Aside,
                rest: start + label.rest,
                ..label
            }));
        }
        let (asks, has_marks, starts_options) =
            (cues::asks(own), marks::has_marks(own), options::starts_options(own, text));
        Self { id: 0, line, labels, answer, asks, has_marks, starts_options }
    }

    pub fn text(&self) -> &str {
        &self.line.text
    }

    pub fn with_text(&self, text: &str) -> Self {
        Self::new(Line { text: text.to_owned(), ..self.line.clone() })
    }

    pub fn label(&self, style: Style) -> Option<&Label> {
        self.labels.iter().find(|label| label.style == style && label.standing == Standing::Firm)
    }

    /// Cuts the row before each of the offsets. The pictures stay with the first piece.
    pub fn split_at(self, offsets: &[usize]) -> Vec<Self> {
        if offsets.is_empty() {
            return vec![self];
        }
        let bounds: Vec<usize> = [0].iter().chain(offsets).copied().chain([self.text().len()]).collect();
        let mut pieces = bounds.windows(2).map(|pair| self.text()[pair[0]..pair[1]].trim_end());
        let first = pieces.next().map(|text| self.with_text(text));
        first.into_iter().chain(pieces.map(|text| Self::new(Line::new(text)))).collect()
    }
}

/// Full-width digits and letters, odd spaces and enclosed numbers become their plain forms.
pub fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '０'..='９'
            | 'Ａ'..='Ｚ'
            | 'ａ'..='ｚ'
            | '＿'
            | '⑴'..='⒛'
            | '㈠'..='㈩'
            | '\u{2F00}'..='\u{2FDF}'
            | 'ﬀ'..='ﬆ' => {
                tidied.extend(std::iter::once(character).nfkc());
            }
            '﹒' => tidied.push('.'),
            '\u{3000}' => tidied.push_str("  "),
            '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' => tidied.push(' '),
            '\u{AD}' | '\u{200B}' | '\u{200C}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}' => {}
            _ if character.is_control() && character != '\t' => {}
            _ => tidied.push(character),
        }
    }
    tidied.trim_end().nfc().collect()
}
