//! Linear classifiers: logistic regression and the linear support vector machine.

use rayon::prelude::*;

use super::lbfgs::minimise;
use super::vector::{Features, softmax};

#[derive(Clone, Debug)]
pub struct Linear {
    pub classes: usize,
    /// One row for each class: a weight for each feature, then the bias.
    pub weights: Vec<f32>,
}

pub struct Sample<'a> {
    pub features: &'a Features,
    /// A probability for each class.
    pub target: Vec<f32>,
    pub weight: f32,
}

#[derive(Clone, Copy)]
pub enum Loss {
    Logistic,
    /// Squared hinge, each class against the rest.
    Hinge,
}

pub fn one_hot(class: usize, classes: usize) -> Vec<f32> {
    (0..classes).map(|other| f32::from(other == class)).collect()
}

/// Weighs each class by `(N / (classes × count)) ^ balance`; a `balance` of 1 is the paper's equation 15.
pub fn class_weighted<'a>(rows: &[(&'a Features, usize)], classes: usize, balance: f32) -> Vec<Sample<'a>> {
    let mut counts = vec![0; classes];
    rows.iter().for_each(|&(_, class)| counts[class] += 1);
    let weight = |class: usize| (rows.len() as f32 / (classes * counts[class]) as f32).powf(balance);
    rows.iter()
        .map(|&(features, class)| Sample { features, target: one_hot(class, classes), weight: weight(class) })
        .collect()
}

impl Linear {
    pub fn zeros(classes: usize, width: usize) -> Self {
        Self { classes, weights: vec![0.0; classes * (width + 1)] }
    }

    pub fn rows(&self) -> std::slice::Chunks<'_, f32> {
        self.weights.chunks(self.weights.len() / self.classes)
    }

    pub fn scores(&self, features: &Features) -> Vec<f32> {
        scores(self.rows(), features)
    }

    /// Minimises the loss plus `pull / 2` times the squared distance from these weights.
    /// From zeros that is ordinary L2; from a trained model it keeps what the model knew.
    pub fn fit(&self, samples: &[Sample], loss: Loss, pull: f32) -> Self {
        let stride = self.weights.len() / self.classes;
        let weights = minimise(self.weights.clone(), |weights| {
            let losses: Vec<(f32, Vec<f32>)> = samples
                .par_iter()
                .map(|sample| {
                    loss.with_slopes(&scores(weights.chunks(stride), sample.features), &sample.target)
                })
                .collect();
            let mut gradient: Vec<f32> =
                weights.iter().zip(&self.weights).map(|(w, from)| pull * (w - from)).collect();
            let penalty = super::vector::dot(&gradient, &gradient) / (2.0 * pull);
            gradient.par_chunks_mut(stride).enumerate().for_each(|(class, row)| {
                for (sample, (_, slopes)) in samples.iter().zip(&losses) {
                    sample.features.add_to(row, sample.weight * slopes[class]);
                    row[stride - 1] += sample.weight * slopes[class];
                }
            });
            let total: f64 =
                samples.iter().zip(&losses).map(|(sample, loss)| f64::from(sample.weight * loss.0)).sum();
            (total + f64::from(penalty), gradient)
        });
        Self { classes: self.classes, weights }
    }
}

fn scores<'a>(rows: impl Iterator<Item = &'a [f32]>, features: &Features) -> Vec<f32> {
    rows.map(|row| features.dot(row) + row[row.len() - 1]).collect()
}

impl Loss {
    fn with_slopes(self, scores: &[f32], target: &[f32]) -> (f32, Vec<f32>) {
        match self {
            Self::Logistic => {
                let chances = softmax(scores);
                let loss =
                    chances.iter().zip(target).map(|(chance, wanted)| -wanted * chance.max(1e-30).ln()).sum();
                (loss, chances.iter().zip(target).map(|(chance, wanted)| chance - wanted).collect())
            }
            Self::Hinge => {
                let signs = target.iter().map(|wanted| 2.0 * wanted - 1.0);
                let slopes: Vec<f32> = scores
                    .iter()
                    .zip(signs)
                    .map(|(score, sign)| -sign * (1.0 - sign * score).max(0.0))
                    .collect();
                (slopes.iter().map(|slope| slope * slope / 2.0).sum(), slopes)
            }
        }
    }
}

/// What a model's scores must be divided by to be best calibrated.
/// Each row holds its scores for an example that it was not fitted on, and the class.
pub fn temperature(rows: &[(Vec<f32>, usize)]) -> f32 {
    let factor = minimise(vec![1.0], |factor| {
        // A unit prior on the factor keeps it finite when every example is classified right.
        let (mut total, mut slope) = (f64::from(factor[0] * factor[0]) / 2.0, factor[0]);
        for (scores, class) in rows {
            let scaled: Vec<f32> = scores.iter().map(|score| factor[0] * score).collect();
            let (loss, slopes) = Loss::Logistic.with_slopes(&scaled, &one_hot(*class, scores.len()));
            total += f64::from(loss);
            slope += super::vector::dot(&slopes, scores);
        }
        (total, vec![slope])
    });
    factor[0].recip()
}

#[cfg(test)]
mod tests {
    use super::super::vector::argmax;
    use super::*;

    #[test]
    fn both_losses_separate_three_clusters() {
        let mut random = fastrand::Rng::with_seed(2);
        let point = |class, random: &mut fastrand::Rng| {
            Features::dense(one_hot(class, 3).iter().map(|value| value + random.f32() * 0.4).collect())
        };
        let points: Vec<_> = (0..90).map(|i| (point(i % 3, &mut random), i % 3)).collect();
        let rows: Vec<_> = points.iter().map(|(features, class)| (features, *class)).collect();
        for loss in [Loss::Logistic, Loss::Hinge] {
            let model = Linear::zeros(3, 3).fit(&class_weighted(&rows, 3, 1.0), loss, 0.1);
            assert!((0..3).all(|class| argmax(&model.scores(&point(class, &mut random))) == class));
        }
    }

    #[test]
    fn class_weights_cancel_imbalance() {
        let nothing = Features::default();
        let rows: Vec<_> = (0..100).map(|i| (&nothing, usize::from(i < 10))).collect();
        let rare_chance = |balance| {
            let model = Linear::zeros(2, 0).fit(&class_weighted(&rows, 2, balance), Loss::Logistic, 1e-3);
            softmax(&model.scores(&nothing))[1]
        };
        assert!((rare_chance(0.0) - 0.1).abs() < 0.01);
        assert!((rare_chance(1.0) - 0.5).abs() < 0.01);
    }
}
