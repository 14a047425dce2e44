//! The commands on exams: their questions, the grid of marks, sheets, marking and recordings.
//!
//! Commands on marks, answers, absences and schemes reply with what they changed and send
//! [`Event::Exam`](super::Event). The others send `Event::Workspace`. Each is one undo step.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use zhupi_domain::exam::sheet_import::{ImportChoices, SheetPreview, SheetTarget};
use zhupi_domain::exam::{
    Acceptance, AnswerMarking, CellEntry, Exam, ExamQuestion, ExamRow, NewExam, QuestionAnswers,
    QuestionChange, QuestionProgress, Scheme,
};
use zhupi_domain::roster::Owner;
use zhupi_domain::score_sheet::GradebookFormat;
use zhupi_domain::speech::{SpeechRate, Transcript};
use zhupi_domain::workspace::Id;

use super::JobId;
use crate::App;

commands! {
    /// With a paper it has that paper's questions; without one it has none yet.
    create_exam: CreateExam { exam: NewExam } -> Id;
    get_exam: GetExam { exam: Id } -> Exam;
    /// Without the marks, which take long to read in a large class.
    get_exam_questions: GetExamQuestions { exam: Id } -> Vec<ExamQuestion>;
    /// One for each question, in order.
    get_exam_progress: GetExamProgress { exam: Id } -> Vec<QuestionProgress>;
    set_exam_date: SetExamDate { exam: Id, date: String } -> ();
    /// Matches the exam's questions to the paper's and adds those that it lacks, or with `null` unlinks. Marks stay.
    link_paper: LinkPaper { exam: Id, paper: Option<Id> } -> ();
    add_exam_questions: AddExamQuestions { exam: Id, questions: Vec<QuestionChange> } -> Vec<Id>;
    change_exam_question: ChangeExamQuestion { question: Id, change: QuestionChange } -> ();
    /// `to` counts from 0.
    move_exam_question: MoveExamQuestion { question: Id, to: usize } -> ();
    /// With its answers and marks.
    remove_exam_question: RemoveExamQuestion { question: Id } -> ();

    /// Stores all of the cells or none. Returns the rows that they are in.
    enter_marks: EnterMarks { exam: Id, cells: Vec<CellEntry> } -> Vec<ExamRow>;
    /// `absent` is the reason, which may be empty, or `null` for present. An absent student's marks are
    /// kept and do not count; giving a mark or an answer makes the student present.
    set_absence: SetAbsence { exam: Id, students: Vec<Id>, absent: Option<String> } -> Vec<ExamRow>;
    /// Stores nothing. Ask again after each choice.
    preview_sheet: PreviewSheet { source: SheetSource, into: SheetTarget, choices: ImportChoices } -> SheetPreview;
    /// Does what the preview shows, if that is `ready`. Returns the exam.
    import_sheet: ImportSheet { source: SheetSource, into: SheetTarget, choices: ImportChoices } -> Id;
    /// Reads a file of keys, full marks or both. Returns its numbers that the exam does not have.
    import_key: ImportKey { exam: Id, path: PathBuf } -> Vec<String>;
    /// Writes her marks into `folder`, under a name that is not taken.
    export_marks: ExportMarks { exam: Id, format: GradebookFormat, folder: PathBuf } -> PathBuf;

    get_answers: GetAnswers { question: Id } -> QuestionAnswers;
    /// Marks that come from the rubric follow it. Suggestions are made again.
    set_scheme: SetScheme { question: Id, scheme: Scheme } -> QuestionAnswers;
    /// Marks one answer, a group or any others.
    mark_answers: MarkAnswers { question: Id, students: Vec<Id>, marking: AnswerMarking } -> QuestionAnswers;
    /// Types an answer or edits a transcript. `null` removes the text, so that a transcript shows again.
    set_answer: SetAnswer { question: Id, student: Id, text: Option<String> } -> QuestionAnswers;
    /// Returns how many marks it gave.
    accept_suggestions: AcceptSuggestions { exam: Id, which: Acceptance } -> usize;
    /// Starts what waits, as after a cancel: transcribing, or else suggesting. `null` if nothing needs a model.
    suggest_exam: SuggestExam { exam: Id } -> Option<JobId>;

    /// Reads files, folders and zips in a job of kind `import-recordings`, which lists unreadable files in its
    /// `failures` and starts a `transcribe` job as it ends. With `student`, they are that student's.
    add_recordings: AddRecordings { question: Id, paths: Vec<PathBuf>, student: Option<Id> } -> JobId;
    /// The sound, for playing.
    get_sound: GetSound { recording: Id } -> Sound;
    /// `null` while it waits.
    get_transcript: GetTranscript { recording: Id } -> Option<TranscriptView>;
    /// Says whose a recording is, or gives it to another student.
    choose_speaker: ChooseSpeaker { recording: Id, owner: Owner } -> QuestionAnswers;
    remove_recording: RemoveRecording { recording: Id } -> QuestionAnswers;
}

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum SheetSource {
    File {
        path: PathBuf,
    },
    /// Pasted cells.
    Text {
        text: String,
    },
}

/// A WAV file of one channel.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Sound {
    pub base64: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TranscriptView {
    /// As the model heard it, with the pauses.
    pub transcript: Transcript,
    /// Of the text as she has left it.
    pub rate: Option<SpeechRate>,
}
