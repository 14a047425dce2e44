//! A fluency score from how the sentences read, less what faults and repeats cost. Length earns nothing.

use std::collections::HashSet;

use zhupi_domain::essay::Edit;
use zhupi_domain::fluency::Fluency;
use zhupi_domain::habits::Habits;

use crate::spelling::passages::Passage;

/// Points lost for each fault in a thousand characters.
const FAULT_COST: f32 = 0.8;
/// Points lost if all of the text were repeated.
const REPEAT_COST: f32 = 60.0;
/// A shorter text is counted as this long, so that one slip does not fail it.
const SHORTEST: usize = 200;
const SHINGLE: usize = 6;
/// A passage repeats earlier ones if this share of its shingles does.
const REPEATED: f32 = 0.8;
const EXAMPLES: usize = 2;
/// A shorter passage, such as a title, is no example of wording.
const SHORTEST_EXAMPLE: usize = 12;

/// For each passage, whether it says something new.
pub fn novelty<'a>(passages: impl IntoIterator<Item = &'a Passage>) -> Vec<bool> {
    let mut seen = HashSet::new();
    let is_new = |passage: &'a Passage| {
        let shingles = passage.characters.windows(SHINGLE.min(passage.characters.len()));
        let known = shingles.clone().filter(|shingle| seen.contains(shingle)).count();
        let is_new = (known as f32) < REPEATED * shingles.len() as f32;
        seen.extend(shingles);
        is_new
    };
    passages.into_iter().map(is_new).collect()
}

/// The network's view of the new passages of an essay.
pub struct Wording {
    pub score: f32,
    /// How far each of them speaks for the best grade against the worst.
    pub merits: Vec<f32>,
}

pub fn assess(passages: &[&Passage], wording: &Wording, edits: &[Edit], habits: &Habits) -> Fluency {
    let is_new = novelty(passages.iter().copied());
    let new: Vec<&Passage> = passages.iter().zip(is_new).filter(|pair| pair.1).map(|pair| *pair.0).collect();
    let length =
        |passages: &[&Passage]| passages.iter().map(|passage| passage.characters.len()).sum::<usize>();
    let is_in_new_text = |edit: &&Edit| {
        let following = new.partition_point(|passage| passage.span().start <= edit.start);
        following > 0 && edit.start <= new[following - 1].span().end
    };
    let faults = edits.iter().filter(is_in_new_text).count();
    let faults_per_thousand = 1000.0 * faults as f32 / length(&new).max(SHORTEST) as f32;
    let repeated_share = (length(passages) - length(&new)) as f32 / length(passages).max(1) as f32;
    let (fault_cost, repeat_cost) = (FAULT_COST * faults_per_thousand, REPEAT_COST * repeated_share);
    let score = (wording.score - fault_cost - repeat_cost).max(0.0);

    let mut ranked: Vec<_> = new.iter().zip(&wording.merits).collect();
    ranked.retain(|(passage, _)| passage.characters.len() >= SHORTEST_EXAMPLE);
    ranked.sort_by(|a, b| b.1.total_cmp(a.1));
    let examples = EXAMPLES.min(ranked.len() / 3);
    Fluency {
        grade: habits.grade(score),
        score,
        wording: wording.score,
        faults_per_thousand,
        fault_cost,
        repeated_share,
        repeat_cost,
        smoothest: ranked.iter().take(examples).map(|(passage, _)| passage.span()).collect(),
        roughest: ranked.iter().rev().take(examples).map(|(passage, _)| passage.span()).collect(),
    }
}

#[cfg(test)]
mod tests {
    use zhupi_domain::fault::FineFault;

    use super::*;
    use crate::spelling::passages::passages;

    const PARAGRAPH: &str = "清晨的雾还没有散，外婆已经在菜园里忙开了。";

    fn score(essay: &str, edits: &[Edit]) -> f32 {
        let wording = Wording { score: 60.0, merits: vec![0.0] };
        assess(&passages(essay, &[]).iter().collect::<Vec<_>>(), &wording, edits, &Habits::default()).score
    }

    #[test]
    fn faults_cost_and_repeating_does_not_thin_them_out() {
        let fault = [Edit::new(3..4, "露".into(), FineFault::WrongCharacter, 0.9)];
        assert!(score(PARAGRAPH, &fault) < score(PARAGRAPH, &[]));
        assert!(score(&[PARAGRAPH; 30].join("\n"), &fault) < score(PARAGRAPH, &fault));
    }
}
