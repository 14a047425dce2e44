//! Best-LR (Gervet and others, 2020): a logistic regression on the question, its topics, and the
//! logarithms of the student's counts of right and wrong, in all and in each topic.

use std::collections::HashMap;

use zhupi_domain::tracing::Attempt;

use super::{Predictions, Record, logistic};
use crate::learn::vector::Features;

/// The authors' setting, scikit-learn's `C = 1`.
const PULL: f32 = 1.0;
/// The bias and the two counts in all.
const TOTALS: usize = 3;
const PER_TOPIC: u32 = 3;

pub fn predict(log: &[&Record], cases: &[&Record]) -> Predictions {
    let attempts = || log.iter().flat_map(|record| record.attempts);
    let questions = attempts().map(|attempt| attempt.question + 1).max().unwrap_or(0);
    let topics = attempts().flat_map(|attempt| &attempt.topics).map(|topic| topic + 1).max().unwrap_or(0);
    let answers = log.iter().flat_map(|record| {
        let rows = features(record.attempts, questions, topics).into_iter().zip(record.attempts);
        rows.filter_map(|(features, attempt)| Some((features, attempt.credit?)))
    });
    let start = vec![0.0; TOTALS + (questions + PER_TOPIC * topics) as usize];
    let weights = logistic::fit(&start, &answers.collect::<Vec<_>>(), PULL);
    let odds = |record: &&Record| {
        features(record.attempts, questions, topics).iter().map(|row| row.dot(&weights)).collect()
    };
    cases.iter().map(odds).collect()
}

fn features(attempts: &[Attempt], questions: u32, topics: u32) -> Vec<Features> {
    // Right and wrong so far, in each topic and (under `None`) in all.
    let mut counts: HashMap<Option<u32>, [f32; 2]> = HashMap::new();
    let row = |attempt: &Attempt| {
        let logarithms = |key| counts.get(&key).unwrap_or(&[0.0; 2]).map(f32::ln_1p);
        let mut sparse = Vec::from_iter((attempt.question < questions).then_some((attempt.question, 1.0)));
        for &topic in attempt.topics.iter().filter(|&&topic| topic < topics) {
            let [won, lost] = logarithms(Some(topic));
            sparse.extend((questions + PER_TOPIC * topic..).zip([1.0, won, lost]));
        }
        let dense = [&[1.0], &logarithms(None)[..]].concat();
        if let Some(credit) = attempt.credit {
            for key in attempt.topics.iter().copied().map(Some).chain([None]) {
                let [won, lost] = counts.entry(key).or_default();
                (*won, *lost) = (*won + credit, *lost + 1.0 - credit);
            }
        }
        Features { dense, sparse }
    };
    attempts.iter().map(row).collect()
}
