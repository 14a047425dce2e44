//! Numbered steps from an empty file to today's format. A released step is never edited: add the next.
//! Each format also gets a fixture in `tests/workspaces`, which every later release must open.
//! A step that alters a table must also empty the history, whose rows are of the earlier format.

use std::path::Path;

use rusqlite::{Connection, Result, TransactionBehavior};
use zhupi_domain::Error;

use crate::columns::one;
use crate::gate::{damaged, refusal};
use crate::mark_history;
use crate::tables::{Table, tables};

const STEPS: &[&str] = &[
    include_str!("001-workspace.sql"),
    concat!(
        include_str!("002/exams.sql"),
        include_str!("002/reports.sql"),
        include_str!("002/department.sql")
    ),
    concat!(include_str!("003/mark-history.sql"), include_str!("003/indexes.sql")),
];

pub const FORMAT: usize = STEPS.len();
const FIRST_WITH_MARK_HISTORY: usize = 3;

/// The number of steps that the database has had. Fails if it is from a newer release.
pub fn format(db: &Connection, path: &Path) -> Result<usize> {
    match one::<u32>(db, "PRAGMA main.user_version", [])? as usize {
        format @ ..=FORMAT => Ok(format),
        _ => Err(refusal(Error::WorkspaceNewer { path: path.display().to_string() })),
    }
}

/// All steps or none. If there are any, `prepare` is first given the old format, while nobody else can write.
pub fn migrate(
    connection: &mut Connection,
    path: &Path,
    prepare: impl FnOnce(usize) -> zhupi_domain::Result<()>,
) -> Result<()> {
    if format(connection, path)? == FORMAT {
        return Ok(());
    }
    let db = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Read again under the write lock: the window and the command line may start together.
    let from = format(&db, path)?;
    if from < FORMAT {
        if has_later_tables(&db, from)? {
            return Err(refusal(damaged(path, "header")));
        }
        prepare(from).map_err(refusal)?;
        apply_from(&db, from)?;
    }
    db.commit()
}

pub fn tables_of(format: usize) -> Result<Vec<Table>> {
    let db = Connection::open_in_memory()?;
    db.execute_batch(&STEPS[..format].concat())?;
    tables(&db)
}

/// The format is a number in the file's header, which damage may have lowered.
fn has_later_tables(db: &Connection, format: usize) -> Result<bool> {
    let (then, today) = (tables_of(format)?, tables_of(FORMAT)?);
    Ok(tables(db)?.iter().any(|table| today.contains(table) && !then.contains(table)))
}

/// Within the caller's transaction.
pub fn apply_from(db: &Connection, format: usize) -> Result<()> {
    STEPS[format..].iter().try_for_each(|step| db.execute_batch(step))?;
    if format < FIRST_WITH_MARK_HISTORY {
        mark_history::note_earlier_scores(db)?;
    }
    db.pragma_update(None, "user_version", FORMAT as u32)
}
