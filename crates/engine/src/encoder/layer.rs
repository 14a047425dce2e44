//! One transformer layer that normalises after each part, as BERT's and BART's encoders do.

use burn::tensor::Tensor;
use zhupi_domain::Result;

use super::attention::Attending;
use super::checkpoint::Checkpoint;
use super::dense::{Activation, Dense, Norm};

#[derive(Clone, Copy)]
pub struct Shape {
    pub width: usize,
    pub inner: usize,
    pub heads: usize,
    pub activation: Activation,
    pub epsilon: f64,
}

/// What a family of checkpoints calls a layer's parts.
pub struct Names {
    /// Queries, keys and values.
    pub projections: [&'static str; 3],
    pub merge: &'static str,
    pub attention_norm: &'static str,
    pub up: &'static str,
    pub down: &'static str,
    pub output_norm: &'static str,
}

impl Names {
    pub const BERT: Self = Self {
        projections: ["attention.self.query", "attention.self.key", "attention.self.value"],
        merge: "attention.output.dense",
        attention_norm: "attention.output.LayerNorm",
        up: "intermediate.dense",
        down: "output.dense",
        output_norm: "output.LayerNorm",
    };
}

pub struct Layer {
    /// Queries, keys and values together.
    projections: Dense,
    merge: Dense,
    up: Dense,
    down: Dense,
    attention_norm: Norm,
    output_norm: Norm,
}

impl Layer {
    /// `layer` is the start of its tensors' names, such as `encoder.layer.3`.
    pub fn load(checkpoint: &Checkpoint, shape: &Shape, names: &Names, layer: &str) -> Result<Self> {
        let Shape { width, inner, activation, epsilon, .. } = *shape;
        let name = |part: &str| format!("{layer}.{part}");
        let norm = |part: &str| Norm::named(checkpoint, &name(part), width, epsilon);
        Ok(Self {
            projections: Dense::load(checkpoint, &names.projections.map(name), [width; 2], Activation::None)?,
            merge: Dense::load(checkpoint, &[name(names.merge)], [width; 2], Activation::None)?,
            up: Dense::load(checkpoint, &[name(names.up)], [width, inner], activation)?,
            down: Dense::load(checkpoint, &[name(names.down)], [inner, width], Activation::None)?,
            attention_norm: norm(names.attention_norm)?,
            output_norm: norm(names.output_norm)?,
        })
    }

    pub fn forward(&self, states: Tensor<2>, attending: &Attending) -> Tensor<2> {
        self.forward_some(states, attending, |all| all)
    }

    /// Finishes only the rows that `pick` keeps.
    pub(super) fn forward_some(
        &self,
        states: Tensor<2>,
        attending: &Attending,
        pick: impl Fn(Tensor<2>) -> Tensor<2>,
    ) -> Tensor<2> {
        let context = pick(attending.attend(self.projections.forward(states.clone())));
        let states = self.attention_norm.forward(self.merge.forward(context) + pick(states));
        self.output_norm.forward(self.down.forward(self.up.forward(states.clone())) + states)
    }
}
