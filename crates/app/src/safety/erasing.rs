//! Erasing students for good, and whatever was derived from their work.

use std::fs;
use std::path::PathBuf;

use zhupi_domain::habits::Habits;
use zhupi_domain::safety::Erasure;
use zhupi_domain::workspace::Id;
use zhupi_domain::{Error, Result};
use zhupi_store::Store;

use crate::config::{at, unless_absent};
use crate::{App, json_file};

impl App {
    pub(crate) fn get_erasure(&self, student: Id) -> Result<Erasure> {
        self.with_store(|store| store.erasure(student))
    }

    pub(crate) fn erase_students(&self, students: Vec<Id>) -> Result<()> {
        students.iter().try_for_each(|&student| self.get_erasure(student).map(drop))?;
        // A job would store what it made of their work after that had gone.
        self.stop_jobs(|job| job.item.is_some());
        json_file::replace(&self.unfinished_erasing(), &[])?;
        self.change(|store| store.erase(&students))?;
        self.remove_remains()
    }

    /// Completes an erasing that was interrupted.
    pub(crate) fn finish_erasing(&self) -> Result<()> {
        if self.unfinished_erasing().exists() { self.remove_remains() } else { Ok(()) }
    }

    fn remove_remains(&self) -> Result<()> {
        self.sweep_files_after_imports()?;
        let traces = self.config.home.join("mastery");
        unless_absent(fs::remove_dir_all(&traces)).map_err(at(&traces))?;
        // Habits quote the words that were corrected.
        if self.habits().ok() != Some(Habits::default()) {
            match self.learn_habits() {
                Err(Error::NothingToLearn) => self.forget_habits(),
                learned => learned,
            }?;
        }
        self.with_store(Store::wipe_free_space)?;
        let reminder = self.unfinished_erasing();
        unless_absent(fs::remove_file(&reminder)).map_err(at(&reminder))
    }

    fn unfinished_erasing(&self) -> PathBuf {
        self.config.home.join("erasing")
    }
}
