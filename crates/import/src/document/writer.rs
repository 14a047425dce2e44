//! Gathers a paragraph's runs into lines.

use super::numbering::Number;
use super::symbols::{FORMULA, Font, Script};
use super::{Extras, Line, Purpose};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct RunStyle {
    pub script: Script,
    pub underlined: bool,
    pub font: Font,
}

pub struct ParagraphWriter {
    purpose: Purpose,
    finished: Vec<Line>,
    line: Line,
    /// Word splits runs anywhere, so neighbours of one style are converted together.
    pending: (RunStyle, String),
    boxes: Vec<Line>,
}

impl ParagraphWriter {
    pub fn new(purpose: Purpose) -> Self {
        Self {
            purpose,
            finished: Vec::new(),
            line: Line::default(),
            pending: Default::default(),
            boxes: Vec::new(),
        }
    }

    pub fn text(&mut self, text: &str, style: RunStyle) {
        let shown =
            text.chars().map(|c| style.font.shows(c)).map(|c| if matches!(c, '\r' | '\n') { ' ' } else { c });
        let style = RunStyle { font: Font::Text, ..style };
        if style != self.pending.0 {
            self.flush();
            self.pending.0 = style;
        }
        self.pending.1.extend(shown);
    }

    pub fn plain(&mut self, text: &str) {
        self.text(text, RunStyle::default());
    }

    pub fn unreadable_formula(&mut self, extras: &mut Extras) {
        if self.purpose == Purpose::Paper {
            extras.unreadable_formulas += 1;
            self.plain(FORMULA);
        }
    }

    pub fn picture(&mut self, index: Option<usize>) {
        self.line.pictures.extend(index);
    }

    /// A text box's lines follow the paragraph that anchors it.
    pub fn text_box(&mut self, lines: Vec<Line>) {
        self.boxes.extend(lines.into_iter().map(|line| Line { floating: true, ..line }));
    }

    pub fn line_break(&mut self) {
        self.flush();
        self.finished.push(std::mem::take(&mut self.line));
    }

    pub fn page_break(&mut self) {
        self.line_break();
        self.start_page();
    }

    pub fn start_page(&mut self) {
        self.line.starts_page = true;
    }

    fn flush(&mut self) {
        let (style, text) = std::mem::take(&mut self.pending);
        if self.purpose == Purpose::Essay {
            self.line.text.push_str(&text);
        } else if style.underlined {
            // Underlined space is how a blank is typed. A single space inside a phrase is not one.
            let blank = pattern!(r"^\s+$|\s{2,}|\t");
            let text = style.script.apply(&text);
            self.line.text.push_str(&blank.replace_all(&text, |space: &regex::Captures| match &space[0] {
                " " => " ".to_owned(),
                "\t" => "____".to_owned(),
                spaces => "_".repeat(spaces.chars().count().clamp(2, 8)),
            }));
        } else {
            self.line.text.push_str(&style.script.apply(&text));
        }
    }

    pub fn finish(mut self, number: Option<Number>, heading: bool) -> Vec<Line> {
        self.line_break();
        let first = self.finished.iter().position(|line| !line.text.trim().is_empty()).unwrap_or(0);
        let line = &mut self.finished[first];
        line.heading = heading;
        if let Some((shown, list)) = number {
            line.text = format!("{shown} {}", line.text);
            line.list = Some(list);
        }
        self.finished.append(&mut self.boxes);
        self.finished
    }
}
