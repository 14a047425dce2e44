//! The models that Zhupi knows, from `models/catalogue.json`.

use serde::{Deserialize, Serialize};
use zhupi_domain::{Error, Result};

use crate::api::Role;

pub const CONFIG: &str = "config.json";
pub const VOCABULARY: &str = "vocab.txt";
/// A model without pinned files is complete with one of each of these.
pub const PARTS: [&[&str]; 3] = [&[CONFIG], &[VOCABULARY], &["model.safetensors", "pytorch_model.bin"]];
/// Stands in the owner's place for a model that came from a folder and not from the hub.
pub const LOCAL: &str = "local";

/// It holds one default model for each role but the rewriter's.
#[derive(Clone, Debug, Deserialize)]
pub struct Catalogue(pub Vec<Model>);

#[derive(Clone, Debug, Deserialize)]
pub struct Model {
    /// The hub's name.
    pub id: String,
    pub name: String,
    pub role: Role,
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

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Content {
    pub bytes: u64,
    pub sha256: String,
}

impl PinnedFile {
    pub(super) fn content(&self) -> Content {
        Content { bytes: self.bytes, sha256: self.sha256.clone() }
    }
}

impl Catalogue {
    pub fn shipped() -> Self {
        serde_json::from_str(include_str!("../../../../models/catalogue.json"))
            .expect("the catalogue is valid")
    }

    pub fn default_for(&self, role: Role) -> &Model {
        let found = self.0.iter().find(|model| model.default && model.role == role);
        found.expect("the catalogue has a default for each role")
    }

    /// By the hub's name, with or without its owner, or by the first word of the display name: `ernie`.
    pub fn find(&self, wanted: &str) -> Result<&Model> {
        let answers = |model: &&Model| {
            let first_word = model.name.split(' ').next().unwrap_or_default();
            [&model.id, model.short_id(), first_word].iter().any(|name| name.eq_ignore_ascii_case(wanted))
        };
        let found = self.0.iter().filter(answers).min_by_key(|model| !model.default);
        found.ok_or_else(|| Error::UnknownModel { model: wanted.to_owned() })
    }
}

impl Model {
    /// The default set is what every teacher needs. Other models are fetched when work asks for them.
    pub fn is_in_default_set(&self) -> bool {
        self.default && Role::ENCODERS.contains(&self.role)
    }

    pub fn is_pinned(&self) -> bool {
        !self.files.is_empty()
    }

    pub fn is_on_hub(&self) -> bool {
        self.id.split('/').next() != Some(LOCAL)
    }

    pub fn bytes(&self) -> u64 {
        if self.is_pinned() { self.files.iter().map(|file| file.bytes).sum() } else { self.estimated_bytes }
    }

    /// The hub's name without its owner.
    pub fn short_id(&self) -> &str {
        self.id.rsplit('/').next().unwrap_or_default()
    }
}
