//! The training loop that every network shares.

use std::ops::Range;

use burn::module::{Module, Param};
use burn::optim::{AdamWConfig, GradientsParams};
use burn::tensor::activation::log_softmax;
use burn::tensor::{Device, Int, Tensor, TensorData};
use zhupi_domain::progress::Stage;

use crate::session::Session;

const SETTLING_STEPS: f64 = 10.0;

pub struct Schedule {
    pub epochs: usize,
    pub learning_rate: f64,
    /// Padded positions in one batch.
    pub budget: usize,
}

/// `loss` gets the indices of one batch of similar `lengths`.
pub fn fit<M: Module>(
    session: &Session,
    model: M,
    lengths: &[usize],
    schedule: &Schedule,
    loss: impl FnMut(&M, &[usize], &mut fastrand::Rng) -> Tensor<1>,
) -> M {
    let course = Course::new(lengths, schedule);
    course.run(model, 0..course.steps(), &session.counter(Stage::Fitting, course.steps()), loss)
}

/// The batches of a whole run, which is the same each time, so that it can be taken in parts.
pub struct Course {
    batches: Vec<Vec<usize>>,
    learning_rate: f64,
}

impl Course {
    pub fn new(lengths: &[usize], schedule: &Schedule) -> Self {
        let mut random = fastrand::Rng::with_seed(0);
        let epoch = |_| {
            let mut order: Vec<usize> = (0..lengths.len()).collect();
            random.shuffle(&mut order);
            let mut batches = crate::encoder::group_by_length(order, lengths, schedule.budget);
            random.shuffle(&mut batches);
            batches
        };
        Self {
            batches: (0..schedule.epochs).flat_map(epoch).collect(),
            learning_rate: schedule.learning_rate,
        }
    }

    pub fn steps(&self) -> usize {
        self.batches.len()
    }

    /// Each step's batch and learning rate, which has a short warm-up and a linear decay.
    pub fn plan(&self, steps: Range<usize>) -> impl Iterator<Item = (&[usize], f64)> {
        steps.enumerate().map(|(taken, step)| {
            let elapsed = (step as f64 + 0.5) / self.steps() as f64;
            // A later part starts without the optimiser's moments, and must gather them gently.
            let settled = (taken + 1) as f64 / SETTLING_STEPS;
            let rate = self.learning_rate * (elapsed / 0.06).min(1.0 - elapsed) * settled.min(1.0);
            (&self.batches[step][..], rate)
        })
    }

    /// Follows the plan with AdamW.
    pub fn run<M: Module>(
        &self,
        mut model: M,
        steps: Range<usize>,
        advance: &dyn Fn(usize),
        mut loss: impl FnMut(&M, &[usize], &mut fastrand::Rng) -> Tensor<1>,
    ) -> M {
        let mut random = fastrand::Rng::with_seed(steps.start as u64);
        let mut optimizer = AdamWConfig::new().with_weight_decay(0.01).init();
        for (batch, rate) in self.plan(steps) {
            let gradients = loss(&model, batch, &mut random).backward();
            let gradients = GradientsParams::from_grads(gradients, &model);
            model = optimizer.step(rate, model, gradients);
            advance(1);
        }
        model
    }
}

/// The summed cross-entropy of each row's scores against its target. A row without one adds nothing.
pub fn cross_entropy(scores: Tensor<2>, targets: impl Iterator<Item = Option<usize>>) -> Tensor<1> {
    let (rows, device) = (scores.dims()[0], scores.device());
    let (mut classes, mut signs) = (vec![0; rows], vec![0.0_f32; rows]);
    for (row, target) in targets.enumerate() {
        if let Some(class) = target {
            (classes[row], signs[row]) = (class as i32, -1.0);
        }
    }
    let classes = Tensor::<2, Int>::from_data(TensorData::new(classes, [rows, 1]), &device);
    (log_softmax(scores, 1).gather(1, classes)
        * Tensor::from_data(TensorData::new(signs, [rows, 1]), &device))
    .sum()
}

/// Zeroes a `share` of the values and scales up the rest. Seeded here, so that every device drops alike.
pub fn dropout(input: Tensor<2>, share: f32, random: &mut fastrand::Rng) -> Tensor<2> {
    let (shape, device) = (input.dims(), input.device());
    let kept = (0..shape[0] * shape[1]).map(|_| f32::from(random.f32() >= share) / (1.0 - share));
    input * Tensor::from_data(TensorData::new(kept.collect(), shape), &device)
}

/// A matrix to train, uniform within ± `spread`. Seeded here, so that every device starts alike.
pub fn new_matrix(
    shape: [usize; 2],
    spread: f32,
    random: &mut fastrand::Rng,
    device: &Device,
) -> Param<Tensor<2>> {
    let values: Vec<f32> = (0..shape[0] * shape[1]).map(|_| (2.0 * random.f32() - 1.0) * spread).collect();
    Param::from_tensor(Tensor::from_data(TensorData::new(values, shape), device))
}
