//! One transformer layer.

use burn::tensor::activation::softmax;
use burn::tensor::{Device, Tensor, TensorData};
use zhupi_domain::Result;

use super::batch::Batch;
use super::checkpoint::Checkpoint;
use super::config::Config;
use super::dense::{Activation, Dense, Norm};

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
    pub fn load(checkpoint: &Checkpoint, config: &Config, at: usize) -> Result<Self> {
        let name = |part: &str| format!("encoder.layer.{at}.{part}");
        let (width, inner) = (config.hidden_size, config.intermediate_size);
        let projections = ["query", "key", "value"].map(|part| name(&format!("attention.self.{part}")));
        Ok(Self {
            projections: Dense::load(checkpoint, &projections, [width; 2], Activation::None)?,
            merge: Dense::load(checkpoint, &[name("attention.output.dense")], [width; 2], Activation::None)?,
            up: Dense::load(checkpoint, &[name("intermediate.dense")], [width, inner], config.hidden_act)?,
            down: Dense::load(checkpoint, &[name("output.dense")], [inner, width], Activation::None)?,
            attention_norm: Norm::load(checkpoint, config, &name("attention.output"))?,
            output_norm: Norm::load(checkpoint, config, &name("output"))?,
        })
    }

    pub fn forward(&self, states: Tensor<2>, attending: &Attending) -> Tensor<2> {
        let context = attending.attend(self.projections.forward(states.clone()));
        let states = self.attention_norm.forward(self.merge.forward(context) + states);
        self.output_norm.forward(self.down.forward(self.up.forward(states.clone())) + states)
    }
}

/// What attention needs to know about a batch, made once for all layers.
pub struct Attending {
    /// Rows, length, heads, and the width of a head.
    shape: [usize; 4],
    padding: Option<Tensor<4>>,
    /// NEZHA's encodings of each key's distance from each query: `[query, key, head width]`.
    relative: Option<Tensor<3>>,
}

impl Attending {
    pub fn new(batch: &Batch, config: &Config, device: &Device) -> Self {
        let (rows, length, heads) = (batch.rows.len(), batch.length, config.num_attention_heads);
        let width = config.hidden_size / heads;
        let padding = batch.rows.iter().any(|ids| ids.len() < length).then(|| {
            let row = |ids: &&[u32]| {
                (0..length).map(|at| if at < ids.len() { 0.0 } else { -1e9_f32 }).collect::<Vec<_>>()
            };
            Tensor::from_data(
                TensorData::new(batch.rows.iter().flat_map(row).collect(), [rows, 1, 1, length]),
                device,
            )
        });
        let relative = config.relative_reach().map(|reach| {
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
