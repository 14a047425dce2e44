//! BART (Lewis et al. 2020) from a checkpoint in the layout of `transformers`. It deals in tokens, not text.

mod config;

use burn::tensor::{Tensor, TensorData};
use rayon::prelude::*;
use rten_simd::SimdOp;
use rten_vecmath::LogSoftmax;
use zhupi_domain::Result;
use zhupi_domain::engine::{Backbone, Device};

use crate::decoder::{self, Block, Norming, Sequence, Stack, beam, norm};
pub use crate::decoder::{Hypothesis, Search};
use crate::device::Processor;
use crate::encoder::{self, Activation, Attending, Batch, Checkpoint, Dense, Names, Norm, Precision};
use crate::weights::floats;
use config::Config;

const NAMES: Names = Names {
    projections: ["self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"],
    merge: "self_attn.out_proj",
    attention_norm: "self_attn_layer_norm",
    up: "fc1",
    down: "fc2",
    output_norm: "final_layer_norm",
};
const OUTPUT: &str = "lm_head.weight";
const OUTPUT_BIAS: &str = "final_logits_bias";
/// The tables of positions begin with two rows that are never used.
const FIRST_POSITION: usize = 2;

pub struct Bart {
    config: Config,
    processor: Processor,
    /// Both sides' embeddings, a row for each token.
    tokens: Vec<f32>,
    reading: Entrance,
    writing: Entrance,
    encoder: Vec<encoder::Layer>,
    decoder: Stack,
    output: Dense,
}

/// What one side adds to a token's embedding.
struct Entrance {
    positions: Vec<f32>,
    norm: Norm,
}

impl Entrance {
    fn load(checkpoint: &Checkpoint, config: &Config, side: &str) -> Result<Self> {
        let count = (FIRST_POSITION + config.max_position_embeddings) * config.width;
        let positions = checkpoint.values(&format!("{side}.embed_positions.weight"), count)?;
        Ok(Self {
            positions: positions[FIRST_POSITION * config.width..].to_vec(),
            norm: norm(checkpoint, &format!("{side}.layernorm_embedding"), config.width)?,
        })
    }
}

impl Bart {
    pub fn load(backbone: &Backbone, processor: &Processor, precision: Precision) -> Result<Self> {
        let checkpoint = &Checkpoint::open(backbone, &processor.device, precision)?;
        let config = Config::read(backbone)?;
        // A model that was saved without its output layer has no prefix.
        let prefix = if checkpoint.has("encoder.embed_positions.weight") { "" } else { "model." };
        let encoder_layer = |at: usize| {
            encoder::Layer::load(
                checkpoint,
                &config.encoder_shape(),
                &NAMES,
                &format!("{prefix}encoder.layers.{at}"),
            )
        };
        let decoder_layer = |at: usize| {
            let (name, shape) =
                (format!("{prefix}decoder.layers.{at}"), [config.width, config.decoder_ffn_dim]);
            decoder::Layer::load(checkpoint, &name, shape, config.activation_function)
        };
        let (tables, (encoder, decoder)) = rayon::join(
            || load_tables(checkpoint, &config, prefix),
            || {
                let encoder: Result<_> =
                    (0..config.encoder_layers).into_par_iter().map(encoder_layer).collect();
                (
                    encoder,
                    (0..config.decoder_layers).into_par_iter().map(decoder_layer).collect::<Result<_>>(),
                )
            },
        );
        let (tokens, output) = tables?;
        Ok(Self {
            reading: Entrance::load(checkpoint, &config, &format!("{prefix}encoder"))?,
            writing: Entrance::load(checkpoint, &config, &format!("{prefix}decoder"))?,
            encoder: encoder?,
            decoder: Stack::new(decoder?, Norming::After, precision, config.width),
            processor: processor.clone(),
            config,
            tokens,
            output,
        })
    }

    pub fn vocabulary(&self) -> usize {
        self.config.vocab_size
    }

    /// The most tokens that it reads, or writes.
    pub fn capacity(&self) -> usize {
        self.config.max_position_embeddings
    }

    /// With this checkpoint's special tokens.
    pub fn search(&self, beams: usize, longest: usize) -> Search {
        let Config { decoder_start_token_id, eos_token_id, forced_bos_token_id, .. } = self.config;
        let search = Search::new(decoder_start_token_id, eos_token_id, beams, longest.min(self.capacity()));
        Search { first: forced_bos_token_id, ..search }
    }

    pub fn generate(&self, source: &[u32], search: &Search) -> Vec<Hypothesis> {
        beam(search, self.read(source), |steps| {
            let mut logits = self.step(steps);
            logits.chunks_mut(self.vocabulary()).for_each(|row| _ = LogSoftmax::new_mut(row).dispatch());
            logits
        })
    }

    /// Encodes `source`, ready for writing.
    pub fn read(&self, source: &[u32]) -> Sequence {
        let batch = Batch {
            rows: vec![source],
            padded: (self.processor.kind == Device::Gpu).then_some(source.len()),
        };
        let attending = Attending::new(&batch, &self.config.encoder_shape(), None, &self.processor.device);
        let states = self.embed(&self.reading, source.iter().copied().enumerate());
        let states = self.encoder.iter().fold(states, |states, layer| layer.forward(states, &attending));
        self.decoder.begin(&[Block { states, copies: 1 }])
    }

    /// Gives each sequence a token, and returns the logits of the next, row after row.
    pub fn step(&self, steps: &mut [(&mut Sequence, u32)]) -> Vec<f32> {
        let inputs =
            self.embed(&self.writing, steps.iter().map(|(sequence, token)| (sequence.position(), *token)));
        let mut sequences: Vec<_> = steps.iter_mut().map(|(sequence, _)| &mut **sequence).collect();
        floats(self.output.forward(self.decoder.step(inputs, &mut sequences).0))
    }

    /// A row for each position and token.
    fn embed(&self, entrance: &Entrance, tokens: impl Iterator<Item = (usize, u32)>) -> Tensor<2> {
        let width = self.config.width;
        let scale = if self.config.scale_embedding { (width as f32).sqrt() } else { 1.0 };
        let row = |(position, token): (usize, u32)| {
            let token = &self.tokens[token as usize * width..][..width];
            token
                .iter()
                .zip(&entrance.positions[position * width..])
                .map(move |(token, position)| token * scale + position)
        };
        let rows: Vec<f32> = tokens.flat_map(row).collect();
        let shape = [rows.len() / width, width];
        entrance.norm.forward(Tensor::from_data(TensorData::new(rows, shape), &self.processor.device))
    }
}

/// The embeddings and the output layer. Tied tensors are saved under any one of their names.
fn load_tables(checkpoint: &Checkpoint, config: &Config, prefix: &str) -> Result<(Vec<f32>, Dense)> {
    let names = ["shared", "encoder.embed_tokens", "decoder.embed_tokens"]
        .map(|name| format!("{prefix}{name}.weight"));
    let name = names.iter().map(String::as_str).find(|name| checkpoint.has(name)).unwrap_or(OUTPUT);
    let count = config.vocab_size * config.width;
    let own =
        |name: &str, count: usize| checkpoint.has(name).then(|| checkpoint.values(name, count)).transpose();
    let tokens = checkpoint.values(name, count)?;
    let bias = own(OUTPUT_BIAS, config.vocab_size)?.unwrap_or_else(|| vec![0.0; config.vocab_size]);
    let output =
        Dense::new(checkpoint, own(OUTPUT, count)?.as_deref().unwrap_or(&tokens), &bias, Activation::None);
    Ok((tokens, output))
}
