//! Marks answers by their content.

mod alignment;
mod conflicts;
mod exchange;
mod features;
pub mod fitting;
pub mod lesk;
mod likeness;
pub mod marking;
pub mod observation;
mod padding;
pub mod paper;
mod points;
pub mod probes;
pub mod reading;
pub mod scorer;
mod shares;
mod spoken;
mod stance;
pub mod suggestion;
mod table;
pub mod tagger;
pub mod text;
mod vocabulary;
pub mod wordnet;
mod words;
