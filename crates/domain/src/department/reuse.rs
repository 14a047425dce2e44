//! Questions that stand in more than one paper.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use ts_rs::TS;

use super::wording::{TermMap, Wording, hash, overlap};
use crate::heatmap::Basis;
use crate::paper::Question;
use crate::workspace::Id;

/// Of the pairs of neighbouring words in either question.
const LEAST_OVERLAP: f32 = 0.6;
/// In a shorter question one other word makes another question, and a picture may be most of it.
const SHORT_PAIRS: usize = 14;
const LEAST_PASSAGE_OVERLAP: f32 = 0.5;
/// Two questions are compared only if they share this many of their rarest pairs.
const LEAST_RARE_PAIRS: usize = 6;

/// A paper's id, and its questions with theirs.
pub type PaperContent = (Id, Vec<(Id, Question)>);

/// How a question differs from the first of its kind. Shown through the translation `likeness-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Likeness {
    Same,
    Reordered,
    OtherNumbers,
    Reworded,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "QuestionUse")]
pub struct Use {
    pub paper: Id,
    pub question: Id,
    pub number: String,
    /// As printed.
    pub text: String,
    pub likeness: Likeness,
    /// Of its paper's marks.
    pub share: f64,
}

/// How much of a paper also stands in one that was given before it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "PaperOverlap")]
pub struct Overlap {
    pub paper: Id,
    pub earlier: Id,
    pub questions: usize,
    /// Of the marks of `paper`.
    pub share: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Reuse {
    /// Each question with all its uses, the most used first.
    pub questions: Vec<Vec<Use>>,
    /// The largest first.
    pub overlaps: Vec<Overlap>,
}

struct Entry<'a> {
    paper: Id,
    id: Id,
    question: &'a Question,
    share: f64,
    pairs: Vec<u64>,
    /// Equal for two questions that are the same, that differ in order, and that differ in numbers too.
    keys: [u64; 3],
}

impl<'a> Entry<'a> {
    /// `None` if the words alone do not say what is asked.
    fn new(paper: Id, id: Id, question: &'a Question, share: f64) -> Option<Self> {
        let mut wording = Wording::of(question);
        let pairs = wording.pairs();
        let has_picture = [question].into_iter().chain(&question.parts).any(|q| !q.pictures.is_empty());
        let is_incomplete = || has_picture || question.printed().contains(['□', '⟦']);
        if wording.words().next().is_none() || pairs.len() < 2 || pairs.len() < SHORT_PAIRS && is_incomplete()
        {
            return None;
        }
        let same = hash(&wording.pieces);
        wording.pieces.sort_unstable();
        Some(Self { paper, id, question, share, keys: [same, hash(&wording.pieces), hash(&pairs)], pairs })
    }

    fn likeness(&self, first: &Self) -> Likeness {
        let equal = self.keys.iter().zip(first.keys).position(|(&own, other)| own == other);
        equal.map_or(Likeness::Reworded, |at| {
            [Likeness::Same, Likeness::Reordered, Likeness::OtherNumbers][at]
        })
    }
}

impl Reuse {
    /// `papers` come oldest first.
    pub fn among<'a>(papers: impl IntoIterator<Item = &'a PaperContent>) -> Self {
        let entries = papers.into_iter().flat_map(|(paper, questions)| {
            let shares = Basis::shares(questions.iter().map(|(_, question)| question.full_marks()));
            let weighed = questions.iter().zip(shares);
            weighed.filter_map(|((id, question), share)| Entry::new(*paper, *id, question, share))
        });
        let entries: Vec<_> = entries.collect();
        let uses = |kin: Vec<&Entry>| {
            let describe = |entry: &&Entry| Use {
                paper: entry.paper,
                question: entry.id,
                number: entry.question.number.clone(),
                text: entry.question.printed(),
                likeness: entry.likeness(kin[0]),
                share: entry.share,
            };
            kin.iter().map(describe).collect::<Vec<_>>()
        };
        let mut questions: Vec<_> =
            families(&entries).into_iter().filter(|kin| kin.len() > 1).map(uses).collect();
        questions.sort_by_key(|uses| Reverse(uses.len()));
        Self { overlaps: overlaps(&questions), questions }
    }
}

