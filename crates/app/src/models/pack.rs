//! A pack for a computer without a network: the models' folders in one zip, with each file's record.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use tempfile::TempPath;
use zhupi_domain::model_error::ModelError;
use zhupi_domain::progress::Stage;
use zhupi_domain::{Error, Result};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::Model;
use super::checking::fault;
use super::file::{State, record_of};
use super::meter::Meter;
use crate::api::{Event, JobKind, PackStarted};
use crate::config::at;
use crate::exports::fresh;
use crate::{App, Watcher};

pub const PACK_NAME: &str = "zhupi-models";

impl App {
    pub(crate) fn export_models(&self, to: PathBuf, names: Vec<String>) -> Result<PackStarted> {
        let is_here = |model: &Model| self.files_of(model).iter().all(|file| file.state != State::Absent);
        let models = self.named(&names, is_here)?;
        if models.is_empty() {
            return Err(ModelError::NoModelsToPack.into());
        }
        let path = claim(&std::path::absolute(&to).map_err(at(&to))?)?;
        let ids = models.iter().map(|model| model.id.clone()).collect();
        // However the job ends short of success, the file goes.
        let pack = TempPath::try_from_path(&path).map_err(at(&path))?;
        let job = self.start_job(JobKind::ExportModels, None, move |job| {
            let absent: Vec<_> = models.iter().filter(|model| !job.app.is_installed(model)).collect();
            job.app.download(&absent, job)?;
            job.app.write_pack(&models, &pack, job)?;
            pack.keep().map(drop).map_err(|error| Error::file(&error.path, error.error))
        });
        Ok(PackStarted { job, path, models: ids })
    }

    fn write_pack(&self, models: &[Model], path: &Path, watcher: &dyn Watcher) -> Result<()> {
        let failure = |error: io::Error| match error.kind() {
            ErrorKind::FileTooLarge => ModelError::PackTooLarge { path: path.display().to_string() }.into(),
            _ => Error::file(path, error),
        };
        // Weights hardly compress.
        let options =
            SimpleFileOptions::default().compression_method(CompressionMethod::Stored).large_file(true);
        let pack = File::create(path).map_err(failure)?;
        // Dropped after a failure, it would try to finish the pack and complain on standard error.
        let mut zip = ManuallyDrop::new(ZipWriter::new(&pack));
        let total = models.iter().flat_map(|model| self.files_of(model)).map(|file| file.bytes).sum();
        let mut meter = Meter::new(Stage::Copying, total, watcher);
        for model in models {
            let mut files = self.files_of(model);
            for file in &mut files {
                let entry = format!("{}/{}", model.id, file.name);
                zip.start_file(&entry, options).map_err(|error| failure(error.into()))?;
                let found = meter.read_file(&file.path, |chunk| zip.write_all(chunk).map_err(failure))?;
                let record = record_of(entry.as_ref());
                zip.start_file(record.display(), options).map_err(|error| failure(error.into()))?;
                serde_json::to_writer(&mut *zip, &found).map_err(|error| failure(error.into()))?;
                file.judge(found);
            }
            if let Some(error) = fault(model, &files) {
                self.emit(Event::Setup);
                return Err(error);
            }
        }
        // A stick is pulled as soon as the job is done.
        ManuallyDrop::into_inner(zip)
            .finish()
            .map_err(io::Error::from)
            .and_then(File::sync_all)
            .map_err(failure)
    }
}

/// Makes an empty file: `to` itself if that has an extension, or else one in the folder `to`.
fn claim(to: &Path) -> Result<PathBuf> {
    match (to.parent(), to.file_stem(), to.extension()) {
        (Some(folder), Some(stem), Some(extension)) if !to.is_dir() => {
            fresh::file(folder, &stem.to_string_lossy(), &extension.to_string_lossy(), &[])
        }
        _ => fresh::file(to, PACK_NAME, "zip", &[]),
    }
}
