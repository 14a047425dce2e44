//! Sentence-level scores: a sentence is right only if all of it is corrected right.

use std::path::Path;

use serde::Deserialize;
use zhupi_domain::Result;
use zhupi_domain::essay::{Edit, apply_edits};
use zhupi_domain::progress::Stage;
use zhupi_methods::learn::metrics::ratio;
use zhupi_methods::spelling::candidates::Candidate;

use super::{Rankers, Speller};
use crate::data::read_lines;
use crate::session::Session;

pub const COLUMNS: [&str; 4] = ["precision", "recall", "sentence F1", "correct sentences marked"];
/// Each set's name and file, and one in how many of its sentences is read.
const SETS: [(&str, &str, usize); 3] = [
    ("CSCD-NS test", "cscd_ns_test/test.jsonl", 1),
    ("SIGHAN15", "sighan/sighan15_test.jsonl", 1),
    ("CCTC, every sixth sentence", "cctc/train.jsonl", 6),
];

#[derive(Deserialize)]
pub struct Pair {
    pub source: String,
    pub targets: Vec<String>,
}

pub fn sentence_scores(pairs: &[Pair], edits: &[Vec<Edit>]) -> Vec<f64> {
    let (mut marked, mut faulty, mut right, mut false_alarms) = (0, 0, 0, 0);
    for (pair, edits) in pairs.iter().zip(edits) {
        let is_faulty = !pair.targets.contains(&pair.source);
        faulty += usize::from(is_faulty);
        if !edits.is_empty() {
            marked += 1;
            right += usize::from(is_faulty && pair.targets.contains(&apply_edits(&pair.source, edits)));
            false_alarms += usize::from(!is_faulty);
        }
    }
    vec![
        ratio(right, marked),
        ratio(right, faulty),
        ratio(2 * right, marked + faulty),
        ratio(false_alarms, pairs.len() - faulty),
    ]
}

pub fn eval(session: &Session, data: &Path) -> Result<()> {
    let (Rankers { gate, ranker, .. }, model) = Rankers::load(session)?;
    let speller = Speller::load(session)?;
    for (name, file, step) in SETS {
        let pairs: Vec<Pair> =
            read_lines(&data.join("measure/essays").join(file))?.into_iter().step_by(step).collect();
        let pieces = speller.pieces(&pairs.iter().map(|pair| pair.source.clone()).collect::<Vec<_>>(), &[]);
        let verified = speller.examine(&pieces, &gate, &session.counter(Stage::Encoding, pieces.len()));
        let row = |name: &str, confidence: &dyn Fn(&Candidate) -> f32| {
            let edits = speller.edits(pairs.len(), &pieces, &verified, |_, found| confidence(found));
            (name.to_owned(), sentence_scores(&pairs, &edits))
        };
        let rows = vec![
            row("baseline: the alike that the unmasked model prefers", &Candidate::unmasked_preference),
            row("propose, verify, rank", &|found| ranker.probability(&found.evidence)),
        ];
        session.table(format!("Spelling: {name}, {} sentences, {model}", pairs.len()), &COLUMNS, rows);
    }
    Ok(())
}
