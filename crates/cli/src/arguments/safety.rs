//! The commands on backups, deleted items, marks' histories, erasing and exporting everything.

use std::path::PathBuf;

use clap::Subcommand;
use zhupi_domain::workspace::{Id, Item};

use super::workspace::item;

#[derive(Subcommand)]
pub enum SafetyCommand {
    /// List, take and restore backups, even of a workspace that no longer opens
    Backup {
        #[command(subcommand)]
        command: Option<BackupCommand>,
    },
    /// List what was deleted, or bring one item back and keep the changes made since
    Deleted {
        /// Such as assignment:2
        #[arg(long, value_name = "ITEM", value_parser = item)]
        bring_back: Option<Item>,
    },
    /// Show what a mark has been, and when
    History {
        #[command(subcommand)]
        command: HistoryCommand,
    },
    /// Erase students and their work for good, from the backups too
    Erase {
        /// As student:ID, from `zhupi course`
        #[arg(required = true, value_parser = student)]
        students: Vec<Id>,
        /// Without it, only show what would go
        #[arg(long)]
        yes: bool,
    },
    /// Write everything as Excel, Word, text, pictures, WAV and JSON into a new folder
    ExportAll {
        #[arg(long, value_name = "FOLDER", default_value = ".")]
        out: PathBuf,
    },
}

#[derive(Subcommand)]
pub enum BackupCommand {
    List,
    /// Take a backup, which stays until you remove it
    Now,
    /// Go back to a backup; what is there now becomes a backup first
    Restore {
        number: String,
    },
    /// Begin with an empty workspace; what is there now becomes a backup first
    StartEmpty,
    Remove {
        number: String,
    },
}

#[derive(Subcommand)]
pub enum HistoryCommand {
    Essay {
        submission: Id,
    },
    Exam {
        exam: Id,
        /// Its number
        question: String,
        /// By number, by name or as student:ID
        student: String,
    },
}

/// A bare number could be taken for the student's own, and erasing cannot be undone.
fn student(text: &str) -> Result<Id, String> {
    match item(text) {
        Ok(Item::Student(id)) => Ok(id),
        _ => Err("expected student:ID, as `zhupi course` lists it".into()),
    }
}
