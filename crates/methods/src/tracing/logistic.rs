//! Logistic regression by Newton's method. A weight for each of ten thousand questions beside a few
//! that every answer shares is too badly conditioned for `learn::linear`.

use crate::learn::vector::{Features, add_scaled, dot, sigmoid};

use super::scores::log_loss;

const NEWTON_STEPS: usize = 12;
const CONJUGATE_STEPS: usize = 40;
const MIN_RELATIVE_GAIN: f64 = 1e-5;

/// The weights that minimise the log loss plus `pull / 2` times their squared distance from `prior`.
/// Each row holds features and a credit.
pub fn fit(prior: &[f32], rows: &[(Features, f32)], pull: f32) -> Vec<f32> {
    let objective = |weights: &[f32]| {
        let strayed: f32 = weights.iter().zip(prior).map(|(weight, from)| (weight - from).powi(2)).sum();
        let losses = rows.iter().map(|(features, credit)| log_loss((features.dot(weights), *credit)));
        losses.sum::<f64>() + f64::from(pull * strayed / 2.0)
    };
    let (mut weights, mut value) = (prior.to_vec(), objective(prior));
    for _ in 0..NEWTON_STEPS {
        let mut downhill: Vec<f32> =
            weights.iter().zip(prior).map(|(own, from)| pull * (from - own)).collect();
        let mut curvatures = Vec::with_capacity(rows.len());
        for (features, credit) in rows {
            let chance = sigmoid(features.dot(&weights));
            features.add_to(&mut downhill, credit - chance);
            curvatures.push(chance * (1.0 - chance));
        }
        let step = solve(rows, &curvatures, pull, downhill);
        let better = (0..8).find_map(|halvings| {
            let mut next = weights.clone();
            add_scaled(&mut next, &step, 0.5_f32.powi(halvings));
            Some((objective(&next), next)).filter(|next| next.0 < value)
        });
        let Some((next_value, next)) = better else { break };
        let settled = value - next_value < MIN_RELATIVE_GAIN * value;
        (value, weights) = (next_value, next);
        if settled {
            break;
        }
    }
    weights
}

/// Divides `remainder` by the Hessian: conjugate gradients, preconditioned by its diagonal.
fn solve(rows: &[(Features, f32)], curvatures: &[f32], pull: f32, mut remainder: Vec<f32>) -> Vec<f32> {
    let mut diagonal = vec![pull; remainder.len()];
    for ((features, _), curvature) in rows.iter().zip(curvatures) {
        let sparse = features.sparse.iter().map(|&(at, value)| (features.dense.len() + at as usize, value));
        for (at, value) in features.dense.iter().copied().enumerate().chain(sparse) {
            diagonal[at] += curvature * value * value;
        }
    }
    let scaled = |values: &[f32]| -> Vec<f32> { values.iter().zip(&diagonal).map(|(a, b)| a / b).collect() };
    let (mut solution, mut direction) = (vec![0.0; remainder.len()], scaled(&remainder));
    let mut size = dot(&remainder, &direction);
    let enough = size * 1e-3;
    for _ in 0..CONJUGATE_STEPS {
        if size <= enough {
            break;
        }
        let mut product: Vec<f32> = direction.iter().map(|value| pull * value).collect();
        for ((features, _), curvature) in rows.iter().zip(curvatures) {
            features.add_to(&mut product, curvature * features.dot(&direction));
        }
        let length = size / dot(&direction, &product);
        add_scaled(&mut solution, &direction, length);
        add_scaled(&mut remainder, &product, -length);
        let mut next = scaled(&remainder);
        let next_size = dot(&remainder, &next);
        add_scaled(&mut next, &direction, next_size / size);
        (direction, size) = (next, next_size);
    }
    solution
}
