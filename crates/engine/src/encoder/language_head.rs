//! The masked language model's head, cut down to the tokens that a task can use.

use burn::tensor::Tensor;
use burn::tensor::activation::log_softmax;
use zhupi_domain::Result;

use super::Encoder;
use super::dense::{Activation, Dense, Norm};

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

    /// For each state, log-probabilities over the head's tokens.
    pub fn forward(&self, states: Tensor<2>) -> Tensor<2> {
        log_softmax(self.decoder.forward(self.norm.forward(self.transform.forward(states))), 1)
    }
}
