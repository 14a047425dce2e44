//! From whatever a class handed in to its essays and photos.

use std::path::PathBuf;

use zhupi_domain::Result;
use zhupi_domain::essay::Essay;
use zhupi_domain::hand_in::{Origin, Photo};
use zhupi_domain::progress::Progress;

#[derive(Clone, Debug)]
pub struct HandIn {
    pub origin: Origin,
    /// The text is empty where there are only photos.
    pub essay: Essay,
    /// In page order.
    pub photos: Vec<WaitingPhoto>,
}

/// A photo that waits on disk: a class's photos together may not fit in memory.
#[derive(Clone, Debug)]
pub struct WaitingPhoto {
    pub name: String,
    pub media_type: &'static str,
}

impl WaitingPhoto {
    pub fn load(&self) -> Result<Photo> {
        todo!()
    }
}

/// Every essay in or below `paths`. What cannot be read is an error in its place, and the rest goes on.
/// `roster` holds the class's names, if they are known. An error from `progress` cancels the whole call.
pub fn read_hand_ins(
    _paths: &[PathBuf],
    _roster: &[String],
    _progress: &mut dyn FnMut(Progress) -> Result<()>,
) -> Result<Vec<Result<HandIn>>> {
    todo!()
}
