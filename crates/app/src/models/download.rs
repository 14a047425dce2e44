//! Downloads that resume, outlast bad connections and careless mirrors, and are always checked.

use std::fs::File;
use std::io::{self, Write};
use std::time::Duration;

use serde_json::Value;
use zhupi_domain::progress::{Progress, Stage};
use zhupi_domain::{Error, Result};

use super::Model;
use super::catalogue::{CONFIG, PARTS, VOCABULARY};
use super::checking::{Check, fault};
use super::file::{ModelFile, State};
use super::hub::{Answers, Hub, Piece};
use super::source::LONGEST_JSON;
use super::staged::{Expected, Staged};
use crate::config::at;
use crate::{App, Watcher};

/// Attempts in a row that get no further than an earlier one.
const FRUITLESS_ATTEMPTS: u32 = 3;
const RANGE_NOT_SATISFIABLE: u16 = 416;

impl App {
    /// Touches the network only for files that are absent or damaged.
    pub(crate) fn download(&self, models: &[&Model], watcher: &dyn Watcher) -> Result<()> {
        let mut wanted = Vec::new();
        for (model, files) in self.examine(models.iter().copied(), Check::Changed, watcher)? {
            match fault(model, &files) {
                Some(_) if model.is_on_hub() => wanted.push(model),
                Some(error) => return Err(error),
                None => {}
            }
        }
        if wanted.is_empty() {
            return Ok(());
        }
        let mut download = Download::new(self, watcher)?;
        self.installing(watcher, || {
            let mut files = Vec::new();
            for model in wanted {
                // Another program may have fetched some while this one waited for its turn.
                let own = self.files_of(model);
                for expected in download.files_of(model)? {
                    let is_it =
                        |file: &ModelFile| (&file.name, file.bytes) == (&expected.name, expected.bytes);
                    if !own.iter().any(|file| file.state == State::Sound && is_it(file)) {
                        files.push(Staged::new(model, self.folder_of(model), expected)?);
                    }
                }
            }
            download.total = files.iter().map(|file| file.expected.bytes).sum();
            files.iter().try_for_each(|file| download.file(file))
        })
    }
}

pub struct Download<'a> {
    hub: Hub,
    watcher: &'a dyn Watcher,
    /// Between attempts.
    pause: Duration,
    finished: u64,
    total: u64,
}

impl<'a> Download<'a> {
    pub fn new(app: &App, watcher: &'a dyn Watcher) -> Result<Self> {
        let patience = app.config.network_patience;
        let hub = Hub::new(app.get_settings()?.endpoint, patience);
        Ok(Self { hub, watcher, pause: patience / 30, finished: 0, total: 0 })
    }

    pub fn configuration(&self, model: &Model) -> Result<Option<Value>> {
        let bytes = self.answer(&self.hub.read(model, CONFIG, LONGEST_JSON))?;
        Ok(serde_json::from_slice(&bytes.map_err(|error| self.failure(model, &error))?).ok())
    }

    pub fn has_vocabulary(&self, model: &Model) -> Result<bool> {
        match self.answer(&self.hub.describe(model, &[VOCABULARY]))? {
            Ok(_) => Ok(true),
            Err(ureq::Error::StatusCode(404)) => Ok(false),
            Err(error) => Err(self.failure(model, &error)),
        }
    }

    fn files_of(&self, model: &Model) -> Result<Vec<Expected>> {
        if model.is_pinned() {
            return Ok(model.files.iter().map(Expected::from).collect());
        }
        let describe = |names| {
            self.answer(&self.hub.describe(model, names))?.map_err(|error| self.failure(model, &error))
        };
        PARTS.into_iter().map(describe).collect()
    }

    fn answer<T>(&self, answers: &Answers<T>) -> Result<Result<T, ureq::Error>> {
        let answer = self.watcher.receive(answers)?;
        answer.map_err(|error| Error::Internal { detail: error.to_string() })
    }

    fn file(&mut self, file: &Staged) -> Result<()> {
        let was_resumed = file.received() > 0;
        self.complete(file)?;
        match file.install(self.watcher) {
            // The fault may lie in what an earlier download left.
            Err(Error::WrongModelFile { .. }) if was_resumed => self.file(file),
            installed => installed.map(|()| self.finished += file.expected.bytes),
        }
    }

    fn complete(&self, file: &Staged) -> Result<()> {
        let (mut furthest, mut fruitless) = (file.received(), 0);
        while file.received() < file.expected.bytes {
            let Some(error) = self.attempt(file)? else { continue };
            if file.received() > furthest {
                (furthest, fruitless) = (file.received(), 0);
            } else {
                fruitless += 1;
            }
            let is_refusal = matches!(error, ureq::Error::StatusCode(400..=407));
            if is_refusal || fruitless == FRUITLESS_ATTEMPTS {
                return Err(self.failure(file.model, &error));
            }
            std::thread::sleep(self.pause * fruitless);
        }
        Ok(())
    }

    /// One request. Returns what cut it short, which another attempt may get past.
    fn attempt(&self, file: &Staged) -> Result<Option<ureq::Error>> {
        let mut received = file.received();
        let mut part = File::options().create(true).append(true).open(&file.part).map_err(at(&file.part))?;
        let pieces = self.hub.fetch(file.model, &file.expected.name, received);
        // A server that sends more than the file holds is not read to its end.
        while received <= file.expected.bytes {
            let done = self.finished + received;
            self.watcher.progress(Progress { stage: Stage::Downloading, done, total: self.total });
            match self.watcher.receive(&pieces)? {
                Ok(Ok(Piece::Start(start))) if start == Some(received) => {}
                Ok(Ok(Piece::Start(Some(0)))) => (part, received) = (file.restart()?, 0),
                // The range cannot be trusted, so the next attempt asks for none.
                Ok(Ok(Piece::Start(_)) | Err(ureq::Error::StatusCode(RANGE_NOT_SATISFIABLE))) => {
                    file.restart()?;
                    return Ok(Some(io::Error::other("the server does not resume downloads").into()));
                }
                Ok(Ok(Piece::Bytes(bytes))) => {
                    part.write_all(&bytes).map_err(at(&file.part))?;
                    received += bytes.len() as u64;
                }
                _ if received == file.expected.bytes => break,
                Ok(Err(error)) => return Ok(Some(error)),
                Err(_) => return Ok(Some(io::Error::other("the file ended early").into())),
            }
        }
        Ok(None)
    }

    fn failure(&self, model: &Model, error: &ureq::Error) -> Error {
        Error::Download {
            model: model.id.clone(),
            endpoint: self.hub.endpoint.clone(),
            detail: error.to_string(),
        }
    }
}
