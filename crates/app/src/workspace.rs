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
        // Without the queue, work of many short steps would take the store back each time, and a view would starve.
        let queue = lock(&self.queue);
        let mut opened = lock(&self.store);
        drop(queue);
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
        let exams = self.change(|store| {
            let exams = if let Item::Paper(paper) = item { store.exams_of_paper(paper)? } else { Vec::new() };
            store.delete(item).map(|()| exams)
        })?;
        self.cancel_jobs(|job| job.item == Some(item));
        self.suggest_for(exams)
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
            for course in self.get_workspace()?.courses {
                for assignment in course.assignments {
                    jobs.extend(self.mark_essays(assignment.id, false)?);
                }
                for exam in course.exams {
                    jobs.extend(self.suggest_exam(exam.id)?);
                }
            }
            self.finish_erasing()?;
            self.with_store(Store::sweep_suggestions)?;
            // Files that cannot go now go next time.
            let _ = self.sweep_files();
        }
        Ok(jobs)
    }

    fn travel(&self, direction: fn(&mut Store) -> Result<Option<Step>>) -> Result<Option<Step>> {
        let Some(step) = self.change(direction)? else { return Ok(None) };
        self.suggest_after(step.action, step.item).map(|()| Some(step))
    }

    /// An essay or answer whose text has changed back is marked again, as is one whose scheme has.
    pub(crate) fn suggest_after(&self, action: Action, item: Option<Item>) -> Result<()> {
        match (action, item) {
            (Action::EditText, Some(Item::Submission(id))) => {
                self.mark_essays(self.get_submission(id)?.assignment, false).map(drop)
            }
            (Action::EnterMarks | Action::AcceptSuggestions | Action::SetAbsence, _) => Ok(()),
            (_, Some(Item::Exam(exam))) => self.suggest_exam(exam).map(drop),
            (_, Some(Item::Paper(paper))) => self.suggest_for_paper(paper),
            _ => Ok(()),
        }
    }

    pub(crate) fn workspace_path(&self) -> PathBuf {
        self.config.home.join("workspace.db")
    }
}