/// Each question joins the family whose first member it is most like, or founds one. Two sets that overlap
/// enough must share some of their rarest members, so only those are indexed and looked up.
fn families<'a>(entries: &'a [Entry<'a>]) -> Vec<Vec<&'a Entry<'a>>> {
    let mut counts = TermMap::<u32>::default();
    let mut passages = HashMap::<&str, Vec<u64>>::new();
    for entry in entries {
        entry.pairs.iter().for_each(|&pair| *counts.entry(pair).or_default() += 1);
        if let Some(passage) = &entry.question.passage {
            passages.entry(passage).or_insert_with(|| Wording::of_text(passage).pairs());
        }
    }
    let passage = |entry: &Entry| entry.question.passage.as_deref().map(|passage| &passages[passage]);
    let mut families: Vec<Vec<&Entry>> = Vec::new();
    let mut holders = TermMap::<Vec<usize>>::default();
    // For each family, how many rare pairs it shares with the question in hand.
    let mut hits = vec![0; entries.len()];
    for entry in entries {
        let least_shared = (entry.pairs.len() as f32 * LEAST_OVERLAP) as usize;
        let mut rarest: Vec<_> = entry.pairs.iter().map(|pair| (counts[pair], *pair)).collect();
        let kept = rarest.len() - least_shared + LEAST_RARE_PAIRS;
        if kept < rarest.len() {
            rarest.select_nth_unstable(kept);
            rarest.truncate(kept);
        }
        rarest.retain(|&(count, _)| count > 1);
        let mut candidates = Vec::new();
        hits[..families.len()].fill(0u32);
        for &family in rarest.iter().filter_map(|(_, pair)| holders.get(pair)).flatten() {
            hits[family] += 1;
            if hits[family] as usize == LEAST_RARE_PAIRS.min(least_shared) {
                candidates.push(family);
            }
        }
        // A paper's own questions are not copies of each other, however much of a pattern they share.
        let rank = |family: usize| {
            let first = Some(families[family][0]).filter(|first| first.paper != entry.paper)?;
            let is_short = entry.pairs.len().min(first.pairs.len()) < SHORT_PAIRS;
            let shared = overlap(&entry.pairs, &first.pairs);
            let passages = passage(entry).zip(passage(first));
            let is_kin = shared >= if is_short { 1.0 } else { LEAST_OVERLAP }
                && passages.is_none_or(|(a, b)| overlap(a, b) >= LEAST_PASSAGE_OVERLAP);
            let is_free = families[family].last().is_some_and(|last| last.paper != entry.paper);
            is_kin.then(|| (Reverse(entry.likeness(first)), is_free, (shared * 1e4) as u32, Reverse(family)))
        };
        match candidates.into_iter().filter_map(rank).max() {
            Some((.., Reverse(family))) => families[family].push(entry),
            None => {
                rarest.iter().for_each(|&(_, pair)| holders.entry(pair).or_default().push(families.len()));
                families.push(vec![entry]);
            }
        }
    }
    families
}

fn overlaps(questions: &[Vec<Use>]) -> Vec<Overlap> {
    let mut sums = BTreeMap::<(Id, Id), (usize, f64)>::new();
    for uses in questions {
        let mut before = Vec::new();
        for own in uses.chunk_by(|a, b| a.paper == b.paper) {
            for &earlier in &before {
                let sum = sums.entry((own[0].paper, earlier)).or_default();
                *sum = (sum.0 + own.len(), sum.1 + own.iter().map(|used| used.share).sum::<f64>());
            }
            before.push(own[0].paper);
        }
    }
    let overlap = |((paper, earlier), (questions, share))| Overlap { paper, earlier, questions, share };
    let mut overlaps: Vec<_> = sums.into_iter().map(overlap).collect();
    overlaps.sort_by(|a, b| b.share.total_cmp(&a.share));
    overlaps
}
