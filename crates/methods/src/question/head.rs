//! One label's classifier: one logistic regression over the encoder's vectors and the question's terms.

use super::terms::BUCKETS;
use crate::learn::linear::{Linear, Loss, Sample, class_weighted, one_hot, temperature};
use crate::learn::vector::{Features, Scaler, mean, softmax};

const PULL: f32 = 0.1;
/// How firmly a head holds its weights against a teacher's decisions.
const REFIT_PULL: f32 = 0.3;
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

/// A head's scores for an example that it was not fitted on, and the true class.
pub type Trial = (Vec<f32>, usize);

impl Head {
    pub fn fit(examples: &[Example], classes: usize) -> Self {
        let scaler =
            Scaler::fit(&examples.iter().map(|(features, _)| &features.dense[..]).collect::<Vec<_>>());
        let blank = Self { linear: Linear::zeros(classes, scaler.mean.len() + BUCKETS), scaler };
        let scaled: Vec<Features> = examples.iter().map(|(features, _)| blank.scaled(features)).collect();
        let rows: Vec<Example> = scaled.iter().zip(examples.iter().map(|example| example.1)).collect();
        Self {
            linear: blank.linear.fit(&class_weighted(&rows, classes, BALANCE), Loss::Logistic, PULL),
            ..blank
        }
    }

    pub fn trials(&self, examples: &[Example]) -> Vec<Trial> {
        examples
            .iter()
            .map(|&(features, class)| (self.linear.scores(&self.scaled(features)), class))
            .collect()
    }

    /// Makes its probabilities true to how often it was right in `trials`.
    pub fn calibrated(mut self, trials: &[Trial]) -> Self {
        let temperature = temperature(trials);
        self.linear.weights.iter_mut().for_each(|weight| *weight /= temperature);
        self
    }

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
        Self { scaler: self.scaler.clone(), linear: self.linear.fit(&samples, Loss::Logistic, REFIT_PULL) }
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
    values[at] - mean(values.iter().copied())
}
