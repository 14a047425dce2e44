//! Topics and objectives, where papers belong, and bundles.

mod bundles;
mod filing;
pub(crate) mod tags;

pub use filing::FoundPaper;
pub use tags::{Taggable, TaggableQuestion};
