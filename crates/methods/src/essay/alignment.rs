//! The character edits between two sentences, as ChERRANT (Zhang et al. 2022, MuCGEC) extracts them.
//!
//! Three things differ. The cost of a substitution uses no thesaurus and no list of look-alikes: every pair
//! costs what ChERRANT charges for characters that its thesaurus lacks. Where alignments tie, the first is
//! taken, as with its `first` strategy; its default pools the edits of all. Traditional characters stay.

use std::ops::Range;

use pinyin::ToPinyinMulti;
use similar::{Algorithm, DiffTag, capture_diff_slices};
use zhupi_domain::arithmetic::shared_ends;

/// Costs are in thousandths of an insertion, so that ties are exact.
const UNIT: u32 = 1000;
/// Alignment takes cubic time at worst. Past this many cells a plain diff stands in.
const MOST_CELLS: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operation {
    Keep,
    Transpose,
    Substitute,
    Insert,
    Delete,
}

#[derive(Clone, Debug)]
struct Step {
    operation: Operation,
    source: Range<usize>,
    target: Range<usize>,
}

impl Step {
    fn through(&self, last: &Self, operation: Operation) -> Self {
        Self {
            operation,
            source: self.source.start..last.source.end,
            target: self.target.start..last.target.end,
        }
    }
}

/// In text order and not overlapping. A moved phrase is one edit that spans both of its places.
pub fn edits_between(source: &str, target: &str) -> Vec<(Range<usize>, String)> {
    if source == target {
        return Vec::new();
    }
    let (source, target): (Vec<char>, Vec<char>) = (source.chars().collect(), target.chars().collect());
    let is_small = source.len().saturating_mul(target.len()) <= MOST_CELLS;
    let steps = if is_small { merged(&align(&source, &target)) } else { diff(&source, &target) };
    let mut rest = steps.as_slice();
    let mut edits = Vec::new();
    while let Some(first) = rest.first() {
        let is_move = rest.first_chunk().is_some_and(|three| is_move(three, &source, &target));
        let taken = if is_move { 3 } else { 1 };
        let step = first.through(&rest[taken - 1], first.operation);
        if source[step.source.clone()] != target[step.target.clone()] {
            edits.push((step.source, target[step.target].iter().collect()));
        }
        rest = &rest[taken..];
    }
    edits
}

fn is_punctuation(character: char) -> bool {
    !character.is_alphanumeric()
}

/// Whether they share a reading, whatever its tone.
pub fn sound_alike(a: char, b: char) -> bool {
    let readings = |c: char| c.to_pinyin_multi().into_iter().flatten().map(|sound| sound.plain());
    readings(a).any(|sound| readings(b).any(|other| other == sound))
}

fn substitution_cost(a: char, b: char) -> u32 {
    let sound = if sound_alike(a, b) { 0 } else { 500 };
    let kind = match (is_punctuation(a), is_punctuation(b)) {
        (true, true) => 0,
        (false, false) => 250,
        _ => 499,
    };
    667 + sound + kind
}

/// The cheapest steps of one character each, but for transpositions.
fn align(source: &[char], target: &[char]) -> Vec<Step> {
    use Operation::*;
    // Each cell holds the cost, the last operation and how many characters that covers.
    let mut table = vec![vec![(0, Keep, 1); target.len() + 1]; source.len() + 1];
    for i in 0..=source.len() {
        for j in 0..=target.len() {
            table[i][j] = match (i, j) {
                (0, _) => (j as u32 * UNIT, Insert, 1),
                (_, 0) => (i as u32 * UNIT, Delete, 1),
                _ if source[i - 1] == target[j - 1] => (table[i - 1][j - 1].0, Keep, 1),
                _ => {
                    let cost = |back: usize| table[i - back][j - back].0;
                    let unmatched = (2..=i.min(j)).take_while(|&length| cost(length - 1) != cost(length));
                    let transposed = shortest_anagram(&source[..i], &target[..j], unmatched)
                        .map(|length| (cost(length) + (length as u32 - 1) * UNIT, Transpose, length));
                    let others = [
                        (cost(1) + substitution_cost(source[i - 1], target[j - 1]), Substitute, 1),
                        (table[i][j - 1].0 + UNIT, Insert, 1),
                        (table[i - 1][j].0 + UNIT, Delete, 1),
                    ];
                    transposed.into_iter().chain(others).min_by_key(|cell| cell.0).unwrap_or(others[0])
                }
            };
        }
    }
    let (mut i, mut j) = (source.len(), target.len());
    let mut steps = Vec::new();
    while i + j > 0 {
        let (_, operation, length) = table[i][j];
        let source = i - if operation == Insert { 0 } else { length }..i;
        let target = j - if operation == Delete { 0 } else { length }..j;
        (i, j) = (source.start, target.start);
        steps.push(Step { operation, source, target });
    }
    steps.reverse();
    steps
}

