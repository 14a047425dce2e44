//! Essays and what the models say about them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::fault::{CoarseFault, FineFault};
use crate::fluency::Fluency;

/// An essay as read from a file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Essay {
    /// The pupil's id, where the file's name gives one.
    pub student_number: Option<String>,
    pub student_name: String,
    /// Paragraphs are separated by one line feed.
    pub text: String,
}

/// `start` and `end` count Unicode scalar values; `end` is exclusive. An insertion has `start == end`.
/// An edit that puts back what was written only underlines: the fault is sure, its fix is not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Edit {
    pub start: usize,
    pub end: usize,
    pub replacement: String,
    pub coarse: CoarseFault,
    pub fine: FineFault,
    pub confidence: f32,
}

impl Edit {
    pub fn new(span: std::ops::Range<usize>, replacement: String, fine: FineFault, confidence: f32) -> Self {
        Self { start: span.start, end: span.end, replacement, coarse: fine.coarse(), fine, confidence }
    }

    pub fn written(&self, text: &[char]) -> String {
        text[self.start..self.end].iter().collect()
    }

    pub fn only_underlines(&self, text: &[char]) -> bool {
        self.replacement.chars().eq(text[self.start..self.end].iter().copied())
    }

    /// Two edits that begin at one place overlap too, so `start` names an edit.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.start == other.start || (self.start < other.end && other.start < self.end)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct EssayMarks {
    /// In text order, never overlapping.
    pub edits: Vec<Edit>,
    pub fluency: Fluency,
    /// The backbone and the version of the weights that made these.
    pub model: String,
}

/// `edits` must be in text order and must not overlap.
pub fn apply_edits<'a>(text: &str, edits: impl IntoIterator<Item = &'a Edit>) -> String {
    let mut characters = text.chars();
    let mut corrected = String::with_capacity(text.len());
    let mut position = 0;
    for edit in edits {
        corrected.extend(characters.by_ref().take(edit.start - position));
        characters.by_ref().take(edit.end - edit.start).for_each(drop);
        corrected.push_str(&edit.replacement);
        position = edit.end;
    }
    corrected.extend(characters);
    corrected
}
