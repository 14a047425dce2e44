//! Eight-bit matrix products on the CPU, which burn lacks. Weights have a scale for each output
//! and activations one for each token, so a token's result does not depend on its batch.

use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmUninitOptions, PackedBMatrix, QuantParams};
use rten_simd::SimdUnaryOp;
use rten_tensor::NdTensorView;
use rten_vecmath::Gelu;

use super::dense::Activation;
use super::vectors::{extremes, quantize, wide};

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
        // Processors without dot-product instructions overflow on the full range.
        let largest = if GEMM.with(|gemm| gemm.may_saturate()) { 63.0 } else { 127.0 };
        let (mut bytes, mut scales) = (vec![0; weight.len()], Vec::new());
        for (row, bytes) in weight.chunks(inputs).zip(bytes.chunks_mut(inputs)) {
            let (low, high) = extremes(row);
            let scale = high.max(-low).max(1e-12) / largest;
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
        let left = GemmInputA::Unpacked(NdTensorView::from_data([rows, self.inputs], &bytes[..]));
        let options =
            GemmUninitOptions { a_quant: Some(QuantParams { zero_point: &zeros }), ..Default::default() };
        let mut space = Box::new_uninit_slice(rows * outputs);
        let filled =
            GEMM.with(|gemm| gemm.gemm_uninit(&mut space, left, GemmInputB::Packed(&self.packed), options));
        filled.expect("the shapes agree");
        // SAFETY: the product has written every element.
        let sums = unsafe { space.assume_init() }.into_vec();
        // Each result takes the place of its sum.
        let mut output: Vec<f32> = sums.into_iter().map(|sum: i32| f32::from_bits(sum as u32)).collect();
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
        output
    }
}
