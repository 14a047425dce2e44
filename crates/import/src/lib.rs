//! Reads teachers' files into Zhupi's types.
//!
//! A file's format is told from its content. Documents (Word, PDF, text) become lines in `document`,
//! and `structure` finds the questions in those lines. The formats in `exchange` name their questions
//! themselves. `hand_in` finds essays and photos, and whose they are.
//! `docs/formats.md` lists what is recognised.

/// A regular expression that is compiled once.
macro_rules! pattern {
    ($source:expr) => {{
        static PATTERN: std::sync::OnceLock<regex::Regex> = std::sync::OnceLock::new();
        PATTERN.get_or_init(|| regex::Regex::new(&$source).expect("the pattern is valid"))
    }};
}

pub mod answer_log;
mod archive;
pub mod bundle;
mod document;
mod exchange;
mod files;
pub mod filing;
mod format;
mod grid;
mod hand_in;
mod limits;
mod names;
mod paper;
mod pupil_columns;
pub mod recording;
mod roster;
pub mod score_sheet;
mod source;
mod structure;
pub mod tag_sheet;
mod text_lines;
mod xml;

pub use files::files_under;
pub use hand_in::{HandIn, SpokenHandIn, WaitingPhoto, holds_recordings, read_hand_ins, read_spoken};
pub use paper::{paper_from_text, read_paper};
pub use roster::{read_roster, roster_from_text};
pub use source::read_text;
pub use text_lines::{read_json_lines, read_text_lines, within_limit};
