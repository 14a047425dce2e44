//! The models folder. A backbone lies in `<models>/<owner>/<name>/`.

mod catalogue;
mod download;
mod folder_import;
mod hub;
mod roles;
mod staged;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

pub use catalogue::{Catalogue, Model, PinnedFile};
pub use staged::hex;
use zhupi_domain::{Error, Result};

use crate::api::{Event, JobId, JobKind, ModelView, Role};
use crate::config::at;
use crate::watcher::POLL;
use crate::{App, Watcher};

impl App {
    pub(crate) fn folder_of(&self, model: &Model) -> PathBuf {
        model.id.split('/').fold(self.config.models.clone(), |folder, part| folder.join(part))
    }

    /// A file gets its name only after its hash was checked, so this need not read it.
    pub(crate) fn is_installed(&self, model: &Model) -> bool {
        is_complete(model, &self.folder_of(model))
    }

    pub(crate) fn get_models(&self) -> Result<Vec<ModelView>> {
        let heads = self.heads_in_use()?;
        let view = |model: &Model| {
            let installed = self.is_installed(model);
            let in_use = self.model_in(model.role, &heads)?.id == model.id;
            let is_asked_for = Role::ENCODERS.contains(&model.role) || self.folder_of(model).exists();
            let entries = fs::read_dir(self.folder_of(model)).into_iter().flatten().flatten();
            Ok(ModelView {
                id: model.id.clone(),
                name: model.name.clone(),
                role: model.role,
                licence: model.licence.clone(),
                default: model.default,
                pinned: model.is_pinned(),
                bytes: model.bytes(),
                installed,
                partial_bytes: if installed {
                    0
                } else {
                    entries.filter_map(|entry| size_of(&entry.path())).sum()
                },
                in_use,
                needed: model.is_in_default_set() || (in_use && is_asked_for),
                scores: self.newest_heads_for(&model.id)?.map(|heads| heads.scores),
            })
        };
        self.config.catalogue.0.iter().map(view).collect()
    }

    pub(crate) fn download_models(&self, names: Vec<String>) -> Result<JobId> {
        let catalogue = &self.config.catalogue;
        let models: Vec<Model> = if names.is_empty() {
            catalogue.0.iter().filter(|model| model.is_in_default_set()).cloned().collect()
        } else {
            names.iter().map(|name| catalogue.find(name).cloned()).collect::<Result<_>>()?
        };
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
        let model = self.config.catalogue.find(&name)?;
        let folder = self.folder_of(model);
        if folder.exists() {
            fs::remove_dir_all(&folder).map_err(at(&folder))?;
        }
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

fn is_complete(model: &Model, folder: &Path) -> bool {
    if model.is_pinned() {
        model.files.iter().all(|file| size_of(&folder.join(&file.name)) == Some(file.bytes))
    } else {
        catalogue::PARTS.iter().all(|names| names.iter().any(|name| folder.join(name).is_file()))
    }
}

fn size_of(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().map(|metadata| metadata.len())
}
