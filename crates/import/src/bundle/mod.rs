//! A colleague's bundle of papers. It is taken whole or not at all.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::department::BundleFault::{BundleDamaged, BundleNewer, NotABundle};
use zhupi_domain::department::bundle::{EXTENSION, FORMAT, Header, SharedPaper, VERSION, checksum};
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::paper::Question;

use crate::source::{self, Reading};

/// By its ending or, as mail programs rename files, by its first bytes.
pub fn is_bundle(path: &Path) -> bool {
    let mut start = Vec::new();
    let mut read = || File::open(path)?.take(64).read_to_end(&mut start);
    source::extension(path) == EXTENSION || path.is_file() && read().is_ok() && names_format(&start)
}

pub fn read_bundle(path: &Path) -> Result<Vec<SharedPaper>> {
    source::read_file(path, parse)
}

fn names_format(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(&bytes[..bytes.len().min(64)]).contains(&format!("\"{FORMAT}\""))
}

fn parse(bytes: &[u8]) -> Reading<Vec<SharedPaper>> {
    if !names_format(bytes) {
        return Err(FileFault::Bundle(NotABundle));
    }
    let damaged = || FileFault::Bundle(BundleDamaged);
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.trim_start_matches('\u{FEFF}').lines().filter(|line| !line.is_empty());
    let header: Header = serde_json::from_str(lines.next().unwrap_or_default()).map_err(|_| damaged())?;
    if header.version > VERSION {
        return Err(FileFault::Bundle(BundleNewer));
    }
    if checksum(lines.clone()) != header.checksum {
        return Err(damaged());
    }
    lines.map(|line| serde_json::from_str(line).ok().filter(is_sound).ok_or_else(damaged)).collect()
}

fn is_sound(SharedPaper { uid, filing, paper, notes, .. }: &SharedPaper) -> bool {
    fn holds_together(question: &Question, pictures: usize) -> bool {
        question.marks.is_none_or(|marks| marks >= 0.0)
            && question.pictures.iter().all(|&picture| picture < pictures)
            && question.parts.iter().all(|part| holds_together(part, pictures))
    }
    [uid, &filing.course, &paper.title].iter().all(|name| !name.trim().is_empty())
        && !notes.is_empty()
        && notes.len() == paper.questions().count()
        && paper.questions().all(|question| holds_together(question, paper.pictures.len()))
        && paper.pictures.iter().all(|picture| picture.media_type.starts_with("image/"))
}
