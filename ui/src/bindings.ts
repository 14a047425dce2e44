// Generated from crates/app/src/api by `UPDATE_BINDINGS=1 cargo test -p zhupi-app`.

export type Commands = {
/**
 * The sidebar: every course with its classes, papers, assignments and exams, and what can be undone.
 */
get_workspace: { args: Record<symbol, never>; reply: Workspace };
create_course: { args: { name: string, }; reply: number };
create_class: { args: { course: number, name: string, }; reply: number };
rename: { args: { item: Item, name: string, }; reply: null };
/**
 * Deletes the item and all that it holds. It can be undone.
 */
delete: { args: { item: Item, }; reply: null };
/**
 * Returns the step taken back, or `null` if there is none. The history outlives a restart.
 */
undo: { args: Record<symbol, never>; reply: Step | null };
redo: { args: Record<symbol, never>; reply: Step | null };
/**
 * Imports the sample course, unless it is there already, and starts labelling and marking it.
 */
open_sample: { args: Record<symbol, never>; reply: Sample };
/**
 * Starts jobs for all work that lacks suggestions, as after a restart. A model's arrival does the same.
 */
resume: { args: Record<symbol, never>; reply: Array<number> };
/**
 * What dropped files and folders hold, by their content; `null` if the teacher has to say.
 */
guess_work: { args: { paths: Array<string>, }; reply: WorkKind | null };
/**
 * Previews every file in or below `paths`.
 */
preview_papers: { args: { paths: Array<string>, }; reply: PaperPreviews };
/**
 * Reads a file and stores nothing.
 */
preview_paper_file: { args: { path: string, }; reply: PaperPreview };
preview_paper_text: { args: { title: string, text: string, }; reply: PaperPreview };
/**
 * A saved paper, to be edited and saved with `replace`.
 */
preview_saved_paper: { args: { paper: number, }; reply: PaperPreview };
/**
 * The total and the doubts of a paper that was edited in the preview.
 */
check_paper: { args: { paper: Paper, }; reply: PaperCheck };
/**
 * Stores the paper and starts labelling it. A question that the course already has keeps its decisions.
 */
save_paper: { args: { course: number, paper: Paper, replace: number | null, }; reply: SavedPaper };
/**
 * The questions with their labels, the heatmap and the order for review.
 */
get_paper: { args: { paper: number, }; reply: PaperView };
/**
 * Records the teacher's choice for the dimensions given.
 */
set_labels: { args: { question: number, labels: LabelChoice, }; reply: null };
/**
 * Takes every undecided suggestion of these questions as the teacher's decision, in one step.
 */
confirm_labels: { args: { questions: Array<number>, }; reply: null };
/**
 * Withdraws the teacher's decisions, so that the suggestions show again.
 */
clear_labels: { args: { question: number, }; reply: null };
/**
 * Labels the questions that lack suggestions from the heads in use; `null` if there are none.
 */
label_paper: { args: { paper: number, }; reply: number | null };
/**
 * Puts pupils on the roster and removes nobody. Essays without an owner are matched again.
 */
extend_roster: { args: { class: number, from: RosterSource, }; reply: RosterChange };
set_student: { args: { student: number, pupil: RosterEntry, }; reply: null };
/**
 * Reads files, folders and zips in a job of kind `import-essays`, which lists unreadable files in its
 * `failures`, names the assignment in its `item`, and starts a `mark-essays` job as it ends.
 */
import_essays: { args: { paths: Array<string>, into: EssayTarget, }; reply: number };
get_assignment: { args: { assignment: number, }; reply: Assignment };
get_submission: { args: { submission: number, }; reply: Submission };
/**
 * `page` counts from 0.
 */
get_photo: { args: { submission: number, page: number, }; reply: Picture };
/**
 * For each essay that is nearly the same as another pupil's, the one that it is most like.
 */
get_resemblances: { args: { assignment: number, }; reply: Array<Resemblance> };
choose_owner: { args: { submission: number, owner: Owner, }; reply: Submission };
/**
 * Accepts, rejects or (with `null`) reopens the edits that begin at `starts`, in one step.
 * A mark of the teacher's own that is not accepted is removed.
 */
decide_edits: { args: { submission: number, starts: Array<number>, verdict: Verdict | null, }; reply: Submission };
/**
 * Accepts the edit that begins at `start`, with another replacement or type.
 */
reword_edit: { args: { submission: number, start: number, replacement: string, fine: FineFault, }; reply: Submission };
add_mark: { args: { submission: number, start: number, end: number, replacement: string, fine: FineFault, }; reply: Submission };
add_note: { args: { submission: number, start: number, end: number, text: string, }; reply: Submission };
/**
 * An empty text removes the note.
 */
change_note: { args: { submission: number, note: number, text: string, }; reply: Submission };
assess: { args: { submission: number, change: AssessmentChange, }; reply: Submission };
/**
 * Decisions and notes follow their characters; the reply counts the accepted marks that lost theirs.
 * The essay then waits for `mark_essays`, so that saving as she types starts no model.
 */
edit_text: { args: { submission: number, text: string, }; reply: number };
get_default_rubric: { args: Record<symbol, never>; reply: Rubric };
set_rubric: { args: { assignment: number, rubric: Rubric, }; reply: null };
get_phrases: { args: { list: PhraseList, }; reply: Array<string> };
change_phrases: { args: { list: PhraseList, add: Array<string>, remove: Array<string>, }; reply: null };
/**
 * From the accepted edits alone.
 */
get_class_faults: { args: { assignment: number, }; reply: ClassFaults };
/**
 * Writes what the teacher accepted or wrote into `folder`, under a name that is not taken.
 */
export: { args: { assignment: number, kind: ExportKind, folder: string, }; reply: Exported };
/**
 * Marks the essays that wait, or all of them `again`; `null` if there are none. Verdicts stay.
 */
mark_essays: { args: { assignment: number, again: boolean, }; reply: number | null };
get_habits: { args: Record<symbol, never>; reply: HabitsView };
/**
 * Fits afresh on all her verdicts and grades, for the essays that are marked from now on.
 */
learn_habits: { args: Record<symbol, never>; reply: HabitsView };
forget_habits: { args: Record<symbol, never>; reply: HabitsView };
/**
 * Jobs that wait or run, and those that ended and were not dismissed, oldest first.
 */
get_jobs: { args: Record<symbol, never>; reply: Array<JobStatus> };
/**
 * What the job has finished is kept.
 */
cancel_job: { args: { job: number, }; reply: null };
/**
 * Drops an ended job from `get_jobs`.
 */
dismiss_job: { args: { job: number, }; reply: null };
get_settings: { args: Record<symbol, never>; reply: SettingsView };
/**
 * `null` follows the system.
 */
set_language: { args: { language: Language | null, }; reply: null };
set_device: { args: { device: DeviceChoice, }; reply: null };
/**
 * `null` or a blank goes back to `HF_ENDPOINT` or the hub itself.
 */
set_mirror: { args: { url: string | null, }; reply: null };
/**
 * What is remembered about the devices. It runs nothing.
 */
get_devices: { args: Record<symbol, never>; reply: DeviceReport };
/**
 * Probes and times the devices afresh, even a driver that failed before.
 */
check_devices: { args: Record<symbol, never>; reply: number };
get_seeds: { args: Record<symbol, never>; reply: SeedsView };
/**
 * `null` restores the shipped banks. The banks take effect with the next refit.
 */
set_seeds: { args: { banks: SeedBanks | null, }; reply: SeedsView };
get_heads: { args: Record<symbol, never>; reply: HeadsView };
/**
 * Fits new heads on the shipped bank, the teacher's decisions and her seed banks, then labels every paper again.
 */
refit: { args: Record<symbol, never>; reply: number };
/**
 * Goes to earlier heads, or with `null` to the shipped ones, then labels every paper again.
 */
use_heads: { args: { version: number | null, }; reply: null };
get_models: { args: Record<symbol, never>; reply: Array<ModelView> };
/**
 * Downloads what is absent or damaged of the models; an empty list means the default set.
 */
download_models: { args: { models: Array<string>, }; reply: number };
/**
 * Copies every known model from a pack, or from in or below a folder.
 */
import_models: { args: { path: string, }; reply: number };
/**
 * Writes a pack to a file, or into a folder. Absent models are downloaded first; an empty list means
 * those that are here.
 */
export_models: { args: { to: string, models: Array<string>, }; reply: PackStarted };
/**
 * Hashes every file. The job's failures are the damaged models, unless `repair` downloads them again.
 */
check_models: { args: { repair: boolean, }; reply: number };
remove_model: { args: { model: string, }; reply: null };
/**
 * Labels Chinese questions with this backbone, or transcribes with this speech model.
 * The job downloads it and fits its heads where needed.
 */
use_backbone: { args: { model: string, }; reply: number };
/**
 * Rewrites sentences with a Chinese BART, given by its folder or its name on the hub.
 * `null` goes back to the shipped rewriter.
 */
use_rewriter: { args: { source: string | null, }; reply: number };
/**
 * With a paper it has that paper's questions; without one it has none yet.
 */
create_exam: { args: { exam: NewExam, }; reply: number };
get_exam: { args: { exam: number, }; reply: Exam };
/**
 * Without the marks, which take long to read in a large class.
 */
get_exam_questions: { args: { exam: number, }; reply: Array<ExamQuestion> };
/**
 * One for each question, in order.
 */
get_exam_progress: { args: { exam: number, }; reply: Array<QuestionProgress> };
set_exam_date: { args: { exam: number, date: string, }; reply: null };
/**
 * Matches the exam's questions to the paper's and adds those that it lacks, or with `null` unlinks. Marks stay.
 */
link_paper: { args: { exam: number, paper: number | null, }; reply: null };
add_exam_questions: { args: { exam: number, questions: Array<QuestionChange>, }; reply: Array<number> };
change_exam_question: { args: { question: number, change: QuestionChange, }; reply: null };
/**
 * `to` counts from 0.
 */
move_exam_question: { args: { question: number, to: number, }; reply: null };
/**
 * With its answers and marks.
 */
remove_exam_question: { args: { question: number, }; reply: null };
/**
 * Stores all of the cells or none. Returns the rows that they are in.
 */
enter_marks: { args: { exam: number, cells: Array<CellEntry>, }; reply: Array<ExamRow> };
/**
 * `absent` is the reason, which may be empty, or `null` for present. An absent student's marks are
 * kept and do not count; giving a mark or an answer makes the student present.
 */
set_absence: { args: { exam: number, students: Array<number>, absent: string | null, }; reply: Array<ExamRow> };
/**
 * Stores nothing. Ask again after each choice.
 */
preview_sheet: { args: { source: SheetSource, into: SheetTarget, choices: ImportChoices, }; reply: SheetPreview };
/**
 * Does what the preview shows, if that is `ready`. Returns the exam.
 */
import_sheet: { args: { source: SheetSource, into: SheetTarget, choices: ImportChoices, }; reply: number };
/**
 * Reads a file of keys, full marks or both. Returns its numbers that the exam does not have.
 */
import_key: { args: { exam: number, path: string, }; reply: Array<string> };
/**
 * Writes her marks into `folder`, under a name that is not taken.
 */
export_marks: { args: { exam: number, format: GradebookFormat, folder: string, }; reply: string };
get_answers: { args: { question: number, }; reply: QuestionAnswers };
/**
 * Marks that come from the rubric follow it. Suggestions are made again.
 */
set_scheme: { args: { question: number, scheme: Scheme, }; reply: QuestionAnswers };
/**
 * Marks one answer, a group or any others.
 */
mark_answers: { args: { question: number, students: Array<number>, marking: AnswerMarking, }; reply: QuestionAnswers };
/**
 * Types an answer or edits a transcript. `null` removes the text, so that a transcript shows again.
 */
set_answer: { args: { question: number, student: number, text: string | null, }; reply: QuestionAnswers };
/**
 * Returns how many marks it gave.
 */
accept_suggestions: { args: { exam: number, which: Acceptance, }; reply: number };
/**
 * Starts what waits, as after a cancel: transcribing, or else suggesting. `null` if nothing needs a model.
 */
suggest_exam: { args: { exam: number, }; reply: number | null };
/**
 * Reads files, folders and zips in a job of kind `import-recordings`, which lists unreadable files in its
 * `failures` and starts a `transcribe` job as it ends. With `student`, they are that student's.
 */
add_recordings: { args: { question: number, paths: Array<string>, student: number | null, }; reply: number };
/**
 * The sound, for playing.
 */
get_sound: { args: { recording: number, }; reply: Sound };
/**
 * `null` while it waits.
 */
get_transcript: { args: { recording: number, }; reply: TranscriptView | null };
/**
 * Says whose a recording is, or gives it to another student.
 */
choose_speaker: { args: { recording: number, owner: Owner, }; reply: QuestionAnswers };
remove_recording: { args: { recording: number, }; reply: QuestionAnswers };
get_analysis: { args: { exam: number, }; reply: AnalysisView };
set_report_details: { args: { exam: number, details: ReportDetails, }; reply: null };
get_analysis_settings: { args: Record<symbol, never>; reply: AnalysisSettings };
/**
 * They hold for every exam. `null` brings back the defaults.
 */
set_analysis_settings: { args: { settings: AnalysisSettings | null, }; reply: null };
/**
 * Of the class that sat the exam, over all of its exams and coursework.
 */
get_attainment: { args: { exam: number, }; reply: AttainmentView };
set_attainment_plan: { args: { exam: number, plan: AttainmentPlan, }; reply: null };
/**
 * Writes the form into `folder`, under a name that is not taken.
 */
export_form: { args: { exam: number, form: FormKind, format: FormFormat, folder: string, }; reply: string };
/**
 * Runs no model. While it is `waiting`, the commands after `trace_class` fail with `not-traced`.
 */
get_mastery: { args: { class: number, }; reply: MasteryView };
/**
 * Fits on the marks as they are, and sends `Event::Traced`. `null` if there is nothing to do.
 */
trace_class: { args: { class: number, }; reply: number | null };
get_curve: { args: { class: number, student: number, topic: string, }; reply: MasteryCurve };
get_practice: { args: { class: number, choice: PracticeChoice, }; reply: Practice };
/**
 * Writes into `folder`, under a name that is not taken.
 */
export_practice: { args: { class: number, choice: PracticeChoice, kind: PracticeFile, folder: string, }; reply: string };
draw_plot: { args: { plot: Plot, width: number, }; reply: Drawing };
/**
 * Under `name`, or else the chart's title. A name that is taken gets a number.
 */
save_chart: { args: { chart: Chart, format: ChartFormat, folder: string, name: string | null, }; reply: string };
get_paper_chart: { args: { paper: number, }; reply: Chart };
/**
 * Works out ahead what takes long among hundreds of papers: suggested tags, practice and reuse.
 */
prepare_views: { args: { course: number, }; reply: null };
/**
 * The questions with their tags, and suggestions from the course's tagged questions.
 */
get_tags: { args: { of: Tagged, }; reply: TagsView };
/**
 * In one step. Accepting a suggestion is setting it.
 */
set_tags: { args: { of: Tagged, changes: Array<TagChange>, }; reply: null };
/**
 * Throughout the course. A name that is taken joins the two, and an empty one removes the tag.
 */
rename_tag: { args: { of: Tagged, kind: TagKind, from: string, to: string, }; reply: null };
/**
 * Tags that a question has already give way only with `replace`.
 */
import_tags: { args: { of: Tagged, path: string, replace: boolean, }; reply: TagImport };
/**
 * Reads every paper in or below `paths`, in a job that lists unreadable files in its `failures`, and
 * then starts labelling. What `filing` leaves open is guessed.
 */
import_papers: { args: { paths: Array<string>, filing: PartialFiling, }; reply: number };
/**
 * An empty teacher or term is unknown.
 */
file_papers: { args: { papers: Array<number>, change: PartialFiling, }; reply: null };
set_bloom_target: { args: { target: BloomTarget | null, }; reply: null };
get_department: { args: { by: PaperGrouping, filter: PartialFiling, confirmed_only: boolean, }; reply: DepartmentView };
/**
 * The questions that a cell, row or column counts: all, or those of as many papers as make up `limit`.
 */
get_cell_questions: { args: { papers: Array<number>, region: BloomRegion, confirmed_only: boolean, limit: number | null, }; reply: Array<PaperQuestions> };
/**
 * What the papers that pass `filter` share with any other.
 */
get_reuse: { args: { filter: PartialFiling, }; reply: Reuse };
/**
 * `teacher` is for the papers that name none.
 */
export_bundle: { args: { papers: Array<number>, teacher: string, folder: string, }; reply: string };
/**
 * Merges the bundles in or below `paths`, in one step.
 */
merge_bundles: { args: { paths: Array<string>, }; reply: MergedBundles };
/**
 * Where the essay's Chinese sentences stand.
 */
get_sentences: { args: { submission: number, }; reply: Array<{ start: number, end: number, }> };
/**
 * `sentence` counts from 0. Its wordings come in the event `rewritten`, and are not stored.
 */
rewrite_sentence: { args: { submission: number, sentence: number, }; reply: number };
/**
 * Makes a wording's edits marks of her own, in one step. `text` is the essay that they were found for.
 */
take_wording: { args: { submission: number, text: string, edits: Array<Edit>, }; reply: Submission };
/**
 * A window sends this every second. It turns other processes' changes into events and starts the automatic
 * backups, and fails if the workspace is unusable. From then on a write to what another process has changed
 * fails with `changed-elsewhere`, until the window has fetched it and no longer `holds_draft`.
 */
watch_workspace: { args: { holds_draft: boolean, }; reply: Notice | null };
/**
 * Lets a write that failed with `changed-elsewhere` through when it is sent again.
 */
overrule_others: { args: Record<symbol, never>; reply: null };
/**
 * Newest first. Like the next two, it works while the workspace does not open.
 */
get_backups: { args: Record<symbol, never>; reply: Array<Backup> };
/**
 * With `null` the workspace starts empty. Returns the backup that keeps what was there.
 * Jobs on its items are cancelled, and `resume` starts them again.
 */
restore_backup: { args: { name: string | null, }; reply: Backup };
remove_backup: { args: { name: string, }; reply: null };
back_up: { args: Record<symbol, never>; reply: Backup };
/**
 * Newest first.
 */
get_deleted: { args: Record<symbol, never>; reply: Array<Deleted> };
bring_back: { args: { item: Item, }; reply: null };
/**
 * Newest first.
 */
get_mark_history: { args: { of: MarkOf, }; reply: Array<MarkChange> };
/**
 * What `erase_students` would take away.
 */
get_erasure: { args: { student: number, }; reply: Erasure };
/**
 * From the workspace and all backups. It ends the undo history, and cancels jobs as `restore_backup` does.
 */
erase_students: { args: { students: Array<number>, }; reply: null };
/**
 * Into a new folder within `folder`.
 */
export_everything: { args: { folder: string, }; reply: FullExport };
};

