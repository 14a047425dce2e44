//! Faults of grammar and punctuation: making them, finding them by rule, and scoring their correction.

pub mod annotated;
pub mod synthesis;
