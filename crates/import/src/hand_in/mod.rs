//! From whatever a class handed in to its essays and photos.

mod author;
mod bundle;
mod collection;
mod contents;
mod name_line;
mod photo;
mod pupils;
mod sheet;

use std::io::Read;
use std::path::{Path, PathBuf};

use zhupi_domain::essay::Essay;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::hand_in::Origin;
use zhupi_domain::progress::{Progress, Stage};
use zhupi_domain::{Error, Result};

use self::author::Author;
use self::bundle::{Bundle, Member};
use self::photo::Stored;
pub use self::photo::WaitingPhoto;
use self::pupils::Found;
use crate::document::picture_type;
use crate::names::Roster;
use crate::source::{self, Reading};
use crate::{files_under, limits};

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
    let files = files_under(paths);
    if files.len() > limits::HAND_IN_FILES {
        return Err(Error::file(&paths[0], FileFault::TooManyFiles { limit: limits::HAND_IN_FILES }));
    }
    let roster = Roster::new(roster);
    let mut intake = Intake {
        roster,
        progress,
        found: Vec::new(),
        done: 0,
        files: files.len(),
        unpacked: 0,
        characters: 0,
    };
    for file in files {
        intake.step()?;
        match file {
            Ok(path) => {
                let origin = Origin { path: path.display().to_string(), ..Origin::default() };
                intake.visit(Stored::Original(path), &origin, 0)?;
            }
            Err(error) => intake.found.push(Err(error)),
        }
    }
    Ok(pupils::gather(intake.found))
}

struct Intake<'a> {
    roster: Roster,
    progress: &'a mut dyn FnMut(Progress) -> Result<()>,
    found: Vec<Result<Found>>,
    done: u64,
    // What has been taken on so far, against the limits.
    files: usize,
    unpacked: u64,
    characters: usize,
}

enum Kind {
    Photo(&'static str),
    Bundle(Box<Bundle>, Vec<Member>),
    Other,
}

impl Intake<'_> {
    fn step(&mut self) -> Result<()> {
        let progress = Progress { stage: Stage::Reading, done: self.done, total: self.files as u64 };
        self.done += 1;
        (self.progress)(progress)
    }

    fn refuse(&mut self, origin: &Origin, cause: FileFault) {
        self.found.push(Err(Error::File { path: origin.file(), cause }));
    }

    /// `depth` counts the zips around the file. Fails only when cancelled.
    fn visit(&mut self, stored: Stored, origin: &Origin, depth: usize) -> Result<()> {
        let outcome = match source::guarded(|| kind_of(stored.path())) {
            Ok(Kind::Bundle(mut bundle, members)) => match self.admit(&members, depth) {
                Ok(()) => return self.unpack(&mut bundle, &members, origin, depth),
                refused => refused,
            },
            Ok(Kind::Photo(media_type)) => {
                let (author, name) = self.identify(origin, true);
                let photos = vec![WaitingPhoto { name, media_type, stored }];
                self.found.push(Ok(Found {
                    origin: origin.clone(),
                    author,
                    text: String::new(),
                    photos,
                    is_loose: true,
                }));
                Ok(())
            }
            Ok(Kind::Other) => self.read(stored.path(), origin),
            Err(cause) => Err(cause),
        };
        outcome.unwrap_or_else(|cause| self.refuse(origin, cause));
        Ok(())
    }

    /// Judges a zip by what it declares, before anything is unpacked.
    fn admit(&mut self, members: &[Member], depth: usize) -> Reading<()> {
        if depth >= limits::ZIP_DEPTH {
            return Err(FileFault::ZipsTooDeep { limit: limits::ZIP_DEPTH });
        } else if members.is_empty() {
            return Err(FileFault::Empty);
        } else if members.iter().all(|member| member.cost() == Err(FileFault::Encrypted)) {
            return Err(FileFault::Encrypted);
        } else if self.files + members.len() > limits::HAND_IN_FILES {
            return Err(FileFault::TooManyFiles { limit: limits::HAND_IN_FILES });
        }
        self.spend(members.iter().flat_map(Member::cost).fold(0, u64::saturating_add))?;
        self.files += members.len();
        Ok(())
    }

