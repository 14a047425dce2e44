//! What a class hands in, and the list of who should.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Where an essay or a photo was found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Origin {
    /// The file on disk.
    pub path: String,
    /// The entry of a zip, such as `0429-张梓萌.zip/作文.docx`.
    pub member: Option<String>,
    /// From 1: a sheet's row, or the line of the name heading in a file of many essays.
    pub row: Option<usize>,
}

impl Origin {
    /// The path with the member after it, as errors name it.
    pub fn file(&self) -> String {
        self.member.as_ref().map_or_else(|| self.path.clone(), |member| format!("{}/{member}", self.path))
    }
}

/// A page of handwriting.
#[derive(Clone, Debug, PartialEq)]
pub struct Photo {
    pub name: String,
    /// Told from the content, such as `image/jpeg`.
    pub media_type: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct RosterEntry {
    pub number: Option<String>,
    pub name: String,
}
