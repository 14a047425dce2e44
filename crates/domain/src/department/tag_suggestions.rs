//! Tags for a question, from the most similar questions that have some.

use std::collections::BTreeSet;

use super::wording::{TermMap, Wording, hash};
use crate::paper::Question;
use crate::topics::{TagKind, Tags};

const NEIGHBOURS: usize = 5;
/// The cosine below which a question says nothing of another.
const LEAST_LIKENESS: f32 = 0.12;
/// A name needs this share of the neighbours' votes.
const LEAST_VOTES: f32 = 0.5;
/// What it counts for that a question mentions the topic by name.
const MENTION: f32 = 0.3;

pub struct TagSuggester<'a> {
    tagged: Vec<&'a Tags>,
    rarity: TermMap<f32>,
    /// For each term of the questions asked about, the tagged questions that hold it, with its weight in them.
    holders: TermMap<Vec<(usize, f32)>>,
    topics: Vec<(String, &'a String)>,
}

pub fn lacks_tags(own: &Tags) -> bool {
    TagKind::ALL.iter().any(|&kind| own.of(kind).is_empty())
}

/// Words and pairs of words, each once.
fn terms(question: &Question) -> Vec<u64> {
    let wording = Wording::of(question);
    let mut terms: Vec<u64> = wording.words().map(hash).chain(wording.pairs()).collect();
    terms.sort_unstable();
    terms.dedup();
    terms
}

impl<'a> TagSuggester<'a> {
    /// Takes all of a course's questions: those without tags show which words are common.
    /// `asked` are those that `suggest` will be given.
    pub fn new<'q>(course: &[(&Question, &'a Tags)], asked: impl Iterator<Item = &'q Question>) -> Self {
        let mut holders: TermMap<Vec<_>> = asked.flat_map(terms).map(|term| (term, Vec::new())).collect();
        let course = if holders.is_empty() { &[] } else { course };
        let terms: Vec<_> = course.iter().map(|(question, _)| terms(question)).collect();
        let mut rarity = TermMap::<f32>::default();
        terms.iter().flatten().for_each(|&term| *rarity.entry(term).or_default() += 1.0);
        rarity.values_mut().for_each(|count| *count = ((course.len() as f32 + 1.0) / *count).ln());
        let names: BTreeSet<_> = course.iter().flat_map(|(_, tags)| &tags.topics).collect();
        let mut topics: Vec<_> = names.into_iter().map(|name| (TagKind::Topic.key(name), name)).collect();
        // A shorter name turns up by chance.
        topics.retain(|(key, _)| key.len() >= 5);
        topics.sort();
        let mut tagged = Vec::new();
        for ((_, tags), terms) in course.iter().zip(&terms).filter(|((_, tags), _)| !tags.is_empty()) {
            for (term, weight) in weighed(terms, &rarity) {
                holders.get_mut(&term).into_iter().for_each(|holders| holders.push((tagged.len(), weight)));
            }
            tagged.push(*tags);
        }
        Self { tagged, rarity, holders, topics }
    }

    /// Only for the kinds of which the question has none.
    pub fn suggest(&self, question: &Question, own: &Tags) -> Tags {
        let mut suggested = Tags::default();
        if self.tagged.is_empty() || !lacks_tags(own) {
            return suggested;
        }
        let mut likeness = vec![0.0; self.tagged.len()];
        for (term, weight) in weighed(&terms(question), &self.rarity) {
            let holders = self.holders.get(&term).into_iter().flatten();
            holders.for_each(|&(other, other_weight)| likeness[other] += weight * other_weight);
        }
        let text = TagKind::Topic.key(&question.printed());
        let mentioned = self.topics.iter().filter(|(key, _)| text.contains(key)).map(|&(_, name)| name);
        let mentioned: Vec<_> = mentioned.cloned().collect();
        for kind in TagKind::ALL.into_iter().filter(|&kind| own.of(kind).is_empty()) {
            // Questions on one topic tend to serve one objective.
            let topics = if own.topics.is_empty() { &suggested.topics } else { &own.topics };
            let voters = self.tagged.iter().zip(&likeness).map(|(tags, likeness)| {
                let same_topic = tags.topics.iter().any(|topic| topics.contains(topic));
                (likeness + if same_topic { MENTION } else { 0.0 }, tags.of(kind))
            });
            let by_name = (kind == TagKind::Topic).then_some((MENTION, &mentioned));
            *suggested.of_mut(kind) = elect(voters.chain(by_name));
        }
        suggested
    }
}

/// Of length 1.
fn weighed(terms: &[u64], rarity: &TermMap<f32>) -> impl Iterator<Item = (u64, f32)> {
    let weights: Vec<f32> = terms.iter().map(|term| rarity.get(term).copied().unwrap_or_default()).collect();
    let length = weights.iter().map(|weight| weight * weight).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
    terms.iter().zip(weights).map(move |(&term, weight)| (term, weight / length))
}

/// Votes weigh the square of the likeness, so that a near copy outvotes several distant questions.
fn elect<'a>(voters: impl Iterator<Item = (f32, &'a Vec<String>)>) -> Vec<String> {
    let mut voters: Vec<_> =
        voters.filter(|(likeness, names)| *likeness >= LEAST_LIKENESS && !names.is_empty()).collect();
    voters.sort_by(|a, b| b.0.total_cmp(&a.0));
    voters.truncate(NEIGHBOURS);
    let votes = |name: Option<&String>| -> f32 {
        let backers = voters.iter().filter(|(_, names)| name.is_none_or(|name| names.contains(name)));
        backers.map(|(likeness, _)| likeness * likeness).sum()
    };
    let mut elected = Vec::new();
    for name in voters.iter().flat_map(|(_, names)| *names) {
        if !elected.contains(name) && votes(Some(name)) > LEAST_VOTES * votes(None) {
            elected.push(name.clone());
        }
    }
    elected
}