/**
 * Which suggestions become marks: by default, those of all the exam's unmarked answers.
 */
export type Acceptance = { question?: number | null, 
/**
 * Only in questions that are marked by key.
 */
keys_only?: boolean | null, 
/**
 * Only those at least this sure, from 0 to 1.
 */
confidence?: number | null, 
/**
 * Also in place of disputed marks, as after correcting a key.
 */
disputed?: boolean | null, };

/**
 * Shown through the translation `action-<name>`.
 */
export type Action = "create" | "rename" | "delete" | "bring-back" | "save-paper" | "import-essays" | "decide-labels" | "decide-edits" | "comment" | "assess" | "edit-text" | "edit-rubric" | "edit-roster" | "choose-owner" | "edit-phrases" | "edit-exam" | "import-sheet" | "enter-marks" | "set-absence" | "edit-scheme" | "edit-answer" | "accept-suggestions" | "add-recordings" | "choose-speaker" | "tag" | "import-papers" | "file-papers" | "edit-report" | "set-target" | "merge-bundles";

export type Adapter = { name: string, driver: string, 
/**
 * A GPU emulated on the processor, which is always slower than the CPU path.
 */
software: boolean, };

/**
 * Each is `null` while it would be empty.
 */
export type AnalysisCharts = { distribution: Chart | null, 
/**
 * A row for each kind of knowledge, a column for each cognitive level.
 */
bloom: Chart | null, topics: Chart | null, };

/**
 * Shown through the translation `error-<code>`, whose arguments are the fields.
 */
