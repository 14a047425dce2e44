//! Recordings into text. These functions need no workspace, and block until they are done or cancelled.

mod evaluation;

use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;

use tempfile::TempDir;
use zhupi_domain::Result;
use zhupi_domain::engine::{Reply, Task};
use zhupi_domain::labels::Language;
use zhupi_domain::progress::{Progress, Stage};
use zhupi_domain::speech::{Recording, Transcript};
use zhupi_import::files_under;
use zhupi_import::recording::{Sound, is_recording, read_recording};

use crate::api::Role;
use crate::config::at;
use crate::engine::Batch;
use crate::{App, Watcher};

/// A second of sound is 32,000 bytes, and costs the CPU about as much as 200 tokens of text.
const BYTES_PER_TOKEN: u64 = 160;

/// A file itself, or the recordings in and below a folder. A folder without any stays, and is reported when it is read.
pub fn recordings_at(path: PathBuf) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path];
    }
    let is_sound = |file: &PathBuf| {
        let mut start = Vec::new();
        File::open(file).and_then(|file| file.take(64).read_to_end(&mut start)).is_err()
            || is_recording(&start)
    };
    let found: Vec<_> =
        files_under(std::slice::from_ref(&path)).into_iter().flatten().filter(is_sound).collect();
    if found.is_empty() { vec![path] } else { found }
}

impl App {
    /// Gives `each` recording's transcript as it comes, in order.
    pub fn transcribe(
        &self,
        recordings: &[Recording],
        watcher: &dyn Watcher,
        each: impl FnMut(usize, Transcript) -> Result<()>,
    ) -> Result<()> {
        let bytes = recordings.iter().filter_map(|recording| Some(recording.path.metadata().ok()?.len()));
        let batch = Batch {
            items: recordings,
            models: self.models(if recordings.is_empty() { &[] } else { &[Role::Speech] })?,
            tokens: (bytes.sum::<u64>() / BYTES_PER_TOKEN) as usize,
            stage: Stage::Transcribing,
            task: &|recordings| Task::Transcribe { recordings },
            result: |reply| match reply {
                Reply::Transcript { index, transcript } => Some((index, transcript)),
                _ => None,
            },
        };
        self.run_batch(&batch, watcher, each)
    }

    /// The same for files in any format, each with the language expected in it. `each` gets a file that
    /// cannot be read as an error in its place. Nothing is given before a missing model is reported.
    pub fn transcribe_files(
        &self,
        files: &[(PathBuf, Option<Language>)],
        watcher: &dyn Watcher,
        mut each: impl FnMut(usize, Result<Transcript>) -> Result<()>,
    ) -> Result<()> {
        let folder = scratch_folder()?;
        let (mut recordings, mut places, mut faults) = (Vec::new(), Vec::new(), Vec::new());
        for (index, (file, language)) in files.iter().enumerate() {
            watcher.go_on()?;
            watcher.progress(Progress {
                stage: Stage::Reading,
                done: index as u64,
                total: files.len() as u64,
            });
            match read_recording(file) {
                Ok(sound) => {
                    recordings.push(keep_in(&folder, index, &sound, *language)?);
                    places.push(index);
                }
                Err(error) => faults.push((index, error)),
            }
        }
        let mut faults = faults.into_iter().peekable();
        self.transcribe(&recordings, watcher, |position, transcript| {
            while let Some((index, error)) = faults.next_if(|(index, _)| *index < places[position]) {
                each(index, Err(error))?;
            }
            each(places[position], Ok(transcript))
        })?;
        faults.try_for_each(|(index, error)| each(index, Err(error)))
    }
}

fn scratch_folder() -> Result<TempDir> {
    let folder = std::env::temp_dir();
    let mut builder = tempfile::Builder::new();
    // Pupils' voices lie in it.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.tempdir_in(&folder).map_err(at(&folder))
}

fn keep_in(folder: &TempDir, index: usize, sound: &Sound, language: Option<Language>) -> Result<Recording> {
    let path = folder.path().join(format!("{index}.wav"));
    fs::write(&path, sound.wav()).map_err(at(&path))?;
    Ok(Recording { path, language })
}
