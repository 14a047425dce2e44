//! Measures edits, types and fluency at the default thresholds, beside baselines and ablations.

pub mod edits;
mod fluency;
mod types;

use std::path::Path;

use zhupi_domain::Result;

use super::Marker;
use crate::session::Session;

pub fn eval(session: &Session, data: &Path) -> Result<()> {
    let marker = Marker::load(session)?;
    let step = std::env::var("STEP").unwrap_or("edits types fluency".into()); // TEMP
    if step.contains("edits") {
        edits::eval(session, &marker, data)?;
    }
    if step.contains("types") {
        types::eval(session, &marker, data)?;
    }
    if step.contains("fluency") {
        fluency::eval(session, &marker, data)?;
    }
    Ok(())
}
