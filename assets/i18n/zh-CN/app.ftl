## Errors

error-file = { $path }：{ $cause }
error-cancelled = 已取消。
error-heads-missing = 模型 { $model } 还没有在本机上训练。请重新选用它。
error-no-gpu = 没有可用的显卡。
error-engine = 模型意外中止（{ $detail }）。已完成的部分已保留。
error-internal = 朱批内部出错（{ $detail }）。
error-engine-missing = 朱批缺少组件：{ $path }。请重新安装；若用 cargo 安装，请同时安装 zhupi-engine。
error-not-found = 找不到这一项，它可能已被删除。
error-empty-name = 请输入名称。
error-empty-paper = 试卷里没有题目。
error-bad-marks = 第 { $number } 题的分值不能小于零。
error-no-essays = 没有读到任何作文。
error-bad-rubric = 评分标准应有 1 至 { $limit } 项，每项要有名称和大于零的满分，各档起分应从高到低且不超过满分，扣分不能为负数。
error-bad-points = 分数应在 0 到 { $maximum } 之间。
error-bad-range = 请选中作文中的文字。修改不能跨段；增补时请写上要添的字。
error-mark-overlaps = 这里已有一处采纳的批改。请直接改写它，或先撤回。
error-text-too-long = 文字超过 { $limit } 字，未能保存。
error-nothing-to-learn = 还没有可学习的内容。请先采纳或不采纳一些批改建议。
error-workspace-newer = { $path } 由更新版本的朱批保存，未作任何改动。请升级朱批后再打开。
error-storage = 无法读写工作区（{ $detail }）。
error-not-chinese-backbone = { $model } 不是中文模型，不能用来标注中文题目。
error-unknown-model = 朱批没有名为 { $model } 的模型。
error-bad-mirror = { $url } 不是网址。镜像地址形如 https://mirror.example.org。

## Jobs

stage-reading = 正在读取文件
stage-downloading = 正在下载
stage-copying = 正在复制
stage-verifying = 正在校验
stage-loading-model = 正在加载模型
stage-labelling = 正在标注题目
stage-marking = 正在批改
stage-transcribing = 正在转写
stage-encoding = 正在读取样例
stage-fitting = 正在训练
job-label-paper = 标注题目
job-import-essays = 导入作文
job-mark-essays = 批改作文
job-install-models = 安装模型
job-refit = 重新训练
job-check-devices = 检测设备
notice-no-gpu = 没有可用的显卡，改用处理器运行。
notice-gpu-failed = 显卡出错（{ $detail }），改用处理器继续。
notice-essays-unchanged = { $count } 篇作文此前已导入。
notice-essays-changed = { $count } 篇作文与该生此前提交的不同，新旧版本都已保留。
notice-essays-unowned = { $count } 篇作文无法确定作者，请确认是谁的。

## Devices

device-unchecked = 小任务用处理器运行。首次遇到大任务时会测试显卡。
device-no-gpu = 使用处理器：没有朱批可用的显卡。
device-software-adapter = 使用处理器：图形适配器由软件模拟，速度更慢。
device-driver-failed = 使用处理器：显卡驱动曾经出错（{ $detail }）。
device-cpu-faster = 使用处理器：它比显卡更快。
device-gpu-faster = 大任务用更快的显卡运行，小任务用处理器。

## Heatmap

basis-marks = 按分值加权。
basis-some-marks = 按分值加权。{ $missing } 道题没有分值，各按其余题目的中位数 { $assumed } 分计。
basis-count = 试卷没有标明分值，按题数统计。

## Undo

action-create = 新建
action-rename = 重命名
action-delete = 删除
action-save-paper = 保存试卷
action-import-essays = 导入作文
action-decide-labels = 修改标注
action-decide-edits = 处理批改建议
action-comment = 写评语
action-assess = 评分
action-edit-text = 修改原文
action-edit-rubric = 修改评分标准
action-edit-roster = 修改名单
action-choose-owner = 确认作者
action-edit-phrases = 修改词表或评语库

## Marking essays

whose-no-match = 名单上没有与文件名相符的学生。
whose-namesakes = 班里有同名的学生。
whose-disagree = 学号与姓名对不上。
whose-similar-name = 姓名与班里一名学生的很接近。
from-a-file = 来自文件名
roster-change = 新增 { $added } 人，{ $known } 人已在班里。
criterion-content = 内容
criterion-expression = 表达
criterion-development = 发展
deduction-no-title = 缺标题
deduction-wrong-characters = 错别字
deduction-short = 字数不足
marks-lost = { $count } 处已采纳的批改随原文改动而去掉，撤销可恢复。
undecided-left-out = 还有 { $count } 处建议待定，不会导出。
fault-counts = { $pupils } 人，{ $faults } 处
reviewer = 老师
export-stem = { $class } { $title } { $kind ->
        [marks] 成绩
        [word] 批改
        [pdf] 批改
       *[faults] 讲评
    }
