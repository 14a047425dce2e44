//! Arguments and replies about papers and essays.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use zhupi_domain::Error;
use zhupi_domain::heatmap::Heatmap;
use zhupi_domain::paper::{Paper, PaperWarning};
use zhupi_domain::stored_paper::StoredPaper;
use zhupi_domain::workspace::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum WorkKind {
    Papers,
    Essays,
    /// Marks or answers.
    Sheet,
    Recordings,
    /// Colleagues' files for the department.
    Bundles,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PaperPreviews {
    pub previews: Vec<PaperPreview>,
    /// Files that were left out while the rest went on.
    pub failures: Vec<Error>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PaperPreview {
    pub paper: Paper,
    pub check: PaperCheck,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PaperCheck {
    pub total_marks: Option<f64>,
    /// The reader's warnings and those that follow from the structure.
    pub doubts: Vec<PaperWarning>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct SavedPaper {
    pub paper: Id,
    /// The course held this very paper already, so nothing was added.
    pub duplicate: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PaperView {
    pub paper: StoredPaper,
    pub total_marks: Option<f64>,
    pub heatmap: Heatmap,
    /// Questions with undecided suggestions, the least certain first.
    pub review: Vec<Id>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum EssayTarget {
    /// Makes an assignment, unless one in the course already holds some of these essays. The class
    /// defaults to the course's first, made if need be, and the title to the folder's name.
    Course {
        course: Id,
        class: Option<Id>,
        title: Option<String>,
    },
    Assignment {
        assignment: Id,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Sample {
    pub course: Id,
    pub paper: Id,
    pub assignment: Id,
    /// The one that was set on the paper.
    pub exam: Id,
}
