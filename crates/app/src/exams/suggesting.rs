//! Keeping an exam's transcripts and suggestions up to date. Rules run at once, and models in jobs.

use zhupi_domain::Result;
use zhupi_domain::answers::AnswerSuggestion;
use zhupi_domain::workspace::{Id, Item};
use zhupi_store::exams::Unsuggested;

use crate::App;
use crate::api::{Event, JobId, JobKind};
use crate::jobs::Job;

impl App {
    pub(crate) fn suggest_exam(&self, exam: Id) -> Result<Option<JobId>> {
        let suggesting = self.suggest(exam, None)?;
        Ok(self.transcribe_exam(exam)?.or(suggesting))
    }

    /// After a change to the paper's questions, keys or answer types.
    pub(crate) fn suggest_for_paper(&self, paper: Id) -> Result<()> {
        self.suggest_for(self.with_store(|store| store.exams_of_paper(paper))?)
    }

    /// After a change to the answer type of a paper's question.
    pub(crate) fn suggest_for_label(&self, question: Id) -> Result<()> {
        self.suggest_for(self.with_store(|store| store.exams_with_question(question))?)
    }

    pub(crate) fn suggest_for(&self, exams: Vec<Id>) -> Result<()> {
        exams.into_iter().try_for_each(|exam| self.suggest(exam, None).map(drop))
    }

    /// For all of the exam's questions, or `only` one.
    pub(crate) fn suggest(&self, exam: Id, only: Option<Id>) -> Result<Option<JobId>> {
        let for_model = self.suggest_by_rule(exam, only)?;
        let start =
            || self.queue_once(JobKind::SuggestMarks, Item::Exam(exam), move |job| suggest(job, exam));
        Ok((!for_model.is_empty()).then(start))
    }

    /// Returns the questions that need a model.
    fn suggest_by_rule(&self, exam: Id, only: Option<Id>) -> Result<Vec<Unsuggested>> {
        let waiting = self.with_store(|store| store.answers_to_suggest(exam, only))?;
        let (for_model, for_rules): (Vec<_>, Vec<_>) = waiting.into_iter().partition(|own| own.needs_model);
        for waiting in &for_rules {
            self.keep_suggestions(exam, waiting, waiting.to_mark.mark_without_model().unwrap_or_default())?;
        }
        Ok(for_model)
    }

    fn keep_suggestions(
        &self,
        exam: Id,
        waiting: &Unsuggested,
        suggestions: Vec<AnswerSuggestion>,
    ) -> Result<()> {
        self.with_store(|store| store.suggest_marks(waiting, suggestions))?;
        self.emit(Event::Suggested { exam, question: waiting.question });
        Ok(())
    }
}

/// Looks afresh at what waits: answers and schemes may have changed while the job was queued.
fn suggest(job: &Job, exam: Id) -> Result<()> {
    let app = &job.app;
    let waiting = app.suggest_by_rule(exam, None)?;
    let questions: Vec<_> = waiting.iter().map(|own| own.to_mark.clone()).collect();
    app.suggest_marks(&questions, job, |index, suggestions| {
        app.keep_suggestions(exam, &waiting[index], suggestions)
    })
}
