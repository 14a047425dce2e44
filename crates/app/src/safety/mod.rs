//! Keeping work from being lost: backups, deleted items and marks' histories.

mod erasing;
mod everything;
mod watching;

use zhupi_domain::safety::{Backup, Deleted, MarkChange, MarkOf};
use zhupi_domain::workspace::{Action, Item};
use zhupi_domain::{Error, Result};
use zhupi_store::Backups;

pub use self::watching::Watching;
use crate::api::{Event, Notice};
use crate::config::create_private_folder;
use crate::{App, lock};

impl App {
    pub(crate) fn get_backups(&self) -> Result<Vec<Backup>> {
        self.backups().list()
    }

    pub(crate) fn back_up(&self) -> Result<Backup> {
        self.with_store(|_| Ok(()))?;
        self.backups().take_manual()
    }

    /// Does nothing unless the workspace is open. It fails only if that turns out to be damaged.
    pub fn back_up_if_due(&self) -> Result<Option<Notice>> {
        if lock(&self.store).is_none() {
            return Ok(None);
        }
        match self.backups().take_if_due() {
            Err(damaged @ Error::WorkspaceDamaged { .. }) => Err(damaged),
            outcome => Ok(outcome.err().map(|_| Notice::BackupFailed)),
        }
    }

    pub(crate) fn restore_backup(&self, name: Option<String>) -> Result<Backup> {
        self.stop_jobs(|job| job.item.is_some());
        create_private_folder(&self.config.home)?;
        let mut opened = lock(&self.store);
        *opened = None;
        let before = self.backups().restore(name.as_deref())?;
        drop(opened);
        self.emit(Event::Workspace);
        Ok(before)
    }

    pub(crate) fn remove_backup(&self, name: String) -> Result<()> {
        create_private_folder(&self.config.home)?;
        self.backups().remove(&name)
    }

    pub(crate) fn get_deleted(&self) -> Result<Vec<Deleted>> {
        self.with_store(|store| store.deleted())
    }

    pub(crate) fn bring_back(&self, item: Item) -> Result<()> {
        self.change(|store| store.bring_back(item))?;
        self.suggest_after(Action::BringBack, Some(item))
    }

    pub(crate) fn get_mark_history(&self, of: MarkOf) -> Result<Vec<MarkChange>> {
        self.with_store(|store| store.mark_history(of))
    }

    pub(crate) fn backups(&self) -> Backups {
        Backups::of(&self.workspace_path())
    }
}
