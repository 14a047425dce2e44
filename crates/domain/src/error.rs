//! The one error type. It carries facts, not wording: the edges translate it.

use std::path::Path;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::file_fault::FileFault;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Shown through the translation `error-<code>`, whose arguments are the fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[ts(rename = "AppError")]
#[error("{self:?}")]
pub enum Error {
    File {
        path: String,
        cause: FileFault,
    },
    Cancelled,
    ModelMissing {
        model: String,
    },
    ModelDamaged {
        model: String,
        detail: String,
    },
    /// The chosen backbone has no heads yet: they have to be fitted on this machine.
    HeadsMissing {
        model: String,
    },
    NoGpu,
    Engine {
        detail: String,
    },
    /// A fault in Zhupi itself.
    Internal {
        detail: String,
    },
    EngineMissing {
        path: String,
    },
    /// The item was deleted, or never existed.
    NotFound,
    EmptyName,
    EmptyPaper,
    BadMarks {
        number: String,
    },
    NoEssays,
    BadRubric {
        limit: usize,
    },
    BadPoints {
        maximum: f64,
    },
    /// A mark or note that lies outside the text, or a mark that changes nothing or spans paragraphs.
    BadRange,
    /// The teacher's new mark lies on one that she has accepted.
    MarkOverlaps,
    TextTooLong {
        limit: usize,
    },
    NothingToLearn,
    WorkspaceNewer {
        path: String,
    },
    /// The disk that holds the data folder has no room. The change was not stored.
    DiskFull {
        path: String,
    },
    /// The data folder cannot be written to. The change was not stored.
    ReadOnly {
        path: String,
    },
    /// Another process kept the workspace locked for longer than a write waits.
    WorkspaceBusy,
    WorkspaceDamaged {
        path: String,
        detail: String,
    },
    /// Another process changed the same thing after this one last showed it.
    ChangedElsewhere,
    UnknownBackup {
        name: String,
    },
    BackupDamaged {
        name: String,
    },
    /// What was deleted belonged to something that has gone since, or its place is taken.
    CannotBringBack,
    /// Erasing cannot be undone, so the command line asks for `--yes`.
    EraseUnconfirmed,
    Storage {
        detail: String,
    },
    NotChineseBackbone {
        model: String,
    },
    UnknownModel {
        model: String,
    },
    Download {
        model: String,
        endpoint: String,
        detail: String,
    },
    /// A file's size or SHA-256 is not the one that the catalogue or the hub gives.
    WrongModelFile {
        model: String,
        file: String,
    },
    NoModelInFolder {
        path: String,
    },
    BadMirror {
        url: String,
    },
    #[serde(untagged)]
    Exam(crate::exam::ExamError),
    #[serde(untagged)]
    Analysis(crate::analysis::AnalysisError),
    #[serde(untagged)]
    Tracing(crate::tracing::TracingError),
    #[serde(untagged)]
    Department(crate::department::DepartmentError),
    #[serde(untagged)]
    Rewriting(crate::rewriting::RewritingError),
    #[serde(untagged)]
    Model(crate::model_error::ModelError),
}

impl Error {
    pub fn file(path: &Path, cause: impl Into<FileFault>) -> Self {
        Self::File { path: path.display().to_string(), cause: cause.into() }
    }
}
