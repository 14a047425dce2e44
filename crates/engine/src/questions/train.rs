//! Makes the shipped heads.

use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::labels::{Language, SeedBanks};
use zhupi_domain::progress::Stage;
use zhupi_methods::learn::metrics::weighted_f1;
use zhupi_methods::question::head::Head;

use super::Aspect;
use super::corpus::{self, is_held_out};
use super::heads::{Heads, bank_score, examples, outcomes};
use super::reader::Reader;
use super::weighing::Weighing;
use crate::session::Session;

pub fn train(session: &Session, data: &Path, out: &Path) -> Result<()> {
    for language in [Language::Zh, Language::En] {
        let (reader, questions) = (Reader::open(session, language)?, corpus::training(data, language)?);
        let readings = reader.read(&questions);
        let fitted = questions.iter().zip(&readings).filter(|(question, _)| !is_held_out(question));
        let weighing = Weighing::fit(SeedBanks::shipped(), fitted.map(|row| row.1));
        let features = reader.features(&readings, &weighing);
        let advance = session.counter(Stage::Fitting, Aspect::ALL.len());
        let fit = |aspect: Aspect| {
            let [fitted, held_out] = [false, true]
                .map(|held_out| examples(&questions, &features, aspect, |one| is_held_out(one) == held_out));
            let mut head = Head::fit(&fitted, aspect.classes());
            let (trials, score) = (head.trials(&held_out), weighted_f1(&outcomes(&head, &held_out)));
            // A refit is scored on the Bloom labels alone, so this head may learn from every question.
            if aspect == Aspect::AnswerType {
                head = Head::fit(&[fitted, held_out].concat(), aspect.classes());
            }
            advance(1);
            (head.calibrated(&trials), (aspect.name().to_owned(), vec![score]))
        };
        let (heads, rows): (Vec<_>, Vec<_>) = Aspect::ALL.into_iter().map(fit).unzip();
        let bank = &questions[..corpus::distinct(corpus::bank(language)?, &[]).len()];
        let score = bank_score(|aspect| {
            outcomes(&heads[aspect as usize], &examples(bank, &features, aspect, is_held_out))
        });
        let backbone = reader.backbone().to_owned();
        session.table(format!("{backbone}: the held-out eighth"), &["weighted F1"], rows);
        Heads { backbone, weighing, heads, score }.save(language, out)?;
    }
    Ok(())
}
