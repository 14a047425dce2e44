//! The thresholds and bands in which schools differ.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::AnalysisError;
use super::statistics::reaches;
use crate::Result;

const MOST_BANDS: usize = 20;

/// All are fractions of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct AnalysisSettings {
    /// The size of the upper group, and of the lower.
    pub group_share: f64,
    /// The range of a moderate difficulty.
    pub difficulty: [f64; 2],
    /// From which discrimination a question is very good, good, and worth revising.
    pub discrimination: [f64; 3],
    /// Where each band of totals begins, from the top. The last band lies below all of them.
    pub bands: Vec<f64>,
    pub pass: f64,
    pub attainment: f64,
}

/// Shown through the translation `difficulty-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DifficultyGrade {
    Hard,
    Moderate,
    Easy,
}

/// Shown through the translation `discrimination-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DiscriminationGrade {
    VeryGood,
    Good,
    Revise,
    Discard,
}

impl Default for AnalysisSettings {
    fn default() -> Self {
        Self {
            group_share: 0.27,
            difficulty: [0.4, 0.7],
            discrimination: [0.4, 0.3, 0.2],
            bands: vec![0.9, 0.8, 0.7, 0.6],
            pass: 0.6,
            attainment: 0.6,
        }
    }
}

impl AnalysisSettings {
    pub fn check(&self) -> Result<()> {
        let falls = |steps: &[f64]| {
            steps.iter().all(|&step| step > 0.0 && step <= 1.0) && steps.is_sorted_by(|one, next| one > next)
        };
        let [low, high] = self.difficulty;
        let lists = [&[high, low], &self.discrimination[..], &self.bands, &[self.pass], &[self.attainment]];
        let is_sound = lists.into_iter().all(falls)
            && (0.01..=0.5).contains(&self.group_share)
            && (1..=MOST_BANDS).contains(&self.bands.len());
        if is_sound { Ok(()) } else { Err(AnalysisError::BadThresholds.into()) }
    }

    pub fn grade_difficulty(&self, difficulty: f64) -> DifficultyGrade {
        match self.difficulty {
            [low, _] if !reaches(difficulty, low) => DifficultyGrade::Hard,
            [_, high] if reaches(high, difficulty) => DifficultyGrade::Moderate,
            _ => DifficultyGrade::Easy,
        }
    }

    pub fn grade_discrimination(&self, discrimination: f64) -> DiscriminationGrade {
        use DiscriminationGrade::*;
        let mut grades = self.discrimination.into_iter().zip([VeryGood, Good, Revise]);
        grades.find(|&(from, _)| reaches(discrimination, from)).map_or(Discard, |(_, grade)| grade)
    }
}
