//! One run of the program: the app, the console, and waiting for what the window would not wait for.

use std::sync::Arc;

use serde_json::json;
use zhupi_app::api::{Event, GetModels, GetSettings, JobState, JobStatus, Resume};
use zhupi_app::{App, Config, Watcher};
use zhupi_domain::{Error, Result};

use crate::console::Console;

pub struct Session {
    pub app: App,
    pub console: Arc<Console>,
}

impl Session {
    pub fn new(config: Config, json: bool) -> Self {
        let console = Arc::new(Console::new(App::new(config.clone(), drop).translator(), json));
        let meter = Arc::clone(&console);
        let app = App::new(config, move |event| {
            if let Event::Job { job: JobStatus { state: JobState::Running, progress: Some(progress), .. } } =
                event
            {
                meter.progress(progress);
            }
        });
        Self { app, console }
    }

    /// Each time that `work` lacks a pinned model, downloads it and runs `work` again.
    pub fn with_models<T>(&self, mut work: impl FnMut(&App, &dyn Watcher) -> Result<T>) -> Result<T> {
        loop {
            match work(&self.app, &*self.console) {
                Err(Error::ModelMissing { model }) if self.can_download(&model) => {
                    let facts = json!({ "model": model, "endpoint": self.app.run(GetSettings {})?.endpoint });
                    self.console.tell(&self.console.words.with("cli-first-download", facts));
                    self.app.download_missing(&model, &*self.console)?;
                }
                outcome => return outcome,
            }
        }
    }

    /// Waits for all jobs and reports what they have to say. The last of their errors is returned.
    pub fn finish_jobs(&self) -> Result<Vec<JobStatus>> {
        self.report(self.app.finish_jobs())
    }

    /// The same for labelling and marking, which go on once a missing model has been downloaded.
    pub fn finish_suggestions(&self, ended: Vec<JobStatus>) -> Result<()> {
        let mut ended = Some(ended);
        self.with_models(|app, _| match ended.take() {
            Some(jobs) => self.report(jobs).map(drop),
            None => app.run(Resume {}).and_then(|_| self.finish_jobs()).map(drop),
        })
    }

    /// After the command, whose results are printed by then.
    pub fn back_up_if_due(&self) -> Result<()> {
        self.app
            .back_up_if_due()
            .map(|notice| notice.into_iter().for_each(|notice| self.console.notice(notice)))
    }

    fn report(&self, jobs: Vec<JobStatus>) -> Result<Vec<JobStatus>> {
        for job in &jobs {
            job.failures.iter().for_each(|failure| self.console.fail(failure));
            job.notices.iter().for_each(|notice| self.console.notice(notice.clone()));
        }
        jobs.iter().filter_map(|job| job.error.clone()).next_back().map_or(Ok(jobs), Err)
    }

    fn can_download(&self, missing: &str) -> bool {
        let models = self.app.run(GetModels {}).unwrap_or_default();
        models.iter().any(|model| model.id == missing && model.pinned && !model.installed)
    }
}