    fn spend(&mut self, bytes: u64) -> Reading<()> {
        if bytes > (limits::HAND_IN_UNPACKED_MB << 20) - self.unpacked {
            return Err(FileFault::TooLarge { limit_mb: limits::HAND_IN_UNPACKED_MB });
        }
        self.unpacked += bytes;
        Ok(())
    }

    fn unpack(&mut self, bundle: &mut Bundle, members: &[Member], zip: &Origin, depth: usize) -> Result<()> {
        for member in members {
            self.step()?;
            let name =
                zip.member.as_ref().map_or(member.name.clone(), |outer| format!("{outer}/{}", member.name));
            let origin = Origin { member: Some(name), ..zip.clone() };
            match source::guarded(|| bundle.unpack(member)) {
                Ok(stored) => self.visit(stored, &origin, depth + 1)?,
                Err(cause) => self.refuse(&origin, cause),
            }
        }
        Ok(())
    }

    /// The file's author, and its own name.
    fn identify(&self, origin: &Origin, is_photo: bool) -> (Author, String) {
        let members: Vec<&str> = origin.member.iter().flat_map(|member| member.split('/')).collect();
        let name = Path::new(&origin.file()).file_name().unwrap_or_default().to_string_lossy().into_owned();
        (Author::of(origin.path.as_ref(), &members, is_photo, &self.roster), name)
    }

    fn read(&mut self, path: &Path, origin: &Origin) -> Reading<()> {
        let (author, name) = self.identify(origin, false);
        let (bytes, roster) = (source::bytes_of(path)?, &self.roster);
        let essays = source::guarded(|| contents::read(&bytes, &name, &author, roster))?;
        let characters: usize = essays.iter().flatten().map(|essay| essay.text.chars().count()).sum();
        source::check_length(self.characters + characters, limits::HAND_IN_CHARACTERS)?;
        let photos = essays.iter().flatten().flat_map(|essay| &essay.photos);
        self.spend(photos.flat_map(|photo| photo.stored.path().metadata()).map(|file| file.len()).sum())?;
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

fn kind_of(path: &Path) -> Reading<Kind> {
    let metadata = path.metadata()?;
    // A pipe can be read only once.
    if !metadata.is_file() {
        return Ok(Kind::Other);
    }
    let mut head = Vec::new();
    std::fs::File::open(path)?.take(16).read_to_end(&mut head)?;
    let photo_format = |format: &str| Err(FileFault::PhotoFormat { format: format.to_owned() });
    let archive_format = |format: &str| Err(FileFault::ArchiveFormat { format: format.to_owned() });
    match (picture_type(&head), head.get(..4).unwrap_or_default(), head.get(4..12).unwrap_or_default()) {
        (Some(_), ..) if metadata.len() > limits::FILE_MB << 20 => {
            Err(FileFault::TooLarge { limit_mb: limits::FILE_MB })
        }
        (Some(media_type), ..) => Ok(Kind::Photo(media_type)),
        (_, b"PK\x03\x04" | b"PK\x05\x06", _) => Ok(Bundle::open(path)?
            .map_or(Kind::Other, |(bundle, members)| Kind::Bundle(Box::new(bundle), members))),
        (.., b"ftypheic" | b"ftypheix" | b"ftyphevc" | b"ftypmif1" | b"ftypmsf1") => photo_format("HEIC"),
        (.., b"ftypavif") => photo_format("AVIF"),
        (_, b"II*\0" | b"MM\0*", _) => photo_format("TIFF"),
        (_, b"Rar!", _) => archive_format("RAR"),
        (_, b"7z\xBC\xAF", _) => archive_format("7z"),
        _ => Ok(Kind::Other),
    }
}