/// The first of `lengths`, which count up from two, at which both texts end in the same characters.
fn shortest_anagram(
    source: &[char],
    target: &[char],
    mut lengths: impl Iterator<Item = usize>,
) -> Option<usize> {
    let gap = |back: usize| source[source.len() - back] as i64 - target[target.len() - back] as i64;
    let sorted_end = |text: &[char], length: usize| {
        let mut end = text[text.len() - length..].to_vec();
        end.sort_unstable();
        end
    };
    let mut sum = gap(1);
    lengths.find(|&length| {
        sum += gap(length);
        sum == 0 && sorted_end(source, length) == sorted_end(target, length)
    })
}

/// Joins runs of kept characters, and runs of changed ones. A transposition stays by itself.
fn merged(steps: &[Step]) -> Vec<Step> {
    use Operation::*;
    let is_change = |step: &Step| matches!(step.operation, Substitute | Insert | Delete);
    let runs =
        steps.chunk_by(|a, b| is_change(a) && is_change(b) || (a.operation, b.operation) == (Keep, Keep));
    runs.map(|run| {
        let is_uniform = run.iter().all(|step| step.operation == run[0].operation);
        run[0].through(&run[run.len() - 1], if is_uniform { run[0].operation } else { Substitute })
    })
    .collect()
}

fn diff(source: &[char], target: &[char]) -> Vec<Step> {
    let steps = capture_diff_slices(Algorithm::Myers, source, target).into_iter().map(|step| {
        let (tag, source, target) = step.as_tag_tuple();
        let operation = match tag {
            DiffTag::Equal => Operation::Keep,
            DiffTag::Delete => Operation::Delete,
            DiffTag::Insert => Operation::Insert,
            DiffTag::Replace => Operation::Substitute,
        };
        Step { operation, source, target }
    });
    steps.collect()
}

/// Whether two phrases change places around the middle step, or one phrase jumps over it.
fn is_move([first, middle, last]: &[Step; 3], source: &[char], target: &[char]) -> bool {
    use Operation::*;
    let old = |step: &Step| &source[step.source.clone()];
    let new = |step: &Step| &target[step.target.clone()];
    let jumps = |gone: &[char], come: &[char]| match gone.len().min(come.len()) {
        1 => gone == come && !is_punctuation(gone[0]),
        _ => within_one_edit(gone, come) || is_rotation(gone, come),
    };
    match (first.operation, middle.operation, last.operation) {
        (Substitute, Keep, Substitute) => {
            let pairs = [(old(first), new(last)), (old(last), new(first))];
            let is_short = pairs.iter().any(|(a, b)| a.len().min(b.len()) == 1);
            pairs.iter().all(|(a, b)| if is_short { a == b } else { within_one_edit(a, b) })
        }
        (Delete, Keep | Transpose, Insert) => jumps(old(first), new(last)),
        (Insert, Keep | Transpose, Delete) => jumps(old(last), new(first)),
        _ => false,
    }
}

fn within_one_edit(a: &[char], b: &[char]) -> bool {
    let (front, back) = shared_ends(a, b);
    a.len().max(b.len()) <= front + back + 1
}

fn is_rotation(a: &[char], b: &[char]) -> bool {
    a.len() == b.len() && a.repeat(2).windows(b.len()).any(|window| window == b)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn applied(source: &str, edits: Vec<(Range<usize>, String)>) -> String {
        let mut text: Vec<char> = source.chars().collect();
        for (span, replacement) in edits.into_iter().rev() {
            text.splice(span, replacement.chars());
        }
        text.into_iter().collect()
    }

    #[test]
    fn neighbouring_changes_are_one_edit() {
        assert_eq!(edits_between("我以经到了", "我已经到了。"), [(1..2, "已".into()), (5..5, "。".into())]);
        assert_eq!(edits_between("改善效率", "大大提高效率"), [(0..2, "大大提高".into())]);
        assert_eq!(edits_between("约五十人左右。", "约五十人。"), [(4..6, String::new())]);
    }

    #[test]
    fn a_move_is_one_edit() {
        for (source, target, span) in [
            ("发展济经吧", "发展经济吧", 2..4),
            ("我把作业没有写完", "我没有把作业写完", 1..6),
            ("要解决并发现问题", "要发现并解决问题", 1..6),
            ("我旅游去陌生的地方。", "我去陌生的地方旅游。", 1..9),
        ] {
            let moved = target.chars().take(span.end).skip(span.start).collect();
            assert_eq!(edits_between(source, target), [(span, moved)]);
        }
    }

    #[test]
    fn a_moved_comma_is_two_edits() {
        assert_eq!(edits_between("他，走了很久我才来", "他走了很久，我才来").len(), 2);
    }

    #[test]
    fn a_very_long_text_is_aligned_too() {
        let text = "春天来了，花开了。".repeat(3000);
        assert_eq!(
            edits_between(&format!("{text}以经"), &format!("{text}已经")),
            [(27000..27001, "已".into())]
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), ..ProptestConfig::default() })]

        #[test]
        fn the_edits_give_the_target(source in "[我在再的了，a😀]{0,14}", target in "[我在再的了，a😀]{0,14}") {
            let edits = edits_between(&source, &target);
            prop_assert!(edits.windows(2).all(|pair| pair[0].0.end <= pair[1].0.start));
            prop_assert_eq!(applied(&source, edits), target);
        }
    }
}
