//! Traces a class when its marks have changed, and keeps the result.

use std::path::PathBuf;
use std::sync::Arc;

use zhupi_domain::Result;
use zhupi_domain::tracing::{Estimate, Traced, TracingError};
use zhupi_domain::workspace::{Id, Item};
use zhupi_store::Revision;

use super::kept::Kept;
use super::marks::{ClassMarks, read_off};
use crate::api::{Event, JobId, JobKind, Mastery};
use crate::memory::Remembered;
use crate::{App, Watcher, json_file};

/// The usual pass mark.
pub const WEAK_BELOW: f32 = 0.6;
pub const FEWEST_ANSWERS: usize = 3;

#[derive(Default)]
pub struct ClassMemory {
    marks: Remembered<(Id, Revision), ClassMarks>,
    /// By the class and its marks' fingerprint.
    trace: Remembered<(Id, String), Kept>,
}

pub struct TracedClass {
    pub marks: Arc<ClassMarks>,
    pub kept: Arc<Kept>,
}

impl TracedClass {
    /// One for each reading.
    pub fn estimates(&self, student: usize) -> &[Estimate] {
        let readings = self.marks.readings.len();
        &self.kept.estimates[student * readings..][..readings]
    }

    /// After the last exam. `None` without a mark in the topic: general ability alone is no evidence of it.
    pub fn mastery(&self, student: usize, topic: usize) -> Option<Mastery> {
        let answers = self.marks.items_on(topic).filter(|item| item.credits[student].is_some()).count();
        let estimate = self.estimates(student)[self.marks.readings.len() - self.marks.topics.len() + topic];
        // As it is printed.
        let weak = (estimate.chance * 100.0).round() / 100.0 < WEAK_BELOW;
        (answers > 0).then_some(Mastery { estimate, answers, tentative: answers < FEWEST_ANSWERS, weak })
    }
}

impl App {
    pub(crate) fn trace_class(&self, class: Id) -> Result<Option<JobId>> {
        if !self.waits(&*self.class_marks(class)?) {
            return Ok(None);
        }
        Ok(Some(
            self.start_job(JobKind::Trace, Some(Item::Class(class)), move |job| job.app.retrace(class, job)),
        ))
    }

    pub(super) fn class_marks(&self, class: Id) -> Result<Arc<ClassMarks>> {
        self.with_store(|store| {
            self.memory.classes.marks.get((class, store.revision()?), || ClassMarks::read(store, class))
        })
    }

    fn waits(&self, marks: &ClassMarks) -> bool {
        !marks.topics.is_empty() && self.last_trace(marks).is_err()
    }

    pub(super) fn traced(&self, marks: Arc<ClassMarks>) -> Result<TracedClass> {
        match () {
            () if marks.items.is_empty() => Err(TracingError::NoMarksToTrace.into()),
            () if marks.topics.is_empty() => Err(TracingError::NoTopicsToTrace.into()),
            () => Ok(TracedClass { kept: self.last_trace(&marks)?, marks }),
        }
    }

    /// A file that cannot be read, or is not whole, is made again.
    fn last_trace(&self, marks: &ClassMarks) -> Result<Arc<Kept>> {
        let fits = |kept: &Kept| {
            kept.fingerprint == marks.fingerprint
                && kept.estimates.len() == marks.students.len() * marks.readings.len()
        };
        self.memory.classes.trace.get((marks.class, marks.fingerprint.clone()), || {
            let kept = json_file::read(&self.trace_path(marks.class)).ok().flatten();
            kept.filter(fits).ok_or(TracingError::NotTraced.into())
        })
    }

    fn trace_path(&self, class: Id) -> PathBuf {
        self.config.home.join("mastery").join(format!("{class}.json"))
    }

    /// An earlier job may have done the work while this one waited.
    fn retrace(&self, class: Id, watcher: &dyn Watcher) -> Result<()> {
        let marks = self.class_marks(class)?;
        if self.waits(&marks) {
            let request = marks.request();
            let asked: Vec<Vec<bool>> = request
                .cases
                .iter()
                .map(|case| case.iter().map(|one| one.credit.is_none()).collect())
                .collect();
            let Traced { estimates, trial } = self.trace(request, watcher)?;
            let estimates =
                asked.iter().zip(&estimates).flat_map(|(asked, own)| read_off(&marks.readings, asked, own));
            let kept = Kept { fingerprint: marks.fingerprint.clone(), trial, estimates: estimates.collect() };
            json_file::write(&self.trace_path(class), &kept)?;
        }
        self.emit(Event::Traced { class });
        Ok(())
    }
}
