//! Which answers are alike: loosely, for learning from the teacher's marks, and strictly, for marking at once.

use std::collections::{BTreeSet, HashMap};

use super::alignment::Alignment;
use super::reading::quantised;
use super::vocabulary::Role;
use super::words::{Word, words};
use crate::learn::vector::dot;
use crate::stable_hash;

const BLOCK: usize = 96;
const BLOCK_WEIGHTS: [f32; 3] = [1.0, 1.7, 0.6];

/// Sums values into `BLOCK` places with signs that their keys decide, which roughly keeps angles.
fn folded(values: impl Iterator<Item = (u64, f32)>) -> Vec<f32> {
    let mut block = vec![0.0; BLOCK];
    for (key, value) in values {
        let mixed = key.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ (mixed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32;
        block[(mixed / 2) as usize % BLOCK] += if mixed % 2 == 0 { value } else { -value };
    }
    let length = dot(&block, &block).sqrt().max(1e-6);
    block.iter().map(|value| value / length).collect()
}

/// An answer's words, its gist, and which of the reference's terms it has. It depends on no other answer.
pub fn vector(alignment: &Alignment) -> Vec<i8> {
    let answer = alignment.answer;
    let words = answer.text.words.iter().filter(|word| word.has_substance() || word.role == Role::Negation);
    let keys: BTreeSet<u64> = words.map(|word| stable_hash(&word.key) ^ u64::from(word.is_focus)).collect();
    let blocks = [
        folded(keys.into_iter().map(|key| (key, 1.0))),
        folded((0..).zip(answer.whole_gist().values.iter().map(|&value| f32::from(value)))),
        folded((0..).zip(alignment.recalled(|pair| pair.closeness).into_iter().map(|close| close - 0.5))),
    ];
    let weighed = blocks
        .iter()
        .zip(BLOCK_WEIGHTS)
        .flat_map(|(block, weight)| block.iter().map(move |value| value * weight));
    quantised(&weighed.collect::<Vec<_>>()).collect()
}

/// For each answer, the first that says the same: the same words in the same order, apart from their
/// endings, articles, particles and punctuation. Negations, numbers and signs therefore always agree.
pub fn groups(answers: &[String]) -> Vec<usize> {
    let mut firsts = HashMap::new();
    let skeleton = |answer: &str| {
        let all = words(answer);
        // A lone 是 is a verdict.
        let is_idle = |word: &Word| word.is_idle() && (word.role != Role::Filler || all.len() > 3);
        // The comma of "No, it floats" matters.
        let after_negation = |at: usize| {
            at > 0
                && all[at - 1].role == Role::Negation
                && all[at].role == Role::Punctuation
                && at + 1 < all.len()
        };
        let kept = (0..all.len()).filter(|&at| !is_idle(&all[at]) || after_negation(at));
        kept.map(|at| if all[at].text.ends_with("n't") { "not".to_owned() } else { all[at].key.clone() })
            .collect::<Vec<_>>()
    };
    answers.iter().enumerate().map(|(at, answer)| *firsts.entry(skeleton(answer)).or_insert(at)).collect()
}
