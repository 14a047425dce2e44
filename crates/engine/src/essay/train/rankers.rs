//! Fits the rankers on sentences that the tagger has not seen, among much clean prose.

use std::ops::Range;

use rayon::prelude::*;
use zhupi_domain::essay::{Edit, apply_edits};
use zhupi_domain::fault::FineFault;
use zhupi_domain::progress::Stage;
use zhupi_methods::essay::annotated::Annotated;
use zhupi_methods::essay::precedents::Precedents;
use zhupi_methods::essay::synthesis::Usage;
use zhupi_methods::learn::boosting::Forest;
use zhupi_methods::spelling::candidates::{self, Candidate};
use zhupi_methods::tagging::choice::choose;
use zhupi_methods::tagging::proposals::Proposal;

use crate::essay::corpus::{Origin, Pair, Prose, Sample};
use crate::essay::eval::edits::{COLUMNS, scores};
use crate::essay::rankers::Rankers;
use crate::essay::reader::{Findings, Reader, by_text};
use crate::essay::screens::Screens;
use crate::session::Session;

/// The gate sees one in this many of the candidates that are not fixes.
const GATE_THINNING: usize = 12;
const FOLDS: usize = 4;

struct Material<'a> {
    reader: &'a Reader,
    sentences: Vec<Annotated>,
}

impl Material<'_> {
    fn is_respelling(&self, found: &Findings, candidate: &Candidate) -> bool {
        let (place, letter) = (candidate.place, self.reader.vocabulary.symbols[candidate.letter]);
        self.is_fix(found, place..place + 1, &[letter])
    }

    /// Whether the change gives what a true edit gives, or is one character of a true replacement.
    fn is_fix(&self, found: &Findings, places: Range<usize>, replacement: &[char]) -> bool {
        let (Annotated { text, edits }, span) = (&self.sentences[found.text], found.passage.in_essay(places));
        edits.iter().filter(|edit| edit.start <= span.end + 4 && span.start <= edit.end + 4).any(|edit| {
            let ours =
                Edit { start: span.start, end: span.end, replacement: replacement.iter().collect(), ..*edit };
            let meant: Vec<char> = edit.replacement.chars().collect();
            let is_part = meant.len() == edit.end - edit.start
                && span.len() == 1
                && span.start.checked_sub(edit.start).and_then(|at| meant.get(at..at + 1))
                    == Some(replacement)
                && edit.fine == FineFault::WrongCharacter;
            is_part || apply_edits(text, [&ours]) == apply_edits(text, [edit])
        })
    }

    fn is_at_fault(&self, found: &Findings, proposal: &Proposal) -> bool {
        let span = found.passage.in_essay(proposal.span.clone());
        self.sentences[found.text].edits.iter().any(|edit| edit.start <= span.end && span.start <= edit.end)
    }

    fn gate(&self, findings: &[Findings], without: usize) -> Forest {
        let mut random = fastrand::Rng::with_seed(0);
        let mut rows = self.spelling_rows(findings, without);
        rows.retain(|row| row.1 || random.usize(..GATE_THINNING) == 0);
        Forest::fit(&rows, 100)
    }

    fn spelling_rows<'a>(&self, findings: &'a [Findings], without: usize) -> Vec<(&'a [f32], bool)> {
        let rows = |found: &'a Findings| {
            found.spellings.iter().map(move |one| (&one.evidence[..], self.is_respelling(found, one)))
        };
        outside(findings, without).flat_map(rows).collect()
    }

    fn rankers(&self, gate: &Forest, findings: &[Findings], without: usize) -> Rankers {
        let fit = |is_right: &dyn Fn(&Findings, &Proposal) -> bool| {
            let mut rows = Vec::new();
            for found in outside(findings, without) {
                rows.extend(found.proposals.iter().map(|one| (&one.evidence[..], is_right(found, one))));
            }
            Forest::fit(&rows, 300)
        };
        Rankers {
            precedents: Precedents::default(),
            gate: gate.clone(),
            spelling: Forest::fit(&self.spelling_rows(findings, without), 350),
            fix: fit(&|found, one| self.is_fix(found, one.span.clone(), &one.replacement)),
            fault: fit(&|found, one| self.is_at_fault(found, one)),
            screens: Screens::default(),
        }
    }
}

/// `FOLDS` names no fold, and so leaves nothing out.
fn outside(findings: &[Findings], fold: usize) -> impl Iterator<Item = &Findings> {
    findings.iter().filter(move |found| found.text % FOLDS != fold)
}

