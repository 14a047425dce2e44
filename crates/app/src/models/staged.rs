//! A model's file on its way in. It is `<name>.part` until it has been checked.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use sha1::Sha1;
use sha2::{Digest, Sha256};
use zhupi_domain::progress::{Progress, Stage};
use zhupi_domain::{Error, Result};

use super::{Model, PinnedFile, size_of};
use crate::Watcher;
use crate::config::at;

pub const CHUNK: usize = 1 << 20;

#[derive(Clone)]
pub struct Expected {
    pub name: String,
    pub bytes: u64,
    /// `None` for a file of an unpinned model that comes from a folder.
    pub hash: Option<Hash>,
}

#[derive(Clone)]
pub enum Hash {
    Sha256(String),
    /// What the hub reports for small files, which it keeps in git.
    GitBlob(String),
}

impl From<&PinnedFile> for Expected {
    fn from(file: &PinnedFile) -> Self {
        Self { name: file.name.clone(), bytes: file.bytes, hash: Some(Hash::Sha256(file.sha256.clone())) }
    }
}

pub struct Staged<'a> {
    pub model: &'a Model,
    pub expected: Expected,
    pub part: PathBuf,
    pub target: PathBuf,
}

impl<'a> Staged<'a> {
    pub fn new(model: &'a Model, folder: &Path, expected: Expected) -> Result<Self> {
        fs::create_dir_all(folder).map_err(at(folder))?;
        let part = folder.join(format!("{}.part", expected.name));
        Ok(Self { model, part, target: folder.join(&expected.name), expected })
    }

    pub fn received(&self) -> u64 {
        size_of(&self.part).unwrap_or_default()
    }

    /// An empty `.part` file, in place of whatever was there.
    pub fn restart(&self) -> Result<File> {
        File::create(&self.part).map_err(at(&self.part))
    }

    /// Gives the file its name if it is the expected one, and deletes it if not.
    pub fn install(&self, watcher: &dyn Watcher) -> Result<()> {
        let Expected { name, bytes, hash } = &self.expected;
        let is_right = self.received() == *bytes
            && match hash {
                None => true,
                Some(Hash::Sha256(hash)) => self.digest(Sha256::new(), watcher)? == *hash,
                Some(Hash::GitBlob(hash)) => {
                    self.digest(Sha1::new_with_prefix(format!("blob {bytes}\0")), watcher)? == *hash
                }
            };
        if !is_right {
            fs::remove_file(&self.part).map_err(at(&self.part))?;
            return Err(Error::WrongModelFile { model: self.model.id.clone(), file: name.clone() });
        }
        File::options()
            .append(true)
            .open(&self.part)
            .and_then(|file| file.sync_all())
            .map_err(at(&self.part))?;
        fs::rename(&self.part, &self.target).map_err(at(&self.target))
    }

    fn digest(&self, mut hasher: impl Digest, watcher: &dyn Watcher) -> Result<String> {
        read_in_chunks(&self.part, Stage::Verifying, watcher, |chunk| {
            hasher.update(chunk);
            Ok(())
        })?;
        Ok(hex(&hasher.finalize()))
    }
}

pub fn read_in_chunks(
    path: &Path,
    stage: Stage,
    watcher: &dyn Watcher,
    mut each: impl FnMut(&[u8]) -> Result<()>,
) -> Result<()> {
    let mut file = File::open(path).map_err(at(path))?;
    let mut progress = Progress { stage, done: 0, total: size_of(path).unwrap_or_default() };
    let mut buffer = vec![0; CHUNK];
    loop {
        watcher.go_on()?;
        let length = file.read(&mut buffer).map_err(at(path))?;
        each(&buffer[..length])?;
        progress.done += length as u64;
        if length == 0 {
            return Ok(());
        } else if progress.done < progress.total {
            watcher.progress(progress);
        }
    }
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
