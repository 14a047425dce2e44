//! Numbered steps from an empty file to today's format. A released step is never edited: add the next.
//! One that alters a table must also empty the history, whose rows are of the earlier format.

use rusqlite::{Connection, Result, TransactionBehavior};

const STEPS: &[&str] = &[
    include_str!("001-workspace.sql"),
    concat!(
        include_str!("002/exams.sql"),
        include_str!("002/reports.sql"),
        include_str!("002/department.sql")
    ),
];

/// Returns false, having changed nothing, if the workspace is from a newer release.
pub fn migrate(connection: &mut Connection) -> Result<bool> {
    if version(connection)? == STEPS.len() {
        return Ok(true);
    }
    // Read again under the write lock: the window and the command line may start together.
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let Some(steps) = STEPS.get(version(&transaction)?..) else { return Ok(false) };
    for step in steps {
        transaction.execute_batch(step)?;
    }
    transaction.pragma_update(None, "user_version", STEPS.len() as u32)?;
    transaction.commit()?;
    Ok(true)
}

fn version(connection: &Connection) -> Result<usize> {
    connection.pragma_query_value(None, "user_version", |row| row.get(0)).map(|version: u32| version as usize)
}
