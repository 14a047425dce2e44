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
    edits::eval(session, &marker, data)?;
    types::eval(session, &marker, data)?;
    fluency::eval(session, &marker, data)
}
