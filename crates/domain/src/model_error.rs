//! What can be wrong with the models on this machine, and with a pack of them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Shown through the translation `error-<code>`, whose arguments are the fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum ModelError {
    /// It was right when it was installed, and has been cut short or changed since.
    ModelFileDamaged {
        model: String,
        file: String,
    },
    NoModelsToPack,
    NotModelPack {
        path: String,
    },
    /// It was not copied to its end, or has changed since it was made.
    PackDamaged {
        path: String,
    },
    /// FAT32, the usual format of USB sticks, holds no file of 4 GiB.
    PackTooLarge {
        path: String,
    },
}

impl From<ModelError> for crate::Error {
    fn from(error: ModelError) -> Self {
        Self::Model(error)
    }
}
