//! Long reads, which report their progress, can be cancelled, and hash what passes.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use sha2::{Digest, Sha256};
use zhupi_domain::progress::{Progress, Stage};
use zhupi_domain::{Error, Result};

use super::catalogue::Content;
use crate::Watcher;
use crate::config::at;

pub const CHUNK: usize = 1 << 20;

pub struct Meter<'a> {
    watcher: &'a dyn Watcher,
    progress: Progress,
}

impl<'a> Meter<'a> {
    /// `total` counts the bytes of all the reads to come.
    pub fn new(stage: Stage, total: u64, watcher: &'a dyn Watcher) -> Self {
        Self { watcher, progress: Progress { stage, done: 0, total } }
    }

    pub fn read_file(&mut self, path: &Path, each: impl FnMut(&[u8]) -> Result<()>) -> Result<Content> {
        self.read(File::open(path).map_err(at(path))?, at(path), each)
    }

    pub fn read(
        &mut self,
        mut source: impl Read,
        failure: impl Fn(io::Error) -> Error,
        mut each: impl FnMut(&[u8]) -> Result<()>,
    ) -> Result<Content> {
        let (mut buffer, mut hasher, mut bytes) = (vec![0; CHUNK], Sha256::new(), 0);
        loop {
            self.watcher.go_on()?;
            let length = source.read(&mut buffer).map_err(&failure)?;
            if length == 0 {
                return Ok(Content { bytes, sha256: hex(&hasher.finalize()) });
            }
            hasher.update(&buffer[..length]);
            each(&buffer[..length])?;
            bytes += length as u64;
            self.progress.done += length as u64;
            if self.progress.done < self.progress.total {
                self.watcher.progress(self.progress);
            }
        }
    }
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
