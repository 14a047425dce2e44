//! Makes the shipped essay weights: the tagger, then the rankers on its proposals, then fluency on its vectors.

pub mod fluency;
pub mod lessons;
mod rankers;
pub mod states;
mod tagger;

use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::progress::Stage;

pub use rankers::precedents;

use super::corpus;
use super::fluency::SHIPPED;
use super::reader::Reader;
use crate::session::Session;

const ESSAYS_FOR_SCREENS: usize = 100;

/// An interrupted run resumes from the tagger that it left in `out`.
pub fn train(session: &Session, data: &Path, out: &Path) -> Result<()> {
    let (ranked, tagged): (Vec<_>, Vec<_>) =
        corpus::samples(data)?.into_iter().partition(|one| one.is_for_rankers());
    let (clean, prose): (Vec<_>, Vec<_>) =
        corpus::prose(data)?.into_iter().partition(|one| one.is_for_rankers());
    tagger::train(session, &lessons::lessons(&tagged, &prose, &corpus::look_alikes(data)?), out)?;

    let reader = Reader::load(session)?;
    let essays = corpus::graded_essays(data)?;
    let texts: Vec<String> = essays.iter().map(|essay| essay.text.clone()).collect();
    let last = &texts[texts.len().saturating_sub(ESSAYS_FOR_SCREENS)..];
    let rankers = rankers::train(session, &reader, [&ranked, &tagged], [&clean, &prose], last);
    rankers.save(out)?;

    let findings = reader.examine(&texts, &[], &[], &rankers, &session.counter(Stage::Encoding, texts.len()));
    let marked = fluency::marked(&reader, &rankers, &essays, &findings);
    fluency::fit(session, &marked.iter().collect::<Vec<_>>(), SHIPPED).save(out)
}
