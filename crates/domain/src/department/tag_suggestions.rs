//! Tags for a question, from the most similar questions that have some.

use std::collections::BTreeSet;

use super::question_index::QuestionIndex;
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
    index: &'a QuestionIndex,
    tags: &'a [&'a Tags],
    topics: Vec<(String, &'a String)>,
}

pub fn lacks_tags(own: &Tags) -> bool {
    TagKind::ALL.iter().any(|&kind| own.of(kind).is_empty())
}

impl<'a> TagSuggester<'a> {
    /// `index` is of all of a course's questions, since those without tags show which words are common.
    /// `tags` has an entry for each.
    pub fn new(index: &'a QuestionIndex, tags: &'a [&'a Tags]) -> Self {
        let names: BTreeSet<_> = tags.iter().flat_map(|tags| &tags.topics).collect();
        let mut topics: Vec<_> = names.into_iter().map(|name| (TagKind::Topic.key(name), name)).collect();
        // A shorter name turns up by chance.
        topics.retain(|(key, _)| key.len() >= 5);
        topics.sort();
        Self { index, tags, topics }
    }

    /// Only for the kinds of which the question has none.
    pub fn suggest(&self, question: &Question, own: &Tags) -> Tags {
        let mut suggested = Tags::default();
        if !lacks_tags(own) {
            return suggested;
        }
        let likeness = self.index.likeness(question);
        let text = TagKind::Topic.key(&question.printed());
        let mentioned = self.topics.iter().filter(|(key, _)| text.contains(key)).map(|&(_, name)| name);
        let mentioned: Vec<_> = mentioned.cloned().collect();
        for kind in TagKind::ALL.into_iter().filter(|&kind| own.of(kind).is_empty()) {
            // Questions on one topic tend to serve one objective.
            let topics = if own.topics.is_empty() { &suggested.topics } else { &own.topics };
            let voters = self.tags.iter().zip(&likeness).map(|(tags, likeness)| {
                let same_topic = tags.topics.iter().any(|topic| topics.contains(topic));
                (likeness + if same_topic { MENTION } else { 0.0 }, tags.of(kind))
            });
            let by_name = (kind == TagKind::Topic).then_some((MENTION, &mentioned));
            *suggested.of_mut(kind) = elect(voters.chain(by_name));
        }
        suggested
    }
}

/// Votes weigh the square of the likeness, so that a near copy outvotes several distant questions.
fn elect<'a>(voters: impl Iterator<Item = (f32, &'a Vec<String>)>) -> Vec<String> {
    let mut nearest = Vec::<(f32, &Vec<String>)>::new();
    for voter in voters.filter(|(likeness, names)| *likeness >= LEAST_LIKENESS && !names.is_empty()) {
        nearest.insert(nearest.partition_point(|other| other.0 >= voter.0), voter);
        nearest.truncate(NEIGHBOURS);
    }
    let votes = |name: Option<&String>| -> f32 {
        let backers = nearest.iter().filter(|(_, names)| name.is_none_or(|name| names.contains(name)));
        backers.map(|(likeness, _)| likeness * likeness).sum()
    };
    let mut elected = Vec::new();
    for name in nearest.iter().flat_map(|(_, names)| *names) {
        if !elected.contains(name) && votes(Some(name)) > LEAST_VOTES * votes(None) {
            elected.push(name.clone());
        }
    }
    elected
}
