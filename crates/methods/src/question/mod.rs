//! From a question's text to the features that decide its Bloom cell and answer type.

pub mod answer_type;
pub mod head;
pub mod terms;
pub mod weights;
pub mod words;
