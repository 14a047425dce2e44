//! The rewriter's parser, SynGEC's GOPar: it has learned from faulty sentences, and marks their faults.
//!
//! Its nodes are tokens, since a faulty sentence cannot be trusted to fall into words. A word's first token stands
//! for it, and the others hang from that one.

use std::collections::BTreeSet;
use std::path::Path;

use rayon::prelude::*;
use zhupi_domain::Result;
use zhupi_domain::labels::Language;
use zhupi_methods::essay::carrying::{Carried, Mark, carry};
use zhupi_methods::essay::synthesis::{Synthesiser, Usage};
use zhupi_methods::learn::metrics::ratio;

use super::network::{Analysis, Network};
use super::train::{SENTENCES_PER_FILE, SPLITS};
use super::treebank::{self, Tree};
use super::{About, WORD_BUDGET};
use crate::encoder::{Encoder, Taps, group_by_length};
use crate::essay::train::states::{States, value};
use crate::session::Session;
use crate::training::{Schedule, fit};
use crate::weights::Weights;

pub const FILE: &str = "zh-rewriter-parser.safetensors";
/// The first two relations. The treebanks' follow.
pub const WITHIN_WORD: usize = 0;
const REDUNDANT: usize = 1;
/// An analysis has one of these for its tag.
pub const MARKS: [Mark; 4] = [Mark::Sound, Mark::Substituted, Mark::Redundant, Mark::AfterGap];
const SCHEDULE: Schedule = Schedule { epochs: 8, learning_rate: 2e-3, budget: WORD_BUDGET };
/// One tree in this many is also learned as it is, and one in this many is kept for measuring.
const LEFT_CORRECT: usize = 3;
const HELD_OUT: usize = 20;

pub struct TolerantParser {
    about: About,
    network: Network,
    width: usize,
}

/// Of the three depths in stored states, the middle one. The closing token is no node.
fn nodes(states: &[u8], width: usize) -> Vec<Vec<f32>> {
    let tokens = states[..states.len() - 3 * width].chunks(3 * width);
    tokens.map(|token| token[width..2 * width].iter().map(|&byte| value(byte)).collect()).collect()
}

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

impl TolerantParser {
    pub fn load(session: &Session, encoder: &Encoder) -> Result<Self> {
        let mut weights = Weights::<About>::parse(FILE, &session.weights(FILE)?)?;
        let network = Network::take(&mut weights, &session.processor.device)?;
        Ok(Self { about: weights.about, network, width: encoder.width(Taps::TOP) })
    }

    pub fn relations(&self) -> usize {
        self.about.relations.len()
    }

    /// For each sentence's stored states, the analyses of the tokens within its frame.
    pub fn parse(&self, sentences: &[&[u8]], advance: &(dyn Fn(usize) + Sync)) -> Vec<Vec<Analysis>> {
        let lengths: Vec<usize> = sentences.iter().map(|states| states.len() / (3 * self.width)).collect();
        let parse = |group: Vec<usize>| {
            let nodes: Vec<_> = group.iter().map(|&at| nodes(sentences[at], self.width)).collect();
            let trees = self.network.analyse(&nodes.iter().map(Vec::as_slice).collect::<Vec<_>>());
            advance(group.len());
            group.into_iter().zip(trees)
        };
        let groups = group_by_length((0..lengths.len()).collect(), &lengths, WORD_BUDGET);
        let mut trees: Vec<_> = groups.into_par_iter().flat_map_iter(parse).collect();
        trees.sort_by_key(|tree| tree.0);
        trees.into_iter().map(|tree| tree.1).collect()
    }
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
    let lengths: Vec<usize> = learned.iter().map(|lesson| lesson.1.len()).collect();
    let width = encoder.width(Taps::TOP);
    let network = Network::new(width, &about, &session.processor.device.clone().autodiff());
    let network = fit(session, network, &lengths, &SCHEDULE, |network, batch, random| {
        let nodes: Vec<_> = batch.iter().map(|&at| nodes(states.of(at), width)).collect();
        let truth: Vec<_> = batch.iter().map(|&at| &learned[at].0[..]).collect();
        network.loss(&nodes.iter().map(Vec::as_slice).collect::<Vec<_>>(), &truth, random)
    });
    let mut weights = Weights::new(about);
    network.put(&mut weights);
    weights.save(out, FILE)?;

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
