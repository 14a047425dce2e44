//! Trains a tracing network and predicts with it.

use burn::module::Module;
use burn::tensor::activation::log_sigmoid;
use burn::tensor::{Device, Tensor};
use zhupi_methods::tracing::{Evidence, Predictions, Record, trial};

use super::batch::{Batch, Window};
use super::layers::Maker;
use super::vocabulary::{Fewest, Vocabulary};
use crate::encoder::group_by_length;
use crate::training::{Course, Schedule};
use crate::weights::floats;

const PREDICTION_BUDGET: usize = 4096;
/// A longer log gets fewer epochs.
const MOST_ANSWERS_SEEN: usize = 3_000_000;

/// A small log gets small batches, and so enough steps.
pub fn schedule(log: &[&Record], epochs: usize, learning_rate: f64) -> Schedule {
    let answers = log.iter().map(|record| trial::count_answers(record.attempts)).sum::<usize>().max(1);
    let epochs = epochs.min(MOST_ANSWERS_SEEN.div_ceil(answers));
    Schedule { epochs, learning_rate, budget: (answers / 12).clamp(512, 2048) }
}

pub trait Tracing: Module {
    /// What to add to each place's base. Training gives `random`.
    fn odds(&self, batch: &Batch, random: Option<&mut fastrand::Rng>) -> Tensor<2>;
}

pub struct Fitting<'a> {
    pub device: &'a Device,
    pub fewest: Fewest,
    pub schedule: Schedule,
    /// The log-odds that the network learns to correct.
    pub base: &'a dyn Fn(&Evidence) -> f32,
    /// Hears the share of the training that each step is.
    pub advance: &'a dyn Fn(f64),
}

impl Fitting<'_> {
    pub fn predict<N: Tracing>(
        &self,
        new: impl FnOnce(&mut Maker) -> N,
        log: &[&Record],
        cases: &[&Record],
    ) -> Predictions {
        let vocabulary = Vocabulary::new(log, self.fewest);
        let network = self.train(new, &vocabulary, log);
        let (windows, lengths) = self.windows(cases);
        let mut odds = vec![Vec::new(); windows.len()];
        for group in group_by_length((0..windows.len()).collect(), &lengths, PREDICTION_BUDGET) {
            let batch = Batch::new(group.iter().map(|&at| &windows[at]).collect(), &vocabulary, self.device);
            let values = floats(network.odds(&batch, None) + batch.bases());
            for (&at, row) in group.iter().zip(values.chunks(batch.length)) {
                odds[at] = windows[at].own(row).to_vec();
            }
        }
        let mut predictions = vec![Vec::new(); cases.len()];
        windows.iter().zip(odds).for_each(|(window, odds)| predictions[window.student].extend(odds));
        predictions
    }

    fn train<N: Tracing>(
        &self,
        new: impl FnOnce(&mut Maker) -> N,
        vocabulary: &Vocabulary,
        log: &[&Record],
    ) -> N {
        let device = self.device.clone().autodiff();
        let network = new(&mut Maker {
            device: &device,
            random: fastrand::Rng::with_seed(0),
            words: vocabulary.size(),
        });
        let (windows, lengths) = self.windows(log);
        let course = Course::new(&lengths, &self.schedule);
        let advance = |steps| (self.advance)(steps as f64 / course.steps() as f64);
        let loss = |network: &N, group: &[usize], random: &mut fastrand::Rng| {
            let batch = Batch::new(group.iter().map(|&at| &windows[at]).collect(), vocabulary, &device);
            let odds = network.odds(&batch, Some(random)) + batch.bases();
            let losses = odds.clone() - odds.clone() * batch.credits() - log_sigmoid(odds);
            (losses * batch.targets()).sum() / self.schedule.budget as f32
        };
        course.run(network, 0..course.steps(), &advance, loss).valid()
    }

    fn windows<'a>(&self, records: &[&'a Record]) -> (Vec<Window<'a>>, Vec<usize>) {
        let cut = |(student, record): (usize, &&'a Record)| {
            Window::cut(student, record, record.evidence.iter().map(self.base))
        };
        let windows: Vec<Window> = records.iter().enumerate().flat_map(cut).collect();
        let lengths = windows.iter().map(Window::length).collect();
        (windows, lengths)
    }
}
