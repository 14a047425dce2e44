//! The commands that keep work from being lost, and the one that erases it for good.

use std::path::PathBuf;

use serde::Serialize;
use ts_rs::TS;
use zhupi_domain::Error;
use zhupi_domain::safety::{Backup, Deleted, Erasure, MarkChange, MarkOf};
use zhupi_domain::workspace::{Id, Item};

use super::Notice;
use crate::App;

commands! {
    /// A window sends this every second. It turns other processes' changes into events and starts the automatic
    /// backups, and fails if the workspace is unusable. From then on a write to what another process has changed
    /// fails with `changed-elsewhere`, until the window has fetched it and no longer `holds_draft`.
    watch_workspace: WatchWorkspace { holds_draft: bool } -> Option<Notice>;
    /// Lets a write that failed with `changed-elsewhere` through when it is sent again.
    overrule_others: OverruleOthers {} -> ();

    /// Newest first. Like the next two, it works while the workspace does not open.
    get_backups: GetBackups {} -> Vec<Backup>;
    /// With `null` the workspace starts empty. Returns the backup that keeps what was there.
    /// Jobs on its items are cancelled, and `resume` starts them again.
    restore_backup: RestoreBackup { name: Option<String> } -> Backup;
    remove_backup: RemoveBackup { name: String } -> ();
    back_up: BackUp {} -> Backup;

    /// Newest first.
    get_deleted: GetDeleted {} -> Vec<Deleted>;
    bring_back: BringBack { item: Item } -> ();
    /// Newest first.
    get_mark_history: GetMarkHistory { of: MarkOf } -> Vec<MarkChange>;

    /// What `erase_students` would take away.
    get_erasure: GetErasure { student: Id } -> Erasure;
    /// From the workspace and all backups. It ends the undo history, and cancels jobs as `restore_backup` does.
    erase_students: EraseStudents { students: Vec<Id> } -> ();
    /// Into a new folder within `folder`.
    export_everything: ExportEverything { folder: PathBuf } -> FullExport;
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct FullExport {
    pub path: PathBuf,
    /// What was left out while the rest went on, such as a photo that is no longer there.
    pub failures: Vec<Error>,
}
