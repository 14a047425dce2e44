//! Puts each pupil's photos with her essay.

use std::collections::HashMap;
use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::essay::Essay;
use zhupi_domain::hand_in::Origin;

use super::HandIn;
use super::author::Author;
use super::photo::{WaitingPhoto, page_order};

/// No more than these are compared, each with every other.
const NAMESAKES: usize = 50;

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
    let mut places: HashMap<String, Vec<usize>> = HashMap::new();
    let mut indexed = 0;
    for photo in loose {
        for (place, found) in all.iter().enumerate().skip(indexed) {
            let identifiers = found.iter().flat_map(|found| found.author.identifiers());
            identifiers.for_each(|identifier| places.entry(identifier).or_default().push(place));
        }
        indexed = all.len();
        let mut alike: Vec<_> =
            photo.author.identifiers().filter_map(|it| places.get(&it)).flatten().collect();
        alike.sort();
        alike.dedup();
        let alike = alike.into_iter().filter_map(|&place| Some((place, all[place].as_ref().ok()?)));
        match owner(alike, &photo).and_then(|place| all[place].as_mut().ok()) {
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

fn owner<'a>(alike: impl Iterator<Item = (usize, &'a Found)>, photo: &Found) -> Option<usize> {
    let folder = photo.folder();
    let mut fitting: Vec<_> = alike.filter(|(_, found)| found.author.may_be(&photo.author)).collect();
    // `1.jpg` or `作文.jpg` names no one, so it reaches no further than its own folder.
    let names_no_one = photo.author.evidence < super::author::Evidence::NamedFolder;
    if names_no_one || fitting.iter().any(|(_, found)| found.folder() == folder) {
        fitting.retain(|(_, found)| found.folder() == folder);
    }
    // Between namesakes the teacher decides: the photo joins only others that are as undecided.
    let authors = || fitting.iter().take(NAMESAKES).map(|(_, found)| &found.author);
    if authors().any(|one| authors().any(|other| !one.may_be(other))) {
        fitting.retain(|(_, found)| found.is_loose && found.author.number == photo.author.number);
    }
    fitting.first().map(|(place, _)| *place)
}
