//! Knowledge tracing: of log files, and of a class's marks.

mod bank;
mod kept;
mod marks;
mod practice;
mod sheets;
mod traced;
mod views;

use std::path::Path;

use serde::Serialize;
use zhupi_domain::engine::{Reply, Task};
use zhupi_domain::tracing::{LogFault, TraceRequest, Traced, Trial};
use zhupi_domain::{Error, Result};
use zhupi_import::answer_log::read_answer_log;

pub(crate) use self::traced::ClassMemory;
use crate::engine::incomplete;
use crate::{App, Watcher};

#[derive(Serialize)]
pub struct TracedLog {
    /// One for each row, in the file's order.
    pub chances: Vec<f32>,
    pub trial: Trial,
}

impl App {
    /// Predicts each row of `predict` from `train` and from that student's earlier rows.
    pub fn trace_files(&self, train: &Path, predict: &Path, watcher: &dyn Watcher) -> Result<TracedLog> {
        let (taught, asked) = (read_answer_log(train)?, read_answer_log(predict)?);
        if taught.iter().all(|row| row.credit.is_none()) {
            return Err(Error::file(train, LogFault::LogWithoutAnswers));
        }
        let (request, places) = TraceRequest::from_rows(&taught, &asked);
        drop((taught, asked));
        let Traced { estimates, trial } = self.trace(request, watcher)?;
        Ok(TracedLog {
            chances: places.iter().map(|&(case, at)| estimates[case][at].chance).collect(),
            trial,
        })
    }

    fn trace(&self, request: TraceRequest, watcher: &dyn Watcher) -> Result<Traced> {
        let lengths: Vec<usize> = request.cases.iter().map(Vec::len).collect();
        let replies = self.run_whole(&self.models(&[])?, &Task::Trace(request), watcher)?;
        let traced = |reply| if let Reply::Traced(traced) = reply { Some(traced) } else { None };
        let is_whole = |traced: &Traced| traced.estimates.iter().map(Vec::len).eq(lengths);
        replies.into_iter().find_map(traced).filter(is_whole).ok_or_else(incomplete)
    }
}
