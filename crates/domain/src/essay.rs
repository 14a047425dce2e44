//! Essays and the edits suggested for them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// An essay as read from a file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Essay {
    /// The pupil's id, where the file's name gives one.
    pub student_number: Option<String>,
    pub student_name: String,
    /// Paragraphs are separated by one line feed.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub enum CoarseFault {
    #[serde(rename = "字符级错误")]
    Character,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub enum FineFault {
    #[serde(rename = "错别字错误")]
    WrongCharacter,
}

/// `start` and `end` count Unicode scalar values; `end` is exclusive.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Edit {
    pub start: usize,
    pub end: usize,
    pub replacement: String,
    pub coarse: CoarseFault,
    pub fine: FineFault,
    pub confidence: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct EssayMarks {
    /// In text order, never overlapping.
    pub edits: Vec<Edit>,
    /// The backbone and the version of the ranker that made these.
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
