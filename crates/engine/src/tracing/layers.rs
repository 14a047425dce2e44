//! The parts that the tracing networks are made of.

use burn::module::{Module, Param};
use burn::tensor::activation::{sigmoid, softmax};
use burn::tensor::{Device, Tensor};

use super::batch::Batch;
use crate::training::{dropout, new_matrix};

pub const WIDTH: usize = 32;

/// Makes the same starting weights each time.
pub struct Maker<'a> {
    pub device: &'a Device,
    pub random: fastrand::Rng,
    /// The size of the vocabulary.
    pub words: usize,
}

impl Maker<'_> {
    pub fn matrix(&mut self, shape: [usize; 2], spread: f32) -> Param<Tensor<2>> {
        new_matrix(shape, spread, &mut self.random, self.device)
    }

    pub fn table(&mut self, width: usize) -> Param<Tensor<2>> {
        self.matrix([self.words, width], 0.1)
    }

    pub fn dense(&mut self, from: usize, to: usize) -> Dense {
        Dense {
            weights: self.matrix([from, to], (2.0 / from as f32).sqrt()),
            bias: self.matrix([1, to], 0.0),
        }
    }

    /// A last layer, which starts by saying nothing.
    pub fn verdict(&mut self, from: usize) -> Dense {
        Dense { weights: self.matrix([from, 1], 0.0), bias: self.matrix([1, 1], 0.0) }
    }

    pub fn lstm(&mut self) -> Lstm {
        Lstm { input: self.dense(WIDTH, 4 * WIDTH), memory: self.matrix([WIDTH, 4 * WIDTH], 0.15) }
    }
}

#[derive(Module, Debug)]
pub struct Dense {
    weights: Param<Tensor<2>>,
    bias: Param<Tensor<2>>,
}

impl Dense {
    pub fn apply(&self, input: Tensor<2>) -> Tensor<2> {
        input.matmul(self.weights.val()) + self.bias.val()
    }
}

#[derive(Module, Debug)]
pub struct Lstm {
    input: Dense,
    memory: Param<Tensor<2>>,
}

impl Lstm {
    /// For each place, the state after the answers before it.
    pub fn before(&self, batch: &Batch, inputs: Tensor<2>) -> Tensor<2> {
        let mut state = Tensor::<2>::zeros([batch.windows.len(), WIDTH], batch.device);
        let mut cell = state.clone();
        let weights = Tensor::cat(vec![self.input.weights.val(), self.memory.val()], 0);
        // The forget gate starts open.
        let open = Tensor::<2>::from_floats([[0.0, 1.5, 0.0, 0.0]], batch.device).reshape([4, 1]);
        let bias = self.input.bias.val() + open.repeat_dim(1, WIDTH).reshape([1, 4 * WIDTH]);
        batch.recur(inputs, |input| {
            let gates =
                sigmoid(Tensor::cat(vec![input, state.clone()], 1).matmul(weights.clone()) + bias.clone());
            let [write, keep, read, news] = [0, 1, 2, 3].map(|at| gates.clone().narrow(1, at * WIDTH, WIDTH));
            // 2σ(x) - 1 is tanh(x / 2), and lets one sigmoid serve all four.
            cell = keep * cell.clone() + write * (news * 2.0 - 1.0);
            state = read * cell.clone().tanh();
            state.clone()
        })
    }
}

/// Each place's mean of the earlier answers' `values`, weighted by how its query fits their keys.
/// `decay` multiplies the scores.
pub fn attend(batch: &Batch, [queries, keys, values]: [Tensor<2>; 3], decay: Option<Tensor<3>>) -> Tensor<2> {
    let shape = values.dims();
    let by_window = |rows: Tensor<2>| {
        let width = rows.dims()[1];
        rows.reshape([batch.windows.len(), batch.length, width])
    };
    let scores = by_window(queries / (WIDTH as f32).sqrt()).matmul(by_window(keys).transpose());
    let scores = decay.into_iter().fold(scores, Tensor::mul);
    softmax(scores + batch.mask(), 2).matmul(by_window(values)).reshape(shape)
}

/// Dropout in training, which has `random`.
pub fn thin(input: Tensor<2>, share: f32, random: &mut Option<&mut fastrand::Rng>) -> Tensor<2> {
    match random {
        Some(random) => dropout(input, share, random),
        None => input,
    }
}
