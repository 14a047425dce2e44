//! Puts each pupil's photos with her essay.

use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::essay::Essay;
use zhupi_domain::hand_in::Origin;

use super::HandIn;
use super::author::Author;
use super::photo::{WaitingPhoto, page_order};

pub struct Found {
    pub origin: Origin,
    pub author: Author,
    pub text: String,
    pub photos: Vec<WaitingPhoto>,
    /// A photo that is a file of its own.
    pub is_loose: bool,
}

impl Found {
    fn folder(&self) -> Option<std::path::PathBuf> {
        Path::new(&self.origin.file()).parent().map(Path::to_owned)
    }
}

/// Written essays keep their order. Pupils who have only photos come after them.
pub fn gather(found: Vec<Result<Found>>) -> Vec<Result<HandIn>> {
    let (mut all, mut loose) = (Vec::new(), Vec::new());
    for item in found {
        match item {
            Ok(photo) if photo.is_loose => loose.push(photo),
            other => all.push(other),
        }
    }
    loose.sort_by_cached_key(|photo| page_order(&photo.origin.file()));
    for photo in loose {
        match owner(&mut all, &photo) {
            Some(essay) => essay.photos.extend(photo.photos),
            None => all.push(Ok(photo)),
        }
    }
    let hand_in = |Found { origin, author, text, photos, .. }| HandIn {
        origin,
        essay: Essay { student_number: author.number, student_name: author.name, text },
        photos,
    };
    all.into_iter().map(|found| found.map(hand_in)).collect()
}

fn owner<'a>(all: &'a mut [Result<Found>], photo: &Found) -> Option<&'a mut Found> {
    let folder = photo.folder();
    let mut fitting: Vec<&mut Found> =
        all.iter_mut().flatten().filter(|found| found.author.may_be(&photo.author)).collect();
    // `1.jpg` or `作文.jpg` names no one, so it reaches no further than its own folder.
    let names_no_one = photo.author.evidence < super::author::Evidence::NamedFolder;
    if names_no_one || fitting.iter().any(|found| found.folder() == folder) {
        fitting.retain(|found| found.folder() == folder);
    }
    // Between namesakes the teacher decides: the photo joins only others that are as undecided.
    if fitting.iter().any(|one| fitting.iter().any(|other| !one.author.may_be(&other.author))) {
        fitting.retain(|found| found.is_loose && found.author.number == photo.author.number);
    }
    fitting.into_iter().next()
}
