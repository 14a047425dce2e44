//! Edits on public sets, for all sources together and for each alone.

use std::path::Path;

use rayon::prelude::*;
use zhupi_domain::Result;
use zhupi_domain::essay::{Edit, apply_edits};
use zhupi_domain::fault::FineFault;
use zhupi_domain::progress::Stage;
use zhupi_methods::essay::scoring::char_f05;
use zhupi_methods::learn::metrics::ratio;
use zhupi_methods::tagging::choice::{Source, Suggestion, choose};

use crate::data::read_lines;
use crate::essay::Marker;
use crate::essay::corpus::Pair;
use crate::essay::reader::Findings;
use crate::session::Session;

pub const COLUMNS: [&str; 5] = ["precision", "recall", "F0.5", "sentence F1", "correct sentences marked"];
/// A set's name and file, and one in how many of its sentences is read.
pub type Set = (&'static str, &'static str, usize);
pub const SPELLING_SETS: [Set; 2] =
    [("CSCD-NS test", "cscd_ns_test/test.jsonl", 1), ("SIGHAN15", "sighan/sighan15_test.jsonl", 1)];
pub const GRAMMAR_SETS: [Set; 3] = [
    ("MuCGEC dev", "mucgec/dev.jsonl", 1),
    ("FCGEC valid", "fcgec/valid.jsonl", 1),
    ("CCTC, every fifth sentence", "cctc/train.jsonl", 5),
];
const SOURCES: [(Source, &str); 7] = [
    (Source::Rule, "rules"),
    (Source::Spelling, "spelling"),
    (Source::Insertion, "insertions"),
    (Source::Deletion, "deletions"),
    (Source::Replacement, "replacements"),
    (Source::Reordering, "reorderings"),
    (Source::Underline, "underlines"),
];

/// ChERRANT's scores over edits. Then sentence F1, where a sentence is right only if all of it is corrected right.
pub fn scores(pairs: &[Pair], edits: &[Vec<Edit>]) -> Vec<f64> {
    let outputs: Vec<String> =
        pairs.iter().zip(edits).map(|(pair, edits)| apply_edits(&pair.source, edits)).collect();
    let (mut changed, mut faulty, mut right, mut false_alarms) = (0, 0, 0, 0);
    for ((pair, edits), output) in pairs.iter().zip(edits).zip(&outputs) {
        let is_faulty = !pair.targets.contains(&pair.source);
        faulty += usize::from(is_faulty);
        changed += usize::from(*output != pair.source);
        right += usize::from(is_faulty && pair.targets.contains(output));
        false_alarms += usize::from(!is_faulty && !edits.is_empty());
    }
    let rows =
        pairs.iter().zip(&outputs).map(|(pair, output)| (&pair.source[..], &output[..], &pair.targets[..]));
    let by_sentence = [ratio(2 * right, changed + faulty), ratio(false_alarms, pairs.len() - faulty)];
    [&char_f05(&rows.collect::<Vec<_>>())[..], &by_sentence].concat()
}

/// Whatever the first pass believes, taken at its word.
fn unverified(marker: &Marker, findings: &[Findings]) -> Vec<Suggestion> {
    let mut suggestions = Vec::new();
    for Findings { passage, spellings, proposals, .. } in findings {
        let mut suggest = |source, places, fix: String, chance| {
            let edit = Edit::new(passage.in_essay(places), fix, FineFault::WrongCharacter, chance);
            suggestions.push(Suggestion { edit, source, cures: Vec::new() });
        };
        for one in spellings {
            let letter = marker.reader.vocabulary.symbols[one.letter];
            suggest(Source::Spelling, one.place..one.place + 1, letter.into(), one.unmasked_preference());
        }
        for one in proposals.iter().filter(|one| one.dictated.is_none()) {
            suggest(one.source, one.span.clone(), one.replacement.iter().collect(), one.tagged_chance());
        }
    }
    suggestions
}

/// A set after the pipeline's pass, which is dear.
pub struct Examined {
    pub name: &'static str,
    pub pairs: Vec<Pair>,
    pub findings: Vec<Vec<Findings>>,
}

pub fn read(data: &Path, (_, file, step): Set) -> Result<Vec<Pair>> {
    let pairs = read_lines::<Pair>(&data.join("measure/essays").join(file))?.into_iter().step_by(step);
    Ok(pairs.filter(|pair| !pair.targets.is_empty()).collect())
}

impl Examined {
    pub fn new(
        session: &Session,
        marker: &Marker,
        name: &'static str,
        pairs: Vec<Pair>,
        dictated: &[Vec<Edit>],
    ) -> Self {
        let texts: Vec<String> = pairs.iter().map(|pair| pair.source.clone()).collect();
        let findings = marker.examine_with(&texts, dictated, &session.counter(Stage::Encoding, texts.len()));
        Self { name, pairs, findings }
    }
}

pub fn eval(session: &Session, marker: &Marker, Examined { name, pairs, findings }: &Examined) {
    let suggest = |(pair, found): (&Pair, &Vec<Findings>)| {
        marker.rankers.suggest(&marker.reader.vocabulary, &pair.source, found)
    };
    let ranked: Vec<Vec<Suggestion>> = pairs.par_iter().zip(findings).map(suggest).collect();
    let row = |name: String, suggestions: &[Vec<Suggestion>], only: Option<Source>| {
        let kept = |all: &Vec<Suggestion>| {
            let kept = all.iter().filter(|one| only.is_none_or(|source| one.source == source));
            choose(kept.cloned().collect(), 0.0)
        };
        session.report(Stage::Fitting, 0, 0);
        (name, scores(pairs, &suggestions.iter().map(kept).collect::<Vec<_>>()))
    };
    let plain: Vec<_> = findings.iter().map(|found| unverified(marker, found)).collect();
    let mut rows = vec![
        row("shipped".into(), &ranked, None),
        row("baseline: the tagger, neither verified nor ranked".into(), &plain, None),
    ];
    rows.extend(SOURCES.map(|(source, name)| row(format!("{name} alone"), &ranked, Some(source))));
    session.table(format!("Edits: {name}, {} sentences, {}", pairs.len(), marker.model), &COLUMNS, rows);
}
