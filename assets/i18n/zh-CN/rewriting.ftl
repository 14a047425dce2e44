## 一句话的其他说法

job-rewrite = 寻找其他说法
other-wordings = 换个说法
key-wordings = 给这句话换个说法
sentence-place = 第 { $number } 句，共 { $count } 句
finding-wordings = 正在寻找其他说法…
sentence-seems-right = 模型认为这句话不必改。
no-wording = 没有找到其他说法。
wordings-keep = 人名、数字、引文和已采纳的批改不会被改动。
take-wording = 采用这个说法
wording-taken = 已改为：{ $text }
hint-wordings = 选说法
hint-sentences = 换句子
choose-rewriter = 选择模型…

error-not-chinese-bart = { $model } 不是中文 BART 模型：config.json 中的类型须为“bart”，vocab.txt 中须有汉字。
error-no-sentence = 作文里没有这一句中文。
error-wording-outdated = 作文原文已有改动，请重新寻找其他说法。
