//! Wrong characters: where to look, what else could stand there, and the evidence for each guess.

pub mod alphabet;
pub mod candidates;
pub(crate) mod dictionary;
pub mod passages;
