//! Whisper's network: an encoder of sound, and a decoder that writes while it attends to the encoder's states.

mod decoder;
mod sound_encoder;
mod thinning;

use serde::Deserialize;

pub use decoder::{Decoder, Step};
pub use sound_encoder::SoundEncoder;

/// The parts of `config.json` that shape the network.
#[derive(Deserialize)]
pub struct Config {
    #[serde(rename = "d_model")]
    pub width: usize,
    pub encoder_layers: usize,
    pub encoder_ffn_dim: usize,
    pub decoder_layers: usize,
    pub decoder_ffn_dim: usize,
    pub num_mel_bins: usize,
    pub max_source_positions: usize,
    pub max_target_positions: usize,
    pub vocab_size: usize,
}
