//! The SQLite workspace.
//!
//! Every change is one transaction through the gate in `gate.rs`. A teacher's change is also an
//! undo step; a model's suggestions are not, and lie in tables of their own so that they can never
//! replace a decision. Several processes may have the workspace open at once.

mod assessments;
mod backups;
mod columns;
mod courses;
mod deleted;
pub mod department;
mod edits;
mod erasure;
mod essays;
pub mod exams;
mod gate;
mod history;
mod kept_files;
mod labels;
mod lessons;
mod mark_history;
mod migrations;
mod opening;
mod others;
mod papers;
mod phrases;
pub mod reports;
mod revision;
mod roster;
mod submissions;
mod suggestions;
mod tables;

use std::path::PathBuf;

pub use backups::Backups;
pub use essays::{Arrival, Destination, ImportedEssays};
pub use kept_files::KeptRecording;
pub use revision::Revision;
use rusqlite::Connection;

use crate::others::Others;

pub struct Store {
    connection: Connection,
    path: PathBuf,
    /// Only for a host that watches them.
    others: Option<Others>,
}
