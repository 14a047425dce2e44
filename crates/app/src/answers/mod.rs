//! Suggests marks for answers. These functions need no workspace, and block until they are done or cancelled.

mod lines;

use zhupi_domain::Result;
use zhupi_domain::answers::{AnswerSuggestion, MarkedBy, QuestionToMark};
use zhupi_domain::engine::{Reply, Task};
use zhupi_domain::labels::Language;
use zhupi_domain::progress::Stage;

pub use lines::Scored;

use crate::api::Role;
use crate::engine::{Batch, tokens};
use crate::{App, Watcher};

impl App {
    /// Gives `each` question's suggestions as they come, one for each answer. Keys and short answers come
    /// first, before any model is needed. A question with nothing to mark against is skipped.
    pub fn suggest_marks(
        &self,
        questions: &[QuestionToMark],
        watcher: &dyn Watcher,
        mut each: impl FnMut(usize, Vec<AnswerSuggestion>) -> Result<()>,
    ) -> Result<()> {
        let (mut looked_up, mut read) = (Vec::new(), Vec::new());
        for (index, question) in questions.iter().enumerate() {
            watcher.go_on()?;
            let is_doubtful = |own: &AnswerSuggestion| own.share < 1.0 && own.confidence < 0.9;
            match question.mark_without_model() {
                // Only the engine knows how words sound.
                Some(_) if question.spoken => looked_up.push(index),
                // The engine's dictionary may know such an answer as another name for the key.
                Some(marks) if marks.iter().any(is_doubtful) && question.admits_synonyms() => {
                    looked_up.push(index)
                }
                Some(marks) => each(index, marks)?,
                None if question.marked_by().is_none() => {}
                None if question.answers.is_empty() => each(index, Vec::new())?,
                None => read.push(index),
            }
        }
        for places in [looked_up, read] {
            let items: Vec<QuestionToMark> = places.iter().map(|&index| questions[index].clone()).collect();
            let roles: Vec<Role> = items.iter().flat_map(roles).collect();
            let batch = Batch {
                items: &items,
                models: self.models(&roles)?,
                tokens: if roles.is_empty() {
                    0
                } else {
                    items.iter().map(|question| tokens(&question.answers)).sum()
                },
                stage: Stage::Marking,
                task: &|questions| Task::SuggestMarks { questions },
                result: |reply| match reply {
                    Reply::Suggestions { index, suggestions } => Some((index, suggestions)),
                    _ => None,
                },
            };
            self.run_batch(&batch, watcher, |at, suggestions| each(places[at], suggestions))?;
        }
        Ok(())
    }
}

fn roles(question: &QuestionToMark) -> Vec<Role> {
    match (question.marked_by(), question.language()) {
        (Some(MarkedBy::Content), Language::En) => vec![Role::English, Role::Entailment],
        (Some(MarkedBy::Content | MarkedBy::Retelling), language) => vec![language.into()],
        _ => Vec::new(),
    }
}
