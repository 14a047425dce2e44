//! Marking question by question.

use zhupi_domain::Result;
use zhupi_domain::exam::{Acceptance, AnswerMarking, QuestionAnswers, Scheme};
use zhupi_domain::workspace::Id;
use zhupi_store::Store;

use crate::App;

impl App {
    pub(crate) fn get_answers(&self, question: Id) -> Result<QuestionAnswers> {
        self.with_store(|store| store.answers(question))
    }

    pub(crate) fn set_scheme(&self, question: Id, scheme: Scheme) -> Result<QuestionAnswers> {
        self.revise(question, |store| store.set_scheme(question, scheme))
    }

    pub(crate) fn set_answer(
        &self,
        question: Id,
        student: Id,
        text: Option<String>,
    ) -> Result<QuestionAnswers> {
        self.revise(question, |store| store.set_answer(question, student, text.as_deref()))
    }

    pub(crate) fn mark_answers(
        &self,
        question: Id,
        students: Vec<Id>,
        marking: AnswerMarking,
    ) -> Result<QuestionAnswers> {
        self.change_within(self.exam_of(question)?, |store| {
            store.mark_answers(question, &students, marking)
        })?;
        self.get_answers(question)
    }

    pub(crate) fn accept_suggestions(&self, exam: Id, which: Acceptance) -> Result<usize> {
        self.change_within(exam, |store| store.accept_suggestions(exam, which))
    }

    /// A change after which the question's suggestions may have to be made again.
    fn revise(&self, question: Id, change: impl FnOnce(&mut Store) -> Result<()>) -> Result<QuestionAnswers> {
        self.change_within(self.exam_of(question)?, change)?;
        self.suggested_afresh(question)
    }

    pub(super) fn suggested_afresh(&self, question: Id) -> Result<QuestionAnswers> {
        self.suggest(self.exam_of(question)?, Some(question))?;
        self.get_answers(question)
    }
}
