//! The statistics of an exam, and of a class's course objectives. Only the teacher's marks enter them.

mod attainment;
mod exam;
mod items;
mod options;
mod settings;
mod statistics;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::attainment::{
    Attainment, AttainmentPlan, Component, ComponentRates, ComponentSource, Measured, ObjectiveAttainment,
    ObjectiveRate,
};
pub use self::exam::{
    BloomRate, Blueprint, BlueprintRow, ExamAnalysis, GroupRate, QuestionFacts, ReportDetails,
};
pub use self::items::{ItemStatistics, ScoreBand, SheetStatistics, TotalStatistics};
pub use self::options::{OptionCount, mark_by_key};
pub use self::settings::{AnalysisSettings, DifficultyGrade, DiscriminationGrade};
pub use self::statistics::correlation;

/// Of a written analysis, in characters.
pub const LONGEST_WRITTEN: usize = 10_000;
/// Of a name or a line on a form.
pub const LONGEST_DETAIL: usize = 500;

/// Shown through the translation `error-<code>`, whose arguments are the fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum AnalysisError {
    BadThresholds,
    BadWeight,
    BadScoreRate,
    /// No student has a mark for every question.
    NothingMarked,
    NoExamQuestions,
    NoObjectives,
    /// No exam, coursework or objective of the class has this name.
    NotInAttainment {
        name: String,
    },
}

impl From<AnalysisError> for crate::Error {
    fn from(error: AnalysisError) -> Self {
        Self::Analysis(error)
    }
}

/// Shown through the translation `form-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum FormKind {
    /// 双向细目表.
    Blueprint,
    /// 试卷分析表.
    Analysis,
    /// 课程目标达成度.
    Attainment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum FormFormat {
    Word,
    Excel,
    Pdf,
}

impl FormFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Word => "docx",
            Self::Excel => "xlsx",
            Self::Pdf => "pdf",
        }
    }
}

fn check_length(text: &str, limit: usize) -> crate::Result<()> {
    if text.chars().count() > limit { Err(crate::Error::TextTooLong { limit }) } else { Ok(()) }
}
