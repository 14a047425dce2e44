//! Measures edits, rewrites, types and fluency at the default thresholds, beside baselines and ablations.

pub mod edits;
mod fluency;
mod rewrites;
mod types;

use std::path::Path;

use zhupi_domain::Result;

use super::Marker;
use crate::rewriter::Rewriter;
use crate::session::Session;
use edits::{GRAMMAR_SETS, SPELLING_SETS, examine};

pub fn eval(session: &Session, data: &Path) -> Result<()> {
    let marker = Marker::load(session)?;
    for set in SPELLING_SETS {
        edits::eval(session, &marker, &examine(session, &marker, data, set)?);
    }
    let rewriter = Rewriter::load(session)?;
    for set in GRAMMAR_SETS {
        let examined = examine(session, &marker, data, set)?;
        edits::eval(session, &marker, &examined);
        rewrites::eval(session, &marker, &rewriter, &examined);
    }
    types::eval(session, &marker, data)?;
    fluency::eval(session, &marker, data)
}

pub fn eval_rewriter(session: &Session, data: &Path) -> Result<()> {
    let rewriter = Rewriter::load(session)?;
    let marker = Marker::load(session)?;
    for set in GRAMMAR_SETS {
        rewrites::eval(session, &marker, &rewriter, &examine(session, &marker, data, set)?);
    }
    Ok(())
}
