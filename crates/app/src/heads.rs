//! Question heads fitted on this machine, and the seed banks that they are fitted with.
//!
//! Each refit is kept as `heads/<version>/`, so that the teacher can go back to any of them.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use zhupi_domain::labels::{LabelledQuestion, SeedBanks};
use zhupi_domain::{Error, Result};

use crate::api::{HeadsVersion, HeadsView, JobId, JobKind, Role, SeedsView};
use crate::config::{at, create_private_folder};
use crate::jobs::Job;
use crate::{App, json_file};

/// Describes the engine's files beside it.
const RECORD: &str = "version.json";

pub struct Heads {
    /// `None` for the shipped heads.
    version: Option<u32>,
    pub folder: Option<PathBuf>,
    /// The Chinese backbone that they fit.
    pub backbone: String,
}

impl Heads {
    /// Stored with each suggestion. A release may ship new heads, so its number is part of it.
    pub fn key(&self) -> String {
        format!("{}/{}", env!("CARGO_PKG_VERSION"), self.version.unwrap_or_default())
    }
}

impl App {
    pub(crate) fn shipped_heads(&self) -> Heads {
        Heads {
            version: None,
            folder: None,
            backbone: self.config.catalogue.default_for(Role::Chinese).id.clone(),
        }
    }

    /// The shipped ones, if the chosen version's folder is gone.
    pub(crate) fn heads_in_use(&self) -> Result<Heads> {
        let chosen = self.settings()?.heads;
        let found = self.heads_versions()?.into_iter().find(|heads| Some(heads.version) == chosen);
        Ok(found.map_or_else(
            || self.shipped_heads(),
            |HeadsVersion { version, backbone, .. }| Heads {
                version: Some(version),
                folder: Some(self.heads_folder().join(version.to_string())),
                backbone,
            },
        ))
    }

    pub(crate) fn newest_heads_for(&self, backbone: &str) -> Result<Option<HeadsVersion>> {
        Ok(self.heads_versions()?.into_iter().rfind(|heads| heads.backbone == backbone))
    }

    pub(crate) fn get_heads(&self) -> Result<HeadsView> {
        Ok(HeadsView {
            in_use: self.heads_in_use()?.version,
            versions: self.heads_versions()?,
            decisions: self.label_decisions()?.len(),
        })
    }

    pub(crate) fn use_heads(&self, version: Option<u32>) -> Result<()> {
        if version.is_some() && !self.heads_versions()?.iter().any(|heads| Some(heads.version) == version) {
            return Err(Error::NotFound);
        }
        self.change_settings(|settings| settings.heads = version)?;
        self.label_all_papers().map(drop)
    }

    pub(crate) fn refit(&self) -> Result<JobId> {
        Ok(self.start_job(JobKind::Refit, None, |job| refit(job, &job.app.heads_in_use()?.backbone)))
    }

    pub(crate) fn use_backbone(&self, model: String) -> Result<JobId> {
        let backbone = self.config.catalogue.find(&model)?.clone();
        match backbone.role {
            Role::Chinese => {}
            Role::Speech => return Ok(self.use_speech_model(backbone)),
            Role::English | Role::Entailment | Role::Rewriter => {
                return Err(Error::NotChineseBackbone { model: backbone.id });
            }
        }
        Ok(self.start_job(JobKind::Refit, None, move |job| {
            let app = &job.app;
            app.download(&[&backbone], job)?;
            if app.heads_in_use()?.backbone == backbone.id {
                return app.resume().map(drop);
            }
            match app.newest_heads_for(&backbone.id)? {
                None if !backbone.default => {
                    app.download(&[app.config.catalogue.default_for(Role::English)], job)?;
                    refit(job, &backbone.id)
                }
                fitted => app.use_heads(fitted.map(|heads| heads.version)),
            }
        }))
    }

    pub(crate) fn get_seeds(&self) -> Result<SeedsView> {
        let own = self.settings()?.seeds;
        Ok(SeedsView { edited: own.is_some(), banks: own.unwrap_or_else(SeedBanks::shipped) })
    }

    pub(crate) fn set_seeds(&self, mut banks: Option<SeedBanks>) -> Result<SeedsView> {
        if let Some(SeedBanks { verbs, nouns }) = &mut banks {
            verbs.values_mut().chain(nouns.values_mut()).for_each(tidy);
        }
        self.change_settings(|settings| {
            settings.seeds = banks.filter(|banks| *banks != SeedBanks::shipped())
        })?;
        self.get_seeds()
    }

    fn label_decisions(&self) -> Result<Vec<LabelledQuestion>> {
        if self.has_workspace() { self.with_store(|store| store.label_decisions()) } else { Ok(Vec::new()) }
    }

    fn heads_versions(&self) -> Result<Vec<HeadsVersion>> {
        let mut versions = Vec::new();
        for version in self.heads_numbers() {
            versions.extend(json_file::read(&self.heads_folder().join(version.to_string()).join(RECORD))?);
        }
        Ok(versions)
    }

    fn heads_numbers(&self) -> Vec<u32> {
        let entries = fs::read_dir(self.heads_folder()).into_iter().flatten().flatten();
        let mut numbers: Vec<u32> =
            entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
        numbers.sort_unstable();
        numbers
    }

    fn heads_folder(&self) -> PathBuf {
        self.config.home.join("heads")
    }
}

/// Questions are matched in lower case, so the seed words are kept that way, each once.
fn tidy(words: &mut Vec<String>) {
    let mut seen = HashSet::new();
    let typed = std::mem::take(words).into_iter().map(|word| word.trim().to_lowercase());
    words.extend(typed.filter(|word| !word.is_empty() && seen.insert(word.clone())));
}

/// The new heads get their number only once they are whole, so a cancel or crash changes nothing.
fn refit(job: &Job, backbone: &str) -> Result<()> {
    let app = &job.app;
    let folder = app.heads_folder();
    create_private_folder(&folder)?;
    let draft = tempfile::Builder::new().prefix("draft-").tempdir_in(&folder).map_err(at(&folder))?;
    let decisions = app.label_decisions()?;
    let seeds = app.get_seeds()?;
    let scores = app.fit_heads(backbone, &decisions, &seeds.banks, draft.path(), job)?;

    let version = app.heads_numbers().last().map_or(1, |last| last + 1);
    let record = HeadsVersion {
        version,
        created: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs(),
        backbone: backbone.to_owned(),
        decisions: decisions.len(),
        edited_seeds: seeds.edited,
        scores,
    };
    json_file::write(&draft.path().join(RECORD), &record)?;
    fs::rename(draft.path(), folder.join(version.to_string())).map_err(at(&folder))?;
    app.use_heads(Some(version))
}
