//! Downloads that resume, outlast bad connections and careless mirrors, and are always checked.

use std::fs::File;
use std::io::{self, Write};
use std::time::Duration;

use zhupi_domain::progress::{Progress, Stage};
use zhupi_domain::{Error, Result};

use super::catalogue::PARTS;
use super::hub::{Hub, Piece};
use super::staged::{Expected, Staged};
use super::{Model, size_of};
use crate::config::at;
use crate::{App, Watcher};

/// Attempts in a row that get no further than an earlier one.
const FRUITLESS_ATTEMPTS: u32 = 3;
const RANGE_NOT_SATISFIABLE: u16 = 416;

impl App {
    /// Touches the network only for models that are absent.
    pub(crate) fn download(&self, models: &[&Model], watcher: &dyn Watcher) -> Result<()> {
        let absent = || models.iter().filter(|model| !self.is_installed(model));
        if absent().next().is_none() {
            return Ok(());
        }
        let patience = self.config.network_patience;
        let hub = Hub::new(self.get_settings()?.endpoint, patience);
        self.installing(watcher, || {
            let mut download = Download { hub, watcher, pause: patience / 30, finished: 0, total: 0 };
            let mut files = Vec::new();
            for model in absent() {
                for expected in download.files_of(model)? {
                    files.push(Staged::new(model, &self.folder_of(model), expected)?);
                }
            }
            files.retain(|file| size_of(&file.target) != Some(file.expected.bytes));
            download.total = files.iter().map(|file| file.expected.bytes).sum();
            files.iter().try_for_each(|file| download.file(file))
        })
    }
}

struct Download<'a> {
    hub: Hub,
    watcher: &'a dyn Watcher,
    /// Between attempts.
    pause: Duration,
    finished: u64,
    total: u64,
}

impl Download<'_> {
    fn files_of(&self, model: &Model) -> Result<Vec<Expected>> {
        if model.is_pinned() {
            return Ok(model.files.iter().map(Expected::from).collect());
        }
        let describe = |names| match self.watcher.receive(&self.hub.describe(model, names), Duration::MAX)? {
            Ok(described) => described.map_err(|error| self.failure(model, &error)),
            Err(error) => Err(Error::Internal { detail: error.to_string() }),
        };
        PARTS.into_iter().map(describe).collect()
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
            match self.watcher.receive(&pieces, Duration::MAX)? {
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
