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
