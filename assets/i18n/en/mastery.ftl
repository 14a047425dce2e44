## Logs of answers

file-log-lacks-column = No column is headed “{ $column }”. A log has the columns student, order, question, skills, correct and time.
file-log-column-twice = Two columns could be “{ $column }”. Remove or rename one.
file-log-lacks-cell = Line { $line } has nothing under “{ $column }”. Fill it in, or remove the line.
file-log-extra-cells = Line { $line } has more cells than the header. Put a list of skills in quotes, as in "1;2".
file-log-bad-order = Line { $line } gives “{ $value }” as the order. Write a number.
file-log-bad-credit = Line { $line } gives “{ $value }” under “correct”. Write 0, 1 or a share between them, or use the columns “score” and “max”.
file-log-bad-time = Line { $line } gives “{ $value }” as the time. Write seconds, or a date with its year first, as in 2026-11-05 14:30.
file-log-too-long = It has more than { $limit } rows. Use the log of fewer students.
file-log-without-answers = It holds no marked answer to learn from. Give each row 0, 1 or a share under “correct”.

error-no-marks-to-trace = This class has no marks yet. Import or type the marks of an exam first.
error-no-topics-to-trace = None of this class's marked questions has a topic. Give the questions their topics first.
error-not-traced = The marks have changed since mastery was estimated. Try again in a moment.
error-no-practice = The chosen papers have no fitting question. Give more of the course's questions their topics, or choose other papers.
error-no-such-topic = This class has no marks on the topic “{ $topic }”.

## Mastery

mastery-page-title = { $class }: mastery
mastery-exam-count =
    { $count ->
        [one] 1 exam
       *[other] { $count } exams
    }
mastery-topic-count =
    { $count ->
        [one] 1 topic
       *[other] { $count } topics
    }
mastery-own-marks = from your marks only
mastery-views = View
mastery-view-map = Heatmap
mastery-view-needs = Who needs help
mastery-view-practice = Practice
mastery-no-marks-title = No marks yet
mastery-no-marks = Import or type the marks of one exam of this class, question by question. Each student's mastery of each topic then shows here.
mastery-to-course = Go to the course
mastery-no-topics-title = The questions have no topics yet
mastery-no-topics = Mastery is estimated topic by topic. Say what each question tests.
mastery-untagged =
    { $count ->
        [one] One question of “{ $exam }” has no topic.
       *[other] { $count } questions of “{ $exam }” have no topic.
    }
mastery-add-topics = Add topics
mastery-tracing = Estimating mastery from the latest marks…
mastery-stale = Mastery has not been estimated from the latest marks.
mastery-trace = Estimate
mastery-heatmap-title = { $class }: mastery by topic
mastery-heatmap-note = The share of the marks to expect now. A dashed cell rests on fewer than { $fewest } answers; a dash, on none.
mastery-whole-class = Whole class
mastery-choose-cell = Choose a cell to see that student's curve and the answers behind it.
mastery-curve-title = { $student }: { $topic }
mastery-curve-note = After each exam. A hollow point rests on little.
mastery-estimate = Mastery
mastery-earned = Marks earned
mastery-range =
    probably { $low } to { $high }, from { $count ->
        [one] 1 answer
       *[other] { $count } answers
    }
mastery-little-evidence = Too little evidence
mastery-weak = Needs help
mastery-no-answers = No marked answer on this topic yet.
mastery-answers = The answers behind it
mastery-question = No. { $number }
mastery-absent = absent
mastery-unmarked = unmarked
mastery-class-rate = class { $rate }
mastery-needs-note = Students whose mastery is below 60%. The weakest topic comes first.
mastery-needs-facts = class { $mean } · { $count ->
        [one] 1 question
       *[other] { $count } questions
    }
mastery-reteach = Over half the class: teach it again
mastery-needs-unsure = Perhaps, on too little evidence
mastery-needs-unknown = No answer yet
mastery-needs-nobody = Nobody is below 60%.
mastery-more-students = { $count } more…

## How it was estimated

mastery-method = How this was estimated, and how sure it is
mastery-trial = The methods were tried on { $students } students whom they had not learned from ({ $answers } answers), and blended. The blend is { $sure } sure to predict better than the standard method, Best-LR.
mastery-untried = There are too few students or answers to try the methods out, so the plain estimate of ability is used. Take it as a rough guide.
mastery-scores-note = AUC is how often the better of two answers was foreseen: 0.5 is guessing and 1 is perfect. For the other two, lower is better.
mastery-tracer = Method
mastery-weight = Share
mastery-auc = AUC
mastery-log-loss = Log loss
mastery-calibration = Calibration error
tracer-ability = Ability estimate
tracer-network = Attention network
tracer-trees = Boosted trees
tracer-best-lr = Best-LR
tracer-bkt = BKT
tracer-blend = Blend, in use

## Practice

practice-title = Practice
practice-stem =
    { $kind ->
        [key] { $class } practice answers
       *[other] { $class } practice
    }
practice-note = Each student gets questions on up to three weak topics, at a difficulty that suits them. The percentage is the share of the marks to expect.
practice-papers = Take questions from
practice-no-papers = This course has no papers. Import a paper or a question bank, and give its questions their topics.
practice-upcoming = not sat yet
practice-usable =
    { $count ->
        [one] 1 question
       *[other] { $count } questions
    }
practice-usable-note = Counted are the questions on topics that this class has been examined in, without those that need a picture.
practice-length = Questions on a sheet
practice-missed = missed before
practice-expected = expect { $share }
practice-nothing = No fitting question.
practice-source = { $paper }, no. { $number }
practice-was = (no. { $number } in the paper)
practice-no-key = The paper gives no answer.
practice-column-number = No.
practice-column-key = Answer
practice-column-source = From
practice-export = Export sheets
practice-file-pdf = Sheets to print
practice-file-pdf-detail = One PDF; each student starts a page
practice-file-word = Sheets to edit
practice-file-word-detail = A Word file for each student
practice-file-key = Answers
practice-file-key-detail = One PDF, for you
practice-without-sheet =
    { $count ->
        [one] One student has no fitting question, and gets no sheet.
       *[other] { $count } students have no fitting question, and get no sheet.
    }

cli-mastery-legend = The share of the marks to expect now.  ? too few answers to go by  – no answer
cli-mastery-needs = { $topic }: class { $mean }, { $count } below 60%
cli-mastery-exam = Exam
cli-mastery-after = Mastery after
cli-mastery-class = Class
