//! New files and folders that never take the place of the teacher's own: `name`, `name (2)`, and so on.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use zhupi_domain::{Error, Result};

use crate::config::at;

pub fn file(folder: &Path, stem: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf> {
    claim(folder, stem, &format!(".{extension}"), |path| {
        let written = File::create_new(path)?.write_all(bytes);
        // Half a file would pass for the export.
        written.inspect_err(|_| drop(fs::remove_file(path)))
    })
}

pub fn folder(parent: &Path, stem: &str) -> Result<PathBuf> {
    claim(parent, stem, "", |path| fs::create_dir(path))
}

fn claim(
    folder: &Path,
    stem: &str,
    ending: &str,
    create: impl Fn(&Path) -> io::Result<()>,
) -> Result<PathBuf> {
    fs::create_dir_all(folder).map_err(at(folder))?;
    let stem = zhupi_export::safe_file_stem(stem);
    let mut path = folder.join(format!("{stem}{ending}"));
    let mut copy = 1;
    loop {
        match create(&path) {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => copy += 1,
            Err(error) => return Err(Error::file(&path, error)),
        }
        path = folder.join(format!("{stem} ({copy}){ending}"));
    }
}
