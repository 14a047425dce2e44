## Errors

error-bad-date = “{ $value }” is not a date. Write the year first, as in 2026-11-05.
error-bad-full-marks = The full marks of question { $question } must be above zero and at most { $limit }.
error-full-marks-missing = Question { $question } has no full marks yet. Set them first.
error-full-marks-too-low = A student has { $mark } in question { $question }, so its full marks cannot be lower.
error-mark-out-of-range = { $student }, question { $question }: { $value } is not between 0 and { $max }. Nothing was saved.
error-unreadable-mark = { $student }, question { $question }: “{ $value }” is not a mark. Nothing was saved.
error-question-number-taken = The exam already has a question { $question }.
error-too-many-exam-questions = An exam has at most { $limit } questions.
error-bad-scheme = A question has at most { $limit } accepted answers and { $limit } rubric items, and each item needs a description and its points.
error-bad-tolerance = The tolerance must lie between 0% and 100%.
error-sheet-not-ready = Nothing was imported: the sheet has open questions or faults.
error-no-recordings = No recording could be read.
error-no-such-question = The exam has no question { $question }.
error-no-such-student = { $student } does not name one student of the class. Give the student’s number.

## Jobs and history

job-import-recordings = Import recordings
job-transcribe = Transcribe
job-suggest-marks = Suggest marks
job-trace = Trace mastery
notice-recordings-unchanged = { $count ->
        [one] One recording was there already.
       *[other] { $count } recordings were there already.
    }
notice-recordings-unowned = { $count ->
        [one] One recording matches no student for sure. Say whose it is.
       *[other] { $count } recordings match no student for sure. Say whose they are.
    }
action-edit-exam = Edit the exam
action-import-sheet = Import a sheet
action-enter-marks = Give marks
action-set-absence = Change attendance
action-edit-scheme = Edit the marking scheme
action-edit-answer = Edit an answer
action-accept-suggestions = Accept suggestions
action-add-recordings = Add recordings
action-choose-speaker = Say whose recording it is
action-edit-report = Edit the report

## Importing and marking

import-ask-full-marks = What are the full marks of question { $question }?
import-ask-which-full-marks = Question { $question } is out of { $sheet } in the sheet and out of { $exam } in the exam. Which is right?
import-ask-which-question = Which of the exam’s questions is the sheet’s { $question }?
import-ask-which-student = Row { $row }: which student is { $student }?
import-ask-same-student = Row { $row }: { $student } matches the same student as row { $first_row }.
mark-origin-typed = Typed
mark-origin-imported = Imported
mark-origin-accepted = Accepted
mark-origin-rubric = From the rubric
default-exam = Untitled exam
marks-stem = { $class } { $title } { $format ->
        [moodle] for Moodle
        [canvas] for Canvas
       *[excel] marks
    }
sample-exam-class = Class 8D

## The command line

cli-exam-count = { $date }, { $marked } marked, { $unmarked } unmarked
cli-exam-student = Student
cli-exam-absent = absent
cli-exam-full-marks = Out of
cli-exam-answered = answers
cli-exam-marked = marked
cli-exam-unmarked = unmarked
cli-exam-suggested = suggested
cli-exam-waiting = waiting
cli-exam-disputed = against key
cli-exam-key = Key
cli-exam-partial = Partial credit
cli-exam-partial-proportional = the share of right options
cli-exam-partial-half = half marks
cli-exam-partial-right-minus-wrong = right less wrong
cli-exam-partial-none = none
cli-exam-tolerance = Tolerance
cli-exam-any-order = Blanks in any order
cli-exam-heading = Question { $number }, out of { $max }. Marked: { $marked }. Unmarked: { $unmarked }.
cli-exam-suggestion = suggested { $mark }, { $confidence } sure
cli-exam-blank = (left blank)
cli-exam-coverage-covered = covered
cli-exam-coverage-partly = partly
cli-exam-coverage-missed = missed
cli-exam-coverage-contradicted = contradicted
cli-exam-accepted = Suggestions accepted: { $count }.
cli-exam-unmarked-left = Marks not given yet: { $count }. They are left empty, as are those students’ totals.
cli-exam-not-transcribed = Not transcribed yet. `zhupi resume` goes on.
cli-exam-pauses = { $seconds } s. Pauses: { $pauses }, { $paused } s in all.
cli-exam-rate = { $rate } { $language ->
        [zh] characters
       *[en] words
    } a minute.
cli-exam-heard-by = Transcribed by { $model }.
cli-exam-new = new
cli-exam-skipped = skipped
cli-exam-changes-marks = Marks: { $new } new, { $changed } changed, { $same } the same, { $kept } kept where the sheet has none.
cli-exam-changes-answers = Answers: { $new } new, { $changed } changed, { $same } the same, { $kept } kept where the sheet has none.
cli-exam-changes-absences = Absences: { $new } new, { $changed } changed, { $same } the same. Empty rows of students who have work: { $kept }.
cli-exam-replaced = These unmarked questions give way to the sheet’s: { $numbers }
cli-exam-missing-absent = No row, so absent (see --missing): { $names }
cli-exam-missing-unmarked = No row, so unmarked (see --missing): { $names }
cli-exam-hint-max = Give full marks with --max 1=5,2=10, or with --max-each 5.
cli-exam-hint-match = Place questions with --match 9=7, --match 9=new or --match 9=skip.
cli-exam-hint-row = Place rows with --row 12=0429, --row 12=new or --row 12=skip, or all strangers with --strangers new or skip.
cli-exam-hint-faults = Correct the sheet, or import the rest with --despite-faults.
