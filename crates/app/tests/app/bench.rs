//! An app in a temporary folder, whose pinned models are a few bytes long.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use sha2::{Digest, Sha256};
use tempfile::TempDir;
use zhupi_app::api::{Command, Event, GetModels, JobStatus, ModelView, Notice};
use zhupi_app::{App, Config, PinnedFile, Watcher};
use zhupi_domain::labels::Language;
use zhupi_domain::progress::{Progress, Stage};

pub const BERT: &str = "google-bert/bert-base-chinese";
pub const MINILM: &str = "sentence-transformers/all-MiniLM-L12-v2";
pub const ERNIE: &str = "nghuyong/ernie-3.0-base-zh";
pub const FILES: [&str; 3] = ["config.json", "vocab.txt", "model.safetensors"];

pub struct Bench {
    pub app: App,
    pub config: Config,
    events: Receiver<Event>,
    pub folder: TempDir,
}

pub struct Unwatched;

impl Watcher for Unwatched {
    fn progress(&self, _: Progress) {}

    fn notice(&self, _: Notice) {}
}

/// Differs between models and between offsets.
pub fn content(model: &str, file: &str) -> Vec<u8> {
    (0..400).flat_map(|line| format!("{model} {file} {line}\n").into_bytes()).collect()
}

pub fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn write_model(folder: &Path, model: &str) {
    fs::create_dir_all(folder).unwrap();
    for file in FILES {
        fs::write(folder.join(file), content(model, file)).unwrap();
    }
}

impl Bench {
    /// It has no address to download from until `adjust` gives it one.
    pub fn new(adjust: impl FnOnce(&mut Config)) -> Self {
        let folder = tempfile::Builder::new().prefix("张老师 ").tempdir().unwrap();
        let mut config = Config::new(&folder.path().join("home"), folder.path());
        config.endpoint = String::new();
        config.language = Some(Language::En);
        for model in &mut config.catalogue.0 {
            for PinnedFile { name, bytes, sha256: hash } in &mut model.files {
                let content = content(&model.id, name);
                (*bytes, *hash) = (content.len() as u64, sha256(&content));
            }
        }
        adjust(&mut config);
        let (event, events) = mpsc::channel();
        Self { app: App::new(config.clone(), move |each| drop(event.send(each))), config, events, folder }
    }

    pub fn run<C: Command>(&self, command: C) -> C::Reply {
        self.app.run(command).unwrap()
    }

    /// Runs the command and waits for its jobs. Returns the first of them.
    pub fn finish(&self, command: impl Command) -> JobStatus {
        self.run(command);
        self.app.finish_jobs().remove(0)
    }

    pub fn wait_for(&self, wanted: impl Fn(&Event) -> bool) {
        while !wanted(&self.events.recv_timeout(Duration::from_secs(60)).expect("the event comes")) {}
    }

    /// What the jobs have reported at `stage` since this or `wait_for` was last called.
    pub fn reported(&self, stage: Stage) -> Vec<Progress> {
        let progress = |event| if let Event::Job { job } = event { job.progress } else { None };
        self.events.try_iter().filter_map(progress).filter(|progress| progress.stage == stage).collect()
    }

    pub fn model(&self, id: &str) -> ModelView {
        self.run(GetModels {}).into_iter().find(|model| model.id == id).unwrap()
    }

    pub fn model_file(&self, model: &str, file: &str) -> PathBuf {
        self.config.models.join(model).join(file)
    }
}
