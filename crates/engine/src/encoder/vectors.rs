//! Plain loops that the compiler turns into vector instructions, for the CPU's 8-bit path.

use rten_simd::{Isa, SimdOp};

/// Running sums and extremes are kept apart in this many lanes, so that their order allows vectors.
const LANES: usize = 32;
/// Adding it leaves a small number's nearest integer in the low bits.
const ROUNDER: f32 = 12_582_912.0;

/// Compiles `work`, which must be `#[inline(always)]`, for each width of vector, and runs the widest that the processor has.
pub fn wide<T>(work: impl FnOnce() -> T) -> T {
    struct Wide<F>(F);

    impl<T, F: FnOnce() -> T> SimdOp for Wide<F> {
        type Output = T;

        #[inline(always)]
        fn eval<I: Isa>(self, _: I) -> T {
            self.0()
        }
    }

    Wide(work).dispatch()
}

/// The lowest and the highest.
pub fn extremes(values: &[f32]) -> (f32, f32) {
    let (chunks, rest) = values.as_chunks::<LANES>();
    let (lows, highs) = wide(
        #[inline(always)]
        || {
            let (mut lows, mut highs) = ([f32::MAX; LANES], [f32::MIN; LANES]);
            for chunk in chunks {
                for lane in 0..LANES {
                    lows[lane] = if chunk[lane] < lows[lane] { chunk[lane] } else { lows[lane] };
                    highs[lane] = if chunk[lane] > highs[lane] { chunk[lane] } else { highs[lane] };
                }
            }
            (lows, highs)
        },
    );
    let low = lows.iter().chain(rest).copied().fold(f32::MAX, f32::min);
    (low, highs.iter().chain(rest).copied().fold(f32::MIN, f32::max))
}

/// `values / scale + zero`, rounded.
pub fn quantize(values: &[f32], scale: f32, zero: u8, into: &mut [u8]) {
    let (factor, offset) = (scale.recip(), i32::from(zero) - ROUNDER.to_bits() as i32);
    wide(
        #[inline(always)]
        move || {
            for (byte, value) in into.iter_mut().zip(values) {
                *byte =
                    ((value * factor + ROUNDER).to_bits() as i32).wrapping_add(offset).clamp(0, 255) as u8;
            }
        },
    );
}

/// Softmax without its division, to four digits. Returns the divisor.
pub fn exponentiate(scores: &mut [f32]) -> f32 {
    let (_, highest) = extremes(scores);
    wide(
        #[inline(always)]
        move || {
            for score in scores.iter_mut() {
                let power = (*score - highest) * std::f32::consts::LOG2_E;
                // Anything smaller would make slow, subnormal products.
                let power = if power > -60.0 { power } else { -60.0 };
                let whole = power + ROUNDER;
                let part = power - (whole - ROUNDER);
                let series =
                    1.0 + part * (0.693_124 + part * (0.240_241 + part * (0.055_906 + part * 0.009_583)));
                *score = f32::from_bits(series.to_bits().wrapping_add(whole.to_bits() << 23));
            }
            let ((chunks, rest), mut sums) = (scores.as_chunks::<LANES>(), [0.0; LANES]);
            for chunk in chunks {
                for lane in 0..LANES {
                    sums[lane] += chunk[lane];
                }
            }
            sums.iter().chain(rest).sum()
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exponents_are_right_to_four_digits() {
        let scores: Vec<f32> = (0..1_000).map(|step| 3.0 - 0.03 * step as f32).collect();
        let mut found = scores.clone();
        let sum = exponentiate(&mut found);
        assert!(
            found.iter().zip(scores).all(|(found, score)| (found / (score - 3.0).exp() - 1.0).abs() < 1e-4)
        );
        assert!((sum - found.iter().sum::<f32>()).abs() < 1e-3);
    }
}
