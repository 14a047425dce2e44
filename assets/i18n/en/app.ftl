## Errors

error-file = { $path }: { $cause }
error-cancelled = Cancelled.
error-heads-missing = { $model } has not been fitted on this computer. Pick it again to fit it.
error-no-gpu = No graphics card can be used.
error-engine = The model stopped unexpectedly ({ $detail }). What it finished is kept.
error-internal = Something went wrong inside Zhupi ({ $detail }).
error-engine-missing = A part of Zhupi is missing: { $path }. Install Zhupi again; with cargo, install the package zhupi-engine too.
error-not-found = There is no such item. It may have been deleted.
error-empty-name = Type a name.
error-empty-paper = The paper has no questions.
error-bad-marks = The marks of question { $number } must be zero or more.
error-no-essays = No essay could be read.
error-bad-rubric = A rubric has 1 to { $limit } criteria, each with a name, a maximum above zero, and bands that fall from the maximum to zero. No deduction is negative.
error-bad-points = Points must lie between 0 and { $maximum }.
error-bad-range = Choose some of the essay’s text. A correction must stay within one paragraph, and an insertion needs something to insert.
error-mark-overlaps = A mark that you accepted is already there. Reword it or take it back first.
error-text-too-long = The text is longer than { $limit } characters, so it was not saved.
error-nothing-to-learn = There is nothing to learn from yet. Accept or reject some suggestions first.
error-workspace-newer = { $path } was saved by a newer Zhupi and has not been changed. Update Zhupi to open it.
error-storage = The workspace could not be read or written ({ $detail }).
error-not-chinese-backbone = { $model } is not a Chinese model, so it cannot label Chinese questions.
error-unknown-model = Zhupi knows no model called { $model }.
error-bad-mirror = { $url } is not a web address. A mirror looks like https://mirror.example.org.

## Jobs

stage-reading = Reading files
stage-downloading = Downloading
stage-copying = Copying
stage-verifying = Verifying
stage-loading-model = Loading the model
stage-labelling = Labelling questions
stage-marking = Marking
stage-transcribing = Transcribing
stage-encoding = Reading examples
stage-fitting = Fitting
job-label-paper = Label questions
job-import-essays = Import essays
job-mark-essays = Mark essays
job-install-models = Install models
job-refit = Refit
job-check-devices = Check devices
notice-no-gpu = No graphics card can be used, so the processor does the work.
notice-gpu-failed = The graphics card failed ({ $detail }), so the processor takes over.
notice-essays-unchanged = { $count ->
        [one] One essay was here already.
       *[other] { $count } essays were here already.
    }
notice-essays-changed = { $count ->
        [one] One essay differs from the pupil’s earlier one. Both are kept.
       *[other] { $count } essays differ from the pupils’ earlier ones. All are kept.
    }
notice-essays-unowned = { $count ->
        [one] One essay could not be matched to a pupil. Please say whose it is.
       *[other] { $count } essays could not be matched to pupils. Please say whose they are.
    }

## Devices

device-unchecked = Short jobs run on the processor. The graphics card is timed before the first long job.
device-no-gpu = The processor is used: there is no graphics card that Zhupi can use.
device-software-adapter = The processor is used: the graphics adapter is emulated, which is slower.
device-driver-failed = The processor is used: the graphics driver failed ({ $detail }).
device-cpu-faster = The processor is used: it is faster than the graphics card.
device-gpu-faster = Long jobs run on the graphics card, which is faster. Short ones run on the processor.

## Heatmap

basis-marks = Weighted by marks.
basis-some-marks = Weighted by marks. Questions without marks ({ $missing }) count as { $assumed } each, the median of the others.
basis-count = The paper states no marks, so each question counts as one.

## Undo

action-create = Create
action-rename = Rename
action-delete = Delete
action-save-paper = Save paper
action-import-essays = Import essays
action-decide-labels = Change labels
action-decide-edits = Review edits
action-comment = Comment
action-assess = Give marks
action-edit-text = Edit the text
action-edit-rubric = Edit the rubric
action-edit-roster = Edit the roster
action-choose-owner = Say whose essay it is
action-edit-phrases = Edit your words or comments

## Marking essays

whose-no-match = Nobody on the roster matches the file’s name.
whose-namesakes = More than one pupil has this name.
whose-disagree = The number and the name do not belong to the same pupil.
whose-similar-name = The name is close to one in the class.
from-a-file = from a file’s name
roster-change = Pupils added: { $added }. In the class already: { $known }.
criterion-content = Content
criterion-expression = Expression
criterion-development = Development
deduction-no-title = No title
deduction-wrong-characters = Wrong characters
deduction-short = Too short
marks-lost = { $count ->
        [one] One accepted mark went with the words that you changed. Undo brings it back.
       *[other] { $count } accepted marks went with the words that you changed. Undo brings them back.
    }
