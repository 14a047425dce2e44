//! Zhupi's networks and their training. `zhupi_domain::engine` describes the program's protocol.

mod answers;
pub mod bart;
mod data;
mod decoder;
pub mod device;
pub mod encoder;
mod essay;
mod parser;
mod questions;
mod rewriter;
mod rewriting;
mod session;
pub mod speech;
mod tracing;
mod training;
mod weights;

mod shipped {
    include!(concat!(env!("OUT_DIR"), "/shipped.rs"));
}

use zhupi_domain::engine::{Job, Reply, Subject, Task};
use zhupi_domain::{Error, Result};

use session::Session;

/// Runs one job. `reply` gets everything but the closing `Done` or `Failed`.
pub fn run(job: Job, reply: &(dyn Fn(Reply) + Sync)) -> Result<()> {
    let mut session = Session::open(job.device, job.models, reply)?;
    match job.task {
        Task::Probe => {
            reply(Reply::Adapter(session.processor.adapter.clone()));
            Ok(())
        }
        Task::Measure => session.measure(),
        Task::Label { texts } => questions::label(&session, &texts),
        Task::MarkEssays { texts, protected, habits } => essay::mark(&session, &texts, &protected, &habits),
        Task::Rewrite { texts, protected } => rewriting::rewrite(&session, &texts, &protected),
        Task::SuggestMarks { questions } => answers::suggest(&session, &questions),
        Task::Transcribe { recordings } => speech::transcribe(&session, &recordings),
        Task::Trace(request) => tracing::trace(&session, &request),
        Task::Refit { decisions, seeds, out } => questions::refit(&session, &decisions, seeds, &out),
        Task::Train { subject, data, out } => {
            // Later steps of training build on what earlier ones wrote.
            session.models.heads = Some(out.clone());
            match subject {
                Subject::Bloom | Subject::AnswerType => questions::train(&session, &data, &out),
                Subject::Parser => parser::train(&session, &data, &out),
                Subject::Essay => essay::train(&session, &data, &out),
                Subject::Answers => answers::train(&session, &data, &out),
                Subject::Rewriter => rewriting::train(&session, &data, &out),
                Subject::Speech | Subject::Tracing | Subject::TracerSpeed | Subject::Encoder => {
                    Err(Error::Internal { detail: format!("{subject:?} ships no weights") })
                }
            }
        }
        Task::Eval { subject, data } => match subject {
            Subject::Bloom => questions::eval_bloom(&session, &data),
            Subject::AnswerType => questions::eval_answer_type(&session, &data),
            Subject::Parser => parser::eval(&session, &data),
            Subject::Essay => essay::eval(&session, &data),
            Subject::Answers => answers::eval(&session, &data),
            Subject::Speech => speech::eval(&session, &data),
            Subject::Tracing => tracing::eval(&session, &data),
            Subject::TracerSpeed => tracing::speed(&session, &data),
            Subject::Rewriter => rewriting::eval::eval(&session, &data),
            Subject::Encoder => encoder::speed::eval(&session, &data),
        },
    }
}
