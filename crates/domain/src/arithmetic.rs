//! Sums that several crates need.

pub fn dot(left: &[f32], right: &[f32]) -> f32 {
    // Separate lanes let the compiler vectorise the sum.
    let ((left, left_rest), (right, right_rest)) = (left.as_chunks::<16>(), right.as_chunks::<16>());
    let mut lanes = [0.0; 16];
    for (a, b) in left.iter().zip(right) {
        for lane in 0..16 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    lanes.iter().sum::<f32>() + left_rest.iter().zip(right_rest).map(|(a, b)| a * b).sum::<f32>()
}

/// Sums of tenths carry binary noise, and may come to minus zero.
pub fn in_hundredths(marks: f64) -> f64 {
    (marks * 100.0).round() / 100.0 + 0.0
}

/// How many items the two have in common at their start, and then at their end.
pub fn shared_ends<T: PartialEq>(a: &[T], b: &[T]) -> (usize, usize) {
    let start = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    (start, a[start..].iter().rev().zip(b[start..].iter().rev()).take_while(|(a, b)| a == b).count())
}

/// FNV-1a. Files and shipped weights depend on it, so it cannot be the standard library's changing hash.
pub fn fnv1a(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
