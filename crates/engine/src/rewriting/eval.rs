//! The rewriter beside the edit pipeline: unasked, and when a teacher asks for another wording.

use std::path::Path;
use std::time::Instant;

use rayon::prelude::*;
use zhupi_domain::Result;
use zhupi_domain::essay::{Edit, apply_edits};
use zhupi_domain::progress::Stage;
use zhupi_domain::rewriting::{MOST_WORDINGS, sentences};
use zhupi_methods::essay::alignment::edits_between;
use zhupi_methods::essay::scoring::{bleu, edit_distance};
use zhupi_methods::learn::metrics::ratio;
use zhupi_methods::rewriting::{Draft, Sentence, guarded_edits, offers};
use zhupi_methods::tagging::choice::{Suggestion, choose};

use super::judge::Hearing;
use super::{CANDIDATES, Combined, Generator};
use crate::essay::corpus::Pair;
use crate::essay::eval::edits::{Examined, GRAMMAR_SETS, read, scores};
use crate::rewriter::{Rewriter, Syntax};
use crate::session::Session;

/// Added to every threshold, to show what fewer false alarms would cost.
const MARGINS: [f32; 2] = [0.1, 0.2];
const TEXTS_AT_ONCE: usize = 16;
const TIMED_SENTENCES: usize = 20;

/// What the rewriter makes of one text, after the guards.
#[derive(Default)]
struct Opinion {
    /// The edits of each sentence's likeliest wording, unless it would sooner leave the sentence.
    likeliest: Vec<Edit>,
    /// The wordings that a teacher is offered, each with its probability for a confidence.
    offers: Vec<Vec<Edit>>,
    votes: Vec<Edit>,
}

impl Opinion {
    fn add(&mut self, sentence: &Sentence, candidates: &[(String, f32)]) {
        let rewritten = sentence.rewritten(candidates, "");
        let best = rewritten.wordings.first().filter(|_| !rewritten.seems_right);
        self.likeliest.extend(best.iter().flat_map(|wording| wording.edits.clone()));
        self.offers.extend(rewritten.wordings.into_iter().map(|wording| wording.edits));
        self.offers.sort_by(|a, b| b[0].confidence.total_cmp(&a[0].confidence));
        self.votes.extend(sentence.votes(candidates));
    }
}

/// For each text, with syntax and without.
fn opinions(rewriter: &Rewriter, pairs: &[Pair]) -> Vec<[Opinion; 2]> {
    let drafts: Vec<Draft> = pairs.iter().map(|pair| Draft::new(&pair.source, &[], &[])).collect();
    let mut all = Vec::new();
    for (text, (pair, draft)) in pairs.iter().zip(&drafts).enumerate() {
        let spans = sentences(&pair.source).into_iter();
        all.extend(spans.map(|span| (text, draft.sentence(span, |character| rewriter.knows(character)))));
    }
    let readings = rewriter.read(&all.iter().map(|(_, sentence)| &sentence.text[..]).collect::<Vec<_>>());
    let mut opinions: Vec<[Opinion; 2]> = pairs.iter().map(|_| Default::default()).collect();
    for ((text, sentence), reading) in all.iter().zip(&readings) {
        for (opinion, syntax) in opinions[*text].iter_mut().zip([Syntax::With, Syntax::Without]) {
            opinion.add(sentence, &rewriter.rewrite(reading, syntax));
        }
    }
    opinions
}

fn unasked(pairs: &[Pair], edits: &[Vec<Edit>]) -> Vec<f64> {
    let outputs: Vec<String> =
        pairs.iter().zip(edits).map(|(pair, edits)| apply_edits(&pair.source, edits)).collect();
    let rows = || pairs.iter().zip(&outputs);
    let characters = |text: &str| text.chars().collect::<Vec<_>>();
    let distances =
        rows().map(|(pair, output)| edit_distance(&characters(&pair.source), &characters(output)));
    let own = [
        ratio(rows().filter(|(pair, output)| pair.targets.contains(output)).count(), pairs.len()),
        bleu(&rows().map(|(pair, output)| (&output[..], &pair.targets[..])).collect::<Vec<_>>()),
        ratio(distances.sum(), pairs.len()),
    ];
    let scores = scores(pairs, edits);
    [&scores[..3], &own, &scores[4..]].concat()
}

/// Of the faulty sentences, the shares for which the first offer is a reference; one of the three is; and one of the
/// three makes only edits that a reference makes.
fn asked(pairs: &[Pair], offers: impl Fn(usize) -> Vec<Vec<Edit>> + Sync) -> Vec<f64> {
    let judge = |(at, Pair { source, targets }): (usize, &Pair)| {
        let mut texts: Vec<String> = Vec::new();
        for text in offers(at).iter().map(|edits| apply_edits(source, edits)) {
            if texts.len() < MOST_WORDINGS && text != *source && !texts.contains(&text) {
                texts.push(text);
            }
        }
        let wanted: Vec<_> = targets.iter().map(|target| edits_between(source, target)).collect();
        let helps = |text: &String| {
            let made = edits_between(source, text);
            wanted.iter().any(|wanted| made.iter().all(|edit| wanted.contains(edit)))
        };
        let is_right = |text: &String| targets.contains(text);
        [texts.first().is_some_and(is_right), texts.iter().any(is_right), texts.iter().any(helps)]
    };
    let faulty = pairs.par_iter().enumerate().filter(|(_, pair)| !pair.targets.contains(&pair.source));
    let outcomes: Vec<[bool; 3]> = faulty.map(judge).collect();
    (0..3).map(|at| ratio(outcomes.iter().filter(|outcome| outcome[at]).count(), outcomes.len())).collect()
}

