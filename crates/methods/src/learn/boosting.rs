//! Gradient-boosted trees for yes-or-no decisions over a few dozen features.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::vector::{argmax, sigmoid};

const DEPTH: usize = 5;
const BINS: usize = 48;
const LEARNING_RATE: f32 = 0.06;
const LEAF_PENALTY: f32 = 6.0;
/// Each tree sees this share of the rows and of the features.
const SUBSAMPLE: f32 = 0.6;

/// Without trees, every chance is a half.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Forest(Vec<Tree>);

/// Oblivious: a whole level asks one question, which resists overfitting and is quick to evaluate.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Tree {
    /// A feature and the value that it must exceed.
    questions: Vec<(usize, f32)>,
    leaves: Vec<f32>,
}

impl Tree {
    fn value(&self, row: &[f32]) -> f32 {
        self.leaves
            [self.questions.iter().fold(0, |leaf, &(at, limit)| 2 * leaf + usize::from(row[at] > limit))]
    }
}

struct Column {
    limits: Vec<f32>,
    bins: Vec<u8>,
}

impl Column {
    fn new(values: Vec<f32>) -> Self {
        let mut sorted = values.clone();
        sorted.sort_by(f32::total_cmp);
        let mut limits: Vec<f32> = (0..BINS).map(|bin| sorted[bin * sorted.len() / BINS]).collect();
        limits.dedup();
        let bins = values.iter().map(|value| limits.partition_point(|limit| limit < value) as u8).collect();
        Self { limits, bins }
    }

    /// The gain of the best question about this feature, and its bin.
    fn best_split(&self, points: &[Point], leaves: usize) -> (f32, usize) {
        let mut sums = vec![[(0.0, 0.0); BINS + 1]; leaves];
        for point in points {
            let sum = &mut sums[point.leaf][usize::from(self.bins[point.row])];
            *sum = (sum.0 + point.slope, sum.1 + point.curvature);
        }
        let worth = |(slope, curvature): (f32, f32)| slope * slope / (curvature + LEAF_PENALTY);
        let mut gains = vec![0.0; self.limits.len()];
        for leaf in &sums {
            let total = leaf.iter().fold((0.0, 0.0), |a, b| (a.0 + b.0, a.1 + b.1));
            let mut low = (0.0, 0.0);
            for (gain, bin) in gains.iter_mut().zip(leaf) {
                low = (low.0 + bin.0, low.1 + bin.1);
                *gain += worth(low) + worth((total.0 - low.0, total.1 - low.1));
            }
        }
        let bin = argmax(&gains);
        (gains[bin], bin)
    }
}

struct Point {
    row: usize,
    leaf: usize,
    slope: f32,
    curvature: f32,
}

impl Forest {
    /// A row's target is a yes or no, or a share between them.
    pub fn fit<T: Copy + Into<f32> + Sync>(rows: &[(&[f32], T)], trees: usize) -> Self {
        let columns: Vec<Column> = (0..rows[0].0.len())
            .into_par_iter()
            .map(|at| Column::new(rows.iter().map(|(row, _)| row[at]).collect()))
            .collect();
        let mut random = fastrand::Rng::with_seed(0);
        let mut scores = vec![0.0; rows.len()];
        let grow_next = |_| {
            let points = (0..rows.len()).filter(|_| random.f32() < SUBSAMPLE).map(|row| {
                let chance = sigmoid(scores[row]);
                Point { row, leaf: 0, slope: rows[row].1.into() - chance, curvature: chance * (1.0 - chance) }
            });
            let points = points.collect();
            let offered = (columns.len() as f32 * SUBSAMPLE).ceil() as usize;
            let tree = grow(points, &columns, &random.choose_multiple(0..columns.len(), offered));
            scores.par_iter_mut().zip(rows).for_each(|(score, (row, _))| *score += tree.value(row));
            tree
        };
        Self((0..trees).map(grow_next).collect())
    }

    pub fn probability(&self, row: &[f32]) -> f32 {
        sigmoid(self.0.iter().map(|tree| tree.value(row)).sum())
    }
}

fn grow(mut points: Vec<Point>, columns: &[Column], offered: &[usize]) -> Tree {
    let mut questions = Vec::new();
    for level in 0..DEPTH {
        let splits: Vec<_> =
            offered.par_iter().map(|&at| (columns[at].best_split(&points, 1 << level), at)).collect();
        let ((_, bin), at) =
            splits.into_iter().max_by(|a, b| a.0.0.total_cmp(&b.0.0)).expect("a feature is offered");
        questions.push((at, columns[at].limits[bin]));
        for point in &mut points {
            point.leaf = 2 * point.leaf + usize::from(usize::from(columns[at].bins[point.row]) > bin);
        }
    }
    let mut sums = vec![(0.0, LEAF_PENALTY); 1 << DEPTH];
    for point in &points {
        sums[point.leaf] = (sums[point.leaf].0 + point.slope, sums[point.leaf].1 + point.curvature);
    }
    Tree {
        questions,
        leaves: sums.iter().map(|(slope, curvature)| LEARNING_RATE * slope / curvature).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn learns_what_no_line_separates() {
        let mut random = fastrand::Rng::with_seed(3);
        let points: Vec<[f32; 2]> = (0..2000).map(|_| [random.f32(), random.f32()]).collect();
        let rows: Vec<_> = points.iter().map(|p| (&p[..], (p[0] > 0.4) != (p[1] > 0.6))).collect();
        let forest = Forest::fit(&rows, 80);
        assert!(forest.probability(&[0.9, 0.1]) > 0.9 && forest.probability(&[0.1, 0.9]) > 0.9);
        assert!(forest.probability(&[0.9, 0.9]) < 0.1 && forest.probability(&[0.1, 0.1]) < 0.1);
    }
}
