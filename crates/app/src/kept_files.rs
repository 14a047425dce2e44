//! Photos and recordings. Each is a file beside the workspace, named by its content.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use sha2::{Digest, Sha256};
use zhupi_domain::Result;

use crate::models::hex;
use crate::{App, json_file};

/// A younger file may belong to an import that is still running.
const UNCLAIMED_FOR: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Copy)]
pub enum Shelf {
    Photos,
    Recordings,
}

impl App {
    /// Returns the file's name.
    pub(crate) fn shelve(&self, shelf: Shelf, bytes: &[u8]) -> Result<String> {
        let file = hex(&Sha256::digest(bytes));
        json_file::replace(&self.shelved(shelf, &file), bytes).map(|()| file)
    }

    pub(crate) fn shelved(&self, shelf: Shelf, file: &str) -> PathBuf {
        self.shelf(shelf).join(file)
    }

    /// Removes the files of deleted work once undo can no longer bring that back.
    pub(crate) fn sweep_files(&self) -> Result<()> {
        self.sweep_shelf(Shelf::Photos, self.with_store(|store| store.photo_files())?);
        self.sweep_shelf(Shelf::Recordings, self.with_store(|store| store.recording_files())?);
        Ok(())
    }

    fn sweep_shelf(&self, shelf: Shelf, wanted: Vec<String>) {
        let wanted: HashSet<_> = wanted.into_iter().collect();
        for entry in fs::read_dir(self.shelf(shelf)).into_iter().flatten().flatten() {
            let age =
                entry.metadata().and_then(|file| file.modified()).ok().and_then(|time| time.elapsed().ok());
            if !wanted.contains(&*entry.file_name().to_string_lossy()) && age > Some(UNCLAIMED_FOR) {
                // A file that cannot go now goes next time.
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    fn shelf(&self, shelf: Shelf) -> PathBuf {
        self.config.home.join(match shelf {
            Shelf::Photos => "photos",
            Shelf::Recordings => "recordings",
        })
    }
}
