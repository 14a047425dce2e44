//! The teacher's own BART checkpoint, which rewrites sentences in place of the shipped rewriter.

use std::path::Path;

use serde_json::Value;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::progress::Stage;
use zhupi_domain::rewriting::RewritingError;
use zhupi_domain::{Error, Result};

use super::Model;
use super::catalogue::{CONFIG, LOCAL, VOCABULARY};
use super::copying::bytes_to_copy;
use super::download::Download;
use super::file::record_of;
use super::meter::Meter;
use super::source::Source;
use crate::api::{JobId, JobKind, Role};
use crate::config::at;
use crate::{App, Watcher};

impl App {
    /// The one in use stays until the new one is whole.
    pub(crate) fn use_rewriter(&self, source: Option<String>) -> Result<JobId> {
        Ok(self.start_job(JobKind::InstallModels, None, move |job| {
            // Windows puts quotation marks around a copied path.
            let source = source.as_deref().map(|source| source.trim().trim_matches('"'));
            let model = match source {
                None => None,
                Some(folder) if Path::new(folder).is_dir() => {
                    Some(job.app.copy_rewriter(folder.as_ref(), job)?)
                }
                Some(name) => Some(job.app.download_rewriter(name, job)?),
            };
            job.app.choose_rewriter(model.as_ref())
        }))
    }

    pub(crate) fn rewriter(&self) -> Result<Option<Model>> {
        Ok(self.settings()?.rewriter.as_deref().and_then(rewriter_called))
    }

    /// Only one is kept, so the files of the earlier one go.
    pub(super) fn choose_rewriter(&self, model: Option<&Model>) -> Result<()> {
        let earlier = self.rewriter()?;
        self.change_settings(|settings| settings.rewriter = model.map(|model| model.id.clone()))?;
        // On Windows and macOS, names that differ only in case share a folder.
        let is_other =
            |earlier: &Model| model.is_none_or(|model| !model.id.eq_ignore_ascii_case(&earlier.id));
        earlier.filter(is_other).map_or(Ok(()), |earlier| self.delete_files(&earlier))
    }

    fn copy_rewriter(&self, folder: &Path, watcher: &dyn Watcher) -> Result<Model> {
        let folder = folder.canonicalize().map_err(at(folder))?;
        let name = zhupi_export::safe_file_stem(&folder.file_name().unwrap_or_default().to_string_lossy());
        let model = rewriter_called(&format!("{LOCAL}/{name}"))
            .filter(|_| holds_bart(&mut Source::Disk, &folder))
            .ok_or(RewritingError::NotChineseBart { model: name })?;
        let meter =
            &mut Meter::new(Stage::Copying, bytes_to_copy(&model, &mut Source::Disk, &folder), watcher);
        self.installing(watcher, || self.copy_model(&model, &mut Source::Disk, &folder, meter))?;
        Ok(model)
    }

    fn download_rewriter(&self, typed: &str, watcher: &dyn Watcher) -> Result<Model> {
        let refusal = || RewritingError::NotChineseBart { model: typed.to_owned() };
        let model = hub_name(typed).and_then(|name| rewriter_called(&name));
        let model = model.ok_or_else(|| match typed.contains(['/', '\\']) {
            true => Error::file(typed.as_ref(), FileFault::NotFound),
            false => Error::UnknownModel { model: typed.to_owned() },
        })?;
        if self.config.catalogue.find(&model.id).is_ok() {
            return Err(refusal().into());
        }
        if !self.is_installed(&model) {
            let hub = Download::new(self, watcher)?;
            if !is_bart(hub.configuration(&model)?) || !hub.has_vocabulary(&model)? {
                return Err(refusal().into());
            }
        }
        self.download(&[&model], watcher)?;
        Ok(model)
    }
}

/// The rewriter of the machine that a pack or a models folder comes from.
pub fn packed_rewriter(source: &mut Source, folder: &Path) -> Option<Model> {
    source.size_of(&record_of(&folder.join(CONFIG)))?;
    let (owner, name) = (folder.parent()?.file_name()?.to_str()?, folder.file_name()?.to_str()?);
    rewriter_called(&format!("{owner}/{name}")).filter(|_| holds_bart(source, folder))
}

/// `None` unless `id` is two plain names, since it becomes a path in the models folder.
fn rewriter_called(id: &str) -> Option<Model> {
    let (owner, name) = id.split_once('/')?;
    let is_plain = |name: &str| !name.trim_matches(['.', ' ']).is_empty() && !name.contains(['/', '\\', ':']);
    (is_plain(owner) && is_plain(name)).then(|| Model {
        id: id.to_owned(),
        name: name.to_owned(),
        role: Role::Rewriter,
        licence: None,
        default: false,
        revision: "main".into(),
        files: Vec::new(),
        estimated_bytes: 0,
    })
}

/// `owner/name`, also out of the address of a model's page.
fn hub_name(typed: &str) -> Option<String> {
    let parts: Vec<_> = match typed.split_once("://") {
        Some((_, address)) => address.split(['/', '?', '#']).skip(1).take(2).collect(),
        None => typed.trim_end_matches('/').split('/').collect(),
    };
    let is_name = |part: &&str| part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    parts.iter().all(is_name).then(|| parts.join("/"))
}

/// Chinese BARTs have BERT's vocabulary file, and English ones another.
fn holds_bart(source: &mut Source, folder: &Path) -> bool {
    is_bart(source.json(&folder.join(CONFIG))) && source.size_of(&folder.join(VOCABULARY)).is_some()
}

fn is_bart(configuration: Option<Value>) -> bool {
    configuration.is_some_and(|configuration| configuration["model_type"] == "bart")
}
