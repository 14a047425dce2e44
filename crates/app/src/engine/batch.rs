//! A task that gives one result for each of many items, as they come.
//!
//! Left to choose, Zhupi starts such a task on the CPU, so that no result waits for a probe or for a GPU's
//! warm-up. A faster GPU starts beside it, and takes over once it has caught up.

use std::thread;
use std::time::{Duration, Instant};

use zhupi_domain::engine::{Device, Job, Models, Reply, Task};
use zhupi_domain::progress::{Progress, Stage};
use zhupi_domain::{Error, Result};

use super::devices::Figures;
use super::incomplete;
use super::process::Engine;
use crate::watcher::{POLL, Unwatched};
use crate::{App, Watcher};

/// A GPU's warm-up keeps the CPU busy too, so it waits for the first result, though no longer than this.
const HEAD_START: Duration = Duration::from_secs(3);

pub struct Batch<'a, I, T> {
    pub items: &'a [I],
    pub models: Models,
    /// The size of the work, which decides whether a GPU is worth starting.
    pub tokens: usize,
    pub stage: Stage,
    pub task: &'a dyn Fn(Vec<I>) -> Task,
    /// Finds an item's index and result in a reply.
    pub result: fn(Reply) -> Option<(usize, T)>,
}

/// An engine at work on the items that had no result when it started.
struct Worker {
    engine: Engine,
    indices: Vec<usize>,
}

struct Run<'a, I, T> {
    app: &'a App,
    batch: &'a Batch<'a, I, T>,
    watcher: &'a dyn Watcher,
    each: &'a mut dyn FnMut(usize, T) -> Result<()>,
    answered: Vec<bool>,
    progress: Progress,
    cpu: Option<Worker>,
}

impl App {
    /// `each` gets every item's result once, whichever device gave it.
    pub(crate) fn run_batch<I: Clone, T>(
        &self,
        batch: &Batch<I, T>,
        watcher: &dyn Watcher,
        mut each: impl FnMut(usize, T) -> Result<()>,
    ) -> Result<()> {
        if batch.items.is_empty() {
            return Ok(());
        }
        let answered = vec![false; batch.items.len()];
        let progress = Progress { stage: batch.stage, done: 0, total: batch.items.len() as u64 };
        let mut run = Run { app: self, batch, watcher, each: &mut each, answered, progress, cpu: None };
        let device = match self.settled_device(batch.tokens)? {
            Some(device) => device,
            None => run.start_and_choose()?,
        };
        self.falling_back(device, watcher, |device| match device {
            Device::Cpu => run.work_on_cpu(|_| false),
            Device::Gpu => run.finish_on_gpu(),
        })
    }
}

impl<I: Clone, T> Run<'_, I, T> {
    /// Sets the CPU to work, and returns the device that would finish the rest first.
    fn start_and_choose(&mut self) -> Result<Device> {
        let started = Instant::now();
        self.work_on_cpu(|done| done > 0 || started.elapsed() > HEAD_START)?;
        let mut figures = self.app.figures();
        if figures.is_unchecked() && self.left() > 0 {
            figures = self.survey_meanwhile()?.unwrap_or(figures);
        }
        Ok(figures.faster_for(self.batch.tokens * self.left() / self.answered.len()))
    }

    /// `None` if the work ends before the survey does.
    fn survey_meanwhile(&mut self) -> Result<Option<Figures>> {
        let (app, aside) = (self.app, Unwatched::default());
        let surveyed = thread::scope(|scope| {
            let survey = scope.spawn(|| app.survey_gpu(&aside));
            let worked = self.work_on_cpu(|_| survey.is_finished());
            aside.cancel();
            worked.and_then(|()| survey.join().expect("the survey does not panic"))
        });
        let figures = match surveyed {
            Err(Error::Cancelled) if self.left() == 0 => return Ok(None),
            surveyed => surveyed?,
        };
        if figures.has_timed_gpu() {
            // The CPU can be timed only while it does nothing else.
            self.cpu = None;
        }
        app.conclude_survey(figures, false, self.watcher).map(Some)
    }

    /// Until all is done, or `can_stop` says so of the count of results. The engine then goes on working.
    fn work_on_cpu(&mut self, can_stop: impl Fn(u64) -> bool) -> Result<()> {
        while self.left() > 0 && !can_stop(self.progress.done) {
            let mut cpu = self.cpu.take().map_or_else(|| self.start(Device::Cpu), Ok)?;
            self.hear(&mut cpu, POLL)?;
            self.cpu = Some(cpu);
        }
        Ok(())
    }

    fn finish_on_gpu(&mut self) -> Result<()> {
        let mut gpu = self.start(Device::Gpu)?;
        while self.left() > 0 {
            if let Some(mut cpu) = self.cpu.take() {
                match self.hear(&mut cpu, POLL) {
                    Ok(()) => self.cpu = Some(cpu),
                    // The GPU has all of its items too.
                    Err(Error::Engine { .. }) => {}
                    Err(error) => return Err(error),
                }
            }
            let done = self.progress.done;
            self.hear(&mut gpu, if self.cpu.is_some() { Duration::ZERO } else { POLL })?;
            if self.progress.done > done {
                self.cpu = None;
            }
        }
        Ok(())
    }

    fn start(&self, device: Device) -> Result<Worker> {
        self.watcher.go_on()?;
        let indices: Vec<_> = (0..self.answered.len()).filter(|&index| !self.answered[index]).collect();
        let task = (self.batch.task)(indices.iter().map(|&index| self.batch.items[index].clone()).collect());
        let job = Job { device, models: self.batch.models.clone(), task };
        Ok(Worker { engine: Engine::start(&self.app.config, &job)?, indices })
    }

    /// Takes in all that the worker has said, having waited up to `wait` for it to say anything.
    fn hear(&mut self, worker: &mut Worker, mut wait: Duration) -> Result<()> {
        while self.left() > 0 {
            self.watcher.go_on()?;
            match worker.engine.next(std::mem::take(&mut wait))? {
                None => break,
                Some(Reply::Done) => return Err(incomplete()),
                // A GPU that warms up beside the CPU is not what the teacher waits for.
                Some(Reply::Progress(_)) if self.cpu.is_some() => {}
                // The engine counts only what was left for it.
                Some(Reply::Progress(own)) if own.stage == self.batch.stage => {
                    self.watcher.progress(self.progress)
                }
                Some(Reply::Progress(own)) => self.watcher.progress(own),
                Some(reply) => {
                    if let Some((position, result)) = (self.batch.result)(reply) {
                        self.keep(*worker.indices.get(position).ok_or_else(incomplete)?, result)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn keep(&mut self, index: usize, result: T) -> Result<()> {
        if !self.answered[index] {
            (self.each)(index, result)?;
            self.answered[index] = true;
            self.progress.done += 1;
            self.watcher.progress(self.progress);
        }
        Ok(())
    }

    fn left(&self) -> usize {
        self.answered.len() - self.progress.done as usize
    }
}
