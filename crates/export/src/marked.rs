//! An essay as the teacher left it. Nothing here is a suggestion.

use zhupi_domain::essay::Edit;
use zhupi_domain::fluency::FluencyGrade;
use zhupi_domain::submission::essay_length;

use crate::words::byline;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pupil {
    pub number: Option<String>,
    pub name: String,
}

impl Pupil {
    /// As it heads a page.
    pub(crate) fn heading(&self) -> String {
        let number = self.number.as_deref().filter(|number| *number != self.name);
        byline([&*self.name, number.unwrap_or_default()])
    }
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

impl MarkedEssay {
    /// Characters without white space, or words in an English essay.
    pub(crate) fn length(&self) -> usize {
        essay_length(&self.text)
    }

    pub(crate) fn edits_fit(&self) -> bool {
        let bounds = self.edits.iter().flat_map(|edit| [edit.start, edit.end]);
        bounds.chain([self.text.chars().count()]).is_sorted()
    }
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
