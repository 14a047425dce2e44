//! From the model's suggestions to the teacher's verdicts, comments and marks.

use zhupi_domain::Result;
use zhupi_domain::fault::FineFault;
use zhupi_domain::resemblance::{Resemblance, resemblances};
use zhupi_domain::rubric::{AssessmentChange, Rubric};
use zhupi_domain::submission::{Assignment, Submission, Verdict};
use zhupi_domain::workspace::{Id, Item, PhraseList};

use crate::App;
use crate::api::{Event, JobId, JobKind};
use crate::jobs::Job;

impl App {
    pub(crate) fn get_assignment(&self, assignment: Id) -> Result<Assignment> {
        self.with_store(|store| store.assignment(assignment))
    }

    pub(crate) fn get_submission(&self, submission: Id) -> Result<Submission> {
        self.with_store(|store| store.submission(submission))
    }

    pub(crate) fn get_resemblances(&self, assignment: Id) -> Result<Vec<Resemblance>> {
        Ok(resemblances(&self.with_store(|store| store.texts(assignment))?))
    }

    pub(crate) fn decide_edits(
        &self,
        id: Id,
        starts: Vec<usize>,
        verdict: Option<Verdict>,
    ) -> Result<Submission> {
        self.change(|store| store.decide_edits(id, &starts, verdict))
    }

    pub(crate) fn reword_edit(
        &self,
        id: Id,
        start: usize,
        replacement: String,
        fine: FineFault,
    ) -> Result<Submission> {
        self.change(|store| store.reword_edit(id, start, &replacement, fine))
    }

    pub(crate) fn add_mark(
        &self,
        id: Id,
        start: usize,
        end: usize,
        replacement: String,
        fine: FineFault,
    ) -> Result<Submission> {
        self.change(|store| store.add_mark(id, start..end, &replacement, fine))
    }

    pub(crate) fn add_note(&self, id: Id, start: usize, end: usize, text: String) -> Result<Submission> {
        self.change(|store| store.add_note(id, start..end, &text))
    }

    pub(crate) fn change_note(&self, id: Id, note: Id, text: String) -> Result<Submission> {
        self.change(|store| store.change_note(id, note, &text))
    }

    pub(crate) fn assess(&self, id: Id, change: AssessmentChange) -> Result<Submission> {
        self.change(|store| store.assess(id, change))
    }

    pub(crate) fn edit_text(&self, id: Id, text: String) -> Result<usize> {
        self.change(|store| store.edit_text(id, &text))
    }

    pub(crate) fn get_default_rubric(&self) -> Result<Rubric> {
        let words = self.translator();
        Ok(Rubric::gaokao(
            ["content", "expression", "development"].map(|name| words.variant("criterion", name)),
        ))
    }

    pub(crate) fn set_rubric(&self, assignment: Id, rubric: Rubric) -> Result<()> {
        self.change(|store| store.set_rubric(assignment, &rubric))
    }

    pub(crate) fn get_phrases(&self, list: PhraseList) -> Result<Vec<String>> {
        if self.has_workspace() { self.with_store(|store| store.phrases(list)) } else { Ok(Vec::new()) }
    }

    pub(crate) fn change_phrases(
        &self,
        list: PhraseList,
        add: Vec<String>,
        remove: Vec<String>,
    ) -> Result<()> {
        self.change(|store| store.change_phrases(list, &add, &remove))
    }

    pub(crate) fn mark_essays(&self, assignment: Id, again: bool) -> Result<Option<JobId>> {
        let waiting = self.with_store(|store| store.essays_to_mark(assignment, again))?;
        let item = Some(Item::Assignment(assignment));
        let start = || self.start_job(JobKind::MarkEssays, item, move |job| mark(job, assignment, again));
        Ok((!waiting.is_empty()).then(start))
    }
}

fn mark(job: &Job, assignment: Id, again: bool) -> Result<()> {
    let app = &job.app;
    let (ids, texts): (Vec<_>, Vec<_>) =
        app.with_store(|store| store.essays_to_mark(assignment, again))?.into_iter().unzip();
    let protected = app.with_store(|store| store.protected_words(assignment))?;
    let habits = app.habits()?;
    app.mark_with(&habits, &texts, &protected, job, |index, marks| {
        app.with_store(|store| store.suggest_edits(ids[index], &texts[index], &marks, &habits))?;
        app.emit(Event::Marked { assignment, submission: ids[index] });
        Ok(())
    })
}
