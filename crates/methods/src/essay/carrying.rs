//! Carries a correct sentence's dependency tree over to a faulty version of it, as SynGEC does to train its parser.

use super::copying::{Step, plan};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Sound,
    Substituted,
    Redundant,
    /// Something is missing before it.
    AfterGap,
}

/// Tokens are counted from 1, as in a framed sentence, with 0 for the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Carried {
    pub head: usize,
    /// The correct token that it stands for.
    pub origin: Option<usize>,
    pub mark: Mark,
}

/// Both sentences are framed. `heads` has one for each correct token within the frame, and so has the result for
/// each faulty one. What hung from a lost token hangs from its head; a redundant token hangs from its neighbour.
pub fn carry(faulty: &[u32], correct: &[u32], heads: &[usize]) -> Vec<Carried> {
    let (mut origins, mut images) = (vec![None; faulty.len()], vec![None; correct.len()]);
    (origins[0], images[0]) = (Some(0), Some(0));
    for (origin, step) in (1..).zip(plan(faulty, correct)) {
        if let Step::Copy(place) = step {
            (origins[place], images[origin]) = (Some(origin), Some(place));
        }
    }
    let inner = 1..faulty.len() - 1;
    for place in inner.clone() {
        let replaced = origins[place - 1].map(|before| before + 1).filter(|&origin| images[origin].is_none());
        if let (None, Some(origin)) = (origins[place], replaced) {
            (origins[place], images[origin]) = (Some(origin), Some(place));
        }
    }
    let mut root = None;
    let carried = |place: usize| {
        let (head, mark) = match origins[place] {
            Some(origin) => {
                let ancestors = std::iter::successors(Some(origin), |&at| Some(heads[at.checked_sub(1)?]));
                let mark = match images[origin - 1] {
                    _ if faulty[place] != correct[origin] => Mark::Substituted,
                    None => Mark::AfterGap,
                    Some(_) => Mark::Sound,
                };
                (ancestors.skip(1).find_map(|ancestor| images[ancestor]), mark)
            }
            None => {
                let mut neighbours = (place..inner.end).chain((1..place).rev());
                (neighbours.find(|&other| origins[other].is_some()), Mark::Redundant)
            }
        };
        // Where the root was lost, the first of its dependents takes its place.
        let head = head.filter(|&head| head > 0).unwrap_or_else(|| *root.get_or_insert(place));
        Carried { head: if head == place { 0 } else { head }, origin: origins[place], mark }
    };
    inner.clone().map(carried).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::copying::tests::framed;
    use super::Mark::*;
    use super::*;
    use crate::tree::best_tree;

    #[test]
    fn each_fault_leaves_its_mark() {
        let carried = |faulty| -> Vec<_> {
            let tree = carry(&framed(faulty), &framed("我吃饭了"), &[2, 0, 2, 2]);
            tree.iter().map(|token| (token.head, token.mark)).collect()
        };
        assert_eq!(carried("我喝饭了"), [(2, Sound), (0, Substituted), (2, Sound), (2, Sound)]);
        assert_eq!(carried("我饭了"), [(0, Sound), (1, AfterGap), (1, Sound)]);
        assert_eq!(carried("我把吃饭了"), [(3, Sound), (3, Redundant), (0, Sound), (3, Sound), (3, Sound)]);
        assert_eq!(carried("我饭吃了"), [(3, Sound), (3, Sound), (0, Sound), (3, Sound)]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), ..ProptestConfig::default() })]

        #[test]
        fn a_tree_stays_a_tree(correct in "[我在再的了]{1,16}", faulty in "[我在再的，]{1,16}", seed: u64) {
            let mut random = fastrand::Rng::with_seed(seed);
            let scores: Vec<f32> = (0..17 * 17).map(|_| random.f32()).collect();
            let heads = best_tree(correct.chars().count(), |head, word| scores[head * 17 + word]);
            let tree = carry(&framed(&faulty), &framed(&correct), &heads);
            prop_assert_eq!(tree.len(), faulty.chars().count());
            prop_assert_eq!(tree.iter().filter(|token| token.head == 0).count(), 1);
            for start in 1..=tree.len() {
                let mut path = std::iter::successors(Some(start), |&at| Some(tree[at.checked_sub(1)?].head));
                prop_assert!(path.nth(tree.len() + 1).is_none());
            }
            let same = carry(&framed(&correct), &framed(&correct), &heads);
            prop_assert!(same.iter().zip(heads).all(|(token, head)| token.head == head && token.mark == Sound));
        }
    }
}
