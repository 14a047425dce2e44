//! Tracers that read only the evidence: a logistic regression and boosted trees.

use rayon::prelude::*;

use super::{Evidence, FEATURES, Predictions, Record, logistic, logit};
use crate::learn::boosting::Forest;
use crate::learn::vector::Features;

/// How firmly the regression holds to the estimates of ability as they are.
const PULL: f32 = 30.0;

pub struct Correction(Vec<f32>);

impl Correction {
    pub fn fit(log: &[&Record]) -> Self {
        let mut unchanged = [0.0; FEATURES + 1];
        unchanged[0] = 1.0;
        let answers = log.iter().flat_map(|record| record.answers());
        let rows: Vec<_> = answers.map(|(evidence, credit)| (features(evidence), credit)).collect();
        Self(logistic::fit(&unchanged, &rows, PULL))
    }

    pub fn odds(&self, evidence: &Evidence) -> f32 {
        features(evidence).dot(&self.0)
    }
}

fn features(evidence: &Evidence) -> Features {
    Features::dense([&evidence.features[..], &[1.0]].concat())
}

pub fn ability(correction: &Correction, cases: &[&Record]) -> Predictions {
    each_attempt(cases, |evidence| correction.odds(evidence))
}

pub fn trees(correction: &Correction, log: &[&Record], cases: &[&Record]) -> Predictions {
    let row = |evidence: &Evidence| [&evidence.features[..], &[correction.odds(evidence)]].concat();
    // The trees know only right and wrong, so partial credit is right that often.
    let mut random = fastrand::Rng::with_seed(0);
    let answers = log.iter().flat_map(|record| record.answers());
    let rows: Vec<_> = answers.map(|(evidence, credit)| (row(evidence), random.f32() < credit)).collect();
    let rows: Vec<_> = rows.iter().map(|(row, right)| (&row[..], *right)).collect();
    let forest = Forest::fit(&rows, (rows.len().isqrt() + 30).min(300));
    each_attempt(cases, |evidence| logit(forest.probability(&row(evidence))))
}

fn each_attempt(cases: &[&Record], odds: impl Fn(&Evidence) -> f32 + Sync) -> Predictions {
    cases.par_iter().map(|record| record.evidence.iter().map(&odds).collect()).collect()
}
