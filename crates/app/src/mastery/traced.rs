//! Traces a class when its marks have changed, and keeps the result.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use zhupi_domain::Result;
use zhupi_domain::tracing::{Estimate, Traced, TracingError, Trial};
use zhupi_domain::workspace::{Id, Item};

use super::marks::{ClassMarks, Reading, read_off};
use crate::api::{Event, JobId, JobKind, Mastery};
use crate::{App, Watcher, json_file};

/// The usual pass mark.
pub const WEAK_BELOW: f32 = 0.6;
pub const FEWEST_ANSWERS: usize = 3;

/// It holds no names: students and topics are known by their places.
#[derive(Serialize, Deserialize)]
struct Kept {
    fingerprint: String,
    trial: Trial,
    /// For each student and each reading.
    estimates: Vec<Vec<Estimate>>,
}

pub struct TracedClass {
    pub marks: ClassMarks,
    pub readings: Vec<Reading>,
    pub trial: Trial,
    pub estimates: Vec<Vec<Estimate>>,
}

impl TracedClass {
    /// After the last exam. `None` without a mark in the topic: general ability alone is no evidence of it.
    pub fn mastery(&self, student: usize, topic: usize) -> Option<Mastery> {
        let answers = self.marks.items_on(topic).filter(|item| item.credits[student].is_some()).count();
        let estimate = self.estimates[student][self.readings.len() - self.marks.topics.len() + topic];
        // As it is printed.
        let weak = (estimate.chance * 100.0).round() / 100.0 < WEAK_BELOW;
        (answers > 0).then_some(Mastery { estimate, answers, tentative: answers < FEWEST_ANSWERS, weak })
    }
}

impl App {
    pub(crate) fn trace_class(&self, class: Id) -> Result<Option<JobId>> {
        if !self.waits(&self.class_marks(class)?) {
            return Ok(None);
        }
        Ok(Some(
            self.start_job(JobKind::Trace, Some(Item::Class(class)), move |job| job.app.retrace(class, job)),
        ))
    }

    pub(super) fn class_marks(&self, class: Id) -> Result<ClassMarks> {
        self.with_store(|store| ClassMarks::read(store, class))
    }

    fn waits(&self, marks: &ClassMarks) -> bool {
        !marks.topics.is_empty() && self.last_trace(marks).is_none()
    }

    pub(super) fn traced(&self, marks: ClassMarks) -> Result<TracedClass> {
        let Kept { trial, estimates, .. } = self.last_trace(&marks).ok_or(match () {
            () if marks.items.is_empty() => TracingError::NoMarksToTrace,
            () if marks.topics.is_empty() => TracingError::NoTopicsToTrace,
            () => TracingError::NotTraced,
        })?;
        Ok(TracedClass { readings: marks.readings(), marks, trial, estimates })
    }

    /// A file that cannot be read is made again.
    fn last_trace(&self, marks: &ClassMarks) -> Option<Kept> {
        let kept: Kept = json_file::read(&self.trace_path(marks.class)).ok()??;
        Some(kept).filter(|kept| kept.fingerprint == marks.fingerprint())
    }

    fn trace_path(&self, class: Id) -> PathBuf {
        self.config.home.join("mastery").join(format!("{class}.json"))
    }

    /// An earlier job may have done the work while this one waited.
    fn retrace(&self, class: Id, watcher: &dyn Watcher) -> Result<()> {
        let marks = self.class_marks(class)?;
        if self.waits(&marks) {
            let readings = marks.readings();
            let request = marks.request(&readings);
            let asked: Vec<Vec<bool>> = request
                .cases
                .iter()
                .map(|case| case.iter().map(|one| one.credit.is_none()).collect())
                .collect();
            let Traced { estimates, trial } = self.trace(request, watcher)?;
            let estimates = asked.iter().zip(&estimates).map(|(asked, own)| read_off(&readings, asked, own));
            let kept = Kept { fingerprint: marks.fingerprint(), trial, estimates: estimates.collect() };
            json_file::write(&self.trace_path(class), &kept)?;
        }
        self.emit(Event::Traced { class });
        Ok(())
    }
}
