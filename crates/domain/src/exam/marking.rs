//! One question's answers, as the teacher goes through them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ExamQuestion, QuestionProgress, rounded};
use crate::answers::PointEvidence;
use crate::hand_in::RosterEntry;
use crate::roster::Whose;
use crate::workspace::{Id, Student};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct QuestionAnswers {
    pub exam: Id,
    pub question: ExamQuestion,
    pub progress: QuestionProgress,
    /// Every student who was present, once. Groups with something to mark come first, the least certain
    /// first; then students without an answer, by number; then what is marked.
    pub groups: Vec<AnswerGroup>,
    /// Recordings of which the teacher has to say whose they are.
    pub unowned: Vec<UnownedRecording>,
}

/// Answers that say the same. A student without an answer is a group of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct AnswerGroup {
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Answer {
    pub student: Student,
    /// What was typed or imported, or else the transcript. Empty if left blank, `null` if not in Zhupi.
    pub text: Option<String>,
    /// The student's latest.
    pub recording: Option<StoredRecording>,
    pub given: Option<GivenMark>,
    /// The ids of the rubric items that she applied.
    pub ticked: Vec<u32>,
    pub suggestion: Option<SuggestedMark>,
    /// The mark was accepted or imported, and the key as it is now gives another.
    pub disputed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct GivenMark {
    pub mark: f64,
    pub origin: MarkOrigin,
}

/// Shown through the translation `mark-origin-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum MarkOrigin {
    /// Neither the rubric nor a suggestion replaces it.
    Typed,
    Imported,
    Accepted,
    /// Follows the rubric as that changes.
    Rubric,
}

/// Adapted to the marks that she has given on this question.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct SuggestedMark {
    pub mark: f64,
    pub confidence: f32,
    pub model: String,
    pub points: Vec<PointEvidence>,
    /// The rubric items that the answer seems to earn.
    pub items: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct StoredRecording {
    pub id: Id,
    /// The file that it came from.
    pub source: String,
    /// What the model heard; `null` while it waits. The answer's text differs once she has edited it.
    pub heard: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct UnownedRecording {
    pub recording: StoredRecording,
    /// As the file's name gave them.
    pub given: RosterEntry,
    pub whose: Whose,
}

/// What she does to some answers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum AnswerMarking {
    Points {
        mark: f64,
    },
    /// Applies a rubric item or takes it off. A typed mark still counts, until it is cleared.
    Item {
        item: u32,
        on: bool,
    },
    /// Takes each answer's suggestion, unless its mark is typed or comes from the rubric.
    Accept,
    /// Takes off a typed mark that hides rubric items, or else the mark and the items.
    Clear,
}

/// Which suggestions become marks: by default, those of all the exam's unmarked answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct Acceptance {
    pub question: Option<Id>,
    /// Only in questions that are marked by key.
    pub keys_only: Option<bool>,
    /// Only those at least this sure, from 0 to 1.
    pub confidence: Option<f32>,
    /// Also in place of disputed marks, as after correcting a key.
    pub disputed: Option<bool>,
}

/// What is stored of one student and one question.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Response {
    /// Typed or imported; never a transcript that she has not edited.
    pub text: Option<String>,
    pub given: Option<GivenMark>,
    pub ticked: Vec<u32>,
}

impl Response {
    /// `max` is the question's full marks, within which typed points must lie.
    pub fn apply(
        &mut self,
        marking: AnswerMarking,
        question: &ExamQuestion,
        max: f64,
        offer: Option<&SuggestedMark>,
    ) {
        let origin = self.given.map(|given| given.origin);
        let is_typed = origin == Some(MarkOrigin::Typed);
        match (marking, offer) {
            (AnswerMarking::Points { mark }, _) => {
                self.given = Some(GivenMark { mark: rounded(mark), origin: MarkOrigin::Typed });
            }
            (AnswerMarking::Item { item, on }, _) if on != self.ticked.contains(&item) => {
                self.ticked.retain(|&other| other != item);
                self.ticked.extend(on.then_some(item));
                if !is_typed {
                    self.count_items(question, max);
                }
            }
            (AnswerMarking::Accept, Some(offer)) if !is_typed && origin != Some(MarkOrigin::Rubric) => {
                // Where the items explain the mark, it follows later changes to the rubric.
                if !offer.items.is_empty() && question.scheme.mark(&offer.items, max) == offer.mark {
                    self.ticked.clone_from(&offer.items);
                    self.count_items(question, max);
                } else {
                    self.given = Some(GivenMark { mark: offer.mark, origin: MarkOrigin::Accepted });
                }
            }
            (AnswerMarking::Clear, _) => {
                self.ticked.retain(|_| is_typed);
                self.count_items(question, max);
            }
            (AnswerMarking::Item { .. } | AnswerMarking::Accept, _) => {}
        }
    }

    /// After a change to the rubric or the full marks. A mark outlives the whole rubric.
    pub fn follow(&mut self, question: &ExamQuestion, max: f64) {
        let rubric = &question.scheme.rubric;
        self.ticked.retain(|&id| rubric.iter().any(|item| item.id == id));
        match &mut self.given {
            Some(GivenMark { origin: origin @ MarkOrigin::Rubric, .. }) if rubric.is_empty() => {
                *origin = MarkOrigin::Typed;
            }
            Some(GivenMark { origin: MarkOrigin::Rubric, mark }) => {
                *mark = question.scheme.mark(&self.ticked, max)
            }
            _ => {}
        }
    }

    fn count_items(&mut self, question: &ExamQuestion, max: f64) {
        let given = GivenMark { mark: question.scheme.mark(&self.ticked, max), origin: MarkOrigin::Rubric };
        self.given = (!self.ticked.is_empty()).then_some(given);
    }
}

impl Answer {
    pub fn new(student: Student, response: Response, recording: Option<StoredRecording>) -> Self {
        let Response { text, given, ticked } = response;
        let text = text.or_else(|| recording.as_ref()?.heard.clone());
        Self { student, text, recording, given, ticked, suggestion: None, disputed: false }
    }
}
