//! Telling cheaply whether anything in the workspace has changed.

use zhupi_domain::Result;

use crate::columns::one;
use crate::{Store, history};

/// Differs after any change: another process's, this one's, or a restored backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision {
    others_commits: i64,
    own_changes: u64,
    /// The other two start again when the workspace is opened again.
    last_step: i64,
}

impl Store {
    pub fn revision(&self) -> Result<Revision> {
        self.read(|db| {
            let (last_step, own_changes) = (history::last_step(db)?, db.total_changes());
            Ok(Revision { others_commits: one(db, "PRAGMA data_version", [])?, own_changes, last_step })
        })
    }
}
