//! How far a wording may go from what the pupil wrote.

use similar::{Algorithm, DiffTag, capture_diff_slices};

/// Of the longer sentence's characters, so many are in both,
const LEAST_SHARED: f32 = 0.6;
/// and so many stand in the same order.
const LEAST_IN_ORDER: f32 = 0.45;
/// More characters than this, lost or new, are a clause of their own.
const MOST_CHANGED: usize = 15;

pub fn strays(source: &[char], wording: &[char]) -> bool {
    let longer = source.len().max(wording.len());
    let shared = shared(source, wording);
    longer - shared > MOST_CHANGED
        || (shared as f32) < LEAST_SHARED * longer as f32
        || (in_order(source, wording) as f32) < LEAST_IN_ORDER * longer as f32
}

/// The characters that both have, in any order.
pub fn shared(a: &[char], b: &[char]) -> usize {
    let mut rest = b.to_vec();
    let mut take =
        |character: &char| Some(rest.swap_remove(rest.iter().position(|other| other == character)?));
    a.iter().filter(|character| take(character).is_some()).count()
}

fn in_order(a: &[char], b: &[char]) -> usize {
    let steps = capture_diff_slices(Algorithm::Myers, a, b);
    steps.iter().filter(|step| step.tag() == DiffTag::Equal).map(|step| step.old_range().len()).sum()
}
