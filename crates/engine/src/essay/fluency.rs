//! TextRCNN over an essay's passages, each a vector from the shared pass, so any length is read whole.

use std::path::Path;

use burn::module::{Module, Param};
use burn::nn::gru::{BiGru, BiGruConfig};
use burn::tensor::{Device, Tensor, TensorData};
use serde::{Deserialize, Serialize};
use zhupi_domain::Result;
use zhupi_domain::essay::Edit;
use zhupi_domain::fluency::Fluency;
use zhupi_domain::habits::Habits;
use zhupi_methods::fluency::{Wording, assess, novelty};
use zhupi_methods::learn::vector::{Scaler, add_scaled, dot, softmax};

use super::reader::Findings;
use crate::session::Session;
use crate::training::new_matrix;
use crate::weights::{Weights, floats};

const FILE: &str = "zh-fluency.safetensors";
pub const GRADES: usize = 3;
const NARROW: usize = 48;
const CONTEXT: usize = 16;
/// The squared distance from the training essays' mean at which trust in the network starts to fall, and is gone.
/// Those essays lie near 0.2, and a young pupil's story, which it would call failing, near 0.5.
const UNFAMILIAR: [f32; 2] = [0.32, 0.40];

/// Which of the paper's ideas are in use. The product uses all.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Recipe {
    pub recurrent: bool,
    pub dice: bool,
    pub dropout_samples: usize,
}

pub const SHIPPED: Recipe = Recipe { recurrent: true, dice: true, dropout_samples: 5 };

#[derive(Module, Debug)]
pub struct Network {
    narrow: Param<Tensor<2>>,
    context: Option<BiGru>,
    mix: Param<Tensor<2>>,
    output: Param<Tensor<2>>,
    bias: Param<Tensor<2>>,
}

impl Network {
    pub fn new(width: usize, recipe: Recipe, device: &Device) -> Self {
        let mut random = fastrand::Rng::with_seed(0);
        let mut matrix = |shape, spread| new_matrix(shape, spread, &mut random, device);
        device.seed(0);
        let context = recipe.recurrent.then(|| BiGruConfig::new(NARROW, CONTEXT, true).init(device));
        Self {
            narrow: matrix([width, NARROW], 0.1),
            mix: matrix([NARROW + context.iter().len() * 2 * CONTEXT, NARROW], 0.2),
            output: matrix([NARROW, GRADES], 0.2),
            bias: matrix([1, GRADES], 0.0),
            context,
        }
    }

    /// Each passage in its context. `vectors` has the same number of rows for each of the `essays`.
    pub fn passages(&self, vectors: Tensor<2>, essays: usize) -> Tensor<2> {
        let rows = vectors.dims()[0];
        let own = vectors.matmul(self.narrow.val());
        let context = self.context.iter().map(|context| {
            context
                .forward(own.clone().reshape([essays, rows / essays, NARROW]), None)
                .0
                .reshape([rows, 2 * CONTEXT])
        });
        Tensor::cat(context.chain([own.clone()]).collect(), 1).matmul(self.mix.val()).tanh()
    }

    pub fn scores(&self, pooled: Tensor<2>) -> Tensor<2> {
        pooled.matmul(self.output.val()) + self.bias.val()
    }
}

/// An essay as the network reads it: repeats are left out, and each passage counts by its share of the text.
/// The paper pools by maximum, which a longer essay can only raise.
pub struct Outline<'a> {
    pub vectors: Vec<&'a [f32]>,
    pub shares: Vec<f32>,
}

impl<'a> Outline<'a> {
    pub fn new(findings: &'a [Findings]) -> Self {
        let is_new = novelty(findings.iter().map(|found| &found.passage));
        let new: Vec<&Findings> =
            findings.iter().zip(is_new).filter(|pair| pair.1).map(|pair| pair.0).collect();
        let length = |found: &&Findings| found.passage.characters.len() as f32;
        let total: f32 = new.iter().map(length).sum();
        Self {
            vectors: new.iter().map(|found| &found.vector[..]).collect(),
            shares: new.iter().map(|found| length(found) / total).collect(),
        }
    }
}

pub struct Grader {
    pub network: Network,
    pub scaler: Scaler,
    /// Points that make up for what an ordinary essay loses to faults.
    pub lift: f32,
}

impl Grader {
    pub fn load(session: &Session) -> Result<Self> {
        let mut weights = Weights::<f32>::parse(FILE, &session.weights(FILE)?)?;
        let scaler = Scaler { mean: weights.take("mean")?, scale: weights.take("scale")? };
        let network = weights.take_module(FILE, Network::new(scaler.mean.len(), SHIPPED, &Device::flex()))?;
        Ok(Self { network, scaler, lift: weights.about })
    }

    pub fn save(&self, folder: &Path) -> Result<()> {
        let mut weights = Weights::new(self.lift);
        weights.put_module(&self.network);
        weights.put("mean", &self.scaler.mean);
        weights.put("scale", &self.scaler.scale);
        weights.save(folder, FILE)
    }

    pub fn assess(&self, findings: &[Findings], edits: &[Edit], habits: &Habits) -> Fluency {
        let passages: Vec<_> = findings.iter().map(|found| &found.passage).collect();
        assess(&passages, &self.wording(&Outline::new(findings)), edits, habits)
    }

    fn trust(&self, Outline { vectors, shares }: &Outline) -> f32 {
        let mut mean = vec![0.0; self.scaler.mean.len()];
        vectors.iter().zip(shares).for_each(|(vector, &share)| add_scaled(&mut mean, vector, share));
        let (offset, [near, far]) = (self.scaler.apply(&mean), UNFAMILIAR);
        ((far - dot(&offset, &offset)) / (far - near)).clamp(0.0, 1.0)
    }

    fn wording(&self, outline @ Outline { vectors, shares }: &Outline) -> Wording {
        if vectors.is_empty() {
            return Wording { score: 0.0, merits: Vec::new() };
        }
        let values = vectors.iter().flat_map(|vector| self.scaler.apply(vector)).collect();
        let input = TensorData::new(values, [vectors.len(), self.scaler.mean.len()]);
        // The output layer is linear, so the essay's scores are the mean of its passages'.
        let scores =
            floats(self.network.scores(self.network.passages(Tensor::from_data(input, &Device::flex()), 1)));
        let mut pooled = [0.0; GRADES];
        scores.chunks(GRADES).zip(shares).for_each(|(scores, &share)| add_scaled(&mut pooled, scores, share));
        let chances = softmax(&pooled);
        Wording {
            score: (50.0 + 50.0 * (chances[2] - chances[0]) * self.trust(outline) + self.lift).min(100.0),
            merits: scores.chunks(GRADES).map(|scores| scores[2] - scores[0]).collect(),
        }
    }
}
