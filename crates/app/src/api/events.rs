//! What the app tells its host without being asked.

use serde::Serialize;
use ts_rs::TS;
use zhupi_domain::Error;
use zhupi_domain::exam::ExamSummary;
use zhupi_domain::progress::Progress;
use zhupi_domain::workspace::{Id, Item, Step};

pub type JobId = u32;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[ts(rename = "AppEvent")]
pub enum Event {
    /// A job was queued, advanced or ended. Progress comes at most ten times a second.
    Job { job: JobStatus },
    /// The teacher changed the workspace: fetch the outline and whatever is shown.
    Workspace,
    /// Suggestions for this paper were stored.
    Labelled { paper: Id },
    /// Suggestions for this essay were stored.
    Marked { assignment: Id, submission: Id },
    /// The wordings that `rewrite_sentence` was asked for.
    Rewritten { submission: Id, sentence: zhupi_domain::rewriting::Rewritten },
    /// Marks, answers, absences or a scheme changed. The command's reply holds the change, and this what
    /// the outline needs, so nothing has to be fetched. `undo` is the step to take back; none can be redone.
    Exam { exam: ExamSummary, undo: Option<Step> },
    /// Suggestions or transcripts for this question were stored.
    Suggested { exam: Id, question: Id },
    /// This class's mastery was traced.
    Traced { class: Id },
    /// Settings, models, seed banks, heads, habits or device figures changed.
    Setup,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct JobStatus {
    pub id: JobId,
    pub kind: JobKind,
    /// The paper, assignment, exam or class that it works on.
    pub item: Option<Item>,
    pub state: JobState,
    /// Counts bytes while downloading, copying or verifying.
    pub progress: Option<Progress>,
    /// Why it failed. `model-missing` is mended by `download_models`, after which the work resumes by itself.
    pub error: Option<Error>,
    /// Files that were left out while the rest went on.
    pub failures: Vec<Error>,
    pub notices: Vec<Notice>,
}

/// Shown through the translation `job-<name>`. Jobs of one kind run one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum JobKind {
    LabelPaper,
    ImportEssays,
    MarkEssays,
    Rewrite,
    /// Downloading or importing.
    InstallModels,
    ExportModels,
    CheckModels,
    /// Refitting, also for another backbone.
    Refit,
    CheckDevices,
    ImportPapers,
    ImportRecordings,
    Transcribe,
    SuggestMarks,
    Trace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum JobState {
    Queued,
    Running,
    Done,
    Cancelled,
    Failed,
}

/// Worth telling, though the job went on. Shown through the translation `notice-<code>`, whose arguments are the fields.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Notice {
    NoGpu,
    BackupFailed,
    GpuFailed {
        detail: String,
    },
    /// These essays were in the assignment already.
    EssaysUnchanged {
        count: usize,
    },
    /// These pupils had handed in another text before. Both are kept.
    EssaysChanged {
        count: usize,
    },
    /// The teacher has to say whose these are.
    EssaysUnowned {
        count: usize,
    },
    PapersImported {
        added: usize,
        known: usize,
    },
    /// A key or a copy beside its paper.
    FilePassedOver {
        file: String,
        paper: String,
    },
    RecordingsUnchanged {
        count: usize,
    },
    RecordingsUnowned {
        count: usize,
    },
}

impl JobState {
    pub fn has_ended(self) -> bool {
        !matches!(self, Self::Queued | Self::Running)
    }
}
