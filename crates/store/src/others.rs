//! What other processes change while a window is open.
//!
//! A window shows values and later writes whole ones, such as a comment or a rubric. Until it has shown
//! another process's change, a write to the same row is refused, and the teacher is asked.

use std::collections::HashSet;

use rusqlite::{Connection, Result};
use zhupi_domain::Error;
use zhupi_domain::workspace::Id;

use crate::columns::{all, one};
use crate::gate::refusal;
use crate::{Store, history};

#[derive(Default)]
pub struct Others {
    /// SQLite's count of other connections' commits.
    data_version: i64,
    /// Later steps have not been looked at.
    pub last_step: Id,
    unseen: HashSet<(String, Id)>,
    /// A backup was restored, so any row may differ.
    all_unseen: bool,
}

impl Store {
    /// Whether another process has written since the last call, after which the host must fetch what it shows.
    /// While it `holds_draft`, such as a half-typed comment, fetching does not count as having seen the change.
    pub fn watch_others(&mut self, holds_draft: bool) -> zhupi_domain::Result<bool> {
        let mut others = self.others.take();
        let changed = self.read(|db| {
            let (data_version, last_step) = (one(db, "PRAGMA data_version", [])?, history::last_step(db)?);
            let others =
                others.get_or_insert_with(|| Others { data_version, last_step, ..Others::default() });
            others.gather(db)?;
            Ok(std::mem::replace(&mut others.data_version, data_version) != data_version)
        });
        self.others = others;
        if changed == Ok(false) && !holds_draft {
            self.overrule_others();
        }
        changed
    }

    /// From now on writes may replace what others have changed so far.
    pub fn overrule_others(&mut self) {
        if let Some(others) = &mut self.others {
            (others.unseen, others.all_unseen) = Default::default();
        }
    }
}

impl Others {
    /// Takes in the steps that were made since `last_step`.
    pub fn gather(&mut self, db: &Connection) -> Result<()> {
        let last_step = history::last_step(db)?;
        if last_step != self.last_step {
            let sql = "SELECT table_name, row_id FROM history_rows WHERE step > ?1";
            let rows: Vec<(String, Id)> = all(db, sql, [self.last_step], |row| row.try_into())?;
            self.all_unseen |= rows.is_empty();
            self.unseen.extend(rows);
            self.last_step = last_step;
        }
        Ok(())
    }

    /// Fails if the step being recorded changes a row that is unseen.
    pub fn check(&self, db: &Connection) -> Result<()> {
        if self.unseen.is_empty() && !self.all_unseen {
            return Ok(());
        }
        let sql = "SELECT table_name, row_id FROM recorded WHERE before IS NOT NULL";
        let changed: Vec<(String, Id)> = all(db, sql, [], |row| row.try_into())?;
        let is_stale = changed.iter().any(|row| self.all_unseen || self.unseen.contains(row));
        if is_stale { Err(refusal(Error::ChangedElsewhere)) } else { Ok(()) }
    }
}
