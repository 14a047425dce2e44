//! Finding the files that have been damaged since they were installed.

use zhupi_domain::model_error::ModelError;
use zhupi_domain::progress::{Progress, Stage};
use zhupi_domain::{Error, Result};

use super::Model;
use super::file::{ModelFile, State};
use super::meter::Meter;
use crate::api::{Event, JobId, JobKind, Notice};
use crate::{App, Watcher};

/// Which files are hashed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Check {
    Changed,
    /// A failing disk changes bytes and leaves the date.
    All,
}

impl App {
    pub(crate) fn check_models(&self, repair: bool) -> Result<JobId> {
        let models = self.catalogue()?.0;
        Ok(self.start_job(JobKind::CheckModels, None, move |job| {
            for model in &models {
                let Some(damage) = damage(model, &job.app.examine(model, Check::All, job)?) else { continue };
                match if repair { job.app.download(&[model], job) } else { Err(damage) } {
                    Ok(()) => {}
                    Err(Error::Cancelled) => return Err(Error::Cancelled),
                    Err(error) => job.update(|status| status.failures.push(error)),
                }
            }
            if repair { job.app.resume().map(drop) } else { Ok(()) }
        }))
    }

    /// Fails unless the model is here and as it should be.
    pub(super) fn require(&self, model: &Model) -> Result<()> {
        fault(model, &self.examine(model, Check::Changed, &Unwatched)?).map_or(Ok(()), Err)
    }

    /// The model's files, none of which is left unchecked.
    pub(super) fn examine(
        &self,
        model: &Model,
        check: Check,
        watcher: &dyn Watcher,
    ) -> Result<Vec<ModelFile>> {
        let mut files = self.files_of(model);
        let is_due = |file: &&mut ModelFile| {
            file.state == State::Unchecked || (check == Check::All && file.state != State::Absent)
        };
        let due: Vec<_> = files.iter_mut().filter(is_due).collect();
        let mut meter = Meter::new(Stage::Verifying, due.iter().map(|file| file.bytes).sum(), watcher);
        for file in due {
            file.judge(meter.read_file(&file.path, |_| Ok(()))?);
        }
        if check == Check::All || damage(model, &files).is_some() {
            self.emit(Event::Setup);
        }
        Ok(files)
    }
}

pub fn damage(model: &Model, files: &[ModelFile]) -> Option<Error> {
    let file = files.iter().find(|file| file.state == State::Damaged)?.name.clone();
    Some(ModelError::ModelFileDamaged { model: model.id.clone(), file }.into())
}

/// Why the model cannot be used.
pub fn fault(model: &Model, files: &[ModelFile]) -> Option<Error> {
    let is_missing = files.iter().any(|file| file.state == State::Absent);
    damage(model, files).or_else(|| is_missing.then(|| Error::ModelMissing { model: model.id.clone() }))
}

struct Unwatched;

impl Watcher for Unwatched {
    fn progress(&self, _: Progress) {}

    fn notice(&self, _: Notice) {}
}
