## Why a file could not be read. The file's name is shown before these.

file-not-found = 找不到这个文件。
file-permission-denied = 没有读取权限。请检查文件权限，或关闭正在使用它的程序。
file-io = 读取失败：{ $detail }
file-empty = 里面没有内容。
file-too-large = 内容超过 { $limit_mb } MB。请拆分文件，或压缩其中的图片。
file-unsupported-format = 这里无法读取这种文件。请另存为 .docx、PDF 或纯文本。
file-damaged = 文件已损坏（{ $detail }）。请用原来的程序打开后重新保存。
file-encrypted = 文件有密码保护。请另存一份不带密码的副本。
file-scan-without-text = 这是扫描件或照片，里面没有文字。请改用 Word 原稿，或先做文字识别（OCR）。
file-no-questions = 没有找到题目。请给题目编号（1. 2. 3.）后再试。
file-bad-line = 第 { $line } 行无法读取：{ $detail }
file-unreadable-text = 这份 PDF 的字体缺少字符信息，读不出文字。请改用 Word 原稿。
file-too-many-pages = 超过 { $limit } 页。请拆分文件。
file-too-long = 超过 { $limit } 字。请拆分文件。
file-nested-too-deeply = 其中的 XML 嵌套超过 { $limit } 层。
file-no-question-column = 找不到题目所在的列。请把该列的表头写成“题干”或“Question”。
file-bad-marks = 第 { $line } 行的分值是“{ $value }”。请填写数字，或者留空。
file-xml-entities = 其中的 XML 自定义了实体，朱批不会展开它们。请去掉后重新导出。
file-photo-format = 朱批无法显示 { $format } 格式的照片。请另存为 JPEG 或 PNG。
file-archive-format = 朱批无法打开 { $format } 压缩包。请先解压，或改用 zip 格式。
file-too-many-files = 一次最多导入 { $limit } 个文件。请分批导入。
file-zips-too-deep = 它外面已经套了 { $limit } 层压缩包。请先解压。
file-no-essay-column = 找不到作文所在的列。请把该列的表头写成“作文”或“Essay”。
file-essay-too-long = 第 { $line } 行的作文超过 { $limit } 字。
file-no-pupils = 没有找到姓名。请每行写一名学生，或把表头写成“姓名”或“Name”。
file-too-many-pupils = 名单超过 { $limit } 人。请按班级拆分。
file-no-name-in-line = 第 { $line } 行“{ $value }”里没有姓名。请补上姓名，或删去这一行。
file-number-rounded = 第 { $line } 行的学号是“{ $value }”，已被表格软件舍入。请改用原始工作簿，或把该列设为文本格式。
file-number-twice = 第 { $line } 行的学号 { $value } 与另一名学生重复。请改正，或每次只导入一个班。
file-disk-full = 磁盘已满。请腾出空间，或换一个磁盘。
file-read-only = 该磁盘或文件夹是只读的。请换一个位置。
file-too-many-lines = 超过 { $limit } 行。请拆分后再导入。
file-line-too-long = 第 { $line } 行超过 { $limit } 个字符。请分段后再导入。
file-too-many-questions = 超过 { $limit } 道题。请拆分后再导入。
file-too-many-entries = 压缩包里的文件超过 { $limit } 个。请分批压缩。
file-expands-too-far = 解压后会超过 { $limit_mb } MB，因此没有打开。
file-sheet-too-wide = 表格的范围超过 { $limit } 格。请删除远离表格的零散单元格，或另存为 .xlsx。
file-too-many-pixels = 图片超过 { $megapixels } 百万像素。请缩小后再导入。
file-too-intricate = 文件中的格式标记或图形过多，无法读取。请拆分，或把文字另存为新文件。
file-leaves-folder = 这是指向文件夹之外的链接，因此没有读取。请直接添加它所指的文件或文件夹。

## What to check in a paper.

warning-total-differs = 试卷写明满分 { $stated } 分，各题合计却是 { $found } 分。
warning-section-total-differs = “{ $title }”写明 { $stated } 分，各题合计却是 { $found } 分。
warning-parts-differ = 第 { $number } 题写明 { $stated } 分，各小题合计却是 { $found } 分。
warning-marks-missing = 有 { $count } 道题没有分值。
warning-number-skipped = 第 { $after } 题之后是第 { $number } 题，可能漏了题，或有题目并入了上一题。
warning-empty-question = 第 { $number } 题没有题干。
warning-unreadable-formulas = 有 { $count } 个 MathType 或公式编辑器公式无法读取，已用 ⟦ƒ⟧ 标出。
warning-scanned-text = 这是扫描件，文字由机器识别。请核对题号和内容。
warning-unreadable-pages = 有 { $count } 页读不出文字，已略过。
warning-unreadable-characters = 有 { $count } 个字符无法读取，已用 □ 标出。
warning-pictures-left-out = 有 { $count } 张图片无法显示，请对照原文件。
