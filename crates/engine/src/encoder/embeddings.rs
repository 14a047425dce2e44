//! Token ids to first states. The tables are never trained, so they are looked up on the host.

use burn::tensor::{Device, Tensor, TensorData};
use zhupi_domain::Result;
use zhupi_methods::learn::vector::add_scaled;

use super::batch::Batch;
use super::checkpoint::Checkpoint;
use super::config::Config;
use super::dense::Norm;

pub struct Embeddings {
    /// For each position: its own embedding, where the family has one, plus those of segment 0 and task 0.
    positions: Vec<Vec<f32>>,
    words: Vec<f32>,
    norm: Norm,
}

impl Embeddings {
    pub fn load(checkpoint: &Checkpoint, config: &Config) -> Result<Self> {
        let width = config.hidden_size;
        let table = |name: &str, rows: usize| {
            checkpoint.values(&format!("embeddings.{name}_embeddings.weight"), rows * width)
        };
        let mut constant = table("token_type", config.type_vocab_size)?[..width].to_vec();
        if config.use_task_id {
            add_scaled(&mut constant, &table("task_type", config.task_type_vocab_size)?, 1.0);
        }
        let mut positions = vec![constant; config.max_position_embeddings];
        if config.relative_reach().is_none() {
            for (sum, learned) in
                positions.iter_mut().zip(table("position", config.max_position_embeddings)?.chunks(width))
            {
                add_scaled(sum, learned, 1.0);
            }
        }
        positions.drain(..config.first_position());
        let words = table("word", config.vocab_size)?;
        Ok(Self { positions, words, norm: Norm::load(checkpoint, config, "embeddings")? })
    }

    pub fn word(&self, id: u32) -> &[f32] {
        let width = self.positions[0].len();
        &self.words[id as usize * width..][..width]
    }

    pub fn forward(&self, batch: &Batch, device: &Device) -> Tensor<2> {
        let width = self.positions[0].len();
        let mut sums = Vec::new();
        for ids in &batch.rows {
            let length = batch.padded.unwrap_or(ids.len());
            for (at, position) in self.positions.iter().cycle().take(length).enumerate() {
                let word = self.word(ids.get(at).copied().unwrap_or(0));
                sums.extend(word.iter().zip(position).map(|(word, position)| word + position));
            }
        }
        let shape = [sums.len() / width, width];
        self.norm.forward(Tensor::from_data(TensorData::new(sums, shape), device))
    }
}
