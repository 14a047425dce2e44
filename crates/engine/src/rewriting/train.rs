//! Trains the rewriter, and then its judge on sentences that neither it nor the tagger has seen.

use std::path::Path;

use rayon::prelude::*;
use zhupi_domain::Result;
use zhupi_domain::essay::{Edit, apply_edits};
use zhupi_domain::progress::Stage;
use zhupi_methods::essay::annotated::Annotated;
use zhupi_methods::tagging::choice::{Suggestion, choose};

use super::combined::votes;
use super::judge::{Hearing, Judge};
use crate::essay::Marker;
use crate::essay::corpus::{self, Origin, Pair, Sample};
use crate::essay::eval::edits::{COLUMNS, scores};
use crate::essay::train::{lessons, precedents};
use crate::rewriter::{self, Course, Rewriter};
use crate::session::Session;

/// Of the rankers' clean prose and real spelling, one sentence in this many teaches how rare faults are.
const STEP: usize = 4;
const FOLDS: usize = 4;
const SENTENCES_AT_ONCE: usize = 64;

pub fn train(session: &Session, data: &Path, out: &Path) -> Result<()> {
    let course = Course::read(out)?;
    rewriter::train(session, &course, data, out)?;
    train_judge(session, course.lessons.get(), data, out)
}

/// Takes at most `limit` sentences of each kind.
fn train_judge(session: &Session, limit: usize, data: &Path, out: &Path) -> Result<()> {
    let (mut spelling, mut taught, mut held_out) = (0_usize.., Vec::new(), [Vec::new(), Vec::new()]);
    let samples = corpus::samples(data)?;
    for sample in &samples {
        let is_spelling = sample.origin == Origin::Spelling && sample.is_for_rankers();
        let is_taken = is_spelling && spelling.next().is_some_and(|at| at.is_multiple_of(STEP));
        let set: &mut Vec<&Sample> = match (is_taken, rewriter::is_held_out(sample)) {
            (true, _) => &mut held_out[0],
            (_, true) => &mut held_out[1],
            _ => &mut taught,
        };
        set.push(sample);
    }
    let (clean, prose): (Vec<_>, Vec<_>) =
        corpus::prose(data)?.into_iter().partition(|line| line.is_for_rankers());
    let real = held_out.iter().flat_map(|set| lessons::real(set).into_iter().take(limit));
    let clean = clean.iter().step_by(STEP).take(limit).map(|line| Annotated::correct(&line.text));
    let sentences: Vec<Annotated> = real.map(|lesson| lesson.sentence).chain(clean).collect();

    let mut marker = Marker::load(session)?;
    // The shipped precedents include these very sentences.
    let tagged = taught.iter().copied().filter(|sample| !sample.is_for_rankers());
    marker.rankers.precedents = precedents(taught.iter().copied(), tagged, &prose);
    let rewriter = Rewriter::load(session, marker.reader.encoder.clone())?;
    let advance = session.counter(Stage::Marking, sentences.len());
    let hear = |part: &[Annotated]| {
        let texts: Vec<String> = part.iter().map(|sentence| sentence.text.clone()).collect();
        let votes: Vec<_> = texts.par_iter().map(|text| votes(&rewriter, text)).collect();
        let findings = marker.examine_with(&texts, &votes, &advance);
        let hearing = |at: usize| {
            (
                Hearing::new(&marker, &texts[at], &findings[at], &votes[at]),
                marker.suggestions(&texts[at], &findings[at]),
            )
        };
        (0..part.len()).map(hearing).collect::<Vec<_>>()
    };
    let (hearings, alone): (Vec<_>, Vec<_>) = sentences.chunks(SENTENCES_AT_ONCE).flat_map(hear).unzip();

    // `FOLDS` names no fold, and so leaves nothing out. A sentence and its corrected form share theirs.
    let fold = |at: usize| zhupi_methods::stable_hash(&sentences[at].corrected()) as usize / 1_000 % FOLDS;
    let fit = |without: usize| {
        let rows = (0..sentences.len()).filter(|&at| fold(at) != without).flat_map(|at| {
            let sentence = &sentences[at];
            hearings[at]
                .cases
                .iter()
                .map(move |(fix, evidence)| (&evidence[..], is_right(sentence, &fix.edit)))
        });
        Judge::fit(&rows.collect::<Vec<_>>())
    };
    let judges: Vec<Judge> = (0..=FOLDS).map(fit).collect();
    let pairs: Vec<Pair> = sentences.iter().map(Pair::from).collect();
    let row = |name: &str, suggestions: &dyn Fn(usize) -> Vec<Suggestion>| {
        let edits: Vec<_> = (0..pairs.len()).map(|at| choose(suggestions(at), 0.0)).collect();
        (name.to_owned(), scores(&pairs, &edits))
    };
    let rows = vec![
        row("baseline: the edit pipeline", &|at| alone[at].clone()),
        row("the two combined", &|at| judges[fold(at)].suggestions(&hearings[at])),
    ];
    session.table(
        format!("The judge, cross-validated on {} held-out sentences", pairs.len()),
        &COLUMNS,
        rows,
    );
    judges[FOLDS].save(out)
}

fn is_right(Annotated { text, edits }: &Annotated, fix: &Edit) -> bool {
    edits.iter().any(|edit| apply_edits(text, [edit]) == apply_edits(text, [fix]))
}
