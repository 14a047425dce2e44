//! Keys and values that queries attend to.
//!
//! In f32 they are tensors. The 8-bit path of the CPU would spend most of its time here, so it keeps
//! them in the layout that suits each use.

use std::iter::repeat_n;

use burn::tensor::activation::softmax;
use burn::tensor::{Tensor, TensorData};
use rayon::prelude::*;
use rten_tensor::NdTensorView;

use super::halved::Head;
use crate::encoder::Precision;
use crate::encoder::attention::{PackedHead, attend_head, pack_head};
use crate::weights::floats;

/// The width of a head, in every size of Whisper and BART.
pub const HEAD: usize = 64;
/// One over its root.
pub const SCALE: f32 = 0.125;

/// Rows that are attended to as if there were several `copies` of each.
pub struct Block {
    pub states: Tensor<2>,
    pub copies: usize,
}

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a decoder has a few dozen, all of one variant")]
pub enum KeyValues {
    /// `[2 × heads, length, HEAD]`: the keys' heads, then the values'.
    Tensors(Option<Tensor<3>>),
    /// Each head's keys and values, packed for matrix products.
    Packed(Vec<PackedHead>),
    /// One query reads everything once, so the time goes by the bytes, and they are halved.
    Halved(Vec<Head>),
}

impl KeyValues {
    /// Each row is a key and then a value.
    pub fn for_many_queries(precision: Precision, blocks: Vec<Block>) -> Self {
        if precision == Precision::Float {
            return Self::Tensors(Some(by_head(Tensor::cat(
                blocks.into_iter().flat_map(|block| repeat_n(block.states, block.copies)).collect(),
                0,
            ))));
        }
        let heads = blocks[0].states.dims()[1] / (2 * HEAD);
        let distinct: Vec<_> = blocks.into_iter().map(|block| (floats(block.states), block.copies)).collect();
        let blocks: Vec<_> = distinct.iter().flat_map(|(rows, copies)| repeat_n(rows, *copies)).collect();
        let length = blocks.iter().map(|block| block.len()).sum::<usize>() / (2 * heads * HEAD);
        let pack = |head: usize| {
            let [keys, values] = [head, heads + head].map(|part| {
                let rows = blocks
                    .iter()
                    .flat_map(|block| block.as_chunks::<HEAD>().0[part..].iter().step_by(2 * heads));
                rows.copied().collect::<Vec<_>>().into_flattened()
            });
            let [keys, values] =
                [&keys, &values].map(|part| NdTensorView::from_data([length, HEAD], &part[..]));
            pack_head(keys, values)
        };
        Self::Packed((0..heads).into_par_iter().map(pack).collect())
    }

    /// Empty, to be grown by `push`.
    pub fn for_one_query(precision: Precision, width: usize) -> Self {
        match precision {
            Precision::Float => Self::Tensors(None),
            Precision::Int8 => Self::Halved(vec![Head::default(); width / HEAD]),
        }
    }

    pub fn push(&mut self, rows: Tensor<2>, copies: usize) {
        match self {
            Self::Tensors(all) => {
                *all = Some(Tensor::cat(
                    all.take().into_iter().chain(repeat_n(by_head(rows), copies)).collect(),
                    1,
                ))
            }
            Self::Halved(heads) => {
                let boost = (copies as f32).ln();
                for row in floats(rows).as_chunks::<HEAD>().0.chunks(2 * heads.len()) {
                    let (keys, values) = row.split_at(heads.len());
                    heads
                        .iter_mut()
                        .zip(keys)
                        .zip(values)
                        .for_each(|((head, key), value)| head.push(key, value, boost));
                }
            }
            Self::Packed(..) => unreachable!("what is packed does not grow"),
        }
    }

    pub fn clear(&mut self) {
        match self {
            Self::Tensors(all) => *all = None,
            Self::Halved(heads) => heads.fill(Head::default()),
            Self::Packed(..) => unreachable!("what is packed does not shrink"),
        }
    }

    pub fn attend(&self, queries: Tensor<2>) -> Tensor<2> {
        let ([rows, width], device) = (queries.dims(), queries.device());
        let contexts = match self {
            Self::Tensors(all) => {
                let all = all.clone().expect("a token sees at least itself");
                let [keys, values] =
                    [0, width / HEAD].map(|first| all.clone().narrow(0, first, width / HEAD));
                let shares = softmax(by_head(queries * SCALE).matmul(keys.transpose()), 2);
                return shares.matmul(values).swap_dims(0, 1).reshape([rows, width]);
            }
            Self::Packed(heads) => attend_packed(heads, floats(queries)),
            Self::Halved(heads) => {
                let queries = floats(queries);
                let pairs = heads.par_iter().zip(queries.par_chunks(HEAD));
                pairs.map(|(head, query)| head.attend(query)).collect::<Vec<_>>().into_flattened()
            }
        };
        Tensor::from_data(TensorData::new(contexts, [rows, width]), &device)
    }

    /// How one head shares out the attention of one query: `[1, length]`.
    pub fn shares(&self, query: Tensor<2>, head: usize) -> Tensor<2> {
        let (device, query) = (query.device(), query.narrow(1, head * HEAD, HEAD));
        match self {
            Self::Tensors(Some(all)) => softmax(
                (query * SCALE).matmul(all.clone().narrow(0, head, 1).squeeze_dim::<2>(0).transpose()),
                1,
            ),
            Self::Halved(heads) => {
                let shares = heads[head].shares(&floats(query));
                let shape = [1, shares.len()];
                Tensor::from_data(TensorData::new(shares, shape), &device)
            }
            _ => unreachable!("only a decoder's source is watched"),
        }
    }
}

fn by_head(rows: Tensor<2>) -> Tensor<3> {
    let [length, width] = rows.dims();
    rows.reshape([length, width / HEAD, HEAD]).swap_dims(0, 1)
}

/// Each query gives way to its result.
fn attend_packed(heads: &[PackedHead], mut queries: Vec<f32>) -> Vec<f32> {
    let width = heads.len() * HEAD;
    for (head, packed) in heads.iter().enumerate() {
        let own = NdTensorView::from_slice_with_strides(
            [queries.len() / width, HEAD],
            &queries[head * HEAD..],
            [width, 1],
        );
        let contexts = attend_head(own.expect("each query has the head's part"), packed);
        let parts = queries.as_chunks_mut::<HEAD>().0[head..].iter_mut().step_by(heads.len());
        parts.zip(contexts.as_chunks::<HEAD>().0).for_each(|(part, context)| *part = *context);
    }
    queries
}
