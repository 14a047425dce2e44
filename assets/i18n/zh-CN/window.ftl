## Common

product-name = 朱批
other-language = English
list-separator = 、
ok = 确定
cancel = 取消
close = 关闭
done = 完成
name = 名称
rename = 重命名
rename-item = 重命名“{ $name }”
delete-item = 删除“{ $name }”
deleted = 已删除“{ $name }”
undo = 撤销
redo = 重做
undo-action = 撤销：{ $action }
redo-action = 重做：{ $action }
undo-done = 已撤销：{ $action }
redo-done = 已重做：{ $action }
action-edit-draft = 修改试卷
unexpected-error = 出现了意外的错误：{ $detail }
files-failed = { $count } 个文件未能读取
jobs = 正在进行的任务
job-is-queued = 排队中
job-is-starting = 正在开始
more-jobs = 另有 { $count } 项任务
in-progress = { $message }，正在处理……
resume = 继续处理
go-to = 跳转
go-to-what = 查找课程、试卷、考试或作文
nothing-found = 没有找到。

## First screen and courses

welcome-title = 老师的红笔
welcome-privacy = 无需账号，离线可用。试卷和学生的作答只留在这台电脑上。
welcome-paper-title = 看清一份试卷
welcome-paper = 拖入试卷，逐题判断认知层次和知识类型，按分值画成热力图。
welcome-essays-title = 批完一个班的作文
welcome-essays = 拖入全班的作文，错别字和语病用红笔圈出，采纳与否由您一键决定。
open-sample = 打开示例课程
first-screen = 回到首页
courses = 课程
new-course = 新建课程
course-example = 例如：八年级语文
first-course = 我的课程
classes = 班级
new-class = 新建班级
class-example = 例如：八年级（3）班
no-classes = 可以新建班级并导入名单；直接导入作文也会自动建立班级。
student-count = { $count } 名学生
shelf-paper = 试卷
shelf-essays = 作文

## Bringing files in

drop-anywhere = 把试卷、成绩表、录音或作文拖到窗口的任意位置即可导入
drop-paper-here = 把试卷拖到这里
formats-paper = Word、PDF、文本、表格、Moodle XML、GIFT、QTI
drop-essays-here = 把作文或整个文件夹拖到这里
formats-essays = Word、PDF、文本、照片，学习通或 Moodle 的压缩包，全班合成的文档或表格
drop-now = 松开鼠标，导入文件
reading-files = 正在读取文件……
choose-papers = 选择试卷
choose-folder = 选择文件夹
choose-files = 选择文件
pick-papers = 选择试卷
pick-essays = 选择作文
paste-text = 粘贴文字
paste-title = 粘贴试题
paste-example =
    1. 什么是光合作用？（4 分）
    2. 比较光合作用与呼吸作用的异同。（6 分）
read-questions = 识别题目
ask-what = 这些文件是什么？
ask-where = 把这些作文放到哪里？
into-assignment = 加入“{ $title }”
into-assignment-detail = 补交的作文，或修改后的新稿
as-essays = 作文
as-new-essays = 另一次作文
as-essays-of = { $name }的作文
as-essays-detail = 建立一次新的作文，并开始批改
as-papers = 试卷
as-papers-detail = 先核对识别出的题目，再保存

## Preview

preview-title = 核对试卷
preview-hint = 点击任意一题即可修改
unsaved-papers = { $count } 份试卷待保存
save-paper = 保存并分析
save-this-paper = 保存这一份
save-all = 全部保存（{ $count }）
discard = 不保存
discard-edits = 放弃所作的修改？
close-loses-edits = 现在关闭窗口，您在核对时所作的修改会丢失。
close-anyway = 仍然关闭
paper-duplicate = 课程中已有“{ $title }”，未重复添加
doubts-title = 请留意
no-doubts = 题号和分值没有发现问题。
paper-title = 试卷标题
section-title = 大题标题（可不填）
full-marks = 满分
section-marks = 小计
renumber = 重新编号
no-questions-left = 已经没有题目了。可以撤销，或者不保存这份试卷。
question-number = 题号
stem = 题干
passage = 阅读材料
marks-field = 分值
no-marks = 无分值
option = 选项
option-label = 选项字母
part = 小题
key = 答案
key-field = 参考答案（可不填）
picture = 题目中的图片
remove-option = 删除选项
remove-part = 删除小题
remove-picture = 删除图片
split = 从光标处拆分
split-hint = 先点击新题开始的位置
merge = 并入上一题
add-question = 在下方加一题
next-question = 下一题
delete-question = 删除本题