export type AnalysisError = { "code": "bad-thresholds" } | { "code": "bad-weight" } | { "code": "bad-score-rate" } | { "code": "nothing-marked" } | { "code": "no-exam-questions" } | { "code": "no-objectives" } | { "code": "not-in-attainment", name: string, };

/**
 * All are fractions of one.
 */
export type AnalysisSettings = { 
/**
 * The size of the upper group, and of the lower.
 */
group_share: number, 
/**
 * The range of a moderate difficulty.
 */
difficulty: [number, number], 
/**
 * From which discrimination a question is very good, good, and worth revising.
 */
discrimination: [number, number, number], 
/**
 * Where each band of totals begins, from the top. The last band lies below all of them.
 */
bands: Array<number>, pass: number, attainment: number, };

export type AnalysisView = { analysis: ExamAnalysis, 
/**
 * Marks that are still to be given.
 */
unmarked: number, details: ReportDetails, 
/**
 * What the form prints until she has written her own.
 */
draft: string, formulas: Array<string>, charts: AnalysisCharts, };

export type Answer = { student: Student, 
/**
 * What was typed or imported, or else the transcript. Empty if left blank, `null` if not in Zhupi.
 */
text: string | null, 
/**
 * The student's latest.
 */
recording: StoredRecording | null, given: GivenMark | null, 
/**
 * The ids of the rubric items that she applied.
 */
ticked: Array<number>, suggestion: SuggestedMark | null, 
/**
 * The mark was accepted or imported, and the key as it is now gives another.
 */
disputed: boolean, };

/**
 * Answers that say the same. A student without an answer is a group of one.
 */
export type AnswerGroup = { answers: Array<Answer>, };

/**
 * What she does to some answers.
 */
export type AnswerMarking = { "kind": "points", mark: number, } | { "kind": "item", item: number, on: boolean, } | { "kind": "accept" } | { "kind": "clear" };

/**
 * Counted in Unicode scalar values; `end` is exclusive.
 */
export type AnswerSpan = { start: number, end: number, };

export type AnswerType = "ENTITY" | "HUMAN" | "LOCATION" | "NUMERIC" | "TIME" | "DEFINITION" | "DESCRIPTION" | "MANNER" | "REASON" | "YES_NO";

/**
 * Shown through the translation `error-<code>`, whose arguments are the fields.
 */
export type AppError = { "code": "file", path: string, cause: FileFault, } | { "code": "cancelled" } | { "code": "model-missing", model: string, } | { "code": "model-damaged", model: string, detail: string, } | { "code": "heads-missing", model: string, } | { "code": "no-gpu" } | { "code": "engine", detail: string, } | { "code": "internal", detail: string, } | { "code": "engine-missing", path: string, } | { "code": "not-found" } | { "code": "empty-name" } | { "code": "empty-paper" } | { "code": "bad-marks", number: string, } | { "code": "no-essays" } | { "code": "bad-rubric", limit: number, } | { "code": "bad-points", maximum: number, } | { "code": "bad-range" } | { "code": "mark-overlaps" } | { "code": "text-too-long", limit: number, } | { "code": "nothing-to-learn" } | { "code": "workspace-newer", path: string, } | { "code": "disk-full", path: string, } | { "code": "read-only", path: string, } | { "code": "workspace-busy" } | { "code": "workspace-damaged", path: string, detail: string, } | { "code": "changed-elsewhere" } | { "code": "unknown-backup", name: string, } | { "code": "backup-damaged", name: string, } | { "code": "cannot-bring-back" } | { "code": "erase-unconfirmed" } | { "code": "storage", detail: string, } | { "code": "not-chinese-backbone", model: string, } | { "code": "unknown-model", model: string, } | { "code": "download", model: string, endpoint: string, detail: string, } | { "code": "wrong-model-file", model: string, file: string, } | { "code": "no-model-in-folder", path: string, } | { "code": "bad-mirror", url: string, } | ExamError | AnalysisError | TracingError | DepartmentError | RewritingError | ModelError;

export type AppEvent = { "event": "job", job: JobStatus, } | { "event": "workspace" } | { "event": "labelled", paper: number, } | { "event": "marked", assignment: number, submission: number, } | { "event": "rewritten", submission: number, sentence: Rewritten, } | { "event": "exam", exam: ExamSummary, undo: Step | null, } | { "event": "suggested", exam: number, question: number, } | { "event": "traced", class: number, } | { "event": "setup" };

/**
 * All that the teacher has said of an essay as a whole.
 */
export type Assessment = { comment: string, fluency: FluencyGrade | null, 
/**
 * By the criterion's key.
 */
points: { [key in number]: number }, 
/**
 * In place of the computed ones.
 */
deductions: { [key in DeductionKind]?: number }, };

/**
 * `null` withdraws her choice.
 */
export type AssessmentChange = { "kind": "comment", text: string, } | { "kind": "fluency", grade: FluencyGrade | null, } | { "kind": "points", criterion: number, points: number | null, } | { "kind": "deduction", deduction: DeductionKind, points: number | null, };

export type Assignment = { id: number, course: number, class: number, title: string, rubric: Rubric, 
/**
 * Those without an owner first, then by student number, then in the order of import.
 */
submissions: Array<SubmissionSummary>, 
/**
 * The pupils who have not handed in.
 */
missing: Array<Student>, };

export type AssignmentSummary = { id: number, class: number, title: string, submissions: number, 
/**
 * Chinese essays that have not been marked yet.
 */
waiting: number, };

export type Attainment = { components: Array<ComponentRates>, objectives: Array<ObjectiveAttainment>, 
/**
 * That of the weakest objective.
 */
course: number | null, attained: boolean, threshold: number, };

/**
 * What the teacher has decided. Until she gives weights, the exams count equally and nothing else counts.
 */
export type AttainmentPlan = { components: Array<Component>, 
/**
 * Each objective in her words, by its name.
 */
descriptions: { [key in string]: string }, 
/**
 * Until she has written one, the form prints a draft made from the figures.
 */
written: string | null, };

export type AttainmentView = { attainment: Attainment, plan: AttainmentPlan, 
/**
 * Marks that are still to be given in what counts.
 */
unmarked: number, draft: string, chart: Chart | null, };

export type Backup = { name: string, at: string, reason: BackupReason, bytes: number, 
/**
 * `null` if this release cannot read it.
 */
holds: Holdings | null, };

/**
 * Shown through the translation `backup-reason-<name>`.
 */
export type BackupReason = "automatic" | "manual" | "upgrade" | "restore" | "damaged";

/**
 * Weighted F1 of the Chinese heads, cross-validated on the shipped bank.
 */
export type BankScore = { cognitive: number, knowledge: number, };

/**
 * What a question weighs. Shown through the translation `basis-<code>`, whose arguments are the fields.
 */
export type Basis = { "code": "marks" } | { "code": "some-marks", missing: number, assumed: number, } | { "code": "count" };

export type BloomRate = { cognitive: Cognitive, knowledge: Knowledge, suggested: boolean, group: GroupRate, };

/**
 * A cell, a row, a column, or with neither the whole matrix.
 */
export type BloomRegion = { cognitive?: Cognitive | null, knowledge?: Knowledge | null, };

/**
 * The share of the marks that the head wants at each level, and perhaps for each kind of knowledge, in percent.
 */
export type BloomTarget = { cognitive: [number, number, number, number, number, number], knowledge: [number, number, number, number] | null, };

/**
 * 双向细目表: full marks by topic and cognitive level.
 */
export type Blueprint = { 
/**
 * Questions without a topic come last, under an empty name.
 */
rows: Array<BlueprintRow>, };

export type BlueprintRow = { topic: string, 
/**
 * For the six levels, then for questions without one: their marks and their numbers.
 */
levels: [[number, Array<string>], [number, Array<string>], [number, Array<string>], [number, Array<string>], [number, Array<string>], [number, Array<string>], [number, Array<string>]], };

/**
 * Shown through the translation `file-<code>`, whose arguments are the fields.
 */
export type BundleFault = { "code": "not-a-bundle" } | { "code": "bundle-newer" } | { "code": "bundle-damaged" } | { "code": "unlike-a-paper" } | { "code": "no-tag-columns" } | { "code": "no-question-numbers" } | { "code": "no-number-matches", value: string, };

export type Cause = { action: Action, direction: StepDirection, };

export type Cell = { cognitive: Cognitive, knowledge: Knowledge, 
/**
 * In marks, or in questions when the basis is `count`.
 */
weight: number, 
/**
 * Of the weight of all cells, from 0 to 1.
 */
share: number, questions: Array<number>, };

/**
 * One cell of the grid, as she typed or pasted it. An empty one unmarks, `-` is an unanswered question
 * worth 0, and 缺考 or `absent` makes the student absent.
 */
export type CellEntry = { student: number, question: number, text: string, };

export type ChangeCounts = { new: number, changed: number, same: number, 
/**
 * Blanks that leave what is stored alone.
 */
kept: number, };

export type ChangeLeaning = { written: string, replacement: string, leaning: Leaning, };

export type Chart = { 
/**
 * Also the name of the saved file.
 */
title: string, 
/**
 * Under the title: what the figures are, and what a dashed outline means.
 */
note: string, plot: Plot, };

export type ChartArea = { x: number, y: number, width: number, height: number, };

export type ChartFormat = "png" | "svg";

/**
 * A dashed line across the plot, such as a threshold.
 */
export type ChartLevel = { value: number, label: string, };

/**
 * The steps are fixed, so that two charts can be compared. All take fractions, and print percentages.
 */
export type ChartScale = "share" | "rate" | "difference";

export type ChartSeries = { name: string, values: Array<Datum>, };

/**
 * Where a datum can be clicked.
 */
export type ChartSpot = { area: ChartArea, row: number, column: number, 
/**
 * All that it says, for a tooltip or a screen reader.
 */
label: string, };

export type Choice = { label: string, text: string, };

export type ClassFaults = { essays: number, faults: number, 
/**
 * The type that most pupils made comes first.
 */
types: Array<FaultGroup>, 
/**
 * Likewise.
 */
wrong_characters: Array<WrongCharacter>, };

export type ClassMastery = { students: Array<Student>, 
/**
 * As they were first examined.
 */
topics: Array<TopicMastery>, 
/**
 * Row 0 is the class, and the students follow.
 */
heatmap: Chart, trial: Trial, };

