//! One backup, named like `12_automatic_2027-01-04_17.05.09.db`.
//!
//! The number gives their order, because a school computer's clock may be wrong.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};
use serde_json::json;
use zhupi_domain::Result;
use zhupi_domain::safety::{Backup, BackupReason, Holdings};

use crate::columns::one;
use crate::gate::io_failure;
use crate::migrations;

pub struct BackupFile {
    pub path: PathBuf,
    pub number: u32,
    pub reason: BackupReason,
    /// `2027-01-04 17:05:09`.
    pub at: String,
}

impl BackupFile {
    pub fn new(folder: &Path, number: u32, reason: BackupReason, at: String) -> Self {
        let time = at.replace(' ', "_").replace(':', ".");
        let name = format!("{number}_{}_{time}.db", json!(reason).as_str().unwrap_or_default());
        Self { path: folder.join(name), number, reason, at }
    }

    /// `None` for any other file.
    pub fn at(path: PathBuf) -> Option<Self> {
        let parts: Vec<_> = path.file_name()?.to_str()?.strip_suffix(".db")?.split('_').collect();
        let [number, reason, day, time] = parts[..] else { return None };
        let (number, reason) = (number.parse().ok()?, serde_json::from_value(reason.into()).ok()?);
        let at = format!("{day} {}", time.replace('.', ":"));
        Some(Self { path, number, reason, at })
    }

    pub fn describe(&self) -> Backup {
        Backup {
            name: self.number.to_string(),
            at: self.at.clone(),
            reason: self.reason,
            bytes: self.path.metadata().map_or(0, |file| file.len()),
            holds: self.read(holdings),
        }
    }

    /// `None` if it seems to come from the future.
    pub fn age(&self) -> Option<Duration> {
        self.path.metadata().ok()?.modified().ok()?.elapsed().ok()
    }

    /// `query` meets the format that the backup was taken in. `None` if it is damaged or from a newer release.
    pub fn read<T>(&self, query: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Option<T> {
        if self.reason == BackupReason::Damaged {
            return None;
        }
        let db = Connection::open_with_flags(&self.path, OpenFlags::SQLITE_OPEN_READ_WRITE).ok()?;
        migrations::format(&db, &self.path).and_then(|_| query(&db)).ok()
    }

    pub fn remove(&self) -> Result<()> {
        for ending in ["-wal", "-shm", "-journal", ""] {
            match fs::remove_file(beside(&self.path, ending)) {
                Err(error) if error.kind() != ErrorKind::NotFound => {
                    return Err(io_failure(&self.path)(error));
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// One of the files that SQLite keeps beside a database.
pub fn beside(database: &Path, ending: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

fn holdings(db: &Connection) -> rusqlite::Result<Holdings> {
    let count = |rows: &str| one::<u32>(db, &format!("SELECT count(*) FROM {rows}"), []);
    let in_exams =
        if db.table_exists(None, "responses")? { count("responses WHERE mark IS NOT NULL")? } else { 0 };
    Ok(Holdings {
        students: count("students")?,
        papers: count("papers")?,
        essays: count("submissions")?,
        marks: in_exams + count("assessments WHERE assessment -> 'points' != '{}'")?,
    })
}
