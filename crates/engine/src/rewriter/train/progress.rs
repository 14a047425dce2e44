//! How far training has come, exactly: the values, the optimiser's moments and the learning curve.

use std::path::Path;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use zhupi_domain::{Error, Result};

use crate::weights::{damaged, write_file};

const FILE: &str = "rewriter-checkpoint";
const DECAYS: [f32; 2] = [0.9, 0.99];
const WEIGHT_DECAY: f32 = 0.05;

#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    pub steps: usize,
    pub seconds: f64,
    pub curve: Vec<(String, Vec<f64>)>,
}

pub struct Progress {
    pub record: Record,
    pub values: Vec<f32>,
    /// For each value, the running means of its gradient and of that gradient's square.
    moments: Vec<[f32; 2]>,
}

impl Progress {
    /// From the checkpoint in `folder`: a line of JSON, then the numbers. Without one, from the `first` values.
    pub fn resume(folder: &Path, first: Vec<f32>) -> Result<Self> {
        let path = folder.join(FILE);
        if !path.exists() {
            return Ok(Self {
                record: Record::default(),
                moments: vec![[0.0; 2]; first.len()],
                values: first,
            });
        }
        let bytes = std::fs::read(&path).map_err(|error| Error::file(&path, error))?;
        let size = size_of_val(&first[..]);
        let (line, numbers) = bytes.split_at(bytes.len().saturating_sub(3 * size));
        Ok(Self {
            record: serde_json::from_slice(line).map_err(|error| damaged(FILE, error))?,
            values: bytemuck::pod_collect_to_vec(&numbers[..size]),
            moments: bytemuck::pod_collect_to_vec(&numbers[size..]),
        })
    }

    pub fn save(&self, folder: &Path) -> Result<()> {
        let line = serde_json::to_string(&self.record).map_err(|error| damaged(FILE, error))? + "\n";
        let parts =
            [line.as_bytes(), bytemuck::cast_slice(&self.values), bytemuck::cast_slice(&self.moments)];
        write_file(folder, FILE, &parts.concat())
    }

    /// AdamW, in one sweep.
    pub fn step(&mut self, rate: f32, gradients: &[f32]) {
        const CHUNK: usize = 1 << 18;
        self.record.steps += 1;
        let [first, second] = DECAYS.map(|decay| (1.0 - decay.powi(self.record.steps as i32)).recip());
        let chunks = self.values.par_chunks_mut(CHUNK).zip(self.moments.par_chunks_mut(CHUNK));
        chunks.zip(gradients.par_chunks(CHUNK)).for_each(|((values, moments), gradients)| {
            for ((value, [mean, square]), gradient) in values.iter_mut().zip(moments).zip(gradients) {
                // The tiny terms keep an idle value's moments from becoming slow, subnormal numbers.
                *mean = DECAYS[0] * *mean + (1.0 - DECAYS[0]) * gradient + 1e-20;
                *square = DECAYS[1] * *square + (1.0 - DECAYS[1]) * gradient * gradient + 1e-20;
                *value -= rate * (*mean * first / ((*square * second).sqrt() + 1e-6) + WEIGHT_DECAY * *value);
            }
        });
    }
}