export type CoarseFault = "字符级错误" | "成分残缺型错误" | "成分赘余型错误" | "成分搭配不当型错误" | "不合逻辑";

/**
 * Ordered from the lowest level to the highest.
 */
export type Cognitive = "remember" | "understand" | "apply" | "analyze" | "evaluate" | "create";

export type ColumnCorrection = { index: number, role: ColumnRole, 
/**
 * Without it, the number that the header gives.
 */
question: string | null, };

/**
 * Shown through the translation `column-role-<name>`.
 */
export type ColumnRole = "id" | "name" | "surname" | "class" | "status" | "mark" | "answer" | "key" | "max" | "question-text" | "question" | "total" | "part" | "ignored";

export type Component = { source: ComponentSource, 
/**
 * In any unit: percentages, usually.
 */
weight: number, 
/**
 * Its weight for an objective, where that differs.
 */
by_objective: { [key in string]: number }, };

export type ComponentRates = { component: Component, name: string, unmarked: number, 
/**
 * One for each objective; `null` where it says nothing about it.
 */
rates: Array<ObjectiveRate | null>, };

export type ComponentSource = { "kind": "exam", id: number, } | { "kind": "assignment", id: number, } | { "kind": "other", name: string, rate: number, };

export type Course = { id: number, name: string, classes: Array<SchoolClass>, papers: Array<PaperSummary>, assignments: Array<AssignmentSummary>, 
/**
 * By date.
 */
exams: Array<ExamSummary>, };

export type Coverage = "covered" | "partly" | "missed" | "contradicted";

export type Criterion = { 
/**
 * Marks are kept under it, so they follow a criterion that is renamed or moved.
 */
key: number, name: string, maximum: number, 
/**
 * The lowest mark of each band, from the best band down.
 */
bands: Array<number>, };

export type Datum = { 
/**
 * Decides colour or height. Without one, only the text shows: a total, or nothing known.
 */
value: number | null, 
/**
 * The number as printed. A datum without text shows a dash and cannot be clicked.
 */
text: string, 
/**
 * A smaller second line in a cell, and part of every tooltip.
 */
detail: string, 
/**
 * Suggested, or resting on little: a dashed outline, or a hollow point.
 */
tentative: boolean, };

export type Deduction = { kind: DeductionKind, computed: number, 
/**
 * Hers, or else the computed ones.
 */
points: number, };

/**
 * Shown through the translation `deduction-<name>`.
 */
export type DeductionKind = "no-title" | "wrong-characters" | "short";

/**
 * Something that can be brought back without undoing what was done since.
 */
export type Deleted = { item: Item, name: string, };

/**
 * Shown through the translation `error-<code>`, whose arguments are the fields.
 */
export type DepartmentError = { "code": "chart-too-large", limit: number, } | { "code": "chart-format" } | { "code": "bad-target" } | { "code": "no-papers" } | { "code": "bundle-needs-teacher" } | { "code": "bundle-too-large", limit_mb: number, } | { "code": "tags-too-long", most: number, longest: number, } | { "code": "unknown-question", number: string, };

export type DepartmentPaper = { id: number, title: string, filing: Filing, 
/**
 * It came in a colleague's bundle.
 */
received: boolean, questions: number, confirmed: number, unlabelled: number, };

export type DepartmentView = { 
/**
 * All of them, whatever the filter, the oldest term first.
 */
papers: Array<DepartmentPaper>, target: BloomTarget | null, groups: Array<PaperGroup>, 
/**
 * A row for each group, and a column for each level, then for each kind of knowledge.
 */
overview: Chart, 
/**
 * A panel for each group: the kinds down and the levels across, each followed by their total.
 */
heatmaps: Chart, };

export type DeviceChoice = "auto" | "cpu" | "gpu";

export type DeviceReport = { adapter: Adapter | null, cpu: Speed | null, gpu: Speed | null, 
/**
 * What `auto` does with a long job, and why.
 */
verdict: DeviceVerdict, };

/**
 * Shown through the translation `device-<code>`, whose arguments are the fields.
 */
export type DeviceVerdict = { "code": "unchecked" } | { "code": "no-gpu" } | { "code": "software-adapter" } | { "code": "driver-failed", detail: string, } | { "code": "cpu-faster" } | { "code": "gpu-faster" };

/**
 * Shown through the translation `difficulty-<name>`.
 */
export type DifficultyGrade = "hard" | "moderate" | "easy";

/**
 * Shown through the translation `discrimination-<name>`.
 */
export type DiscriminationGrade = "very-good" | "good" | "revise" | "discard";

/**
 * A plot for the window, as SVG documents that share one origin. Their colours are those of the light
 * theme, and `data-fill` and `data-stroke` name the window's tokens for them.
 */
export type Drawing = { body: string, 
/**
 * The headings of the columns and of the rows, which stay in view while the body scrolls.
 */
top: string, left: string, spots: Array<ChartSpot>, };

/**
 * `start` and `end` count Unicode scalar values; `end` is exclusive. An insertion has `start == end`.
 * An edit that puts back what was written only underlines: the fault is sure, its fix is not.
 */
export type Edit = { start: number, end: number, replacement: string, coarse: CoarseFault, fine: FineFault, confidence: number, };

export type Entrant = { tracer: Tracer, 
/**
 * Its share of the blend.
 */
weight: number, score: TrialScore | null, };

/**
 * What erasing a student takes away.
 */
export type Erasure = { student: Student, course: string, class: string, essays: number, photos: number, 
/**
 * Exam answers and marks.
 */
answers: number, recordings: number, 
/**
 * Students of that name in other classes, who may be the same person. They stay unless they are named too.
 */
namesakes: Array<number>, };

export type EssayTarget = { "kind": "course", course: number, class: number | null, title: string | null, } | { "kind": "assignment", assignment: number, };

/**
 * The grid of marks. It holds the teacher's marks only, never a suggestion.
 */
export type Exam = { id: number, course: number, class: number, paper: number | null, title: string, 
/**
 * `2026-11-05`.
 */
date: string, questions: Array<ExamQuestion>, 
/**
 * The whole class, by number.
 */
rows: Array<ExamRow>, };

export type ExamAnalysis = { title: string, date: string, course: string, class: number, class_name: string, paper: number | null, statistics: SheetStatistics, 
/**
 * One for each of the statistics' questions.
 */
facts: Array<QuestionFacts>, 
/**
 * Empty if no question names one.
 */
sections: Array<GroupRate>, topics: Array<GroupRate>, objectives: Array<GroupRate>, 
/**
 * The cells that have questions.
 */
cells: Array<BloomRate>, blueprint: Blueprint, settings: AnalysisSettings, };

/**
 * Shown through the translation `error-<code>`, whose arguments are the fields.
 */
export type ExamError = { "code": "bad-date", value: string, } | { "code": "bad-full-marks", question: string, limit: number, } | { "code": "full-marks-missing", question: string, } | { "code": "full-marks-too-low", question: string, mark: number, } | { "code": "mark-out-of-range", student: string, question: string, value: number, max: number, } | { "code": "unreadable-mark", student: string, question: string, value: string, } | { "code": "question-number-taken", question: string, } | { "code": "too-many-exam-questions", limit: number, } | { "code": "bad-scheme", limit: number, } | { "code": "bad-tolerance" } | { "code": "sheet-not-ready" } | { "code": "no-recordings" } | { "code": "no-such-question", question: string, } | { "code": "no-such-student", student: string, };

/**
 * What gets one mark: a question, or a part of one.
 */
export type ExamQuestion = { 
/**
 * Stays when the paper is edited, replaced or deleted.
 */
id: number, 
/**
 * `7`, `7(1)`, or `二.1` where a paper's sections each count from one. Never twice in an exam.
 */
number: string, 
/**
 * The section's title, or empty.
 */
section: string, text: string, options: Array<Choice>, 
/**
 * The full marks, above zero. A question has no marks until it has these.
 */
max: number | null, scheme: Scheme, 
/**
 * The paper's question, which has the labels and topics. A part has its question's.
 */
source: number | null, 
/**
 * The paper's label, which counts unless the scheme has its own.
 */
answer_type: AnswerType | null, };

export type ExamRow = { student: Student, 
/**
 * Set for an absent student: the reason, such as 缓考, or empty.
 */
absent: string | null, 
/**
 * One for each question. `null` is unmarked, as all are for an absent student.
 */
marks: Array<number | null>, };

export type ExamSummary = { id: number, class: number, paper: number | null, title: string, 
/**
 * `2026-11-05`.
 */
date: string, questions: number, 
/**
 * Marks that the students who were present have, and still lack.
 */
marked: number, unmarked: number, };

export type ExportKind = "word" | "pdf" | "faults-pdf" | "faults-word" | "marks";

export type Exported = { 
/**
 * The new file or folder.
 */
path: string, 
/**
 * Suggestions that were left out because she has not decided them.
 */
undecided: number, };

/**
 * A sentence with one fault. Its other faults are already put right.
 */
export type FaultExample = { sentence: string, 
/**
 * Counted within `sentence`.
 */
edit: Edit, 
/**
 * `None` where the fault is only underlined.
 */
corrected: string | null, };

export type FaultGroup = { fault: FineFault, faults: number, pupils: number, examples: Array<FaultExample>, };

/**
 * Shown through the translation `file-<code>`, whose arguments are the fields.
 */
export type FileFault = { "code": "not-found" } | { "code": "permission-denied" } | { "code": "disk-full" } | { "code": "read-only" } | { "code": "io", detail: string, } | { "code": "empty" } | { "code": "too-large", limit_mb: number, } | { "code": "unsupported-format" } | { "code": "damaged", detail: string, } | { "code": "encrypted" } | { "code": "scan-without-text" } | { "code": "no-questions" } | { "code": "bad-line", line: number, detail: string, } | { "code": "unreadable-text" } | { "code": "too-many-pages", limit: number, } | { "code": "too-long", limit: number, } | { "code": "nested-too-deeply", limit: number, } | { "code": "no-question-column" } | { "code": "bad-marks", line: number, value: string, } | { "code": "xml-entities" } | { "code": "photo-format", format: string, } | { "code": "archive-format", format: string, } | { "code": "too-many-files", limit: number, } | { "code": "zips-too-deep", limit: number, } | { "code": "no-essay-column" } | { "code": "essay-too-long", line: number, limit: number, } | { "code": "no-pupils" } | { "code": "too-many-pupils", limit: number, } | { "code": "no-name-in-line", line: number, value: string, } | { "code": "number-rounded", line: number, value: string, } | { "code": "number-twice", line: number, value: string, } | { "code": "too-many-lines", limit: number, } | { "code": "line-too-long", line: number, limit: number, } | { "code": "too-many-questions", limit: number, } | { "code": "too-many-entries", limit: number, } | { "code": "expands-too-far", limit_mb: number, } | { "code": "sheet-too-wide", limit: number, } | { "code": "too-many-pixels", megapixels: number, } | { "code": "too-intricate" } | { "code": "leaves-folder" } | SheetFault | RecordingFault | LogFault | BundleFault;

