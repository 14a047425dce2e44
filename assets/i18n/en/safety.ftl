## Safety

error-disk-full = Zhupi cannot write to { $path }: the disk seems to be full. This change was not saved, and everything before it is safe. Free some space and try again.
error-read-only = Zhupi may not write to { $path }, so nothing was changed. Make the folder and its files writable, or unlock the drive, and try again.
error-workspace-busy = Another Zhupi window or command is busy with the workspace. Try again when it has finished.
error-workspace-damaged = The workspace { $path } is damaged ({ $detail }). Restore a backup; the damaged file will be kept.
error-changed-elsewhere = This was just changed in another Zhupi window or on the command line, so your change was not saved.
error-unknown-backup = There is no backup { $name }.
error-backup-damaged = Backup { $name } is damaged or comes from a newer Zhupi, so nothing was changed. Choose another.
error-cannot-bring-back = It cannot come back by itself. If its course or class was deleted too, bring that back first.
error-erase-unconfirmed = Nothing was erased. Erasing cannot be undone: add --yes to go ahead.
action-bring-back = Bring back
