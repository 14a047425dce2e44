//! Self-attention within each input of a batch.

use std::ops::Range;

use burn::tensor::activation::softmax;
use burn::tensor::{Device, Tensor, TensorData};
use rayon::prelude::*;
use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions};
use rten_tensor::{Layout, NdTensorView};

use super::batch::Batch;
use super::layer::Shape;
use super::vectors::exponentiate;

/// So many queries' scores stay in a core's cache beside a head's keys and values.
const QUERIES_AT_ONCE: usize = 48;

thread_local! {
    static GEMM: GemmExecutor = GemmExecutor::new();
}

/// What attention needs to know about a batch, made once for all layers.
#[expect(clippy::large_enum_variant, reason = "a pass has one")]
pub enum Attending {
    Padded(Padded),
    /// Where each input's tokens stand, and the number of heads.
    Unpadded(Vec<Range<usize>>, usize),
}

impl Attending {
    /// `reach` is NEZHA's, whose batches must be padded.
    pub fn new(batch: &Batch, shape: &Shape, reach: Option<usize>, device: &Device) -> Self {
        match batch.padded {
            Some(length) => Self::Padded(Padded::new(batch, length, shape, reach, device)),
            None => Self::Unpadded(batch.spans(), shape.heads),
        }
    }

    /// Each row of `projections` is a token's query, key and value.
    pub(super) fn attend(&self, projections: Tensor<2>) -> Tensor<2> {
        match self {
            Self::Padded(padded) => padded.attend(projections),
            Self::Unpadded(spans, heads) => {
                let ([tokens, three_widths], device) = (projections.dims(), projections.device());
                let projections = projections.into_data();
                let projections = projections.as_slice().expect("the CPU computes in f32");
                let contexts = attend_unpadded(projections, three_widths / 3, spans, *heads);
                Tensor::from_data(TensorData::new(contexts, [tokens, three_widths / 3]), &device)
            }
        }
    }
}

fn attend_unpadded(projections: &[f32], width: usize, spans: &[Range<usize>], heads: usize) -> Vec<f32> {
    let head_width = width / heads;
    let attend = |at: usize| {
        let (span, head) = (&spans[at / heads], at % heads);
        let [queries, keys, values] = [0, 1, 2].map(|part| {
            let rest = &projections[(3 * span.start + part) * width + head * head_width..];
            NdTensorView::from_slice_with_strides([span.len(), head_width], rest, [3 * width, 1])
                .expect("the input's tokens are there")
        });
        attend_head(queries, &pack_head(keys, values))
    };
    let by_head: Vec<Vec<f32>> = (0..spans.len() * heads).into_par_iter().map(attend).collect();
    let mut contexts = Vec::with_capacity(projections.len() / 3);
    for (span, heads) in spans.iter().zip(by_head.chunks(heads)) {
        for token in 0..span.len() {
            heads
                .iter()
                .for_each(|head| contexts.extend_from_slice(&head[token * head_width..][..head_width]));
        }
    }
    contexts
}

/// One head's keys and values, packed for matrix products on the CPU.
pub type PackedHead = [rten_gemm::PackedBMatrix<f32>; 2];

pub fn pack_head(keys: NdTensorView<f32, 2>, values: NdTensorView<f32, 2>) -> PackedHead {
    GEMM.with(|gemm| [gemm.prepack_b(keys.transposed()), gemm.prepack_b(values)])
}

