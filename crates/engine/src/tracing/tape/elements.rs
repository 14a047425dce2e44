//! Operations on each element, or on each row, alone.

use rten_simd::SimdUnaryOp;
use rten_vecmath::{Sigmoid, Tanh};
use zhupi_methods::learn::vector::{add_scaled, dot, mean, softmax};

use super::{Matrix, Tape, Value};

impl<'a> Tape<'a> {
    pub fn add(&mut self, left: Value, right: Value) -> Value {
        let mut sums = self[left].clone();
        add_scaled(&mut sums.values, &self[right].values, 1.0);
        self.record(sums, move |tape, _, slope, slopes| {
            for input in [left, right] {
                add_scaled(&mut slopes.of(tape, input).values, &slope.values, 1.0);
            }
        })
    }

    pub fn multiply(&mut self, left: Value, right: Value) -> Value {
        let values = self[left].values.iter().zip(&self[right].values).map(|(a, b)| a * b).collect();
        self.record(Matrix { values, ..self[left] }, move |tape, _, slope, slopes| {
            for (input, other) in [(left, right), (right, left)] {
                if tape.needs_slope(input) {
                    let factors = slope.values.iter().zip(&tape[other].values);
                    slopes
                        .of(tape, input)
                        .values
                        .iter_mut()
                        .zip(factors)
                        .for_each(|(sum, (a, b))| *sum += a * b);
                }
            }
        })
    }

    /// In training, zeroes a `share` of the values and scales up the rest.
    pub fn dropout(&mut self, input: Value, share: f32) -> Value {
        let mut kept = self[input].zeroed();
        let Some(random) = &mut self.random else { return input };
        // A random byte decides each value.
        let (mut bytes, dropped) = (vec![0; kept.values.len()], (256.0 * share).round());
        random.fill(&mut bytes);
        for (kept, byte) in kept.values.iter_mut().zip(bytes) {
            *kept = f32::from(f32::from(byte) >= dropped) * (256.0 / (256.0 - dropped));
        }
        let kept = self.constant(kept);
        self.multiply(input, kept)
    }

    pub fn relu(&mut self, input: Value) -> Value {
        let cut = |values: &mut [f32]| values.iter_mut().for_each(|value| *value = value.max(0.0));
        self.activate(input, cut, |result| f32::from(result > 0.0))
    }

    pub fn sigmoid(&mut self, input: Value) -> Value {
        self.activate(input, |values| Sigmoid {}.map_mut(values), |result| result * (1.0 - result))
    }

    pub fn tanh(&mut self, input: Value) -> Value {
        self.activate(input, |values| Tanh {}.map_mut(values), |result| 1.0 - result * result)
    }

    /// `steepness` gives the derivative from the result.
    fn activate(
        &mut self,
        input: Value,
        apply: impl Fn(&mut [f32]),
        steepness: impl Fn(f32) -> f32 + 'a,
    ) -> Value {
        let mut result = self[input].clone();
        apply(&mut result.values);
        self.record(result, move |tape, result, slope, slopes| {
            let sums = slopes.of(tape, input).values.iter_mut();
            for (sum, (slope, &result)) in sums.zip(slope.values.iter().zip(&result.values)) {
                *sum += slope * steepness(result);
            }
        })
    }

    pub fn sum_rows(&mut self, input: Value) -> Value {
        self.each_row(input, |row| vec![row.iter().sum()], |row, _, slope| vec![slope[0]; row.len()])
    }

    pub fn softmax(&mut self, input: Value) -> Value {
        self.each_row(input, softmax, |_, shares, slope| {
            let mut slope = slope.to_vec();
            through_softmax(&mut slope, shares);
            slope
        })
    }

    /// Gives each row a mean of 0 and a variance of 1.
    pub fn normalise(&mut self, input: Value) -> Value {
        let forward = |row: &[f32]| {
            let (mean, deviation) = (mean(row.iter().copied()), deviation(row));
            row.iter().map(|value| (value - mean) / deviation).collect()
        };
        self.each_row(input, forward, |row, result, slope| {
            let (shift, stretch, deviation) =
                (mean(slope.iter().copied()), dot(slope, result) / row.len() as f32, deviation(row));
            slope
                .iter()
                .zip(result)
                .map(|(slope, result)| (slope - shift - stretch * result) / deviation)
                .collect()
        })
    }

    /// `backward` gets a row, its result and the result's slope.
    fn each_row(
        &mut self,
        input: Value,
        forward: impl Fn(&[f32]) -> Vec<f32>,
        backward: impl Fn(&[f32], &[f32], &[f32]) -> Vec<f32> + 'a,
    ) -> Value {
        let values: Vec<f32> = self[input].rows().flat_map(forward).collect();
        let width = values.len() / self[input].height();
        self.record(Matrix { values, width }, move |tape, result, slope, slopes| {
            for (at, sums) in slopes.of(tape, input).rows_mut().enumerate() {
                add_scaled(sums, &backward(tape[input].row(at), result.row(at), slope.row(at)), 1.0);
            }
        })
    }
}

/// Turns the slope at a softmax's `shares` into the slope at its scores.
pub fn through_softmax(slope: &mut [f32], shares: &[f32]) {
    let usual = dot(slope, shares);
    slope.iter_mut().zip(shares).for_each(|(slope, share)| *slope = share * (*slope - usual));
}

fn deviation(row: &[f32]) -> f32 {
    let mean = mean(row.iter().copied());
    (row.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / row.len() as f32 + 1e-5).sqrt()
}
