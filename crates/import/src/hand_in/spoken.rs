//! The recordings that a class handed in.

use std::path::{Path, PathBuf};

use zhupi_domain::hand_in::{Origin, RosterEntry};
use zhupi_domain::progress::Progress;
use zhupi_domain::{Error, Result};

use super::author::Evidence;
use super::identify;
use super::walk::{File, walk};
use crate::names::Roster;
use crate::recording::{Sound, is_recording, read_recording};

pub struct SpokenHandIn {
    pub origin: Origin,
    pub pupil: RosterEntry,
    /// The file is named after somebody, and not merely `New Recording 3`.
    pub is_named: bool,
    pub sound: Sound,
}

/// Gives `each` recording in or below `paths` as it is decoded, or why a file cannot be read.
/// `roster` holds the class's names. An error from a callback cancels the whole call.
pub fn read_spoken(
    paths: &[PathBuf],
    roster: &[String],
    progress: &mut dyn FnMut(Progress) -> Result<()>,
    mut each: impl FnMut(Result<SpokenHandIn>) -> Result<()>,
) -> Result<()> {
    let roster = Roster::new(roster);
    let read = |File { stored, origin, .. }| {
        let sound = read_recording(stored.path()).map_err(|error| match error {
            Error::File { cause, .. } => Error::File { path: origin.file(), cause },
            other => other,
        })?;
        let (author, _) = identify(&origin, false, &roster);
        let is_named = author.evidence > Evidence::SomeWords;
        Ok(SpokenHandIn {
            origin,
            pupil: RosterEntry { number: author.number, name: author.name },
            is_named,
            sound,
        })
    };
    walk(paths, progress, &mut |file, _| each(file.and_then(read)))
}

/// Whether this is a recording, or a zip with one among its first files.
pub fn holds_recordings(path: &Path) -> bool {
    const LOOKED_AT: u64 = 6;
    let mut found = false;
    let mut go_on =
        |progress: Progress| if progress.done < LOOKED_AT { Ok(()) } else { Err(Error::Cancelled) };
    drop(walk(&[path.to_owned()], &mut go_on, &mut |file, _| {
        found |= file.is_ok_and(|file| is_recording(&file.head));
        Ok(())
    }));
    found
}
