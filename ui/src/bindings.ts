// Generated from crates/app/src/api by `UPDATE_BINDINGS=1 cargo test -p zhupi-app`.

export type Commands = {
/**
 * The sidebar: every course with its classes, papers and assignments, and what can be undone.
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
get_models: { args: Record<symbol, never>; reply: Array<ModelView> };
/**
 * Downloads those of the models that are absent; an empty list means the default set.
 */
download_models: { args: { models: Array<string>, }; reply: number };
/**
 * Copies every catalogue model found in or below the folder.
 */
import_models: { args: { folder: string, }; reply: number };
remove_model: { args: { model: string, }; reply: null };
/**
 * Labels Chinese questions with this backbone. The job downloads it and fits its heads where needed.
 */
use_backbone: { args: { model: string, }; reply: number };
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
};

/**
 * Shown through the translation `action-<name>`.
 */
export type Action = "create" | "rename" | "delete" | "save-paper" | "import-essays" | "decide-labels" | "decide-edits" | "comment" | "assess" | "edit-text" | "edit-rubric" | "edit-roster" | "choose-owner" | "edit-phrases";

export type Adapter = { name: string, driver: string, 
/**
 * A GPU emulated on the processor, which is always slower than the CPU path.
 */
software: boolean, };

export type AnswerType = "ENTITY" | "HUMAN" | "LOCATION" | "NUMERIC" | "TIME" | "DEFINITION" | "DESCRIPTION" | "MANNER" | "REASON" | "YES_NO";

/**
 * Shown through the translation `error-<code>`, whose arguments are the fields.
 */
export type AppError = { "code": "file", path: string, cause: FileFault, } | { "code": "cancelled" } | { "code": "model-missing", model: string, } | { "code": "model-damaged", model: string, detail: string, } | { "code": "heads-missing", model: string, } | { "code": "no-gpu" } | { "code": "engine", detail: string, } | { "code": "internal", detail: string, } | { "code": "engine-missing", path: string, } | { "code": "not-found" } | { "code": "empty-name" } | { "code": "empty-paper" } | { "code": "bad-marks", number: string, } | { "code": "no-essays" } | { "code": "bad-rubric", limit: number, } | { "code": "bad-points", maximum: number, } | { "code": "bad-range" } | { "code": "mark-overlaps" } | { "code": "text-too-long", limit: number, } | { "code": "nothing-to-learn" } | { "code": "workspace-newer", path: string, } | { "code": "storage", detail: string, } | { "code": "not-chinese-backbone", model: string, } | { "code": "unknown-model", model: string, } | { "code": "download", model: string, endpoint: string, detail: string, } | { "code": "wrong-model-file", model: string, file: string, } | { "code": "no-model-in-folder", path: string, } | { "code": "bad-mirror", url: string, };

export type AppEvent = { "event": "job", job: JobStatus, } | { "event": "workspace" } | { "event": "labelled", paper: number, } | { "event": "marked", assignment: number, submission: number, } | { "event": "setup" };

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

/**
 * Weighted F1 of the Chinese heads, cross-validated on the shipped bank.
 */
export type BankScore = { cognitive: number, knowledge: number, };

/**
 * What a question weighs. Shown through the translation `basis-<code>`, whose arguments are the fields.
 */
export type Basis = { "code": "marks" } | { "code": "some-marks", missing: number, assumed: number, } | { "code": "count" };

export type Cell = { cognitive: Cognitive, knowledge: Knowledge, 
/**
 * In marks, or in questions when the basis is `count`.
 */
weight: number, 
/**
 * Of the weight of all cells, from 0 to 1.
 */
share: number, questions: Array<number>, };

export type ChangeLeaning = { written: string, replacement: string, leaning: Leaning, };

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

export type CoarseFault = "字符级错误" | "成分残缺型错误" | "成分赘余型错误" | "成分搭配不当型错误" | "不合逻辑";

/**
 * Ordered from the lowest level to the highest.
 */
export type Cognitive = "remember" | "understand" | "apply" | "analyze" | "evaluate" | "create";

export type Course = { id: number, name: string, classes: Array<SchoolClass>, papers: Array<PaperSummary>, assignments: Array<AssignmentSummary>, };

export type Criterion = { 
/**
 * Marks are kept under it, so they follow a criterion that is renamed or moved.
 */
key: number, name: string, maximum: number, 
/**
 * The lowest mark of each band, from the best band down.
 */
bands: Array<number>, };

export type Deduction = { kind: DeductionKind, computed: number, 
/**
 * Hers, or else the computed ones.
 */
points: number, };

/**
 * Shown through the translation `deduction-<name>`.
 */
export type DeductionKind = "no-title" | "wrong-characters" | "short";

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
 * `start` and `end` count Unicode scalar values; `end` is exclusive. An insertion has `start == end`.
 * An edit that puts back what was written only underlines: the fault is sure, its fix is not.
 */
export type Edit = { start: number, end: number, replacement: string, coarse: CoarseFault, fine: FineFault, confidence: number, };

export type EssayTarget = { "kind": "course", course: number, class: number | null, title: string | null, } | { "kind": "assignment", assignment: number, };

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
export type FileFault = { "code": "not-found" } | { "code": "permission-denied" } | { "code": "io", detail: string, } | { "code": "empty" } | { "code": "too-large", limit_mb: number, } | { "code": "unsupported-format" } | { "code": "damaged", detail: string, } | { "code": "encrypted" } | { "code": "scan-without-text" } | { "code": "no-questions" } | { "code": "bad-line", line: number, detail: string, } | { "code": "unreadable-text" } | { "code": "too-many-pages", limit: number, } | { "code": "too-long", limit: number, } | { "code": "nested-too-deeply", limit: number, } | { "code": "no-question-column" } | { "code": "bad-marks", line: number, value: string, } | { "code": "xml-entities" } | { "code": "photo-format", format: string, } | { "code": "archive-format", format: string, } | { "code": "too-many-files", limit: number, } | { "code": "zips-too-deep", limit: number, } | { "code": "no-essay-column" } | { "code": "essay-too-long", line: number, limit: number, } | { "code": "no-pupils" } | { "code": "too-many-pupils", limit: number, } | { "code": "no-name-in-line", line: number, value: string, } | { "code": "number-rounded", line: number, value: string, } | { "code": "number-twice", line: number, value: string, };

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

