//! A paper in the workspace: its questions with the model's suggestions and the teacher's decisions.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::labels::{AnswerType, Cognitive, Knowledge, Suggested};
use crate::paper::{Paper, Picture, Question, Section};
use crate::workspace::Id;

/// A suggestion less likely than this to be right asks for the teacher's eye.
const DOUBTFUL_BELOW: f32 = 0.6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct StoredPaper {
    pub id: Id,
    pub course: Id,
    pub title: String,
    pub stated_marks: Option<f64>,
    pub sections: Vec<StoredSection>,
    pub pictures: Vec<Picture>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct StoredSection {
    pub title: String,
    pub stated_marks: Option<f64>,
    pub questions: Vec<StoredQuestion>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct StoredQuestion {
    pub id: Id,
    pub content: Question,
    /// Its own marks or else the sum of its parts'.
    pub marks: Option<f64>,
    pub cognitive: Label<Cognitive>,
    pub knowledge: Label<Knowledge>,
    pub answer_type: Label<AnswerType>,
    /// The model that made the suggestions; `null` while there are none.
    pub model: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Label<T> {
    /// The teacher's decision or else the suggestion.
    pub value: Option<T>,
    pub decided: Option<T>,
    pub suggested: Option<Suggested<T>>,
    /// Undecided, and the model is unsure.
    pub doubtful: bool,
}

/// A teacher's labels for one question. `null` leaves a dimension alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct LabelChoice {
    pub cognitive: Option<Cognitive>,
    pub knowledge: Option<Knowledge>,
    pub answer_type: Option<AnswerType>,
}

impl<T: Copy> Label<T> {
    pub fn new(decided: Option<T>, suggested: Option<Suggested<T>>) -> Self {
        let value = decided.or(suggested.as_ref().map(|suggestion| suggestion.value));
        let unsure = suggested.as_ref().is_some_and(|suggestion| suggestion.confidence < DOUBTFUL_BELOW);
        Self { value, decided, suggested, doubtful: decided.is_none() && unsure }
    }

    /// The confidence of a suggestion that still awaits the teacher.
    fn open_confidence(&self) -> Option<f32> {
        self.suggested.as_ref().filter(|_| self.decided.is_none()).map(|suggestion| suggestion.confidence)
    }
}

impl StoredQuestion {
    pub fn cell(&self) -> Option<(Cognitive, Knowledge)> {
        self.cognitive.value.zip(self.knowledge.value)
    }

    /// The lowest confidence among undecided suggestions; `None` when nothing is left to review.
    fn open_confidence(&self) -> Option<f32> {
        [
            self.cognitive.open_confidence(),
            self.knowledge.open_confidence(),
            self.answer_type.open_confidence(),
        ]
        .into_iter()
        .flatten()
        .min_by(f32::total_cmp)
    }
}

impl StoredPaper {
    pub fn questions(&self) -> impl Iterator<Item = &StoredQuestion> {
        self.sections.iter().flat_map(|section| &section.questions)
    }

    /// Questions with undecided suggestions, the least certain first.
    pub fn review_order(&self) -> Vec<Id> {
        let mut open: Vec<_> = self
            .questions()
            .filter_map(|question| Some((question.open_confidence()?, question.id)))
            .collect();
        open.sort_by(|a, b| a.0.total_cmp(&b.0));
        open.into_iter().map(|(_, id)| id).collect()
    }
}

impl From<StoredPaper> for Paper {
    fn from(stored: StoredPaper) -> Self {
        let section = |StoredSection { title, stated_marks, questions }| Section {
            title,
            stated_marks,
            questions: questions.into_iter().map(|question| question.content).collect(),
        };
        Self {
            title: stored.title,
            sections: stored.sections.into_iter().map(section).collect(),
            stated_marks: stored.stated_marks,
            pictures: stored.pictures,
            warnings: Vec::new(),
        }
    }
}
