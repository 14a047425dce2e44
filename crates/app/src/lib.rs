//! Zhupi's use cases, shared by the window and the command line.
//!
//! A host makes one [`App`] and sends it the commands listed in [`api`]. The command line also calls
//! the few methods that need no workspace, such as [`App::label_texts`], which run on its own thread.

pub mod analysis;
pub mod answers;
pub mod api;
mod config;
pub mod department;
mod engine;
mod essays;
pub mod exams;
mod exports;
mod habits;
mod hand_ins;
mod heads;
mod intake;
mod jobs;
mod json_file;
mod kept_files;
pub mod mastery;
mod memory;
mod models;
mod paper_evaluation;
mod papers;
mod photos;
mod rewriting;
mod roster;
mod safety;
mod sample;
mod settings;
pub mod sheets;
pub mod speech;
mod translator;
mod watcher;
mod workspace;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use config::Config;
pub use hand_ins::read_hand_ins;
pub use models::{Catalogue, Model, PinnedFile};
pub use paper_evaluation::evaluate_papers;
pub use translator::Translator;
pub use watcher::Watcher;
use zhupi_domain::Result;
pub use zhupi_export::ClassFaults;
pub use zhupi_import::{HandIn, read_text, read_text_lines};
use zhupi_store::Store;

use crate::api::{Command, Event};
use crate::jobs::Jobs;
use crate::safety::Watching;

/// A cheap handle that any thread may use.
#[derive(Clone)]
pub struct App {
    config: Arc<Config>,
    /// Opened on first use, so that commands without a workspace make none.
    store: Arc<Mutex<Option<Store>>>,
    /// Held while waiting for the store.
    queue: Arc<Mutex<()>>,
    jobs: Arc<Jobs>,
    memory: Arc<memory::Memory>,
    /// Only where the host is a window.
    watching: Arc<Mutex<Option<Watching>>>,
    on_event: Arc<dyn Fn(Event) + Send + Sync>,
}

impl App {
    /// Touches neither disk nor network. `on_event` is called from any thread.
    pub fn new(config: Config, on_event: impl Fn(Event) + Send + Sync + 'static) -> Self {
        Self {
            config: Arc::new(config),
            store: Arc::default(),
            queue: Arc::default(),
            jobs: Arc::default(),
            memory: Arc::default(),
            watching: Arc::default(),
            on_event: Arc::new(on_event),
        }
    }

    pub fn run<C: Command>(&self, command: C) -> Result<C::Reply> {
        command.run(self)
    }

    fn emit(&self, event: Event) {
        (self.on_event)(event);
    }
}

/// A job that panicked must not take the rest of the app with it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
