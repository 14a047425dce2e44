//! Photos of handwritten essays.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use zhupi_domain::hand_in::Photo;
use zhupi_domain::paper::Picture;
use zhupi_domain::submission::StoredPhoto;
use zhupi_domain::workspace::Id;
use zhupi_domain::{Error, Result};

use crate::App;
use crate::config::at;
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

    pub(crate) fn photo_bytes(&self, photo: &StoredPhoto) -> Result<Vec<u8>> {
        let path = self.shelved(Shelf::Photos, &photo.file);
        fs::read(&path).map_err(at(&path))
    }
}
