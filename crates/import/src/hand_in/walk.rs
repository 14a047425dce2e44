//! Every file in some folders and zips, within the limits.

use std::io::Read;
use std::path::{Path, PathBuf};

use zhupi_domain::file_fault::FileFault;
use zhupi_domain::hand_in::Origin;
use zhupi_domain::progress::{Progress, Stage};
use zhupi_domain::{Error, Result};

use super::bundle::{Bundle, Member};
use super::photo::Stored;
use crate::source::{self, Reading};
use crate::{files_under, limits};

pub struct File {
    pub stored: Stored,
    pub origin: Origin,
    /// Its first bytes. Empty for a pipe, which can be read only once.
    pub head: Vec<u8>,
}

/// The bytes that have been unpacked so far.
pub struct Unpacked(u64);

type Each<'a> = dyn FnMut(Result<File>, &mut Unpacked) -> Result<()> + 'a;

/// Gives `each` file that is no zip, or why one cannot be read. An error from a callback ends the walk.
pub fn walk(
    paths: &[PathBuf],
    progress: &mut dyn FnMut(Progress) -> Result<()>,
    each: &mut Each,
) -> Result<()> {
    let files = files_under(paths);
    if files.len() > limits::FILES {
        return Err(Error::file(&paths[0], FileFault::TooManyFiles { limit: limits::FILES }));
    }
    let mut walk =
        Walk { progress, each, done: 0, files: files.len(), unpacked: Unpacked(0), allowance: 0, spent: 0 };
    for file in files {
        walk.step()?;
        match file {
            Ok(path) => {
                let origin = Origin { path: path.display().to_string(), ..Origin::default() };
                let size = path.metadata().map_or(0, |file| file.len());
                (walk.allowance, walk.spent) = ((limits::ZIP_RATIO * size).max(limits::UNPACKED_MB << 20), 0);
                walk.visit(Stored::Original(path), origin, 0)?;
            }
            Err(error) => (walk.each)(Err(error), &mut walk.unpacked)?,
        }
    }
    Ok(())
}

struct Walk<'a, 'b> {
    progress: &'a mut dyn FnMut(Progress) -> Result<()>,
    each: &'a mut Each<'b>,
    done: u64,
    files: usize,
    unpacked: Unpacked,
    /// What the outermost zip, with those inside it, may unpack to, and has.
    allowance: u64,
    spent: u64,
}

enum Kind {
    Bundle(Box<Bundle>, Vec<Member>),
    Other { head: Vec<u8> },
}

impl Walk<'_, '_> {
    fn step(&mut self) -> Result<()> {
        let progress = Progress { stage: Stage::Reading, done: self.done, total: self.files as u64 };
        self.done += 1;
        (self.progress)(progress)
    }

    fn refuse(&mut self, origin: &Origin, cause: FileFault) -> Result<()> {
        (self.each)(Err(Error::File { path: origin.file(), cause }), &mut self.unpacked)
    }

    /// `depth` counts the zips around the file.
    fn visit(&mut self, stored: Stored, origin: Origin, depth: usize) -> Result<()> {
        match source::guarded(|| kind_of(stored.path())) {
            Ok(Kind::Bundle(mut bundle, members)) => match self.admit(&members, depth) {
                Ok(()) => self.unpack(&mut bundle, &members, &origin, depth),
                Err(cause) => self.refuse(&origin, cause),
            },
            Ok(Kind::Other { head }) => (self.each)(Ok(File { stored, origin, head }), &mut self.unpacked),
            Err(cause) => self.refuse(&origin, cause),
        }
    }

    /// Judges a zip by what it declares, before anything is unpacked.
    fn admit(&mut self, members: &[Member], depth: usize) -> Reading<()> {
        if depth >= limits::ZIP_DEPTH {
            return Err(FileFault::ZipsTooDeep { limit: limits::ZIP_DEPTH });
        } else if members.is_empty() {
            return Err(FileFault::Empty);
        } else if members.iter().all(|member| member.cost() == Err(FileFault::Encrypted)) {
            return Err(FileFault::Encrypted);
        } else if self.files + members.len() > limits::FILES {
            return Err(FileFault::TooManyFiles { limit: limits::FILES });
        }
        let cost = members.iter().flat_map(Member::cost).fold(0, u64::saturating_add);
        if cost > self.allowance - self.spent {
            return Err(FileFault::ExpandsTooFar { limit_mb: self.allowance >> 20 });
        }
        self.unpacked.spend(cost)?;
        self.spent += cost;
        self.files += members.len();
        Ok(())
    }

    fn unpack(&mut self, bundle: &mut Bundle, members: &[Member], zip: &Origin, depth: usize) -> Result<()> {
        for member in members {
            self.step()?;
            let name =
                zip.member.as_ref().map_or(member.name.clone(), |outer| format!("{outer}/{}", member.name));
            let origin = Origin { member: Some(name), ..zip.clone() };
            match source::guarded(|| bundle.unpack(member)) {
                Ok(stored) => self.visit(stored, origin, depth + 1)?,
                Err(cause) => self.refuse(&origin, cause)?,
            }
        }
        Ok(())
    }
}

impl Unpacked {
    pub fn spend(&mut self, bytes: u64) -> Reading<()> {
        if bytes > (limits::HAND_IN_UNPACKED_MB << 20) - self.0 {
            return Err(FileFault::TooLarge { limit_mb: limits::HAND_IN_UNPACKED_MB });
        }
        self.0 += bytes;
        Ok(())
    }
}

fn kind_of(path: &Path) -> Reading<Kind> {
    let mut head = Vec::new();
    if path.metadata()?.is_file() {
        std::fs::File::open(path)?.take(64).read_to_end(&mut head)?;
    }
    let archive_format = |format: &str| Err(FileFault::ArchiveFormat { format: format.to_owned() });
    let bundle = match head.get(..4).unwrap_or_default() {
        b"PK\x03\x04" | b"PK\x05\x06" => Bundle::open(path)?,
        b"Rar!" => return archive_format("RAR"),
        b"7z\xBC\xAF" => return archive_format("7z"),
        _ => None,
    };
    Ok(bundle.map_or(Kind::Other { head }, |(bundle, members)| Kind::Bundle(Box::new(bundle), members)))
}
