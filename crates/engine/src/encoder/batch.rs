//! Batches of similar length, filled to a token budget.

pub struct Batch<'a> {
    pub rows: Vec<&'a [u32]>,
    /// What every row is padded to.
    pub length: usize,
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
