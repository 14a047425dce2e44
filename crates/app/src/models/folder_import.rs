//! Models from a folder or USB stick: another machine's models folder, a clone, or the hub client's cache.

use std::io::Write;
use std::path::{Path, PathBuf};

use zhupi_domain::file_fault::FileFault;
use zhupi_domain::progress::Stage;
use zhupi_domain::{Error, Result};

use super::catalogue::PARTS;
use super::staged::{Expected, Staged, read_in_chunks};
use super::{Model, is_complete, size_of};
use crate::api::{JobId, JobKind};
use crate::config::at;
use crate::jobs::Job;
use crate::{App, Watcher};

const DEEPEST: usize = 6;

impl App {
    pub(crate) fn import_models(&self, folder: PathBuf) -> Result<JobId> {
        let folder = folder.canonicalize().map_err(at(&folder))?;
        Ok(self.start_job(JobKind::InstallModels, None, move |job| {
            let outcome = job.app.installing(job, || import_all(job, &folder));
            outcome.and_then(|()| job.app.resume().map(drop))
        }))
    }
}

fn import_all(job: &Job, root: &Path) -> Result<()> {
    let mut folders = Vec::new();
    for entry in walkdir::WalkDir::new(root).max_depth(DEEPEST).sort_by_file_name().into_iter().flatten() {
        (job as &dyn Watcher).go_on()?;
        if entry.file_name() == "config.json" {
            folders.extend(entry.path().parent().map(Path::to_owned));
        }
    }
    let (mut imported, mut failures) = (0, Vec::new());
    for model in &job.app.config.catalogue.0 {
        let mut outcome = None;
        for folder in folders.iter().filter(|folder| looks_like(model, folder)) {
            if matches!(outcome.insert(copy(job, model, folder)), Ok(()) | Err(Error::Cancelled)) {
                break;
            }
        }
        match outcome {
            Some(Ok(())) => imported += 1,
            Some(Err(Error::Cancelled)) => return Err(Error::Cancelled),
            Some(Err(error)) => failures.push(error),
            None => {}
        }
    }
    let nothing = || Error::NoModelInFolder { path: root.display().to_string() };
    let outcome = if imported > 0 { Ok(()) } else { Err(failures.pop().unwrap_or_else(nothing)) };
    job.update(|status| status.failures = failures);
    outcome
}

/// Pinned files are known by their sizes. Otherwise only the folder's name tells one ERNIE from another.
fn looks_like(model: &Model, folder: &Path) -> bool {
    let wanted = model.short_id().to_lowercase();
    let names = folder.iter().rev().take(3).map(|name| name.to_string_lossy().to_lowercase());
    let is_named = names.into_iter().any(|name| name == wanted || name.ends_with(&format!("--{wanted}")));
    is_named || (model.is_pinned() && is_complete(model, folder))
}

fn copy(job: &Job, model: &Model, source: &Path) -> Result<()> {
    let present = |names: &[&str]| {
        let found = names.iter().find_map(|&name| Some((name.to_owned(), size_of(&source.join(name))?)));
        let (name, bytes) = found.ok_or_else(|| Error::file(&source.join(names[0]), FileFault::NotFound))?;
        Ok(Expected { name, bytes, hash: None })
    };
    let files = if model.is_pinned() {
        model.files.iter().map(Expected::from).collect()
    } else {
        PARTS.into_iter().map(present).collect::<Result<Vec<_>>>()?
    };
    for expected in files {
        let from = source.join(&expected.name);
        let file = Staged::new(model, &job.app.folder_of(model), expected)?;
        let mut part = file.restart()?;
        read_in_chunks(&from, Stage::Copying, job, |chunk| part.write_all(chunk).map_err(at(&file.part)))?;
        drop(part);
        file.install(job)?;
    }
    Ok(())
}
