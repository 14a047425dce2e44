//! Small statistical models, written as plain loops.

pub mod boosting;
mod lbfgs;
pub mod linear;
pub mod metrics;
pub mod neighbours;
pub mod vector;
