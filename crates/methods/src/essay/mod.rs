//! Faults of grammar and punctuation: making them, finding them by rule, and scoring their correction.

pub mod alignment;
pub mod annotated;
pub mod carrying;
pub mod copying;
pub mod precedents;
pub mod rules;
pub mod scoring;
pub mod synthesis;
