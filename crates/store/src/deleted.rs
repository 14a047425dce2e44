//! Bringing one deleted item back, without undoing what was done since.

use rusqlite::{Connection, ErrorCode, Result, params};
use zhupi_domain::Error;
use zhupi_domain::safety::Deleted;
use zhupi_domain::workspace::{Action, Id, Item, Step};

use crate::columns::{Json, all, one};
use crate::courses::row_of;
use crate::gate::refusal;
use crate::{Store, history};

/// Each row that a step changed, as it was before the step, and whether a later step changed it again.
const ROWS: &str = "
    SELECT min(id), table_name, row_id, (table_name, row_id) IN
           (SELECT table_name, row_id FROM history_rows
            WHERE step IN (SELECT id FROM history_steps WHERE id > ?1 AND NOT undone))
    FROM history_rows WHERE step = ?1 GROUP BY table_name, row_id";

impl Store {
    /// What the undo history still holds, newest first.
    pub fn deleted(&self) -> zhupi_domain::Result<Vec<Deleted>> {
        self.read(|db| Ok(deletions(db)?.into_iter().map(|(_, deleted)| deleted).collect()))
    }

    /// Parts that belonged to something which has gone since, such as marks in a deleted exam, stay away.
    pub fn bring_back(&mut self, item: Item) -> zhupi_domain::Result<()> {
        self.edit(Action::BringBack, |db| {
            let found = deletions(db)?.into_iter().find(|(_, deleted)| deleted.item == item);
            let (step, _) = found.ok_or(rusqlite::Error::QueryReturnedNoRows)?;
            db.execute_batch("PRAGMA defer_foreign_keys = ON")?;
            match put_back(db, step).and_then(|()| drop_orphans(db)).and_then(|()| exists(db, row_of(item))) {
                Ok(true) => Ok((item, ())),
                Err(error) if error.sqlite_error_code() != Some(ErrorCode::ConstraintViolation) => Err(error),
                _ => Err(refusal(Error::CannotBringBack)),
            }
        })
    }
}

/// Each with the step that deleted it.
fn deletions(db: &Connection) -> Result<Vec<(Id, Deleted)>> {
    let sql = "SELECT id, step FROM history_steps WHERE NOT undone AND step ->> 'action' = 'delete' ORDER BY id DESC";
    let steps: Vec<(Id, Json<Step>)> = all(db, sql, [], |row| row.try_into())?;
    let mut found: Vec<(Id, Deleted)> = Vec::new();
    for (step, Json(Step { item, question, .. })) in steps {
        // With a question, the step deleted only a part of the item.
        let Some(item) = item.filter(|_| question.is_none()) else { continue };
        let (table, id) = row_of(item);
        if !exists(db, (table, id))? && found.iter().all(|(_, later)| later.item != item) {
            let sql = "SELECT coalesce(before ->> 'name', before ->> 'given_name') FROM history_rows
                       WHERE step = ?1 AND table_name = ?2 AND row_id = ?3";
            found.push((step, Deleted { item, name: one(db, sql, params![step, table, id])? }));
        }
    }
    Ok(found)
}

fn put_back(db: &Connection, step: Id) -> Result<()> {
    let tables = history::watched_tables(db)?;
    let rows: Vec<(Id, String, Id, bool)> = all(db, ROWS, [step], |row| row.try_into())?;
    for (entry, table, id, changed_since) in rows {
        if exists(db, (&table, id))? {
            for column in loose_links(db, &table)? {
                let before = format!("(SELECT before ->> '{column}' FROM history_rows WHERE id = ?1)");
                db.execute(
                    &format!("UPDATE {table} SET {column} = coalesce({column}, {before}) WHERE id = ?2"),
                    [entry, id],
                )?;
            }
        } else if !changed_since {
            history::restore_row(db, &tables, &table, entry)?;
        }
    }
    Ok(())
}

/// Does to rows whose parent is gone what the parent's deletion would have done.
fn drop_orphans(db: &Connection) -> Result<()> {
    let sql = "SELECT c.\"table\", c.rowid, k.\"from\" FROM pragma_foreign_key_check c
               JOIN pragma_foreign_key_list(c.\"table\") k ON k.id = c.fkid";
    let orphans: Vec<(String, Id, String)> = all(db, sql, [], |row| row.try_into())?;
    for (table, id, column) in orphans {
        let change = if loose_links(db, &table)?.contains(&column) {
            format!("UPDATE {table} SET {column} = NULL")
        } else {
            format!("DELETE FROM {table}")
        };
        db.prepare_cached(&format!("{change} WHERE id = ?1"))?.execute([id])?;
    }
    Ok(())
}

/// The columns that are emptied when what they point to is deleted.
fn loose_links(db: &Connection, table: &str) -> Result<Vec<String>> {
    let sql = "SELECT \"from\" FROM pragma_foreign_key_list(?1) WHERE on_delete = 'SET NULL'";
    all(db, sql, [table], |row| row.get(0))
}

fn exists(db: &Connection, (table, id): (&str, Id)) -> Result<bool> {
    one(db, &format!("SELECT EXISTS (SELECT * FROM {table} WHERE id = ?1)"), [id])
}
