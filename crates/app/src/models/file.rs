//! An installed model's file. The record beside it says what it should hold and when it was last found
//! to, so it is hashed again only after it has changed.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use zhupi_domain::Result;

use super::Model;
use super::catalogue::{Content, PARTS};
use crate::config::at;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Absent,
    /// Put there by hand, or touched since it was last hashed.
    Unchecked,
    Sound,
    Damaged,
}

pub struct ModelFile {
    pub name: String,
    pub path: PathBuf,
    pub state: State,
    /// Its size now.
    pub bytes: u64,
    /// From the catalogue, or else from the first time that it was hashed.
    pub right: Option<Content>,
    modified: Option<SystemTime>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    #[serde(flatten)]
    right: Content,
    modified: Option<SystemTime>,
    damaged: bool,
}

impl ModelFile {
    /// Reads no more than the records.
    pub fn all_of(model: &Model, folder: &Path) -> Vec<Self> {
        if model.is_pinned() {
            return model
                .files
                .iter()
                .map(|file| Self::at(folder, &file.name, Some(file.content())))
                .collect();
        }
        let part = |names: &[&str]| {
            let present = names.iter().find(|name| folder.join(name).is_file());
            Self::at(folder, present.unwrap_or(&names[0]), None)
        };
        PARTS.map(part).into()
    }

    /// Gives the file `checked`, which was found to hold `content`, its name.
    pub fn install(checked: &Path, folder: &Path, name: &str, content: Content) -> Result<()> {
        File::options().append(true).open(checked).and_then(|file| file.sync_all()).map_err(at(checked))?;
        let path = folder.join(name);
        fs::rename(checked, &path).map_err(at(&path))?;
        Self::at(folder, name, Some(content.clone())).judge(content);
        // Earlier weights in the other format might be read in place of these.
        let same_part = PARTS.into_iter().filter(|names| names.contains(&name)).flatten();
        let mut others = same_part.map(|other| folder.join(other)).filter(|other| *other != path);
        others
            .find(|other| other.exists())
            .map_or(Ok(()), |other| fs::remove_file(&other).map_err(at(&other)))
    }

    /// Takes note of what a read of the whole file has `found`.
    pub fn judge(&mut self, found: Content) {
        let right = self.right.get_or_insert_with(|| found.clone()).clone();
        let damaged = right != found;
        self.state = if damaged { State::Damaged } else { State::Sound };
        // A folder that cannot be written to still serves: its files are just hashed each time.
        if let Ok(record) = serde_json::to_vec(&Record { right, modified: self.modified, damaged }) {
            let _ = fs::write(record_of(&self.path), record);
        }
    }

    fn at(folder: &Path, name: &str, pinned: Option<Content>) -> Self {
        let path = folder.join(name);
        let record: Option<Record> =
            fs::read(record_of(&path)).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let right = pinned.or_else(|| Some(record.as_ref()?.right.clone()));
        let metadata = fs::metadata(&path).ok();
        let modified = metadata.as_ref().and_then(|metadata| metadata.modified().ok());
        let bytes = metadata.as_ref().map_or(0, fs::Metadata::len);
        let state = match (metadata, &right, record) {
            (None, ..) => State::Absent,
            (_, Some(right), _) if right.bytes != bytes => State::Damaged,
            (_, Some(right), Some(record)) if record.right == *right && record.modified == modified => {
                if record.damaged {
                    State::Damaged
                } else {
                    State::Sound
                }
            }
            _ => State::Unchecked,
        };
        Self { name: name.to_owned(), path, state, bytes, right, modified }
    }
}

/// The record's JSON can also be read as a [`Content`].
pub fn record_of(file: &Path) -> PathBuf {
    file.with_added_extension("checked")
}
