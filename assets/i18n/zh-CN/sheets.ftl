## What a column holds.

column-role-id = 学号
column-role-name = 姓名
column-role-surname = 姓
column-role-class = 班级
column-role-status = 状态
column-role-mark = 得分
column-role-answer = 作答
column-role-key = 正确答案
column-role-max = 满分
column-role-question-text = 题干
column-role-question = 题号
column-role-total = 总分
column-role-part = 小问（已计入本题）
column-role-ignored = 不读取

## What is doubtful in a sheet.

sheet-warning-above-maximum = 第 { $row } 行 { $column } 列：{ $mark } 分超过了第 { $question } 题的满分 { $max }。
sheet-warning-below-zero = 第 { $row } 行 { $column } 列：第 { $question } 题的得分 { $mark } 是负数。
sheet-warning-not-a-mark = 第 { $row } 行 { $column } 列：“{ $value }”不是分数，第 { $question } 题按未评分处理。
sheet-warning-student-twice = 第 { $row } 行 { $column } 列：学号 { $student } 与第 { $first_row } 行重复，只读取了第 { $used_row } 行。
sheet-warning-id-twice = 第 { $row } 行 { $column } 列：学号 { $id } 与第 { $first_row } 行重复，但姓名不同。
sheet-warning-answer-twice = 第 { $row } 行 { $column } 列：{ $student } 的第 { $question } 题与第 { $first_row } 行重复，只读取了那一行。
sheet-warning-no-student = 第 { $row } 行 { $column } 列：这一行有分数但没有学号和姓名，没有读取。
sheet-warning-absent-with-marks = 第 { $row } 行 { $column } 列：写着“{ $value }”，但该生有得分或作答，按参加考试处理。
sheet-warning-dash-as-zero = 第 { $row } 行 { $column } 列：横线按未作答记 0 分（共 { $count } 处）。
sheet-warning-total-differs = 第 { $row } 行 { $column } 列：总分是 { $total }，各题相加却是 { $sum }。
sheet-warning-extra-cells = 第 { $row } 行 { $column } 列：这一行比表头多出单元格，可能有分数被逗号拆成了两格。
sheet-warning-question-twice = 第 { $row } 行 { $column } 列：前面已有一列是第 { $question } 题，两列按两道题读取。
sheet-warning-other-worksheets = 这些工作表里也有成绩，没有读取：{ $names }

## Why a sheet could not be read. The file's name is shown before these.

file-not-a-sheet = 这不是表格文件。请使用 xlsx、xls、ods 或 csv。
file-no-students = 没有找到学生。请把一列的表头写成“学号”或“姓名”，下面每名学生一行。
file-no-marks = 里面没有分数。请用题号作各题的表头；若是所选选项，请提供正确答案。
file-no-such-worksheet = 没有名为“{ $name }”且有内容的工作表。
file-id-rounded = 第 { $row } 行 { $column } 列：学号是“{ $value }”，已被表格软件舍入。请改用原始工作簿，或把该列设为文本格式。
file-too-many-students = 学生超过 { $limit } 人。请按班级拆分。
file-too-many-columns = 超过 { $limit } 列或 { $limit } 道题。请按考试拆分。
file-too-many-cells = 超过 { $limit } 个单元格。请拆分文件。
file-open-quote = 第 { $row } 行有一个引号没有配对，后面的行无法读取。请删去或补全它。
file-no-key = 没有找到答案或分值。请把一列的表头写成“题号”，另一列写成“答案”或“分值”。

## Exported marks.

gradebook-question = { $number }（{ $max }分）
gradebook-absent = 缺考
gradebook-absent-because = 缺考（{ $reason }）
