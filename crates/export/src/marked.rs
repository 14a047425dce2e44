//! An essay as the teacher left it. Nothing here is a suggestion.

use zhupi_domain::essay::Edit;
use zhupi_domain::fluency::FluencyGrade;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pupil {
    pub number: Option<String>,
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MarkedEssay {
    pub pupil: Pupil,
    pub class: String,
    pub assignment: String,
    /// Paragraphs are separated by one line feed.
    pub text: String,
    /// Those that the teacher accepted or made. In text order, never overlapping.
    pub edits: Vec<Edit>,
    /// In any order. They may overlap each other and the edits.
    pub comments: Vec<Comment>,
    /// Empty if there is none.
    pub overall_comment: String,
    pub fluency: Option<FluencyGrade>,
    pub rubric: Vec<RubricLine>,
    pub deductions: Vec<Deduction>,
    /// `None` until the essay is marked.
    pub total: Option<f64>,
}

/// `start` and `end` count as an edit's do.
#[derive(Clone, Debug, PartialEq)]
pub struct Comment {
    pub start: usize,
    pub end: usize,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RubricLine {
    pub criterion: String,
    pub points: Option<f64>,
    pub maximum: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Deduction {
    pub name: String,
    /// The marks taken off, as a positive number.
    pub points: f64,
}
