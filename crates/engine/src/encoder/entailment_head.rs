//! The head of a RoBERTa that was trained to say whether one text follows from another.

use burn::tensor::Tensor;
use zhupi_domain::Result;

use super::Encoder;
use super::dense::{Activation, Dense};
use crate::weights::{damaged, floats};

const CLASSES: [&str; 3] = ["entailment", "neutral", "contradiction"];

pub struct EntailmentHead {
    hidden: Dense,
    output: Dense,
    /// Where each of [`CLASSES`] stands in the output.
    order: [usize; 3],
}

impl EntailmentHead {
    pub fn load(encoder: &Encoder) -> Result<Self> {
        let Encoder { checkpoint, config, .. } = encoder;
        let layer = |name: &str, outputs| {
            Dense::load(
                checkpoint,
                &[format!("classifier.{name}")],
                [config.hidden_size, outputs],
                Activation::None,
            )
        };
        let [entailment, neutral, contradiction] = CLASSES.map(|class| {
            let place = config.label2id.get(class).copied().filter(|&place| place < CLASSES.len());
            place.ok_or_else(|| damaged("config.json", format!("no class {class}")))
        });
        Ok(Self {
            hidden: layer("dense", config.hidden_size)?,
            output: layer("out_proj", CLASSES.len())?,
            order: [entailment?, neutral?, contradiction?],
        })
    }

    /// For each pair's first state, the logits of entailment, neutrality and contradiction.
    pub fn forward(&self, first_states: Tensor<2>) -> Vec<[f32; 3]> {
        let logits = floats(self.output.forward(self.hidden.forward(first_states).tanh()));
        logits.chunks(CLASSES.len()).map(|row| self.order.map(|place| row[place])).collect()
    }
}
