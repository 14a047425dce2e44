//! The questions and topics that a network has a vector for.

use std::collections::{BTreeMap, HashMap};

use zhupi_domain::tracing::Attempt;
use zhupi_methods::tracing::Record;

/// How many answers a question, and a topic, needs for a vector of its own. `None` gives none one.
#[derive(Clone, Copy)]
pub struct Fewest {
    pub question: Option<usize>,
    pub topic: Option<usize>,
}

/// Row 0 stands for an attempt of which nothing is known.
pub struct Vocabulary {
    questions: HashMap<u32, usize>,
    topics: HashMap<u32, usize>,
}

impl Vocabulary {
    pub fn new(log: &[&Record], fewest: Fewest) -> Self {
        let attempts = || log.iter().flat_map(|record| record.attempts);
        let questions = rows(attempts().map(|attempt| attempt.question), fewest.question, 1);
        let topics = attempts().flat_map(|attempt| attempt.topics.iter().copied());
        Self { topics: rows(topics, fewest.topic, 1 + questions.len()), questions }
    }

    pub fn size(&self) -> usize {
        1 + self.questions.len() + self.topics.len()
    }

    pub fn of(&self, attempt: &Attempt) -> Vec<usize> {
        let topics = attempt.topics.iter().filter_map(|topic| self.topics.get(topic));
        let rows: Vec<usize> = topics.chain(self.questions.get(&attempt.question)).copied().collect();
        if rows.is_empty() { vec![0] } else { rows }
    }
}

fn rows(keys: impl Iterator<Item = u32>, fewest: Option<usize>, first: usize) -> HashMap<u32, usize> {
    let mut counts: BTreeMap<u32, usize> = BTreeMap::new();
    keys.for_each(|key| *counts.entry(key).or_default() += 1);
    counts.retain(|_, count| fewest.is_some_and(|fewest| *count >= fewest));
    counts.into_keys().zip(first..).collect()
}
