//! Whisper's decoder: tokens in, the next tokens' logits out.

use burn::tensor::{Device, Tensor, TensorData};
use rayon::prelude::*;
use zhupi_domain::Result;

use super::Config;
use crate::decoder::{Block, Layer, Norming, Sequence, Stack, norm};
use crate::encoder::{Activation, Checkpoint, Dense, Norm};
use crate::weights::floats;

const TOKENS: &str = "model.decoder.embed_tokens.weight";

pub struct Decoder {
    device: Device,
    width: usize,
    pub vocabulary: usize,
    tokens: Vec<f32>,
    positions: Vec<f32>,
    stack: Stack,
    norm: Norm,
    output: Dense,
}

pub struct Step {
    /// Of the token that follows, for each sequence in turn.
    pub logits: Vec<f32>,
    /// For each sequence, the watched heads' mean attention to each state of its source.
    pub looks: Vec<Vec<f32>>,
}

impl Decoder {
    /// `watched` names layers and heads.
    pub fn load(checkpoint: Checkpoint, config: &Config, watched: &[(usize, usize)]) -> Result<Self> {
        let (width, vocabulary) = (config.width, config.vocab_size);
        let layer = |at: usize| {
            let name = format!("model.decoder.layers.{at}");
            Ok(Layer {
                watched: watched.iter().filter(|(layer, _)| *layer == at).map(|(_, head)| *head).collect(),
                ..Layer::load(&checkpoint, &name, [width, config.decoder_ffn_dim], Activation::Gelu)?
            })
        };
        let (tables, layers) = rayon::join(
            || {
                let tokens = checkpoint.values(TOKENS, vocabulary * width)?;
                let output = Dense::new(&checkpoint, &tokens, &vec![0.0; vocabulary], Activation::None);
                Result::<_>::Ok((tokens, output))
            },
            || (0..config.decoder_layers).into_par_iter().map(layer).collect::<Result<_>>(),
        );
        let (tokens, output) = tables?;
        let positions = config.max_target_positions * width;
        Ok(Self {
            positions: checkpoint.values("model.decoder.embed_positions.weight", positions)?,
            norm: norm(&checkpoint, "model.decoder.layer_norm", width)?,
            stack: Stack::new(layers?, Norming::Before, checkpoint.precision, width),
            device: checkpoint.device.clone(),
            tokens,
            output,
            width,
            vocabulary,
        })
    }

    /// The most tokens that a sequence can take.
    pub fn capacity(&self) -> usize {
        self.positions.len() / self.width
    }

    pub fn begin(&self, source: &[Block]) -> Sequence {
        self.stack.begin(source)
    }

    /// Gives each sequence a token.
    pub fn step(&self, steps: &mut [(&mut Sequence, u32)]) -> Step {
        let mut inputs = Vec::new();
        for (sequence, token) in steps.iter() {
            let token = &self.tokens[*token as usize * self.width..][..self.width];
            inputs.extend(
                token.iter().zip(&self.positions[sequence.position() * self.width..]).map(|(a, b)| a + b),
            );
        }
        let inputs = TensorData::new(inputs, [steps.len(), self.width]);
        let mut sequences: Vec<_> = steps.iter_mut().map(|(sequence, _)| &mut **sequence).collect();
        let (states, looks) = self.stack.step(Tensor::from_data(inputs, &self.device), &mut sequences);
        Step { logits: floats(self.output.forward(self.norm.forward(states))), looks }
    }
}
