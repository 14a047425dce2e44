//! The outline of a teacher's workspace, and its history.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Never reused, so an id that was deleted stays unknown until the deletion is undone.
pub type Id = i64;

/// Something that can be renamed or deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "id", rename_all = "snake_case")]
pub enum Item {
    Course(Id),
    Class(Id),
    Student(Id),
    Paper(Id),
    Assignment(Id),
    /// Renaming one renames its student.
    Submission(Id),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Workspace {
    pub courses: Vec<Course>,
    /// What `undo` would take back.
    pub undo: Option<Step>,
    pub redo: Option<Step>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Course {
    pub id: Id,
    pub name: String,
    pub classes: Vec<SchoolClass>,
    pub papers: Vec<PaperSummary>,
    pub assignments: Vec<AssignmentSummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct SchoolClass {
    pub id: Id,
    pub name: String,
    pub students: Vec<Student>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Student {
    pub id: Id,
    pub number: Option<String>,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct PaperSummary {
    pub id: Id,
    pub title: String,
    pub questions: u32,
    /// Questions that have no suggestion yet.
    pub waiting: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct AssignmentSummary {
    pub id: Id,
    pub class: Id,
    pub title: String,
    pub submissions: u32,
    /// Chinese essays that have not been marked yet.
    pub waiting: u32,
}

/// One undoable change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Step {
    pub action: Action,
    /// Where it happened. The item may not exist on both sides of the step.
    pub item: Item,
}

/// Shown through the translation `action-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Create,
    Rename,
    Delete,
    SavePaper,
    ImportEssays,
    DecideLabels,
    DecideEdits,
}
