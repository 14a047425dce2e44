//! Suggestions as the teacher sees them: adapted, rounded, grouped and in order.

use std::collections::HashMap;

use super::{
    Answer, AnswerGroup, ExamQuestion, GivenMark, MarkOrigin, QuestionProgress, SuggestedMark, rounded,
};
use crate::answers::{Adapted, AnswerSuggestion, Coverage, MarkedBy, adapt};

/// What a question's progress needs to know of one student's answer.
#[derive(Clone, Copy, Debug)]
pub struct Tally<'a> {
    pub text: Option<&'a str>,
    pub is_recorded: bool,
    pub given: Option<GivenMark>,
}

impl ExamQuestion {
    /// Gives `answers` the `suggestions` for their texts, adapted to her marks.
    pub fn suggest(&self, answers: &mut [Answer], suggestions: &HashMap<String, AnswerSuggestion>) {
        let Some(max) = self.max else { return };
        let mut offered: Vec<_> = answers
            .iter_mut()
            .filter_map(|answer| Some((suggestions.get(answer.text.as_ref()?)?, answer)))
            .collect();
        let mut lessons = Vec::new();
        for (own, answer) in &mut offered {
            answer.disputed = answer.given.is_some_and(|given| disputes(own, given, max));
            let given = answer.given.filter(|_| !answer.disputed);
            lessons.push((*own, given.map(|given| (given.mark / max) as f32)));
        }
        for ((own, answer), adapted) in offered.into_iter().zip(adapt(&lessons)) {
            let Adapted { share, confidence } = adapted;
            // A key's evidence is of its blanks, not of the rubric.
            let covered = self
                .scheme
                .adding()
                .zip(&own.points)
                .filter(|(_, point)| needs_model(own.marked_by) && point.coverage == Coverage::Covered);
            answer.suggestion = Some(SuggestedMark {
                mark: mark_for(if answer.disputed { own.share } else { share }, own.marked_by, max),
                confidence,
                model: own.model.clone(),
                points: own.points.clone(),
                items: covered.map(|(item, _)| item.id).collect(),
            });
        }
    }

    /// Takes a tally for each student who was present.
    pub fn progress<'a>(
        &self,
        tallies: impl IntoIterator<Item = Tally<'a>>,
        suggestions: &HashMap<String, AnswerSuggestion>,
    ) -> QuestionProgress {
        let mut progress =
            QuestionProgress { question: self.id, marked_by: self.marked_by(), ..Default::default() };
        let is_markable = progress.marked_by.is_some() && self.max.is_some();
        for Tally { text, is_recorded, given } in tallies {
            let offer = text.and_then(|text| suggestions.get(text));
            let lacks_suggestion = text.is_some() && offer.is_none() && is_markable;
            progress.answered += u32::from(text.is_some() || is_recorded);
            progress.waiting += u32::from(lacks_suggestion || (text.is_none() && is_recorded));
            progress.marked += u32::from(given.is_some());
            progress.unmarked += u32::from(given.is_none());
            match (offer.zip(self.max), given) {
                (Some(_), None) => progress.suggested += 1,
                (Some((offer, max)), Some(given)) => {
                    progress.disputed += u32::from(disputes(offer, given, max))
                }
                (None, _) => {}
            }
        }
        progress
    }
}

impl<'a> From<&'a Answer> for Tally<'a> {
    fn from(Answer { text, recording, given, .. }: &'a Answer) -> Self {
        Self { text: text.as_deref(), is_recorded: recording.is_some(), given: *given }
    }
}

impl AnswerGroup {
    /// In the order for marking. Answers without a suggestion are grouped where they are the very same.
    pub fn gather(answers: Vec<Answer>, suggestions: &HashMap<String, AnswerSuggestion>) -> Vec<Self> {
        let mut groups: Vec<Self> = Vec::new();
        let mut places = HashMap::new();
        for answer in answers {
            let likeness =
                |text: &String| suggestions.get(text).map(|own| own.group).ok_or_else(|| text.clone());
            let next = groups.len();
            let place =
                answer.text.as_ref().map_or(next, |text| *places.entry(likeness(text)).or_insert(next));
            groups.resize_with(next.max(place + 1), || Self { answers: Vec::new() });
            groups[place].answers.push(answer);
        }
        groups.sort_by_cached_key(Self::turn);
        groups
    }

    fn turn(&self) -> (bool, bool, u32) {
        let open = || self.answers.iter().filter(|answer| answer.given.is_none() || answer.disputed);
        let confidence = |answer: &Answer| answer.suggestion.as_ref().map_or(0.0, |offer| offer.confidence);
        let is_unseen = self.answers.iter().all(|answer| answer.text.is_none() && answer.recording.is_none());
        let least = open().map(|answer| (confidence(answer) * 1e4) as u32).min();
        (least.is_none(), is_unseen, least.unwrap_or_default())
    }
}

pub fn needs_model(marked_by: MarkedBy) -> bool {
    matches!(marked_by, MarkedBy::Content | MarkedBy::Retelling)
}

/// A key gives exact shares. A judgement of content is no finer than the half marks that teachers give.
fn mark_for(share: f32, marked_by: MarkedBy, max: f64) -> f64 {
    let mark = f64::from(share) * max;
    let step = if needs_model(marked_by) { (max / 2.0).min(0.5) } else { 0.01 };
    if max - mark <= step / 2.0 { max } else { rounded(((mark / step).round() * step).clamp(0.0, max)) }
}

fn disputes(suggestion: &AnswerSuggestion, given: GivenMark, max: f64) -> bool {
    suggestion.marked_by == MarkedBy::Key
        && matches!(given.origin, MarkOrigin::Accepted | MarkOrigin::Imported)
        && (mark_for(suggestion.share, MarkedBy::Key, max) - given.mark).abs() > 0.011
}
