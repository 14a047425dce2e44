//! A batch on its way up through an encoder's layers.

use burn::tensor::{Int, Tensor, TensorData};

use super::{Attending, Batch, Encoder, Layer};

pub struct Ascent<'a> {
    layers: &'a [Layer],
    attending: Attending,
    states: Tensor<2>,
    done: usize,
}

impl<'a> Ascent<'a> {
    pub fn new(encoder: &'a Encoder, batch: &Batch) -> Self {
        let (config, device) = (&encoder.config, &encoder.processor.device);
        Self {
            layers: &encoder.layers,
            attending: Attending::new(batch, &config.shape(), config.relative_reach(), device),
            states: encoder.embeddings.forward(batch, device),
            done: 0,
        }
    }

    /// Every token's states at so many twelfths of the depth.
    pub fn to(&mut self, twelfths: usize) -> Tensor<2> {
        self.climb((self.layers.len() * twelfths).div_ceil(12));
        self.states.clone()
    }

    /// The top states at these places alone, which spares the last layer most of its work.
    pub fn top_at(mut self, places: impl Iterator<Item = usize>) -> Tensor<2> {
        let places: Vec<i32> = places.map(|place| place as i32).collect();
        let shape = [places.len()];
        let places = Tensor::<1, Int>::from_data(TensorData::new(places, shape), &self.states.device());
        self.climb(self.layers.len() - 1);
        self.layers[self.done].forward_some(self.states, &self.attending, |all| all.select(0, places.clone()))
    }

    fn climb(&mut self, depth: usize) {
        for layer in &self.layers[std::mem::replace(&mut self.done, depth)..depth] {
            self.states = layer.forward(self.states.clone(), &self.attending);
        }
    }
}
