## Charts

error-chart-too-large = The chart has more than { $limit } figures. Narrow it down first.
error-chart-format = A chart’s file must end in .png or .svg.
chart-saved = Saved { $name }
chart-save = Save the chart
chart-as-png = A picture for slides and documents
chart-as-svg = Sharp at any size, and its text can be edited
chart-dashed = A dashed cell holds labels that are only suggested.

## Topics and objectives

action-tag = tagging questions
error-tags-too-long = A question can have up to { $most } topics and as many objectives, each of up to { $longest } characters.
error-unknown-question = There is no question { $number }, or several sections have one. Add the section, as in 二.3.
file-no-tag-columns = No question numbers with topics or objectives were found. Head one column “Question” and another “Topics” or “Objectives”, or give each topic a column of ones.
file-no-question-numbers = The table gives marks for each topic but no question numbers. Add a column headed “Question”.
file-no-number-matches = None of its question numbers, such as { $value }, is one of these questions.
topics-and-objectives = Topics and objectives
tag-kind-topic = Topics
tag-kind-objective = Course objectives
tag-field = { $kind } of question { $number }
tag-remove = Remove { $name }
tag-accept = Suggested from similar questions. Click to accept.
tag-new = New: { $name }
tags-progress = { $tagged } of { $count } questions have a topic
tags-accept-all = Accept { $count ->
        [one] 1 suggestion
       *[other] { $count } suggestions
    }
tags-import = Import a sheet
tags-import-detail = A list of question numbers with topics and objectives, a Q-matrix, or a two-way specification table
tags-imported = The sheet has tags for { $named } of { $questions } questions.
tags-kept = { $kept ->
        [one] 1 question keeps the other tags that it had.
       *[other] { $kept } questions keep the other tags that they had.
    }
tags-replace = Use the sheet’s
tags-unknown = These numbers name no question, or several: { $numbers }
tags-rename = Rename a tag
tags-rename-detail = It changes in every paper and exam of the course. A name that exists joins the two; an empty one removes the tag.
tags-new-name = New name
cli-tags-legend = ? is suggested from similar questions, and counts only once accepted.

## Department

action-import-papers = importing papers
action-file-papers = changing course, teacher or term
action-set-target = setting the target
action-merge-bundles = merging bundles
job-import-papers = Importing papers
notice-papers-imported = { $added ->
        [0] No new papers.
        [one] Imported 1 paper.
       *[other] Imported { $added } papers.
    }{ $known ->
        [0] {""}
        [one] {" "}1 was here already.
       *[other] {" "}{ $known } were here already.
    }
notice-file-passed-over = { $file } was passed over as the key or a copy of { $paper }.
error-bad-target = The target’s percentages must add up to 100, and none can be negative.
error-no-papers = No paper fits that choice.
error-bundle-needs-teacher = Give the teacher’s name, so that the head can tell whose papers these are.
error-bundle-too-large = The bundle would be larger than { $limit_mb } MB. Export fewer papers at a time.
file-unlike-a-paper = It does not look like an exam paper. If it is one, import it by itself.
file-not-a-bundle = This is not a Zhupi bundle.
file-bundle-newer = This bundle is from a newer Zhupi. Update Zhupi to merge it.
file-bundle-damaged = This bundle is incomplete or was altered, so nothing was taken from it. Ask for it to be sent again.
department = Department
department-papers = { $count ->
        [one] 1 paper
       *[other] { $count } papers
    }
department-welcome = Compare the department’s papers
department-welcome-detail = Drop a folder of papers or your colleagues’ bundles here. Course, teacher and term are read from folders, file names and title lines, and you can correct them.
department-import = Import a folder
department-pick-folder = Choose a folder of papers
department-compare = Compare
department-reuse = Reused questions
department-list = Papers
chart-page = Rows shown
department-open-paper = Open the paper
department-compare-by = Compare by
by-course = By course
by-teacher = By teacher
by-term = By term
by-paper = By paper
grouping-course = Course
grouping-teacher = Teacher
grouping-term = Term
grouping-paper = Paper
every-course = All courses
every-teacher = All teachers
every-term = All terms
unknown-course = Unsorted papers
unknown-teacher = Teacher not known
unknown-term = Term not known
term-spring = { $year } Spring
term-summer = { $year } Summer
term-autumn = { $year } Autumn
term-winter = { $year } Winter
only-confirmed = Confirmed labels only
share-confirmed = Confirmed
overview-title = Bloom shares by { $by }
overview-against-target = Shares of the marks, with their distance from the target in points. Each paper counts the same.
overview-without-target = Shares of the marks. Each paper counts the same.
heatmaps-title = Bloom heatmaps by { $by }
heatmaps-note = Shares of the marks. ✓ is the part that a teacher has confirmed; a dashed cell holds suggested labels.
labels-all = Suggested labels count too.
labels-confirmed-only = Only confirmed labels count.
group-counts = { $papers ->
        [one] 1 paper
       *[other] { $papers } papers
    }, { $questions ->
        [one] 1 question
       *[other] { $questions } questions
    }, { $confirmed } confirmed.
group-left-out = { $count } not counted.
bloom-target = Target
bloom-target-set = Set a target
bloom-target-change = Change the target
bloom-target-detail = The share of a paper’s marks that you want at each level, in percent.
bloom-target-knowledge = Also set shares for the kinds of knowledge
bloom-target-sum = Total { $total }%
bloom-target-remove = Remove the target
no-bloom-target = No target is set.
papers-select = Select { $name }
papers-select-all = Select all
papers-selected = { $count } selected: a change to one applies to all of them.
papers-hint = Course, teacher and term were guessed. Type to correct them, or select several papers to change them together.
papers-received = From a bundle
no-reuse = No question stands in more than one paper.
reuse-earlier = Shares questions with
reuse-questions = Questions
reuse-share = Of its marks
reuse-overlap = has { $count ->
        [one] 1 question
       *[other] { $count } questions
    }, { $share } of its marks, in common with
reuse-number = No. { $number }
reuse-all = All reused questions: { $count }
likeness-first = First use
likeness-same = Identical
likeness-reordered = Reordered
likeness-other-numbers = Other numbers
likeness-reworded = Similar wording
bundle-stem = Papers
bundle-stem-of = Papers of { $teacher }
bundle-export = Export a bundle
bundle-export-detail = One file for the head, with these papers, their keys, labels and tags. It holds no pupil’s name, work or marks.
bundle-teacher = Your name, for the papers that name no teacher
bundle-merge = Merge bundles
bundle-pick = Choose colleagues’ bundles
bundles-merged = Papers: { $added } new, { $updated } updated, { $unchanged } unchanged.{ $overruled ->
        [0] {""}
        [one] {" "}In 1 place your own decision was kept.
       *[other] {" "}In { $overruled } places your own decision was kept.
    }
