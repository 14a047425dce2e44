//! The workspace as a whole: its outline, its history, and work that is left over.

use std::path::PathBuf;

use zhupi_domain::Result;
use zhupi_domain::workspace::{Action, Id, Item, Step, Workspace};
use zhupi_store::Store;

use crate::api::{Event, JobId};
use crate::config::create_private_folder;
use crate::{App, lock};

impl App {
    pub(crate) fn with_store<T>(&self, work: impl FnOnce(&mut Store) -> Result<T>) -> Result<T> {
        let mut opened = lock(&self.store);
        let store = match &mut *opened {
            Some(store) => store,
            None => {
                create_private_folder(&self.config.home)?;
                opened.insert(Store::open(&self.workspace_path())?)
            }
        };
        work(store)
    }

    /// A teacher's change, of which the host is told.
    pub(crate) fn change<T>(&self, change: impl FnOnce(&mut Store) -> Result<T>) -> Result<T> {
        self.with_store(change).inspect(|_| self.emit(Event::Workspace))
    }

    pub(crate) fn has_workspace(&self) -> bool {
        self.workspace_path().exists()
    }

    pub(crate) fn get_workspace(&self) -> Result<Workspace> {
        self.with_store(|store| store.workspace())
    }

    pub(crate) fn create_course(&self, name: String) -> Result<Id> {
        self.change(|store| store.create_course(&name))
    }

    pub(crate) fn create_class(&self, course: Id, name: String) -> Result<Id> {
        self.change(|store| store.create_class(course, &name))
    }

    pub(crate) fn rename(&self, item: Item, name: String) -> Result<()> {
        self.change(|store| store.rename(item, &name))
    }

    pub(crate) fn delete(&self, item: Item) -> Result<()> {
        self.change(|store| store.delete(item))?;
        self.cancel_jobs(|job| job.item == Some(item));
        Ok(())
    }

    pub(crate) fn undo(&self) -> Result<Option<Step>> {
        self.travel(Store::undo)
    }

    pub(crate) fn redo(&self) -> Result<Option<Step>> {
        self.travel(Store::redo)
    }

    pub(crate) fn resume(&self) -> Result<Vec<JobId>> {
        let mut jobs = self.label_all_papers()?;
        if self.has_workspace() {
            self.sweep_photos()?;
            for assignment in self.get_workspace()?.courses.iter().flat_map(|course| &course.assignments) {
                jobs.extend(self.mark_essays(assignment.id, false)?);
            }
        }
        Ok(jobs)
    }

    /// An essay whose text has changed back is marked again.
    fn travel(&self, direction: fn(&mut Store) -> Result<Option<Step>>) -> Result<Option<Step>> {
        let step = self.change(direction)?;
        if let Some(Step { action: Action::EditText, item: Some(Item::Submission(id)) }) = step {
            self.mark_essays(self.get_submission(id)?.assignment, false)?;
        }
        Ok(step)
    }

    fn workspace_path(&self) -> PathBuf {
        self.config.home.join("workspace.db")
    }
}
