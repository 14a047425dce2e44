//! Feature vectors, and the few operations that the models need on them.

use std::collections::BTreeMap;

pub use zhupi_domain::arithmetic::dot;

/// A dense block followed by a sparse block. Either may be empty.
#[derive(Clone, Debug, Default)]
pub struct Features {
    pub dense: Vec<f32>,
    /// Positions count from the end of the dense block.
    pub sparse: Vec<(u32, f32)>,
}

impl Features {
    pub fn dense(dense: Vec<f32>) -> Self {
        Self { dense, sparse: Vec::new() }
    }

    /// Sums repeated positions and scales the result to unit length.
    pub fn sparse(entries: impl IntoIterator<Item = (u32, f32)>) -> Self {
        let mut sums = BTreeMap::new();
        for (position, value) in entries {
            *sums.entry(position).or_insert(0.0) += value;
        }
        let length = sums.values().map(|value| value * value).sum::<f32>().sqrt();
        Self { dense: Vec::new(), sparse: sums.into_iter().map(|(at, value)| (at, value / length)).collect() }
    }

    pub fn sparse_part(&self) -> Self {
        Self { dense: Vec::new(), sparse: self.sparse.clone() }
    }

    pub fn dot(&self, weights: &[f32]) -> f32 {
        let (front, back) = weights.split_at(self.dense.len());
        dot(&self.dense, front)
            + self.sparse.iter().map(|&(at, value)| back[at as usize] * value).sum::<f32>()
    }

    pub fn add_to(&self, target: &mut [f32], scale: f32) {
        let (front, back) = target.split_at_mut(self.dense.len());
        add_scaled(front, &self.dense, scale);
        for &(at, value) in &self.sparse {
            back[at as usize] += scale * value;
        }
    }
}

pub fn add_scaled(target: &mut [f32], source: &[f32], scale: f32) {
    for (sum, value) in target.iter_mut().zip(source) {
        *sum += scale * value;
    }
}

/// 0 where there is none.
pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f32::max(count, 1.0)
}

pub fn argmax(values: &[f32]) -> usize {
    (0..values.len()).max_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or(0)
}

pub fn sigmoid(score: f32) -> f32 {
    1.0 / (1.0 + (-score).exp())
}

pub fn softmax(scores: &[f32]) -> Vec<f32> {
    let top = scores[argmax(scores)];
    let total: f32 = scores.iter().map(|score| (score - top).exp()).sum();
    scores.iter().map(|score| (score - top).exp() / total).collect()
}

/// Centres each dimension and scales it so that a typical vector has unit length.
#[derive(Clone, Debug)]
pub struct Scaler {
    pub mean: Vec<f32>,
    pub scale: Vec<f32>,
}

impl Scaler {
    pub fn fit(rows: &[&[f32]]) -> Self {
        let (count, width) = (rows.len() as f32, rows[0].len());
        let mut mean = vec![0.0; width];
        for row in rows {
            add_scaled(&mut mean, row, 1.0 / count);
        }
        let mut variance = vec![1e-6; width];
        for row in rows {
            for ((sum, value), mean) in variance.iter_mut().zip(*row).zip(&mean) {
                *sum += (value - mean).powi(2) / count;
            }
        }
        let scale = variance.iter().map(|variance| (variance * width as f32).sqrt().recip()).collect();
        Self { mean, scale }
    }

    pub fn apply(&self, row: &[f32]) -> Vec<f32> {
        row.iter()
            .zip(&self.mean)
            .zip(&self.scale)
            .map(|((value, mean), scale)| (value - mean) * scale)
            .collect()
    }
}
