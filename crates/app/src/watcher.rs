//! How long work reports, and learns that it is no longer wanted.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use zhupi_domain::progress::Progress;
use zhupi_domain::{Error, Result};

use crate::api::Notice;

pub const POLL: Duration = Duration::from_millis(50);

pub trait Watcher {
    fn progress(&self, progress: Progress);

    fn notice(&self, notice: Notice);

    fn is_cancelled(&self) -> bool {
        false
    }
}

impl dyn Watcher + '_ {
    pub(crate) fn go_on(&self) -> Result<()> {
        if self.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// Waits for another thread, but no longer than `patience` and not past a cancel.
    pub(crate) fn receive<T>(
        &self,
        from: &Receiver<T>,
        patience: Duration,
    ) -> Result<Result<T, RecvTimeoutError>> {
        let started = Instant::now();
        loop {
            self.go_on()?;
            match from.recv_timeout(POLL) {
                Err(RecvTimeoutError::Timeout) if started.elapsed() < patience => {}
                received => return Ok(received),
            }
        }
    }
}
