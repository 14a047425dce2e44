//! Photos of handwriting, and the essays that they belong to.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tempfile::{NamedTempFile, TempPath};
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::hand_in::Photo;
use zhupi_domain::{Error, Result};

use crate::document::picture_type;
use crate::source::{self, Reading};

/// A file on disk. An unpacked one is removed when its last holder lets go.
#[derive(Clone, Debug)]
pub enum Stored {
    Original(PathBuf),
    Unpacked(Arc<TempPath>),
}

impl Stored {
    pub fn unpacked(file: NamedTempFile) -> Self {
        Self::Unpacked(Arc::new(file.into_temp_path()))
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Original(path) => path,
            Self::Unpacked(path) => path,
        }
    }
}

/// A photo that waits on disk: a class's photos together may not fit in memory.
#[derive(Clone, Debug)]
pub struct WaitingPhoto {
    pub name: String,
    pub media_type: &'static str,
    pub(super) stored: Stored,
}

impl WaitingPhoto {
    pub fn load(&self) -> Result<Photo> {
        let path = self.stored.path();
        let bytes = source::bytes_of(path).map_err(|cause| Error::file(path, cause))?;
        Ok(Photo { name: self.name.clone(), media_type: self.media_type.to_owned(), bytes })
    }

    /// A picture inside the file called `document`.
    pub(super) fn embedded(document: &str, page: usize, bytes: &[u8]) -> Reading<Self> {
        let media_type = picture_type(bytes).ok_or(FileFault::UnsupportedFormat)?;
        let name =
            format!("{}-{page}.{}", source::stem(document.as_ref()), media_type.trim_start_matches("image/"));
        let mut file = NamedTempFile::new()?;
        file.write_all(bytes)?;
        Ok(Self { name, media_type, stored: Stored::unpacked(file) })
    }
}

/// `作文.jpg` is the page before `作文 (2).jpg`, and `第二页` the one before `第三页`.
pub fn page_order(file: &str) -> String {
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let numbered =
        pattern!("([一二三四五六七八九])[页张]|[正反背]面").replace_all(stem, |page: &regex::Captures| {
            let sides = usize::from(!page[0].starts_with('正'));
            let index = page
                .get(1)
                .and_then(|digit| "一二三四五六七八九".chars().position(|c| digit.as_str().starts_with(c)));
            (index.unwrap_or(sides) + 1).to_string()
        });
    crate::files::natural_key(&numbered)
}
