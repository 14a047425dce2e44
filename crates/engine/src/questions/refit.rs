//! Fits heads on the teacher's machine: for her decisions, her seed banks, or another backbone.

use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::engine::{HeadScores, Reply};
use zhupi_domain::labels::{LabelledQuestion, Language, SeedBanks};
use zhupi_domain::progress::Stage;
use zhupi_methods::learn::vector::{Features, argmax};
use zhupi_methods::question::head::Head;

use super::Aspect;
use super::corpus::{self, fold, is_held_out};
use super::heads::{Heads, bank_score, examples, outcomes};
use super::reader::Reader;
use super::weighing::Weighing;
use crate::session::{Session, shipped_weights};

const FOLDS: u64 = 5;
/// One in this many of the bank's questions holds the shipped heads in place.
const ANCHOR_STEP: u64 = 7;

/// Always starts from what was shipped, so the result depends on the decisions and not on earlier refits.
pub fn refit(session: &Session, decisions: &[LabelledQuestion], seeds: SeedBanks, out: &Path) -> Result<()> {
    let mut scores = None;
    for language in [Language::Zh, Language::En] {
        let decided: Vec<_> =
            decisions.iter().filter(|question| Language::of(&question.text) == language).cloned().collect();
        let shipped = Heads::parse(language, shipped_weights(&Heads::file_name(language))?)?;
        let default = shipped.score;
        let mut heads = Heads { weighing: Weighing::new(seeds.clone(), shipped.weighing.idf), ..shipped };
        if language == Language::Zh || !decided.is_empty() {
            heads = refit_language(&Reader::open(session, language)?, heads, &decided)?;
        }
        heads.save(language, out)?;
        scores.get_or_insert(HeadScores { refitted: heads.score, default });
    }
    (session.reply)(Reply::Refitted(scores.expect("there are languages")));
    Ok(())
}

fn refit_language(reader: &Reader, shipped: Heads, decided: &[LabelledQuestion]) -> Result<Heads> {
    let mut bank = corpus::bank(reader.language)?;
    let is_anchor = |question: &LabelledQuestion| !is_held_out(question) && fold(question, ANCHOR_STEP) == 0;
    let same_backbone = shipped.backbone == reader.backbone();
    if same_backbone {
        bank.retain(|question| is_held_out(question) || is_anchor(question));
    }
    let mut features = reader.features(&reader.read(&[&bank, decided].concat()), &shipped.weighing);
    let decided_features = features.split_off(bank.len());
    let mut heads =
        if same_backbone { shipped } else { cross_validated(reader, shipped.weighing, &bank, &features) };
    for (aspect, head) in Aspect::ALL.into_iter().zip(&mut heads.heads) {
        let decisions = examples(decided, &decided_features, aspect, |_| true);
        if !decisions.is_empty() {
            let anchors: Vec<&Features> =
                examples(&bank, &features, aspect, is_anchor).iter().map(|row| row.0).collect();
            *head = head.adapt(&decisions, &anchors);
        }
    }
    if same_backbone {
        heads.score = bank_score(|aspect| {
            outcomes(&heads.heads[aspect as usize], &examples(&bank, &features, aspect, is_held_out))
        });
    }
    Ok(heads)
}

/// Heads for another backbone from the bank alone, calibrated and scored by cross-validation.
fn cross_validated(
    reader: &Reader,
    weighing: Weighing,
    bank: &[LabelledQuestion],
    features: &[[Features; 3]],
) -> Heads {
    let advance = reader.session.counter(Stage::Fitting, Aspect::ALL.len() * FOLDS as usize);
    let fit = |aspect: Aspect| {
        let mut trials = Vec::new();
        for tried in 0..FOLDS {
            let part = |inside| {
                examples(bank, features, aspect, |question| (fold(question, FOLDS) == tried) == inside)
            };
            trials.extend(Head::fit(&part(false), aspect.classes()).trials(&part(true)));
            advance(1);
        }
        let head = Head::fit(&examples(bank, features, aspect, |_| true), aspect.classes());
        (head.calibrated(&trials), trials.iter().map(|trial| (argmax(&trial.0), trial.1)).collect())
    };
    let (heads, outcomes): (Vec<_>, Vec<Vec<_>>) = Aspect::ALL.into_iter().map(fit).unzip();
    let score = bank_score(|aspect| outcomes[aspect as usize].clone());
    Heads { backbone: reader.backbone().to_owned(), weighing, heads, score }
}
