//! The photos and recordings that lie beside the workspace.

use std::collections::HashSet;

use rusqlite::Connection;
use zhupi_domain::Result;
use zhupi_domain::hand_in::RosterEntry;
use zhupi_domain::workspace::Id;

use crate::Store;
use crate::columns::all;

pub struct KeptRecording {
    pub id: Id,
    /// Its number.
    pub question: String,
    pub speaker: RosterEntry,
}

impl Store {
    /// Their names, with those that undo or redo could bring back.
    pub fn kept_files(&self) -> Result<HashSet<String>> {
        self.read(in_use)
    }

    pub fn recordings_of(&self, exam: Id) -> Result<Vec<KeptRecording>> {
        let sql = "SELECT r.id, q.number, iif(s.id, s.number, r.given_number), coalesce(s.name, r.given_name)
                   FROM recordings r JOIN exam_questions q ON q.id = r.question
                   LEFT JOIN students s ON s.id = r.student WHERE q.exam = ?1 ORDER BY r.id";
        self.read(|db| {
            all(db, sql, [exam], |row| {
                let (id, question, number, name) = row.try_into()?;
                Ok(KeptRecording { id, question, speaker: RosterEntry { number, name } })
            })
        })
    }
}

/// Also reads backups, whose format may be from before recordings.
pub fn in_use(db: &Connection) -> rusqlite::Result<HashSet<String>> {
    let recordings =
        if db.table_exists(None, "recordings")? { "UNION SELECT file FROM recordings" } else { "" };
    let sql = format!(
        "SELECT file FROM photos {recordings} UNION SELECT before ->> 'file' FROM history_rows
         WHERE table_name IN ('photos', 'recordings') AND before IS NOT NULL"
    );
    Ok(all(db, &sql, [], |row| row.get(0))?.into_iter().collect())
}
