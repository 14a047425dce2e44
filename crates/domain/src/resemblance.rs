//! Essays that are nearly the same, by the runs of words that they share.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::labels::is_han;
use crate::workspace::Id;

/// In Chinese characters or English words. Spaces and punctuation do not count.
const SHINGLE: usize = 6;
/// A shorter text may be little more than the set title.
const FEWEST_SHINGLES: usize = 30;
const LEAST_SHARE: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Resemblance {
    pub submission: Id,
    /// The essay that it is most like.
    pub other: Id,
    /// How much of the shorter of the two is also in the longer.
    pub share: f32,
}

pub struct Written {
    pub submission: Id,
    pub student: Option<Id>,
    pub text: String,
}

/// One pupil's drafts are not compared with each other.
pub fn resemblances(essays: &[Written]) -> Vec<Resemblance> {
    let shingles: Vec<_> = essays.iter().map(|essay| shingles(&essay.text)).collect();
    let all = shingles.iter().enumerate().flat_map(|(index, own)| own.iter().map(move |&one| (one, index)));
    let mut all: Vec<(u64, usize)> = all.collect();
    all.sort_unstable_by_key(|&(shingle, _)| shingle);
    // For each essay and each shingle that it is not alone in holding, all who hold it.
    let mut holders = vec![Vec::new(); essays.len()];
    for same in all.chunk_by(|a, b| a.0 == b.0).filter(|same| same.len() > 1) {
        same.iter().for_each(|&(_, index)| holders[index].push(same));
    }
    let closest = |(index, essay): (usize, &Written)| {
        let mut shared = vec![0u32; essays.len()];
        holders[index].iter().copied().flatten().for_each(|&(_, other)| shared[other] += 1);
        let is_another_s = |&other: &usize| {
            other != index && (essay.student.is_none() || essay.student != essays[other].student)
        };
        let resemblance = |other: usize| Resemblance {
            submission: essay.submission,
            other: essays[other].submission,
            share: shared[other] as f32 / shingles[index].len().min(shingles[other].len()).max(1) as f32,
        };
        let others =
            (0..essays.len()).filter(|&other| shared[other] > 0).filter(is_another_s).map(resemblance);
        others.filter(|found| found.share >= LEAST_SHARE).max_by(|a, b| a.share.total_cmp(&b.share))
    };
    essays.iter().enumerate().filter_map(closest).collect()
}

fn shingles(text: &str) -> Vec<u64> {
    let mix = |hash: u64, next: u64| (hash ^ next).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    let characters: Vec<char> = text.chars().map(|character| character.to_ascii_lowercase()).collect();
    let words: Vec<u64> = characters
        .chunk_by(|a, b| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric())
        .filter(|word| is_han(word[0]) || word[0].is_alphanumeric())
        .map(|word| word.iter().map(|&character| character.into()).fold(0, mix))
        .collect();
    let mut all: Vec<_> = words.windows(SHINGLE).map(|run| run.iter().copied().fold(0, mix)).collect();
    all.sort_unstable();
    all.dedup();
    if all.len() < FEWEST_SHINGLES { Vec::new() } else { all }
}
