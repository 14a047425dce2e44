//! Teaches the rewriter's parser: faults are put into a treebank's sentences, and their trees carried over.

use std::collections::BTreeSet;
use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::labels::Language;
use zhupi_methods::essay::carrying::{Carried, carry};
use zhupi_methods::essay::synthesis::{Synthesiser, Usage};
use zhupi_methods::learn::metrics::ratio;

use super::{FILE, MARKS, REDUNDANT, TolerantParser, WITHIN_WORD, nodes};
use crate::encoder::{Encoder, Taps};
use crate::essay::train::states::States;
use crate::parser::network::Analysis;
use crate::parser::train::{SENTENCES_PER_FILE, SPLITS};
use crate::parser::trained::{About, Trained};
use crate::parser::treebank::{self, Tree};
use crate::session::Session;

const EPOCHS: usize = 8;
/// One tree in this many is also learned as it is, and one in this many is kept for measuring.
const LEFT_CORRECT: usize = 3;
const HELD_OUT: usize = 20;

/// The sentence, its tokens, and their analyses. `None` if a token spans two words.
fn by_token(tree: &Tree, about: &About, encoder: &Encoder) -> Option<(String, Vec<u32>, Vec<Analysis>)> {
    let (text, spans) = treebank::sentence(tree, Language::Zh);
    let tokens = encoder.tokenizer.tokenize(&text);
    let words: Vec<_> = spans.iter().map(|span| tokens.covering(span)).collect();
    let mut analyses = Vec::new();
    for (word, places) in tree.iter().zip(&words) {
        let head = word.head.checked_sub(1).map_or(0, |head| words[head].start);
        let relation = about.relations.iter().position(|name| *name == word.relation)?;
        analyses.push(Analysis { head, relation, tag: 0 });
        analyses.extend(places.clone().skip(1).map(|_| Analysis {
            head: places.start,
            relation: WITHIN_WORD,
            tag: 0,
        }));
    }
    (analyses.len() + 2 == tokens.ids.len()).then_some((text, tokens.ids, analyses))
}

fn carried(faulty: &[u32], correct: &[u32], analyses: &[Analysis]) -> Vec<Analysis> {
    let heads: Vec<usize> = analyses.iter().map(|analysis| analysis.head).collect();
    let analysis = |Carried { head, origin, mark }| Analysis {
        head,
        relation: origin.map_or(REDUNDANT, |origin| analyses[origin - 1].relation),
        tag: mark as usize,
    };
    carry(faulty, correct, &heads).into_iter().map(analysis).collect()
}

pub fn train(
    session: &Session,
    encoder: &Encoder,
    synthesiser: &Synthesiser,
    data: &Path,
    out: &Path,
) -> Result<()> {
    let trees = treebank::read(data, &SPLITS[0].1, SENTENCES_PER_FILE)?;
    let relations: BTreeSet<&str> = trees.iter().flatten().map(|word| word.relation.as_str()).collect();
    let about = About {
        backbone: session.models.chinese.id.clone(),
        tags: MARKS.iter().map(|mark| format!("{mark:?}")).collect(),
        relations: ["word", "redundant"].into_iter().chain(relations).map(str::to_owned).collect(),
    };
    let (mut learned, mut held_out, mut random) = (Vec::new(), Vec::new(), fastrand::Rng::with_seed(0));
    let correct = trees.iter().filter_map(|tree| by_token(tree, &about, encoder));
    for (at, (text, correct, analyses)) in correct.enumerate() {
        let faulty =
            encoder.tokenizer.tokenize(&synthesiser.spoil(&text, Usage::Modern, &mut random).text).ids;
        let lessons = if at % HELD_OUT == 1 { &mut held_out } else { &mut learned };
        lessons.push((carried(&faulty, &correct, &analyses), faulty));
        lessons.extend((at % LEFT_CORRECT == 0).then_some((analyses, correct)));
    }
    let inputs: Vec<&[u32]> = learned.iter().chain(&held_out).map(|lesson| &lesson.1[..]).collect();
    let states = States::gather(session, encoder, &inputs, &out.join("states"))?;
    let truth: Vec<Vec<Analysis>> = learned.iter().map(|lesson| lesson.0.clone()).collect();
    let width = encoder.width(Taps::TOP);
    Trained::fit(session, about, encoder, EPOCHS, &truth, |at| nodes(states.of(at), width))
        .save(out, FILE)?;

    let sentences: Vec<&[u8]> = (learned.len()..inputs.len()).map(|at| states.of(at)).collect();
    let found = TolerantParser::load(session, encoder)?.parse(&sentences, &|_| ());
    report(session, held_out.iter().map(|lesson| &lesson.0[..]).zip(&found));
    Ok(())
}

fn report<'a>(session: &Session, trees: impl Iterator<Item = (&'a [Analysis], &'a Vec<Analysis>)>) {
    let tokens = trees.flat_map(|(truth, found)| (1..).zip(truth).zip(found));
    let (mut words, mut right) = (0, [0; 3]);
    for ((place, truth), found) in tokens.filter(|((_, truth), _)| truth.relation != WITHIN_WORD) {
        let is_attached = truth.head == found.head;
        let outcomes =
            [is_attached, is_attached && truth.relation == found.relation, truth.head == place + 1];
        right.iter_mut().zip(outcomes).for_each(|(count, outcome)| *count += usize::from(outcome));
        words += 1;
    }
    let row = (format!("{words} words"), right.map(|count| ratio(count, words)).into());
    let columns = ["UAS", "LAS", "baseline UAS: next token"];
    session.table(
        "The rewriter's parser, on held-out trees with faults, finding its own words",
        &columns,
        vec![row],
    );
}
