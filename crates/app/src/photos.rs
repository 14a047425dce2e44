//! Photos of handwritten essays. Each is a file beside the workspace, named by its content.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use zhupi_domain::hand_in::Photo;
use zhupi_domain::paper::Picture;
use zhupi_domain::submission::StoredPhoto;
use zhupi_domain::workspace::Id;
use zhupi_domain::{Error, Result};

use crate::config::at;
use crate::models::hex;
use crate::{App, json_file};

/// A younger file may belong to an import that is still running.
const UNCLAIMED_FOR: Duration = Duration::from_secs(60 * 60);

impl App {
    pub(crate) fn keep_photo(&self, Photo { name, media_type, bytes }: Photo) -> Result<StoredPhoto> {
        let file = hex(&Sha256::digest(&bytes));
        json_file::replace(&self.photos_folder().join(&file), &bytes)?;
        Ok(StoredPhoto { name, media_type, file })
    }

    pub(crate) fn get_photo(&self, submission: Id, page: usize) -> Result<Picture> {
        let photo = self.get_submission(submission)?.photos.into_iter().nth(page).ok_or(Error::NotFound)?;
        Ok(Picture {
            base64: BASE64_STANDARD.encode(self.photo_bytes(&photo)?),
            media_type: photo.media_type,
        })
    }

    pub(crate) fn photo_bytes(&self, photo: &StoredPhoto) -> Result<Vec<u8>> {
        let path = self.photos_folder().join(&photo.file);
        fs::read(&path).map_err(at(&path))
    }

    /// Removes the photos of deleted essays once undo can no longer bring those back.
    pub(crate) fn sweep_photos(&self) -> Result<()> {
        let wanted: HashSet<_> = self.with_store(|store| store.photo_files())?.into_iter().collect();
        for entry in fs::read_dir(self.photos_folder()).into_iter().flatten().flatten() {
            let age =
                entry.metadata().and_then(|file| file.modified()).ok().and_then(|time| time.elapsed().ok());
            if !wanted.contains(&*entry.file_name().to_string_lossy()) && age > Some(UNCLAIMED_FOR) {
                // A file that cannot go now goes next time.
                let _ = fs::remove_file(entry.path());
            }
        }
        Ok(())
    }

    fn photos_folder(&self) -> PathBuf {
        self.config.home.join("photos")
    }
}
