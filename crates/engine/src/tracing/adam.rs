//! AdamW, with the settings that the other networks are trained with.

use super::tape::Matrix;

/// How much of the mean of the gradients, and of their squares, each step keeps.
const KEPT: [f32; 2] = [0.9, 0.999];
const EPSILON: f32 = 1e-5;
const WEIGHT_DECAY: f32 = 0.01;

pub struct Adam {
    means: Vec<Matrix>,
    squares: Vec<Matrix>,
    steps: i32,
}

impl Adam {
    pub fn new(weights: &[Matrix]) -> Self {
        let zeros = || weights.iter().map(Matrix::zeroed).collect();
        Self { means: zeros(), squares: zeros(), steps: 0 }
    }

    pub fn step(&mut self, weights: &mut [Matrix], gradients: &[Matrix], rate: f32) {
        self.steps += 1;
        let [mean_scale, square_scale] = KEPT.map(|kept| (1.0 - kept.powi(self.steps)).recip());
        for (at, (weights, gradients)) in weights.iter_mut().zip(gradients).enumerate() {
            let moments = self.means[at].values.iter_mut().zip(&mut self.squares[at].values);
            for ((weight, gradient), (mean, square)) in
                weights.values.iter_mut().zip(&gradients.values).zip(moments)
            {
                *mean = KEPT[0] * *mean + (1.0 - KEPT[0]) * gradient;
                *square = KEPT[1] * *square + (1.0 - KEPT[1]) * gradient * gradient;
                let pace = *mean * mean_scale / ((*square * square_scale).sqrt() + EPSILON);
                *weight -= rate * (pace + WEIGHT_DECAY * *weight);
            }
        }
    }
}