/**
 * Where a paper belongs. A teacher or term that is not known is empty.
 */
export type Filing = { course: string, teacher: string, term: string, };

export type FineFault = "缺字漏字" | "错别字错误" | "缺少标点" | "错用标点" | "主语不明" | "谓语残缺" | "宾语残缺" | "其他成分残缺" | "主语多余" | "虚词多余" | "其他成分多余" | "语序不当" | "动宾搭配不当" | "其他搭配不当" | "不合逻辑";

/**
 * A suggested grade and its reasons.
 */
export type Fluency = { grade: FluencyGrade, 
/**
 * From 0 to 100: `wording`, less the two costs. `Habits::grade` cuts it into the grades.
 */
score: number, 
/**
 * From 0 to 100: how the sentences read, before faults and repeats are counted.
 */
wording: number, faults_per_thousand: number, fault_cost: number, 
/**
 * The share of the text that repeats an earlier sentence.
 */
repeated_share: number, repeat_cost: number, 
/**
 * The characters of the sentences that raise `wording` most, best first.
 */
smoothest: Array<{ start: number, end: number, }>, 
/**
 * Of those that lower it most, worst first.
 */
roughest: Array<{ start: number, end: number, }>, };

/**
 * Ordered from the lowest grade to the highest.
 */
export type FluencyGrade = "failing" | "average" | "excellent";

export type FormFormat = "word" | "excel" | "pdf";

/**
 * Shown through the translation `form-<name>`.
 */
export type FormKind = "blueprint" | "analysis" | "attainment";

export type FullExport = { path: string, 
/**
 * What was left out while the rest went on, such as a photo that is no longer there.
 */
failures: Array<AppError>, };

export type GivenMark = { mark: number, origin: MarkOrigin, };

/**
 * Whom a file of marks is written for.
 */
export type GradebookFormat = "excel" | "moodle" | "canvas";

export type GroupCell = { share: number, 
/**
 * The part of `share` whose level and kind a teacher has confirmed.
 */
confirmed_share: number, questions: number, confirmed_questions: number, cognitive?: Cognitive | null, knowledge?: Knowledge | null, };

/**
 * A question with several topics or objectives gives each an equal part of its marks.
 */
export type GroupRate = { name: string, 
/**
 * Their numbers.
 */
questions: Array<string>, 
/**
 * Of the questions that have marks.
 */
max: number, mean: number, rate: number | null, };

export type HabitsView = { 
/**
 * What there is to learn from now.
 */
verdicts: number, grades: number, shipped_cuts: [number, number], learned: Learned | null, };

export type HeadScores = { refitted: BankScore, 
/**
 * The same measure for the default backbone and seed banks.
 */
default: BankScore, };

export type HeadsVersion = { version: number, 
/**
 * Seconds since 1970.
 */
created: number, backbone: string, decisions: number, edited_seeds: boolean, scores: HeadScores, };

export type HeadsView = { 
/**
 * `null` stands for the shipped heads.
 */
in_use: number | null, 
/**
 * Oldest first.
 */
versions: Array<HeadsVersion>, 
/**
 * Questions with a teacher's decision, which a refit would learn from.
 */
decisions: number, };

export type Heatmap = { basis: Basis, 
/**
 * All 24, a row of six cognitive levels for each kind of knowledge.
 */
cells: Array<Cell>, 
/**
 * Questions that are in no cell because they have no labels yet.
 */
unlabelled: Array<number>, };

export type Holdings = { students: number, papers: number, essays: number, 
/**
 * Exam marks, and essays with points.
 */
marks: number, };

/**
 * Shown through the translation `import-ask-<code>`, whose arguments are the fields.
 */
export type ImportAsk = { "code": "full-marks", question: string, } | { "code": "which-full-marks", question: string, sheet: number, exam: number, } | { "code": "which-question", question: string, } | { "code": "which-student", row: number, student: string, } | { "code": "same-student", row: number, first_row: number, student: string, };

/**
 * What is left out is matched as it would be anyway.
 */
export type ImportChoices = { 
/**
 * How the sheet is read. Its `maxima` and `keys` also replace the exam's.
 */
corrections: SheetCorrections, 
/**
 * By the sheet's question number.
 */
questions: { [key in string]: QuestionTarget }, 
/**
 * By the sheet's row.
 */
rows: { [key in number]: RowTarget }, 
/**
 * For every row that is like nobody in the class: `new` or `skip`.
 */
strangers: RowTarget | null, 
/**
 * Whether students with neither a row nor any work in the exam were absent.
 * Without it they were, if the sheet has marks or answers for most of the class.
 */
missing_absent: boolean | null, 
/**
 * She has seen the faults, and wants the rest.
 */
despite_faults: boolean, };

/**
 * Seconds from the start of the recording.
 */
export type Interval = { start: number, end: number, };

/**
 * Something that can be renamed or deleted.
 */
export type Item = { "kind": "course", "id": number } | { "kind": "class", "id": number } | { "kind": "student", "id": number } | { "kind": "paper", "id": number } | { "kind": "assignment", "id": number } | { "kind": "submission", "id": number } | { "kind": "exam", "id": number };

export type ItemStatistics = { number: string, 
/**
 * Mean mark ÷ full marks.
 */
difficulty: number | null, 
/**
 * (The upper group's mean − the lower group's) ÷ full marks.
 */
discrimination: number | null, 
/**
 * Pearson's r with the total of the other questions.
 */
item_rest_r: number | null, item_total_r: number | null, alpha_if_removed: number | null, max: number, 
/**
 * No full marks were stated, so the highest mark stands for them.
 */
max_assumed: boolean, marked: number, mean: number | null, sd: number | null, difficulty_grade: DifficultyGrade | null, discrimination_grade: DiscriminationGrade | null, 
/**
 * Empty unless the answers are choices.
 */
options: Array<OptionCount>, 
/**
 * The option that is probably right, if that is not the key.
 */
likelier_key: string | null, };

/**
 * Shown through the translation `job-<name>`. Jobs of one kind run one after another.
 */
export type JobKind = "label-paper" | "import-essays" | "mark-essays" | "rewrite" | "install-models" | "export-models" | "check-models" | "refit" | "check-devices" | "import-papers" | "import-recordings" | "transcribe" | "suggest-marks" | "trace";

export type JobState = "queued" | "running" | "done" | "cancelled" | "failed";

export type JobStatus = { id: number, kind: JobKind, 
/**
 * The paper, assignment, exam or class that it works on.
 */
item: Item | null, state: JobState, 
/**
 * Counts bytes while downloading, copying or verifying.
 */
progress: Progress | null, 
/**
 * Why it failed. `model-missing` is mended by `download_models`, after which the work resumes by itself.
 */
error: AppError | null, 
/**
 * Files that were left out while the rest went on.
 */
failures: Array<AppError>, notices: Array<Notice>, };

/**
 * The teacher's settings for a question that is marked by key or by value.
 */
export type KeyRules = { partial_credit: PartialCredit, 
/**
 * How far a number may lie from the key, as a share of the key. Without it, whatever rounds to the key.
 */
tolerance: number | null, 
/**
 * Several blanks may be filled in any order.
 */
any_order: boolean, };

export type Knowledge = "factual" | "conceptual" | "procedural" | "metacognitive";

export type Label<T> = { 
/**
 * The teacher's decision or else the suggestion.
 */
value: T | null, decided: T | null, suggested: Suggested<T> | null, 
/**
 * Undecided, and the model is unsure.
 */
doubtful: boolean, };

/**
 * A teacher's labels for one question. `null` leaves a dimension alone.
 */
export type LabelChoice = { cognitive?: Cognitive | null, knowledge?: Knowledge | null, answer_type?: AnswerType | null, };

export type Language = "zh" | "en";

export type Leaning = { 
/**
 * Added to the log-odds of a suggestion.
 */
shift: number, accepted: number, rejected: number, };

/**
 * The lists begin with the strongest leaning.
 */
export type Learned = { 
/**
 * What it was learned from.
 */
verdicts: number, grades: number, types: Array<TypeLeaning>, changes: Array<ChangeLeaning>, 
/**
 * The fluency scores from which an essay is average, and excellent.
 */
cuts: [number, number] | null, };

/**
 * How a question differs from the first of its kind. Shown through the translation `likeness-<name>`.
 */
export type Likeness = "same" | "reordered" | "other-numbers" | "reworded";

/**
 * Shown through the translation `file-<code>`, whose arguments are the fields.
 */
export type LogFault = { "code": "log-lacks-column", column: string, } | { "code": "log-column-twice", column: string, } | { "code": "log-lacks-cell", line: number, column: string, } | { "code": "log-extra-cells", line: number, } | { "code": "log-bad-order", line: number, value: string, } | { "code": "log-bad-credit", line: number, value: string, } | { "code": "log-bad-time", line: number, value: string, } | { "code": "log-too-long", limit: number, } | { "code": "log-without-answers" };

export type MarkChange = { 
/**
 * `null`, like `cause`, for a mark that an earlier release stored.
 */
at: string | null, cause: Cause | null, 
/**
 * What the mark became.
 */
state: MarkState, };

export type MarkDifference = { 
/**
 * An index into the preview's `questions`.
 */
question: number, stored: number, 
/**
 * `null` where the stored mark stays.
 */
new: number | null, };

export type MarkOf = { "kind": "essay", submission: number, } | { "kind": "answer", question: number, student: number, };

/**
 * Shown through the translation `mark-origin-<name>`.
 */
export type MarkOrigin = "typed" | "imported" | "accepted" | "rubric";

export type MarkState = { "kind": "answer", given: GivenMark | null, } | { "kind": "attendance", absent: boolean, } | { "kind": "essay", total: number | null, points: Array<[string, number]>, deducted: number, };

