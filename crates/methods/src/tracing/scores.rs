//! How good predictions were.

use zhupi_domain::tracing::TrialScore;

use super::Record;
use crate::learn::vector::sigmoid;

/// A predicted log-odds and the credit that was earned.
pub type Outcome = (f32, f32);

pub fn outcomes<'a>(record: &'a Record, odds: &'a [f32]) -> impl Iterator<Item = Outcome> + 'a {
    odds.iter().zip(record.attempts).filter_map(|(&odds, attempt)| Some((odds, attempt.credit?)))
}

pub fn score(records: &[Record], predictions: &[Vec<f32>]) -> TrialScore {
    let each = records.iter().zip(predictions).flat_map(|(record, odds)| outcomes(record, odds));
    let mut all: Vec<Outcome> = each.collect();
    let count = all.len().max(1) as f64;
    let mut gaps = [0.0; 10];
    for &(odds, credit) in &all {
        gaps[((sigmoid(odds) * 10.0) as usize).min(9)] += f64::from(sigmoid(odds) - credit);
    }
    TrialScore {
        log_loss: all.iter().copied().map(log_loss).sum::<f64>() / count,
        calibration_error: gaps.iter().map(|gap| gap.abs()).sum::<f64>() / count,
        auc: auc(&mut all),
    }
}

pub fn log_loss((odds, credit): Outcome) -> f64 {
    f64::from(odds.max(0.0) + (-odds.abs()).exp().ln_1p() - credit * odds)
}

/// An answer with partial credit counts as that much of a right answer, and the rest of a wrong one.
fn auc(outcomes: &mut [Outcome]) -> f64 {
    outcomes.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut right, mut wrong, mut ordered) = (0.0, 0.0, 0.0);
    for tied in outcomes.chunk_by(|a, b| a.0 == b.0) {
        let won: f64 = tied.iter().map(|outcome| f64::from(outcome.1)).sum();
        let lost = tied.len() as f64 - won;
        ordered += won * (wrong + lost / 2.0);
        (right, wrong) = (right + won, wrong + lost);
    }
    if right * wrong > 0.0 { ordered / (right * wrong) } else { 0.5 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn auc_counts_ordered_pairs_and_halves_ties() {
        assert_eq!(auc(&mut [(0.1, 0.0), (0.4, 0.0), (0.35, 1.0), (0.8, 1.0)]), 0.75);
        assert_eq!(auc(&mut [(0.0, 0.0), (0.0, 1.0), (1.0, 1.0)]), 0.75);
        assert_eq!(auc(&mut [(0.0, 1.0), (1.0, 1.0)]), 0.5);
    }
}
