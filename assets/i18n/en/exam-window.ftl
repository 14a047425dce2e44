## Exams

shelf-exam = Exams and marks
drop-exam-here = Drop a score sheet or recordings here
formats-exam = Marks or answers in Excel or CSV, as Moodle, Canvas or 智学网 export them
welcome-exam-title = Mark an exam
welcome-exam = Drop in marks, answers or recordings. Mark question by question, then see who needs help with what.
choose-sheet = Choose a sheet
pick-sheet = Choose a sheet of marks or answers
pick-recordings = Choose recordings
as-sheet = An exam’s marks or answers
as-sheet-detail = Check the columns, then import
class-mastery = Mastery
class-mastery-of = Mastery: { $name }
paper-levels = Levels
exam-new = New exam
exam-new-detail = With a paper, its questions, marks and keys come along. Without one, you add them next.
exam-of-paper = Mark an exam
exam-title = Title
exam-title-example = For example: Midterm
exam-date = Date
exam-date-example = Today, or such as 2026-11-05
exam-class = Class
exam-new-class = A new class…
exam-paper = Paper
exam-no-paper = None
exam-into = Into
exam-into-new = A new exam
exam-unmarked = { $count } left to mark
exam-marked = All marked
exam-tab-marks = Marks
exam-tab-marking = Marking
exam-tab-topics = Topics
exam-tab-analysis = Analysis
exam-import = Import
exam-setup = Questions, date and paper
exam-export = Export marks
exam-export-forms = The blueprint, the exam analysis and the attainment form are exported from Analysis.
exam-number = Number
exam-question = Question
exam-import-key = Import an answer key
exam-key-read =
    The key is imported.{ $count ->
        [0] { "" }
       *[other] { " " }The exam has no question { $numbers }.
    }
exam-move-up = Move up
exam-remove-question = Delete question { $number } with its marks
exam-adding-count = How many
exam-adding-max = Marks each
exam-add-questions = Add questions
exam-export-detail = Only your marks are exported, never a suggestion. No file is ever overwritten.
exam-export-unmarked = Marks not given yet: { $count }. They stay blank, not zero.
exam-export-excel = Excel
exam-export-excel-detail = Each pupil’s marks by question, with totals
exam-export-moodle = Moodle
exam-export-moodle-detail = A CSV file for Grades › Import
exam-export-canvas = Canvas
exam-export-canvas-detail = A CSV file for Gradebook › Import

## The grid of marks

grid-start = Drop a sheet here, or paste cells from Excel
grid-by-hand = Or type the marks in. That needs questions and pupils:
grid-absent = Absent
grid-zero = Zero
grid-mean = Mean
grid-so-far = So far. Some questions are not marked.
grid-cell = { $student }, question { $question }
grid-hint = Type or paste marks. Delete takes them off.
grid-make-absent = Was absent
grid-make-present = Was present
grid-open-answer = See the answer
grid-enter = Enter goes to the next
grid-enter-down = Pupil
grid-enter-along = Question
grid-pasted = Cells pasted: { $count }
grid-paste-too-big = { $rows } × { $columns } cells do not fit from here. Nothing was changed.
grid-answers-wait =
    { $count ->
        [one] One question has
       *[other] { $count } questions have
    } answers to mark.
grid-start-marking = Start marking

## A sheet's preview

reading-title = Check the sheet
reading-waiting =
    { $count } { $count ->
        [one] sheet
       *[other] sheets
    } to import
reading-pasted = Pasted cells
reading-import = Import
reading-imported = Imported { $name }
reading-something-else = Not a score sheet?
reading-is-roster = No marks or answers were found, so this is read as a class list. If it has marks, say where under Columns.
reading-first-class = My class
reading-rows = Pupils
reading-columns = Columns
reading-questions = Questions
reading-row-and-pupil = Row and pupil
reading-row-new = New
reading-row-skip = Left out
reading-whose = Whose is row { $row }?
reading-skip-row = Leave out row { $row }
reading-skipped = Rows left out: { $rows }
reading-worksheet = Worksheet
reading-header-row = Row of the header (0 for none)
reading-column = Column
reading-samples = It holds
reading-role = Read as
reading-in-sheet = In the sheet
reading-in-exam = In the exam
reading-highest = Highest
reading-all-max = The same full marks for all { $count } that lack them
reading-choose = Choose…
reading-asks = Before importing
reading-unknown-max =
    The sheet does not give the full marks of { $count ->
        [one] one question
       *[other] { $count } questions
    }.
reading-give-max = Enter them
reading-strangers = { $count } pupils are not on the roster of this class.
reading-strangers-new = Add them
reading-strangers-skip = Leave them out
reading-faults =
    { $count } { $count ->
        [one] fault
       *[other] faults
    } in the sheet
reading-despite = Import the rest without these
reading-dash = A dash means not marked yet
reading-more = and { $count } more
reading-changes = What will change
reading-depends = That depends on your answers above.
reading-no-changes = Nothing.
reading-replaced = These questions give way to the sheet’s own: { $numbers }
reading-missing = Not in the sheet: { $count }
reading-missing-absent = They were absent
change-marks-new = New marks
change-marks-changed = Marks that are replaced
change-marks-kept = Marks that stay despite a blank
change-marks-same = Marks that are the same
change-answers-new = New answers
change-answers-changed = Answers that are replaced
change-absent = Absent pupils
change-absences-changed = Absences that change
change-absences-kept = Said to be absent, but keep their marks
change-pupils = Pupils who join the class
change-questions = New questions

## Marking question by question

