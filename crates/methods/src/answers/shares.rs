//! Arithmetic on figures that mostly run from 0 to 1.

/// 0 up to `low`, 1 from `high` on, and a straight line between.
pub fn ramp(value: f32, low: f32, high: f32) -> f32 {
    ((value - low) / (high - low)).clamp(0.0, 1.0)
}

/// 0 where there is none.
pub fn largest(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(0.0, f32::max)
}

pub fn weighted(values: impl IntoIterator<Item = f32>, weights: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, total) = values
        .into_iter()
        .zip(weights)
        .fold((0.0, 0.0), |(sum, total), (value, weight)| (sum + value * weight, total + weight));
    sum / f32::max(total, 1e-6)
}