/**
 * How a question is marked.
 */
export type MarkedBy = "key" | "meaning" | "content" | "retelling";

export type Marking = { "state": "waiting" } | { "state": "marked", model: string, } | { "state": "not-chinese" } | { "state": "no-text" };

/**
 * The share of the marks that a student can be expected to earn now on the topic's questions.
 */
export type Mastery = { answers: number, 
/**
 * Too few answers to go by.
 */
tentative: boolean, 
/**
 * Below 60%.
 */
weak: boolean, 
/**
 * The share of the marks to expect; for a question that is right or wrong, the chance of right.
 */
chance: number, 
/**
 * With `high`, an 80% interval for `chance`, from the doubt about the student's ability.
 */
low: number, high: number, };

export type MasteryCurve = { student: Student, topic: string, mastery: Mastery | null, chart: Chart, 
/**
 * The topic's questions, earliest first.
 */
answers: Array<TracedAnswer>, };

export type MasteryState = "no-marks" | "no-topics" | "waiting" | "ready";

export type MasteryView = { class_name: string, 
/**
 * Those that have marks, by date.
 */
exams: Array<TracedExam>, state: MasteryState, 
/**
 * Set when `state` is `ready`.
 */
mastery: ClassMastery | null, };

export type MatchedQuestion = { number: string, 
/**
 * `null` while she is asked.
 */
target: QuestionTarget | null, 
/**
 * The full marks and the key that its target will have.
 */
max: number | null, key: string | null, 
/**
 * The highest mark in the sheet, as a hint where the full marks are asked for.
 */
highest: number | null, };

export type MatchedRow = { row: number, given: RosterEntry, 
/**
 * `null` while she is asked.
 */
target: RowTarget | null, whose: Whose | null, 
/**
 * The sheet makes or keeps the student absent: the reason, or empty.
 */
absent: string | null, 
/**
 * One for each of the sheet's questions, as read.
 */
marks: Array<number | null>, 
/**
 * The stored marks that would be replaced, or that a blank leaves alone.
 */
differences: Array<MarkDifference>, };

/**
 * What became of a bundle's papers.
 */
export type MergeCounts = { added: number, updated: number, 
/**
 * The workspace has this version, or a newer one, or the paper is its own.
 */
unchanged: number, 
/**
 * Changes by the colleague that gave way to the head's own.
 */
overruled: number, };

export type MergedBundles = { counts: MergeCounts, 
/**
 * Files that were left out while the rest went on.
 */
failures: Array<AppError>, };

/**
 * Shown through the translation `error-<code>`, whose arguments are the fields.
 */
export type ModelError = { "code": "model-file-damaged", model: string, file: string, } | { "code": "no-models-to-pack" } | { "code": "not-model-pack", path: string, } | { "code": "pack-damaged", path: string, } | { "code": "pack-too-large", path: string, };

/**
 * What a model is for. Shown through the translation `role-<name>`.
 */
export type ModelRole = "chinese" | "english" | "entailment" | "speech" | "rewriter";

export type ModelView = { 
/**
 * The hub's name.
 */
id: string, name: string, role: ModelRole, 
/**
 * `null` where it is not known: the model's page on the hub has its terms.
 */
licence: string | null, 
/**
 * It fills its role unless another is picked. The shipped heads fit the default encoders.
 */
default: boolean, 
/**
 * Whether the catalogue fixes its revision and hashes. If not, `bytes` is an estimate until it is here.
 */
pinned: boolean, 
/**
 * Not so a model that came from the teacher's own folder, which cannot be downloaded.
 */
on_hub: boolean, bytes: number, installed: boolean, 
/**
 * A file has been cut short or changed. The model is not installed until it is downloaded or imported again.
 */
damaged: boolean, 
/**
 * What a download need not fetch: sound files, and what an interrupted one left.
 */
partial_bytes: number, 
/**
 * It fills its role now.
 */
in_use: boolean, 
/**
 * Work waits for it if it is absent. Speech and entailment models are not needed until work asks for them.
 */
needed: boolean, 
/**
 * From the newest heads fitted for it on this machine.
 */
scores: HeadScores | null, };

export type NewExam = { course: number, 
/**
 * Without it the course's first class, which is made if need be.
 */
class: number | null, paper: number | null, 
/**
 * Without it the paper's or the sheet's.
 */
title: string | null, 
/**
 * Without it today.
 */
date: string | null, };

/**
 * The teacher's comment on a passage. `start` and `end` count as an edit's do.
 */
export type Note = { id: number, start: number, end: number, text: string, };

/**
 * Worth telling, though the job went on. Shown through the translation `notice-<code>`, whose arguments are the fields.
 */
export type Notice = { "code": "no-gpu" } | { "code": "backup-failed" } | { "code": "gpu-failed", detail: string, } | { "code": "essays-unchanged", count: number, } | { "code": "essays-changed", count: number, } | { "code": "essays-unowned", count: number, } | { "code": "papers-imported", added: number, known: number, } | { "code": "file-passed-over", file: string, paper: string, } | { "code": "recordings-unchanged", count: number, } | { "code": "recordings-unowned", count: number, };

export type ObjectiveAttainment = { name: string, 
/**
 * Σ(weight × score rate) ÷ Σ weights.
 */
value: number | null, attained: boolean, };

export type ObjectiveRate = { weight: number, max: number, mean: number, rate: number, };

export type OptionCount = { 
/**
 * Empty for no answer.
 */
option: string, is_key: boolean, count: number, share: number, 
/**
 * The shares of the upper and the lower group that chose it.
 */
upper: number, lower: number, 
/**
 * Pearson's r between choosing it and the total of the other questions.
 */
rest_r: number | null, };

/**
 * Her answer.
 */
export type Owner = { "kind": "student", student: number, } | { "kind": "new_pupil", pupil: RosterEntry, };

/**
 * Shown through the translation `whose-<name>`.
 */
export type OwnerDoubt = "no-match" | "namesakes" | "disagree" | "similar-name";

export type PackStarted = { job: number, 
/**
 * Where the pack will lie once the job is done. It replaces no file.
 */
path: string, models: Array<string>, };

export type Paper = { title: string, 
/**
 * A paper without headings has one section, whose title is empty.
 */
sections: Array<Section>, 
/**
 * The full marks that the paper itself states.
 */
stated_marks: number | null, pictures: Array<Picture>, 
/**
 * Doubts about the reading. Those that follow from the structure come from [`Paper::doubts`].
 */
warnings: Array<PaperWarning>, };

export type PaperCheck = { total_marks: number | null, 
/**
 * The reader's warnings and those that follow from the structure.
 */
doubts: Array<PaperWarning>, };

/**
 * Each paper counts the same, whether it is out of 100 or 150, and within it each question by its marks.
 */
export type PaperGroup = { 
/**
 * Empty for the papers whose teacher or term is not known.
 */
name: string, papers: Array<number>, 
/**
 * All 24, a row of six cognitive levels for each kind of knowledge.
 */
cells: Array<GroupCell>, 
/**
 * Questions in no cell: they have no labels yet, or only confirmed ones were asked for.
 */
left_out: number, };

/**
 * Shown through the translation `grouping-<name>`.
 */
export type PaperGrouping = "course" | "teacher" | "term" | "paper";

/**
 * How much of a paper also stands in one that was given before it.
 */
export type PaperOverlap = { paper: number, earlier: number, questions: number, 
/**
 * Of the marks of `paper`.
 */
share: number, };

export type PaperPreview = { paper: Paper, check: PaperCheck, };

export type PaperPreviews = { previews: Array<PaperPreview>, 
/**
 * Files that were left out while the rest went on.
 */
failures: Array<AppError>, };

export type PaperQuestions = { paper: number, questions: Array<StoredQuestion>, };

export type PaperSummary = { id: number, title: string, questions: number, 
/**
 * Questions that have no suggestion yet.
 */
waiting: number, };

export type PaperView = { paper: StoredPaper, total_marks: number | null, heatmap: Heatmap, 
/**
 * Questions with undecided suggestions, the least certain first.
 */
review: Array<number>, };

/**
 * Shown through the translation `warning-<code>`, whose arguments are the fields.
 */
export type PaperWarning = { "code": "total-differs", stated: number, found: number, } | { "code": "section-total-differs", section: number, title: string, stated: number, found: number, } | { "code": "parts-differ", place: Place, number: string, stated: number, found: number, } | { "code": "marks-missing", count: number, } | { "code": "number-skipped", place: Place, after: string, number: string, } | { "code": "empty-question", place: Place, number: string, } | { "code": "unreadable-formulas", count: number, } | { "code": "scanned-text" } | { "code": "unreadable-pages", count: number, } | { "code": "unreadable-characters", count: number, } | { "code": "pictures-left-out", count: number, };

/**
 * What some but not all of several right options earn.
 */
export type PartialCredit = "proportional" | "half" | "right-minus-wrong" | "none";

/**
 * `null` leaves a field alone. As a filter, it lets every value pass.
 */
export type PartialFiling = { course?: string | null, teacher?: string | null, term?: string | null, };

/**
 * The teacher's own lists, which serve every course.
 */
export type PhraseList = "words" | "comments";

export type Picture = { media_type: string, base64: string, };

/**
 * A question's position: indices into the paper's sections and that section's questions.
 */
export type Place = { section: number, question: number, };

/**
 * A click names a datum by row and column. A bar is in row 0, and a line's row is its series.
 */
export type Plot = { "kind": "heatmap", rows: Array<string>, columns: Array<string>, cells: Array<Array<Datum>>, scale: ChartScale, } | { "kind": "bars", labels: Array<string>, values: Array<Datum>, top: number | null, level: ChartLevel | null, } | { "kind": "line", labels: Array<string>, series: Array<ChartSeries>, level: ChartLevel | null, } | { "kind": "panels", charts: Array<Chart>, };

export type PointEvidence = { text: string, coverage: Coverage, 
/**
 * The words of the answer that cover or contradict it.
 */
spans: Array<AnswerSpan>, };

export type Practice = { papers: Array<PracticePaper>, 
/**
 * One for each student who was asked for, even if it is empty.
 */
sheets: Array<PracticeSheet>, 
/**
 * How many of the whole class have nothing to practise.
 */
without_sheet: number, };

