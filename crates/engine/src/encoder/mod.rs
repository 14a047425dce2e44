//! One encoder for BERT, ERNIE, NEZHA and RoBERTa, chosen by the checkpoint's `config.json`.

mod ascent;
pub(crate) mod attention;
mod batch;
mod checkpoint;
mod config;
mod dense;
mod embeddings;
mod entailment_head;
mod int8;
mod language_head;
mod layer;
pub(crate) mod speed;
mod tokenizer;
pub(crate) mod vectors;

use std::ops::Range;

use burn::tensor::Tensor;
use rayon::prelude::*;
use zhupi_domain::Result;
use zhupi_domain::engine::{Backbone, Device};
use zhupi_methods::learn::vector::add_scaled;

pub use ascent::Ascent;
pub use attention::Attending;
pub use batch::{Batch, group_by_length};
pub use checkpoint::Checkpoint;
pub use dense::{Activation, Dense, Norm, Precision};
pub use entailment_head::EntailmentHead;
pub use int8::kernel_name as int8_kernel;
pub use language_head::LanguageHead;
pub use layer::{Layer, Names, Shape};
pub use tokenizer::{Tokenizer, Tokens};

use crate::device::Processor;
use crate::weights::floats;
pub use config::{Config, read_config};
use embeddings::Embeddings;

/// Small enough that a batch's activations stay in one core's cache.
const CPU_TOKEN_BUDGET: usize = 256;
const GPU_TOKEN_BUDGET: usize = 4096;

pub struct Encoder {
    pub tokenizer: Tokenizer,
    pub processor: Processor,
    config: Config,
    checkpoint: Checkpoint,
    embeddings: Embeddings,
    layers: Vec<Layer>,
}

/// The depths at which a pass is read, in twelfths of the backbone. A token's states stand side by side.
#[derive(Clone, Copy)]
pub struct Taps(&'static [usize]);

impl Taps {
    pub const TOP: Self = Self(&[12]);
    /// Syntax is clearest two thirds of the way up.
    pub const SYNTAX: Self = Self(&[8]);
    /// Middle layers tell of grammar and phrasing, the top one of topic and of single characters.
    pub const SPREAD: Self = Self(&[6, 9, 12]);
    /// A low layer tells which word a token is, a high one what it means in its sentence.
    pub const WORD_AND_SENSE: Self = Self(&[2, 12]);
    /// The same for a masked language model, whose top layers turn back to single characters.
    pub const WORD_AND_SYNTAX: Self = Self(&[2, 8]);
}

impl Encoder {
    pub fn load(backbone: &Backbone, processor: &Processor, precision: Precision) -> Result<Self> {
        let checkpoint = Checkpoint::open(backbone, &processor.device, precision)?;
        let config = Config::read(backbone)?;
        let layer =
            |at| Layer::load(&checkpoint, &config.shape(), &Names::BERT, &format!("encoder.layer.{at}"));
        let (layers, tokenizer) = rayon::join(
            || (0..config.num_hidden_layers).into_par_iter().map(layer).collect::<Result<_>>(),
            || Tokenizer::load(backbone, &config),
        );
        Ok(Self {
            layers: layers?,
            tokenizer: tokenizer?,
            embeddings: Embeddings::load(&checkpoint, &config)?,
            processor: processor.clone(),
            checkpoint,
            config,
        })
    }

    /// The values for one token.
    pub fn width(&self, taps: Taps) -> usize {
        taps.0.len() * self.config.hidden_size
    }

    /// A trained linear layer on this encoder's device and in its precision. `weight` has a row for each output.
    pub fn dense(&self, weight: &[f32], bias: &[f32]) -> Dense {
        Dense::new(&self.checkpoint, weight, bias, Activation::None)
    }

    /// A row of states for each token, where [`Batch::spans`] says.
    pub fn forward(&self, batch: &Batch, taps: Taps) -> Tensor<2> {
        let mut ascent = Ascent::new(self, batch);
        Tensor::cat(taps.0.iter().map(|&twelfths| ascent.to(twelfths)).collect(), 1)
    }

    /// Cuts `inputs` into batches of similar length and returns results in input order.
    /// `read` gets a batch's input indices and the batch, and returns one result for each index.
    pub fn in_batches<T: Send>(
        &self,
        inputs: &[&[u32]],
        advance: &(dyn Fn(usize) + Sync),
        read: impl Fn(&[usize], &Batch) -> Vec<T> + Sync,
    ) -> Vec<T> {
        let on_cpu = self.processor.kind == Device::Cpu;
        let lengths: Vec<usize> = inputs.iter().map(|ids| self.padded(ids.len())).collect();
        let budget = if on_cpu { CPU_TOKEN_BUDGET } else { GPU_TOKEN_BUDGET };
        let groups = group_by_length((0..inputs.len()).collect(), &lengths, budget);
        let encode = |group: &Vec<usize>| {
            let batch = self.batch(group.iter().map(|&at| inputs[at]).collect());
            let results = read(group, &batch);
            advance(group.len());
            group.iter().copied().zip(results).collect::<Vec<_>>()
        };
        let mut results: Vec<(usize, T)> = if on_cpu {
            groups.par_iter().with_max_len(1).flat_map_iter(encode).collect()
        } else {
            groups.iter().flat_map(encode).collect()
        };
        results.sort_by_key(|(at, _)| *at);
        results.into_iter().map(|(_, result)| result).collect()
    }

    /// Encodes `inputs`. `read` gets one input's index and its states, token after token.
    pub fn states<T: Send>(
        &self,
        inputs: &[&[u32]],
        taps: Taps,
        advance: &(dyn Fn(usize) + Sync),
        read: impl Fn(usize, &[f32]) -> T + Sync,
    ) -> Vec<T> {
        self.in_batches(inputs, advance, |group, batch| {
            let (states, width) = (floats(self.forward(batch, taps)), self.width(taps));
            let rows = group.par_iter().zip(batch.spans());
            rows.map(|(&at, span)| read(at, &states[span.start * width..span.end * width])).collect()
        })
    }

    pub fn batch<'a>(&self, rows: Vec<&'a [u32]>) -> Batch<'a> {
        let is_padded = self.processor.kind == Device::Gpu || self.config.relative_reach().is_some();
        let longest = rows.iter().map(|ids| ids.len()).max().unwrap_or(0);
        Batch { padded: is_padded.then(|| self.padded(longest)), rows }
    }

    /// A GPU compiles kernels for each new alignment, so its lengths are rounded up.
    fn padded(&self, length: usize) -> usize {
        if self.processor.kind == Device::Gpu { length.next_multiple_of(16) } else { length }
    }
}

/// The mean of these tokens' states, or zeros if there are none.
pub fn mean_state(states: &[f32], tokens: Range<usize>, width: usize) -> Vec<f32> {
    let mut mean = vec![0.0; width];
    for state in states[tokens.start * width..tokens.end * width].chunks(width) {
        add_scaled(&mut mean, state, 1.0 / tokens.len() as f32);
    }
    mean
}