/**
 * Something that can be renamed or deleted.
 */
export type Item = { "kind": "course", "id": number } | { "kind": "class", "id": number } | { "kind": "student", "id": number } | { "kind": "paper", "id": number } | { "kind": "assignment", "id": number } | { "kind": "submission", "id": number };

/**
 * Shown through the translation `job-<name>`. Jobs of one kind run one after another.
 */
export type JobKind = "label-paper" | "import-essays" | "mark-essays" | "install-models" | "refit" | "check-devices";

export type JobState = "queued" | "running" | "done" | "cancelled" | "failed";

export type JobStatus = { id: number, kind: JobKind, 
/**
 * The paper or assignment that it works on.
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

export type Marking = { "state": "waiting" } | { "state": "marked", model: string, } | { "state": "not-chinese" } | { "state": "no-text" };

export type ModelView = { 
/**
 * The hub's name.
 */
id: string, name: string, language: Language, 
/**
 * `null` where it is not known: the model's page on the hub has its terms.
 */
licence: string | null, 
/**
 * Part of the default set, which the shipped heads fit.
 */
default: boolean, 
/**
 * Whether the catalogue fixes its revision and hashes. If not, `bytes` is an estimate.
 */
pinned: boolean, bytes: number, installed: boolean, 
/**
 * Left by an interrupted download, which the next one continues.
 */
partial_bytes: number, 
/**
 * It labels the questions of its language now.
 */
in_use: boolean, 
/**
 * From the newest heads fitted for it on this machine.
 */
scores: HeadScores | null, };

/**
 * The teacher's comment on a passage. `start` and `end` count as an edit's do.
 */
export type Note = { id: number, start: number, end: number, text: string, };

/**
 * Worth telling, though the job went on. Shown through the translation `notice-<code>`, whose arguments are the fields.
 */
export type Notice = { "code": "no-gpu" } | { "code": "gpu-failed", detail: string, } | { "code": "essays-unchanged", count: number, } | { "code": "essays-changed", count: number, } | { "code": "essays-unowned", count: number, };

/**
 * Her answer.
 */
export type Owner = { "kind": "student", student: number, } | { "kind": "new_pupil", pupil: RosterEntry, };

/**
 * Shown through the translation `whose-<name>`.
 */
export type OwnerDoubt = "no-match" | "namesakes" | "disagree" | "similar-name";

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

export type PaperPreview = { paper: Paper, check: PaperCheck, };

export type PaperPreviews = { previews: Array<PaperPreview>, 
/**
 * Files that were left out while the rest went on.
 */
failures: Array<AppError>, };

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
 * The teacher's own lists, which serve every course.
 */
export type PhraseList = "words" | "comments";

export type Picture = { media_type: string, base64: string, };

/**
 * A question's position: indices into the paper's sections and that section's questions.
 */
export type Place = { section: number, question: number, };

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
pictures: Array<number>, };

export type Resemblance = { submission: number, 
/**
 * The essay that it is most like.
 */
other: number, 
/**
 * How much of the shorter of the two is also in the longer.
 */
share: number, };

export type ReviewedEdit = { edit: Edit, verdict: Verdict | null, 
/**
 * The teacher made it herself.
 */
own: boolean, };

export type RosterChange = { added: number, 
/**
 * Pupils that the class had already.
 */
known: number, };

export type RosterEntry = { number: string | null, name: string, };

export type RosterSource = { "kind": "file", path: string, } | { "kind": "text", text: string, } | { "kind": "pupil", pupil: RosterEntry, };

export type Rubric = { criteria: Array<Criterion>, no_title: number, per_wrong_character: number, wrong_characters_cap: number, 
/**
 * In characters, or in words for an English essay. Zero asks for no length.
 */
expected_length: number, 
/**
 * For each 50 that are missing.
 */
per_shortfall: number, };

export type Sample = { course: number, paper: number, assignment: number, };

export type SavedPaper = { paper: number, 
/**
 * The course held this very paper already, so nothing was added.
 */
duplicate: boolean, };

export type SchoolClass = { id: number, name: string, students: Array<Student>, };

export type Score = { deductions: Array<Deduction>, 
/**
 * `null` until every criterion has points within its maximum. Never below zero.
 */
total: number | null, };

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

export type Speed = { 
/**
 * Loading the backbone and, on a GPU, compiling its kernels.
 */
startup_seconds: number, tokens_per_second: number, };

/**
 * Shown through the translation `stage-<name>`.
 */
export type Stage = "reading" | "downloading" | "copying" | "verifying" | "loading-model" | "labelling" | "marking" | "encoding" | "fitting";

/**
 * One undoable change.
 */
export type Step = { action: Action, 
/**
 * Where it happened, if in one place. The item may not exist on both sides of the step.
 */
item: Item | null, };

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

export type TypeLeaning = { fine: FineFault, leaning: Leaning, };

export type Verdict = "accepted" | "rejected";

/**
 * The question that she is asked.
 */
export type Whose = { doubt: OwnerDoubt, 
/**
 * The likeliest first.
 */
candidates: Array<number>, };

export type WorkKind = "papers" | "essays";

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
