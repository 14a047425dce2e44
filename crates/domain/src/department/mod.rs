//! Papers compared across courses, teachers and terms, and passed between colleagues.

pub mod bundle;
pub mod comparison;
pub mod merge;
pub mod question_index;
pub mod reuse;
pub mod succession;
pub mod tag_sheet;
pub mod tag_suggestions;
mod wording;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::comparison::CountedQuestion;
use crate::workspace::Id;
use crate::{Error, Result};

/// Where a paper belongs. A teacher or term that is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Filing {
    pub course: String,
    pub teacher: String,
    pub term: String,
}

/// `null` leaves a field alone. As a filter, it lets every value pass.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct PartialFiling {
    pub course: Option<String>,
    pub teacher: Option<String>,
    pub term: Option<String>,
}

/// What is compared of a paper. It has no texts, so that hundreds are read at once.
pub struct FiledPaper {
    pub id: Id,
    pub title: String,
    pub questions: Vec<CountedQuestion>,
    pub filing: Filing,
    /// It came in a colleague's bundle.
    pub received: bool,
}

/// The share of the marks that the head wants at each level, and perhaps for each kind of knowledge, in percent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "BloomTarget")]
pub struct Target {
    pub cognitive: [f64; 6],
    pub knowledge: Option<[f64; 4]>,
}

impl PartialFiling {
    pub fn admits(&self, filing: &Filing) -> bool {
        [(&self.course, &filing.course), (&self.teacher, &filing.teacher), (&self.term, &filing.term)]
            .iter()
            .all(|(wanted, value)| wanted.as_ref().is_none_or(|wanted| wanted == *value))
    }
}

impl Target {
    /// Three times 33 is near enough.
    pub fn check(&self) -> Result<()> {
        for shares in [&self.cognitive[..]].into_iter().chain(self.knowledge.as_ref().map(|kinds| &kinds[..]))
        {
            let total: f64 = shares.iter().sum();
            if !shares.iter().all(|&share| share >= 0.0) || (total - 100.0).abs() > 1.0 {
                return Err(Error::Department(DepartmentError::BadTarget));
            }
        }
        Ok(())
    }
}

/// Shown through the translation `error-<code>`, whose arguments are the fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum DepartmentError {
    ChartTooLarge {
        limit: usize,
    },
    /// A chart's file ends in neither `.png` nor `.svg`.
    ChartFormat,
    BadTarget,
    NoPapers,
    /// A paper of a bundle has no teacher.
    BundleNeedsTeacher,
    BundleTooLarge {
        limit_mb: u64,
    },
    TagsTooLong {
        most: usize,
        longest: usize,
    },
    /// A number that the paper does not have, or has in several sections.
    UnknownQuestion {
        number: String,
    },
}

/// Shown through the translation `file-<code>`, whose arguments are the fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum BundleFault {
    NotABundle,
    BundleNewer,
    /// Cut short, or changed since it was written.
    BundleDamaged,
    /// A file of a folder, with a few lines that could be questions and no other sign of an exam.
    UnlikeAPaper,
    /// No table of the file gives question numbers with topics or objectives.
    NoTagColumns,
    /// A 双向细目表 whose cells hold marks, and no question numbers.
    NoQuestionNumbers,
    /// The sheet's first number, when none of them is the paper's.
    NoNumberMatches {
        value: String,
    },
}
