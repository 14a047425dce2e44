//! The backbones that Zhupi knows, from `models/catalogue.json`.

use serde::Deserialize;
use zhupi_domain::labels::Language;
use zhupi_domain::{Error, Result};

/// A model without pinned files is complete with one of each of these.
pub const PARTS: [&[&str]; 3] =
    [&["config.json"], &["vocab.txt"], &["model.safetensors", "pytorch_model.bin"]];

/// It holds one default model for each language.
#[derive(Clone, Debug, Deserialize)]
pub struct Catalogue(pub Vec<Model>);

#[derive(Clone, Debug, Deserialize)]
pub struct Model {
    /// The hub's name.
    pub id: String,
    pub name: String,
    pub language: Language,
    pub licence: Option<String>,
    pub default: bool,
    pub revision: String,
    /// Empty for a model that is not pinned, whose files are checked against what the hub reports.
    #[serde(default)]
    pub files: Vec<PinnedFile>,
    #[serde(default)]
    pub estimated_bytes: u64,
}

#[derive(Clone, Debug, Deserialize)]
pub struct PinnedFile {
    pub name: String,
    pub bytes: u64,
    pub sha256: String,
}

impl Catalogue {
    pub fn shipped() -> Self {
        serde_json::from_str(include_str!("../../../../models/catalogue.json"))
            .expect("the catalogue is valid")
    }

    pub fn default_for(&self, language: Language) -> &Model {
        let found = self.0.iter().find(|model| model.default && model.language == language);
        found.expect("the catalogue has a default for each language")
    }

    /// By the hub's name, with or without its owner, or by the first word of the display name: `ernie`.
    pub fn find(&self, wanted: &str) -> Result<&Model> {
        let answers = |model: &&Model| {
            let first_word = model.name.split(' ').next().unwrap_or_default();
            [&model.id, model.short_id(), first_word].iter().any(|name| name.eq_ignore_ascii_case(wanted))
        };
        self.0.iter().find(answers).ok_or_else(|| Error::UnknownModel { model: wanted.to_owned() })
    }
}

impl Model {
    pub fn is_pinned(&self) -> bool {
        !self.files.is_empty()
    }

    pub fn bytes(&self) -> u64 {
        if self.is_pinned() { self.files.iter().map(|file| file.bytes).sum() } else { self.estimated_bytes }
    }

    /// The hub's name without its owner.
    pub fn short_id(&self) -> &str {
        self.id.rsplit('/').next().unwrap_or_default()
    }
}
