//! Scores of corrections and of fault types.
//!
//! The F0.5 is ChERRANT's at character level, over the edits of [`super::alignment`], which says where those
//! differ. It is therefore close to published figures, but not the same to the last digit.

use rayon::prelude::*;

use super::alignment::edits_between;
use crate::learn::metrics::ratio;

#[derive(Clone, Copy, Default)]
struct Counts {
    right: usize,
    wrong: usize,
    missed: usize,
}

impl Counts {
    fn of<T: PartialEq>(proposed: &[T], wanted: &[T]) -> Self {
        let right = proposed.iter().filter(|item| wanted.contains(item)).count();
        Self { right, wrong: proposed.len() - right, missed: wanted.len() - right }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            right: self.right + other.right,
            wrong: self.wrong + other.wrong,
            missed: self.missed + other.missed,
        }
    }

    fn f1(self) -> f64 {
        ratio(2 * self.right, 2 * self.right + self.wrong + self.missed)
    }

    /// Precision, recall and F0.5. Making no mistake counts as perfect, even with nothing right.
    fn f05(self) -> [f64; 3] {
        let [precision, recall] = [self.wrong, self.missed]
            .map(|bad| if bad == 0 { 1.0 } else { ratio(self.right, self.right + bad) });
        let f05 = 1.25 * precision * recall / (0.25 * precision + recall).max(f64::MIN_POSITIVE);
        [precision, recall, f05]
    }
}

/// Precision, recall and F0.5 over rows of source, output and references. Spaces do not count.
/// Each row is held to the reference that best serves the running total; a row with none is left out.
pub fn char_f05(rows: &[(&str, &str, &[String])]) -> [f64; 3] {
    let unspaced = |text: &str| text.split_whitespace().collect::<String>();
    let by_reference: Vec<Vec<Counts>> = (rows.par_iter())
        .map(|(source, output, references)| {
            let source = unspaced(source);
            let edits = |target: &str| edits_between(&source, &unspaced(target));
            let proposed = edits(output);
            references.iter().map(|reference| Counts::of(&proposed, &edits(reference))).collect()
        })
        .collect();
    let total = by_reference.iter().fold(Counts::default(), |total, choices| {
        // ChERRANT compares scores rounded to four places, which makes ties common.
        let merit = |sum: &Counts| {
            ((sum.f05()[2] * 1e4).round() as u32, sum.right, std::cmp::Reverse((sum.wrong, sum.missed)))
        };
        choices.iter().map(|&choice| total.plus(choice)).max_by_key(merit).unwrap_or(total)
    });
    total.f05()
}

/// Corpus BLEU-4 over characters, for rows of output and references.
pub fn bleu(rows: &[(&str, &[String])]) -> f64 {
    let (mut matched, mut counted, mut wanted_length) = ([0; 4], [0; 4], 0);
    for (output, references) in rows {
        let output: Vec<char> = output.chars().collect();
        let references: Vec<Vec<char>> = references.iter().map(|text| text.chars().collect()).collect();
        let lengths = references.iter().map(Vec::len);
        wanted_length += lengths.min_by_key(|&length| (length.abs_diff(output.len()), length)).unwrap_or(0);
        for order in 0..4 {
            for (at, gram) in output.windows(order + 1).enumerate() {
                let count = |text: &[char]| text.windows(order + 1).filter(|other| *other == gram).count();
                let so_far = count(&output[..=at + order]);
                matched[order] += usize::from(references.iter().any(|text| count(text) >= so_far));
                counted[order] += 1;
            }
        }
    }
    let precisions: f64 = matched.into_iter().zip(counted).map(|(part, whole)| ratio(part, whole)).product();
    precisions.powf(0.25) * (1.0 - ratio(wanted_length, counted[0])).exp().min(1.0)
}

/// Levenshtein's: the fewest items to change, add or drop.
pub fn edit_distance<T: PartialEq>(from: &[T], to: &[T]) -> usize {
    let mut costs: Vec<usize> = (0..=to.len()).collect();
    for item in from {
        let mut diagonal = costs[0];
        costs[0] += 1;
        for (at, other) in to.iter().enumerate() {
            let cost = (diagonal + usize::from(item != other)).min(costs[at].min(costs[at + 1]) + 1);
            diagonal = std::mem::replace(&mut costs[at + 1], cost);
        }
    }
    costs[to.len()]
}

/// Micro and macro F1 over rows of predicted and true classes.
/// The macro mean leaves out a class that is neither predicted nor true anywhere.
pub fn type_f1(rows: &[(Vec<usize>, Vec<usize>)], classes: usize) -> [f64; 2] {
    let of_class = |class: usize| {
        let held = |classes: &[usize]| Vec::from_iter(classes.contains(&class).then_some(class));
        let counts = rows.iter().map(|(predicted, truth)| Counts::of(&held(predicted), &held(truth)));
        counts.fold(Counts::default(), Counts::plus)
    };
    let seen: Vec<Counts> = (0..classes).map(of_class).filter(|c| c.right + c.wrong + c.missed > 0).collect();
    let micro = seen.iter().copied().fold(Counts::default(), Counts::plus).f1();
    [micro, ratio(1, seen.len()) * seen.iter().map(|counts| counts.f1()).sum::<f64>()]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_close<const N: usize>(found: [f64; N], expected: [f64; N]) {
        assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9), "{found:?}");
    }

    #[test]
    fn each_row_meets_its_best_reference() {
        let either = ["这次比赛，使我懂得了坚持。".to_owned(), "通过这次比赛，我懂得了坚持。".to_owned()];
        let two_faults = ["我已经在家了。".to_owned()];
        let correct = ["天亮了。".to_owned()];
        let rows: [(&str, &str, &[String]); 5] = [
            ("通过这次比赛，使我懂得了坚持。", "通过这次比赛， 我懂得了坚持。", &either),
            ("我以经再家了。", "我已经再家了。", &two_faults),
            ("我以经再家了。", "我以经再家了。", &two_faults),
            ("天亮了。", "天凉了。", &correct),
            ("无人批改。", "有人批改。", &[]),
        ];
        assert_close(char_f05(&rows), [2.0 / 3.0, 0.4, 10.0 / 17.0]);
    }

    #[test]
    fn leaving_faults_alone_scores_nothing() {
        assert_close(char_f05(&[("以经", "以经", &["已经".to_owned()])]), [1.0, 0.0, 0.0]);
    }

    #[test]
    fn bleu_clips_repeats_and_punishes_brevity() {
        let references = ["我们已经到了家".to_owned()];
        let score = |output| bleu(&[(output, &references)]);
        let repeated = (7.0 / 8.0 * 6.0 / 7.0 * 5.0 / 6.0 * 4.0 / 5.0_f64).powf(0.25);
        let short = (1.0 - 7.0 / 5.0_f64).exp();
        assert_close(["我们已经到了家", "我们已经到了家家", "我们已经到"].map(score), [1.0, repeated, short]);
    }

    #[test]
    fn a_swap_is_two_changes() {
        assert_eq!([&b"kitten"[..], b"istting", b""].map(|from| edit_distance(from, b"sitting")), [3, 2, 7]);
    }

    #[test]
    fn types_are_scored_as_sets() {
        let rows = [(vec![0, 0, 1], vec![0]), (vec![0], vec![0, 1]), (vec![], vec![])];
        assert_close(type_f1(&rows, 3), [2.0 / 3.0, 0.5]);
    }
}