/// What each query draws from one head, query after query.
pub fn attend_head(queries: NdTensorView<f32, 2>, [keys, values]: &PackedHead) -> Vec<f32> {
    let multiply = |left: NdTensorView<f32, 2>, right, alpha: f32, product: &mut [f32]| {
        let options = GemmOptions { alpha, ..Default::default() };
        GEMM.with(|gemm| gemm.gemm(product, GemmInputA::Unpacked(left), GemmInputB::Packed(right), options))
            .expect("the shapes agree");
    };
    let ([count, width], length) = (queries.shape(), values.rows());
    let (mut scores, mut contexts) =
        (vec![0.0; QUERIES_AT_ONCE.min(count) * length], vec![0.0; count * width]);
    for (first, contexts) in (0..).step_by(QUERIES_AT_ONCE).zip(contexts.chunks_mut(QUERIES_AT_ONCE * width))
    {
        let count = contexts.len() / width;
        let scores = &mut scores[..count * length];
        multiply(queries.slice(first..first + count), keys, (width as f32).sqrt().recip(), scores);
        let divisors: Vec<f32> = scores.chunks_mut(length).map(exponentiate).collect();
        multiply(NdTensorView::from_data([count, length], &*scores), values, 1.0, contexts);
        for (context, divisor) in contexts.chunks_mut(width).zip(divisors) {
            let share = divisor.recip();
            context.iter_mut().for_each(|part| *part *= share);
        }
    }
    contexts
}

pub struct Padded {
    /// Rows, length, heads, and the width of a head.
    shape: [usize; 4],
    padding: Option<Tensor<4>>,
    /// NEZHA's encodings of each key's distance from each query: `[query, key, head width]`.
    relative: Option<Tensor<3>>,
}

impl Padded {
    fn new(batch: &Batch, length: usize, shape: &Shape, reach: Option<usize>, device: &Device) -> Self {
        let (rows, heads, width) = (batch.rows.len(), shape.heads, shape.width / shape.heads);
        let padding = batch.rows.iter().any(|ids| ids.len() < length).then(|| {
            let row = |ids: &&[u32]| {
                (0..length).map(|at| if at < ids.len() { 0.0 } else { -1e9_f32 }).collect::<Vec<_>>()
            };
            Tensor::from_data(
                TensorData::new(batch.rows.iter().flat_map(row).collect(), [rows, 1, 1, length]),
                device,
            )
        });
        let relative = reach.map(|reach| {
            Tensor::from_data(
                TensorData::new(distance_encodings(length, width, reach), [length, length, width]),
                device,
            )
        });
        Self { shape: [rows, length, heads, width], padding, relative }
    }

    fn attend(&self, projections: Tensor<2>) -> Tensor<2> {
        let [rows, length, heads, width] = self.shape;
        let projections = projections.reshape([rows, length, 3 * heads, width]).swap_dims(1, 2);
        let [query, key, value] = [0, 1, 2].map(|part| projections.clone().narrow(1, part * heads, heads));
        let query = query / (width as f32).sqrt();
        // Multiplies each query position's rows by that position's own matrix.
        let by_position = |input: Tensor<4>, matrices: Tensor<3>| {
            let grouped = input.reshape([(rows * heads) as i32, length as i32, -1]).swap_dims(0, 1);
            grouped.matmul(matrices).swap_dims(0, 1).reshape([rows as i32, heads as i32, length as i32, -1])
        };
        let by_distance =
            self.relative.clone().map(|relative| by_position(query.clone(), relative.transpose()));
        let scores = by_distance
            .into_iter()
            .chain(self.padding.clone())
            .fold(query.matmul(key.transpose()), Tensor::add);
        let shares = softmax(scores, 3);
        let by_distance = self.relative.clone().map(|relative| by_position(shares.clone(), relative));
        let context = by_distance.into_iter().fold(shares.matmul(value), Tensor::add);
        context.swap_dims(1, 2).reshape([rows * length, heads * width])
    }
}

fn distance_encodings(length: usize, width: usize, reach: usize) -> Vec<f32> {
    let encode = |distance: usize| -> Vec<f32> {
        let angle = |at: usize| distance as f32 / 10_000_f32.powf((at - at % 2) as f32 / width as f32);
        (0..width).map(|at| if at % 2 == 0 { angle(at).sin() } else { angle(at).cos() }).collect()
    };
    let table: Vec<Vec<f32>> = (0..=2 * reach).map(encode).collect();
    let mut encodings = Vec::with_capacity(length * length * width);
    for query in 0..length {
        for key in 0..length {
            encodings.extend_from_slice(&table[(key + reach).saturating_sub(query).min(2 * reach)]);
        }
    }
    encodings
}