marking-question = Question { $number }
marking-progress = { $marked } of { $count } marked
marking-order = Order
marking-by-likeness = Grouped
marking-by-pupil = By pupil
marking-nobody = Nobody sat this exam yet. Import a sheet, or add pupils under Marks.
marking-anonymous = Name hidden
marking-and-others = and { $count } more
marking-unseen = Not in Zhupi
marking-unseen-detail = This answer is not in Zhupi. Mark it from the script, press T to type it, or drop a sheet of answers or recordings here.
marking-blank = Left blank
marking-blank-detail = The pupil left this question blank. Z gives zero.
marking-untranscribed = Waiting for a transcript
marking-untranscribed-detail = The transcript is not ready. Press P to listen meanwhile.
marking-silent = Nothing was heard
marking-silent-detail = No speech was heard. Press P to listen, and T to type what was said.
marking-evidence = What the model found of each point
evidence-covered = Covered
evidence-partly = Partly
evidence-missed = Missing
evidence-contradicted = Contradicted
marking-together = These { $count } are marked together
marking-next-member = Next
marking-take-out = Take out
marking-taken-out = Taken out. It comes next, by itself.
marking-mark = Mark
marking-full = Full
marking-zero = Zero
marking-clear = Clear
marking-suggested = Suggested: { $mark }
marking-disputed = The key now gives { $mark }
marking-no-suggestion = No suggestion for this answer.
marking-typed-wins = The mark that you typed counts. U goes back to the items.
marking-no-max = This question needs its full marks first. Press B.
marking-no-scheme = With a key, a model answer or a rubric, Zhupi suggests marks.
marking-waiting-count =
    { $count ->
        [one] One answer waits
       *[other] { $count } answers wait
    } for a suggestion
marking-unsorted = Suggestions are ready.
marking-sort = Group, least certain first
marking-question-done = This question is marked. N goes on to the next.
marking-last = This is the last unmarked answer.
marking-all-done = Every answer is marked. The figures and forms are under Analysis.
marking-accept-key = Mark { $count } by the key
marking-accept-disputed = Mark { $count } by the key as it is now
marking-accept-sure = Accept the { $count } at { $confidence } or more
marking-accept-all = Accept all { $count } suggestions
marking-accepted = Marks given: { $count }
marking-hint-answers = Answer
marking-hint-unmarked = Next unmarked
marking-hide-names = Hide names
marking-show-names = Show names
keys-deciding = Giving marks
keys-moving = Getting about
keys-answer = This answer
keys-question = The question and the exam
key-suggestion = Accept the suggestion
key-items = Apply a rubric item, or begin a mark
key-typed = Type a mark; Enter goes on
key-full = Full marks
key-zero = Zero
key-clear = Take the mark off
key-answers = Previous or next answer
key-questions = Previous or next question
key-unmarked = Next unmarked answer
key-within = Next or previous in the group
key-sort = Sort again, least certain first
key-names = Hide or show names
key-take-out = Take it out of its group
key-answer-text = Edit the text
key-play = Play or pause
key-play-typing = The same while typing
key-scheme = Key, references and rubric
keys-cells = The grid
key-cells = From cell to cell
key-edge = To the edge, in any direction
key-block = Select, in any direction
key-leave-grid = Leave the grid, so that Tab goes on
keys-entering = Entering marks
key-enter-mark = Save the mark and go on
key-copy = Copy the selected marks
key-paste = Paste cells from Excel
keys-sheet = Checking a sheet
key-import = Import

## The scheme

scheme = Scheme
scheme-of = Scheme of question { $number }
scheme-edit = Edit
scheme-by-hand = No key or rubric yet.
scheme-by-key = Marked by the key.
scheme-by-meaning = Marked by value or meaning.
scheme-by-content = Marked by content.
scheme-by-retelling = Marked as a retelling.
scheme-also-right = Count this answer as right too
scheme-text = The question
scheme-references = Key or model answer
scheme-references-detail = Such as AC, 9.8 m/s², a model answer, or the passage to retell.
scheme-reference = An answer that earns full marks
scheme-alias = Another answer or spelling that earns full marks
scheme-rules = Rules for keys and short answers
scheme-credit = Some of the right options
scheme-credit-proportional = Their share; nothing with a wrong one
scheme-credit-half = Half marks; nothing with a wrong one
scheme-credit-right-minus-wrong = Their share, less as much for each wrong one
scheme-credit-none = Nothing
scheme-tolerance = Tolerance of a number, %
scheme-no-tolerance = Whatever rounds to the key
scheme-any-order = Blanks in any order
scheme-rubric = Rubric
scheme-rubric-detail = Number keys apply its items. A change applies to what is marked already.
scheme-item = A point to make, or a fault with negative marks

## Recordings

recordings-where = Where do these recordings go?
recordings-new-question = A new question
recordings-exam-title = Oral test
recordings-transcribe = Transcribe
recordings-naming = Each file is matched to a pupil by the number or name in its name. Nothing leaves this computer.
marking-add-recording = Add this pupil’s recording
marking-remove-recording = Remove the recording
marking-whose-recording = Whose recording is this?
marking-as-heard = Back to what was heard
marking-unowned =
    Whose is { $name }?{ $count ->
        [one] { "" }
       *[other] { " " }({ $count } recordings have no owner)
    }
player-position = Position
player-speed = Speed
player-failed = The sound cannot be played on this computer. On Linux it needs GStreamer’s “good” plug-ins.
player-rate-en = { $rate } words a minute
player-rate-zh = { $rate } characters a minute
player-pauses =
    { $count ->
        [0] no pauses
        [one] one pause of { $longest } s
       *[other] { $count } pauses, the longest { $longest } s
    }