## Papers

question-count = { $count } 题
marks = { $marks } 分
total-marks = 满分 { $marks } 分
questions-waiting = { $count } 题尚未分析
edit-paper = 修改题目
heatmap-title = 认知层次 × 知识类型
total = 合计
share-of-marks = 占总分
share-of-questions = 占题数
confirmed-count = 已确认 { $confirmed } / { $count } 题
doubtful-count = { $count } 题把握不大
label-legend = 虚线标签是模型的建议，实心标签是您的决定。
suggested-by = 建议来自模型 { $model }
questions = 题目
filter-review = 待复核 { $count }
filter-all = 全部 { $count }
confirm = 确认
confirm-listed = 确认这 { $count } 题
confirmed = 已确认
suggested = 模型建议，尚未确认
back-to-suggestion = 恢复为建议
review-done = 所有题目都已确认。
no-questions-here = 这里暂时没有题目。
hint-questions = 切换题目
dimension-cognitive = 认知层次
dimension-knowledge = 知识类型
dimension-answer-type = 答案类型
suggestion = 建议“{ $label }”，把握 { $confidence }
evidence = 依据：{ $words }

## Essays

essay-count = { $count } 篇
essays-waiting = { $count } 篇尚未检查
add-essays = 添加作文
find-student = 查找姓名或学号
no-such-student = 没有找到这名学生。
finished-count = 已批完 { $finished } / { $count } 篇
not-handed-in = 未交 { $count } 人
essay-version = 第 { $version } 稿
marking-waiting = 待检查
marking-marked = –
marking-not-chinese = 非中文
marking-no-text = 照片
mark-again = 重新检查全部作文，您的决定不变
undecided-count = { $count } 处待定
character-count = { $count } 字
word-count = { $count } 词
essay-view = 显示方式
view-marked = 批注
view-corrected = 改后
resembles = 与{ $name }的作文有 { $share } 相同。
resembles-another = 与另一篇作文雷同
open-other = 查看那一篇
edit-text = 修改原文
edit-text-detail = 随打随存。已有的批注跟着文字走，完成后重新检查。
type-here = 照原样录入作文，错字也照录。
zoom-photo = 放大或还原（Z）
photo-unshowable = { $name } 已保存，但这种格式无法在此显示，请转成 JPEG 或 PNG。
essay-waiting = 这一篇还没有检查，可以先读。
essay-not-chinese = 这一篇不是中文作文，中文模型不适用。您仍可以批注和评分。
essay-no-text = 这一篇只有照片。可以直接评分，或按 T 录入文字。
essay-clean = 模型没有发现问题。按 G 评分。
essay-settled = 采纳 { $accepted } 处，不采纳 { $rejected } 处。按 G 评分。
essay-finished = 这一篇已批完。按 N 批下一篇。
class-finished = 全部批完了。按 X 导出。
last-unfinished = 只剩这一篇没有批完。

## The red pen

confidence = 把握 { $confidence }
accept = 采纳
reject = 不采纳
reword = 改写
reopen = 改回待定
verdict-accepted = 已采纳
verdict-rejected = 未采纳
own-mark = 您的批改
add-mark = 修改
add-note = 旁批
note = 写旁批
save = 保存
add = 添加
replacement = 改为
insert = 添
fault-type = 错误类型
mark-hint = 清空即删去 · 不改即画线 · ↑ ↓ 选类型
never-mark = 不再标记
word-kept = 以后不再标记“{ $word }”
bank-hint = 评语库：↓ 选择，回车插入
bank-empty = 评语库还是空的。可以把写好的评语存进来，或在设置中添加。
keep-in-bank = 存入评语库
explain-wrong-character = 写成了音近或形近的字。
explain-missing-character = 词语里漏写了字。
explain-missing-punctuation = 该停顿或结句的地方没有标点。
explain-wrong-punctuation = 标点与句意或语气不符。
explain-unclear-subject = 缺少主语，看不出说的是谁。
explain-missing-predicate = 句子缺少谓语，话没有说完。
explain-missing-object = 动词后面缺少宾语。
explain-missing-other = 少了必要的修饰语或关联词。
explain-extra-subject = 主语重复出现。
explain-extra-function-word = 多用了“的”“了”之类的虚词。
explain-extra-other = 词语重复累赘，删去更简洁。
explain-word-order = 词语的先后顺序不对。
explain-verb-object-mismatch = 这个动词不能带这个宾语。
explain-other-mismatch = 量词、修饰语或关联词搭配不当。
explain-illogical = 前后矛盾，或不合事理。

