//! A file that is being downloaded. It is `<name>.part` until it has been checked.

use std::fs::{self, File};
use std::path::PathBuf;

use sha1::{Digest, Sha1};
use zhupi_domain::progress::Stage;
use zhupi_domain::{Error, Result};

use super::file::ModelFile;
use super::meter::{Meter, hex};
use super::{Model, PinnedFile, size_of};
use crate::Watcher;
use crate::config::at;

pub const PART: &str = "part";

#[derive(Clone)]
pub struct Expected {
    pub name: String,
    pub bytes: u64,
    pub hash: Hash,
}

#[derive(Clone)]
pub enum Hash {
    Sha256(String),
    /// What the hub reports for small files, which it keeps in git.
    GitBlob(String),
}

impl From<&PinnedFile> for Expected {
    fn from(file: &PinnedFile) -> Self {
        Self { name: file.name.clone(), bytes: file.bytes, hash: Hash::Sha256(file.sha256.clone()) }
    }
}

pub struct Staged<'a> {
    pub model: &'a Model,
    pub expected: Expected,
    pub part: PathBuf,
    folder: PathBuf,
}

impl<'a> Staged<'a> {
    pub fn new(model: &'a Model, folder: PathBuf, expected: Expected) -> Result<Self> {
        fs::create_dir_all(&folder).map_err(at(&folder))?;
        Ok(Self { model, part: folder.join(&expected.name).with_added_extension(PART), folder, expected })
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
        let mut blob = Sha1::new_with_prefix(format!("blob {bytes}\0"));
        let found = Meter::new(Stage::Verifying, *bytes, watcher).read_file(&self.part, |chunk| {
            if let Hash::GitBlob(_) = hash {
                blob.update(chunk);
            }
            Ok(())
        })?;
        let is_right = match hash {
            Hash::Sha256(hash) => found.sha256 == *hash,
            Hash::GitBlob(hash) => hex(&blob.finalize()) == *hash,
        };
        if !is_right {
            fs::remove_file(&self.part).map_err(at(&self.part))?;
            return Err(Error::WrongModelFile { model: self.model.id.clone(), file: name.clone() });
        }
        ModelFile::install(&self.part, &self.folder, name, found)
    }
}