/// The changes made in `faulty`, against the right uses in `prose` and in the corrected `correct`.
pub fn precedents<'a>(
    faulty: impl Iterator<Item = &'a Sample>,
    correct: impl Iterator<Item = &'a Sample>,
    prose: &[Prose],
) -> Precedents {
    let corrected: Vec<String> = correct.map(|sample| sample.sentence.corrected()).collect();
    let modern = prose.iter().filter(|line| line.usage == Usage::Modern).map(|line| line.text.as_str());
    Precedents::count(
        faulty.map(|sample| &sample.sentence),
        modern.chain(corrected.iter().map(String::as_str)),
    )
}

/// Of each pair, the rankers learn from the first. The second, which the tagger has seen, only sets precedents.
/// The screens learn from `essays` too.
pub fn train(
    session: &Session,
    reader: &Reader,
    [samples, tagged]: [&[Sample]; 2],
    [clean, prose]: [&[Prose]; 2],
    essays: &[String],
) -> Rankers {
    let mut origins: Vec<Option<Origin>> = samples.iter().map(|sample| Some(sample.origin)).collect();
    let mut sentences: Vec<Annotated> = samples.iter().map(|sample| sample.sentence.clone()).collect();
    sentences.extend(clean.iter().map(|line| Annotated::correct(&line.text)));
    // Plain wording must not be what tells of a weak writer.
    let weak = samples.iter().filter(|sample| sample.origin == Origin::WeakApart).step_by(2);
    sentences.extend(weak.map(|sample| Annotated::correct(&sample.sentence.corrected())));
    origins.resize(sentences.len(), None);
    let texts: Vec<String> = sentences.iter().map(|sentence| sentence.text.clone()).collect();
    let material = Material { reader, sentences };

    // No sentence may be its own precedent.
    let count = |fold: usize| {
        let others =
            samples.iter().enumerate().filter(|(at, _)| at % FOLDS != fold).map(|(_, sample)| sample);
        precedents(others.chain(tagged), tagged.iter(), prose)
    };
    let mut precedents: Vec<Precedents> = (0..=FOLDS).into_par_iter().map(count).collect();

    let advance = session.counter(Stage::Encoding, texts.len());
    let mut findings = reader.propose(&texts, &[], &[], &advance, |_, all| all);
    findings.par_iter_mut().for_each(|found| {
        reader.cite_for_spellings(&precedents[found.text % FOLDS], &found.passage, &mut found.spellings);
    });
    // The ranker reads the gate's score, so each sentence is gated by trees that have not seen it.
    let gates: Vec<Forest> = (0..=FOLDS).map(|fold| material.gate(&findings, fold)).collect();
    for found in &mut findings {
        found.spellings = candidates::suspects(&found.spellings, &gates[found.text % FOLDS]);
    }
    reader.verify(&mut findings, |_| (), &|_| session.report(Stage::Encoding, 0, 0));
    findings.iter_mut().for_each(|found| found.cite_for_proposals(&precedents[found.text % FOLDS]));
    let fit = |fold| {
        session.report(Stage::Fitting, fold as u64, FOLDS as u64);
        material.rankers(&gates[FOLDS], &findings, fold)
    };
    let mut folds: Vec<Rankers> = (0..=FOLDS).map(fit).collect();
    let last = folds.pop().expect("the last saw every sentence");
    let mut rankers = Rankers { precedents: precedents.swap_remove(FOLDS), ..last };
    let essays = reader.examine(essays, &[], &[], &rankers, &session.counter(Stage::Encoding, essays.len()));
    rankers.screens =
        Screens::fit(&rankers, &findings.iter().chain(essays.iter().flatten()).collect::<Vec<_>>());

    let findings = by_text(findings, texts.len());
    let suggest = |at: usize| folds[at % FOLDS].suggest(&reader.vocabulary, &texts[at], &findings[at]);
    let suggestions: Vec<_> = (0..texts.len()).map(suggest).collect();
    let mut rows = Vec::new();
    for (name, origin) in [
        ("our sentences", Some(Origin::Written)),
        ("our weak writers", Some(Origin::WeakApart)),
        ("real spelling", Some(Origin::Spelling)),
        ("GrammarGPT", Some(Origin::Untyped)),
        ("clean prose", None),
    ] {
        let chosen = || (0..texts.len()).filter(|&at| origins[at] == origin);
        let pairs: Vec<Pair> = chosen().map(|at| Pair::from(&material.sentences[at])).collect();
        for margin in [-0.1, 0.0, 0.1] {
            let edits: Vec<_> = chosen().map(|at| choose(suggestions[at].clone(), margin)).collect();
            rows.push((format!("{name}, thresholds {margin:+}"), scores(&pairs, &edits)));
        }
    }
    session.table("Edits: cross-validated on the rankers' sentences", &COLUMNS, rows);
    rankers
}
