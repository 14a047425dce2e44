//! Half a minute of sound into 1,500 states.

use burn::tensor::activation::gelu;
use burn::tensor::module::conv1d;
use burn::tensor::ops::ConvOptions;
use burn::tensor::{Tensor, TensorData};
use rayon::prelude::*;
use zhupi_domain::Result;

use super::Config;
use crate::decoder::{Attention, FeedForward, KeyValues, Norming, norm};
use crate::encoder::{Activation, Checkpoint, Norm, Precision};
use crate::speech::spectrum::{WINDOW_FRAMES, log_mel};

/// On the CPU the states go through a layer in this many blocks, each of which stays in one core's cache.
const CPU_BLOCKS: usize = 8;

pub struct SoundEncoder {
    precision: Precision,
    /// Weights, biases and strides.
    convolutions: [(Tensor<3>, Tensor<1>, usize); 2],
    positions: Tensor<2>,
    layers: Vec<(Attention, FeedForward)>,
    norm: Norm,
}

impl SoundEncoder {
    pub fn load(checkpoint: &Checkpoint, config: &Config) -> Result<Self> {
        let (width, length) = (config.width, config.max_source_positions);
        let convolution = |stride: usize, inputs: usize| {
            let part =
                |part: &str, count| checkpoint.vector(&format!("model.encoder.conv{stride}.{part}"), count);
            Result::<_>::Ok((
                part("weight", width * inputs * 3)?.reshape([width, inputs, 3]),
                part("bias", width)?,
                stride,
            ))
        };
        let layer = |at: usize| {
            let name = format!("model.encoder.layers.{at}");
            let attention = Attention::load(checkpoint, &format!("{name}.self_attn"), width)?;
            Ok((
                attention,
                FeedForward::load(checkpoint, &name, [width, config.encoder_ffn_dim], Activation::Gelu)?,
            ))
        };
        let positions = checkpoint.vector("model.encoder.embed_positions.weight", length * width)?;
        Ok(Self {
            precision: checkpoint.precision,
            convolutions: [convolution(1, config.num_mel_bins)?, convolution(2, width)?],
            positions: positions.reshape([length, width]),
            layers: (0..config.encoder_layers).into_par_iter().map(layer).collect::<Result<_>>()?,
            norm: norm(checkpoint, "model.encoder.layer_norm", width)?,
        })
    }

    /// The states, in blocks of rows.
    pub fn forward(&self, samples: &[i16]) -> Vec<Tensor<2>> {
        let [_, bands, _] = self.convolutions[0].0.dims();
        let picture = TensorData::new(log_mel(samples, bands), [1, bands, WINDOW_FRAMES]);
        let mut sound = Tensor::<3>::from_data(picture, &self.positions.device());
        for (weight, bias, stride) in self.convolutions.clone() {
            sound = gelu(conv1d(sound, weight, Some(bias), ConvOptions::new([stride], [1], [1], 1)));
        }
        let states = self.positions.clone() + sound.squeeze_dim::<2>(0).transpose();
        let mut blocks = states.chunk(if self.precision == Precision::Int8 { CPU_BLOCKS } else { 1 }, 0);
        for (attention, feed_forward) in &self.layers {
            let project = |states: &Tensor<2>| {
                let normed = attention.norm.forward(states.clone());
                (normed.clone(), attention.key_value.forward(normed))
            };
            let (normed, key_values): (Vec<_>, Vec<_>) = blocks.par_iter().map(project).unzip();
            let seen = KeyValues::for_many_queries(self.precision, key_values);
            let finish = |(states, normed): (Tensor<2>, _)| {
                feed_forward.forward(Norming::Before, attention.over_all(normed, &seen) + states)
            };
            blocks = blocks.into_par_iter().zip(normed).map(finish).collect();
        }
        blocks.into_iter().map(|states| self.norm.forward(states)).collect()
    }
}
