//! Whisper's decoder: tokens in, the next tokens' logits out.

use burn::tensor::{Tensor, TensorData};
use rayon::prelude::*;
use zhupi_domain::Result;

use super::Config;
use crate::decoder::{Layer, Norming, Sequence, Stack, norm};
use crate::encoder::{Activation, Checkpoint, Dense, Norm};
use crate::weights::floats;

const TOKENS: &str = "model.decoder.embed_tokens.weight";

pub struct Decoder {
    /// Tokens' embeddings are read from the file as they are needed.
    checkpoint: Checkpoint,
    width: usize,
    pub vocabulary: usize,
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
            stack: Stack::new(layers?, Norming::Before, checkpoint.precision, width),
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
        self.stack.begin(source)
    }

    /// Gives each sequence a token.
    pub fn step(&self, steps: &mut [(&mut Sequence, u32)]) -> Step {
        let tokens =
            self.checkpoint.values(TOKENS, self.vocabulary * self.width).expect("they were read before");
        let mut inputs = Vec::new();
        for (sequence, token) in steps.iter() {
            let token = &tokens[*token as usize * self.width..][..self.width];
            inputs.extend(
                token.iter().zip(&self.positions[sequence.position() * self.width..]).map(|(a, b)| a + b),
            );
        }
        let inputs = TensorData::new(inputs, [steps.len(), self.width]);
        let mut sequences: Vec<_> = steps.iter_mut().map(|(sequence, _)| &mut **sequence).collect();
        let (states, looks) =
            self.stack.step(Tensor::from_data(inputs, &self.checkpoint.device), &mut sequences);
        Step { logits: floats(self.output.forward(self.norm.forward(states))), looks }
    }
}