habits-none = 还没有从您的批改中学习。
habits-learned = 已从 { $verdicts } 处取舍和 { $grades } 个流畅度等级中学习，对此后批改的作文生效。
habits-cuts = 流畅度 { $average } 分起为一般，{ $excellent } 分起为优秀（原为 { $shippedAverage } 分和 { $shippedExcellent } 分）。

## Labels

cognitive-remember = 记忆
cognitive-understand = 理解
cognitive-apply = 应用
cognitive-analyze = 分析
cognitive-evaluate = 评价
cognitive-create = 创造
knowledge-factual = 事实性知识
knowledge-conceptual = 概念性知识
knowledge-procedural = 程序性知识
knowledge-metacognitive = 元认知知识
answer-type-ENTITY = 事物
answer-type-HUMAN = 人物
answer-type-LOCATION = 地点
answer-type-NUMERIC = 数值
answer-type-TIME = 时间
answer-type-DEFINITION = 定义
answer-type-DESCRIPTION = 描述
answer-type-MANNER = 方法
answer-type-REASON = 原因
answer-type-YES_NO = 是非

## Names for what the teacher has not named

default-class = 我的班级
default-paper = 未命名试卷
default-assignment = 作文
sample-course = 示例：八年级语文
sample-class = 八年级（3）班

## Command line

cli-error = 错误：{ $message }
cli-warning = 注意：{ $message }
cli-done = 已完成。
cli-first-download = 正在从 { $endpoint } 下载 { $model }，只需下载一次。
cli-model = 建议来自 { $model }。
cli-paper-total = 共 { $questions } 题，总分 { $marks }。
cli-paper-saved = 已保存为试卷 { $id }。
cli-paper-duplicate = 课程中已有这份试卷：试卷 { $id }。
cli-legend = ✓ 已由您确认，? 存疑
cli-unlabelled = 还有 { $count } 道题未标注。运行 `zhupi resume` 可继续。
cli-no-edits = 未发现语病或错别字。
cli-not-chinese = 不是中文作文，中文模型不适用。
cli-no-text = 只有照片，没有可检查的文字。
cli-fluency = 建议的流畅度：{ $grade }，{ $score } 分（语句 { $wording }，语病 −{ $faults }，重复 −{ $repeats }）。
cli-smoothest = 最通顺：{ $sentence }
cli-roughest = 最生硬：{ $sentence }
cli-whose = 是谁的？
cli-resembles = 与作文 { $id } 有 { $share } 相同。
cli-missing = { $count ->
        [0] 全部交齐。
       *[other] 未交（{ $count } 人）：{ $names }
    }
cli-note = 旁批 { $number }“{ $passage }”：{ $text }
cli-photo = 照片：{ $name }
cli-shift = 对数几率的调整
cli-waiting = 尚未批改。
cli-accepted = 已采纳
cli-rejected = 未采纳
cli-undone = 已撤销：{ $action }
cli-redone = 已重做：{ $action }
cli-no-step = 没有可撤销或重做的操作。
cli-no-courses = 还没有课程。可从 `zhupi course add 名称` 或 `zhupi sample` 开始。
cli-count = 共 { $count }，待处理 { $waiting }
cli-id = 编号
cli-number = 题号
cli-marks = 分值
cli-cognitive = 认知层次
cli-knowledge = 知识类型
cli-answer-type = 答案类型
cli-evidence = 依据
cli-question = 题目
cli-total = 合计
cli-name = 名称
cli-version = 版本
cli-characters = 字数
cli-undecided = 待处理
cli-size = 大小
cli-licence = 许可
cli-state = 状态
cli-installed = 已安装
cli-absent = 未安装
cli-partial = 部分已下载
cli-in-use = 使用中
cli-scores = F1 层次、知识（默认模型）
cli-shipped = 内置
cli-decisions = 已确认题数
cli-seeds-edited = 种子词已修改
cli-seeds-refit = 运行 `zhupi refit` 后，这些种子词才会生效。
cli-language = 语言
cli-device = 设备
cli-endpoint = 下载来源
cli-data-folder = 数据文件夹
cli-models-folder = 模型文件夹
cli-adapter = 图形适配器
cli-cpu = 处理器
cli-gpu = 显卡
cli-speed = 每秒 { $tokens } 个词元，启动 { $seconds } 秒
cli-retry = 运行 `zhupi doctor --retry` 可重新检测设备。
