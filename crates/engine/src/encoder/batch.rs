//! Batches of similar length, filled to a token budget.

use std::ops::Range;

pub struct Batch<'a> {
    pub rows: Vec<&'a [u32]>,
    /// What every row is padded to. On the CPU, rows follow each other without a gap.
    pub padded: Option<usize>,
}

impl Batch<'_> {
    /// Where each row's tokens stand among the batch's states.
    pub fn spans(&self) -> Vec<Range<usize>> {
        let span = |next: &mut usize, ids: &&[u32]| {
            let start = std::mem::replace(next, *next + self.padded.unwrap_or(ids.len()));
            Some(start..start + ids.len())
        };
        self.rows.iter().scan(0, span).collect()
    }
}

/// Groups `indices`, longest first, so that no group exceeds `budget` once padded, unless it is one input.
/// Equal lengths keep their order.
pub fn group_by_length(mut indices: Vec<usize>, lengths: &[usize], budget: usize) -> Vec<Vec<usize>> {
    indices.sort_by_key(|&at| std::cmp::Reverse(lengths[at]));
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for at in indices {
        match groups.last_mut() {
            Some(group) if (group.len() + 1) * lengths[group[0]] <= budget => group.push(at),
            _ => groups.push(vec![at]),
        }
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn padding_counts_against_the_budget() {
        assert_eq!(
            group_by_length((0..5).collect(), &[2, 30, 5, 4, 2], 10),
            [vec![1], vec![2, 3], vec![0, 4]]
        );
    }
}
