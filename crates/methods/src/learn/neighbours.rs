//! k nearest neighbours by cosine, on dense or sparse features.

use rayon::prelude::*;

use super::vector::{Features, argmax};

/// Each of the `k` nearest rows votes with its similarity. `width` counts dense and sparse positions.
pub fn classify(rows: &[(&Features, usize)], queries: &[&Features], width: usize, k: usize) -> Vec<usize> {
    let spread = |features: &Features| {
        let mut values = vec![0.0; width];
        features.add_to(&mut values, 1.0);
        values
    };
    let lengths: Vec<f32> = rows.par_iter().map(|(row, _)| row.dot(&spread(row)).sqrt().max(1e-9)).collect();
    let classes = rows.iter().map(|&(_, class)| class + 1).max().unwrap_or(1);
    let vote = |query: &&Features| {
        let query = spread(query);
        let mut near: Vec<(f32, usize)> = rows
            .iter()
            .zip(&lengths)
            .map(|((row, class), length)| (row.dot(&query) / length, *class))
            .collect();
        near.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut votes = vec![0.0; classes];
        near.iter().take(k).for_each(|&(similarity, class)| votes[class] += similarity);
        argmax(&votes)
    };
    queries.par_iter().map(vote).collect()
}
