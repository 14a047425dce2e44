//! The parts of `config.json` that shape the network.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use zhupi_domain::Result;
use zhupi_domain::engine::Backbone;

use super::dense::Activation;
use super::layer::Shape;
use crate::data::read_text;
use crate::weights::damaged;

#[derive(Clone, Copy, PartialEq, Eq, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Family {
    #[default]
    Bert,
    Ernie,
    Nezha,
    Roberta,
}

#[derive(Deserialize)]
pub struct Config {
    #[serde(default)]
    pub model_type: Family,
    pub vocab_size: usize,
    pub hidden_size: usize,
    pub intermediate_size: usize,
    pub num_hidden_layers: usize,
    pub num_attention_heads: usize,
    pub hidden_act: Activation,
    pub max_position_embeddings: usize,
    #[serde(default = "default_epsilon")]
    pub layer_norm_eps: f64,
    #[serde(default)]
    pub use_task_id: bool,
    #[serde(default)]
    pub task_type_vocab_size: usize,
    pub type_vocab_size: usize,
    /// A classifier's classes.
    #[serde(default)]
    pub label2id: HashMap<String, usize>,
    max_relative_position: Option<usize>,
}

fn default_epsilon() -> f64 {
    1e-12
}

pub fn read_config<T: DeserializeOwned>(backbone: &Backbone, name: &str) -> Result<T> {
    let text = read_text(&backbone.folder.join(name))?;
    serde_json::from_str(&text).map_err(|error| damaged(&backbone.id, format!("{name}: {error}")))
}

impl Config {
    pub fn read(backbone: &Backbone) -> Result<Self> {
        read_config(backbone, "config.json")
    }

    pub fn shape(&self) -> Shape {
        Shape {
            width: self.hidden_size,
            inner: self.intermediate_size,
            heads: self.num_attention_heads,
            activation: self.hidden_act,
            epsilon: self.layer_norm_eps,
        }
    }

    /// RoBERTa numbers its positions from the one after its padding token's id.
    pub fn first_position(&self) -> usize {
        if self.model_type == Family::Roberta { 2 } else { 0 }
    }

    pub fn longest_input(&self) -> usize {
        self.max_position_embeddings - self.first_position()
    }

    /// NEZHA has no position embeddings: it adds a function of distance, clipped to this, to keys and values.
    pub fn relative_reach(&self) -> Option<usize> {
        (self.model_type == Family::Nezha).then(|| self.max_relative_position.unwrap_or(64))
    }
}
