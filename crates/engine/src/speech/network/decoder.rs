//! Writes many sequences at once, a token at a time, keeping each one's keys and values.

use burn::tensor::{Tensor, TensorData};
use rayon::prelude::*;
use zhupi_domain::Result;

use super::Config;
use super::key_values::KeyValues;
use super::layer::{Attention, FeedForward, norm};
use crate::encoder::{Activation, Checkpoint, Dense, Norm};
use crate::weights::floats;

const TOKENS: &str = "model.decoder.embed_tokens.weight";

pub struct Decoder {
    /// Tokens' embeddings are read from the file as they are needed.
    checkpoint: Checkpoint,
    width: usize,
    pub vocabulary: usize,
    positions: Vec<f32>,
    layers: Vec<Layer>,
    norm: Norm,
    output: Dense,
}

struct Layer {
    own: Attention,
    cross: Attention,
    feed_forward: FeedForward,
    /// The heads of `cross` that are reported.
    watched: Vec<usize>,
}

pub struct Step {
    /// Of the token that follows, for each sequence in turn.
    pub logits: Vec<f32>,
    /// For each sequence, the watched heads' mean attention to each state of its source.
    pub looks: Vec<Vec<f32>>,
}

/// For each layer, what has been written so far and what the encoder gave.
#[derive(Clone)]
pub struct Sequence {
    length: usize,
    written: Vec<KeyValues>,
    source: Vec<KeyValues>,
}

impl Sequence {
    /// Forgets the tokens, and keeps the source.
    pub fn restart(&mut self) {
        self.length = 0;
        self.written.iter_mut().for_each(KeyValues::clear);
    }
}

impl Decoder {
    /// `watched` names at least one layer and head.
    pub fn load(checkpoint: Checkpoint, config: &Config, watched: &[(usize, usize)]) -> Result<Self> {
        let (width, vocabulary) = (config.width, config.vocab_size);
        let layer = |at: usize| {
            let name = format!("model.decoder.layers.{at}");
            Ok(Layer {
                own: Attention::load(&checkpoint, &format!("{name}.self_attn"), width)?,
                cross: Attention::load(&checkpoint, &format!("{name}.encoder_attn"), width)?,
                feed_forward: FeedForward::load(&checkpoint, &name, width, config.decoder_ffn_dim)?,
                watched: watched.iter().filter(|(layer, _)| *layer == at).map(|(_, head)| *head).collect(),
            })
        };
        let (output, layers) = rayon::join(
            || {
                let weight = checkpoint.values(TOKENS, vocabulary * width)?;
                Result::<_>::Ok(Dense::new(&checkpoint, &weight, &vec![0.0; vocabulary], Activation::None))
            },
            || (0..config.decoder_layers).into_par_iter().map(layer).collect::<Result<_>>(),
        );
        let positions = config.max_target_positions * width;
        Ok(Self {
            positions: checkpoint.values("model.decoder.embed_positions.weight", positions)?.into_owned(),
            norm: norm(&checkpoint, "model.decoder.layer_norm", width)?,
            layers: layers?,
            output: output?,
            checkpoint,
            width,
            vocabulary,
        })
    }

    /// The most tokens that a sequence can take.
    pub fn capacity(&self) -> usize {
        self.positions.len() / self.width
    }

    /// `source` is the encoder's states, in blocks of rows.
    pub fn begin(&self, source: &[Tensor<2>]) -> Sequence {
        let empty = || KeyValues::for_one_query(self.checkpoint.precision, self.width);
        let project = |layer: &Layer| {
            let mut seen = empty();
            source.iter().for_each(|block| seen.push(layer.cross.key_value.forward(block.clone())));
            seen
        };
        let written = self.layers.iter().map(|_| empty()).collect();
        Sequence { length: 0, written, source: self.layers.par_iter().map(project).collect() }
    }

    /// Gives each sequence a token.
    pub fn step(&self, steps: &mut [(&mut Sequence, u32)]) -> Step {
        let tokens =
            self.checkpoint.values(TOKENS, self.vocabulary * self.width).expect("they were read before");
        let mut inputs = Vec::new();
        for (sequence, token) in steps.iter_mut() {
            let token = &tokens[*token as usize * self.width..][..self.width];
            inputs.extend(
                token.iter().zip(&self.positions[sequence.length * self.width..]).map(|(a, b)| a + b),
            );
            sequence.length += 1;
        }
        let inputs = TensorData::new(inputs, [steps.len(), self.width]);
        let mut states = Tensor::<2>::from_data(inputs, &self.checkpoint.device);
        let mut looks = vec![Vec::new(); steps.len()];
        for (at, Layer { own, cross, feed_forward, watched }) in self.layers.iter().enumerate() {
            let normed = own.norm.forward(states.clone());
            let key_values = own.key_value.forward(normed.clone());
            for (row, (sequence, _)) in steps.iter_mut().enumerate() {
                sequence.written[at].push(key_values.clone().narrow(0, row, 1));
            }
            states = own.over_each(
                own.query.forward(normed),
                steps.iter().map(|(sequence, _)| &sequence.written[at]),
            ) + states;
            let queries = cross.query.forward(cross.norm.forward(states.clone()));
            for (row, (sequence, _)) in steps.iter().enumerate() {
                let look =
                    |&head: &usize| sequence.source[at].shares(queries.clone().narrow(0, row, 1), head);
                looks[row].extend(watched.iter().map(look));
            }
            states =
                cross.over_each(queries, steps.iter().map(|(sequence, _)| &sequence.source[at])) + states;
            states = feed_forward.forward(states);
        }
        let mean = |heads: Vec<Tensor<2>>| {
            let count = heads.len() as f32;
            floats(heads.into_iter().reduce(Tensor::add).expect("a head is watched") / count)
        };
        Step {
            logits: floats(self.output.forward(self.norm.forward(states))),
            looks: looks.into_iter().map(mean).collect(),
        }
    }
}