## Marks

marks-title = 评分
computed = 自动
unmarked = 未评分
overall-comment = 总评
fluency-suggested = 建议：{ $grade }（{ $score } 分）
fluency-wording = 语句 { $points }
fluency-faults = 语病 −{ $points }（每千字 { $rate } 处）
fluency-repeats = 重复 −{ $points }（占 { $share }）
fluency-smoothest = 最通顺：{ $sentence }
fluency-roughest = 最生硬：{ $sentence }
fluency-none = 检查过文字之后才有建议。
rubric = 评分标准
rubric-detail = 只用于这一次作文。已给的分数不变，总分随之更新。
criterion = 评分项
bands = 各档的最低分
add-criterion = 增加一项
copy-rubric = 沿用上一次的标准
default-rubric = 恢复高考标准
deductions = 扣分
rule-no_title = 缺标题扣
rule-per_wrong_character = 每个错别字扣（重复不计）
rule-wrong_characters_cap = 错别字最多扣
rule-expected_length = 要求字数（0 为不限）
rule-per_shortfall = 每少 50 字扣

## Rosters

roster = 名单
roster-of = { $name }的名单
roster-empty = 有了名单，朱批就能把作文对上学生、列出谁还没交，也不会把姓名当成错别字。
paste-roster =
    粘贴或输入学生，每行一人：
    0401 林小满
    0402 周子航
add-pupils = 加入名单
import-roster = 从文件导入
pick-roster = 选择名单文件
pupil-removed = 已移除{ $name }。其作文仍然保留，待确认作者。
whose = 谁的？
whose-is-it = 这是谁的作文？
change-owner = 改为另一名学生的
has-not-handed-in = 未交
as-new-pupil = 把“{ $name }”加入班级

## Exports

common-faults = 讲评
common-faults-detail = 只统计您采纳或亲手批改的内容。
export = 导出
export-detail = 只导出您采纳或亲手写下的内容，不会覆盖已有的文件。
unmarked-left-blank = { $count } 篇还没有评分，总分留空，不记零分。
unowned-keep-names = { $count } 篇尚未确认作者，暂用文件上的姓名。
exporting-word = 批改稿（Word）
exporting-word-detail = 每人一份，带修订和批注
exporting-pdf = 批改稿（PDF）
exporting-pdf-detail = 每人另起一页，可直接打印
exporting-faults-pdf = 讲评材料（PDF）
exporting-faults-pdf-detail = 全班的常见错误和例句，不含姓名
exporting-faults-word = 讲评材料（Word）
exporting-faults-word-detail = 内容相同，可再编辑
exporting-marks = 成绩表（Excel）
exporting-marks-detail = 名单上每人一行
pick-export = 选择保存位置
export-folder = 保存到 { $folder }
change-folder = 更改
writing-files = 正在生成……
saved-as = 已保存为 { $name }

## Keys

hint-marks = 切换批注
hint-essays = 切换作文
hint-select = 选取文字
hint-unfinished = 下一篇未批完
hint-keys = 快捷键
hint-word = 逐字
hint-clause = 逐句
hint-extend = 扩大选区
keys-suggestions = 处理建议
keys-own = 亲手批改
keys-essay = 这一篇
keys-class = 全班
key-marks = 上一处、下一处
key-accept = 采纳
key-reject = 不采纳
key-reword = 改写后采纳
key-reopen = 改回待定，或删去自己的批注
key-word = 不再标记这个词
key-select = 用方向键选取文字
key-mark = 修改选中的文字
key-note = 给选中的文字写旁批
key-comment = 写总评
key-points = 评分，回车到下一项
key-fluency = 流畅度等级
key-text = 修改或录入原文
key-owner = 确认作者
key-view = 切换批注与改后
key-zoom = 放大照片
key-scroll = 翻页
key-undo = 撤销
key-essays = 上一篇、下一篇
key-unfinished = 下一篇未批完的
key-find = 查找学生
key-roster = 名单
key-rubric = 评分标准
key-faults = 讲评
key-export = 导出
keys-everywhere = 所有页面
key-go-to = 按名称跳转
key-tabs = 切换本页的标签页
key-sidebar = 在侧栏、页面和右栏之间切换
key-controls = 下一个按钮或输入框
key-open = 选择文件导入
key-redo = 重做
key-sheet = 本表
keys-labels = 标签
key-level = 认知层次，从记忆到创造
key-other-labels = 移到其他标签，回车选定
key-confirm = 确认，并打开下一题
keys-preview = 核对试卷
key-open-question = 修改选中的题目
key-next-question = 继续修改下一题
key-close-question = 收起题目
key-save-paper = 保存并分析
keys-tags = 知识点与课程目标
key-tag-enter = 采用并到下一题
key-tag-more = 再加一个
key-tag-above = 同上一题
key-tag-skip = 跳过或选择
key-tag-remove = 删去最后一个
key-leave-field = 离开输入框
keys-chart = 图表
key-figures = 在数字之间移动
key-behind = 查看这个数字的明细