export type PracticeChoice = { 
/**
 * By default the course's papers, except those that are set for an exam which the class has not sat.
 */
papers?: Array<number> | null, 
/**
 * Questions on a sheet, at most; by default 6.
 */
length?: number | null, 
/**
 * By default all.
 */
students?: Array<number> | null, };

/**
 * Shown through the translation `practice-file-<name>`.
 */
export type PracticeFile = "pdf" | "word" | "key";

export type PracticePaper = { id: number, title: string, 
/**
 * On the topics that the class has been examined in.
 */
questions: number, 
/**
 * Set for an exam that the class has not sat.
 */
upcoming: boolean, used: boolean, };

export type PracticeQuestion = { id: number, paper_title: string, number: string, text: string, topic: string, 
/**
 * The share of the marks to expect of this student.
 */
chance: number, 
/**
 * She has met it before, and lost marks.
 */
missed: boolean, };

export type PracticeSheet = { student: Student, 
/**
 * By topic, the weakest first, and then the easiest first.
 */
questions: Array<PracticeQuestion>, };

export type Progress = { stage: Stage, done: number, total: number, };

export type Question = { 
/**
 * As printed, without its punctuation: `3`, `二`, `a`.
 */
number: string, 
/**
 * The stem, without number, marks, options, parts or key.
 */
text: string, 
/**
 * Reading material that this question shares with its neighbours.
 */
passage: string | null, options: Array<Choice>, marks: number | null, key: string | null, parts: Array<Question>, 
/**
 * Indices into [`Paper::pictures`].
 */
pictures: Array<number>, 
/**
 * As a question bank gives them. Once the paper is saved they are kept beside it, and this is empty.
 */
tags?: Tags, };

export type QuestionAnswers = { exam: number, question: ExamQuestion, progress: QuestionProgress, 
/**
 * Every student who was present, once. Groups with something to mark come first, the least certain
 * first; then students without an answer, by number; then what is marked.
 */
groups: Array<AnswerGroup>, 
/**
 * Recordings of which the teacher has to say whose they are.
 */
unowned: Array<UnownedRecording>, };

/**
 * What is left out stays as it is. For a new question, the number is then the next one.
 */
export type QuestionChange = { number?: string | null, max?: number | null, section?: string | null, text?: string | null, };

export type QuestionFacts = { id: number, section: string, cognitive: Cognitive | null, knowledge: Knowledge | null, 
/**
 * One of its two labels is the model's, and the teacher has not confirmed it.
 */
suggested: boolean, tags: Tags, };

/**
 * How far the marking of one question has come, among the students who were present.
 */
export type QuestionProgress = { question: number, 
/**
 * `null` while the scheme has nothing to mark against.
 */
marked_by: MarkedBy | null, 
/**
 * Students whose answer is in Zhupi.
 */
answered: number, marked: number, unmarked: number, 
/**
 * Unmarked answers with a suggestion that can be accepted.
 */
suggested: number, 
/**
 * Answers that wait for a suggestion, and recordings that wait for a transcript.
 */
waiting: number, 
/**
 * Accepted or imported marks that the key, as it is now, would not give.
 */
disputed: number, };

export type QuestionTarget = { "kind": "question", number: string, } | { "kind": "new" } | { "kind": "skip" };

export type QuestionUse = { paper: number, question: number, number: string, 
/**
 * As printed.
 */
text: string, likeness: Likeness, 
/**
 * Of its paper's marks.
 */
share: number, };

/**
 * Shown through the translation `file-<code>`, whose arguments are the fields.
 */
export type RecordingFault = { "code": "not-recording" } | { "code": "recording-damaged", detail: string, } | { "code": "no-sound-track" } | { "code": "sound-codec", codec: string, } | { "code": "silk" } | { "code": "recording-too-large", limit_mb: number, } | { "code": "recording-too-long", minutes: number, };

/**
 * What the teacher writes on an exam's forms.
 */
export type ReportDetails = { school: string, term: string, teacher: string, 
/**
 * Her analysis. Until she has written one, the forms print a draft made from the figures.
 */
written: string | null, };

export type Resemblance = { submission: number, 
/**
 * The essay that it is most like.
 */
other: number, 
/**
 * How much of the shorter of the two is also in the longer.
 */
share: number, };

export type Reuse = { 
/**
 * Each question with all its uses, the most used first.
 */
questions: Array<Array<QuestionUse>>, 
/**
 * The largest first.
 */
overlaps: Array<PaperOverlap>, };

export type ReviewedEdit = { edit: Edit, verdict: Verdict | null, 
/**
 * The teacher made it herself.
 */
own: boolean, };

/**
 * Shown through the translation `error-<code>`, whose arguments are the fields.
 */
export type RewritingError = { "code": "not-chinese-bart", model: string, } | { "code": "no-sentence" } | { "code": "wording-outdated" };

/**
 * `start` and `end` count as an edit's do.
 */
export type Rewritten = { start: number, end: number, 
/**
 * The best first. There may be none.
 */
wordings: Array<Wording>, 
/**
 * The model would sooner leave the sentence as it is than write any of them.
 */
seems_right: boolean, model: string, };

export type RosterChange = { added: number, 
/**
 * Pupils that the class had already.
 */
known: number, };

export type RosterEntry = { number: string | null, name: string, };

export type RosterSource = { "kind": "file", path: string, } | { "kind": "text", text: string, } | { "kind": "pupil", pupil: RosterEntry, };

export type RowTarget = { "kind": "student", student: number, } | { "kind": "new" } | { "kind": "skip" };

export type Rubric = { criteria: Array<Criterion>, no_title: number, per_wrong_character: number, wrong_characters_cap: number, 
/**
 * In characters, or in words for an English essay. Zero asks for no length.
 */
expected_length: number, 
/**
 * For each 50 that are missing.
 */
per_shortfall: number, };

export type RubricItem = { 
/**
 * Stays when the item is reworded or moved. A new item has 0, and gets its id as it is saved.
 */
id: number, text: string, 
/**
 * Negative for a deduction.
 */
points: number, };

export type Sample = { course: number, paper: number, assignment: number, 
/**
 * The one that was set on the paper.
 */
exam: number, };

export type SavedPaper = { paper: number, 
/**
 * The course held this very paper already, so nothing was added.
 */
duplicate: boolean, };

export type Scheme = { 
/**
 * The key or model answer, then aliases and other answers that earn full marks.
 */
references: Array<string>, 
/**
 * `null` follows the paper's label.
 */
answer_type: AnswerType | null, rules: KeyRules, 
/**
 * Marks count up from zero if any item adds, and otherwise down from full marks.
 */
rubric: Array<RubricItem>, };

export type SchoolClass = { id: number, name: string, students: Array<Student>, };

export type Score = { deductions: Array<Deduction>, 
/**
 * `null` until every criterion has points within its maximum. Never below zero.
 */
total: number | null, };

/**
 * Totals from `from` up to, but not including, `below`.
 */
export type ScoreBand = { from: number | null, below: number | null, count: number, share: number, };

export type Section = { title: string, stated_marks: number | null, questions: Array<Question>, };

/**
 * The words that CSTFPOS-IDF weighs most, in both languages.
 */
export type SeedBanks = { verbs: { [key in Cognitive]?: Array<string> }, nouns: { [key in Knowledge]?: Array<string> }, };

export type SeedsView = { banks: SeedBanks, 
/**
 * They differ from the shipped banks.
 */
edited: boolean, };

export type SettingsView = { 
/**
 * The teacher's choice; `null` follows the system.
 */
chosen_language: Language | null, 
/**
 * The language to show.
 */
language: Language, device: DeviceChoice, mirror: string | null, 
/**
 * Where downloads come from: the mirror, or else `HF_ENDPOINT`, or else the hub.
 */
endpoint: string, data_folder: string, models_folder: string, version: string, };

export type SheetColumn = { 
/**
 * From 0.
 */
index: number, 
/**
 * `A`, `B`, … as the spreadsheet shows it.
 */
letters: string, header: string, role: ColumnRole, 
/**
 * The number of its question, in a sheet with one row for each student.
 */
question: string | null, 
/**
 * Its first few different cells.
 */
samples: Array<string>, };

/**
 * What is left out is read as it would be anyway.
 */
export type SheetCorrections = { worksheet: string | null, 
/**
 * From 1; 0 says that the columns have no header.
 */
header_row: number | null, columns: Array<ColumnCorrection>, 
/**
 * Rows that are not read, from 1: the wrong one of two with the same id, say.
 */
skipped_rows: Array<number>, 
/**
 * Full marks by question number.
 */
maxima: { [key in string]: number }, 
/**
 * Right options by question number.
 */
keys: { [key in string]: string }, 
/**
 * A `-` among a student's marks is an unmarked question, not an unanswered one worth 0.
 */
dash_is_unmarked: boolean, };

/**
 * Shown through the translation `file-<code>`, whose arguments are the fields.
 */
export type SheetFault = { "code": "not-a-sheet" } | { "code": "no-students" } | { "code": "no-marks" } | { "code": "no-such-worksheet", name: string, } | { "code": "id-rounded", row: number, column: string, value: string, } | { "code": "too-many-students", limit: number, } | { "code": "too-many-columns", limit: number, } | { "code": "too-many-cells", limit: number, } | { "code": "open-quote", row: number, } | { "code": "no-key" };

export type SheetPreview = { title: string | null, worksheets: Array<string>, worksheet: string | null, header_row: number, columns: Array<SheetColumn>, 
/**
 * The sheet's.
 */
questions: Array<MatchedQuestion>, 
/**
 * The numbers that a question's target may name.
 */
exam_questions: Array<string>, 
/**
 * The exam's unmarked questions that give way to the sheet's parts or wholes.
 */
replaced: Array<string>, rows: Array<MatchedRow>, 
/**
 * The class's students who have neither a row nor any work in the exam, and are not absent already.
 */
missing: Array<Student>, missing_absent: boolean, marks: ChangeCounts, answers: ChangeCounts, 
/**
 * Of the sheet's rows. `kept` counts absences that leave a student's stored work alone.
 */
absences: ChangeCounts, 
/**
 * Each must be answered through the choices.
 */
asks: Array<ImportAsk>, 
/**
 * Cells and rows that would be left out. The import needs `despite_faults`.
 */
faults: Array<SheetWarning>, warnings: Array<SheetWarning>, ready: boolean, };

