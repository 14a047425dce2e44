//! The parts that the encoder's and the decoder's layers share. Each normalises its input and adds to it.

use burn::tensor::Tensor;
use zhupi_domain::Result;

use super::key_values::KeyValues;
use crate::encoder::{Activation, Checkpoint, Dense, Norm};

pub fn norm(checkpoint: &Checkpoint, name: &str, width: usize) -> Result<Norm> {
    Norm::named(checkpoint, name, width, 1e-5)
}

pub struct Attention {
    pub norm: Norm,
    pub query: Dense,
    /// Keys and values side by side.
    pub key_value: Dense,
    merge: Dense,
}

impl Attention {
    pub fn load(checkpoint: &Checkpoint, name: &str, width: usize) -> Result<Self> {
        let dense =
            |part: &str| Dense::load(checkpoint, &[format!("{name}.{part}")], [width; 2], Activation::None);
        let values = |part: &str, count: usize| checkpoint.values(&format!("{name}.{part}"), count);
        let weight =
            [values("k_proj.weight", width * width)?, values("v_proj.weight", width * width)?].concat();
        // Keys have no bias.
        let bias = [vec![0.0; width].into(), values("v_proj.bias", width)?].concat();
        Ok(Self {
            norm: norm(checkpoint, &format!("{name}_layer_norm"), width)?,
            query: dense("q_proj")?,
            key_value: Dense::new(checkpoint, &weight, &bias, Activation::None),
            merge: dense("out_proj")?,
        })
    }

    /// What attention adds to states that were `normed`, when every row attends to `seen`.
    pub fn over_all(&self, normed: Tensor<2>, seen: &KeyValues) -> Tensor<2> {
        self.merge.forward(seen.attend(self.query.forward(normed)))
    }

    /// The same when each query has keys and values of its own.
    pub fn over_each<'a>(&self, queries: Tensor<2>, seen: impl Iterator<Item = &'a KeyValues>) -> Tensor<2> {
        let contexts = seen.enumerate().map(|(row, seen)| seen.attend(queries.clone().narrow(0, row, 1)));
        self.merge.forward(Tensor::cat(contexts.collect(), 0))
    }
}

pub struct FeedForward {
    norm: Norm,
    up: Dense,
    down: Dense,
}

impl FeedForward {
    pub fn load(checkpoint: &Checkpoint, layer: &str, width: usize, inner: usize) -> Result<Self> {
        Ok(Self {
            norm: norm(checkpoint, &format!("{layer}.final_layer_norm"), width)?,
            up: Dense::load(checkpoint, &[format!("{layer}.fc1")], [width, inner], Activation::Gelu)?,
            down: Dense::load(checkpoint, &[format!("{layer}.fc2")], [inner, width], Activation::None)?,
        })
    }

    pub fn forward(&self, states: Tensor<2>) -> Tensor<2> {
        self.down.forward(self.up.forward(self.norm.forward(states.clone()))) + states
    }
}
