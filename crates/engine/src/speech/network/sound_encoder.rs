//! Half a minute of sound into 1,500 states.

use burn::tensor::activation::gelu;
use burn::tensor::module::conv1d;
use burn::tensor::ops::ConvOptions;
use burn::tensor::{Int, Tensor, TensorData};
use rayon::prelude::*;
use zhupi_domain::Result;

use super::Config;
use super::thinning::{STEP, Thinning, WHOLE_LAYERS};
use crate::decoder::{Attention, Block, FeedForward, KeyValues, Norming, norm};
use crate::encoder::{Activation, Checkpoint, Norm, Precision};
use crate::speech::spectrum::{FRAMES_A_STATE, HOP, log_mel};

/// On the CPU the states go through a layer in blocks of this many, each of which stays in one core's cache.
const CPU_BLOCK: usize = 128;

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

    /// The states, in blocks of rows. The sound's come first, in order.
    pub fn forward(&self, samples: &[i16]) -> Vec<Block> {
        let [length, _] = self.positions.dims();
        let on_cpu = self.precision == Precision::Int8;
        let blocks = |states: Tensor<2>, copies: usize| {
            let blocks = states.split(if on_cpu { CPU_BLOCK } else { length }, 0);
            blocks.into_iter().map(move |states| Block { states, copies })
        };
        let sounding = samples.len().div_ceil(HOP * FRAMES_A_STATE);
        let thinning = Thinning::new(sounding, length).filter(|_| on_cpu);
        let sound = match &thinning {
            Some(thinning) => rows(self.convolve(samples, thinning.convolved()), thinning.spread()),
            None => self.convolve(samples, length),
        };
        let mut states: Vec<Block> = blocks(self.positions.clone() + sound, 1).collect();
        for (at, layer) in self.layers.iter().enumerate() {
            if let Some(thinning) = thinning.as_ref().filter(|_| at == WHOLE_LAYERS) {
                let all = Tensor::cat(states.into_iter().map(|block| block.states).collect(), 0);
                let whole = blocks(rows(all.clone(), thinning.whole()), 1);
                states = whole.chain(blocks(rows(all, thinning.sampled()), STEP)).collect();
            }
            states = self.through(layer, states);
        }
        states.into_iter().map(|block| Block { states: self.norm.forward(block.states), ..block }).collect()
    }

    /// A row for each state of a window that has only `states` of them.
    fn convolve(&self, samples: &[i16], states: usize) -> Tensor<2> {
        let ([_, bands, _], frames) = (self.convolutions[0].0.dims(), states * FRAMES_A_STATE);
        let picture = TensorData::new(log_mel(samples, bands, frames), [1, bands, frames]);
        let mut sound = Tensor::<3>::from_data(picture, &self.positions.device());
        for (weight, bias, stride) in self.convolutions.clone() {
            sound = gelu(conv1d(sound, weight, Some(bias), ConvOptions::new([stride], [1], [1], 1)));
        }
        sound.squeeze_dim::<2>(0).transpose()
    }

    fn through(
        &self,
        (attention, feed_forward): &(Attention, FeedForward),
        blocks: Vec<Block>,
    ) -> Vec<Block> {
        let project = |block: &Block| {
            let normed = attention.norm.forward(block.states.clone());
            (normed.clone(), Block { states: attention.key_value.forward(normed), ..*block })
        };
        let (normed, key_values): (Vec<_>, Vec<_>) = blocks.par_iter().map(project).unzip();
        let seen = KeyValues::for_many_queries(self.precision, key_values);
        let finish = |(block, normed): (Block, _)| Block {
            states: feed_forward.forward(Norming::Before, attention.over_all(normed, &seen) + block.states),
            ..block
        };
        blocks.into_par_iter().zip(normed).map(finish).collect()
    }
}

fn rows(states: Tensor<2>, places: impl Iterator<Item = usize>) -> Tensor<2> {
    let places: Vec<i32> = places.map(|place| place as i32).collect();
    let places = Tensor::<1, Int>::from_data(&places[..], &states.device());
    states.select(0, places)
}
