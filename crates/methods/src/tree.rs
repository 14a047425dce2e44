//! Finds the best projective dependency tree with Eisner's algorithm.

/// `score(head, dependent)` rates an arc between words counted from 1, with 0 for the root.
/// Returns each word's head. Exactly one word hangs from the root.
pub fn best_tree(words: usize, score: impl Fn(usize, usize) -> f32) -> Vec<usize> {
    // Indexed [head][far end]: the best score of that span, and where it splits.
    let mut complete = vec![vec![(0.0, 0); words + 1]; words + 1];
    let mut incomplete = complete.clone();
    for width in 1..words {
        for left in 1..=words - width {
            let right = left + width;
            let (inside, split) = best(left..right, |k| complete[left][k].0 + complete[right][k + 1].0);
            incomplete[left][right] = (inside + score(left, right), split);
            incomplete[right][left] = (inside + score(right, left), split);
            complete[left][right] =
                best(left + 1..right + 1, |k| incomplete[left][k].0 + complete[k][right].0);
            complete[right][left] = best(left..right, |k| incomplete[right][k].0 + complete[k][left].0);
        }
    }
    let mut heads = vec![0; words];
    if words == 0 {
        return heads;
    }
    let (_, root) = best(1..words + 1, |k| complete[k][1].0 + complete[k][words].0 + score(0, k));
    let mut spans = vec![(root, 1), (root, words)];
    while let Some((head, end)) = spans.pop() {
        if head != end {
            let dependent = complete[head][end].1;
            let split = incomplete[head][dependent].1;
            heads[dependent - 1] = head;
            spans.extend([(dependent, end), (head.min(dependent), split), (head.max(dependent), split + 1)]);
        }
    }
    heads
}

fn best(choices: std::ops::Range<usize>, score: impl Fn(usize) -> f32) -> (f32, usize) {
    choices.map(|k| (score(k), k)).max_by(|a, b| a.0.total_cmp(&b.0)).expect("spans are never empty")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recovers_a_projective_tree() {
        let wanted = [4, 4, 4, 0, 6, 4, 4];
        assert_eq!(best_tree(7, |head, word| f32::from(wanted[word - 1] == head)), wanted);
    }

    #[test]
    fn any_scores_give_one_root_and_no_cycle() {
        let mut random = fastrand::Rng::with_seed(1);
        for words in 1..25 {
            let scores: Vec<f32> = (0..625).map(|_| random.f32()).collect();
            let heads = best_tree(words, |head, word| scores[head * 25 + word]);
            assert_eq!(heads.iter().filter(|&&head| head == 0).count(), 1);
            for start in 1..=words {
                let mut path =
                    std::iter::successors(Some(start), |&word| word.checked_sub(1).map(|i| heads[i]));
                assert!(path.nth(words + 1).is_none());
            }
        }
    }
}
