//! Models from a pack, or from a folder: another machine's models folder, a clone, or the hub client's cache.

use std::path::{Path, PathBuf};

use zhupi_domain::progress::Stage;
use zhupi_domain::{Error, Result};

use super::Model;
use super::catalogue::CONFIG;
use super::checking::{Check, fault};
use super::copying::bytes_to_copy;
use super::meter::Meter;
use super::pack::PACK_NAME;
use super::rewriter::packed_rewriter;
use super::source::{Pack, Source};
use crate::api::{JobId, JobKind, Role};
use crate::config::at;
use crate::jobs::Job;
use crate::{App, Watcher};

const DEEPEST: usize = 6;

/// A folder that holds a model, with the index of its source.
type Place = (usize, PathBuf);

struct Import<'a> {
    job: &'a Job,
    /// The disk, then each pack.
    sources: Vec<Source>,
    places: Vec<Place>,
    failures: Vec<Error>,
}

impl App {
    pub(crate) fn import_models(&self, path: PathBuf) -> Result<JobId> {
        let path = path.canonicalize().map_err(at(&path))?;
        Ok(self.start_job(JobKind::InstallModels, None, move |job| {
            job.app.installing(job, || Import::search(job, &path)?.all(&path))?;
            job.app.resume().map(drop)
        }))
    }
}

impl<'a> Import<'a> {
    fn search(job: &'a Job, root: &Path) -> Result<Self> {
        let mut found = Self { job, sources: vec![Source::Disk], places: Vec::new(), failures: Vec::new() };
        for entry in walkdir::WalkDir::new(root).max_depth(DEEPEST).sort_by_file_name().into_iter().flatten()
        {
            (job as &dyn Watcher).go_on()?;
            let name = entry.file_name().to_string_lossy();
            let may_be_pack = entry.depth() == 0 || (name.starts_with(PACK_NAME) && name.ends_with(".zip"));
            match model_folder(entry.path()) {
                Some(folder) => found.places.push((0, folder)),
                None if may_be_pack && entry.path().is_file() => found.add_pack(entry.path()),
                None => {}
            }
        }
        Ok(found)
    }

    fn add_pack(&mut self, path: &Path) {
        match Pack::open(path) {
            Ok(pack) => {
                let source = self.sources.len();
                self.places.extend(pack.files().filter_map(model_folder).map(|folder| (source, folder)));
                self.sources.push(Source::Pack(pack));
            }
            Err(error) => self.failures.push(error),
        }
    }

    fn all(mut self, root: &Path) -> Result<()> {
        let (job, mut offers) = (self.job, self.offers()?);
        let offered = offers.len();
        // A pinned model that is here and sound needs no copy.
        let pinned = offers.iter().map(|(model, _)| model).filter(|model| model.is_pinned());
        let sound: Vec<_> = (job.app.examine(pinned, Check::All, job)?.into_iter())
            .filter_map(|(model, files)| fault(model, &files).is_none().then(|| model.id.clone()))
            .collect();
        offers.retain(|(model, _)| !sound.contains(&model.id));

        let bytes = |(model, places): &(Model, Vec<Place>)| {
            let (source, folder) = &places[0];
            bytes_to_copy(model, &mut self.sources[*source], folder)
        };
        let mut meter =
            Meter::new(Stage::Copying, offers.iter().map(bytes).fold(0, u64::saturating_add), job);
        let mut refused = 0;
        for (model, places) in &offers {
            match self.copy(model, places, &mut meter) {
                Ok(()) if model.role == Role::Rewriter => job.app.choose_rewriter(Some(model))?,
                Ok(()) => {}
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                Err(error) => {
                    refused += 1;
                    self.failures.push(error);
                }
            }
        }
        self.failures.dedup();
        let nothing = || Error::NoModelInFolder { path: root.display().to_string() };
        let outcome =
            if refused == offered { Err(self.failures.pop().unwrap_or_else(nothing)) } else { Ok(()) };
        job.update(|status| status.failures = self.failures);
        outcome
    }

    /// Each model that was found, with its copies.
    fn offers(&mut self) -> Result<Vec<(Model, Vec<Place>)>> {
        let app = &self.job.app;
        let mut models = app.catalogue()?.0;
        if app.rewriter()?.is_none() {
            let packed = |(source, folder): &Place| packed_rewriter(&mut self.sources[*source], folder);
            let packed = self.places.iter().find_map(packed);
            models.extend(packed.filter(|model| app.config.catalogue.find(&model.id).is_err()));
        }
        let offer = |model: Model| {
            let holds_it = |(source, folder): &&Place| looks_like(&model, &self.sources[*source], folder);
            let places: Vec<_> = self.places.iter().filter(holds_it).cloned().collect();
            (!places.is_empty()).then_some((model, places))
        };
        Ok(models.into_iter().filter_map(offer).collect())
    }

    /// Of several copies of a model, the first sound one is taken.
    fn copy(&mut self, model: &Model, places: &[Place], meter: &mut Meter) -> Result<()> {
        let mut outcome = Ok(());
        for (source, folder) in places {
            outcome = self.job.app.copy_model(model, &mut self.sources[*source], folder, meter);
            if matches!(outcome, Ok(()) | Err(Error::Cancelled)) {
                break;
            }
        }
        outcome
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
