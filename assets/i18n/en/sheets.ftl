## What a column holds.

column-role-id = Student id
column-role-name = Name
column-role-surname = Surname
column-role-class = Class
column-role-status = Status
column-role-mark = Marks
column-role-answer = Answer
column-role-key = Key
column-role-max = Full marks
column-role-question-text = Question text
column-role-question = Question number
column-role-total = Total
column-role-part = Part (counted in its question)
column-role-ignored = Not read

## What is doubtful in a sheet.

sheet-warning-above-maximum = Row { $row }, column { $column }: { $mark } is above the { $max } marks of question { $question }.
sheet-warning-below-zero = Row { $row }, column { $column }: { $mark } for question { $question } is below zero.
sheet-warning-not-a-mark = Row { $row }, column { $column }: “{ $value }” is not a mark, so question { $question } stays unmarked.
sheet-warning-student-twice = Row { $row }, column { $column }: id { $student } is a duplicate of row { $first_row }. Only row { $used_row } was read.
sheet-warning-id-twice = Row { $row }, column { $column }: id { $id } is a duplicate of row { $first_row }, under another name.
sheet-warning-answer-twice = Row { $row }, column { $column }: { $student } has question { $question } in row { $first_row } too. Only that row was read.
sheet-warning-no-student = Row { $row }, column { $column }: these marks have no id or name, and were not read.
sheet-warning-absent-with-marks = Row { $row }, column { $column }: it says “{ $value }”, but the student has marks or answers and counts as present.
sheet-warning-dash-as-zero = Row { $row }, column { $column }: a dash was read as an unanswered question, worth 0 ({ $count } in all).
sheet-warning-total-differs = Row { $row }, column { $column }: the total is { $total }, but the marks come to { $sum }.
sheet-warning-extra-cells = Row { $row }, column { $column }: the row has more cells than the header. A decimal comma may have split a mark in two.
sheet-warning-question-twice = Row { $row }, column { $column }: an earlier column is question { $question } too. They were read as two questions.
sheet-warning-other-worksheets = These worksheets hold marks too, and were not read: { $names }

## Why a sheet could not be read. The file's name is shown before these.

file-not-a-sheet = It is not a spreadsheet. Use xlsx, xls, ods or csv.
file-no-students = No students were found. Head a column “Student id” or “Name”, with a row for each student below.
file-no-marks = It holds no marks. Head each question's column with its number, or give the key for the options chosen.
file-no-such-worksheet = It has no worksheet named “{ $name }” that holds anything.
file-id-rounded = Row { $row }, column { $column }: the id is “{ $value }”, which a spreadsheet has rounded. Use the original workbook, or format that column as text.
file-too-many-students = It lists more than { $limit } students. Split it by class.
file-too-many-columns = It has more than { $limit } columns or questions. Split it by exam.
file-too-many-cells = It has more than { $limit } cells. Split it.
file-open-quote = A quotation mark in row { $row } is never closed, so the rows below cannot be read. Remove or close it.
file-no-key = No keys or full marks were found. Head one column “Question” and another “Key” or “Max”.

## Exported marks.

gradebook-question = { $number } ({ $max } pts)
gradebook-absent = Absent
gradebook-absent-because = Absent ({ $reason })