export type SheetSource = { "kind": "file", path: string, } | { "kind": "text", text: string, };

/**
 * A question's mean counts everybody who has a mark for it. Whatever needs totals counts only the students
 * who have all their marks. A question that nobody has a mark for is left out of the totals.
 */
export type SheetStatistics = { alpha: number | null, questions: Array<ItemStatistics>, expected: number, present: number, 
/**
 * Of those present, the students who have a total.
 */
counted: number, 
/**
 * `null` while nobody has a total.
 */
totals: TotalStatistics | null, };

export type SheetTarget = { "kind": "exam", exam: number, } | { "kind": "new", exam: NewExam, };

/**
 * Shown through the translation `sheet-warning-<code>`, whose arguments are the fields.
 */
export type SheetWarning = { 
/**
 * From 1.
 */
row: number, 
/**
 * The column's letters.
 */
column: string, } & ({ "code": "above-maximum", question: string, mark: number, max: number, } | { "code": "below-zero", question: string, mark: number, } | { "code": "not-a-mark", question: string, value: string, } | { "code": "student-twice", student: string, first_row: number, used_row: number, } | { "code": "id-twice", id: string, first_row: number, } | { "code": "answer-twice", student: string, question: string, first_row: number, } | { "code": "no-student" } | { "code": "absent-with-marks", value: string, } | { "code": "dash-as-zero", count: number, } | { "code": "total-differs", total: number, sum: number, } | { "code": "extra-cells" } | { "code": "question-twice", question: string, } | { "code": "other-worksheets", names: string, });

/**
 * A WAV file of one channel.
 */
export type Sound = { base64: string, };

export type SpeechRate = { 
/**
 * Words for English, characters for Chinese.
 */
per_minute: number, language: Language, };

export type Speed = { 
/**
 * Loading the backbone and, on a GPU, compiling its kernels.
 */
startup_seconds: number, tokens_per_second: number, };

export type SpokenSegment = { time: Interval, text: string, };

/**
 * Shown through the translation `stage-<name>`.
 */
export type Stage = "reading" | "downloading" | "copying" | "verifying" | "loading-model" | "labelling" | "marking" | "transcribing" | "encoding" | "fitting";

/**
 * One undoable change.
 */
export type Step = { action: Action, 
/**
 * Where it happened, if in one place. The item may not exist on both sides of the step.
 */
item: Item | null, 
/**
 * The exam's question, if it happened in one.
 */
question: number | null, };

/**
 * Shown through the translation `mark-history-<name>`.
 */
export type StepDirection = "done" | "undone" | "redone";

export type StoredPaper = { id: number, course: number, title: string, stated_marks: number | null, sections: Array<StoredSection>, pictures: Array<Picture>, };

export type StoredPhoto = { name: string, media_type: string, 
/**
 * Its name in the workspace's folder of photos: the SHA-256 of its content.
 */
file: string, };

export type StoredQuestion = { id: number, content: Question, 
/**
 * Its own marks or else the sum of its parts'.
 */
marks: number | null, cognitive: Label<Cognitive>, knowledge: Label<Knowledge>, answer_type: Label<AnswerType>, 
/**
 * The model that made the suggestions; `null` while there are none.
 */
model: string | null, };

export type StoredRecording = { id: number, 
/**
 * The file that it came from.
 */
source: string, 
/**
 * What the model heard; `null` while it waits. The answer's text differs once she has edited it.
 */
heard: string | null, };

export type StoredSection = { title: string, stated_marks: number | null, questions: Array<StoredQuestion>, };

export type Student = { id: number, number: string | null, name: string, 
/**
 * As it first came, so that a renamed student's files are still recognised.
 */
imported_name: string, 
/**
 * On the teacher's roster, and not merely known from a file's name.
 */
listed: boolean, };

export type Submission = { assignment: number, summary: SubmissionSummary, 
/**
 * The file that it came from.
 */
source: string, 
/**
 * Set while it has no owner.
 */
whose: Whose | null, text: string, 
/**
 * In page order.
 */
photos: Array<StoredPhoto>, 
/**
 * In text order, never overlapping.
 */
edits: Array<ReviewedEdit>, 
/**
 * `text` with the accepted edits alone.
 */
corrected: string, 
/**
 * In text order.
 */
notes: Array<Note>, 
/**
 * The model's suggestion. The teacher's grade is in `assessment`.
 */
fluency: Fluency | null, assessment: Assessment, score: Score, };

export type SubmissionSummary = { id: number, 
/**
 * `null` until the teacher has said whose it is. Until then `number` and `name` are the file's.
 */
student: number | null, number: string | null, name: string, 
/**
 * From 1. A pupil's changed essay is a further submission; the earlier one stays.
 */
version: number, marking: Marking, 
/**
 * Characters without white space, or the words of an essay that is not in Chinese.
 */
length: number, undecided: number, accepted: number, rejected: number, 
/**
 * `null` is unmarked, which is not zero.
 */
total: number | null, 
/**
 * It has an owner and a total, and no suggestion is undecided or still to come.
 */
finished: boolean, };

/**
 * A model's proposal for one label.
 */
export type Suggested<T> = { value: T, 
/**
 * The calibrated probability that `value` is right.
 */
confidence: number, 
/**
 * The question's words that weighed most for `value`, strongest first.
 */
evidence: Array<string>, };

/**
 * Adapted to the marks that she has given on this question.
 */
export type SuggestedMark = { mark: number, confidence: number, model: string, points: Array<PointEvidence>, 
/**
 * The rubric items that the answer seems to earn.
 */
items: Array<number>, };

/**
 * All the names of one kind that a question is to have.
 */
export type TagChange = { question: number, kind: TagKind, names: Array<string>, };

export type TagImport = { questions: number, 
/**
 * Questions that the sheet has tags for.
 */
named: number, 
/**
 * Those of them that keep other tags than the sheet's.
 */
kept: number, 
/**
 * The sheet's numbers that name no question, or several.
 */
unknown: Array<string>, };

export type TagKind = "topic" | "objective";

/**
 * Whose questions are tagged.
 */
export type Tagged = { "kind": "paper", "id": number } | { "kind": "exam", "id": number };

export type TaggedQuestion = { id: number, section: string, number: string, 
/**
 * As printed.
 */
text: string, tags: Tags, 
/**
 * They count nowhere until they are set.
 */
suggested: Tags, };

/**
 * Names in the order given, each once. Within a course one name has one spelling.
 */
export type Tags = { topics: Array<string>, objectives: Array<string>, };

export type TagsView = { questions: Array<TaggedQuestion>, 
/**
 * Every name in the course, the most used first.
 */
known: Tags, };

export type TopicMastery = { name: string, questions: number, 
/**
 * Of the students who have a mark in it.
 */
mean: number, 
/**
 * One for each student; `null` for one without a mark in it.
 */
students: Array<Mastery | null>, };

export type TotalStatistics = { max: number, mean: number, median: number, sd: number | null, 
/**
 * The standard error of measurement.
 */
sem: number | null, highest: number, lowest: number, passed: number, pass_rate: number, difficulty: number, difficulty_grade: DifficultyGrade, discrimination: number | null, 
/**
 * From the top.
 */
bands: Array<ScoreBand>, 
/**
 * Tenths of the full marks, from the bottom.
 */
tenths: Array<ScoreBand>, };

export type TracedAnswer = { exam: number, exam_title: string, 
/**
 * Her mastery after that exam; `null` while she has no mark in the topic.
 */
after: number | null, question: number, number: string, text: string, absent: boolean, mark: number | null, max: number, 
/**
 * The class's score rate.
 */
class_rate: number, };

export type TracedExam = { id: number, title: string, date: string, 
/**
 * Marked questions without a topic. They tell only of a student's general ability.
 */
untagged: number, };

/**
 * Shown through the translation `tracer-<name>`.
 */
export type Tracer = "ability" | "network" | "trees" | "best-lr" | "bkt";

/**
 * Shown through the translation `error-<code>`, whose arguments are the fields.
 */
export type TracingError = { "code": "no-marks-to-trace" } | { "code": "no-topics-to-trace" } | { "code": "not-traced" } | { "code": "no-practice" } | { "code": "no-such-topic", topic: string, };

/**
 * What was heard. A recording without speech has no text, segments or pauses.
 */
export type Transcript = { text: string, 
/**
 * The length of the whole recording.
 */
seconds: number, 
/**
 * The hub's name of the model that listened.
 */
model: string, 
/**
 * `text`, sentence by sentence.
 */
segments: Array<SpokenSegment>, 
/**
 * Silences of half a second or more between the first word and the last.
 */
pauses: Array<Interval>, };

export type TranscriptView = { 
/**
 * As the model heard it, with the pauses.
 */
transcript: Transcript, 
/**
 * Of the text as she has left it.
 */
rate: SpeechRate | null, };

/**
 * How the tracers did on students whom they had not learned from, and the blend that was made of them.
 */
export type Trial = { 
/**
 * Those held out. With too few for a trial there are none, and no scores.
 */
students: number, answers: number, entrants: Array<Entrant>, blend: TrialScore | null, 
/**
 * The chance that the blend is really better than Best-LR, given how much students differ.
 */
beats_best_lr: number | null, };

export type TrialScore = { 
/**
 * How often the better of two answers was given the higher chance.
 */
auc: number, log_loss: number, calibration_error: number, };

export type TypeLeaning = { fine: FineFault, leaning: Leaning, };

export type UnownedRecording = { recording: StoredRecording, 
/**
 * As the file's name gave them.
 */
given: RosterEntry, whose: Whose, };

export type Verdict = "accepted" | "rejected";

/**
 * The question that she is asked.
 */
export type Whose = { doubt: OwnerDoubt, 
/**
 * The likeliest first.
 */
candidates: Array<number>, };

export type Wording = { 
/**
 * The sentence with `edits` and the accepted ones.
 */
text: string, 
/**
 * In the whole text and in its order. They overlap neither each other nor an accepted edit.
 */
edits: Array<Edit>, };

export type WorkKind = "papers" | "essays" | "sheet" | "recordings" | "bundles";

export type Workspace = { courses: Array<Course>, 
/**
 * What `undo` would take back.
 */
undo: Step | null, redo: Step | null, };

export type WrongCharacter = { written: string, right: string, 
/**
 * A few characters around one case, as written.
 */
context: string, faults: number, pupils: number, };
