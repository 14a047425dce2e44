//! The vocabulary that every other crate shares. It holds no I/O.

pub mod alignment;
pub mod analysis;
pub mod answers;
pub mod arithmetic;
pub mod department;
pub mod engine;
pub mod error;
pub mod essay;
pub mod exam;
pub mod fault;
pub mod file_fault;
pub mod fluency;
pub mod habits;
pub mod hand_in;
pub mod heatmap;
pub mod labels;
pub mod model_error;
pub mod panics;
pub mod paper;
pub mod progress;
pub mod prompt;
pub mod protected;
pub mod resemblance;
pub mod rewriting;
pub mod roster;
pub mod rubric;
pub mod safety;
pub mod score_sheet;
pub mod speech;
pub mod stored_paper;
pub mod submission;
pub mod topics;
pub mod tracing;
pub mod workspace;

pub use error::{Error, Result};
