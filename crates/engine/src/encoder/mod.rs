//! One encoder for BERT, ERNIE and NEZHA, chosen by the checkpoint's `config.json`.

mod adapter;
mod batch;
mod checkpoint;
mod config;
mod dense;
mod embeddings;
mod int8;
mod language_head;
mod layer;
mod tokenizer;

use burn::tensor::Tensor;
use rayon::prelude::*;
use zhupi_domain::Result;
use zhupi_domain::engine::{Backbone, Device};

pub use adapter::Adapter;
pub use batch::{Batch, group_by_length};
pub use dense::Precision;
pub use int8::kernel_name as int8_kernel;
pub use language_head::LanguageHead;
pub use tokenizer::{Tokenizer, Tokens};

use crate::device::Processor;
use crate::weights::floats;
use checkpoint::Checkpoint;
use config::Config;
use embeddings::Embeddings;
use layer::{Attending, Layer};

/// Small enough that a batch's activations stay in one core's cache.
const CPU_TOKEN_BUDGET: usize = 384;
const GPU_TOKEN_BUDGET: usize = 4096;

pub struct Encoder {
    pub tokenizer: Tokenizer,
    pub processor: Processor,
    config: Config,
    checkpoint: Checkpoint,
    embeddings: Embeddings,
    layers: Vec<Layer>,
}

#[derive(Clone, Copy, Default)]
pub struct Pass<'a> {
    pub adapter: Option<&'a Adapter>,
    /// How many of the top layers to leave out.
    pub skipped_layers: usize,
}

impl Encoder {
    pub fn load(backbone: &Backbone, processor: &Processor, precision: Precision) -> Result<Self> {
        let checkpoint = Checkpoint::open(backbone, &processor.device, precision)?;
        let config = Config::read(backbone)?;
        let layers =
            (0..config.num_hidden_layers).into_par_iter().map(|at| Layer::load(&checkpoint, &config, at));
        Ok(Self {
            layers: layers.collect::<Result<_>>()?,
            tokenizer: Tokenizer::load(backbone, &config)?,
            embeddings: Embeddings::load(&checkpoint, &config)?,
            processor: processor.clone(),
            checkpoint,
            config,
        })
    }

    pub fn width(&self) -> usize {
        self.config.hidden_size
    }

    pub fn depth(&self) -> usize {
        self.layers.len()
    }

    /// States of shape `[rows × length, width]`, padding included.
    pub fn forward(&self, batch: &Batch, pass: Pass) -> Tensor<2> {
        self.forward_from(0, self.embeddings.forward(batch, &self.processor.device), batch, pass)
    }

    /// Continues from the states that enter layer `first`.
    pub fn forward_from(&self, first: usize, states: Tensor<2>, batch: &Batch, pass: Pass) -> Tensor<2> {
        let attending = Attending::new(batch, &self.config, &self.processor.device);
        (first..self.depth() - pass.skipped_layers).fold(states, |states, at| {
            let updates = pass.adapter.and_then(|adapter| adapter.layers.get(self.depth() - 1 - at));
            self.layers[at].forward(states, &attending, updates)
        })
    }

    /// Encodes `inputs` in batches of similar length and returns results in input order.
    /// `read` gets a batch's input indices, the batch and its states, and returns one result for each index.
    pub fn run<T: Send>(
        &self,
        inputs: &[&[u32]],
        pass: Pass,
        advance: &(dyn Fn(usize) + Sync),
        read: impl Fn(&[usize], &Batch, Tensor<2>) -> Vec<T> + Sync,
    ) -> Vec<T> {
        let on_cpu = self.processor.kind == Device::Cpu;
        let lengths: Vec<usize> = inputs.iter().map(|ids| self.padded(ids.len())).collect();
        let budget = if on_cpu { CPU_TOKEN_BUDGET } else { GPU_TOKEN_BUDGET };
        let groups = group_by_length((0..inputs.len()).collect(), &lengths, budget);
        let encode = |group: &Vec<usize>| {
            let batch = self.batch(group.iter().map(|&at| inputs[at]).collect());
            let results = read(group, &batch, self.forward(&batch, pass));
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

    /// Like [`Self::run`], but `read` gets one input's index and its states, token after token.
    pub fn states<T: Send>(
        &self,
        inputs: &[&[u32]],
        pass: Pass,
        advance: &(dyn Fn(usize) + Sync),
        read: impl Fn(usize, &[f32]) -> T + Sync,
    ) -> Vec<T> {
        self.run(inputs, pass, advance, |group, batch, states| {
            let states = floats(states);
            let rows = group.par_iter().zip(states.par_chunks(batch.length * self.width()));
            rows.map(|(&at, row)| read(at, &row[..inputs[at].len() * self.width()])).collect()
        })
    }

    pub fn batch<'a>(&self, rows: Vec<&'a [u32]>) -> Batch<'a> {
        Batch { length: self.padded(rows.iter().map(|ids| ids.len()).max().unwrap_or(0)), rows }
    }

    /// A GPU compiles kernels for each new alignment, so its lengths are rounded up.
    pub fn padded(&self, length: usize) -> usize {
        if self.processor.kind == Device::Gpu { length.next_multiple_of(16) } else { length }
    }
}
