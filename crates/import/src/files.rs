//! Expands what the teacher dropped into the files to read.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::{Error, Result};

/// The files in `paths` and in the folders below them, each once, `2` before `10`.
/// A path that cannot be listed, or a folder with nothing to read, is an error in its place.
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
    let found: Vec<_> = WalkDir::new(root)
        .follow_links(true)
        .sort_by_key(move |entry| (natural_key(&name(entry)), name(entry)))
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !is_junk(&name(entry)) && !name(entry).starts_with('.'))
        .filter_map(|entry| match entry {
            Ok(entry) if entry.file_type().is_dir() || is_junk(&name(&entry)) => None,
            Ok(entry) => (entry.file_type().is_file() || entry.depth() == 0).then(|| Ok(entry.into_path())),
            // A link back to a parent has no I/O error, and adds no files.
            Err(error) => {
                let path = error.path().unwrap_or(root).to_owned();
                error.into_io_error().map(|cause| Err(Error::file(&path, cause)))
            }
        })
        .collect();
    if found.is_empty() && root.is_dir() { vec![Err(Error::file(root, FileFault::Empty))] } else { found }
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
