//! How long work reports, and learns that it is no longer wanted.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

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

    /// Waits for another thread, but not past a cancel.
    pub(crate) fn receive<T>(&self, from: &Receiver<T>) -> Result<Result<T, RecvTimeoutError>> {
        loop {
            self.go_on()?;
            match from.recv_timeout(POLL) {
                Err(RecvTimeoutError::Timeout) => {}
                received => return Ok(received),
            }
        }
    }
}

/// For work whose progress nobody is shown.
#[derive(Default)]
pub struct Unwatched {
    cancelled: AtomicBool,
}

impl Unwatched {
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl Watcher for Unwatched {
    fn progress(&self, _: Progress) {}

    fn notice(&self, _: Notice) {}

    fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}
