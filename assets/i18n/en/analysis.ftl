## Refusals.

error-bad-thresholds = Thresholds lie above 0 and up to 1 (100%), a group is at most half the class, the difficulty range goes from low to high, and the other lists go from high to low.
error-bad-weight = A weight is a number from 0 to 1000.
error-bad-score-rate = A score rate lies between 0 and 1 (100%).
error-nothing-marked = There are no marks to report yet.
error-no-exam-questions = The exam has no questions yet.
error-no-objectives = No question has a course objective yet. Give the questions their objectives first.
error-not-in-attainment = “{ $name }” is not among the class's exams, coursework or objectives.

## Verdicts and formulas.

difficulty-hard = Hard
difficulty-moderate = Moderate
difficulty-easy = Easy
discrimination-very-good = Very good
discrimination-good = Good
discrimination-revise = Revise
discrimination-discard = Discard
formula-difficulty = Difficulty = mean mark ÷ full marks; { $low } to { $high } is moderate, and higher is easier.
formula-discrimination = Discrimination = (mean of the upper { $group }% − mean of the lower { $group }%) ÷ full marks; ≥ { $veryGood } very good, ≥ { $good } good, ≥ { $revise } revise, else discard. Students tied at a group's edge share its last places.
formula-alpha = Cronbach's α = k ÷ (k − 1) × (1 − Σ question variances ÷ variance of totals), for k questions. Item-rest r is Pearson's, with the total of the other questions.
formula-totals = A pass is { $pass }% of the full marks. A band includes its lower edge. Absent students count in no average.
formula-blueprint = Each cell gives full marks. A question with several topics gives each an equal part of its marks.
formula-attainment = Attainment = Σ (weight × score rate) ÷ Σ weights, over what assesses the objective; from { $threshold } it is attained. The course's figure is that of its weakest objective. Work without objectives of its own counts for all, by its overall score rate.

## The forms.

form-blueprint = Test blueprint
form-analysis = Exam analysis
form-attainment = Course objective attainment
form-stem = { $class } { $title } - { $form }
form-course = Course
form-class = Class
form-exam = Exam
form-exam-date = Exam date
form-school = School or department
form-term = Term
form-teacher = Teacher
form-teacher-signs = Teacher's signature
form-head-signs = Head's signature
form-date = Date
form-unmarked =
    { $count ->
        [one] One mark is still to be given, so the figures are provisional.
       *[other] { $count } marks are still to be given, so the figures are provisional.
    }
form-results = Results
form-expected = Expected
form-present = Present
form-full-marks = Full marks
form-mean = Mean
form-highest = Highest
form-lowest = Lowest
form-pass-rate = Pass rate
form-sd = Standard deviation
form-difficulty = Difficulty
form-discrimination = Discrimination
form-item-rest = Item-rest r
form-alpha = Reliability α
form-verdict = Verdict
form-distribution = Distribution of totals
form-band = Band
form-students = Students
form-share = Share
form-bar = Distribution
form-by-section = By section
form-by-objective = By course objective
form-by-question = By question
form-section = Section
form-objective = Course objective
form-topic = Topic
form-cell = Bloom cell
form-question = Question
form-due = Out of
form-rate = Score rate
form-other = Other
form-written = Analysis and measures
form-marks-by-level = Marks by topic and cognitive level
form-unlabelled = No level
form-untagged = No topic
form-total = Total
form-suggested-labels =
    { $count ->
        [one] One question's labels are suggestions that the teacher has not confirmed.
       *[other] { $count } questions' labels are suggestions that the teacher has not confirmed.
    }
form-threshold = Threshold
form-component = Assessment
form-weight = Weight
form-description = Description
form-attained-value = Attainment
form-attained = Attained
form-not-attained = Not attained
form-course-attainment = The course (its weakest objective)
form-evidence = Evidence
form-attainment-results = Results
form-improvement = Analysis and improvement

## The draft of a written analysis.

