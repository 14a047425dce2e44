//! Photos of handwritten essays.

use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use zhupi_domain::hand_in::Photo;
use zhupi_domain::paper::Picture;
use zhupi_domain::submission::StoredPhoto;
use zhupi_domain::workspace::Id;
use zhupi_domain::{Error, Result};

use crate::App;
use crate::exports::fresh;
use crate::kept_files::Shelf;

impl App {
    pub(crate) fn keep_photo(&self, Photo { name, media_type, bytes }: Photo) -> Result<StoredPhoto> {
        Ok(StoredPhoto { name, media_type, file: self.shelve(Shelf::Photos, &bytes)? })
    }

    pub(crate) fn get_photo(&self, submission: Id, page: usize) -> Result<Picture> {
        let photo = self.get_submission(submission)?.photos.into_iter().nth(page).ok_or(Error::NotFound)?;
        Ok(Picture {
            base64: BASE64_STANDARD.encode(self.photo_bytes(&photo)?),
            media_type: photo.media_type,
        })
    }

    /// Copies an essay's photos into `folder`.
    pub fn save_photos(&self, submission: Id, folder: &Path) -> Result<Vec<PathBuf>> {
        let save = |photo: &StoredPhoto| {
            let stem = photo.name.rsplit_once('.').map_or(&*photo.name, |(stem, _)| stem);
            self.save_photo(photo, folder, stem)
        };
        self.get_submission(submission)?.photos.iter().map(save).collect()
    }

    pub(crate) fn save_photo(&self, photo: &StoredPhoto, folder: &Path, stem: &str) -> Result<PathBuf> {
        fresh::file(folder, stem, photo.media_type.trim_start_matches("image/"), &self.photo_bytes(photo)?)
    }

    fn photo_bytes(&self, photo: &StoredPhoto) -> Result<Vec<u8>> {
        self.read_shelved(Shelf::Photos, &photo.file)
    }
}
