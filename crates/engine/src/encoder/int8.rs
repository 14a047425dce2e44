//! Eight-bit matrix products on the CPU, which burn lacks. Weights have a scale for each output
//! and activations one for each token, so a token's result does not depend on its batch.

use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmUninitOptions, PackedBMatrix, QuantParams};
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_tensor::NdTensorView;
use rten_vecmath::{ExtendInit, Gelu, MinMax, Quantize};

use super::dense::Activation;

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

fn quantize(values: &[f32], scale: f32, zero: u8, into: &mut Vec<u8>) {
    into.extend_init(|spare| {
        Quantize::new(values, &mut spare[..values.len()], scale.recip(), zero).dispatch()
    });
}

impl Int8Matrix {
    pub fn new(weight: &[f32], bias: &[f32]) -> Self {
        let inputs = weight.len() / bias.len();
        // Processors without dot-product instructions overflow on the full range.
        let largest = if GEMM.with(|gemm| gemm.may_saturate()) { 63.0 } else { 127.0 };
        let (mut bytes, mut scales) = (Vec::with_capacity(weight.len()), Vec::new());
        for row in weight.chunks(inputs) {
            let (low, high) = MinMax::new(row).dispatch();
            let scale = high.max(-low).max(1e-12) / largest;
            quantize(row, scale, 128, &mut bytes);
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
        let (mut bytes, mut row_scales, mut zeros) =
            (Vec::with_capacity(input.len()), Vec::new(), Vec::new());
        for row in input.chunks(self.inputs) {
            let (low, high) = MinMax::new(row).dispatch();
            let scale = (high.max(0.0) - low.min(0.0)).max(1e-12) / 255.0;
            let zero = (-low / scale).round() as u8;
            quantize(row, scale, zero, &mut bytes);
            row_scales.push(scale);
            zeros.push(zero);
        }
        let left = GemmInputA::Unpacked(NdTensorView::from_data([rows, self.inputs], &bytes[..]));
        let options =
            GemmUninitOptions { a_quant: Some(QuantParams { zero_point: &zeros }), ..Default::default() };
        let mut space = Box::new_uninit_slice(rows * outputs);
        let sums =
            GEMM.with(|gemm| gemm.gemm_uninit(&mut space, left, GemmInputB::Packed(&self.packed), options));
        let sums = sums.expect("the shapes agree");
        let mut output = Vec::with_capacity(rows * outputs);
        for (sums, row_scale) in sums.chunks(outputs).zip(row_scales) {
            let (start, terms) = (output.len(), sums.iter().zip(&self.scales).zip(&self.bias));
            output.extend(terms.map(|((&sum, scale), bias)| sum as f32 * row_scale * scale + bias));
            let row = &mut output[start..];
            match activation {
                Activation::None => {}
                Activation::Gelu => Gelu {}.map_mut(row),
                Activation::Relu => row.iter_mut().for_each(|value| *value = value.max(0.0)),
            }
        }
        output
    }
}
