//! Background jobs. Each has a thread, and waits only for earlier jobs of its own kind, so a paper is
//! labelled at once even while a class's essays are being marked.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex};
use std::time::{Duration, Instant};

use zhupi_domain::progress::Progress;
use zhupi_domain::workspace::Item;
use zhupi_domain::{Error, Result};

use crate::api::{Event, JobId, JobKind, JobState, JobStatus, Notice};
use crate::{App, Watcher, lock};

pub const REPORT_EVERY: Duration = Duration::from_millis(100);
const STOP_WITHIN: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Jobs {
    list: Mutex<JobList>,
    changed: Condvar,
}

#[derive(Default)]
struct JobList {
    entries: Vec<Entry>,
    last_id: JobId,
}

struct Entry {
    status: JobStatus,
    cancelled: bool,
}

impl JobList {
    fn is_busy(&self) -> bool {
        self.entries.iter().any(|entry| !entry.status.state.has_ended())
    }

    fn is_cancelled(&self, id: JobId) -> bool {
        self.entries.iter().any(|entry| entry.status.id == id && entry.cancelled)
    }

    fn must_wait(&self, id: JobId, kind: JobKind) -> bool {
        let is_ahead =
            |status: &JobStatus| status.id < id && status.kind == kind && !status.state.has_ended();
        !self.is_cancelled(id) && self.entries.iter().any(|entry| is_ahead(&entry.status))
    }
}

/// What a job's work sees of its own job.
pub struct Job {
    pub app: App,
    id: JobId,
    reported: Cell<Option<(Progress, Instant)>>,
}

impl Job {
    pub fn update(&self, change: impl FnOnce(&mut JobStatus)) {
        let mut list = lock(&self.app.jobs.list);
        let Some(entry) = list.entries.iter_mut().find(|entry| entry.status.id == self.id) else { return };
        change(&mut entry.status);
        let job = entry.status.clone();
        drop(list);
        self.app.emit(Event::Job { job });
        self.app.jobs.changed.notify_all();
    }

    fn run(self, kind: JobKind, work: impl FnOnce(&Self) -> Result<()>) {
        let jobs = &self.app.jobs;
        drop(jobs.changed.wait_while(lock(&jobs.list), |list| list.must_wait(self.id, kind)));
        let outcome = (&self as &dyn Watcher).go_on().and_then(|()| {
            self.update(|status| status.state = JobState::Running);
            let is_import = matches!(kind, JobKind::ImportEssays | JobKind::ImportRecordings);
            let _shelving = is_import.then(|| self.app.hold_off_sweeps()).transpose()?;
            catch_unwind(AssertUnwindSafe(|| work(&self)))
                .unwrap_or_else(|_| Err(Error::Internal { detail: format!("{kind:?} panicked") }))
        });
        self.update(|status| {
            (status.state, status.error) = match outcome {
                Ok(()) => (JobState::Done, None),
                Err(Error::Cancelled) => (JobState::Cancelled, None),
                Err(error) => (JobState::Failed, Some(error)),
            }
        });
    }
}

impl Watcher for Job {
    fn progress(&self, progress: Progress) {
        let is_no_news = |(reported, at): (Progress, Instant)| {
            let is_recent = reported.stage == progress.stage && at.elapsed() < REPORT_EVERY;
            reported == progress || (is_recent && progress.done < progress.total)
        };
        if self.reported.get().is_some_and(is_no_news) {
            return;
        }
        self.reported.set(Some((progress, Instant::now())));
        self.update(|status| status.progress = Some(progress));
    }

    fn notice(&self, notice: Notice) {
        self.update(|status| status.notices.push(notice));
    }

    fn is_cancelled(&self) -> bool {
        lock(&self.app.jobs.list).is_cancelled(self.id)
    }
}

impl App {
    pub(crate) fn start_job(
        &self,
        kind: JobKind,
        item: Option<Item>,
        work: impl FnOnce(&Job) -> Result<()> + Send + 'static,
    ) -> JobId {
        let mut list = lock(&self.jobs.list);
        // A new attempt takes the place of an ended one, unless that still has files to report.
        list.entries.retain(|Entry { status, .. }| {
            !(status.state.has_ended()
                && (status.kind, status.item) == (kind, item)
                && status.failures.is_empty())
        });
        list.last_id += 1;
        let id = list.last_id;
        let (state, failures, notices) = (JobState::Queued, Vec::new(), Vec::new());
        let status = JobStatus { id, kind, item, state, progress: None, error: None, failures, notices };
        list.entries.push(Entry { status: status.clone(), cancelled: false });
        drop(list);
        self.emit(Event::Job { job: status });
        let job = Job { app: self.clone(), id, reported: Cell::default() };
        std::thread::spawn(move || job.run(kind, work));
        id
    }

    /// For work that looks at what waits as it starts: a job that is still queued will do it.
    pub(crate) fn queue_once(
        &self,
        kind: JobKind,
        item: Item,
        work: impl FnOnce(&Job) -> Result<()> + Send + 'static,
    ) -> JobId {
        let will_do = |Entry { status, cancelled }: &&Entry| {
            (status.kind, status.item, status.state) == (kind, Some(item), JobState::Queued) && !cancelled
        };
        let queued = lock(&self.jobs.list).entries.iter().find(will_do).map(|entry| entry.status.id);
        queued.unwrap_or_else(|| self.start_job(kind, Some(item), work))
    }

    pub(crate) fn get_jobs(&self) -> Result<Vec<JobStatus>> {
        Ok(lock(&self.jobs.list).entries.iter().map(|entry| entry.status.clone()).collect())
    }

    /// A job queued for the same work goes too, or it would carry on where this one stops.
    pub(crate) fn cancel_job(&self, job: JobId) -> Result<()> {
        let work = |status: &JobStatus| status.item.map(|item| (status.kind, item));
        let cancelled = self.get_jobs()?.iter().find(|status| status.id == job).and_then(work);
        self.cancel_jobs(|status| status.id == job || (cancelled.is_some() && work(status) == cancelled));
        Ok(())
    }

    pub(crate) fn cancel_jobs(&self, which: impl Fn(&JobStatus) -> bool) {
        for entry in &mut lock(&self.jobs.list).entries {
            entry.cancelled |= which(&entry.status);
        }
        self.jobs.changed.notify_all();
    }

    pub(crate) fn dismiss_job(&self, job: JobId) -> Result<()> {
        lock(&self.jobs.list)
            .entries
            .retain(|Entry { status, .. }| status.id != job || !status.state.has_ended());
        Ok(())
    }

    /// Waits until every job has ended, those that they start included, then dismisses and returns them.
    pub fn finish_jobs(&self) -> Vec<JobStatus> {
        let idle = self.jobs.changed.wait_while(lock(&self.jobs.list), |list| list.is_busy());
        let mut list = idle.unwrap_or_else(|poisoned| poisoned.into_inner());
        list.entries.drain(..).map(|entry| entry.status).collect()
    }

    /// What the jobs have stored stays.
    pub fn shut_down(&self) {
        self.stop_jobs(|_| true);
    }

    /// Cancels the jobs and gives them a moment to end.
    pub(crate) fn stop_jobs(&self, which: impl Fn(&JobStatus) -> bool) {
        self.cancel_jobs(which);
        let is_stopping = |list: &mut JobList| {
            list.entries.iter().any(|entry| entry.cancelled && !entry.status.state.has_ended())
        };
        drop(self.jobs.changed.wait_timeout_while(lock(&self.jobs.list), STOP_WITHIN, is_stopping));
    }
}
