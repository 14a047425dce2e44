//! From a folder of essays to the teacher's verdicts.

use std::path::{Path, PathBuf};

use zhupi_domain::essay::Essay;
use zhupi_domain::progress::{Progress, Stage};
use zhupi_domain::submission::{Assignment, Submission, Verdict};
use zhupi_domain::workspace::{Id, Item};
use zhupi_domain::{Error, Result};
use zhupi_store::{Destination, ImportedEssays};

use crate::api::{EssayTarget, Event, JobId, JobKind, Notice};
use crate::jobs::Job;
use crate::{App, Watcher};

/// Every file in or below `paths`, each read or refused by itself.
pub fn read_essays(paths: &[PathBuf], watcher: &dyn Watcher) -> Result<Vec<Result<(PathBuf, Essay)>>> {
    let files = zhupi_import::files_under(paths);
    let total = files.len() as u64;
    let read = |path: PathBuf| {
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) {
            return Err(Error::EssayArchive { path: path.display().to_string() });
        }
        zhupi_import::read_essay(&path).map(|essay| (path, essay))
    };
    (0..)
        .zip(files)
        .map(|(done, file)| {
            watcher.progress(Progress { stage: Stage::Reading, done, total });
            watcher.go_on().map(|()| file.and_then(read))
        })
        .collect()
}

impl App {
    pub(crate) fn import_essays(&self, paths: Vec<PathBuf>, into: EssayTarget) -> Result<JobId> {
        Ok(self.start_job(JobKind::ImportEssays, None, move |job| import(job, &paths, into)))
    }

    /// `folder_name` is the title of a new assignment if `into` gives none.
    pub(crate) fn store_essays(
        &self,
        essays: &[Essay],
        into: EssayTarget,
        folder_name: Option<String>,
    ) -> Result<ImportedEssays> {
        let words = self.translator();
        let class_name = &words.text("default-class");
        self.change(|store| match into {
            EssayTarget::Assignment { assignment } => {
                store.import_essays(Destination::Assignment(assignment), essays)
            }
            EssayTarget::Course { course, class, title } => {
                let title = [title, folder_name].into_iter().flatten().find(|title| !title.trim().is_empty());
                let title = &title.unwrap_or_else(|| words.text("default-assignment"));
                store.import_essays(Destination::Course { course, class, class_name, title }, essays)
            }
        })
    }

    pub(crate) fn get_assignment(&self, assignment: Id) -> Result<Assignment> {
        self.with_store(|store| store.assignment(assignment))
    }

    pub(crate) fn get_submission(&self, submission: Id) -> Result<Submission> {
        self.with_store(|store| store.submission(submission))
    }

    pub(crate) fn decide_edits(
        &self,
        submission: Id,
        starts: Vec<usize>,
        verdict: Option<Verdict>,
    ) -> Result<Submission> {
        self.change(|store| store.decide_edits(submission, &starts, verdict))
    }

    pub(crate) fn mark_essays(&self, assignment: Id, again: bool) -> Result<Option<JobId>> {
        let waiting = self.with_store(|store| store.essays_to_mark(assignment, again))?;
        let item = Some(Item::Assignment(assignment));
        let start = || self.start_job(JobKind::MarkEssays, item, move |job| mark(job, assignment, again));
        Ok((!waiting.is_empty()).then(start))
    }
}

fn import(job: &Job, paths: &[PathBuf], into: EssayTarget) -> Result<()> {
    let (mut essays, mut failures) = (Vec::new(), Vec::new());
    for file in read_essays(paths, job)? {
        match file {
            Ok((_, essay)) => essays.push(essay),
            Err(error) => failures.push(error),
        }
    }
    job.update(|status| status.failures = failures);
    if essays.is_empty() {
        return Err(Error::NoEssays);
    }
    let folder_name = paths.first().and_then(|path| folder_name(path));
    let ImportedEssays { assignment, unchanged, changed } =
        job.app.store_essays(&essays, into, folder_name)?;
    job.update(|status| status.item = Some(Item::Assignment(assignment)));
    if unchanged > 0 {
        job.notice(Notice::EssaysUnchanged { count: unchanged });
    }
    if changed > 0 {
        job.notice(Notice::EssaysChanged { count: changed });
    }
    job.app.mark_essays(assignment, false).map(drop)
}

fn folder_name(path: &Path) -> Option<String> {
    let path = path.canonicalize().ok()?;
    let folder = if path.is_dir() { &path } else { path.parent()? };
    Some(folder.file_name()?.to_string_lossy().into_owned())
}

fn mark(job: &Job, assignment: Id, again: bool) -> Result<()> {
    let app = &job.app;
    let (ids, texts): (Vec<_>, Vec<_>) =
        app.with_store(|store| store.essays_to_mark(assignment, again))?.into_iter().unzip();
    let names = app.with_store(|store| store.student_names(assignment))?;
    app.mark_texts(&texts, &names, job, |index, marks| {
        app.with_store(|store| store.suggest_edits(ids[index], &marks))?;
        app.emit(Event::Marked { assignment, submission: ids[index] });
        Ok(())
    })
}