draft-gap = { " " }
draft-comma = { ", " }
draft-rated = { $name } ({ $rate })
draft-results = Of { $expected } students, { $present } sat the exam. Out of { $max }, the mean was { $mean }, the highest { $highest } and the lowest { $lowest }; { $pass } passed.
draft-counted = Figures about totals count only the students who have all their marks ({ $count }).
draft-band = The fullest band was { $band }, with { $count } ({ $share }).
draft-difficulty = With a difficulty of { $difficulty }, the paper was { $grade }.
draft-reliable = Its reliability (α = { $alpha }) is sound.
draft-unreliable = Its reliability (α = { $alpha }) is low, so small differences between students mean little.
draft-hard =
    { $count ->
        [one] Question { $questions } was hard.
       *[other] Questions { $questions } were hard.
    }
draft-poor =
    { $count ->
        [one] Question { $questions } told stronger and weaker students apart poorly, and should be reviewed.
       *[other] Questions { $questions } told stronger and weaker students apart poorly, and should be reviewed.
    }
draft-key = Check the key of question { $question }: the students' choices point to { $option }.
draft-strong = The class did best in { $list }.
draft-weak = It fell short in { $list }, where more teaching and practice should go.
draft-course-attained = The course's attainment is { $value }, which meets the threshold of { $threshold }. Its weakest objective is { $weakest }.
draft-course-short = The course's attainment is { $value }, below the threshold of { $threshold }. Its weakest objective is { $weakest }.
draft-attained = Attained: { $list }.
draft-short = Not attained: { $list }, where the next round of teaching should give more time and practice.

## Thresholds.

threshold-group = Upper and lower group
threshold-difficulty = Moderate difficulty
threshold-discrimination = Discrimination: very good, good, revise
threshold-bands = Bands begin at
threshold-pass = Pass mark
threshold-attainment = Attainment threshold

## The page.

analysis-chart-distribution = Distribution of totals
analysis-chart-distribution-note = Students in each tenth of the full marks
analysis-chart-bloom = Score rate by Bloom cell
analysis-chart-bloom-note = Dashed: a label is suggested and not confirmed
analysis-chart-topics = Score rate by topic
analysis-chart-topics-note = The dashed line is the pass mark
analysis-chart-attainment = Attainment by course objective
analysis-chart-attainment-note = The dashed line is the threshold
analysis-questions = Q { $questions }
analysis-options = Options chosen
analysis-max-assumed = No full marks are stated for question { $questions }, so the highest mark stands for them. Give them with --max or --questions.
analysis-view = Analysis
analysis-view-results = Results
analysis-view-questions = Questions
analysis-view-attainment = Course objectives
analysis-view-written = Written analysis
analysis-thresholds = Thresholds
analysis-thresholds-note = In percent. They hold for every exam.
analysis-defaults = Use the defaults
analysis-forms = Export forms
analysis-format = Format
analysis-format-word = Word
analysis-format-excel = Excel
analysis-format-pdf = PDF
analysis-blueprint-detail = Marks by topic and cognitive level
analysis-analysis-detail = Results, each question, and your analysis
analysis-attainment-detail = Over the class's exams and coursework
analysis-empty = The figures appear once a student has all their marks. Suggestions count only when you accept them.
analysis-sat = Present / expected
analysis-range = Highest / lowest
analysis-check-key = Check the key
analysis-no-answer = No answer
analysis-option-detail = { $count } chose it: { $upper } of the upper group, { $lower } of the lower
analysis-key = Key
analysis-open-question = Open this question's answers
analysis-show-all = Show all questions
analysis-needs-paper = Link the exam to its paper to see the score rate in each Bloom cell.
analysis-link-paper = Link a paper
analysis-unlabelled = Questions without a cognitive level: { $count }. The blueprint takes the levels from the exam's paper.
analysis-tag = Topics and objectives
analysis-is-draft = A draft from the figures, which follows them until you edit it.
analysis-is-own = Your own words. They stay as they are when marks change.
analysis-back-to-draft = Back to the draft
analysis-add-coursework = Add coursework
analysis-coursework = Coursework
analysis-coursework-name = Name, such as Lab work
analysis-coursework-rate = Score rate (%)
analysis-remove-coursework = Remove
analysis-weight-for = Weight of { $component } for { $objective }
analysis-weights-note = Each cell gives the score rate and its weight. Type a weight into a cell where it differs for one objective.
