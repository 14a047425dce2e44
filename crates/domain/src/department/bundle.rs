//! What a teacher hands to the head: papers, labels and tags. These types have no room for a pupil.

use serde::{Deserialize, Serialize};

use super::Filing;
use crate::labels::QuestionLabels;
use crate::paper::Paper;
use crate::stored_paper::{LabelChoice, StoredQuestion};
use crate::topics::Tags;

pub const FORMAT: &str = "zhupi-bundle";
pub const VERSION: u32 = 1;
pub const EXTENSION: &str = "zhupi";
pub const LARGEST_MB: u64 = 100;

/// The file's first line. Each further line is a [`SharedPaper`].
#[derive(Serialize, Deserialize)]
pub struct Header {
    pub format: String,
    pub version: u32,
    /// Of the further lines. A later version may do without it.
    #[serde(default)]
    pub checksum: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SharedPaper {
    /// The paper's identity in every workspace, whatever is edited.
    pub uid: String,
    /// Grows with every export.
    pub revision: i64,
    pub filing: Filing,
    pub paper: Paper,
    /// One for each of the paper's questions.
    pub notes: Vec<QuestionNotes>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct QuestionNotes {
    pub decided: LabelChoice,
    pub suggested: Option<QuestionLabels>,
    pub tags: Tags,
}

impl QuestionNotes {
    pub fn of(question: &StoredQuestion, tags: Tags) -> Self {
        let StoredQuestion { cognitive, knowledge, answer_type, model, .. } = question;
        let suggested = || {
            Some(QuestionLabels {
                cognitive: cognitive.suggested.clone()?,
                knowledge: knowledge.suggested.clone()?,
                answer_type: answer_type.suggested.clone()?,
                model: model.clone()?,
            })
        };
        let decided = LabelChoice {
            cognitive: cognitive.decided,
            knowledge: knowledge.decided,
            answer_type: answer_type.decided,
        };
        Self { decided, suggested: suggested(), tags }
    }
}

/// It shows damage; it is no signature.
pub fn checksum<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    format!("{:016x}", crate::arithmetic::fnv1a(lines.flat_map(str::bytes)))
}
