//! Makes the shipped adapters and heads.

use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::labels::{LabelledQuestion, Language, SeedBanks};
use zhupi_domain::progress::Stage;
use zhupi_methods::learn::metrics::weighted_f1;
use zhupi_methods::learn::vector::{Features, argmax};
use zhupi_methods::question::head::{Halves, Head};

use super::Aspect;
use super::adapter_training::train_adapter;
use super::corpus::{self, is_held_out};
use super::heads::{Heads, bank_score, examples, outcomes};
use super::reader::{Reader, Reading, Weighing};
use crate::encoder::Adapter;
use crate::session::Session;
use crate::weights::file_name;

/// Trains each adapter that `out` does not hold yet, so an interrupted run resumes, and then the heads.
pub fn train_adapters(session: &Session, data: &Path, out: &Path) -> Result<()> {
    for language in [Language::Zh, Language::En] {
        let name = file_name(language, "adapter");
        if std::env::var("ONLY").is_ok_and(|only| !name.starts_with(&only)) {
            continue;
        }
        if !out.join(&name).exists() {
            let (reader, questions) = (Reader::open(session, language)?, corpus::training(data, language)?);
            let readings = reader.read(&questions);
            adapt(&reader, &questions, &readings, |_| true)?.1.save(reader.backbone(), out, &name)?;
        }
    }
    train_heads(session, data, out)
}

/// Word weights and an adapter from the chosen questions, less the held-out ones.
pub fn adapt(
    reader: &Reader,
    questions: &[LabelledQuestion],
    readings: &[Reading],
    chosen: impl Fn(&LabelledQuestion) -> bool,
) -> Result<(Weighing, Adapter)> {
    let rows: Vec<_> = questions
        .iter()
        .zip(readings)
        .filter(|(question, _)| chosen(question) && !is_held_out(question))
        .collect();
    let weighing = Weighing::fit(SeedBanks::shipped(), rows.iter().map(|row| row.1));
    let adapter = train_adapter(reader, &rows, &weighing)?;
    Ok((weighing, adapter))
}

/// Fits on the chosen questions and calibrates on the held-out ones among them.
/// Also returns the held-out weighted F1 of the vector half, the term half and the blend.
pub fn fit_head(
    questions: &[LabelledQuestion],
    features: &[[Features; 3]],
    aspect: Aspect,
    chosen: impl Fn(&LabelledQuestion) -> bool,
) -> (Head, Vec<f64>) {
    let part = |held_out| {
        examples(questions, features, aspect, |question| {
            chosen(question) && is_held_out(question) == held_out
        })
    };
    let halves = Halves::fit(&part(false), aspect.classes());
    let trials = halves.trials(&part(true));
    let alone = |half: usize| {
        weighted_f1(&trials.iter().map(|(scores, class)| (argmax(&scores[half]), *class)).collect::<Vec<_>>())
    };
    let (head, blended) = halves.blend(&trials);
    (head, vec![alone(0), alone(1), weighted_f1(&blended)])
}

pub fn train_heads(session: &Session, data: &Path, out: &Path) -> Result<()> {
    for language in [Language::Zh, Language::En] {
        if std::env::var("ONLY").is_ok_and(|only| !file_name(language, "").starts_with(&only)) {
            continue;
        }
        let (reader, questions) = (Reader::open(session, language)?, corpus::training(data, language)?);
        let readings = reader.read(&questions);
        let fitted = questions.iter().zip(&readings).filter(|(question, _)| !is_held_out(question));
        let weighing = Weighing::fit(SeedBanks::shipped(), fitted.map(|row| row.1));
        let features = reader.features(&readings, reader.adapter()?.as_ref(), &weighing);
        let (mut heads, mut rows) = (Vec::new(), Vec::new());
        let advance = session.counter(Stage::Fitting, Aspect::ALL.len());
        for aspect in Aspect::ALL {
            let (head, scores) = fit_head(&questions, &features, aspect, |_| true);
            heads.push(head);
            rows.push((aspect.name().to_owned(), scores));
            advance(1);
        }
        let bank = &questions[..corpus::distinct(corpus::bank(language)?, &[]).len()];
        let score = bank_score(|aspect| {
            outcomes(&heads[aspect as usize], &examples(bank, &features, aspect, is_held_out))
        });
        let backbone = reader.backbone().to_owned();
        session.table(
            format!("{backbone}: weighted F1 on the held-out eighth"),
            &["vector", "terms", "blend"],
            rows,
        );
        Heads { backbone, weighing, heads, score }.save(language, out)?;
    }
    Ok(())
}
