//! The only ways into the database, and what its failures mean to a teacher.

use std::io;
use std::path::Path;

use rusqlite::{Connection, ErrorCode, TransactionBehavior, ffi};
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::workspace::{Action, Item, Step};
use zhupi_domain::{Error, Result};

use crate::others::Others;
use crate::{Store, history, migrations};

/// SQLite reports a quota, a file-size limit or no room for its shared memory only as an operation that failed.
const NO_ROOM: [i32; 5] = [
    ffi::SQLITE_FULL,
    ffi::SQLITE_IOERR_WRITE,
    ffi::SQLITE_IOERR_FSYNC,
    ffi::SQLITE_IOERR_SHMOPEN,
    ffi::SQLITE_IOERR_SHMSIZE,
];

impl Store {
    /// All of `query` sees one state of the workspace.
    pub(crate) fn read<T>(&self, query: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        self.connection
            .unchecked_transaction()
            .and_then(|snapshot| query(&snapshot))
            .map_err(failure(&self.path))
    }

    /// All of `change` is stored, or none. By itself it leaves no undo step.
    pub(crate) fn write<T>(&mut self, change: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        self.transact(|db, _| change(db))
    }

    /// A teacher's change, which becomes an undo step if it alters anything. `change` says where it happened.
    pub(crate) fn edit<T, I: Into<Option<Item>>>(
        &mut self,
        action: Action,
        change: impl FnOnce(&Connection) -> rusqlite::Result<(I, T)>,
    ) -> Result<T> {
        self.edit_step(|db| {
            change(db).map(|(item, result)| (Step { action, item: item.into(), question: None }, result))
        })
    }

    /// The same, where `change` describes the whole step.
    pub(crate) fn edit_step<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<(Step, T)>,
    ) -> Result<T> {
        self.transact(|db, others| {
            history::start_recording(db)?;
            let (step, result) = change(db)?;
            others.map_or(Ok(()), |others| others.check(db))?;
            history::push(db, step)?;
            Ok(result)
        })
    }

    fn transact<T>(
        &mut self,
        change: impl FnOnce(&Connection, Option<&Others>) -> rusqlite::Result<T>,
    ) -> Result<T> {
        let Self { connection, path, others } = self;
        let transact = || {
            let db = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            // A newer release may have upgraded the workspace since it was opened.
            migrations::format(&db, path)?;
            others.as_mut().map_or(Ok(()), |others| others.gather(&db))?;
            let result = change(&db, others.as_ref())?;
            let last_step = history::last_step(&db)?;
            db.commit()?;
            if let Some(others) = others {
                others.last_step = last_step;
            }
            Ok(result)
        };
        transact().map_err(failure(path))
    }
}

/// Ends a change with one of Zhupi's own errors, which [`failure`] unwraps again.
pub fn refusal(error: Error) -> rusqlite::Error {
    rusqlite::Error::ToSqlConversionFailure(Box::new(error))
}

/// For `map_err`, on the database at `path`.
pub fn failure(path: &Path) -> impl Fn(rusqlite::Error) -> Error {
    move |error| {
        if let rusqlite::Error::ToSqlConversionFailure(cause) = &error
            && let Some(refused) = cause.downcast_ref::<Error>()
        {
            return refused.clone();
        }
        match error.sqlite_error().map(|cause| (cause.code, cause.extended_code)) {
            None if error == rusqlite::Error::QueryReturnedNoRows => Error::NotFound,
            Some((_, ffi::SQLITE_CONSTRAINT_FOREIGNKEY)) => Error::NotFound,
            Some((_, code)) if NO_ROOM.contains(&code) => Error::DiskFull { path: folder_of(path) },
            Some((ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied, _)) => {
                Error::ReadOnly { path: folder_of(path) }
            }
            Some((ErrorCode::DatabaseBusy, _)) => Error::WorkspaceBusy,
            Some((ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase, _)) => {
                damaged(path, &error.to_string())
            }
            // An unknown schema format in the header gets no code of its own.
            _ if error.to_string().contains("unsupported file format") => damaged(path, "header"),
            _ => Error::Storage { detail: error.to_string() },
        }
    }
}

/// For `map_err`, on a file in the same folder as `path`.
pub fn io_failure(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| match FileFault::from(error) {
        FileFault::DiskFull => Error::DiskFull { path: folder_of(path) },
        FileFault::PermissionDenied | FileFault::ReadOnly => Error::ReadOnly { path: folder_of(path) },
        cause => Error::file(path, cause),
    }
}

pub fn damaged(path: &Path, detail: &str) -> Error {
    Error::WorkspaceDamaged { path: path.display().to_string(), detail: detail.into() }
}

fn folder_of(path: &Path) -> String {
    path.parent().unwrap_or(path).display().to_string()
}
