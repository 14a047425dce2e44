//! Opening the workspace, or a copy of it.

use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode, MAIN_DB};
use zhupi_domain::Result;
use zhupi_domain::safety::BackupReason;

use crate::backups::Backups;
use crate::columns::one;
use crate::gate::{damaged, failure, refusal};
use crate::migrations::{self, FORMAT};
use crate::tables::tables;
use crate::{Store, history};

/// How long a write waits for another process's.
const BUSY_TIMEOUT: Duration = Duration::from_secs(15);

impl Store {
    /// Creates the workspace if there has never been one. An older one is backed up, then brought up to date.
    pub fn open(path: &Path) -> Result<Self> {
        let open = || {
            let mut connection = connect(path)?;
            if migrations::format(&connection, path)? < FORMAT {
                let backups = Backups::of(path).hold().map_err(refusal)?;
                migrations::migrate(&mut connection, path, |format| match format {
                    0 if backups.files()?.is_empty() => Ok(()),
                    // To start afresh would hide the loss, until no backup from before it was left.
                    0 => Err(damaged(path, "missing or empty")),
                    _ => backups.take(BackupReason::Upgrade).map(drop),
                })?;
            }
            use_write_ahead_log(&connection)?;
            history::watch_tables(&connection)?;
            Self::over(connection, path)
        };
        open().map_err(failure(path))
    }

    /// Brings a backup or an empty file up to date. Only `read` and `write` work on it.
    pub(crate) fn open_copy(path: &Path) -> Result<Self> {
        let open = || {
            let mut connection = connect(path)?;
            migrations::migrate(&mut connection, path, |_| Ok(()))?;
            Self::over(connection, path)
        };
        open().map_err(failure(path))
    }

    fn over(connection: Connection, path: &Path) -> rusqlite::Result<Self> {
        // Full sync: a decision that was acknowledged outlasts a power cut.
        connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")?;
        // In kilobytes. A question's rows lie on every page of its exam, so the cache must hold a large one whole.
        connection.execute_batch("PRAGMA cache_size = -32000")?;
        Ok(Self { connection, path: path.to_owned(), others: None })
    }

    /// Reads every page and index. A changed byte in a column's name passes that, so the tables are compared too.
    pub(crate) fn check(&self) -> Result<()> {
        let is_sound = self.read(|db| {
            let found = tables(db)?;
            Ok(migrations::tables_of(FORMAT)?.iter().all(|table| found.contains(table))
                && one::<String>(db, "PRAGMA integrity_check(1)", [])? == "ok")
        })?;
        if is_sound { Ok(()) } else { Err(damaged(&self.path, "integrity check")) }
    }
}

pub fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = connect_unread(path)?;
    let may_write = !connection.is_readonly(MAIN_DB)?;
    let format: i32 = one(&connection, "PRAGMA user_version", [])?;
    // On reading a header whose write version it does not know, SQLite takes the file for read-only.
    if format < 0 || may_write && connection.is_readonly(MAIN_DB)? {
        return Err(refusal(damaged(path, "header")));
    }
    Ok(connection)
}

/// Succeeds whatever the file holds.
pub fn connect_unread(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(connection)
}

/// SQLite does not wait for other connections while it changes the journal mode.
fn use_write_ahead_log(connection: &Connection) -> rusqlite::Result<()> {
    let started = Instant::now();
    loop {
        match connection.execute_batch("PRAGMA journal_mode = WAL") {
            Err(error)
                if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
                    && started.elapsed() < BUSY_TIMEOUT =>
            {
                std::thread::sleep(Duration::from_millis(10));
            }
            result => return result,
        }
    }
}
