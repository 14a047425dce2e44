//! Zip containers, unpacked in memory within a budget.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use zhupi_domain::file_fault::FileFault;

use crate::limits;
use crate::source::{Reading, damaged, decode};

/// A damaged entry is a fault only for the reader that needs it.
#[derive(Default)]
pub struct Archive(BTreeMap<String, Reading<Vec<u8>>>);

impl Archive {
    pub fn open(bytes: &[u8]) -> Reading<Self> {
        let too_large = FileFault::TooLarge { limit_mb: limits::UNPACKED_MB };
        let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut budget = limits::UNPACKED_MB << 20;
        let mut entries = BTreeMap::new();
        for index in 0..zip.len() {
            let (name, size) = {
                let entry = zip.by_index_raw(index).map_err(damaged)?;
                if entry.encrypted() {
                    return Err(FileFault::Encrypted);
                }
                (decode(entry.name_raw()).replace('\\', "/"), entry.size())
            };
            budget = budget.checked_sub(size).ok_or(too_large.clone())?;
            let mut content = Vec::new();
            let read = zip
                .by_index(index)
                .map_err(damaged)
                .and_then(|entry| entry.take(size + 1).read_to_end(&mut content).map_err(damaged));
            if content.len() as u64 > size {
                return Err(damaged(format!("{name} is longer than the archive says")));
            }
            if !name.split('/').any(crate::files::is_junk) {
                entries.insert(name, read.map(|_| content));
            }
        }
        Ok(Self(entries))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn contains(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn bytes(&self, name: &str) -> Reading<&[u8]> {
        let entry = self.0.get(name).ok_or_else(|| damaged(format!("{name} is missing")))?;
        entry.as_deref().map_err(Clone::clone)
    }

    pub fn text(&self, name: &str) -> Reading<String> {
        self.bytes(name).map(decode)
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
