//! What is looked after while a window is open: other processes' changes, and automatic backups.

use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, SystemTime};

use zhupi_domain::Result;

use crate::api::{Event, Notice};
use crate::{App, lock};

/// Start-up has the disk to itself.
const FIRST_BACKUP_AFTER: Duration = Duration::from_secs(20);
const LOOK_EVERY: Duration = Duration::from_secs(60);
/// So that a full disk is not mentioned every minute.
const RETRY_AFTER: Duration = Duration::from_secs(30 * 60);

pub struct Watching {
    settings_saved: Option<SystemTime>,
    next_backup: Instant,
    backup: Option<JoinHandle<Result<Option<Notice>>>>,
}

impl App {
    pub(crate) fn watch_workspace(&self, holds_draft: bool) -> Result<Option<Notice>> {
        if self.with_store(|store| store.watch_others(holds_draft))? {
            self.emit(Event::Workspace);
        }
        let settings_saved = self.settings_path().metadata().and_then(|file| file.modified()).ok();
        let mut watching = lock(&self.watching);
        let next_backup = Instant::now() + FIRST_BACKUP_AFTER;
        let watching = watching.get_or_insert(Watching { settings_saved, next_backup, backup: None });
        if std::mem::replace(&mut watching.settings_saved, settings_saved) != settings_saved {
            self.emit(Event::Setup);
        }
        watching.keep_backing_up(self)
    }

    pub(crate) fn overrule_others(&self) -> Result<()> {
        self.with_store(|store| {
            store.overrule_others();
            Ok(())
        })
    }
}

impl Watching {
    /// Starts a backup when it is time, and returns the outcome of one that has ended.
    fn keep_backing_up(&mut self, app: &App) -> Result<Option<Notice>> {
        if self.backup.is_none() && Instant::now() >= self.next_backup {
            let app = app.clone();
            self.backup = Some(thread::spawn(move || app.back_up_if_due()));
        }
        let Some(ended) = self.backup.take_if(|backup| backup.is_finished()) else { return Ok(None) };
        let outcome = ended.join().unwrap_or(Ok(Some(Notice::BackupFailed)));
        self.next_backup = Instant::now() + if outcome == Ok(None) { LOOK_EVERY } else { RETRY_AFTER };
        outcome
    }
}
