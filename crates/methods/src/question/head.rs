//! One label's classifier: logistic regression on the encoder's vector, blended with logistic regression on terms.

use super::terms::BUCKETS;
use crate::learn::linear::{Linear, Loss, Sample, blend, blend_factors, class_weighted, one_hot};
use crate::learn::vector::{Features, Scaler, softmax};

const VECTOR_PULL: f32 = 0.3;
const TERM_PULL: f32 = 0.1;
/// Half-way class weights: full ones over-predict rare classes, which skews a heatmap.
const BALANCE: f32 = 0.5;
/// How many of the bank's questions one decision by a teacher is worth.
const DECISION_WEIGHT: f32 = 25.0;

#[derive(Clone, Debug)]
pub struct Head {
    pub scaler: Scaler,
    pub linear: Linear,
}

/// Features hold the pooled encoder vector as their dense block and TF-IDF as their sparse block.
pub type Example<'a> = (&'a Features, usize);

/// The two halves of a head before they are blended.
pub struct Halves {
    scaler: Scaler,
    vector: Linear,
    terms: Linear,
}

/// Each half's scores for an example that it was not fitted on, and the true class.
pub type Trial = ([Vec<f32>; 2], usize);

impl Halves {
    pub fn fit(examples: &[Example], classes: usize) -> Self {
        let scaler =
            Scaler::fit(&examples.iter().map(|(features, _)| &features.dense[..]).collect::<Vec<_>>());
        let fit = |view: &dyn Fn(&Features) -> Features, width, pull| {
            let views: Vec<Features> = examples.iter().map(|(features, _)| view(features)).collect();
            let rows: Vec<Example> =
                views.iter().zip(examples).map(|(view, example)| (view, example.1)).collect();
            Linear::zeros(classes, width).fit(&class_weighted(&rows, classes, BALANCE), Loss::Logistic, pull)
        };
        let vector =
            fit(&|features| Features::dense(scaler.apply(&features.dense)), scaler.mean.len(), VECTOR_PULL);
        Self { terms: fit(&Features::sparse_part, BUCKETS, TERM_PULL), vector, scaler }
    }

    pub fn trials(&self, examples: &[Example]) -> Vec<Trial> {
        let scores = |features: &Features| {
            let vector = Features::dense(self.scaler.apply(&features.dense));
            [self.vector.scores(&vector), self.terms.scores(&features.sparse_part())]
        };
        examples.iter().map(|&(features, class)| (scores(features), class)).collect()
    }

    /// Also returns the blend's (predicted, true) classes on `trials`.
    pub fn blend(self, trials: &[Trial]) -> (Head, Vec<(usize, usize)>) {
        let factors @ [for_vector, for_terms] = blend_factors(trials);
        let mut weights = Vec::new();
        for (vector, terms) in self.vector.rows().zip(self.terms.rows()) {
            let (bias, vector) = vector.split_last().expect("a row ends with its bias");
            weights.extend(vector.iter().map(|weight| weight * for_vector));
            weights.extend(terms.iter().map(|weight| weight * for_terms));
            *weights.last_mut().expect("a row ends with its bias") += bias * for_vector;
        }
        let outcome = |(parts, class): &Trial| (crate::learn::vector::argmax(&blend(parts, factors)), *class);
        let linear = Linear { classes: self.vector.classes, weights };
        (Head { scaler: self.scaler, linear }, trials.iter().map(outcome).collect())
    }
}

impl Head {
    fn scaled(&self, features: &Features) -> Features {
        Features { dense: self.scaler.apply(&features.dense), sparse: features.sparse.clone() }
    }

    pub fn probabilities(&self, features: &Features) -> Vec<f32> {
        softmax(&self.linear.scores(&self.scaled(features)))
    }

    /// Learns a teacher's decisions. `anchors` keep their present probabilities as targets,
    /// so that a correction moves questions like it and leaves the rest alone.
    pub fn adapt(&self, decisions: &[Example], anchors: &[&Features]) -> Self {
        let decided =
            decisions.iter().map(|&(at, class)| (at, one_hot(class, self.linear.classes), DECISION_WEIGHT));
        let kept = anchors.iter().map(|&at| (at, self.probabilities(at), 1.0));
        let rows: Vec<_> =
            decided.chain(kept).map(|(at, target, weight)| (self.scaled(at), target, weight)).collect();
        let samples: Vec<Sample> = rows
            .iter()
            .map(|(features, target, weight)| Sample { features, target: target.clone(), weight: *weight })
            .collect();
        Self { scaler: self.scaler.clone(), linear: self.linear.fit(&samples, Loss::Logistic, VECTOR_PULL) }
    }

    /// How far a term favours `class` over the average class.
    pub fn term_support(&self, bucket: u32, class: usize) -> f32 {
        let weights: Vec<f32> =
            self.linear.rows().map(|row| row[self.scaler.mean.len() + bucket as usize]).collect();
        above_mean(&weights, class)
    }

    /// How far a word's vector, standing in for the front of the pooled one, favours `class` over the average class.
    pub fn vector_support(&self, vector: &[f32], class: usize) -> f32 {
        let scaled = Features::dense(self.scaler.apply(vector));
        above_mean(&self.linear.rows().map(|row| scaled.dot(row)).collect::<Vec<_>>(), class)
    }
}

fn above_mean(values: &[f32], at: usize) -> f32 {
    values[at] - values.iter().sum::<f32>() / values.len() as f32
}
