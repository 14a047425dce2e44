//! The only ways into the database.

use rusqlite::{Connection, TransactionBehavior, ffi};
use zhupi_domain::workspace::{Action, Item, Step};
use zhupi_domain::{Error, Result};

use crate::{Store, history};

impl Store {
    /// All of `query` sees one state of the workspace.
    pub(crate) fn read<T>(&self, query: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        self.connection.unchecked_transaction().and_then(|snapshot| query(&snapshot)).map_err(failure)
    }

    /// All of `change` is stored, or none. By itself it leaves no undo step.
    pub(crate) fn write<T>(&mut self, change: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate).map_err(failure)?;
        let result = change(&transaction).map_err(failure)?;
        transaction.commit().map_err(failure)?;
        Ok(result)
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
        self.write(|db| {
            history::start_recording(db)?;
            let (step, result) = change(db)?;
            history::push(db, step)?;
            Ok(result)
        })
    }
}

/// Ends a change with one of Zhupi's own errors, which [`failure`] unwraps again.
pub fn refusal(error: Error) -> rusqlite::Error {
    rusqlite::Error::ToSqlConversionFailure(Box::new(error))
}

pub fn failure(error: rusqlite::Error) -> Error {
    if let rusqlite::Error::ToSqlConversionFailure(cause) = &error
        && let Some(refused) = cause.downcast_ref::<Error>()
    {
        return refused.clone();
    }
    match error {
        rusqlite::Error::QueryReturnedNoRows => Error::NotFound,
        rusqlite::Error::SqliteFailure(cause, _)
            if cause.extended_code == ffi::SQLITE_CONSTRAINT_FOREIGNKEY =>
        {
            Error::NotFound
        }
        _ => Error::Storage { detail: error.to_string() },
    }
}
