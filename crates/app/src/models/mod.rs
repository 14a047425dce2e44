//! The models folder. A backbone lies in `<models>/<owner>/<name>/`.

mod catalogue;
mod checking;
mod copying;
mod download;
mod file;
mod hub;
mod import;
mod meter;
mod pack;
mod rewriter;
mod roles;
mod source;
mod staged;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

pub use catalogue::{Catalogue, Model, PinnedFile};
use file::{ModelFile, State};
pub use meter::hex;
use staged::PART;
use zhupi_domain::{Error, Result};

use crate::api::{Event, JobId, JobKind, ModelView, Role};
use crate::config::at;
use crate::watcher::POLL;
use crate::{App, Watcher};

impl App {
    pub(crate) fn folder_of(&self, model: &Model) -> PathBuf {
        model.id.split('/').fold(self.config.models.clone(), |folder, part| folder.join(part))
    }

    /// It reads no weights. Work calls `require`, which hashes those that have changed.
    pub(crate) fn is_installed(&self, model: &Model) -> bool {
        checking::fault(model, &self.files_of(model)).is_none()
    }

    pub(crate) fn get_models(&self) -> Result<Vec<ModelView>> {
        let heads = self.heads_in_use()?;
        let view = |model: &Model| {
            let files = self.files_of(model);
            let installed = checking::fault(model, &files).is_none();
            let is_rewriter = model.role == Role::Rewriter;
            let in_use = is_rewriter || self.model_in(model.role, &heads)?.id == model.id;
            let is_asked_for = Role::ENCODERS.contains(&model.role) || self.folder_of(model).exists();
            let right_bytes = |file: &ModelFile| file.right.as_ref().map_or(file.bytes, |right| right.bytes);
            let is_known = files.iter().all(|file| file.state != State::Absent);
            Ok(ModelView {
                id: model.id.clone(),
                name: model.name.clone(),
                role: model.role,
                licence: model.licence.clone(),
                default: model.default,
                pinned: model.is_pinned(),
                on_hub: model.is_on_hub(),
                bytes: if is_known { files.iter().map(right_bytes).sum() } else { model.bytes() },
                installed,
                damaged: files.iter().any(|file| file.state == State::Damaged),
                partial_bytes: if installed { 0 } else { self.bytes_at_hand(model, &files) },
                in_use,
                needed: model.is_in_default_set() || (in_use && is_asked_for && !is_rewriter),
                scores: self.newest_heads_for(&model.id)?.map(|heads| heads.scores),
            })
        };
        self.catalogue()?.0.iter().map(view).collect()
    }

    pub(crate) fn download_models(&self, names: Vec<String>) -> Result<JobId> {
        let models = self.named(&names, Model::is_in_default_set)?;
        Ok(self.start_job(JobKind::InstallModels, None, move |job| {
            job.app.download(&models.iter().collect::<Vec<_>>(), job)?;
            job.app.resume().map(drop)
        }))
    }

    /// Downloads a model, with the rest of the default set if it is of that set.
    /// For commands that need no workspace: unlike `download_models`, it resumes no work there.
    pub fn download_missing(&self, missing: &str, watcher: &dyn Watcher) -> Result<()> {
        let missing = self.config.catalogue.find(missing)?;
        let goes_with = |model: &&Model| {
            model.id == missing.id || (model.is_in_default_set() && missing.is_in_default_set())
        };
        self.download(&self.config.catalogue.0.iter().filter(goes_with).collect::<Vec<_>>(), watcher)
    }

    /// Removing a model that was picked goes back to the default one.
    pub(crate) fn remove_model(&self, name: String) -> Result<()> {
        let model = self.catalogue()?.find(&name)?.clone();
        if model.role == Role::Rewriter {
            return self.choose_rewriter(None);
        }
        self.delete_files(&model)?;
        if !model.default && self.heads_in_use()?.backbone == model.id {
            let earlier = self.newest_heads_for(&self.shipped_heads().backbone)?;
            self.use_heads(earlier.map(|heads| heads.version))?;
        }
        if self.settings()?.speech.is_some_and(|picked| picked == model.id) {
            self.change_settings(|settings| settings.speech = None)?;
        }
        self.emit(Event::Setup);
        Ok(())
    }

    /// The shipped catalogue, and the teacher's rewriter if she has one.
    fn catalogue(&self) -> Result<Catalogue> {
        Ok(Catalogue(self.config.catalogue.0.iter().cloned().chain(self.rewriter()?).collect()))
    }

    /// Each of the named models once. Without names, those that are `usual`.
    fn named(&self, names: &[String], usual: impl Fn(&Model) -> bool) -> Result<Vec<Model>> {
        let catalogue = self.catalogue()?;
        let ids = names.iter().map(|name| Ok(&catalogue.find(name)?.id)).collect::<Result<Vec<_>>>()?;
        let is_meant = |model: &&Model| if ids.is_empty() { usual(model) } else { ids.contains(&&model.id) };
        Ok(catalogue.0.iter().filter(is_meant).cloned().collect())
    }

    fn files_of(&self, model: &Model) -> Vec<ModelFile> {
        ModelFile::all_of(model, &self.folder_of(model))
    }

    /// What a download need not fetch again.
    fn bytes_at_hand(&self, model: &Model, files: &[ModelFile]) -> u64 {
        let entries = fs::read_dir(self.folder_of(model)).into_iter().flatten().flatten();
        let parts = entries.map(|entry| entry.path()).filter(|path| path.extension() == Some(PART.as_ref()));
        let whole = files.iter().filter(|file| file.state != State::Damaged).map(|file| file.bytes);
        parts.filter_map(|part| size_of(&part)).chain(whole).sum()
    }

    fn delete_files(&self, model: &Model) -> Result<()> {
        let folder = self.folder_of(model);
        if folder.exists() { fs::remove_dir_all(&folder).map_err(at(&folder)) } else { Ok(()) }
    }

    /// Runs `install` while no other job or program writes to the models folder.
    fn installing<T>(&self, watcher: &dyn Watcher, install: impl FnOnce() -> Result<T>) -> Result<T> {
        fs::create_dir_all(&self.config.models).map_err(at(&self.config.models))?;
        let path = self.config.models.join(".lock");
        let lock = File::options().create(true).write(true).truncate(false).open(&path).map_err(at(&path))?;
        loop {
            match lock.try_lock() {
                Ok(()) => break,
                Err(TryLockError::Error(error)) => return Err(Error::file(&path, error)),
                Err(TryLockError::WouldBlock) => watcher.go_on().map(|()| std::thread::sleep(POLL))?,
            }
        }
        let outcome = install();
        self.emit(Event::Setup);
        outcome
    }
}

fn size_of(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().map(|metadata| metadata.len())
}
