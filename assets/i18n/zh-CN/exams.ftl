## Errors

error-bad-date = “{ $value }”不是日期。请先写年份，如 2026-11-05。
error-bad-full-marks = 第 { $question } 题的满分应大于 0，且不超过 { $limit }。
error-full-marks-missing = 第 { $question } 题还没有满分，请先设置。
error-full-marks-too-low = 第 { $question } 题已有学生得 { $mark } 分，满分不能低于它。
error-mark-out-of-range = { $student } 第 { $question } 题：{ $value } 不在 0 到 { $max } 之间。本次输入未保存。
error-unreadable-mark = { $student } 第 { $question } 题：“{ $value }”不是分数。本次输入未保存。
error-question-number-taken = 这场考试已有第 { $question } 题。
error-too-many-exam-questions = 一场考试最多 { $limit } 道题。
error-bad-scheme = 每题最多 { $limit } 个参考答案和 { $limit } 个评分点，每个评分点都要有说明和分值。
error-bad-tolerance = 允许误差应在 0% 到 100% 之间。
error-sheet-not-ready = 没有导入：表格中还有待确认或有误的内容。
error-no-recordings = 没有读到任何录音。
error-no-such-question = 这场考试没有第 { $question } 题。
error-no-such-student = 无法确定 { $student } 是班里的哪名学生，请使用学号。

## Jobs and history

job-import-recordings = 导入录音
job-transcribe = 转写录音
job-suggest-marks = 生成评分建议
job-trace = 分析掌握情况
notice-recordings-unchanged = { $count } 段录音此前已导入。
notice-recordings-unowned = { $count } 段录音无法确定是谁的，请确认。
action-edit-exam = 修改考试
action-import-sheet = 导入成绩表
action-enter-marks = 登分
action-set-absence = 修改缺考情况
action-edit-scheme = 修改评分方案
action-edit-answer = 修改作答
action-accept-suggestions = 采纳评分建议
action-add-recordings = 添加录音
action-choose-speaker = 确认录音是谁的
action-edit-report = 修改分析报告

## Importing and marking

import-ask-full-marks = 第 { $question } 题的满分是多少？
import-ask-which-full-marks = 第 { $question } 题在表格中满分为 { $sheet }，在考试中为 { $exam }。以哪个为准？
import-ask-which-question = 表格中的“{ $question }”对应考试的哪道题？
import-ask-which-student = 第 { $row } 行：{ $student } 是哪名学生？
import-ask-same-student = 第 { $row } 行：{ $student } 与第 { $first_row } 行对应同一名学生。
mark-origin-typed = 手动给分
mark-origin-imported = 导入
mark-origin-accepted = 采纳建议
mark-origin-rubric = 按评分点
default-exam = 未命名考试
marks-stem = { $class } { $title } { $format ->
        [moodle] Moodle 成绩
        [canvas] Canvas 成绩
       *[excel] 成绩表
    }
sample-exam-class = 八年级（4）班

## The command line

cli-exam-count = { $date }，已评 { $marked }，未评 { $unmarked }
cli-exam-student = 学生
cli-exam-absent = 缺考
cli-exam-full-marks = 满分
cli-exam-answered = 作答
cli-exam-marked = 已评
cli-exam-unmarked = 未评
cli-exam-suggested = 有建议
cli-exam-waiting = 等待中
cli-exam-disputed = 与答案不符
cli-exam-key = 答案
cli-exam-partial = 漏选得分
cli-exam-partial-proportional = 按选对的比例
cli-exam-partial-half = 得一半
cli-exam-partial-right-minus-wrong = 选对的减去选错的
cli-exam-partial-none = 不得分
cli-exam-tolerance = 允许误差
cli-exam-any-order = 各空顺序不限
cli-exam-heading = 第 { $number } 题，满分 { $max }。已评 { $marked } 人，未评 { $unmarked } 人。
cli-exam-suggestion = 建议 { $mark } 分，把握 { $confidence }
cli-exam-blank = （空白）
cli-exam-coverage-covered = 答到
cli-exam-coverage-partly = 部分答到
cli-exam-coverage-missed = 未答到
cli-exam-coverage-contradicted = 答反
cli-exam-accepted = 已采纳 { $count } 条建议。
cli-exam-unmarked-left = 还有 { $count } 处未评分，这些分数和相应学生的总分均留空。
cli-exam-not-transcribed = 还没有转写。运行 `zhupi resume` 继续。
cli-exam-pauses = 时长 { $seconds } 秒，停顿 { $pauses } 次，共 { $paused } 秒。
cli-exam-rate = 每分钟 { $rate } { $language ->
        [zh] 字
       *[en] 词
    }。
cli-exam-heard-by = 由 { $model } 转写。
cli-exam-new = 新增
cli-exam-skipped = 跳过
cli-exam-changes-marks = 分数：新增 { $new }，改动 { $changed }，相同 { $same }，表中没有而保留 { $kept }。
cli-exam-changes-answers = 作答：新增 { $new }，改动 { $changed }，相同 { $same }，表中没有而保留 { $kept }。
cli-exam-changes-absences = 缺考：新增 { $new }，改动 { $changed }，相同 { $same }；整行空白但已有成绩或作答 { $kept }。
cli-exam-replaced = 这些尚未评分的题目改按表格的分题方式：{ $numbers }
cli-exam-missing-absent = 表中没有，记为缺考（见 --missing）：{ $names }
cli-exam-missing-unmarked = 表中没有，记为未评（见 --missing）：{ $names }
cli-exam-hint-max = 用 --max 1=5,2=10 或 --max-each 5 给出满分。
cli-exam-hint-match = 用 --match 9=7、--match 9=new 或 --match 9=skip 指定题目。
cli-exam-hint-row = 用 --row 12=0429、--row 12=new 或 --row 12=skip 指定学生；名单以外的人可用 --strangers new 或 skip 一并处理。
cli-exam-hint-faults = 请修改表格，或加 --despite-faults 导入其余内容。