undecided-left-out = { $count ->
        [one] One suggestion is still undecided and is left out.
       *[other] { $count } suggestions are still undecided and are left out.
    }
fault-counts = { $faults } in all, by { $pupils } { $pupils ->
        [one] pupil
       *[other] pupils
    }
reviewer = Teacher
export-stem = { $class } { $title } { $kind ->
        [marks] marks
        [word] marked essays
        [pdf] marked essays
       *[faults] common faults
    }
habits-none = Nothing has been learned from your marking.
habits-learned = Learned from your verdicts ({ $verdicts }) and fluency grades ({ $grades }). It applies to essays that are marked from now on.
habits-cuts = Fluency is average from a score of { $average } and excellent from { $excellent } (as shipped: { $shippedAverage } and { $shippedExcellent }).

## Labels

cognitive-remember = Remember
cognitive-understand = Understand
cognitive-apply = Apply
cognitive-analyze = Analyze
cognitive-evaluate = Evaluate
cognitive-create = Create
knowledge-factual = Factual
knowledge-conceptual = Conceptual
knowledge-procedural = Procedural
knowledge-metacognitive = Metacognitive
answer-type-ENTITY = Entity
answer-type-HUMAN = Person
answer-type-LOCATION = Place
answer-type-NUMERIC = Number
answer-type-TIME = Time
answer-type-DEFINITION = Definition
answer-type-DESCRIPTION = Description
answer-type-MANNER = Manner
answer-type-REASON = Reason
answer-type-YES_NO = Yes or no

## Names for what the teacher has not named

default-class = My class
default-paper = Untitled paper
default-assignment = Essays
sample-course = Sample: Year 8 Chinese
sample-class = Class 8C

## Command line

cli-error = error: { $message }
cli-warning = warning: { $message }
cli-done = Done.
cli-first-download = Downloading { $model } from { $endpoint }. This happens once.
cli-model = Suggested by { $model }.
cli-paper-total = Questions: { $questions }. Total marks: { $marks }.
cli-paper-saved = Saved as paper { $id }.
cli-paper-duplicate = The course already has this paper, as paper { $id }.
cli-legend = ✓ decided by you, ? doubtful
cli-unlabelled = Questions not labelled yet: { $count }. `zhupi resume` labels them.
cli-no-edits = No faults were found.
cli-not-chinese = Not in Chinese, so the Chinese models do not apply.
cli-no-text = Photos only: there is no text to check.
cli-fluency = Suggested fluency: { $grade }, { $score } of 100 (wording { $wording }, faults −{ $faults }, repeats −{ $repeats }).
cli-smoothest = Smoothest: { $sentence }
cli-roughest = Roughest: { $sentence }
cli-whose = Whose is it?
cli-resembles = { $share } the same as essay { $id }.
cli-missing = { $count ->
        [0] Everyone has handed in.
       *[other] Not handed in ({ $count }): { $names }
    }
cli-note = Note { $number } on “{ $passage }”: { $text }
cli-photo = Photo: { $name }
cli-shift = Shift in log-odds
cli-waiting = Not marked yet.
cli-accepted = accepted
cli-rejected = rejected
cli-undone = Undone: { $action }
cli-redone = Redone: { $action }
cli-no-step = There is nothing to take back or repeat.
cli-no-courses = No courses yet. Start with `zhupi course add NAME` or `zhupi sample`.
cli-count = { $count } in all, { $waiting } waiting
cli-id = Id
cli-number = No.
cli-marks = Marks
cli-cognitive = Level
cli-knowledge = Knowledge
cli-answer-type = Answer
cli-evidence = Deciding words
cli-question = Question
cli-total = Total
cli-name = Name
cli-version = Version
cli-characters = Characters
cli-undecided = undecided
cli-size = Size
cli-licence = Licence
cli-state = State
cli-installed = installed
cli-absent = not installed
cli-partial = partly downloaded
cli-in-use = in use
cli-scores = F1 level, knowledge (default’s)
cli-shipped = shipped
cli-decisions = Decisions
cli-seeds-edited = edited seeds
cli-seeds-refit = Run `zhupi refit` to label with these seed words.
cli-language = Language
cli-device = Device
cli-endpoint = Downloads from
cli-data-folder = Data folder
cli-models-folder = Models folder
cli-adapter = Graphics adapter
cli-cpu = Processor
cli-gpu = Graphics card
cli-speed = { $tokens } tokens a second, { $seconds } s to start
cli-retry = `zhupi doctor --retry` checks the devices again.
