//! Attention from each step to the earlier answers of its window.

use rten_simd::{SimdOp, SimdUnaryOp};
use rten_vecmath::{Exp, Softmax};
use zhupi_methods::learn::vector::dot;

use super::elements::through_softmax;
use super::matrix::add_product;
use super::{Matrix, Tape, Value};
use crate::tracing::batch::Step;

/// Adam moves every weight at one pace, and a single rate has further to go than the others.
const RATE_SPEED: f32 = 5.0;
/// A smaller decay is as good as none, and would lead to subnormal numbers, which are slow.
const LEAST_EXPONENT: f32 = -30.0;

/// For one window, a value for each step and each step that it might look at.
struct Pairs {
    /// Of the query and the key.
    fits: Matrix,
    /// What turns the fit into a score.
    factors: Matrix,
    shares: Matrix,
}

/// How many steps the one at `place` can see. The blank step sees itself.
fn seen(place: usize) -> usize {
    place.max(1)
}

/// Writes −θΔt for the steps that the one at `place` can see. The blank step never fades.
fn exponents(row: &mut [f32], clocks: &[f32], place: usize, theta: f32) {
    let now = clocks[place];
    row.iter_mut()
        .zip(clocks)
        .for_each(|(exponent, then)| *exponent = (theta * (then - now)).max(LEAST_EXPONENT));
    row[0] = 0.0;
}

fn clocks(steps: &[Step]) -> Vec<f32> {
    steps.iter().map(|step| step.clock).collect()
}

impl Pairs {
    fn new(fits: Matrix, steps: &[Step], theta: f32, scale: f32) -> Self {
        let (mut factors, mut shares, clocks) = (fits.zeroed(), fits.zeroed(), clocks(steps));
        let hidden: Vec<f32> = steps.iter().map(|step| if step.is_remembered { 0.0 } else { -1e9 }).collect();
        for (place, (factors, shares)) in factors.rows_mut().zip(shares.rows_mut()).enumerate() {
            let (factors, shares) = (&mut factors[..seen(place)], &mut shares[..seen(place)]);
            exponents(factors, &clocks, place, theta);
            Exp {}.map_mut(factors);
            for ((score, factor), (fit, hidden)) in
                shares.iter_mut().zip(factors).zip(fits.row(place).iter().zip(&hidden))
            {
                *factor *= scale;
                *score = fit * *factor + hidden;
            }
            Softmax::new_mut(shares).dispatch();
        }
        Self { fits, factors, shares }
    }

    /// Turns the slope at the shares into the slope at the fits, and returns the slope at the logarithm of θ.
    fn backward(&self, slope: &mut Matrix, steps: &[Step], theta: f32) -> f32 {
        let (clocks, mut pulls, mut at_rate) = (clocks(steps), vec![0.0; steps.len()], 0.0);
        for (place, row) in slope.rows_mut().enumerate() {
            let (row, unseen) = row.split_at_mut(seen(place));
            unseen.fill(0.0);
            through_softmax(row, &self.shares.row(place)[..seen(place)]);
            row.iter_mut().zip(self.factors.row(place)).for_each(|(slope, factor)| *slope *= factor);
            let pulls = &mut pulls[..seen(place)];
            exponents(pulls, &clocks, place, theta);
            pulls.iter_mut().zip(self.fits.row(place)).for_each(|(pull, fit)| *pull *= fit);
            at_rate += dot(row, pulls);
        }
        at_rate
    }
}

impl Tape<'_> {
    /// Each step's mean of the earlier answers' `values`, weighted by how its query fits their keys.
    /// With a `rate`, the logarithm of θ over `RATE_SPEED`, the scores decay by exp(−θΔt).
    pub fn attend(&mut self, [queries, keys, values]: [Value; 3], rate: Option<Value>) -> Value {
        let theta = rate.map_or(0.0, |rate| (RATE_SPEED * self[rate].values[0]).exp());
        let scale = (self[keys].width as f32).sqrt().recip();
        let (mut means, mut windows) = (self[values].zeroed(), Vec::new());
        for (rows, steps) in self.batch.windows() {
            let mut fits = Matrix::zeros(steps.len(), steps.len());
            add_product(&mut fits.values, self[queries].part(&rows), self[keys].part(&rows).transposed());
            let pairs = Pairs::new(fits, steps, theta, scale);
            add_product(means.part_mut(&rows), pairs.shares.view(), self[values].part(&rows));
            windows.push(pairs);
        }
        self.record(means, move |tape, _, slope, slopes| {
            for ((rows, steps), pairs) in tape.batch.windows().zip(windows) {
                let mut at_pairs = pairs.shares.zeroed();
                add_product(&mut at_pairs.values, slope.part(&rows), tape[values].part(&rows).transposed());
                let at_rate = pairs.backward(&mut at_pairs, steps, theta);
                if let Some(rate) = rate {
                    slopes.of(tape, rate).values[0] += RATE_SPEED * at_rate;
                }
                for (input, left, right) in [
                    (values, pairs.shares.view().transposed(), slope),
                    (queries, at_pairs.view(), &tape[keys]),
                    (keys, at_pairs.view().transposed(), &tape[queries]),
                ] {
                    add_product(slopes.of(tape, input).part_mut(&rows), left, right.part(&rows));
                }
            }
        })
    }
}
