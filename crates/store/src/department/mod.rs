//! Topics and objectives, where papers belong, and bundles.

mod bundles;
pub(crate) mod contents;
mod filing;
pub(crate) mod tags;

pub use filing::FoundPaper;
pub use tags::TaggableQuestion;
