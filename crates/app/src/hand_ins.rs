//! From what a class handed in to an assignment.

use std::path::{Path, PathBuf};

use zhupi_domain::hand_in::RosterEntry;
use zhupi_domain::progress::{Progress, Stage};
use zhupi_domain::submission::is_chinese_essay;
use zhupi_domain::workspace::Item;
use zhupi_domain::{Error, Result};
use zhupi_import::HandIn;
use zhupi_store::{Arrival, Destination, ImportedEssays};

use crate::api::{EssayTarget, JobId, JobKind, Notice};
use crate::jobs::Job;
use crate::{App, Watcher};

/// Every essay in or below `paths`, each read or refused by itself. `roster` holds the names to expect.
pub fn read_hand_ins(
    paths: &[PathBuf],
    roster: &[String],
    watcher: &dyn Watcher,
) -> Result<Vec<Result<HandIn>>> {
    zhupi_import::read_hand_ins(paths, roster, &mut |progress| {
        watcher.progress(progress);
        watcher.go_on()
    })
}

impl App {
    pub(crate) fn import_essays(&self, paths: Vec<PathBuf>, into: EssayTarget) -> Result<JobId> {
        Ok(self.start_job(JobKind::ImportEssays, None, move |job| import(job, &paths, into)))
    }

    /// `file_title` names a new assignment if `into` does not.
    fn store_essays(
        &self,
        essays: &[Arrival],
        into: EssayTarget,
        file_title: Option<String>,
    ) -> Result<ImportedEssays> {
        let (course, class, title) = match into {
            EssayTarget::Assignment { assignment } => {
                return self.change(|store| store.import_essays(Destination::Assignment(assignment), essays));
            }
            EssayTarget::Course { course, class, title } => (course, class, title),
        };
        let words = self.translator();
        let class_name = &words.text("default-class");
        let title = [title, file_title].into_iter().flatten().find(|title| !title.trim().is_empty());
        let title = &title.unwrap_or_else(|| words.text("default-assignment"));
        let rubric = &mut self.get_default_rubric()?;
        // The length that the 高考 asks for is one of Chinese essays.
        let foreign = essays.iter().filter(|essay| !essay.text.is_empty() && !is_chinese_essay(&essay.text));
        if foreign.count() * 2 > essays.len() {
            rubric.expected_length = 0;
        }
        let destination = Destination::Course { course, class, class_name, title, rubric };
        self.change(|store| store.import_essays(destination, essays))
    }

    fn names_in(&self, target: &EssayTarget) -> Result<Vec<String>> {
        let courses = self.get_workspace()?.courses;
        let course = courses.into_iter().find(|known| match *target {
            EssayTarget::Course { course, .. } => known.id == course,
            EssayTarget::Assignment { assignment } => {
                known.assignments.iter().any(|work| work.id == assignment)
            }
        });
        let classes = course.ok_or(Error::NotFound)?.classes;
        Ok(classes.into_iter().flat_map(|class| class.students).map(|student| student.name).collect())
    }

    fn arrival(&self, HandIn { origin, essay, photos }: HandIn) -> Result<Arrival> {
        let photos = photos.iter().map(|photo| self.keep_photo(photo.load()?)).collect::<Result<_>>()?;
        let pupil = RosterEntry { number: essay.student_number, name: essay.student_name };
        Ok(Arrival { pupil, source: origin.file(), text: essay.text, photos })
    }
}

fn import(job: &Job, paths: &[PathBuf], into: EssayTarget) -> Result<()> {
    let app = &job.app;
    let hand_ins = read_hand_ins(paths, &app.names_in(&into)?, job)?;
    let total = hand_ins.len() as u64;
    let (mut essays, mut failures) = (Vec::new(), Vec::new());
    for (done, hand_in) in (0..).zip(hand_ins) {
        job.progress(Progress { stage: Stage::Reading, done, total });
        (job as &dyn Watcher).go_on()?;
        match hand_in.and_then(|hand_in| app.arrival(hand_in)) {
            Ok(essay) => essays.push(essay),
            Err(error) => failures.push(error),
        }
    }
    job.update(|status| status.failures = failures);
    if essays.is_empty() {
        return Err(Error::NoEssays);
    }
    let title = paths.first().and_then(|path| title_of(path, essays.len() > paths.len()));
    let ImportedEssays { assignment, unchanged, changed, unowned } =
        app.store_essays(&essays, into, title)?;
    job.update(|status| status.item = Some(Item::Assignment(assignment)));
    for (count, notice) in [
        (unchanged, Notice::EssaysUnchanged { count: unchanged }),
        (changed, Notice::EssaysChanged { count: changed }),
        (unowned, Notice::EssaysUnowned { count: unowned }),
    ] {
        if count > 0 {
            job.notice(notice);
        }
    }
    app.mark_essays(assignment, false).map(drop)
}

/// The name of the folder, or of the one file that `holds_many`.
fn title_of(path: &Path, holds_many: bool) -> Option<String> {
    let path = path.canonicalize().ok()?;
    let name = match (path.is_dir(), holds_many) {
        (true, _) => path.file_name(),
        (false, true) => path.file_stem(),
        (false, false) => path.parent()?.file_name(),
    };
    Some(name?.to_string_lossy().into_owned())
}
