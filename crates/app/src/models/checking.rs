//! Finding the files that have been damaged since they were installed.

use zhupi_domain::model_error::ModelError;
use zhupi_domain::progress::Stage;
use zhupi_domain::{Error, Result};

use super::Model;
use super::file::{ModelFile, State};
use super::meter::Meter;
use crate::api::{Event, JobId, JobKind};
use crate::watcher::Unwatched;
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
            for (model, files) in job.app.examine(&models, Check::All, job)? {
                let Some(damage) = damage(model, &files) else { continue };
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
        let examined = self.examine([model], Check::Changed, &Unwatched::default())?;
        examined.iter().find_map(|(model, files)| fault(model, files)).map_or(Ok(()), Err)
    }

    /// Each model with its files, none of which is left unchecked.
    pub(super) fn examine<'a>(
        &self,
        models: impl IntoIterator<Item = &'a Model>,
        check: Check,
        watcher: &dyn Watcher,
    ) -> Result<Vec<(&'a Model, Vec<ModelFile>)>> {
        let mut examined: Vec<_> = models.into_iter().map(|model| (model, self.files_of(model))).collect();
        let is_due = |file: &&mut ModelFile| {
            file.state == State::Unchecked || (check == Check::All && file.state != State::Absent)
        };
        let due: Vec<_> = examined.iter_mut().flat_map(|(_, files)| files).filter(is_due).collect();
        let mut meter = Meter::new(Stage::Verifying, due.iter().map(|file| file.bytes).sum(), watcher);
        for file in due {
            file.judge(meter.read_file(&file.path, |_| Ok(()))?);
        }
        if check == Check::All || examined.iter().any(|(model, files)| damage(model, files).is_some()) {
            self.emit(Event::Setup);
        }
        Ok(examined)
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
