//! LoRA: a trained low-rank update beside each of the backbone's products.
//! It is not merged into them, so one loaded backbone serves adapted and frozen passes alike.

use std::path::Path;

use burn::module::{Module, Param};
use burn::tensor::{Device, Tensor};
use serde::{Deserialize, Serialize};
use zhupi_domain::Result;

use super::Encoder;
use super::layer::product_shapes;
use crate::training::new_matrix;
use crate::weights::Weights;

const RANK: usize = 8;

#[derive(Module, Debug)]
pub struct Adapter {
    /// From the top layer down, as far as the adapter reaches.
    pub(super) layers: Vec<Vec<LowRank>>,
}

#[derive(Module, Debug)]
pub struct LowRank {
    down: Param<Tensor<2>>,
    up: Param<Tensor<2>>,
}

#[derive(Serialize, Deserialize)]
struct About {
    backbone: String,
    layers: usize,
}

impl LowRank {
    pub(super) fn forward(&self, input: Tensor<2>) -> Tensor<2> {
        input.matmul(self.down.val()).matmul(self.up.val())
    }
}

impl Adapter {
    /// Changes nothing until it is trained.
    pub fn new(encoder: &Encoder, layers: usize, device: &Device) -> Self {
        let mut random = fastrand::Rng::with_seed(0);
        let mut update = |[inputs, outputs]: [usize; 2]| LowRank {
            down: new_matrix([inputs, RANK], 2.0 / (inputs as f32).sqrt(), &mut random, device),
            up: new_matrix([RANK, outputs], 0.0, &mut random, device),
        };
        Self {
            layers: (0..layers)
                .map(|_| product_shapes(&encoder.config).map(&mut update).into())
                .collect(),
        }
    }

    pub fn save(&self, backbone: &str, folder: &Path, name: &str) -> Result<()> {
        let mut weights = Weights::new(About { backbone: backbone.to_owned(), layers: self.layers.len() });
        for (layer, updates) in self.layers.iter().enumerate() {
            for (product, update) in updates.iter().enumerate() {
                weights.put_param(&format!("{layer}.{product}.down"), &update.down);
                weights.put_param(&format!("{layer}.{product}.up"), &update.up);
            }
        }
        weights.save(folder, name)
    }

    /// `None` if the file was trained on another backbone.
    pub fn parse(name: &str, bytes: &[u8], backbone: &str, encoder: &Encoder) -> Result<Option<Self>> {
        let mut weights = Weights::<About>::parse(name, bytes)?;
        if weights.about.backbone != backbone {
            return Ok(None);
        }
        let reach = weights.about.layers;
        let mut take = |name: String| weights.take_param(&name, &encoder.processor.device);
        let mut layers = Vec::new();
        for layer in 0..reach {
            let update = |product| {
                Ok(LowRank {
                    down: take(format!("{layer}.{product}.down"))?,
                    up: take(format!("{layer}.{product}.up"))?,
                })
            };
            layers.push((0..product_shapes(&encoder.config).len()).map(update).collect::<Result<_>>()?);
        }
        Ok(Some(Self { layers }))
    }
}
