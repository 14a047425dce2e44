//! From a paper's preview to its heatmap.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Instant;

use sha2::{Digest, Sha256};
use zhupi_domain::heatmap::Heatmap;
use zhupi_domain::paper::{Paper, Question};
use zhupi_domain::stored_paper::LabelChoice;
use zhupi_domain::topics::Tags;
use zhupi_domain::workspace::{Id, Item};
use zhupi_domain::{Error, Result};

use crate::App;
use crate::api::{Event, JobId, JobKind, PaperCheck, PaperPreview, PaperView, SavedPaper};
use crate::jobs::{Job, REPORT_EVERY};
use crate::models::hex;

impl App {
    pub(crate) fn preview_paper_file(&self, path: PathBuf) -> Result<PaperPreview> {
        zhupi_import::read_paper(&path).map(preview)
    }

    pub(crate) fn preview_paper_text(&self, title: String, text: String) -> Result<PaperPreview> {
        zhupi_import::paper_from_text(&title, &text).map(preview)
    }

    pub(crate) fn preview_saved_paper(&self, paper: Id) -> Result<PaperPreview> {
        Ok(preview(self.with_store(|store| store.paper(paper))?.into()))
    }

    pub(crate) fn check_paper(&self, paper: Paper) -> Result<PaperCheck> {
        Ok(preview(paper).check)
    }

    pub(crate) fn save_paper(&self, course: Id, mut paper: Paper, replace: Option<Id>) -> Result<SavedPaper> {
        if paper.questions().next().is_none() {
            return Err(Error::EmptyPaper);
        }
        paper.questions().try_for_each(check_marks)?;
        if paper.title.trim().is_empty() {
            paper.title = self.translator().text("default-paper");
        }
        let fingerprint = fingerprint(&paper);
        let (id, duplicate) = self.change(|store| store.save_paper(course, &paper, &fingerprint, replace))?;
        self.label_paper(id)?;
        self.suggest_for_paper(id)?;
        Ok(SavedPaper { paper: id, duplicate })
    }

    pub(crate) fn get_paper(&self, paper: Id) -> Result<PaperView> {
        let paper = self.with_store(|store| store.paper(paper))?;
        Ok(PaperView {
            total_marks: Paper::from(paper.clone()).total_marks(),
            heatmap: Heatmap::of(paper.questions()),
            review: paper.review_order(),
            paper,
        })
    }

    pub(crate) fn set_labels(&self, question: Id, labels: LabelChoice) -> Result<()> {
        self.change(|store| store.set_labels(question, labels))?;
        self.suggest_for_label(question)
    }

    pub(crate) fn confirm_labels(&self, questions: Vec<Id>) -> Result<()> {
        self.change(|store| store.confirm_labels(&questions))
    }

    pub(crate) fn clear_labels(&self, question: Id) -> Result<()> {
        self.change(|store| store.clear_labels(question))?;
        self.suggest_for_label(question)
    }

    pub(crate) fn label_paper(&self, paper: Id) -> Result<Option<JobId>> {
        self.label_papers(vec![paper])
    }

    /// One job for all that wait, so that the model is loaded once.
    pub(crate) fn label_papers(&self, papers: Vec<Id>) -> Result<Option<JobId>> {
        let mut papers: Vec<_> =
            self.waiting_questions(&papers)?.into_iter().map(|(paper, ..)| paper).collect();
        papers.dedup();
        let item = match papers[..] {
            [] => return Ok(None),
            [paper] => Some(Item::Paper(paper)),
            _ => None,
        };
        Ok(Some(self.start_job(JobKind::LabelPaper, item, move |job| label(job, &papers))))
    }

    pub(crate) fn label_all_papers(&self) -> Result<Vec<JobId>> {
        let courses = if self.has_workspace() { self.get_workspace()?.courses } else { Vec::new() };
        let papers = courses.iter().flat_map(|course| &course.papers).map(|paper| paper.id);
        Ok(self.label_papers(papers.collect())?.into_iter().collect())
    }

    /// Each question's paper, id and prompt.
    fn waiting_questions(&self, papers: &[Id]) -> Result<Vec<(Id, Id, String)>> {
        let key = self.heads_in_use()?.key();
        let mut waiting = Vec::new();
        for &paper in papers {
            let questions = self.with_store(|store| store.questions_to_label(paper, &key))?;
            waiting.extend(questions.into_iter().map(|(id, prompt)| (paper, id, prompt)));
        }
        Ok(waiting)
    }
}

/// Not of the title, which may come from the name of the file, nor of the tags, which are kept apart.
pub fn fingerprint(paper: &Paper) -> String {
    let mut sections = paper.sections.clone();
    sections.iter_mut().flat_map(|section| &mut section.questions).for_each(|q| q.tags = Tags::default());
    hex(&Sha256::digest(serde_json::json!([sections, paper.pictures]).to_string()))
}

fn preview(paper: Paper) -> PaperPreview {
    PaperPreview { check: PaperCheck { total_marks: paper.total_marks(), doubts: paper.doubts() }, paper }
}

fn check_marks(question: &Question) -> Result<()> {
    if question.marks.is_some_and(|marks| !marks.is_finite() || marks < 0.0) {
        return Err(Error::BadMarks { number: question.number.clone() });
    }
    question.parts.iter().try_for_each(check_marks)
}

/// Looks afresh at what waits: the paper or the heads may have changed while the job was queued.
fn label(job: &Job, papers: &[Id]) -> Result<()> {
    let app = &job.app;
    let heads = app.heads_in_use()?;
    let key = heads.key();
    let waiting = app.waiting_questions(papers)?;
    let prompts: Vec<_> = waiting.iter().map(|(.., prompt)| prompt.clone()).collect();
    let mut labelled = BTreeSet::new();
    let mut keep = |batch: &mut Vec<(Id, _)>| {
        let (mut papers, labels): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
        papers.dedup();
        app.with_store(|store| store.suggest_labels(&key, &labels))?;
        papers.iter().for_each(|&paper| app.emit(Event::Labelled { paper }));
        labelled.extend(papers);
        Ok(())
    };
    let mut batch = Vec::new();
    let mut kept_at = Instant::now();
    let outcome = app.label_with(&heads, &prompts, job, |index, labels| {
        let (paper, question, _) = waiting[index];
        batch.push((paper, (question, labels)));
        if kept_at.elapsed() >= REPORT_EVERY {
            keep(&mut batch)?;
            kept_at = Instant::now();
        }
        Ok(())
    });
    let kept = keep(&mut batch);
    kept.and(labelled.into_iter().try_for_each(|paper| app.suggest_for_paper(paper))).and(outcome)
}
