//! How smoothly an essay reads.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Ordered from the lowest grade to the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum FluencyGrade {
    Failing,
    Average,
    Excellent,
}

/// A suggested grade and its reasons.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Fluency {
    pub grade: FluencyGrade,
    /// From 0 to 100: `wording`, less the two costs. `Habits::grade` cuts it into the grades.
    pub score: f32,
    /// From 0 to 100: how the sentences read, before faults and repeats are counted.
    pub wording: f32,
    pub faults_per_thousand: f32,
    pub fault_cost: f32,
    /// The share of the text that repeats an earlier sentence.
    pub repeated_share: f32,
    pub repeat_cost: f32,
    /// The characters of the sentences that raise `wording` most, best first.
    pub smoothest: Vec<Range<usize>>,
    /// Of those that lower it most, worst first.
    pub roughest: Vec<Range<usize>>,
}
