//! The commands on courses, papers, essays, jobs and settings.

use std::path::PathBuf;

use zhupi_domain::fault::FineFault;
use zhupi_domain::hand_in::RosterEntry;
use zhupi_domain::labels::{Language, SeedBanks};
use zhupi_domain::paper::{Paper, Picture};
use zhupi_domain::resemblance::Resemblance;
use zhupi_domain::roster::Owner;
use zhupi_domain::rubric::{AssessmentChange, Rubric};
use zhupi_domain::stored_paper::LabelChoice;
use zhupi_domain::submission::{Assignment, Submission, Verdict};
use zhupi_domain::workspace::{Id, Item, PhraseList, Step, Workspace};
use zhupi_export::ClassFaults;

use super::*;
use crate::App;

commands! {
    /// The sidebar: every course with its classes, papers, assignments and exams, and what can be undone.
    get_workspace: GetWorkspace {} -> Workspace;
    create_course: CreateCourse { name: String } -> Id;
    create_class: CreateClass { course: Id, name: String } -> Id;
    rename: Rename { item: Item, name: String } -> ();
    /// Deletes the item and all that it holds. It can be undone.
    delete: Delete { item: Item } -> ();
    /// Returns the step taken back, or `null` if there is none. The history outlives a restart.
    undo: Undo {} -> Option<Step>;
    redo: Redo {} -> Option<Step>;
    /// Imports the sample course, unless it is there already, and starts labelling and marking it.
    open_sample: OpenSample {} -> Sample;
    /// Starts jobs for all work that lacks suggestions, as after a restart. A model's arrival does the same.
    resume: Resume {} -> Vec<JobId>;

    /// What dropped files and folders hold, by their content; `null` if the teacher has to say.
    guess_work: GuessWork { paths: Vec<PathBuf> } -> Option<WorkKind>;
    /// Previews every file in or below `paths`.
    preview_papers: PreviewPapers { paths: Vec<PathBuf> } -> PaperPreviews;
    /// Reads a file and stores nothing.
    preview_paper_file: PreviewPaperFile { path: PathBuf } -> PaperPreview;
    preview_paper_text: PreviewPaperText { title: String, text: String } -> PaperPreview;
    /// A saved paper, to be edited and saved with `replace`.
    preview_saved_paper: PreviewSavedPaper { paper: Id } -> PaperPreview;
    /// The total and the doubts of a paper that was edited in the preview.
    check_paper: CheckPaper { paper: Paper } -> PaperCheck;
    /// Stores the paper and starts labelling it. A question that the course already has keeps its decisions.
    save_paper: SavePaper { course: Id, paper: Paper, replace: Option<Id> } -> SavedPaper;
    /// The questions with their labels, the heatmap and the order for review.
    get_paper: GetPaper { paper: Id } -> PaperView;
    /// Records the teacher's choice for the dimensions given.
    set_labels: SetLabels { question: Id, labels: LabelChoice } -> ();
    /// Takes every undecided suggestion of these questions as the teacher's decision, in one step.
    confirm_labels: ConfirmLabels { questions: Vec<Id> } -> ();
    /// Withdraws the teacher's decisions, so that the suggestions show again.
    clear_labels: ClearLabels { question: Id } -> ();
    /// Labels the questions that lack suggestions from the heads in use; `null` if there are none.
    label_paper: LabelPaper { paper: Id } -> Option<JobId>;

    /// Puts pupils on the roster and removes nobody. Essays without an owner are matched again.
    extend_roster: ExtendRoster { class: Id, from: RosterSource } -> RosterChange;
    set_student: SetStudent { student: Id, pupil: RosterEntry } -> ();
    /// Reads files, folders and zips in a job of kind `import-essays`, which lists unreadable files in its
    /// `failures`, names the assignment in its `item`, and starts a `mark-essays` job as it ends.
    import_essays: ImportEssays { paths: Vec<PathBuf>, into: EssayTarget } -> JobId;
    get_assignment: GetAssignment { assignment: Id } -> Assignment;
    get_submission: GetSubmission { submission: Id } -> Submission;
    /// `page` counts from 0.
    get_photo: GetPhoto { submission: Id, page: usize } -> Picture;
    /// For each essay that is nearly the same as another pupil's, the one that it is most like.
    get_resemblances: GetResemblances { assignment: Id } -> Vec<Resemblance>;
    choose_owner: ChooseOwner { submission: Id, owner: Owner } -> Submission;
    /// Accepts, rejects or (with `null`) reopens the edits that begin at `starts`, in one step.
    /// A mark of the teacher's own that is not accepted is removed.
    decide_edits: DecideEdits { submission: Id, starts: Vec<usize>, verdict: Option<Verdict> } -> Submission;
    /// Accepts the edit that begins at `start`, with another replacement or type.
    reword_edit: RewordEdit { submission: Id, start: usize, replacement: String, fine: FineFault } -> Submission;
    add_mark: AddMark { submission: Id, start: usize, end: usize, replacement: String, fine: FineFault } -> Submission;
    add_note: AddNote { submission: Id, start: usize, end: usize, text: String } -> Submission;
    /// An empty text removes the note.
    change_note: ChangeNote { submission: Id, note: Id, text: String } -> Submission;
    assess: Assess { submission: Id, change: AssessmentChange } -> Submission;
    /// Decisions and notes follow their characters; the reply counts the accepted marks that lost theirs.
    /// The essay then waits for `mark_essays`, so that saving as she types starts no model.
    edit_text: EditText { submission: Id, text: String } -> usize;
    get_default_rubric: GetDefaultRubric {} -> Rubric;
    set_rubric: SetRubric { assignment: Id, rubric: Rubric } -> ();
    get_phrases: GetPhrases { list: PhraseList } -> Vec<String>;
    change_phrases: ChangePhrases { list: PhraseList, add: Vec<String>, remove: Vec<String> } -> ();
    /// From the accepted edits alone.
    get_class_faults: GetClassFaults { assignment: Id } -> ClassFaults;
    /// Writes what the teacher accepted or wrote into `folder`, under a name that is not taken.
    export: Export { assignment: Id, kind: ExportKind, folder: PathBuf } -> Exported;
    /// Marks the essays that wait, or all of them `again`; `null` if there are none. Verdicts stay.
    mark_essays: MarkEssays { assignment: Id, again: bool } -> Option<JobId>;

    get_habits: GetHabits {} -> HabitsView;
    /// Fits afresh on all her verdicts and grades, for the essays that are marked from now on.
    learn_habits: LearnHabits {} -> HabitsView;
    forget_habits: ForgetHabits {} -> HabitsView;

    /// Jobs that wait or run, and those that ended and were not dismissed, oldest first.
    get_jobs: GetJobs {} -> Vec<JobStatus>;
    /// What the job has finished is kept.
    cancel_job: CancelJob { job: JobId } -> ();
    /// Drops an ended job from `get_jobs`.
    dismiss_job: DismissJob { job: JobId } -> ();

    get_settings: GetSettings {} -> SettingsView;
    /// `null` follows the system.
    set_language: SetLanguage { language: Option<Language> } -> ();
    set_device: SetDevice { device: DeviceChoice } -> ();
    /// `null` or a blank goes back to `HF_ENDPOINT` or the hub itself.
    set_mirror: SetMirror { url: Option<String> } -> ();
    /// What is remembered about the devices. It runs nothing.
    get_devices: GetDevices {} -> DeviceReport;
    /// Probes and times the devices afresh, even a driver that failed before.
    check_devices: CheckDevices {} -> JobId;

    get_seeds: GetSeeds {} -> SeedsView;
    /// `null` restores the shipped banks. The banks take effect with the next refit.
    set_seeds: SetSeeds { banks: Option<SeedBanks> } -> SeedsView;
    get_heads: GetHeads {} -> HeadsView;
    /// Fits new heads on the shipped bank, the teacher's decisions and her seed banks, then labels every paper again.
    refit: Refit {} -> JobId;
    /// Goes to earlier heads, or with `null` to the shipped ones, then labels every paper again.
    use_heads: UseHeads { version: Option<u32> } -> ();
}
