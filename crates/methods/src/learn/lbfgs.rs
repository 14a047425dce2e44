//! Limited-memory BFGS with a backtracking line search, for convex objectives.

use std::collections::VecDeque;

use super::vector::{add_scaled, dot};

const HISTORY: usize = 5;
const MAX_STEPS: usize = 80;
const MIN_RELATIVE_GAIN: f64 = 1e-4;

struct Curvature {
    step: Vec<f32>,
    change: Vec<f32>,
    product: f32,
}

/// `objective` returns the value and the gradient at a point.
pub fn minimise(mut point: Vec<f32>, objective: impl Fn(&[f32]) -> (f64, Vec<f32>)) -> Vec<f32> {
    let (mut value, mut gradient) = objective(&point);
    let mut history = VecDeque::new();
    for _ in 0..MAX_STEPS {
        let uphill = newton_direction(&gradient, &history);
        let slope = f64::from(dot(&uphill, &gradient));
        let accepted = (0..20).map(|halvings| 0.5_f32.powi(halvings)).find_map(|length| {
            let mut next = point.clone();
            add_scaled(&mut next, &uphill, -length);
            let (next_value, next_gradient) = objective(&next);
            (next_value < value - 1e-4 * f64::from(length) * slope).then_some((
                next,
                next_value,
                next_gradient,
            ))
        });
        let Some((next, next_value, next_gradient)) = accepted else { break };
        let (step, change) = (difference(&next, &point), difference(&next_gradient, &gradient));
        let settled = history.len() == HISTORY && value - next_value < MIN_RELATIVE_GAIN * value;
        let product = dot(&step, &change);
        if product > 0.0 {
            history.truncate(HISTORY - 1);
            history.push_front(Curvature { step, change, product });
        }
        (point, value, gradient) = (next, next_value, next_gradient);
        if settled {
            break;
        }
    }
    point
}

fn difference(left: &[f32], right: &[f32]) -> Vec<f32> {
    left.iter().zip(right).map(|(a, b)| a - b).collect()
}

fn newton_direction(gradient: &[f32], newest_first: &VecDeque<Curvature>) -> Vec<f32> {
    let mut direction = gradient.to_vec();
    let mut shares = Vec::new();
    for pair in newest_first {
        let share = dot(&pair.step, &direction) / pair.product;
        add_scaled(&mut direction, &pair.change, -share);
        shares.push(share);
    }
    let scale = match newest_first.front() {
        Some(pair) => pair.product / dot(&pair.change, &pair.change),
        None => dot(gradient, gradient).sqrt().max(1e-6).recip(),
    };
    direction.iter_mut().for_each(|value| *value *= scale);
    for (pair, share) in newest_first.iter().zip(shares).rev() {
        let correction = share - dot(&pair.change, &direction) / pair.product;
        add_scaled(&mut direction, &pair.step, correction);
    }
    direction
}
