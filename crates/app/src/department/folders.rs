//! A folder of papers, imported at once.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde_json::json;
use zhupi_domain::department::{BundleFault, Filing, PartialFiling};
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::paper::Paper;
use zhupi_domain::progress::{Progress, Stage};
use zhupi_domain::topics::TagKind;
use zhupi_domain::{Error, Result};
use zhupi_import::bundle::is_bundle;
use zhupi_import::filing::{GuessedFiling, Term, guess_filing, names_exam, paper_name};
use zhupi_store::department::FoundPaper;

use super::terms::TermNames;
use crate::api::{JobId, JobKind, Notice};
use crate::jobs::Job;
use crate::papers::fingerprint;
use crate::{App, Translator, Watcher};

const MANY_QUESTIONS: usize = 5;

impl App {
    pub(crate) fn import_papers(&self, paths: Vec<PathBuf>, filing: PartialFiling) -> Result<JobId> {
        if filing.course.as_ref().is_some_and(|course| course.trim().is_empty()) {
            return Err(Error::EmptyName);
        }
        Ok(self.start_job(JobKind::ImportPapers, None, move |job| import(job, &paths, &filing)))
    }
}

/// Nothing is stored until all is read, so that one undo takes the whole folder back.
fn import(job: &Job, paths: &[PathBuf], given: &PartialFiling) -> Result<()> {
    let (app, watcher) = (&job.app, job as &dyn Watcher);
    let fail = |error| job.update(|status| status.failures.push(error));
    let listed = zhupi_import::files_under(paths).into_iter().filter_map(|file| file.map_err(fail).ok());
    let (bundles, mut files): (Vec<_>, Vec<_>) = listed.partition(|file| is_bundle(file));
    // A paper is read before its key, and its Word file before its PDF.
    files.sort_by_cached_key(|file| {
        (paper_name(file).1, file.extension().is_some_and(|ending| ending == "pdf"))
    });
    let words = app.translator();
    let courses = app.get_workspace()?.courses.into_iter().map(|course| course.name);
    let mut courses: HashMap<_, _> = courses.map(|name| (TagKind::Topic.key(&name), name)).collect();
    let mut terms = TermNames::in_workspace(app)?;
    let mut read = HashMap::<_, &PathBuf>::new();
    let mut found = Vec::new();
    for (done, file) in (0..).zip(&files) {
        watcher.go_on()?;
        watcher.progress(Progress { stage: Stage::Reading, done, total: files.len() as u64 });
        let (name, is_key) = paper_name(file);
        let twin = read.get(&(file.parent(), name.clone()));
        if let Some(paper) = twin.filter(|paper| is_key || paper.file_stem() == file.file_stem()) {
            watcher.notice(Notice::FilePassedOver { file: file_name(file), paper: file_name(paper) });
            continue;
        }
        let root = paths.iter().find(|root| file.starts_with(root)).unwrap_or(file);
        let Ok(paper) = read_paper(root, file).map_err(fail) else { continue };
        let mut filing = filing(given, guess_filing(root, file, &paper.title), &words);
        filing.course = courses.entry(TagKind::Topic.key(&filing.course)).or_insert(filing.course).clone();
        terms.respell(&mut filing.term);
        read.insert((file.parent(), name), file);
        found.push((file, FoundPaper { fingerprint: fingerprint(&paper), paper, filing }));
    }
    watcher.go_on()?;
    let found = told_apart(found);
    let added = app.change(|store| store.import_papers(&found))?;
    let mut counts = (added.len(), found.len() - added.len());
    if !bundles.is_empty() {
        let merged = app.merge_bundles(bundles)?;
        merged.failures.into_iter().for_each(fail);
        counts = (counts.0 + merged.counts.added, counts.1 + merged.counts.updated + merged.counts.unchanged);
    }
    watcher.notice(Notice::PapersImported { added: counts.0, known: counts.1 });
    app.label_papers(added).map(drop)
}

/// A folder also holds notes and lists, in which any text could pass for a question.
fn read_paper(root: &Path, file: &Path) -> Result<Paper> {
    let paper = zhupi_import::read_paper(file)?;
    let count = paper.questions().count();
    let signs = [count > 1, paper.looks_set(), names_exam(&paper.title) || names_exam(&file_name(file))];
    let is_paper = root == file || count >= MANY_QUESTIONS || signs.iter().filter(|&&sign| sign).count() > 1;
    if is_paper { Ok(paper) } else { Err(Error::file(file, FileFault::Bundle(BundleFault::UnlikeAPaper))) }
}

fn filing(given: &PartialFiling, guessed: GuessedFiling, words: &Translator) -> Filing {
    let term = guessed.term.map(|Term { year, season }| match season {
        Some(season) => words.variant("term", json!({ "code": season, "year": year.to_string() })),
        None => year.to_string(),
    });
    let choose =
        |given: &Option<String>, guessed| given.as_deref().map(|given| given.trim().to_owned()).or(guessed);
    Filing {
        course: choose(&given.course, guessed.course).unwrap_or_else(|| words.text("unknown-course")),
        teacher: choose(&given.teacher, guessed.teacher).unwrap_or_default(),
        term: choose(&given.term, term).unwrap_or_default(),
    }
}

/// Where a school heads all its papers alike, each also gets the name of its file.
fn told_apart(found: Vec<(&PathBuf, FoundPaper)>) -> Vec<FoundPaper> {
    let mut counts = HashMap::<String, usize>::new();
    found.iter().for_each(|(_, found)| *counts.entry(found.paper.title.clone()).or_default() += 1);
    let named = |(file, mut found): (&PathBuf, FoundPaper)| {
        let (title, stem) = (&mut found.paper.title, file.file_stem().unwrap_or_default().to_string_lossy());
        if counts[title] > 1 && !title.contains(&*stem) {
            *title = format!("{stem} · {title}");
        }
        found
    };
    found.into_iter().map(named).collect()
}

fn file_name(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
