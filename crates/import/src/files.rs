//! Expands what the teacher dropped into the files to read.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::{Error, Result};

use crate::limits;

/// The files in `paths` and in the folders below them, each once, `2` before `10`.
/// A path that cannot be listed, a folder with nothing or too much to read, and a link that leads out of its
/// folder are each an error in its place.
pub fn files_under(paths: &[PathBuf]) -> Vec<Result<PathBuf>> {
    let mut seen = HashSet::new();
    paths
        .iter()
        .flat_map(|path| walk(path))
        .filter(|found| {
            found.as_ref().map_or(true, |file| seen.insert(file.canonicalize().unwrap_or(file.clone())))
        })
        .collect()
}

fn walk(root: &Path) -> Vec<Result<PathBuf>> {
    let name = |entry: &DirEntry| entry.file_name().to_string_lossy().into_owned();
    let mut found: Vec<(PathBuf, Option<FileFault>)> = WalkDir::new(root)
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !is_junk(&name(entry)) && !name(entry).starts_with('.'))
        .filter_map(|entry| match entry {
            Ok(entry) if entry.depth() > 0 && entry.path_is_symlink() => {
                let fault = link_fault(root, entry.path())?;
                Some((entry.into_path(), Some(fault)))
            }
            Ok(entry) if entry.path().is_dir() || is_junk(&name(&entry)) => None,
            Ok(entry) => {
                (entry.file_type().is_file() || entry.depth() == 0).then(|| (entry.into_path(), None))
            }
            Err(error) => {
                Some((error.path().unwrap_or(root).to_owned(), Some(error.into_io_error()?.into())))
            }
        })
        .take(limits::FILES + 1)
        .collect();
    if found.len() > limits::FILES {
        return vec![Err(Error::file(root, FileFault::TooManyFiles { limit: limits::FILES }))];
    } else if found.is_empty() && root.is_dir() {
        return vec![Err(Error::file(root, FileFault::Empty))];
    }
    let step = |step: &OsStr| (natural_key(&step.to_string_lossy()), step.to_owned());
    found.sort_by_cached_key(|(path, _)| path.iter().map(step).collect::<Vec<_>>());
    found
        .into_iter()
        .map(|(path, fault)| fault.map_or(Ok(path.clone()), |it| Err(Error::file(&path, it))))
        .collect()
}

/// No link is followed. What one leads to inside `root` is found where it lies.
fn link_fault(root: &Path, link: &Path) -> Option<FileFault> {
    match link.canonicalize().and_then(|target| Ok(target.starts_with(root.canonicalize()?))) {
        Ok(is_inside) => (!is_inside).then_some(FileFault::LeavesFolder),
        Err(error) => Some(error.into()),
    }
}

pub fn is_junk(name: &str) -> bool {
    pattern!(r"(?i)^(__MACOSX$|\.DS_Store$|Thumbs\.db$|desktop\.ini$|~\$|\._|\.~|~WRL.*\.tmp$)")
        .is_match(name)
}

pub fn natural_key(name: &str) -> String {
    pattern!("[0-9]+")
        .replace_all(name, |digits: &regex::Captures| format!("{:0>24}", &digits[0]))
        .to_lowercase()
}
