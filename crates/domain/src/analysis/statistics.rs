//! Plain statistics. What is undefined is `None`.

/// Sums of tenths differ by this much where they should not differ at all.
const NOISE: f64 = 1e-9;

pub fn reaches(value: f64, threshold: f64) -> bool {
    value >= threshold - NOISE
}

pub fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

/// Of a sample: divided by n − 1.
fn covariance(a: &[f64], b: &[f64]) -> Option<f64> {
    let (mean_a, mean_b) = (mean(a)?, mean(b)?);
    let products = a.iter().zip(b).map(|(a, b)| (a - mean_a) * (b - mean_b));
    (a.len() > 1).then(|| products.sum::<f64>() / (a.len() - 1) as f64)
}

pub fn variance(values: &[f64]) -> Option<f64> {
    covariance(values, values)
}

fn spread(values: &[f64]) -> Option<f64> {
    variance(values).filter(|&variance| variance > NOISE * NOISE)
}

pub fn correlation(a: &[f64], b: &[f64]) -> Option<f64> {
    Some((covariance(a, b)? / (spread(a)? * spread(b)?).sqrt()).clamp(-1.0, 1.0))
}

/// Cronbach's, for `count` questions whose variances come to `variances`.
pub fn alpha(count: usize, variances: f64, totals: &[f64]) -> Option<f64> {
    let count = Some(count as f64).filter(|&count| count > 1.0)?;
    Some(count / (count - 1.0) * (1.0 - variances / spread(totals)?))
}

/// Each student's weight in the mean of the `share` with the highest totals. Those who tie for its last
/// places share them, so the order of the rows makes no difference.
pub fn top_weights(totals: &[f64], share: f64) -> Vec<f64> {
    let size = ((totals.len() as f64 * share).round() as usize).min(totals.len() / 2).max(1);
    let mut sorted = totals.to_vec();
    sorted.sort_by(|a, b| b.total_cmp(a));
    let Some(&cut) = sorted.get(size - 1) else { return Vec::new() };
    let above = totals.iter().filter(|&&total| !reaches(cut, total)).count();
    let tied = totals.iter().filter(|&&total| reaches(total, cut)).count() - above;
    let weight = |&total: &f64| match (reaches(total, cut), reaches(cut, total)) {
        (true, true) => (size - above) as f64 / tied as f64,
        (is_above, _) => f64::from(is_above),
    };
    totals.iter().map(|total| weight(total) / size as f64).collect()
}
