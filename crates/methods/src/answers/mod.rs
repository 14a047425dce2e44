//! Marks answers by their content.

mod alignment;
mod conflicts;
mod exchange;
mod features;
pub mod fitting;
pub mod lesk;
pub mod likeness;
pub mod marking;
pub mod observation;
pub mod paper;
mod points;
pub mod probes;
pub mod reading;
pub mod scorer;
mod spoken;
mod stance;
mod table;
pub mod tagger;
pub mod text;
mod vocabulary;
pub mod wordnet;
mod words;
