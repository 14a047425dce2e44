//! The masked language model's head, cut down to the tokens that a task can use.

use burn::tensor::Tensor;
use zhupi_domain::Result;

use super::Encoder;
use super::dense::{Activation, Dense, Norm};
use super::vectors::{exponentiate, extremes};
use crate::weights::floats;

pub struct LanguageHead {
    transform: Dense,
    norm: Norm,
    decoder: Dense,
}

impl LanguageHead {
    pub fn load(encoder: &Encoder, tokens: &[u32]) -> Result<Self> {
        let Encoder { checkpoint, config, embeddings, .. } = encoder;
        let all_biases = checkpoint.values("cls.predictions.bias", config.vocab_size)?;
        let bias: Vec<f32> = tokens.iter().map(|&token| all_biases[token as usize]).collect();
        let weight = tokens.iter().map(|&token| embeddings.word(token)).collect::<Vec<_>>().concat();
        let name = "cls.predictions.transform";
        Ok(Self {
            transform: Dense::load(
                checkpoint,
                &[format!("{name}.dense")],
                [config.hidden_size; 2],
                config.hidden_act,
            )?,
            norm: Norm::load(checkpoint, config, name)?,
            decoder: Dense::new(checkpoint, &weight, &bias, Activation::None),
        })
    }

    pub fn scores(&self, states: Tensor<2>) -> Tensor<2> {
        self.decoder.forward(self.norm.forward(self.transform.forward(states)))
    }

    /// For each state, log-probabilities over the head's tokens.
    pub fn forward(&self, states: Tensor<2>) -> Vec<f32> {
        let scores = self.scores(states);
        let ([_, tokens], mut scores) = (scores.dims(), floats(scores));
        for row in scores.chunks_mut(tokens) {
            let total = extremes(row).1 + exponentiate(&mut row.to_vec()).ln();
            row.iter_mut().for_each(|score| *score -= total);
        }
        scores
    }
}
