//! A batch's dependency trees as the matrices of SynGEC's graph convolution.

use crate::parser::Analysis;
use crate::parser::tolerant::{MARKS, WITHIN_WORD};

#[derive(Default)]
pub struct Graph {
    /// `[rows, length, length]`: for each token, equal shares of the tokens of its word's head.
    pub heads: Vec<f32>,
    /// The same for its word's dependents.
    pub dependents: Vec<f32>,
    /// `[rows × length, labels]`: its word's relation, the relations of that word's dependents, and its mark.
    pub labels: Vec<f32>,
}

pub fn label_count(relations: usize) -> usize {
    2 * relations + MARKS.len()
}

impl Graph {
    /// Adds a row, padded to `length`. An empty tree gives zeros, which switches syntax off.
    pub fn push(&mut self, tree: &[Analysis], length: usize, relations: usize) {
        let [mut heads, mut dependents] = [(); 2].map(|()| vec![0.0; length * length]);
        let mut labels = vec![0.0; length * label_count(relations)];
        let first_of_word = |mut place: usize| {
            while place > 0 && tree[place - 1].relation == WITHIN_WORD && tree[place - 1].head > 0 {
                place = tree[place - 1].head;
            }
            place
        };
        let words: Vec<usize> = (0..=tree.len()).map(first_of_word).collect();
        for place in 1..=tree.len() {
            let Analysis { head, relation, .. } = tree[words[place] - 1];
            labels[place * label_count(relations) + relation] = 1.0;
            labels[place * label_count(relations) + 2 * relations + tree[place - 1].tag] = 1.0;
            for other in (0..=tree.len()).filter(|&other| words[other] == words[head]) {
                (heads[place * length + other], dependents[other * length + place]) = (1.0, 1.0);
                labels[other * label_count(relations) + relations + relation] = 1.0;
            }
        }
        for (all, row) in [(&mut self.heads, heads), (&mut self.dependents, dependents)] {
            for arcs in row.chunks(length) {
                let count = arcs.iter().sum::<f32>().max(1.0);
                all.extend(arcs.iter().map(|arc| arc / count));
            }
        }
        self.labels.extend(labels);
    }
}
