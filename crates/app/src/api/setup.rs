//! Arguments and replies about settings, devices, models and heads.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use zhupi_domain::engine::{Adapter, HeadScores, Speed};
use zhupi_domain::labels::{Language, SeedBanks};

use super::JobId;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SettingsView {
    /// The teacher's choice; `null` follows the system.
    pub chosen_language: Option<Language>,
    /// The language to show.
    pub language: Language,
    pub device: DeviceChoice,
    pub mirror: Option<String>,
    /// Where downloads come from: the mirror, or else `HF_ENDPOINT`, or else the hub.
    pub endpoint: String,
    pub data_folder: PathBuf,
    pub models_folder: PathBuf,
    pub version: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DeviceChoice {
    #[default]
    Auto,
    Cpu,
    Gpu,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct DeviceReport {
    pub adapter: Option<Adapter>,
    pub cpu: Option<Speed>,
    pub gpu: Option<Speed>,
    /// What `auto` does with a long job, and why.
    pub verdict: DeviceVerdict,
}

/// Shown through the translation `device-<code>`, whose arguments are the fields.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum DeviceVerdict {
    Unchecked,
    NoGpu,
    SoftwareAdapter,
    DriverFailed { detail: String },
    CpuFaster,
    GpuFaster,
}

/// What a model is for. Shown through the translation `role-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ModelRole")]
pub enum Role {
    Chinese,
    English,
    Entailment,
    Speech,
    /// The teacher's own checkpoint, if she has chosen one.
    Rewriter,
}

impl Role {
    pub const ENCODERS: [Self; 2] = [Self::Chinese, Self::English];
}

impl From<Language> for Role {
    fn from(language: Language) -> Self {
        match language {
            Language::Zh => Self::Chinese,
            Language::En => Self::English,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ModelView {
    /// The hub's name.
    pub id: String,
    pub name: String,
    pub role: Role,
    /// `null` where it is not known: the model's page on the hub has its terms.
    pub licence: Option<String>,
    /// It fills its role unless another is picked. The shipped heads fit the default encoders.
    pub default: bool,
    /// Whether the catalogue fixes its revision and hashes. If not, `bytes` is an estimate until it is here.
    pub pinned: bool,
    /// Not so a model that came from the teacher's own folder, which cannot be downloaded.
    pub on_hub: bool,
    pub bytes: u64,
    pub installed: bool,
    /// A file has been cut short or changed. The model is not installed until it is downloaded or imported again.
    pub damaged: bool,
    /// What a download need not fetch: sound files, and what an interrupted one left.
    pub partial_bytes: u64,
    /// It fills its role now.
    pub in_use: bool,
    /// Work waits for it if it is absent. Speech and entailment models are not needed until work asks for them.
    pub needed: bool,
    /// From the newest heads fitted for it on this machine.
    pub scores: Option<HeadScores>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PackStarted {
    pub job: JobId,
    /// Where the pack will lie once the job is done. It replaces no file.
    pub path: PathBuf,
    pub models: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SeedsView {
    pub banks: SeedBanks,
    /// They differ from the shipped banks.
    pub edited: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct HeadsView {
    /// `null` stands for the shipped heads.
    pub in_use: Option<u32>,
    /// Oldest first.
    pub versions: Vec<HeadsVersion>,
    /// Questions with a teacher's decision, which a refit would learn from.
    pub decisions: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct HeadsVersion {
    pub version: u32,
    /// Seconds since 1970.
    pub created: u64,
    pub backbone: String,
    pub decisions: usize,
    pub edited_seeds: bool,
    pub scores: HeadScores,
}
