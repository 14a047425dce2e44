//! One head's keys and values in 16 bits, laid out for one query at a time on the CPU.

use half::bf16;

use super::key_values::{HEAD, SCALE};
use crate::encoder::vectors::{exponentiate, wide};

#[derive(Clone, Default)]
pub struct Head {
    /// Squares whose columns are keys, so that scores are weighted sums of rows, as results are.
    keys: Vec<[[bf16; HEAD]; HEAD]>,
    values: Vec<[bf16; HEAD]>,
    /// For each key, the logarithm of how many it stands for.
    boosts: Vec<f32>,
}

impl Head {
    pub fn push(&mut self, key: &[f32; HEAD], value: &[f32; HEAD], boost: f32) {
        let (square, column) = (self.values.len() / HEAD, self.values.len() % HEAD);
        if column == 0 {
            self.keys.push([[bf16::ZERO; HEAD]; HEAD]);
        }
        self.keys[square]
            .iter_mut()
            .zip(key)
            .for_each(|(row, part)| row[column] = bf16::from_f32(part * SCALE));
        self.values.push(value.map(bf16::from_f32));
        self.boosts.push(boost);
    }

    pub fn attend(&self, query: &[f32]) -> [f32; HEAD] {
        weighted_sum(&self.shares(query), &self.values)
    }

    pub fn shares(&self, query: &[f32]) -> Vec<f32> {
        let scores: Vec<_> = self.keys.iter().map(|square| weighted_sum(query, square)).collect();
        let mut scores = scores.into_flattened();
        scores.truncate(self.values.len());
        scores.iter_mut().zip(&self.boosts).for_each(|(score, boost)| *score += boost);
        let divisor = exponentiate(&mut scores);
        scores.iter_mut().for_each(|score| *score /= divisor);
        scores
    }
}

fn weighted_sum(weights: &[f32], rows: &[[bf16; HEAD]]) -> [f32; HEAD] {
    wide(
        #[inline(always)]
        || {
            let mut sums = [0.0; HEAD];
            for (weight, row) in weights.iter().zip(rows) {
                for (sum, part) in sums.iter_mut().zip(row) {
                    *sum += weight * f32::from_bits(u32::from(part.to_bits()) << 16);
                }
            }
            sums
        },
    )
}
