//! Measures edits, rewrites, types and fluency at the default thresholds, beside baselines and ablations.

pub mod edits;
mod fluency;
mod types;

use std::path::Path;

use zhupi_domain::Result;

use crate::rewriting::{self, Combined};
use crate::session::Session;
use edits::{Examined, SPELLING_SETS};

pub fn eval(session: &Session, data: &Path) -> Result<()> {
    let combined = Combined::load(session)?;
    let marker = &combined.marker;
    for set in SPELLING_SETS {
        edits::eval(session, marker, &Examined::new(session, marker, set.0, edits::read(data, set)?, &[]));
    }
    rewriting::eval::on_each_set(session, &combined, data, |examined| {
        edits::eval(session, marker, examined)
    })?;
    types::eval(session, marker, data)?;
    fluency::eval(session, marker, data)
}
