//! What keeps work from being lost: backups, deleted items, and each mark's history.
//!
//! Times are local, as `2027-01-04 17:05:09`.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::exam::GivenMark;
use crate::workspace::{Action, Id, Item, Student};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Backup {
    pub name: String,
    pub at: String,
    pub reason: BackupReason,
    pub bytes: u64,
    /// `null` if this release cannot read it.
    pub holds: Option<Holdings>,
}

/// Shown through the translation `backup-reason-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum BackupReason {
    Automatic,
    Manual,
    /// Taken before the format changed.
    Upgrade,
    /// Taken before another backup was restored.
    Restore,
    /// A workspace that no longer opened, as it was found.
    Damaged,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Holdings {
    pub students: u32,
    pub papers: u32,
    pub essays: u32,
    /// Exam marks, and essays with points.
    pub marks: u32,
}

/// Something that can be brought back without undoing what was done since.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Deleted {
    pub item: Item,
    pub name: String,
}

/// What erasing a student takes away.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Erasure {
    pub student: Student,
    pub course: String,
    pub class: String,
    pub essays: u32,
    pub photos: u32,
    /// Exam answers and marks.
    pub answers: u32,
    pub recordings: u32,
    /// Students of that name in other classes, who may be the same person. They stay unless they are named too.
    pub namesakes: Vec<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum MarkOf {
    Essay { submission: Id },
    Answer { question: Id, student: Id },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct MarkChange {
    /// `null`, like `cause`, for a mark that an earlier release stored.
    pub at: Option<String>,
    pub cause: Option<Cause>,
    /// What the mark became.
    pub state: MarkState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Cause {
    pub action: Action,
    pub direction: Direction,
}

/// Shown through the translation `mark-history-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "StepDirection")]
pub enum Direction {
    Done,
    Undone,
    Redone,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum MarkState {
    /// `null` is not marked.
    Answer {
        given: Option<GivenMark>,
    },
    Attendance {
        absent: bool,
    },
    /// `points` names each criterion that has some.
    Essay {
        total: Option<f64>,
        points: Vec<(String, f64)>,
        deducted: f64,
    },
}
