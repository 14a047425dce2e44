//! Eight-bit matrix products on the CPU, which burn lacks. Weights have a scale for each output
//! and activations one for each token, so a token's result does not depend on its batch.

use std::mem::MaybeUninit;

use rayon::prelude::*;
use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, PackedBMatrix, QuantParams};
use rten_simd::SimdUnaryOp;
use rten_tensor::NdTensorView;
use rten_vecmath::Gelu;

use super::dense::Activation;
use super::vectors::{extremes, quantize, wide};

/// Rows that go through a product together: they are scaled and activated while still in the cache.
const BLOCK: usize = 64;

thread_local! {
    static GEMM: GemmExecutor<u8, i8, i32> = GemmExecutor::new();
}

pub fn kernel_name() -> String {
    GEMM.with(|gemm| gemm.kernel_name().to_owned())
}

pub struct Int8Matrix {
    packed: PackedBMatrix<i8>,
    inputs: usize,
    scales: Vec<f32>,
    bias: Vec<f32>,
}

impl Int8Matrix {
    pub fn new(weight: &[f32], bias: &[f32]) -> Self {
        let inputs = weight.len() / bias.len();
        let may_saturate = GEMM.with(|gemm| gemm.may_saturate());
        let (mut bytes, mut scales) = (vec![0; weight.len()], Vec::new());
        for (row, bytes) in weight.chunks(inputs).zip(bytes.chunks_mut(inputs)) {
            let scale = widest(row, may_saturate).max(1e-12) / 127.0;
            quantize(row, scale, 128, bytes);
            scales.push(scale);
        }
        let signed: Vec<i8> = bytes.into_iter().map(|byte| (byte ^ 128) as i8).collect();
        let matrix = NdTensorView::from_data([bias.len(), inputs], &signed[..]);
        let packed = GEMM.with(|gemm| gemm.prepack_b(rten_tensor::AsView::transposed(&matrix)));
        Self { packed, inputs, scales, bias: bias.to_vec() }
    }

    /// `activation(input × weight + bias)`, row by row.
    pub fn multiply(&self, input: &[f32], activation: Activation) -> Vec<f32> {
        let outputs = self.bias.len();
        let mut space = Box::new_uninit_slice(input.len() / self.inputs * outputs);
        let block = (input.len() / self.inputs).div_ceil(input.len().div_ceil(BLOCK * self.inputs).max(1));
        // Even blocks, of whole tiles.
        let block = block.next_multiple_of(8).max(8);
        let blocks = input.par_chunks(block * self.inputs).zip(space.par_chunks_mut(block * outputs));
        blocks.for_each(|(input, space)| self.multiply_block(input, activation, space));
        // SAFETY: each block has written all of its elements.
        bytemuck::cast_vec(unsafe { space.assume_init() }.into_vec())
    }

    /// Each result takes the place of its sum.
    fn multiply_block(&self, input: &[f32], activation: Activation, space: &mut [MaybeUninit<i32>]) {
        let (rows, outputs) = (input.len() / self.inputs, self.bias.len());
        let (mut bytes, mut row_scales, mut zeros) = (vec![0; input.len()], Vec::new(), Vec::new());
        for (row, bytes) in input.chunks(self.inputs).zip(bytes.chunks_mut(self.inputs)) {
            let (low, high) = extremes(row);
            let scale = (high.max(0.0) - low.min(0.0)).max(1e-12) / 255.0;
            let zero = (-low / scale).round() as u8;
            quantize(row, scale, zero, bytes);
            row_scales.push(scale);
            zeros.push(zero);
        }
        let bytes = NdTensorView::from_data([rows, self.inputs], &bytes[..]);
        let sums = GEMM.with(|gemm| {
            let left = gemm.prepack_a_quantized(bytes, QuantParams { zero_point: &zeros })?;
            gemm.gemm_uninit(
                space,
                GemmInputA::Packed(&left),
                GemmInputB::Packed(&self.packed),
                Default::default(),
            )
        });
        let output: &mut [f32] = bytemuck::cast_slice_mut(sums.expect("the shapes agree"));
        for (row, row_scale) in output.chunks_mut(outputs).zip(row_scales) {
            let terms = row.iter_mut().zip(&self.scales).zip(&self.bias);
            wide(
                #[inline(always)]
                move || {
                    for ((sum, scale), bias) in terms {
                        *sum = sum.to_bits() as i32 as f32 * row_scale * scale + bias;
                    }
                },
            );
            match activation {
                Activation::None => {}
                Activation::Gelu => Gelu {}.map_mut(row),
                Activation::Relu => row.iter_mut().for_each(|value| *value = value.max(0.0)),
            }
        }
    }
}

/// The magnitude that is to become 127. Processors without dot-product instructions add each two neighbouring
/// products in 16 bits, so there the sum of each two weights must fit as well. Rounded it is at most 128,
/// and 128 × 255 is below 2¹⁵. Halving all weights would be as safe, with twice the error.
fn widest(row: &[f32], may_saturate: bool) -> f32 {
    let magnitude = |values: &[f32]| {
        let (low, high) = extremes(values);
        high.max(-low)
    };
    if !may_saturate {
        return magnitude(row);
    }
    let sums: Vec<f32> = row.as_chunks().0.iter().map(|[first, second]| first + second).collect();
    magnitude(row).max(magnitude(&sums))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_inputs_do_not_overflow_wherever_two_large_weights_stand() {
        for inputs in [7, 12, 1_029] {
            let places = || (0..inputs).filter(move |at| *at < 8 || at + 8 >= inputs);
            let mut weight = Vec::new();
            for (first, second) in places().flat_map(|first| places().map(move |second| (first, second))) {
                for pair in [[1.0, 1.0], [-1.0, -1.0], [1.0, -1.0], [1.0, 0.3]] {
                    let mut row = vec![0.0; inputs];
                    (row[first], row[second]) = pair.into();
                    weight.extend(row);
                }
            }
            let matrix = Int8Matrix::new(&weight, &vec![0.0; weight.len() / inputs]);
            for rows in [1, 9] {
                let found = matrix.multiply(&vec![1.0; rows * inputs], Activation::None);
                for (found, row) in found.iter().zip(weight.chunks(inputs).cycle()) {
                    let wanted: f32 = row.iter().sum();
                    assert!((found - wanted).abs() < 0.02, "{found} against {wanted}");
                }
            }
        }
    }

    #[test]
    fn a_large_weight_beside_a_small_one_keeps_most_of_its_range() {
        assert_eq!(widest(&[0.25, 1.0, 0.5, -0.5], false), 1.0);
        assert_eq!(widest(&[0.25, 1.0, 0.5, -0.5], true), 1.25);
    }
}
