//! The parts of `config.json` that shape BART. Its settings for generation are a summariser's, and are ignored.

use serde::Deserialize;
use zhupi_domain::Result;
use zhupi_domain::engine::Backbone;

use crate::decoder::{HEAD, NORM_EPSILON};
use crate::encoder::{Activation, Shape, read_config};
use crate::weights::damaged;

#[derive(Deserialize)]
pub struct Config {
    #[serde(rename = "d_model")]
    pub width: usize,
    pub vocab_size: usize,
    pub max_position_embeddings: usize,
    pub activation_function: Activation,
    #[serde(default)]
    pub scale_embedding: bool,
    pub encoder_layers: usize,
    encoder_attention_heads: usize,
    encoder_ffn_dim: usize,
    pub decoder_layers: usize,
    decoder_attention_heads: usize,
    pub decoder_ffn_dim: usize,
    pub decoder_start_token_id: u32,
    pub eos_token_id: u32,
    pub forced_bos_token_id: Option<u32>,
}

impl Config {
    pub fn read(backbone: &Backbone) -> Result<Self> {
        let refusal = |detail: &str| damaged(&backbone.id, format!("config.json: {detail}"));
        let config: Self = read_config(backbone, "config.json")?;
        let heads = [config.encoder_attention_heads, config.decoder_attention_heads];
        if config.width == 0 || heads.iter().any(|heads| heads.checked_mul(HEAD) != Some(config.width)) {
            return Err(refusal(&format!("attention heads must be {HEAD} wide")));
        }
        let tokens = [config.decoder_start_token_id, config.eos_token_id];
        if tokens.into_iter().chain(config.forced_bos_token_id).any(|id| id as usize >= config.vocab_size) {
            return Err(refusal("a special token lies outside the vocabulary"));
        }
        Ok(config)
    }

    pub fn encoder_shape(&self) -> Shape {
        Shape {
            width: self.width,
            inner: self.encoder_ffn_dim,
            heads: self.encoder_attention_heads,
            activation: self.activation_function,
            epsilon: NORM_EPSILON,
        }
    }
}
