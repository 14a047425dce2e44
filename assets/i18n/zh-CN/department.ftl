## Charts

error-chart-too-large = 图表中的数字超过 { $limit } 个，请先缩小范围。
error-chart-format = 图表的文件名须以 .png 或 .svg 结尾。
chart-saved = 已保存 { $name }
chart-save = 保存图表
chart-as-png = 图片，可插入课件和文档
chart-as-svg = 矢量图，放大不失真，文字可编辑
chart-dashed = 虚线格中含有尚未确认的建议标签。

## Topics and objectives

action-tag = 标注知识点和课程目标
error-tags-too-long = 每题的知识点和课程目标各不超过 { $most } 个，每个不超过 { $longest } 字。
error-unknown-question = 没有第 { $number } 题，或几个大题中都有这个题号。请加上大题号，如“二.3”。
file-no-tag-columns = 没有找到题号及对应的知识点或课程目标。请设“题号”列和“知识点”或“课程目标”列，也可以每个知识点一列，考到的填 1。
file-no-question-numbers = 表中只有各知识点的分值，没有题号。请加一列“题号”。
file-no-number-matches = 表中的题号（如 { $value }）与这些题目都对不上。
topics-and-objectives = 知识点与课程目标
tag-kind-topic = 知识点
tag-kind-objective = 课程目标
tag-field = 第 { $number } 题的{ $kind }
tag-remove = 去掉“{ $name }”
tag-accept = 根据相似题目给出的建议，点击采纳。
tag-new = 新建：{ $name }
tags-progress = 共 { $count } 题，{ $tagged } 题已标知识点
tags-accept-all = 采纳 { $count } 条建议
tags-import = 从表格导入
tags-import-detail = 题号与知识点、课程目标的对照表，Q 矩阵，或双向细目表
tags-imported = 共 { $questions } 题，表格给出了其中 { $named } 题的标注。
tags-kept = { $kept } 题原有不同的标注，已保留原样。
tags-replace = 改用表格中的
tags-unknown = 这些题号找不到，或对应不止一题：{ $numbers }
tags-rename = 重命名
tags-rename-detail = 本课程的所有试卷和考试都会随之更改。改成已有的名称即合并，留空即删除。
tags-new-name = 新名称
cli-tags-legend = ? 表示根据相似题目给出的建议，采纳后才计入。

## Department

action-import-papers = 导入试卷
action-file-papers = 更改课程、教师或学期
action-set-target = 设定目标
action-merge-bundles = 合并试卷包
job-import-papers = 正在导入试卷
notice-papers-imported = { $added ->
        [0] 没有新的试卷。
       *[other] 已导入 { $added } 份试卷。
    }{ $known ->
        [0] {""}
       *[other] { $known } 份此前已经导入。
    }
notice-file-passed-over = { $file } 是 { $paper } 的答案或副本，已跳过。
error-bad-target = 目标的各项百分比之和须为 100，且不能为负数。
error-no-papers = 没有符合条件的试卷。
error-bundle-needs-teacher = 请填写教师姓名，以便负责人分辨是谁的试卷。
error-bundle-too-large = 试卷包将超过 { $limit_mb } MB，请分几次导出。
file-unlike-a-paper = 这个文件不像试卷，未导入。如果确是试卷，请单独导入。
file-not-a-bundle = 这不是朱批的试卷包。
file-bundle-newer = 这个试卷包来自更新版本的朱批，请先升级再合并。
file-bundle-damaged = 试卷包不完整或被改动过，未合并其中任何内容。请对方重新发送。
department = 教研室
department-papers = { $count } 份试卷
department-welcome = 比较教研室的试卷
department-welcome-detail = 把试卷文件夹或同事的试卷包拖到这里。课程、教师和学期会从文件夹、文件名和卷头中识别，之后可以修改。
department-import = 导入文件夹
department-pick-folder = 选择试卷文件夹
department-compare = 比较
department-reuse = 重复题目
department-list = 试卷
chart-page = 显示的行
department-open-paper = 打开试卷
department-compare-by = 比较方式
by-course = 按课程
by-teacher = 按教师
by-term = 按学期
by-paper = 按试卷
grouping-course = 课程
grouping-teacher = 教师
grouping-term = 学期
grouping-paper = 试卷
every-course = 全部课程
every-teacher = 全部教师
every-term = 全部学期
unknown-course = 未分类试卷
unknown-teacher = 教师未填
unknown-term = 学期未填
term-spring = { $year } 春
term-summer = { $year } 夏
term-autumn = { $year } 秋
term-winter = { $year } 冬
only-confirmed = 只算已确认的标签
share-confirmed = 已确认
overview-title = 各{ $by }的认知层次分布
overview-against-target = 分值占比，及其与目标相差的百分点。每份试卷权重相同。
overview-without-target = 分值占比。每份试卷权重相同。
heatmaps-title = 各{ $by }的布鲁姆热力图
heatmaps-note = 分值占比。✓ 是教师已确认的部分，虚线格中含有建议标签。
labels-all = 建议标签也计入。
labels-confirmed-only = 只计入已确认的标签。
group-counts = { $papers } 份试卷，{ $questions } 题，已确认 { $confirmed } 题。
group-left-out = 另有 { $count } 题未计入。
bloom-target = 目标
bloom-target-set = 设定目标
bloom-target-change = 修改目标
bloom-target-detail = 希望各认知层次占试卷分值的百分比。
bloom-target-knowledge = 同时设定各类知识的占比
bloom-target-sum = 合计 { $total }%
bloom-target-remove = 取消目标
no-bloom-target = 尚未设定目标。
papers-select = 选择“{ $name }”
papers-select-all = 全选
papers-selected = 已选 { $count } 份，修改其中一份即全部更改。
papers-hint = 课程、教师和学期是自动识别的，可直接修改；勾选多份试卷可一起修改。
papers-received = 来自试卷包
no-reuse = 没有发现在多份试卷中重复出现的题目。
reuse-earlier = 与之重复的试卷
reuse-questions = 题数
reuse-share = 占本卷分值
reuse-overlap = 有 { $count } 题（占分值 { $share }）重复于
reuse-number = 第 { $number } 题
reuse-all = 全部 { $count } 道重复题
likeness-first = 首次使用
likeness-same = 完全相同
likeness-reordered = 顺序不同
likeness-other-numbers = 数字不同
likeness-reworded = 表述相近
bundle-stem = 试卷包
bundle-stem-of = { $teacher }的试卷包
bundle-export = 导出试卷包
bundle-export-detail = 把这些试卷连同答案、标签和知识点存成一个文件，交给教研室负责人。其中不含任何学生的姓名、作答或成绩。
bundle-teacher = 您的姓名（用于未填教师的试卷）
bundle-merge = 合并试卷包
bundle-pick = 选择同事的试卷包
bundles-merged = 新增 { $added } 份，更新 { $updated } 份，{ $unchanged } 份没有变化。{ $overruled ->
        [0] {""}
       *[other] 有 { $overruled } 处保留了您自己的决定。
    }
