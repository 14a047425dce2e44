//! From whatever a class handed in to its essays, photos and recordings.

mod author;
mod bundle;
mod collection;
mod contents;
mod name_line;
mod photo;
mod pupils;
mod sheet;
mod spoken;
mod walk;

use std::fs;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use zhupi_domain::essay::Essay;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::hand_in::Origin;
use zhupi_domain::progress::Progress;
use zhupi_domain::{Error, Result};

use self::author::Author;
pub use self::photo::WaitingPhoto;
use self::pupils::Found;
pub use self::spoken::{SpokenHandIn, holds_recordings, read_spoken};
use self::walk::{File, Unpacked, walk};
use crate::document::{check_pixels, picture_type};
use crate::limits;
use crate::names::Roster;
use crate::source::{self, Reading};

#[derive(Clone, Debug)]
pub struct HandIn {
    pub origin: Origin,
    /// The text is empty where there are only photos.
    pub essay: Essay,
    /// In page order.
    pub photos: Vec<WaitingPhoto>,
}

/// Every essay in or below `paths`. What cannot be read is an error in its place, and the rest goes on.
/// `roster` holds the class's names, if they are known. An error from `progress` cancels the whole call.
pub fn read_hand_ins(
    paths: &[PathBuf],
    roster: &[String],
    progress: &mut dyn FnMut(Progress) -> Result<()>,
) -> Result<Vec<Result<HandIn>>> {
    let mut intake = Intake { roster: Roster::new(roster), found: Vec::new(), characters: 0 };
    walk(paths, progress, &mut |file, unpacked| {
        match file {
            Ok(file) => intake.take(file, unpacked),
            Err(error) => intake.found.push(Err(error)),
        }
        Ok(())
    })?;
    Ok(pupils::gather(intake.found))
}

struct Intake {
    roster: Roster,
    found: Vec<Result<Found>>,
    /// What has been read so far, against the limit.
    characters: usize,
}

impl Intake {
    fn refuse(&mut self, origin: &Origin, cause: FileFault) {
        self.found.push(Err(Error::File { path: origin.file(), cause }));
    }

    fn take(&mut self, File { stored, origin, head }: File, unpacked: &mut Unpacked) {
        match source::guarded(|| photo_type(stored.path(), &head)) {
            Ok(Some(media_type)) => {
                let (author, name) = identify(&origin, true, &self.roster);
                let photos = vec![WaitingPhoto { name, media_type, stored }];
                self.found.push(Ok(Found { origin, author, text: String::new(), photos, is_loose: true }));
            }
            Ok(None) => self
                .read(stored.path(), &origin, unpacked)
                .unwrap_or_else(|cause| self.refuse(&origin, cause)),
            Err(cause) => self.refuse(&origin, cause),
        }
    }

    fn read(&mut self, path: &Path, origin: &Origin, unpacked: &mut Unpacked) -> Reading<()> {
        let (author, name) = identify(origin, false, &self.roster);
        let (bytes, roster) = (source::bytes_of(path)?, &self.roster);
        let essays = source::guarded(|| contents::read(&bytes, &name, &author, roster))?;
        let characters: usize = essays.iter().flatten().map(|essay| essay.text.chars().count()).sum();
        source::check_length(self.characters + characters, limits::HAND_IN_CHARACTERS)?;
        let photos = essays.iter().flatten().flat_map(|essay| &essay.photos);
        unpacked
            .spend(photos.flat_map(|photo| photo.stored.path().metadata()).map(|file| file.len()).sum())?;
        self.characters += characters;
        for essay in essays {
            match essay {
                Ok(contents::Written { author, row, text, photos }) => {
                    let origin = Origin { row, ..origin.clone() };
                    self.found.push(Ok(Found { origin, author, text, photos, is_loose: false }));
                }
                Err(cause) => self.refuse(origin, cause),
            }
        }
        Ok(())
    }
}

/// The file's author, and its own name.
fn identify(origin: &Origin, is_photo: bool, roster: &Roster) -> (Author, String) {
    let members: Vec<&str> = origin.member.iter().flat_map(|member| member.split('/')).collect();
    let name = Path::new(&origin.file()).file_name().unwrap_or_default().to_string_lossy().into_owned();
    (Author::of(origin.path.as_ref(), &members, is_photo, roster), name)
}

fn photo_type(path: &Path, head: &[u8]) -> Reading<Option<&'static str>> {
    let photo_format = |format: &str| Err(FileFault::PhotoFormat { format: format.to_owned() });
    match (picture_type(head), head.get(..4).unwrap_or_default(), head.get(4..12).unwrap_or_default()) {
        (Some(media_type), ..) => {
            source::check_file_size(path.metadata()?.len())?;
            check_pixels(BufReader::new(fs::File::open(path)?)).map(|()| Some(media_type))
        }
        (.., b"ftypheic" | b"ftypheix" | b"ftyphevc" | b"ftypmif1" | b"ftypmsf1") => photo_format("HEIC"),
        (.., b"ftypavif") => photo_format("AVIF"),
        (_, b"II*\0" | b"MM\0*", _) => photo_format("TIFF"),
        _ => Ok(None),
    }
}
