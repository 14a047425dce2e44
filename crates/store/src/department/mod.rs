//! Topics and objectives, where papers belong, and bundles.

mod bundles;
pub(crate) mod contents;
mod course_tags;
mod filing;
pub(crate) mod tags;

pub use contents::Edition;
pub use course_tags::CourseTags;
pub use filing::FoundPaper;
pub use tags::TaggableQuestion;
