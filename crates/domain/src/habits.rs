//! What Zhupi has learned from one teacher's verdicts and grades.

use serde::{Deserialize, Serialize};

use crate::essay::Edit;
use crate::fluency::FluencyGrade;

/// The fluency scores from which an essay is average, and excellent.
pub const GRADE_CUTS: [f32; 2] = [35.0, 65.0];

/// The default has learned nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Habits {}

impl Habits {
    /// The chance that she accepts `edit` of `text`.
    pub fn confidence(&self, _text: &[char], edit: &Edit) -> f32 {
        edit.confidence
    }

    pub fn grade(&self, score: f32) -> FluencyGrade {
        [FluencyGrade::Failing, FluencyGrade::Average, FluencyGrade::Excellent]
            [GRADE_CUTS.iter().filter(|&&cut| score >= cut).count()]
    }
}
