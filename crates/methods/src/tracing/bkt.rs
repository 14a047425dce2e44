//! Bayesian knowledge tracing (Corbett and Anderson): each topic is known or not, and is never forgotten.

use std::collections::HashMap;

use rayon::prelude::*;
use zhupi_domain::tracing::Attempt;

use super::{Predictions, Record, logit};

const ROUNDS: usize = 25;
/// The usual values count as much as this many answers.
const PRIOR_WEIGHT: f32 = 2.0;
const USUAL: Topic = Topic { known: 0.4, learn: 0.1, right: [0.25, 0.85] };

#[derive(Clone, Copy)]
struct Topic {
    known: f32,
    learn: f32,
    /// The chance of a right answer without the knowledge, and with it.
    right: [f32; 2],
}

impl Topic {
    /// Baum-Welch over each student's credits in the topic.
    fn fit(students: &[Vec<f32>]) -> Self {
        (0..ROUNDS).fold(USUAL, |topic, _| topic.improved(students))
    }

    fn improved(self, students: &[Vec<f32>]) -> Self {
        // Pairs of expected events and expected occasions.
        let usual = [USUAL.known, USUAL.learn, USUAL.right[0], USUAL.right[1]];
        let [mut first, mut learnt, mut guessed, mut kept] = usual.map(|p| (p * PRIOR_WEIGHT, PRIOR_WEIGHT));
        for credits in students {
            let mut known = self.known;
            let filter = |&credit: &f32| {
                let after = self.observe(known, credit);
                known = self.advance(after);
                after
            };
            let filtered: Vec<f32> = credits.iter().map(filter).collect();
            // The chance of not knowing at the next answer, given all the answers.
            let mut next: Option<f32> = None;
            for (&known, credit) in filtered.iter().zip(credits).rev() {
                let mut unknown = 1.0 - known;
                if let Some(next) = next {
                    let step = (1.0 - next) * unknown * self.learn / self.advance(known);
                    unknown = next + step;
                    learnt = (learnt.0 + step, learnt.1 + unknown);
                }
                guessed = (guessed.0 + unknown * credit, guessed.1 + unknown);
                kept = (kept.0 + (1.0 - unknown) * credit, kept.1 + 1.0 - unknown);
                next = Some(unknown);
            }
            first = (first.0 + 1.0 - next.unwrap_or(0.0), first.1 + 1.0);
        }
        let [known, learn, guess, keep] = [first, learnt, guessed, kept].map(|(events, of)| events / of);
        Self { known, learn, right: [guess, keep] }
    }

    fn observe(self, known: f32, credit: f32) -> f32 {
        let [without, with] = self.right.map(|right| credit * right + (1.0 - credit) * (1.0 - right));
        known * with / (known * with + (1.0 - known) * without)
    }

    fn advance(self, known: f32) -> f32 {
        known + (1.0 - known) * self.learn
    }
}

/// Questions without a topic share one.
fn topics_of(attempt: &Attempt) -> impl Iterator<Item = Option<u32>> {
    attempt.topics.iter().copied().map(Some).chain(attempt.topics.is_empty().then_some(None))
}

/// A question with several topics gets the mean of their chances.
pub fn predict(log: &[&Record], cases: &[&Record]) -> Predictions {
    let mut credits: HashMap<Option<u32>, Vec<Vec<f32>>> = HashMap::new();
    for record in log {
        let mut own: HashMap<Option<u32>, Vec<f32>> = HashMap::new();
        for attempt in record.attempts.iter().filter(|attempt| attempt.credit.is_some()) {
            topics_of(attempt).for_each(|topic| own.entry(topic).or_default().extend(attempt.credit));
        }
        own.into_iter().for_each(|(topic, own)| credits.entry(topic).or_default().push(own));
    }
    let topics: HashMap<_, _> =
        credits.par_iter().map(|(key, credits)| (*key, Topic::fit(credits))).collect();
    let follow = |record: &&Record| {
        let mut knowledge = HashMap::new();
        let odds = |attempt: &Attempt| {
            let chance = |key| {
                let topic = topics.get(&key).copied().unwrap_or(USUAL);
                let known = knowledge.entry(key).or_insert(topic.known);
                let chance = topic.right[0] + *known * (topic.right[1] - topic.right[0]);
                *known = attempt.credit.map_or(*known, |credit| topic.advance(topic.observe(*known, credit)));
                chance
            };
            logit(topics_of(attempt).map(chance).sum::<f32>() / attempt.topics.len().max(1) as f32)
        };
        record.attempts.iter().map(odds).collect()
    };
    cases.iter().map(follow).collect()
}
