## Refusals.

error-bad-thresholds = 各项标准须大于 0 且不超过 1（100%），高低分组最多占一半，难度范围从小到大，其余各组数从大到小。
error-bad-weight = 权重须是 0 到 1000 之间的数。
error-bad-score-rate = 得分率须在 0 到 1（100%）之间。
error-nothing-marked = 还没有可以统计的成绩。
error-no-exam-questions = 这场考试还没有题目。
error-no-objectives = 还没有题目标注课程目标。请先给题目标注。
error-not-in-attainment = 本班的考核环节和课程目标里没有“{ $name }”。

## Verdicts and formulas.

difficulty-hard = 偏难
difficulty-moderate = 适中
difficulty-easy = 偏易
discrimination-very-good = 很好
discrimination-good = 良好
discrimination-revise = 需修改
discrimination-discard = 宜淘汰
formula-difficulty = 难度 = 平均分 ÷ 满分；{ $low }～{ $high } 为适中，数值越大越容易。
formula-discrimination = 区分度 =（前 { $group }% 平均分 − 后 { $group }% 平均分）÷ 满分；≥ { $veryGood } 很好，≥ { $good } 良好，≥ { $revise } 需修改，其余宜淘汰。分界处同分的学生均分名额。
formula-alpha = 信度 α = k ÷ (k − 1) ×（1 − 各题方差之和 ÷ 总分方差），k 为题数。题余相关是本题得分与其余各题总分的皮尔逊相关。
formula-totals = 达到满分的 { $pass }% 为及格。分数段含下限、不含上限。缺考学生不计入统计。
formula-blueprint = 表中数字为分值。一道题涉及多个知识点时，分值平均分配。
formula-attainment = 达成度 = Σ（权重 × 得分率）÷ Σ 权重，只计考核该目标的环节；不低于 { $threshold } 为达成。课程达成度取各目标的最小值。未标注课程目标的环节，以其总得分率计入每个目标。

## The forms.

form-blueprint = 双向细目表
form-analysis = 试卷分析表
form-attainment = 课程目标达成度评价表
form-stem = { $class } { $title } { $form }
form-course = 课程名称
form-class = 班级
form-exam = 考试名称
form-exam-date = 考试日期
form-school = 学校或院系
form-term = 学年学期
form-teacher = 任课教师
form-teacher-signs = 任课教师签字
form-head-signs = 教研室主任签字
form-date = 日期
form-unmarked = 还有 { $count } 处未评分，以下不是最终结果。
form-results = 成绩概况
form-expected = 应考人数
form-present = 实考人数
form-full-marks = 满分
form-mean = 平均分
form-highest = 最高分
form-lowest = 最低分
form-pass-rate = 及格率
form-sd = 标准差
form-difficulty = 难度
form-discrimination = 区分度
form-item-rest = 题余相关
form-alpha = 信度 α
form-verdict = 评价
form-distribution = 成绩分布
form-band = 分数段
form-students = 人数
form-share = 比例
form-bar = 分布
form-by-section = 各大题得分
form-by-objective = 各课程目标得分
form-by-question = 各题分析
form-section = 大题
form-objective = 课程目标
form-topic = 知识点
form-cell = 认知层次 × 知识类型
form-question = 题号
form-due = 应得分
form-rate = 得分率
form-other = 其他
form-written = 试卷分析与改进措施
form-marks-by-level = 知识点与认知层次的分值分布
form-unlabelled = 未标注
form-untagged = 未标知识点
form-total = 合计
form-suggested-labels = 有 { $count } 道题的层次标注是模型的建议，尚未经教师确认。
form-threshold = 达成标准
form-component = 考核环节
form-weight = 权重
form-description = 目标内容
form-attained-value = 达成度
form-attained = 达成
form-not-attained = 未达成
form-course-attainment = 课程达成度（取最小值）
form-evidence = 评价依据
form-attainment-results = 评价结果
form-improvement = 结果分析与持续改进

## The draft of a written analysis.

