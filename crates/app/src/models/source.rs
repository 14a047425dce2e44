//! What models are imported from: a folder or a pack, which is such a folder zipped.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use zhupi_domain::model_error::ModelError;
use zhupi_domain::{Error, Result};
use zip::ZipArchive;

use super::size_of;
use crate::config::at;

const ZIP_START: &[u8] = b"PK\x03\x04";
const ZIP_END: &[u8] = b"PK\x05\x06";
/// A zip's closing record and the longest comment after it.
const ZIP_END_WITHIN: u64 = 22 + 65_535;
/// For configurations and records.
pub const LONGEST_JSON: u64 = 1 << 20;

pub enum Source {
    /// Files go by their paths on this machine.
    Disk,
    Pack(Pack),
}

pub struct Pack {
    path: PathBuf,
    archive: ZipArchive<File>,
    /// Each entry's index and size.
    entries: BTreeMap<PathBuf, (usize, u64)>,
}

impl Pack {
    pub fn open(path: &Path) -> Result<Self> {
        let mut file = File::open(path).map_err(at(path))?;
        let (start, end) = ends_of(&mut file).map_err(at(path))?;
        if !ZIP_START.starts_with(&start) {
            return Err(ModelError::NotModelPack { path: path.display().to_string() }.into());
        }
        // The zip reader would search gigabytes for the end that a cut-off pack lacks.
        if !end.windows(ZIP_END.len()).any(|bytes| bytes == ZIP_END) {
            return Err(damaged(path));
        }
        let archive = ZipArchive::new(file).map_err(|_| damaged(path))?;
        let entry = |(index, name): (usize, &[u8])| {
            let size = archive.by_index_data(index).ok()?.size();
            Some((String::from_utf8_lossy(name).replace('\\', "/").into(), (index, size)))
        };
        let entries = archive.file_names_raw().enumerate().filter_map(entry).collect();
        Ok(Self { path: path.to_owned(), archive, entries })
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.entries.keys().map(PathBuf::as_path)
    }
}

impl Source {
    pub fn size_of(&self, file: &Path) -> Option<u64> {
        match self {
            Self::Disk => size_of(file),
            Self::Pack(pack) => pack.entries.get(file).map(|&(_, size)| size),
        }
    }

    /// The reader ends one byte past `most`, at the latest.
    pub fn open(&mut self, file: &Path, most: u64) -> io::Result<impl Read + use<'_>> {
        let reader: Box<dyn Read + '_> = match self {
            Self::Disk => Box::new(File::open(file)?),
            Self::Pack(pack) => {
                let &(index, _) = pack.entries.get(file).ok_or(ErrorKind::NotFound)?;
                Box::new(pack.archive.by_index(index)?)
            }
        };
        Ok(reader.take(most.saturating_add(1)))
    }

    /// For `map_err`, when `file` cannot be read.
    pub fn failure(&self, file: &Path) -> impl Fn(io::Error) -> Error + use<> {
        let (path, is_pack) = match self {
            Self::Disk => (file.to_owned(), false),
            Self::Pack(pack) => (pack.path.clone(), true),
        };
        move |error| {
            if is_pack && error.raw_os_error().is_none() { damaged(&path) } else { Error::file(&path, error) }
        }
    }

    /// `None` if there is no such file, or it holds something else.
    pub fn json<T: DeserializeOwned>(&mut self, file: &Path) -> Option<T> {
        let mut bytes = Vec::new();
        self.open(file, LONGEST_JSON).ok()?.read_to_end(&mut bytes).ok()?;
        serde_json::from_slice(&bytes).ok()
    }
}

fn ends_of(file: &mut File) -> io::Result<(Vec<u8>, Vec<u8>)> {
    let (mut start, mut end) = (Vec::new(), Vec::new());
    file.take(ZIP_START.len() as u64).read_to_end(&mut start)?;
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(ZIP_END_WITHIN)))?;
    file.take(ZIP_END_WITHIN).read_to_end(&mut end)?;
    Ok((start, end))
}

fn damaged(pack: &Path) -> Error {
    ModelError::PackDamaged { path: pack.display().to_string() }.into()
}
