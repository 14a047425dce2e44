//! Decoder layers that take many sequences a token further at once, keeping each one's keys and values.

use std::sync::Arc;

use burn::tensor::Tensor;
use rayon::prelude::*;
use zhupi_domain::Result;

use super::{Attention, Block, FeedForward, KeyValues, Norming};
use crate::encoder::{Activation, Checkpoint, Precision};
use crate::weights::floats;

pub struct Stack {
    layers: Vec<Layer>,
    norming: Norming,
    precision: Precision,
    width: usize,
}

pub struct Layer {
    pub own: Attention,
    pub cross: Attention,
    pub feed_forward: FeedForward,
    /// The heads of `cross` that are reported.
    pub watched: Vec<usize>,
}

impl Layer {
    /// By the names that Whisper and BART share. No head is watched.
    pub fn load(
        checkpoint: &Checkpoint,
        name: &str,
        [width, inner]: [usize; 2],
        activation: Activation,
    ) -> Result<Self> {
        Ok(Self {
            own: Attention::load(checkpoint, &format!("{name}.self_attn"), width)?,
            cross: Attention::load(checkpoint, &format!("{name}.encoder_attn"), width)?,
            feed_forward: FeedForward::load(checkpoint, name, [width, inner], activation)?,
            watched: Vec::new(),
        })
    }
}

/// For each layer, what has been written so far and what the encoder gave. Copies share the latter.
#[derive(Clone)]
pub struct Sequence {
    length: usize,
    written: Vec<KeyValues>,
    source: Arc<Vec<KeyValues>>,
}

impl Sequence {
    /// Of the next token.
    pub fn position(&self) -> usize {
        self.length
    }

    /// Forgets the tokens, and keeps the source.
    pub fn restart(&mut self) {
        self.length = 0;
        self.written.iter_mut().for_each(KeyValues::clear);
    }
}

impl Stack {
    pub fn new(layers: Vec<Layer>, norming: Norming, precision: Precision, width: usize) -> Self {
        Self { layers, norming, precision, width }
    }

    /// `source` is the encoder's states.
    pub fn begin(&self, source: &[Block]) -> Sequence {
        let empty = || KeyValues::for_one_query(self.precision, self.width);
        let project = |layer: &Layer| {
            let mut seen = empty();
            for Block { states, copies } in source {
                seen.push(layer.cross.key_value.forward(states.clone()), *copies);
            }
            seen
        };
        let written = self.layers.iter().map(|_| empty()).collect();
        Sequence { length: 0, written, source: Arc::new(self.layers.par_iter().map(project).collect()) }
    }

    /// Gives each sequence its row of `states`. Returns the top states and, for each sequence, the
    /// watched heads' mean attention to each state of its source, which is empty if none is watched.
    pub fn step(&self, mut states: Tensor<2>, sequences: &mut [&mut Sequence]) -> (Tensor<2>, Vec<Vec<f32>>) {
        let mut looks = vec![Vec::new(); sequences.len()];
        for (at, Layer { own, cross, feed_forward, watched }) in self.layers.iter().enumerate() {
            states = self.norming.add(&own.norm, states, |input| {
                let key_values = own.key_value.forward(input.clone());
                for (row, sequence) in sequences.iter_mut().enumerate() {
                    sequence.written[at].push(key_values.clone().narrow(0, row, 1), 1);
                }
                own.over_each(
                    own.query.forward(input),
                    sequences.iter().map(|sequence| &sequence.written[at]),
                )
            });
            states = self.norming.add(&cross.norm, states, |input| {
                let queries = cross.query.forward(input);
                for (row, sequence) in sequences.iter().enumerate() {
                    let look =
                        |&head: &usize| sequence.source[at].shares(queries.clone().narrow(0, row, 1), head);
                    looks[row].extend(watched.iter().map(look));
                }
                cross.over_each(queries, sequences.iter().map(|sequence| &sequence.source[at]))
            });
            states = feed_forward.forward(self.norming, states);
        }
        sequences.iter_mut().for_each(|sequence| sequence.length += 1);
        let mean = |heads: Vec<Tensor<2>>| {
            let count = heads.len() as f32;
            heads.into_iter().reduce(Tensor::add).map_or_else(Vec::new, |sum| floats(sum / count))
        };
        (states, looks.into_iter().map(mean).collect())
    }
}
