//! The SQLite workspace.
//!
//! Every change is one transaction through the gate in `gate.rs`. A teacher's change is also an
//! undo step; a model's suggestions are not, and lie in tables of their own so that they can never
//! replace a decision. Several processes may have the workspace open at once.

mod assessments;
mod columns;
mod courses;
pub mod department;
mod edits;
mod essays;
pub mod exams;
mod gate;
mod history;
mod labels;
mod lessons;
mod migrations;
mod papers;
mod phrases;
pub mod reports;
mod roster;
mod submissions;
mod suggestions;

use std::path::Path;
use std::time::{Duration, Instant};

pub use essays::{Arrival, Destination, ImportedEssays};
use rusqlite::{Connection, ErrorCode};
use zhupi_domain::{Error, Result};

use crate::gate::failure;

/// How long a write waits for another process's.
const BUSY_TIMEOUT: Duration = Duration::from_secs(15);

pub struct Store {
    connection: Connection,
}

impl Store {
    /// Creates the workspace if it is absent, and brings an older one up to date.
    pub fn open(path: &Path) -> Result<Self> {
        let named = |error| Error::Storage { detail: format!("{}: {error}", path.display()) };
        let mut connection = Connection::open(path).map_err(named)?;
        connection.busy_timeout(BUSY_TIMEOUT).map_err(named)?;
        if !migrations::migrate(&mut connection).map_err(named)? {
            return Err(Error::WorkspaceNewer { path: path.display().to_string() });
        }
        use_write_ahead_log(&connection).map_err(named)?;
        // Full sync: a decision that was acknowledged outlasts a power cut.
        connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;").map_err(named)?;
        history::watch_tables(&connection).map_err(failure)?;
        Ok(Self { connection })
    }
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