draft-gap = { "" }
draft-comma = 、
draft-rated = { $name }（{ $rate }）
draft-results = 本次考试应考 { $expected } 人，实考 { $present } 人。满分 { $max } 分，平均 { $mean } 分，最高 { $highest } 分，最低 { $lowest } 分，及格率 { $pass }。
draft-counted = 与总分有关的数据只统计各题都已评分的 { $count } 人。
draft-band = { $band } 分数段人数最多，有 { $count } 人，占 { $share }。
draft-difficulty = 全卷难度 { $difficulty }，总体{ $grade }。
draft-reliable = 信度 α 为 { $alpha }，结果较为可靠。
draft-unreliable = 信度 α 为 { $alpha }，偏低，学生之间较小的分差不宜过度解读。
draft-hard = 第 { $questions } 题偏难。
draft-poor = 第 { $questions } 题区分度不足，今后命题时应修改或替换。
draft-key = 第 { $question } 题的答案需要核对：学生的作答更支持 { $option }。
draft-strong = 学生掌握较好的是{ $list }。
draft-weak = 较为薄弱的是{ $list }，今后应加强相应的讲解和练习。
draft-course-attained = 本课程达成度为 { $value }，达到 { $threshold } 的标准。相对最弱的是{ $weakest }。
draft-course-short = 本课程达成度为 { $value }，低于 { $threshold } 的标准。最弱的是{ $weakest }。
draft-attained = 已达成的有{ $list }。
draft-short = 未达成的有{ $list }，下一轮教学应增加相应的课时和练习。

## Thresholds.

threshold-group = 高低分组比例
threshold-difficulty = 适中的难度范围
threshold-discrimination = 区分度：很好、良好、需修改
threshold-bands = 分数段起点
threshold-pass = 及格线
threshold-attainment = 达成标准

## The page.

analysis-chart-distribution = 成绩分布
analysis-chart-distribution-note = 各分数段的人数
analysis-chart-bloom = 各认知层次的得分率
analysis-chart-bloom-note = 虚线框：含未经确认的标注建议
analysis-chart-topics = 各知识点的得分率
analysis-chart-topics-note = 虚线为及格线
analysis-chart-attainment = 各课程目标的达成度
analysis-chart-attainment-note = 虚线为达成标准
analysis-questions = 第 { $questions } 题
analysis-options = 选项分布
analysis-max-assumed = 第 { $questions } 题没有给出满分，暂以最高得分代替。可用 --max 或 --questions 指定。
analysis-view = 分析
analysis-view-results = 成绩概况
analysis-view-questions = 各题分析
analysis-view-attainment = 课程目标达成度
analysis-view-written = 文字分析
analysis-thresholds = 评价标准
analysis-thresholds-note = 单位为百分比，对所有考试生效。
analysis-defaults = 恢复默认
analysis-forms = 导出表格
analysis-format = 格式
analysis-format-word = Word
analysis-format-excel = Excel
analysis-format-pdf = PDF
analysis-blueprint-detail = 知识点 × 认知层次的分值
analysis-analysis-detail = 成绩、各题指标和文字分析
analysis-attainment-detail = 汇总本班的考试和平时成绩
analysis-empty = 有学生的各题都评完分后，这里会显示统计。建议分须经您采纳才会计入。
analysis-sat = 实考 / 应考
analysis-range = 最高 / 最低
analysis-check-key = 核对答案
analysis-no-answer = 未答
analysis-option-detail = { $count } 人选择：高分组 { $upper }，低分组 { $lower }
analysis-key = 正确答案
analysis-open-question = 查看本题的作答
analysis-show-all = 显示全部题目
analysis-needs-paper = 关联试卷后，可以看到各认知层次的得分率。
analysis-link-paper = 关联试卷
analysis-unlabelled = 有 { $count } 道题没有认知层次。双向细目表的层次来自这场考试关联的试卷。
analysis-tag = 标注知识点和课程目标
analysis-is-draft = 这是按数据生成的草稿，在您修改之前会随数据更新。
analysis-is-own = 这是您自己的文字，成绩变动时不会改动。
analysis-back-to-draft = 恢复为草稿
analysis-add-coursework = 添加平时成绩
analysis-coursework = 平时成绩
analysis-coursework-name = 名称，如：实验
analysis-coursework-rate = 得分率（%）
analysis-remove-coursework = 移除
analysis-weight-for = { $component }对{ $objective }的权重
analysis-weights-note = 每格是得分率和权重。某个目标的权重不同时，直接在该格填写。
