//! Models from a pack, or from a folder: another machine's models folder, a clone, or the hub client's cache.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use tempfile::TempPath;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::progress::Stage;
use zhupi_domain::{Error, Result};

use super::Model;
use super::catalogue::{CONFIG, Content, PARTS};
use super::checking::{Check, fault};
use super::file::{ModelFile, record_of};
use super::meter::Meter;
use super::pack::PACK_NAME;
use super::rewriter::packed_rewriter;
use super::source::{Pack, Source};
use super::staged::PART;
use crate::api::{JobId, JobKind, Role};
use crate::config::at;
use crate::jobs::Job;
use crate::{App, Watcher};

const DEEPEST: usize = 6;

struct Import<'a> {
    job: &'a Job,
    imported: Vec<String>,
    failures: Vec<Error>,
}

/// A file to copy. Its hash is known from the catalogue or from its record, if from anywhere.
struct Wanted {
    name: String,
    bytes: u64,
    right: Option<Content>,
}

impl App {
    pub(crate) fn import_models(&self, path: PathBuf) -> Result<JobId> {
        let path = path.canonicalize().map_err(at(&path))?;
        Ok(self.start_job(JobKind::InstallModels, None, move |job| {
            let import = Import { job, imported: Vec::new(), failures: Vec::new() };
            job.app.installing(job, || import.all(&path))?;
            job.app.resume().map(drop)
        }))
    }

    /// Installs nothing of the model unless all its files are right.
    pub(super) fn copy_model(
        &self,
        model: &Model,
        source: &mut Source,
        from: &Path,
        watcher: &dyn Watcher,
    ) -> Result<()> {
        if model.is_pinned() && fault(model, &self.examine(model, Check::All, watcher)?).is_none() {
            return Ok(());
        }
        let (files, folder) = (wanted_files(model, source, from)?, self.folder_of(model));
        fs::create_dir_all(&folder).map_err(at(&folder))?;
        let total = files.iter().fold(0, |total, file| file.bytes.saturating_add(total));
        let mut meter = Meter::new(Stage::Copying, total, watcher);
        let mut copies = Vec::new();
        for Wanted { name, bytes, right } in files {
            let (original, path) = (from.join(&name), folder.join(&name).with_added_extension("copy"));
            let copy = TempPath::try_from_path(&path).map_err(at(&path))?;
            let mut writer = File::create(&copy).map_err(at(&path))?;
            let failure = source.failure(&original);
            let reader = source.open(&original, bytes).map_err(&failure)?;
            let found = meter.read(reader, failure, |chunk| writer.write_all(chunk).map_err(at(&path)))?;
            if found.bytes != bytes || right.is_some_and(|right| right != found) {
                return Err(Error::WrongModelFile { model: model.id.clone(), file: name });
            }
            copies.push((copy, name, found));
        }
        for (copy, name, found) in copies {
            ModelFile::install(&copy, &folder, &name, found)?;
            // What an interrupted download left, if anything, is of no more use.
            let _ = fs::remove_file(folder.join(name).with_added_extension(PART));
        }
        Ok(())
    }
}

impl Import<'_> {
    fn all(mut self, root: &Path) -> Result<()> {
        let (mut folders, mut packs) = (Vec::new(), Vec::new());
        for entry in walkdir::WalkDir::new(root).max_depth(DEEPEST).sort_by_file_name().into_iter().flatten()
        {
            (self.job as &dyn Watcher).go_on()?;
            let name = entry.file_name().to_string_lossy();
            let may_be_pack = entry.depth() == 0 || (name.starts_with(PACK_NAME) && name.ends_with(".zip"));
            match model_folder(entry.path()) {
                Some(folder) => folders.push(folder),
                None if may_be_pack && entry.path().is_file() => packs.push(Pack::open(entry.path())),
                None => {}
            }
        }
        self.take(&mut Source::Disk, &folders)?;
        for pack in packs {
            match pack {
                Ok(pack) => {
                    let folders: Vec<_> = pack.files().filter_map(model_folder).collect();
                    self.take(&mut Source::Pack(pack), &folders)?;
                }
                Err(error) => self.failures.push(error),
            }
        }
        let Self { job, imported, mut failures } = self;
        failures.dedup();
        let nothing = || Error::NoModelInFolder { path: root.display().to_string() };
        let outcome = if imported.is_empty() { Err(failures.pop().unwrap_or_else(nothing)) } else { Ok(()) };
        job.update(|status| status.failures = failures);
        outcome
    }

    /// Of several copies of a model, the first sound one is taken.
    fn take(&mut self, source: &mut Source, folders: &[PathBuf]) -> Result<()> {
        let app = &self.job.app;
        let mut models = app.catalogue()?.0;
        if app.rewriter()?.is_none() {
            let packed = folders.iter().find_map(|folder| packed_rewriter(source, folder));
            models.extend(packed.filter(|model| app.config.catalogue.find(&model.id).is_err()));
        }
        models.retain(|model| !self.imported.contains(&model.id));
        for model in models {
            let mut outcome = None;
            let copies: Vec<_> = folders.iter().filter(|folder| looks_like(&model, source, folder)).collect();
            for folder in copies {
                let copied = app.copy_model(&model, source, folder, self.job);
                if matches!(outcome.insert(copied), Ok(()) | Err(Error::Cancelled)) {
                    break;
                }
            }
            match outcome {
                Some(Ok(())) => {
                    if model.role == Role::Rewriter {
                        app.choose_rewriter(Some(&model))?;
                    }
                    self.imported.push(model.id);
                }
                Some(Err(Error::Cancelled)) => return Err(Error::Cancelled),
                Some(Err(error)) => self.failures.push(error),
                None => {}
            }
        }
        Ok(())
    }
}

fn model_folder(file: &Path) -> Option<PathBuf> {
    file.parent().filter(|_| file.ends_with(CONFIG)).map(Path::to_owned)
}

/// Pinned files are known by their sizes. Otherwise only the folder's name tells one ERNIE from another.
fn looks_like(model: &Model, source: &Source, folder: &Path) -> bool {
    let wanted = model.short_id().to_lowercase();
    let mut names = folder.iter().rev().take(3).map(|name| name.to_string_lossy().to_lowercase());
    let is_named = names.any(|name| name == wanted || name.ends_with(&format!("--{wanted}")));
    let has_sizes =
        model.files.iter().all(|file| source.size_of(&folder.join(&file.name)) == Some(file.bytes));
    match model.role {
        // A rewriter's folder may be called anything, such as `model`.
        Role::Rewriter => folder.ends_with(&model.id),
        _ => is_named || (model.is_pinned() && has_sizes),
    }
}

fn wanted_files(model: &Model, source: &mut Source, folder: &Path) -> Result<Vec<Wanted>> {
    if model.is_pinned() {
        let files = model.files.iter();
        return Ok(files
            .map(|file| Wanted { name: file.name.clone(), bytes: file.bytes, right: Some(file.content()) })
            .collect());
    }
    let present = |names: &[&str]| {
        let found = names.iter().find_map(|&name| Some((name, source.size_of(&folder.join(name))?)));
        let (name, bytes) = found.ok_or_else(|| Error::file(&folder.join(names[0]), FileFault::NotFound))?;
        Ok(Wanted { name: name.to_owned(), bytes, right: source.json(&record_of(&folder.join(name))) })
    };
    PARTS.into_iter().map(present).collect()
}
