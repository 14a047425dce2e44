## Safety

error-disk-full = 无法写入 { $path }：磁盘可能已满。这次更改没有保存，之前的内容都还在。请腾出空间后重试。
error-read-only = 没有权限写入 { $path }，未做任何更改。请取消该文件夹及其中文件的只读属性，或解除磁盘的写保护，然后重试。
error-workspace-busy = 另一个朱批窗口或命令正在使用工作区。请等它完成后重试。
error-workspace-damaged = 工作区 { $path } 已损坏（{ $detail }）。请恢复一份备份；损坏的文件会保留。
error-changed-elsewhere = 这项内容刚在另一个朱批窗口或命令行中被修改，您的更改没有保存。
error-unknown-backup = 没有编号为 { $name } 的备份。
error-backup-damaged = 备份 { $name } 已损坏或来自更新版本的朱批，未做任何更改。请另选一份。
error-cannot-bring-back = 无法单独找回。如果它所在的课程或班级也已删除，请先找回课程或班级。
error-erase-unconfirmed = 尚未清除任何内容。清除后无法撤销：确定要清除，请加上 --yes。
action-bring-back = 找回
notice-backup-failed = 自动备份没有成功，请检查磁盘是否还有空间。您的工作本身已经保存。

## Backups

tab-data = 备份与数据
backups = 备份
backups-detail = 工作期间每 15 分钟备份一次，每次升级前也会备份。备份都在这台电脑上；为防电脑损坏，请把数据文件夹另存一份。
no-backups = 还没有备份。
back-up-now = 立即备份
backup-reason-automatic = 自动
backup-reason-manual = 手动
backup-reason-upgrade = 升级前
backup-reason-restore = 恢复前
backup-reason-damaged = 损坏的工作区
backup-holds = { $students } 名学生，{ $papers } 份试卷，{ $essays } 篇作文，{ $marks } 个分数
backup-unreadable = 这个版本的朱批无法读取
restore = 恢复
restore-backup = 恢复 { $at } 的备份
restore-question = 恢复到 { $at }？
restore-detail = 所有课程都会回到当时的状态。现在的内容会先备份，随时可以再恢复回来。
restored = 已恢复。恢复前的内容在备份列表的最上面。
remove-backup = 移除
remove-backup-question = 永久移除？
recovery-title = 工作区无法使用
recovery-choose = 也可以恢复一份备份。现在的工作区会原样保留在备份列表中。
recovery-retry = 重试
start-empty = 从空白工作区开始
start-empty-question = 保留现有文件，从空白开始？
cli-restored = 完成。用 `zhupi backup restore { $name }` 可以撤销。
cli-restored-over-unusable = 完成。无法打开的工作区已保留为备份 { $name }。
cli-backup-help = 用 `zhupi backup` 列出备份，用 `zhupi backup restore 编号` 恢复。

## Changes from elsewhere

elsewhere-title = 另一个窗口改动了这项内容
elsewhere-detail = 在您编辑期间，另一个朱批窗口或命令行修改了同一项内容。您的更改还没有保存。
elsewhere-keep-theirs = 查看对方的更改
elsewhere-keep-mine = 用我的替换

## Deleted items

recently-deleted = 最近删除
recently-deleted-detail = 最近 500 次更改中删除的内容都可以找回，之后做的工作不受影响。
nothing-deleted = 最近没有删除任何内容。
bring-back = 找回
bring-back-item = 找回“{ $name }”
brought-back = 已找回“{ $name }”
deleted-kind-course = 课程
deleted-kind-class = 班级
deleted-kind-student = 学生
deleted-kind-paper = 试卷
deleted-kind-assignment = 作业
deleted-kind-submission = 作文
deleted-kind-exam = 考试

## A mark's history

mark-history = 分数修改记录
mark-history-of = 分数修改记录：{ $name }
mark-history-empty = 还没有给过分。
mark-history-when = 时间
mark-history-mark = 分数
mark-history-cause = 操作
mark-history-earlier = 更早
mark-history-unmarked = 未评分
mark-history-no-total = 暂无总分
mark-history-absent = 缺考
mark-history-present = 取消缺考
mark-history-done = { $action }
mark-history-undone = 撤销：{ $action }
mark-history-redone = 重做：{ $action }

## Erasing and exporting

erase-student = 彻底清除学生
erase-student-detail = 永久清除一名学生的姓名、作文、照片、作答、录音和分数。
erase-find = 按姓名或学号查找
erase-choose = 选择学生…
erase-question = 彻底清除{ $name }？
erase-holds = { $essays } 篇作文，{ $photos } 张照片，{ $answers } 条作答和分数，{ $recordings } 段录音
erase-namesakes = 其他班级有同名学生。如果是同一个人，请一并勾选。
erase-warning = 所有备份中的这些内容也会清除。此前的操作将无法再撤销或找回，无法读取的备份会被移除。您导入的原文件和已导出的文件不受影响。
erase-understood = 我知道清除后无法撤销
erase-confirm = 彻底清除
erased = 已从工作区和所有备份中清除。
cli-namesake = 另一个班级的 { $item } 与其同名。如果是同一个人，请一并列出。
open-formats = 通用格式
open-formats-detail = 把全部内容存为不装朱批也能打开的文件。
export-everything = 导出全部
export-everything-detail = Excel、Word、文本、照片、WAV 和 JSON，放在一个文件夹里
everything-stem = 朱批导出
