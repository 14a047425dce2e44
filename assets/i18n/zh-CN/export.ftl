## The types of fault.

fault-missing-character = 缺字漏字
fault-wrong-character = 错别字
fault-missing-punctuation = 缺少标点
fault-wrong-punctuation = 错用标点
fault-unclear-subject = 主语不明
fault-missing-predicate = 谓语残缺
fault-missing-object = 宾语残缺
fault-missing-other = 其他成分残缺
fault-extra-subject = 主语多余
fault-extra-function-word = 虚词多余
fault-extra-other = 其他成分多余
fault-word-order = 语序不当
fault-verb-object-mismatch = 动宾搭配不当
fault-other-mismatch = 其他搭配不当
fault-illogical = 不合逻辑

## A marked essay.

export-number = 学号
export-name = 姓名
export-overall-comment = 总评
export-marks = 评分
export-total = 总分
export-unmarked = 未评分
export-fluency = 流畅度
export-fluency-excellent = 优秀
export-fluency-average = 一般
export-fluency-failing = 不及格
export-length = { $count } 字
export-length-in-words = { $count } 词
export-photos-only = 这篇作文以照片提交，没有文字稿。

## The review lesson.

export-review-title = 作文讲评：{ $assignment }
export-review-summary = 共 { $essays } 篇作文，批改 { $faults } 处
export-review-none = 还没有确认过的批改。
export-review-types = 常见问题
export-review-type = 类型
export-review-faults = 处数
export-review-pupils = 人数
export-review-wrong-characters = 常见错别字
export-review-written = 误
export-review-right = 正
export-review-context = 例
export-review-examples = 病句与修改
export-review-fix = 改：

## The sheet of marks.

export-sheet-name = 成绩
export-sheet-status = 状态
export-sheet-marked = 已评分
export-sheet-not-handed-in = 未交
export-sheet-criterion = { $criterion }（{ $maximum } 分）
export-sheet-deduction = 扣分：{ $name }
export-sheet-length = 字数
export-sheet-faults = 批改处数
