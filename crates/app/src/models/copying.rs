//! Copying one model into the models folder.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use tempfile::TempPath;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::{Error, Result};

use super::Model;
use super::catalogue::{Content, PARTS};
use super::file::{ModelFile, record_of};
use super::meter::Meter;
use super::source::Source;
use super::staged::PART;
use crate::App;
use crate::config::at;

/// A file to copy. Its hash is known from the catalogue or from its record, if from anywhere.
struct Wanted {
    name: String,
    bytes: u64,
    right: Option<Content>,
}

impl App {
    /// Installs nothing of the model unless all its files are right.
    pub(super) fn copy_model(
        &self,
        model: &Model,
        source: &mut Source,
        from: &Path,
        meter: &mut Meter,
    ) -> Result<()> {
        let (files, folder) = (wanted_files(model, source, from)?, self.folder_of(model));
        fs::create_dir_all(&folder).map_err(at(&folder))?;
        let mut copies = Vec::new();
        for Wanted { name, bytes, right } in files {
            let (original, path) = (from.join(&name), folder.join(&name).with_added_extension("copy"));
            let copy = TempPath::try_from_path(&path).map_err(at(&path))?;
            let mut writer = File::create(&copy).map_err(at(&path))?;
            let failure = source.failure(&original);
            let reader = source.open(&original, bytes).map_err(&failure)?;
            let found = meter.read(reader, failure, |chunk| writer.write_all(chunk).map_err(at(&path)))?;
            if found.bytes != bytes || right.is_some_and(|right| right != found) {
                return Err(Error::WrongModelFile { model: model.id.clone(), file: name });
            }
            copies.push((copy, name, found));
        }
        for (copy, name, found) in copies {
            ModelFile::install(&copy, &folder, &name, found)?;
            // What an interrupted download left, if anything, is of no more use.
            let _ = fs::remove_file(folder.join(name).with_added_extension(PART));
        }
        Ok(())
    }
}

/// 0 if the folder lacks a part, which copying then reports.
pub fn bytes_to_copy(model: &Model, source: &mut Source, folder: &Path) -> u64 {
    let files = wanted_files(model, source, folder).unwrap_or_default();
    files.iter().fold(0, |total, file| file.bytes.saturating_add(total))
}

fn wanted_files(model: &Model, source: &mut Source, folder: &Path) -> Result<Vec<Wanted>> {
    if model.is_pinned() {
        let files = model.files.iter();
        return Ok(files
            .map(|file| Wanted { name: file.name.clone(), bytes: file.bytes, right: Some(file.content()) })
            .collect());
    }
    let present = |names: &[&str]| {
        let found = names.iter().find_map(|&name| Some((name, source.size_of(&folder.join(name))?)));
        let (name, bytes) = found.ok_or_else(|| Error::file(&folder.join(names[0]), FileFault::NotFound))?;
        Ok(Wanted { name: name.to_owned(), bytes, right: source.json(&record_of(&folder.join(name))) })
    };
    PARTS.into_iter().map(present).collect()
}