## Settings

settings = 设置
version = 朱批 { $version }
tab-general = 常规
tab-models = 模型
tab-essays = 作文
tab-heads = 题目分类器
tab-seeds = 种子词库
language = 语言
follow-system = 跟随系统
theme = 外观
theme-light = 浅色
theme-dark = 深色
run-on = 计算设备
run-on-detail = “自动”会选用实际更快的设备。显卡出错时改用处理器。
run-on-auto = 自动
run-on-cpu = 处理器
run-on-gpu = 显卡
speed = { $device }：每秒 { $tokens } 个词元
check-devices = 检测设备
data-folder = 数据位置
data-folder-detail = 课程、试卷、作文和您的决定都保存在这里。
models-needed = 还需要语言模型
models-needed-detail = 缺少 { $names }。只需获取一次，之后无需联网。
models-detail = 只在下载时联网。
models-folder = 保存在 { $folder }
download = 下载
download-size = 下载（{ $size }）
download-rest = 继续下载（剩 { $size }）
about-size = 约 { $size }
remove = 移除
remove-model = 删除模型文件？
import-models = 从文件夹导入
pick-models = 选择存放模型的文件夹
offline = 没有网络
mirror = 镜像地址
use-mirror = 使用镜像
mirror-when = 连不上 Hugging Face 时填写。
mirror-example = 例如：https://hf-mirror.com
mirror-detail = 当前从 { $endpoint } 下载
use = 使用
download-and-use = 下载并使用
in-use = 使用中
backbone = 中文基础模型
backbone-detail = 用于给中文题目分类。更换后会在本机重新拟合，处理器上可能较久。
default-backbone = 默认
default-score = 默认 { $score }
scores-detail = 分数是在自带中文题库上交叉验证的加权 F1，满分为 1，在本机拟合之后显示。
learning = 向您的判断学习
learning-detail = 在本机进行，随时可以退回。您确认过的标签不会改变。
learning-material =
    { $count ->
        [0] 您还没有确认或修改过题目的标签。
       *[other] 您已确认或修改了 { $count } 道题的标签。
    }
refit = 按我的判断重新拟合
refit-done = 拟合完成，新的分类器已启用
heads-version = 第 { $version } 次拟合
heads-shipped = 自带的分类器
heads-shipped-detail = 不含您的判断
decision-count = { $count } 道题的判断
own-seeds = 自定义词库
go-back = 改用这一版
seeds-detail = 分类器会格外看重这些词。用空格或逗号分隔；修改随时保存，重新拟合后生效。
refit-seeds = 用这些词重新拟合
restore-seeds = 恢复自带词库
restore-seeds-ask = 放弃您的修改？
seed-verbs = 动词
seed-verbs-detail = 提示认知层次
seed-nouns = 名词
seed-nouns-detail = 提示知识类型
habits = 学习我的批改习惯
habits-detail = 您常不采纳的建议会少提，流畅度等级会向您的标准靠拢。只在本机进行。
habits-material = 您已处理 { $verdicts } 处建议，给出 { $grades } 个流畅度等级。
learn-habits = 开始学习
forget-habits = 清除所学
leaning = 今后
leaning-more = 多提
leaning-less = 少提
leaning-same = 照旧
list-words = 我的词表
list-words-detail = 这些词不会被标记，名单上的姓名也不会。
list-words-example = 地名、方言、术语等，用空格或逗号分隔
list-comments = 评语库
list-comments-detail = 写旁批和总评时可以直接选用。
list-comments-example = 一条常用的评语
add-starter-comments = 加入几条常用评语
starter-comments =
    细节生动，很有画面感。
    开头简洁，入题快。
    结尾点题，首尾呼应。
    这里再写写人物的动作和语言。
    这一段与中心关系不大，可以略写。
    错别字较多，交之前请再读一遍。
