//! Arguments and replies about rosters, exports and what is learned from the teacher.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use zhupi_domain::fault::FineFault;
use zhupi_domain::habits::Leaning;
use zhupi_domain::hand_in::RosterEntry;

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RosterSource {
    File {
        path: PathBuf,
    },
    /// Pasted cells or lines.
    Text {
        text: String,
    },
    Pupil {
        pupil: RosterEntry,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct RosterChange {
    pub added: usize,
    /// Pupils that the class had already.
    pub known: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ExportKind {
    /// A folder with a file for each pupil.
    Word,
    Pdf,
    FaultsPdf,
    FaultsWord,
    Marks,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Exported {
    /// The new file or folder.
    pub path: PathBuf,
    /// Suggestions that were left out because she has not decided them.
    pub undecided: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct HabitsView {
    /// What there is to learn from now.
    pub verdicts: usize,
    pub grades: usize,
    pub shipped_cuts: [f32; 2],
    pub learned: Option<Learned>,
}

/// The lists begin with the strongest leaning.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Learned {
    /// What it was learned from.
    pub verdicts: usize,
    pub grades: usize,
    pub types: Vec<TypeLeaning>,
    pub changes: Vec<ChangeLeaning>,
    /// The fluency scores from which an essay is average, and excellent.
    pub cuts: Option<[f32; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TypeLeaning {
    pub fine: FineFault,
    pub leaning: Leaning,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ChangeLeaning {
    pub written: String,
    pub replacement: String,
    pub leaning: Leaning,
}
