//! How far a long job has come.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Shown through the translation `stage-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Reading,
    Downloading,
    Copying,
    Verifying,
    LoadingModel,
    Labelling,
    Marking,
    Transcribing,
    Encoding,
    Fitting,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Progress {
    pub stage: Stage,
    pub done: u64,
    pub total: u64,
}
