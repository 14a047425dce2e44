//! Putting a backup in the workspace's place. What was there becomes a backup first.
//!
//! The rows are replaced in one transaction, not the file, so a kill leaves one state or the other,
//! and a second window simply sees the change.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::Path;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, params};
use zhupi_domain::safety::{Backup, BackupReason};
use zhupi_domain::workspace::Id;
use zhupi_domain::{Error, Result};

use super::file::beside;
use super::{BackupFile, Backups, Held, copy};
use crate::Store;
use crate::columns::all;
use crate::gate::{failure, io_failure, refusal};
use crate::migrations::{self, FORMAT};
use crate::opening::{connect, connect_unread};

impl Backups {
    /// Without a `name` the workspace starts empty. Returns the backup of what was there.
    /// This process must not have the workspace open: closing a plain handle on a file drops its locks.
    pub fn restore(self, name: Option<&str>) -> Result<Backup> {
        let held = self.hold()?;
        let source = held.draft("source");
        match name {
            Some(name) => prepare(&held.named(name)?, &source)?,
            None => drop(Store::open_copy(&source)?),
        }
        let set_aside = held.make_usable()?;
        held.replace_rows(&source, set_aside).map(|file| file.describe())
    }
}

impl Held {
    /// Empties a workspace that this release cannot use, and returns the backup that keeps it.
    fn make_usable(&self) -> Result<Option<BackupFile>> {
        let format = connect(&self.workspace).and_then(|db| migrations::format(&db, &self.workspace));
        let set_aside = match format.map_err(failure(&self.workspace)) {
            Ok(FORMAT) => match Store::open_copy(&self.workspace).and_then(|store| store.check()) {
                Ok(()) => return Ok(None),
                Err(error) => Err(error),
            },
            Ok(0) => self.keep_as_found(),
            Ok(_) | Err(Error::WorkspaceNewer { .. }) => self.take(BackupReason::Restore),
            Err(error) => Err(error),
        };
        let set_aside = set_aside
            .or_else(|error| if is_unreadable(&error) { self.keep_as_found() } else { Err(error) })?;
        connect_unread(&self.workspace).and_then(|db| reset(&db)).map_err(failure(&self.workspace))?;
        Ok(Some(set_aside))
    }

    /// Byte for byte and with its log, for whoever tries to salvage it.
    fn keep_as_found(&self) -> Result<BackupFile> {
        let copy = |from: &Path, to: &Path| {
            let mut copy = File::create(to)?;
            std::io::copy(&mut File::open(from)?, &mut copy).and_then(|_| copy.sync_all())
        };
        let (draft, log) = (self.draft("damaged"), beside(&self.workspace, "-wal"));
        copy(&self.workspace, &draft).map_err(io_failure(&self.workspace))?;
        let file = self.keep(&draft, BackupReason::Damaged)?;
        if fs::metadata(&log).is_ok_and(|log| log.len() > 0) {
            copy(&log, &beside(&file.path, "-wal")).map_err(io_failure(&self.workspace))?;
        }
        Ok(file)
    }

    fn replace_rows(&self, source: &Path, set_aside: Option<BackupFile>) -> Result<BackupFile> {
        let used_elsewhere: Vec<_> =
            self.files()?.iter().filter_map(|file| file.read(last_ids)).flatten().collect();
        let replace = || {
            let db = connect(&self.workspace)?;
            db.execute("ATTACH ?1 AS source", [source.to_string_lossy()])?;
            db.execute_batch("PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE")?;
            // Under the write lock, so that no other window's mark falls between the copy and the change.
            let before = set_aside.map_or_else(|| self.take(BackupReason::Restore), Ok).map_err(refusal)?;
            migrations::apply_from(&db, migrations::format(&db, &self.workspace)?)?;
            let sql =
                "SELECT name FROM source.sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'";
            for table in all(&db, sql, [], |row| row.get::<_, String>(0))? {
                db.execute_batch(&format!(
                    "DELETE FROM main.\"{table}\"; INSERT INTO main.\"{table}\" SELECT * FROM source.\"{table}\""
                ))?;
            }
            pass_over(&db, used_elsewhere)?;
            db.execute_batch("COMMIT").map(|()| before)
        };
        replace().map_err(failure(&self.workspace))
    }
}

/// Makes `draft` a sound copy of the backup in today's format.
fn prepare(backup: &BackupFile, draft: &Path) -> Result<()> {
    let unusable = || Error::BackupDamaged { name: backup.number.to_string() };
    backup.describe().holds.ok_or_else(unusable)?;
    let copied = copy(&backup.path, draft).map_err(failure(draft));
    match copied.and_then(|()| Store::open_copy(draft)?.check()) {
        Err(error) if is_unreadable(&error) => Err(unusable()),
        outcome => outcome,
    }
}

/// As against a full or read-only disk. Some damage gets no code of its own from SQLite.
fn is_unreadable(error: &Error) -> bool {
    matches!(error, Error::WorkspaceDamaged { .. } | Error::Storage { .. })
}

/// SQLite's way to empty a database however damaged, which respects other processes' locks.
fn reset(db: &Connection) -> rusqlite::Result<()> {
    // Reading first keeps a database in its journal mode. It fails where the damage is at the start.
    let _ = db.prepare("SELECT * FROM sqlite_schema");
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_RESET_DATABASE, true)?;
    db.execute_batch("VACUUM")
}

fn last_ids(db: &Connection) -> rusqlite::Result<Vec<(String, Id)>> {
    all(db, "SELECT name, seq FROM main.sqlite_sequence", [], |row| row.try_into())
}

/// An id means one thing in the workspace and all its backups, which erasing relies on.
fn pass_over(db: &Connection, used: Vec<(String, Id)>) -> rusqlite::Result<()> {
    let mut highest = HashMap::<String, Id>::new();
    for (table, id) in last_ids(db)?.into_iter().chain(used) {
        highest.entry(table).and_modify(|known| *known = id.max(*known)).or_insert(id);
    }
    db.execute("DELETE FROM main.sqlite_sequence", [])?;
    for (table, id) in highest {
        // One step is skipped as well, by which other windows know that everything may have changed.
        db.execute(
            "INSERT INTO main.sqlite_sequence VALUES (?1, ?2 + (?1 = 'history_steps'))",
            params![table, id],
        )?;
    }
    Ok(())
}