pub fn eval(session: &Session, data: &Path) -> Result<()> {
    on_each_set(session, &Combined::load(session)?, data, |_| ())
}

/// `also` may measure more on each set, whose pass is dear.
pub fn on_each_set(
    session: &Session,
    combined: &Combined,
    data: &Path,
    also: impl Fn(&Examined),
) -> Result<()> {
    for set in GRAMMAR_SETS {
        let pairs = read(data, set)?;
        let advance = session.counter(Stage::Marking, pairs.len());
        let poll = |pairs: &[Pair]| {
            let opinions = opinions(&combined.rewriter, pairs);
            advance(pairs.len());
            opinions
        };
        let opinions: Vec<[Opinion; 2]> = pairs.par_chunks(TEXTS_AT_ONCE).flat_map_iter(poll).collect();
        let votes: Vec<Vec<Edit>> =
            opinions.iter().map(|[with_syntax, _]| with_syntax.votes.clone()).collect();
        let examined = Examined::new(session, &combined.marker, set.0, pairs, &votes);
        also(&examined);
        report(session, combined, &examined, &opinions);
        time(session, combined, &examined);
    }
    Ok(())
}

fn report(session: &Session, combined: &Combined, examined: &Examined, opinions: &[[Opinion; 2]]) {
    let (Combined { marker, rewriter, judge }, Examined { name, pairs, findings }) = (combined, examined);
    let suggest = |at: usize| {
        let (text, findings) = (&pairs[at].source, &findings[at]);
        let hearing = Hearing::new(marker, text, findings, &opinions[at][0].votes);
        (marker.suggestions(text, findings), judge.suggestions(&hearing))
    };
    let (alone, together): (Vec<_>, Vec<_>) = (0..pairs.len()).into_par_iter().map(suggest).unzip();
    let tested = format!("{name}, {} sentences, {}", pairs.len(), rewriter.model);

    let row = |name: &str, edits: &dyn Fn(usize) -> Vec<Edit>| {
        session.report(Stage::Fitting, 0, 0);
        (name.to_owned(), unasked(pairs, &(0..pairs.len()).map(edits).collect::<Vec<_>>()))
    };
    let mut rows = vec![
        row("baseline: the sentence unchanged", &|_| Vec::new()),
        row("the edit pipeline", &|at| choose(alone[at].clone(), 0.0)),
        row("the rewriter", &|at| opinions[at][0].likeliest.clone()),
        row("the rewriter without syntax", &|at| opinions[at][1].likeliest.clone()),
        row("the two combined", &|at| choose(together[at].clone(), 0.0)),
    ];
    rows.extend(MARGINS.map(|margin| {
        row(&format!("the two combined, thresholds {margin:+}"), &|at| choose(together[at].clone(), margin))
    }));
    let columns =
        ["precision", "recall", "F0.5", "exact match", "BLEU-4", "edit distance", "correct sentences marked"];
    session.table(format!("Rewrites, unasked: {tested}"), &columns, rows);

    let offered = |suggestions: &[Vec<Suggestion>]| {
        asked(pairs, |at| {
            let text = &pairs[at].source;
            let guarded = |edits: Vec<Edit>| guarded_edits(text, &apply_edits(text, &edits), &[]);
            offers(suggestions[at].clone()).into_iter().take(CANDIDATES).filter_map(guarded).collect()
        })
    };
    let rows = vec![
        ("baseline: the edit pipeline".into(), offered(&alone)),
        ("the rewriter".into(), asked(pairs, |at| opinions[at][0].offers.clone())),
        ("the rewriter without syntax".into(), asked(pairs, |at| opinions[at][1].offers.clone())),
        ("shipped: the two combined".into(), offered(&together)),
    ];
    let columns = ["the first is a reference", "one of three is", "one of three has only right edits"];
    session.table(format!("Rewrites, asked for, of the faulty ones: {tested}"), &columns, rows);
}

fn time(session: &Session, combined: &Combined, Examined { name, pairs, .. }: &Examined) {
    let timed = &pairs[..pairs.len().min(TIMED_SENTENCES)];
    let seconds = |pair: &Pair| {
        let started = Instant::now();
        combined.candidates(&pair.source, CANDIDATES);
        started.elapsed().as_secs_f64()
    };
    let seconds: Vec<f64> = rayon::scope(|_| timed.iter().map(seconds).collect());
    let row = vec![
        seconds.iter().sum::<f64>() * ratio(1, timed.len()),
        seconds.iter().copied().fold(0.0, f64::max),
    ];
    let title = format!("Rewrites, seconds a sentence once loaded: the first {} of {name}", timed.len());
    session.table(title, &["mean", "longest"], vec![("shipped: the two combined".into(), row)]);
}
