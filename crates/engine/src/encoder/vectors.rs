//! Plain loops that the compiler turns into vector instructions, for the CPU's 8-bit path.

use rten_simd::functional::simd_map;
use rten_simd::ops::{BitOps, IntOps, NumOps};
use rten_simd::{Isa, Simd, SimdIterable, SimdOp};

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
    Exponentiate(scores).dispatch()
}

/// Rows of attention are short, so their last, partial vector matters, and the compiler would not make one.
struct Exponentiate<'a>(&'a mut [f32]);

impl SimdOp for Exponentiate<'_> {
    type Output = f32;

    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) -> f32 {
        let (ops, whole_ops) = (isa.f32(), isa.i32());
        let highest = self.0.simd_iter(ops).fold(
            ops.splat(f32::MIN),
            #[inline(always)]
            |highest, scores| ops.max(highest, scores),
        );
        let highest = ops.fold_splat(highest, f32::MIN, |a, b| if b > a { b } else { a });
        let powers = simd_map(
            ops,
            self.0,
            #[inline(always)]
            |scores| {
                let power = ops.mul(ops.sub(scores, highest), ops.splat(std::f32::consts::LOG2_E));
                // Anything smaller would make slow, subnormal products.
                let power = ops.max(power, ops.splat(-60.0));
                let whole = ops.add(power, ops.splat(ROUNDER));
                let part = ops.sub(power, ops.sub(whole, ops.splat(ROUNDER)));
                let mut series = ops.splat(0.009_583);
                for term in [0.055_906, 0.240_241, 0.693_124, 1.0] {
                    series = ops.mul_add(series, part, ops.splat(term));
                }
                let exponent = whole_ops.shift_left::<23>(whole.reinterpret_cast());
                whole_ops.add(series.reinterpret_cast(), exponent).reinterpret_cast()
            },
        );
        ops.sum(powers.simd_iter(ops).fold(
            ops.zero(),
            #[inline(always)]
            |sum, powers| ops.add(sum, powers),
        ))
    }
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
