//! Photos and recordings. Each is a file beside the workspace, named by its content.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::PathBuf;

use sha2::{Digest, Sha256};
use zhupi_domain::Result;

use crate::config::{at, unless_absent};
use crate::models::hex;
use crate::{App, json_file};

/// Imports share it, because the workspace learns of their files only as they end. A sweep needs it alone.
const LOCK: &str = "shelves";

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

    pub(crate) fn read_shelved(&self, shelf: Shelf, file: &str) -> Result<Vec<u8>> {
        let path = self.shelved(shelf, file);
        fs::read(&path).map_err(at(&path))
    }

    /// No process sweeps until the handle is dropped.
    pub(crate) fn hold_off_sweeps(&self) -> Result<File> {
        self.config.lock(LOCK, File::lock_shared)
    }

    /// Removes the files that neither undo nor a backup can need again. Fails while an import is running.
    pub(crate) fn sweep_files(&self) -> Result<()> {
        self.config.lock(LOCK, |file| Ok(file.try_lock()?)).and_then(|_alone| self.remove_unclaimed())
    }

    pub(crate) fn sweep_files_after_imports(&self) -> Result<()> {
        self.config.lock(LOCK, File::lock).and_then(|_alone| self.remove_unclaimed())
    }

    fn remove_unclaimed(&self) -> Result<()> {
        let shelves = [Shelf::Photos, Shelf::Recordings];
        let entries = shelves.iter().flat_map(|&shelf| fs::read_dir(self.shelf(shelf))).flatten().flatten();
        let present: HashSet<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        let mut unclaimed = &present - &self.with_store(|store| store.kept_files())?;
        self.backups().spare(&mut unclaimed)?;
        for path in unclaimed.iter().flat_map(|file| shelves.map(|shelf| self.shelved(shelf, file))) {
            unless_absent(fs::remove_file(&path)).map_err(at(&path))?;
        }
        Ok(())
    }

    fn shelf(&self, shelf: Shelf) -> PathBuf {
        self.config.home.join(match shelf {
            Shelf::Photos => "photos",
            Shelf::Recordings => "recordings",
        })
    }
}
