//! Copies of the workspace, in a folder beside it.
//!
//! Taking, restoring and erasing from them hold the folder's lock, so no copy is made halfway through another
//! process's erasing. A copy gets its name only when it is whole and on the disk.

mod file;
mod restore;
mod rotation;

use std::collections::HashSet;
use std::fs::{self, File};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;
use rusqlite::backup::StepResult;
use zhupi_domain::safety::{Backup, BackupReason};
use zhupi_domain::{Error, Result};

pub(crate) use self::file::BackupFile;
use crate::columns::one;
use crate::gate::{failure, io_failure, refusal};
use crate::opening::connect;
use crate::{Store, history, kept_files};

const AUTOMATIC_EVERY: Duration = Duration::from_secs(15 * 60);
const DRAFT: &str = "draft";

pub struct Backups {
    workspace: PathBuf,
    folder: PathBuf,
}

/// The backups, while no other process or thread may change them.
pub(crate) struct Held {
    backups: Backups,
    _lock: File,
}

impl Backups {
    pub fn of(workspace: &Path) -> Self {
        Self { workspace: workspace.to_owned(), folder: workspace.with_file_name("backups") }
    }

    /// Newest first. The workspace itself need not open.
    pub fn list(&self) -> Result<Vec<Backup>> {
        Ok(self.files()?.iter().map(BackupFile::describe).collect())
    }

    pub fn take_manual(self) -> Result<Backup> {
        Ok(self.hold()?.take(BackupReason::Manual)?.describe())
    }

    /// Takes one if the last is old and the teacher has changed something since. Other connections go on working.
    pub fn take_if_due(self) -> Result<()> {
        if self.is_due()? {
            let held = self.hold()?;
            // Another process may have been first.
            if held.is_due()? {
                held.take(BackupReason::Automatic)?;
            }
        }
        Ok(())
    }

    pub fn remove(self, name: &str) -> Result<()> {
        let held = self.hold()?;
        held.named(name)?.remove()
    }

    /// Takes from `files` the photos and recordings that a backup needs. One that cannot be read may need any.
    pub fn spare(&self, files: &mut HashSet<String>) -> Result<()> {
        for backup in self.files()? {
            if files.is_empty() {
                break;
            }
            match backup.read(kept_files::in_use) {
                Some(needed) => files.retain(|file| !needed.contains(file)),
                None => files.clear(),
            }
        }
        Ok(())
    }

    pub(crate) fn hold(self) -> Result<Held> {
        let hold = || {
            fs::create_dir_all(&self.folder)?;
            let lock = File::create(self.folder.join("lock"))?;
            lock.lock()?;
            self.clear_drafts().map(|()| lock)
        };
        let lock = hold().map_err(io_failure(&self.workspace))?;
        Ok(Held { backups: self, _lock: lock })
    }

    /// Newest first.
    pub(crate) fn files(&self) -> Result<Vec<BackupFile>> {
        if !self.folder.exists() {
            return Ok(Vec::new());
        }
        let entries = fs::read_dir(&self.folder).map_err(io_failure(&self.workspace))?;
        let mut files: Vec<_> = entries.filter_map(|entry| BackupFile::at(entry.ok()?.path())).collect();
        files.sort_by_key(|file| std::cmp::Reverse(file.number));
        Ok(files)
    }

    fn named(&self, name: &str) -> Result<BackupFile> {
        let found = self.files()?.into_iter().find(|file| name.parse() == Ok(file.number));
        found.ok_or_else(|| Error::UnknownBackup { name: name.to_owned() })
    }

    fn is_due(&self) -> Result<bool> {
        let is_routine =
            |file: &BackupFile| matches!(file.reason, BackupReason::Automatic | BackupReason::Manual);
        let last = self.files()?.into_iter().find(is_routine);
        if last.as_ref().and_then(BackupFile::age).is_some_and(|age| age < AUTOMATIC_EVERY) {
            return Ok(false);
        }
        let now = connect(&self.workspace)
            .and_then(|db| history::last_step(&db))
            .map_err(failure(&self.workspace))?;
        Ok(now != last.and_then(|file| file.read(history::last_step)).unwrap_or_default())
    }

    /// They are whole copies of pupils' work, so none may outlast its use, even after a kill.
    fn clear_drafts(&self) -> std::io::Result<()> {
        for entry in fs::read_dir(&self.folder)? {
            let entry = entry?;
            if entry.file_name().to_string_lossy().starts_with(DRAFT) {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }
}

impl Held {
    pub fn take(&self, reason: BackupReason) -> Result<BackupFile> {
        let draft = self.draft("copy");
        copy(&self.workspace, &draft).map_err(failure(&self.workspace))?;
        // Copies of a damaged workspace must not push the sound ones out.
        if matches!(reason, BackupReason::Automatic | BackupReason::Manual) {
            let mut copy = Store::open_copy(&draft)?;
            copy.path.clone_from(&self.workspace);
            copy.check()?;
        }
        self.keep(&draft, reason)
    }

    fn draft(&self, purpose: &str) -> PathBuf {
        self.folder.join(format!("{DRAFT}-{purpose}"))
    }

    fn keep(&self, draft: &Path, reason: BackupReason) -> Result<BackupFile> {
        let number = self.files()?.first().map_or(1, |newest| newest.number + 1);
        let now =
            Connection::open_in_memory().and_then(|db| one(&db, "SELECT datetime('now', 'localtime')", []));
        let file = BackupFile::new(&self.folder, number, reason, now.map_err(failure(&self.workspace))?);
        fs::rename(draft, &file.path).map_err(io_failure(&self.workspace))?;
        rotation::surplus(self.files()?).iter().try_for_each(BackupFile::remove)?;
        Ok(file)
    }
}

impl Deref for Held {
    type Target = Backups;

    fn deref(&self) -> &Backups {
        &self.backups
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        // Whoever holds the lock next tries again.
        let _ = self.clear_drafts();
    }
}

/// One state of the database at `from`, as a single file.
fn copy(from: &Path, to: &Path) -> rusqlite::Result<()> {
    let (source, mut target) = (connect(from)?, connect(to)?);
    // All at once: a copy made in steps starts again whenever a mark is saved.
    if rusqlite::backup::Backup::new(&source, &mut target)?.step(-1)? != StepResult::Done {
        return Err(refusal(Error::WorkspaceBusy));
    }
    target.execute_batch("PRAGMA journal_mode = DELETE")
}
