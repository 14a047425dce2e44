//! Scores over pairs of (predicted, true) classes.

pub fn ratio(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

pub fn accuracy(pairs: &[(usize, usize)]) -> f64 {
    ratio(pairs.iter().filter(|(predicted, truth)| predicted == truth).count(), pairs.len())
}

/// Each class's F1 and its share of the true labels.
fn class_scores(pairs: &[(usize, usize)]) -> impl ExactSizeIterator<Item = (f64, f64)> {
    let classes = pairs.iter().map(|&(_, truth)| truth + 1).max().unwrap_or(0);
    (0..classes).map(|class| {
        let right = pairs.iter().filter(|&&pair| pair == (class, class)).count();
        let predicted = pairs.iter().filter(|pair| pair.0 == class).count();
        let actual = pairs.iter().filter(|pair| pair.1 == class).count();
        (ratio(2 * right, predicted + actual), ratio(actual, pairs.len()))
    })
}

pub fn weighted_f1(pairs: &[(usize, usize)]) -> f64 {
    class_scores(pairs).map(|(f1, share)| f1 * share).sum()
}

pub fn macro_f1(pairs: &[(usize, usize)]) -> f64 {
    let scores = class_scores(pairs);
    ratio(1, scores.len()) * scores.map(|(f1, _)| f1).sum::<f64>()
}

/// Cohen's kappa with quadratic weights, for ordered classes.
pub fn quadratic_kappa(pairs: &[(usize, usize)]) -> f64 {
    let observed: usize = pairs.iter().map(|pair| pair.0.abs_diff(pair.1).pow(2)).sum();
    let by_chance = pairs.iter().flat_map(|one| pairs.iter().map(|other| one.0.abs_diff(other.1).pow(2)));
    1.0 - ratio(observed * pairs.len(), by_chance.sum())
}

/// The mean gap between confidence and accuracy over ten bins of (confidence, was right).
pub fn calibration_error(outcomes: &[(f32, bool)]) -> f64 {
    let mut gaps = [0.0; 10];
    for &(confidence, right) in outcomes {
        gaps[((confidence * 10.0) as usize).min(9)] += f64::from(confidence) - f64::from(right);
    }
    gaps.iter().map(|gap| gap.abs()).sum::<f64>() / outcomes.len().max(1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weighted_f1_matches_a_worked_example() {
        let pairs = [(0, 0), (0, 0), (1, 0), (1, 1)];
        assert!((weighted_f1(&pairs) - (0.8 * 0.75 + 2.0 / 3.0 * 0.25)).abs() < 1e-9);
    }

    #[test]
    fn kappa_is_one_for_agreement_and_zero_for_a_constant_guess() {
        assert!((quadratic_kappa(&[(0, 0), (1, 1), (2, 2)]) - 1.0).abs() < 1e-9);
        assert!(quadratic_kappa(&[(1, 0), (1, 1), (1, 2)]).abs() < 1e-9);
    }

    #[test]
    fn overconfidence_shows_as_calibration_error() {
        assert!((calibration_error(&[(0.9, true), (0.9, false)]) - 0.4).abs() < 1e-6);
    }
}
