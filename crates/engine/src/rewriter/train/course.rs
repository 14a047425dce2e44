//! The paper's two stages, as batches that are the same in every run: substituted prose, then real-looking sentences.

use std::num::NonZero;
use std::path::Path;

use serde::Deserialize;
use zhupi_domain::Result;

use super::lessons::{Exercise, Set};
use crate::data::read_lines;
use crate::encoder::group_by_length;

const FILE: &str = "rewriter-course.json";
/// A step has this many batches, each for a thread, of this many padded tokens.
const BATCHES: usize = 2;
const BATCH_TOKENS: usize = 640;
/// For each stage, how often a pass draws from substituted and from real-looking lessons. The second rehearses.
const DRAWS: [[f32; 2]; 2] = [[1.0, 0.0], [0.2, 1.0]];
const CHECKPOINT_STEPS: NonZero<usize> = NonZero::new(400).unwrap();
const LEARNING_RATE: f32 = 6e-4;
const WARMING_STEPS: f32 = 120.0;

/// A file in the output folder may change any of these.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Course {
    /// Of each stage. The first one's rate is steady, so it can be cut or extended while it lasts.
    pub steps: [usize; 2],
    pub checkpoint_steps: NonZero<usize>,
    /// Training stops at the first checkpoint after so much of it, all runs together.
    pub hours: f64,
    /// The most lessons taken from each set.
    pub lessons: NonZero<usize>,
}

impl Default for Course {
    fn default() -> Self {
        Self {
            steps: [2000, 2800],
            checkpoint_steps: CHECKPOINT_STEPS,
            hours: 6.0,
            lessons: NonZero::<usize>::MAX,
        }
    }
}

impl Course {
    pub fn read(out: &Path) -> Result<Self> {
        let path = out.join(FILE);
        Ok(if path.exists() { read_lines(&path)?.pop().unwrap_or_default() } else { Self::default() })
    }

    /// Each step's batches of indices into `exercises`.
    pub fn batches(&self, exercises: &[Exercise]) -> Vec<Vec<Vec<usize>>> {
        let lengths: Vec<usize> = exercises.iter().map(|exercise| exercise.ids.len()).collect();
        let stage = |(steps, [substituted, real]): (usize, [f32; 2])| {
            let (lengths, mut random) = (&lengths, fastrand::Rng::with_seed(0));
            let pass = move || {
                let mut drawn = Vec::new();
                for (at, Exercise { set, weight, .. }) in exercises.iter().enumerate() {
                    let times = match set {
                        Set::Substituted => substituted,
                        Set::Real => real,
                        Set::HeldOut => continue,
                    };
                    drawn.extend(std::iter::repeat_n(at, (times * weight + random.f32()) as usize));
                }
                random.shuffle(&mut drawn);
                let mut batches = group_by_length(drawn, lengths, BATCH_TOKENS);
                random.shuffle(&mut batches);
                batches
            };
            std::iter::repeat_with(pass).flatten().take(BATCHES * steps)
        };
        let batches: Vec<Vec<usize>> = self.steps.into_iter().zip(DRAWS).flat_map(stage).collect();
        batches.chunks(BATCHES).map(<[_]>::to_vec).collect()
    }

    /// It falls to nothing over the second stage.
    pub fn learning_rate(&self, step: usize) -> f32 {
        let left = (self.steps[0] + self.steps[1] - step) as f32 / self.steps[1] as f32;
        LEARNING_RATE * ((step + 1) as f32 / WARMING_STEPS).min(left).min(1.0)
    }
}
