//! The training loop that every network shares.

use burn::module::{Module, Param};
use burn::optim::{AdamWConfig, GradientsParams};
use burn::tensor::activation::log_softmax;
use burn::tensor::{Device, Tensor, TensorData};
use zhupi_domain::progress::Stage;

use crate::session::Session;

pub struct Schedule {
    pub epochs: usize,
    pub learning_rate: f64,
    /// Padded positions in one batch.
    pub budget: usize,
}

/// AdamW with a short warm-up and linear decay. `loss` gets the indices of one batch of similar `lengths`.
pub fn fit<M: Module>(
    session: &Session,
    mut model: M,
    lengths: &[usize],
    schedule: &Schedule,
    mut loss: impl FnMut(&M, &[usize], &mut fastrand::Rng) -> Tensor<1>,
) -> M {
    let mut random = fastrand::Rng::with_seed(0);
    let mut steps = Vec::new();
    for _ in 0..schedule.epochs {
        let mut order: Vec<usize> = (0..lengths.len()).collect();
        random.shuffle(&mut order);
        let mut batches = crate::encoder::group_by_length(order, lengths, schedule.budget);
        random.shuffle(&mut batches);
        steps.extend(batches);
    }
    let mut optimizer = AdamWConfig::new().with_weight_decay(0.01).init();
    let advance = session.counter(Stage::Fitting, steps.len());
    for (step, batch) in steps.iter().enumerate() {
        let elapsed = (step as f64 + 0.5) / steps.len() as f64;
        let rate = schedule.learning_rate * (elapsed / 0.06).min(1.0 - elapsed);
        let gradients = GradientsParams::from_grads(loss(&model, batch, &mut random).backward(), &model);
        model = optimizer.step(rate, model, gradients);
        advance(1);
    }
    model
}

/// The summed cross-entropy of each row's scores against its target. A row without one adds nothing.
pub fn cross_entropy(scores: Tensor<2>, targets: impl Iterator<Item = Option<usize>>) -> Tensor<1> {
    let [rows, classes] = scores.dims();
    let mut chosen = vec![0.0_f32; rows * classes];
    for (row, target) in targets.enumerate() {
        if let Some(class) = target {
            chosen[row * classes + class] = -1.0;
        }
    }
    let chosen = Tensor::from_data(TensorData::new(chosen, [rows, classes]), &scores.device());
    (log_softmax(scores, 1) * chosen).sum()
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
