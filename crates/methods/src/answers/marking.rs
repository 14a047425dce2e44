//! From questions to suggestions.

use std::collections::HashMap;

use zhupi_domain::Result;
use zhupi_domain::answers::{AnswerSuggestion, MarkedBy, QuestionToMark};
use zhupi_domain::labels::Language;

use super::likeness::groups;
use super::observation::{Item, Observation, observe};
use super::reading::Reader;
use super::scorer::{Scorer, Task};
use super::spoken::Respelt;
use super::suggestion::{judged_standards, standards, suggest};
use super::wordnet::other_names;

/// Answers read at a time. It bounds memory, whatever the size of the class.
const BATCH: usize = 96;

pub struct Marker<'a> {
    pub reader: &'a dyn Reader,
    pub scorer: &'a Scorer,
    /// What suggestions name as their model.
    pub model: &'a dyn Fn(Language, Task) -> String,
}

/// `None` where the question needs no model.
pub fn task(question: &QuestionToMark) -> Option<Task> {
    match question.marked_by()? {
        MarkedBy::Content => Some(Task::Answer),
        MarkedBy::Retelling if question.asks_to_retell() => Some(Task::Retelling),
        MarkedBy::Retelling => Some(Task::Summary),
        MarkedBy::Key | MarkedBy::Meaning => None,
    }
}

pub fn mark_by_rules(question: &QuestionToMark) -> Vec<AnswerSuggestion> {
    let synonyms = |term: &str| if question.admits_synonyms() { other_names(term) } else { Vec::new() };
    question.mark_with_synonyms(&synonyms).unwrap_or_default()
}

impl Marker<'_> {
    /// Gives `each` question's suggestions, in order. `advance` hears how many answers have been read.
    pub fn mark(
        &self,
        questions: &[QuestionToMark],
        advance: &dyn Fn(usize),
        mut each: impl FnMut(usize, Vec<AnswerSuggestion>),
    ) -> Result<()> {
        // Small questions are read together, so that the encoders' batches are full.
        let mut first = 0;
        while first < questions.len() {
            let mut room = BATCH;
            let fits = |question: &&QuestionToMark| {
                room.checked_sub(question.answers.len()).inspect(|left| room = *left).is_some()
            };
            let together =
                &questions[first..first + questions[first..].iter().take_while(fits).count().max(1)];
            let (read, respelt): (Vec<_>, Vec<_>) = together.iter().map(Respelt::of).unzip();
            for (at, suggestions) in self.mark_together(&read, advance)?.into_iter().enumerate() {
                each(first + at, respelt[at].as_heard(suggestions));
            }
            first += together.len();
        }
        Ok(())
    }

    fn mark_together(
        &self,
        questions: &[QuestionToMark],
        advance: &dyn Fn(usize),
    ) -> Result<Vec<Vec<AnswerSuggestion>>> {
        let tasks: Vec<Option<Task>> = questions.iter().map(task).collect();
        let by_rules = |(question, task): (_, &Option<Task>)| {
            if task.is_none() { mark_by_rules(question) } else { Vec::new() }
        };
        let mut all: Vec<Vec<AnswerSuggestion>> = questions.iter().zip(&tasks).map(by_rules).collect();
        advance(all.iter().map(Vec::len).sum());
        for language in [Language::Zh, Language::En] {
            let own = (0..questions.len()).filter_map(|at| Some((at, tasks[at]?)));
            let own: Vec<(usize, Task)> =
                own.filter(|&(at, _)| questions[at].language() == language).collect();
            let most = own.iter().map(|&(at, _)| questions[at].answers.len()).max().unwrap_or(0);
            for start in (0..most).step_by(BATCH) {
                let answers =
                    |at: usize| questions[at].answers.chunks(BATCH).nth(start / BATCH).unwrap_or_default();
                let items = own.iter().flat_map(|&(at, task)| {
                    let (question, answers) = (&questions[at], answers(at));
                    let item = move |(place, reference)| Item {
                        question: &question.text,
                        reference,
                        answers,
                        infers: task == Task::Answer && place < judged_standards(question),
                    };
                    standards(question).into_iter().enumerate().map(item)
                });
                let mut observed = observe(self.reader, language, &items.collect::<Vec<_>>())?.into_iter();
                for &(at, task) in &own {
                    let mut by_standard: Vec<Vec<Observation>> =
                        observed.by_ref().take(standards(&questions[at]).len()).collect();
                    if questions[at].spoken {
                        by_standard.iter_mut().flatten().for_each(Observation::overlook_commas);
                    }
                    for answer in 0..answers(at).len() {
                        let seen: Vec<&Observation> = by_standard.iter().map(|own| &own[answer]).collect();
                        let mut suggestion = suggest(self.scorer, &questions[at], language, task, &seen);
                        suggestion.model = (self.model)(language, task);
                        all[at].push(suggestion);
                    }
                    advance(answers(at).len());
                }
            }
            own.iter().for_each(|&(at, _)| group(&questions[at].answers, &mut all[at]));
        }
        Ok(all)
    }
}

/// Answers that read alike but were scored far apart are not safe to mark at once.
pub fn group(answers: &[String], suggestions: &mut [AnswerSuggestion]) {
    let mut firsts = HashMap::<usize, Vec<(usize, f32)>>::new();
    for (at, (suggestion, alike)) in suggestions.iter_mut().zip(groups(answers)).enumerate() {
        let leaders = firsts.entry(alike).or_default();
        let leader = leaders.iter().find(|leader| (leader.1 - suggestion.share).abs() < 0.25);
        suggestion.group = leader.map_or(at, |leader| leader.0);
        if suggestion.group == at {
            leaders.push((at, suggestion.share));
        }
    }
}
