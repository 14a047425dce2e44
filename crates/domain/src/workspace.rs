//! The outline of a teacher's workspace, and its history.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::exam::ExamSummary;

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
    /// Renaming one renames its student, if it has one.
    Submission(Id),
    Exam(Id),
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
    /// By date.
    pub exams: Vec<ExamSummary>,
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
    /// As it first came, so that a renamed student's files are still recognised.
    pub imported_name: String,
    /// On the teacher's roster, and not merely known from a file's name.
    pub listed: bool,
}

/// The teacher's own lists, which serve every course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PhraseList {
    /// Words that are never marked.
    Words,
    /// The comment bank.
    Comments,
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
    /// Where it happened, if in one place. The item may not exist on both sides of the step.
    pub item: Option<Item>,
    /// The exam's question, if it happened in one.
    pub question: Option<Id>,
}

/// Shown through the translation `action-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Create,
    Rename,
    Delete,
    BringBack,
    SavePaper,
    ImportEssays,
    DecideLabels,
    DecideEdits,
    Comment,
    Assess,
    EditText,
    EditRubric,
    EditRoster,
    ChooseOwner,
    EditPhrases,
    EditExam,
    ImportSheet,
    EnterMarks,
    SetAbsence,
    EditScheme,
    EditAnswer,
    AcceptSuggestions,
    AddRecordings,
    ChooseSpeaker,
    Tag,
    ImportPapers,
    FilePapers,
    EditReport,
    SetTarget,
    MergeBundles,
}
