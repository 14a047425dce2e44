## 作答记录

file-log-lacks-column = 没有名为“{ $column }”的列。作答记录应有 student、order、question、skills、correct、time 六列。
file-log-column-twice = 有两列都可能是“{ $column }”。请删去或改名其中一列。
file-log-lacks-cell = 第 { $line } 行的“{ $column }”是空的。请补上，或删去这一行。
file-log-extra-cells = 第 { $line } 行的单元格比表头多。多个知识点请加引号，如 "1;2"。
file-log-bad-order = 第 { $line } 行的顺序是“{ $value }”。请写成数字。
file-log-bad-credit = 第 { $line } 行的 correct 是“{ $value }”。请写 0、1 或二者之间的得分率，或改用“得分”和“满分”两列。
file-log-bad-time = 第 { $line } 行的时间是“{ $value }”。请写秒数，或年份在前的日期，如 2026-11-05 14:30。
file-log-too-long = 记录超过 { $limit } 行。请减少学生人数。
file-log-without-answers = 其中没有可供学习的作答结果。请在 correct 列写 0、1 或得分率。

error-no-marks-to-trace = 这个班还没有成绩。请先导入或录入一次考试的小题分。
error-no-topics-to-trace = 这个班已评分的题目都没有知识点。请先给题目标注知识点。
error-not-traced = 估计掌握度之后成绩又有变动，请稍后再试。
error-no-practice = 所选试卷里没有合适的题目。请给更多题目标注知识点，或另选试卷。
error-no-such-topic = 这个班在知识点“{ $topic }”上没有成绩。

## 掌握度

mastery-page-title = { $class } · 知识点掌握
mastery-exam-count = { $count } 次考试
mastery-topic-count = { $count } 个知识点
mastery-own-marks = 只依据您给的分数
mastery-views = 视图
mastery-view-map = 热力图
mastery-view-needs = 谁需要帮助
mastery-view-practice = 个性化练习
mastery-no-marks-title = 还没有成绩
mastery-no-marks = 导入或录入这个班任意一次考试的小题分，这里就会显示每位学生对各知识点的掌握情况。
mastery-to-course = 前往课程页
mastery-no-topics-title = 题目还没有知识点
mastery-no-topics = 掌握度按知识点估计，请先标注每道题考查什么。
mastery-untagged = “{ $exam }”有 { $count } 道题没有知识点。
mastery-add-topics = 标注知识点
mastery-tracing = 正在根据最新成绩估计掌握度…
mastery-stale = 还没有根据最新成绩估计掌握度。
mastery-trace = 开始估计
mastery-heatmap-title = { $class } · 各知识点掌握度
mastery-heatmap-note = 掌握度是现在做该知识点题目的预计得分率。虚线框：作答不足 { $fewest } 题，仅供参考。–：没有作答记录。
mastery-whole-class = 全班
mastery-choose-cell = 点选一格，查看这位学生的变化曲线和作答依据。
mastery-curve-title = { $student } · { $topic }
mastery-curve-note = 每次考试之后的估计。空心点表示依据不足。
mastery-estimate = 掌握度
mastery-earned = 当次得分率
mastery-range = 大致在 { $low }～{ $high }，依据 { $count } 道题
mastery-little-evidence = 依据不足
mastery-weak = 需要帮助
mastery-no-answers = 这个知识点还没有已评分的作答。
mastery-answers = 作答依据
mastery-question = 第 { $number } 题
mastery-absent = 缺考
mastery-unmarked = 未评分
mastery-class-rate = 全班 { $rate }
mastery-needs-note = 掌握度低于 60% 的学生。最薄弱的知识点排在最前。
mastery-needs-facts = 全班 { $mean } · { $count } 道题
mastery-reteach = 超过半数，建议全班重讲
mastery-needs-unsure = 可能薄弱，但依据不足
mastery-needs-unknown = 还没有作答
mastery-needs-nobody = 没有人低于 60%。
mastery-more-students = 还有 { $count } 人…

## 估计方法

mastery-method = 估计方法与可信程度
mastery-trial = 各方法先在未参与训练的 { $students } 名学生（{ $answers } 次作答）上检验，再按表现加权组合。组合比常用方法 Best-LR 预测得更准的把握为 { $sure }。
mastery-untried = 学生或作答太少，无法检验各种方法，因此直接使用能力估计。结果仅供参考。
mastery-scores-note = AUC 是两次作答中预判对哪次更好的比例：0.5 相当于乱猜，1 为全对。另外两项越低越好。
mastery-tracer = 方法
mastery-weight = 权重
mastery-auc = AUC
mastery-log-loss = 对数损失
mastery-calibration = 校准误差
tracer-ability = 能力估计
tracer-network = 注意力网络
tracer-trees = 提升树
tracer-best-lr = Best-LR
tracer-bkt = BKT
tracer-blend = 组合（实际使用）

## 练习

practice-title = 个性化练习
practice-stem =
    { $kind ->
        [key] { $class } 个性化练习答案
       *[other] { $class } 个性化练习
    }
practice-note = 针对每位学生最薄弱的至多三个知识点，挑选难度合适的题目。百分数是这位学生的预计得分率。
practice-papers = 选题范围
practice-no-papers = 这门课还没有试卷。请导入试卷或题库，并给题目标注知识点。
practice-upcoming = 本班未考
practice-usable = { $count } 题
practice-usable-note = 只计本班考过的知识点上的题目，不含需要配图的题。
practice-length = 每份题数
practice-missed = 曾失分
practice-expected = 预计 { $share }
practice-nothing = 没有合适的题目。
practice-source = { $paper } 第 { $number } 题
practice-was = （原第 { $number } 题）
practice-no-key = 试卷未附答案。
practice-column-number = 题号
practice-column-key = 答案
practice-column-source = 出处
practice-export = 导出练习
practice-file-pdf = 打印用练习
practice-file-pdf-detail = 一份 PDF，每位学生另起一页
practice-file-word = 可编辑的练习
practice-file-word-detail = 每位学生一个 Word 文件
practice-file-key = 参考答案
practice-file-key-detail = 一份 PDF，供教师使用
practice-without-sheet = { $count } 名学生没有合适的题目，不生成练习。

cli-mastery-legend = 数字是现在的预计得分率。  ? 作答太少，仅供参考  – 没有作答
cli-mastery-needs = { $topic }：全班 { $mean }，{ $count } 人低于 60%
cli-mastery-exam = 考试
cli-mastery-after = 考后掌握度
cli-mastery-class = 全班
