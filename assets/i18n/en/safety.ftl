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
notice-backup-failed = The automatic backup could not be made. Check that the disk has room. Your work itself is saved.

## Backups

tab-data = Backups and data
backups = Backups
backups-detail = Taken every 15 minutes while you work, and before every upgrade. They are on this computer: to outlive it, copy the data folder elsewhere.
no-backups = There are no backups yet.
back-up-now = Back up now
backup-reason-automatic = Automatic
backup-reason-manual = Taken by you
backup-reason-upgrade = Before an upgrade
backup-reason-restore = Before a restore
backup-reason-damaged = Damaged workspace
backup-holds = { $students } { $students ->
        [one] student
       *[other] students
    }, { $papers } { $papers ->
        [one] paper
       *[other] papers
    }, { $essays } { $essays ->
        [one] essay
       *[other] essays
    }, { $marks } { $marks ->
        [one] mark
       *[other] marks
    }
backup-unreadable = This version of Zhupi cannot read it
restore = Restore
restore-backup = Restore the backup of { $at }
restore-question = Go back to { $at }?
restore-detail = All courses become as they were then. What you have now is backed up first, so you can return to it.
restored = Restored. What was there before is at the top of the backups.
remove-backup = Remove
remove-backup-question = Remove for good?
recovery-title = The workspace cannot be used
recovery-choose = Or go back to a backup. The workspace as it is now will be kept beside them.
recovery-retry = Try again
start-empty = Start with an empty workspace
start-empty-question = Set this one aside and start empty?
cli-restored = Done. `zhupi backup restore { $name }` takes it back.
cli-restored-over-unusable = Done. The workspace that did not open is kept as backup { $name }.
cli-backup-help = `zhupi backup` lists the backups, and `zhupi backup restore NUMBER` goes back to one.

## Changes from elsewhere

elsewhere-title = Changed in another window
elsewhere-detail = Another Zhupi window or the command line changed this while you were working on it. Yours has not been saved yet.
elsewhere-keep-theirs = Show the other change
elsewhere-keep-mine = Replace it with mine

## Deleted items

recently-deleted = Recently deleted
recently-deleted-detail = Bring back what was deleted within your last 500 changes. Everything you did since stays.
nothing-deleted = Nothing was deleted recently.
bring-back = Bring back
bring-back-item = Bring back { $name }
brought-back = { $name } is back.
deleted-kind-course = Course
deleted-kind-class = Class
deleted-kind-student = Student
deleted-kind-paper = Paper
deleted-kind-assignment = Assignment
deleted-kind-submission = Essay
deleted-kind-exam = Exam

## A mark's history

mark-history = History of this mark
mark-history-of = History of the mark: { $name }
mark-history-empty = No mark has been given yet.
mark-history-when = When
mark-history-mark = Mark
mark-history-cause = Change
mark-history-earlier = Earlier
mark-history-unmarked = Not marked
mark-history-no-total = No total
mark-history-absent = Absent
mark-history-present = Present
mark-history-done = { $action }
mark-history-undone = Undone: { $action }
mark-history-redone = Redone: { $action }

## Erasing and exporting

erase-student = Erase a student
erase-student-detail = Removes a student’s name, essays, photos, answers, recordings and marks for good.
erase-find = Find by name or number
erase-choose = Choose a student…
erase-question = Erase { $name } for good?
erase-holds = { $essays } { $essays ->
        [one] essay
       *[other] essays
    }, { $photos } { $photos ->
        [one] photo
       *[other] photos
    }, { $answers } { $answers ->
        [one] answer or mark
       *[other] answers and marks
    }, { $recordings } { $recordings ->
        [one] recording
       *[other] recordings
    }
erase-namesakes = Other classes have a student of this name. Tick any who are the same person.
erase-warning = All this goes from every backup too. Nothing done so far can be undone or brought back afterwards, and backups that cannot be read are removed. Files that you imported or exported are not touched.
erase-understood = I understand that this cannot be undone
erase-confirm = Erase for good
erased = Erased from the workspace and from every backup.
cli-namesake = { $item }, in another class, has the same name. Name that one too if it is the same person.
open-formats = Open formats
open-formats-detail = All your work, in files that need no Zhupi.
export-everything = Export everything
export-everything-detail = Excel, Word, text, photos, WAV and JSON, in one folder
everything-stem = Zhupi export
