//! Undo and redo.
//!
//! While a step is recorded, triggers note how each row was before it changed, cascades included.
//! Undoing puts those rows back, and what that records is the redo. A new table needs no code here.

use rusqlite::{Connection, OptionalExtension, Result, params};
use zhupi_domain::safety::Direction;
use zhupi_domain::workspace::Step;

use crate::columns::{Json, all, one};
use crate::tables::{Table, as_object, list, tables};
use crate::{Store, mark_history};

const STEPS_KEPT: u32 = 500;

impl Store {
    pub fn undo(&mut self) -> zhupi_domain::Result<Option<Step>> {
        self.write(|db| reverse(db, false))
    }

    pub fn redo(&mut self) -> zhupi_domain::Result<Option<Step>> {
        self.write(|db| reverse(db, true))
    }
}

/// The triggers belong to this connection, so they always match the format that it has migrated to.
pub fn watch_tables(db: &Connection) -> Result<()> {
    db.execute_batch(
        "PRAGMA temp_store = MEMORY;
         CREATE TEMP TABLE recording (active INTEGER);
         CREATE TEMP TABLE recorded (table_name TEXT, row_id INTEGER, before TEXT);",
    )?;
    for (table, columns) in watched_tables(db)? {
        let before = as_object("old", &columns);
        let differs = list(&columns, " OR ", |c| format!("old.\"{c}\" IS NOT new.\"{c}\""));
        for (event, condition, noted) in [
            ("INSERT", "true", "new.id, NULL".to_owned()),
            ("UPDATE", differs.as_str(), format!("old.id, {before}")),
            ("DELETE", "true", format!("old.id, {before}")),
        ] {
            db.execute_batch(&format!(
                "CREATE TEMP TRIGGER \"{table}_{event}\" AFTER {event} ON main.\"{table}\"
                 WHEN EXISTS (SELECT * FROM recording) AND ({condition})
                 BEGIN INSERT INTO recorded VALUES ('{table}', {noted}); END"
            ))?;
        }
    }
    Ok(())
}

pub fn start_recording(db: &Connection) -> Result<()> {
    db.execute_batch("INSERT INTO recording VALUES (true)")
}

/// Ends the recording as a new step. One that changed nothing leaves the history, and redo, as they were.
pub fn push(db: &Connection, step: Step) -> Result<()> {
    if !one::<bool>(db, "SELECT EXISTS (SELECT * FROM recorded)", [])? {
        return db.execute_batch("DELETE FROM recording");
    }
    db.execute("DELETE FROM history_steps WHERE undone", [])?;
    db.execute(
        "DELETE FROM history_steps WHERE id <= (SELECT id FROM history_steps ORDER BY id DESC LIMIT 1 OFFSET ?1)",
        [STEPS_KEPT - 1],
    )?;
    keep_recording(db, step, Direction::Done)
}

/// The step that `redo` (if `undone`) or `undo` would reverse.
pub fn next(db: &Connection, undone: bool) -> Result<Option<(i64, Step)>> {
    db.query_row("SELECT id, step FROM history_steps WHERE undone = ?1 ORDER BY id DESC", [undone], |row| {
        Ok((row.get(0)?, row.get::<_, Json<Step>>(1)?.0))
    })
    .optional()
}

/// Grows with every step, undo and redo.
pub fn last_step(db: &Connection) -> Result<i64> {
    one(db, "SELECT coalesce(max(seq), 0) FROM main.sqlite_sequence WHERE name = 'history_steps'", [])
}

fn keep_recording(db: &Connection, step: Step, direction: Direction) -> Result<()> {
    mark_history::note(db, step, direction)?;
    let undone = direction == Direction::Undone;
    db.execute("INSERT INTO history_steps (undone, step) VALUES (?1, ?2)", params![undone, Json(step)])?;
    db.execute(
        "INSERT INTO history_rows (step, table_name, row_id, before) SELECT ?1, * FROM recorded ORDER BY rowid",
        [db.last_insert_rowid()],
    )?;
    db.execute_batch("DELETE FROM recorded; DELETE FROM recording;")
}

fn reverse(db: &Connection, undone: bool) -> Result<Option<Step>> {
    let Some((id, step)) = next(db, undone)? else { return Ok(None) };
    // A cascade's rows may come back before their parent.
    db.execute_batch("PRAGMA defer_foreign_keys = ON")?;
    start_recording(db)?;
    let tables = watched_tables(db)?;
    let rows: Vec<(i64, String, bool)> = all(
        db,
        "SELECT id, table_name, before IS NULL FROM history_rows WHERE step = ?1 ORDER BY id DESC",
        [id],
        |row| row.try_into(),
    )?;
    for (entry, table, was_absent) in rows {
        if was_absent { remove_row(db, &table, entry) } else { restore_row(db, &tables, &table, entry) }?;
    }
    db.execute("DELETE FROM history_steps WHERE id = ?1", [id])?;
    keep_recording(db, step, if undone { Direction::Redone } else { Direction::Undone })?;
    Ok(Some(step))
}

fn remove_row(db: &Connection, table: &str, entry: i64) -> Result<()> {
    let sql = format!("DELETE FROM \"{table}\" WHERE id = (SELECT row_id FROM history_rows WHERE id = ?1)");
    db.prepare_cached(&sql)?.execute([entry]).map(drop)
}

/// Makes the row what the journal's `entry` says that it was.
pub fn restore_row(db: &Connection, tables: &[Table], table: &str, entry: i64) -> Result<()> {
    let (_, columns) = tables.iter().find(|(name, _)| name == table).ok_or(rusqlite::Error::InvalidQuery)?;
    let sql = format!(
        "INSERT INTO \"{table}\" SELECT {} FROM history_rows WHERE id = ?1 ON CONFLICT (id) DO UPDATE SET {}",
        list(columns, ", ", |c| format!("before ->> '{c}'")),
        list(&columns[1..], ", ", |c| format!("\"{c}\" = excluded.\"{c}\"")),
    );
    db.prepare_cached(&sql)?.execute([entry]).map(drop)
}

/// The first column of each is `id`.
pub fn watched_tables(db: &Connection) -> Result<Vec<Table>> {
    Ok(tables(db)?.into_iter().filter(|(name, _)| !name.starts_with("history_")).collect())
}
