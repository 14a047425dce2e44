//! The parts of a layer. Each adds to the states, and has a norm.

use burn::tensor::Tensor;
use zhupi_domain::Result;

use super::key_values::KeyValues;
use crate::encoder::{Activation, Checkpoint, Dense, Norm};

pub const NORM_EPSILON: f64 = 1e-5;

pub fn norm(checkpoint: &Checkpoint, name: &str, width: usize) -> Result<Norm> {
    Norm::named(checkpoint, name, width, NORM_EPSILON)
}

/// Whisper normalises what a part reads; BERT and BART normalise the sum.
#[derive(Clone, Copy)]
pub enum Norming {
    Before,
    After,
}

impl Norming {
    pub fn add(self, norm: &Norm, states: Tensor<2>, part: impl FnOnce(Tensor<2>) -> Tensor<2>) -> Tensor<2> {
        match self {
            Self::Before => part(norm.forward(states.clone())) + states,
            Self::After => norm.forward(part(states.clone()) + states),
        }
    }
}

pub struct Attention {
    pub norm: Norm,
    pub query: Dense,
    /// Keys and values side by side.
    pub key_value: Dense,
    pub merge: Dense,
}

impl Attention {
    pub fn load(checkpoint: &Checkpoint, name: &str, width: usize) -> Result<Self> {
        let dense =
            |part: &str| Dense::load(checkpoint, &[format!("{name}.{part}")], [width; 2], Activation::None);
        let values = |part: &str, count: usize| checkpoint.values(&format!("{name}.{part}"), count);
        let weight =
            [values("k_proj.weight", width * width)?, values("v_proj.weight", width * width)?].concat();
        // Whisper's keys have no bias. BART's would raise all of a query's scores alike, which changes nothing.
        let bias = [vec![0.0; width], values("v_proj.bias", width)?].concat();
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
    pub norm: Norm,
    pub up: Dense,
    pub down: Dense,
}

impl FeedForward {
    pub fn load(
        checkpoint: &Checkpoint,
        layer: &str,
        [width, inner]: [usize; 2],
        activation: Activation,
    ) -> Result<Self> {
        Ok(Self {
            norm: norm(checkpoint, &format!("{layer}.final_layer_norm"), width)?,
            up: Dense::load(checkpoint, &[format!("{layer}.fc1")], [width, inner], activation)?,
            down: Dense::load(checkpoint, &[format!("{layer}.fc2")], [inner, width], Activation::None)?,
        })
    }

    pub fn forward(&self, norming: Norming, states: Tensor<2>) -> Tensor<2> {
        norming.add(&self.norm, states, |input| self.down.forward(self.up.forward(input)))
    }
}
