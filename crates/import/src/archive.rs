//! Zip containers. An entry is unpacked when it is wanted, and never past the size that it states.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Seek, Write};

use zhupi_domain::file_fault::FileFault;
use zip::ZipArchive;

use crate::limits;
use crate::source::{Reading, damaged, decode};

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    entries: BTreeMap<String, usize>,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Reading<Self> {
        let mut zip = open_zip(Cursor::new(bytes))?;
        let mut budget = limits::UNPACKED_MB << 20;
        let mut entries = BTreeMap::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(damaged)?;
            if entry.encrypted() {
                return Err(FileFault::Encrypted);
            }
            let too_far = FileFault::ExpandsTooFar { limit_mb: limits::UNPACKED_MB };
            budget = budget.checked_sub(entry.size()).ok_or(too_far)?;
            let name = decode(entry.name_raw()).replace('\\', "/");
            if !name.split('/').any(crate::files::is_junk) {
                entries.insert(name, index);
            }
        }
        Ok(Self { zip, entries })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(String::as_str)
    }

    pub fn contains(&self, name: &str) -> bool {
        self.entries.contains_key(name)
    }

    pub fn bytes(&self, name: &str) -> Reading<Vec<u8>> {
        let index = *self.entries.get(name).ok_or_else(|| damaged(format!("{name} is missing")))?;
        let mut content = Vec::new();
        unpack(&mut self.zip.clone(), index, &mut content)?;
        Ok(content)
    }

    pub fn text(&self, name: &str) -> Reading<String> {
        self.bytes(name).map(|bytes| decode(&bytes))
    }
}

pub fn open_zip<R: Read + Seek>(source: R) -> Reading<ZipArchive<R>> {
    let zip = ZipArchive::new(source).map_err(damaged)?;
    if zip.len() > limits::ZIP_ENTRIES {
        return Err(FileFault::TooManyEntries { limit: limits::ZIP_ENTRIES });
    }
    Ok(zip)
}

pub fn unpack<R: Read + Seek>(zip: &mut ZipArchive<R>, index: usize, into: &mut impl Write) -> Reading<()> {
    let entry = zip.by_index(index).map_err(damaged)?;
    let size = entry.size();
    match std::io::copy(&mut entry.take(size.saturating_add(1)), into).map_err(FileFault::from) {
        Ok(copied) if copied <= size => Ok(()),
        Ok(_) => Err(damaged("it is longer than the zip says")),
        Err(FileFault::Io { detail }) => Err(damaged(detail)),
        Err(fault) => Err(fault),
    }
}

/// The entry that `link` names when it stands in the entry `from`.
pub fn resolve(from: &str, link: &str) -> String {
    let mut path: Vec<&str> = if link.starts_with('/') { Vec::new() } else { from.split('/').collect() };
    path.pop();
    for step in link.split('/') {
        match step {
            "" | "." => {}
            ".." => drop(path.pop()),
            _ => path.push(step),
        }
    }
    path.join("/")
}
