//! Knowledge tracing: the paper's network, entered in a trial with the plain tracers of `zhupi_methods`.

mod adam;
mod baselines;
mod batch;
mod eval;
mod fitting;
mod layers;
mod network;
mod tape;
mod vocabulary;

use std::sync::Mutex;

pub use eval::{eval, speed};
use zhupi_domain::Result;
use zhupi_domain::engine::Reply;
use zhupi_domain::progress::Stage;
use zhupi_domain::tracing::{History, TraceRequest, Traced};
use zhupi_methods::tracing::stacked::Correction;
use zhupi_methods::tracing::{Predictions, Record, trial};

use self::fitting::{Fitting, schedule};
use self::network::{Design, Network};
use self::vocabulary::Fewest;
use crate::session::Session;

/// A rarer question's vector would only learn its few answers by heart. Its difficulty is in the evidence.
const FEWEST: Fewest = Fewest { question: Some(100), topic: Some(30) };
const EPOCHS: usize = 8;
const LEARNING_RATE: f64 = 4e-3;

pub fn trace(session: &Session, request: &TraceRequest) -> Result<()> {
    session.report(Stage::Encoding, 0, 0);
    (session.reply)(Reply::Traced(blend(session, &request.log, &request.cases)));
    Ok(())
}

fn blend(session: &Session, log: &[History], cases: &[History]) -> Traced {
    let advance = meter(session);
    trial::trace(log, cases, |correction, log, cases, share| {
        network(Design::Whole, correction, &|step| advance(step * f64::from(share)), log, cases)
    })
}

/// The network learns what the corrected estimates of ability leave unexplained.
fn network(
    design: Design,
    correction: &Correction,
    advance: &(dyn Fn(f64) + Sync),
    log: &[&Record],
    cases: &[&Record],
) -> Predictions {
    let fitting = Fitting {
        fewest: FEWEST,
        schedule: schedule(log, EPOCHS, LEARNING_RATE),
        base: &|evidence| correction.odds(evidence),
        advance,
    };
    fitting.predict(|make| Network::new(design, make), log, cases)
}

/// Reports the percentage done, given the share that each step is.
fn meter(session: &Session) -> impl Fn(f64) + Sync {
    let done = Mutex::new(0.0);
    move |share| {
        let mut done = done.lock().expect("reporting does not panic");
        *done += share;
        session.report(Stage::Fitting, (100.0 * *done) as u64, 100);
    }
}
