//! Everything that is trained. It is kept as one run of numbers, so that threads can each make their own tensors
//! of it, and so that a checkpoint is exact.

use burn::tensor::{Device, Int, Tensor, TensorData};
use serde::{Deserialize, Serialize};
use zhupi_methods::essay::copying::{Cursor, Standing};

use super::graph::label_count;

pub const WIDTH: usize = 256;
pub const HEADS: usize = 4;
pub const HEAD: usize = WIDTH / HEADS;
/// The decoder's inputs: the last token copied, the next, the first one skipped, and the last one written.
pub const SLOTS: usize = 4;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Shape {
    pub backbone: usize,
    pub relations: usize,
}

/// Matrices, each with a row for each input.
pub struct Parameters {
    pub read: Tensor<2>,
    pub neighbours: Tensor<2>,
    pub own: Tensor<2>,
    pub heads: Tensor<2>,
    pub dependents: Tensor<2>,
    pub labels: Tensor<2>,

    pub written: Tensor<2>,
    pub slots: Tensor<2>,
    pub facts: Tensor<2>,
    pub query: Tensor<2>,
    pub key: Tensor<2>,
    pub value: Tensor<2>,
    pub attention_by_standing: Tensor<2>,
    pub merge: Tensor<2>,
    pub up: Tensor<2>,
    pub down: Tensor<2>,
    pub pointer: Tensor<2>,
    pub pointer_by_standing: Tensor<2>,

    pub gate: Tensor<2>,
    pub into_layer: Tensor<2>,
    pub from_layer: Tensor<2>,
    pub around_layer: Tensor<2>,
    pub into_head: Tensor<2>,
}

impl Parameters {
    /// `matrix` gets each one's shape and the gain with which it starts.
    fn build(shape: Shape, mut matrix: impl FnMut([usize; 2], f32) -> Tensor<2>) -> Self {
        Self {
            read: matrix([3 * shape.backbone, WIDTH], 1.0),
            neighbours: matrix([3 * WIDTH, WIDTH], 1.0),
            own: matrix([WIDTH, WIDTH], 0.4),
            heads: matrix([WIDTH, WIDTH], 0.2),
            dependents: matrix([WIDTH, WIDTH], 0.2),
            labels: matrix([label_count(shape.relations), WIDTH], 1.0),
            written: matrix([shape.backbone, WIDTH], 1.0),
            slots: matrix([SLOTS * WIDTH, WIDTH], 1.0),
            facts: matrix([Cursor::FACTS, WIDTH], 0.7),
            query: matrix([WIDTH, WIDTH], 0.5),
            key: matrix([WIDTH, HEAD], 1.0),
            value: matrix([WIDTH, HEAD], 1.0),
            attention_by_standing: matrix([WIDTH, HEADS * Standing::CLASSES], 0.5),
            merge: matrix([WIDTH, WIDTH], 0.3),
            up: matrix([WIDTH, 2 * WIDTH], 1.0),
            down: matrix([2 * WIDTH, WIDTH], 0.5),
            pointer: matrix([WIDTH, WIDTH], 0.0),
            pointer_by_standing: matrix([WIDTH, Standing::CLASSES], 0.0),
            gate: matrix([WIDTH, 1], 0.0),
            into_layer: matrix([WIDTH, shape.backbone], 0.0),
            from_layer: matrix([shape.backbone, WIDTH], 0.7),
            around_layer: matrix([WIDTH, WIDTH], 0.7),
            into_head: matrix([WIDTH, shape.backbone], 0.0),
        }
    }

    /// Values with which every sentence is copied unchanged.
    pub fn first_values(shape: Shape, device: &Device) -> Vec<f32> {
        let (mut values, mut random) = (Vec::new(), fastrand::Rng::with_seed(0));
        Self::build(shape, |[inputs, outputs], gain| {
            let spread = gain * (3.0 / inputs as f32).sqrt();
            values.extend((0..inputs * outputs).map(|_| (2.0 * random.f32() - 1.0) * spread));
            Tensor::zeros([1, 1], device)
        });
        values
    }

    /// `values` must be as many as the first ones. `each` sees every matrix, in their order.
    pub fn new(
        shape: Shape,
        mut values: &[f32],
        device: &Device,
        mut each: impl FnMut(Tensor<2>) -> Tensor<2>,
    ) -> Self {
        Self::build(shape, |shape, _| {
            let own = values.split_off(..shape[0] * shape[1]).expect("the values were counted");
            each(constant(own.to_vec(), shape, device))
        })
    }
}

pub fn constant<const D: usize>(values: Vec<f32>, shape: [usize; D], device: &Device) -> Tensor<D> {
    Tensor::from_data(TensorData::new(values, shape), device)
}

pub fn indices<const D: usize>(values: &[usize], shape: [usize; D], device: &Device) -> Tensor<D, Int> {
    Tensor::from_data(TensorData::new(values.iter().map(|&value| value as i32).collect(), shape), device)
}

pub fn rows(table: Tensor<2>, places: &[usize]) -> Tensor<2> {
    let places = indices(places, [places.len()], &table.device());
    table.select(0, places)
}
