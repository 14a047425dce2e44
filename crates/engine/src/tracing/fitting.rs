//! Trains a tracing network and predicts with it.

use rayon::prelude::*;
use zhupi_methods::learn::vector::{add_scaled, sigmoid};
use zhupi_methods::tracing::{Evidence, Predictions, Record, trial};

use super::adam::Adam;
use super::batch::{Batch, Window};
use super::layers::Maker;
use super::tape::{Matrix, Tape, Value};
use super::vocabulary::{Fewest, Vocabulary};
use crate::training::{Course, Schedule};

/// The cores share a batch in so many parts. It is fixed, so that their number changes no result.
const PARTS: usize = 4;
const WINDOWS_PREDICTED_AT_ONCE: usize = 4;
/// A longer log gets fewer epochs.
const MOST_ANSWERS_SEEN: usize = 3_000_000;

/// A small log gets small batches, and so enough steps.
pub fn schedule(log: &[&Record], epochs: usize, learning_rate: f64) -> Schedule {
    let answers = log.iter().map(|record| trial::count_answers(record.attempts)).sum::<usize>().max(1);
    let epochs = epochs.min(MOST_ANSWERS_SEEN.div_ceil(answers));
    Schedule { epochs, learning_rate, budget: (answers / 12).clamp(512, 2048) }
}

pub trait Tracing: Sync {
    /// What to add to each step's base.
    fn odds(&self, tape: &mut Tape) -> Value;
}

pub struct Fitting<'a> {
    pub fewest: Fewest,
    pub schedule: Schedule,
    /// The log-odds that the network learns to correct.
    pub base: &'a (dyn Fn(&Evidence) -> f32 + Sync),
    /// Hears the share of the training that each step is.
    pub advance: &'a (dyn Fn(f64) + Sync),
}

impl Fitting<'_> {
    pub fn predict<N: Tracing>(
        &self,
        new: impl FnOnce(&mut Maker) -> N,
        log: &[&Record],
        cases: &[&Record],
    ) -> Predictions {
        let vocabulary = Vocabulary::new(log, self.fewest);
        let mut maker = Maker::new(vocabulary.size());
        let network = new(&mut maker);
        let weights = self.train(&network, maker.weights, &self.windows(log, &vocabulary));
        let predict = |windows: &[Window]| -> Vec<(usize, f32)> {
            let batch = Batch(windows.iter().collect());
            let mut tape = Tape::new(&weights, &batch, None);
            let odds = network.odds(&mut tape);
            batch
                .own_steps()
                .map(|(student, row, step)| (student, step.base + tape[odds].values[row]))
                .collect()
        };
        let odds: Vec<_> =
            self.windows(cases, &vocabulary).par_chunks(WINDOWS_PREDICTED_AT_ONCE).map(predict).collect();
        let mut predictions = vec![Vec::new(); cases.len()];
        odds.into_iter().flatten().for_each(|(student, odds)| predictions[student].push(odds));
        predictions
    }

    fn train(&self, network: &dyn Tracing, mut weights: Vec<Matrix>, windows: &[Window]) -> Vec<Matrix> {
        let lengths: Vec<usize> = windows.iter().map(|window| window.steps.len()).collect();
        let (course, mut adam) = (Course::new(&lengths, &self.schedule), Adam::new(&weights));
        let scale = (self.schedule.budget as f32).recip();
        for (step, (group, rate)) in course.plan(0..course.steps()).enumerate() {
            let part = |(part, group): (usize, &[usize])| {
                let batch = Batch(group.iter().map(|&at| &windows[at]).collect());
                gradients(network, &weights, &batch, (step * PARTS + part) as u64, scale)
            };
            let parts: Vec<_> = group.par_chunks(group.len().div_ceil(PARTS)).enumerate().map(part).collect();
            let sums = parts.into_iter().reduce(|mut sums, part| {
                sums.iter_mut()
                    .zip(part)
                    .for_each(|(sum, part)| add_scaled(&mut sum.values, &part.values, 1.0));
                sums
            });
            adam.step(&mut weights, &sums.expect("no batch is empty"), rate as f32);
            (self.advance)((course.steps() as f64).recip());
        }
        weights
    }

    fn windows<'a>(&self, records: &[&'a Record], vocabulary: &Vocabulary) -> Vec<Window<'a>> {
        let cut = |(student, record): (usize, &&'a Record)| {
            Window::cut(student, record, record.evidence.iter().map(self.base), vocabulary)
        };
        records.par_iter().enumerate().flat_map_iter(cut).collect()
    }
}

/// Of the batch's summed log loss, times `scale`. The `seed` is for dropout.
fn gradients(network: &dyn Tracing, weights: &[Matrix], batch: &Batch, seed: u64, scale: f32) -> Vec<Matrix> {
    let mut tape = Tape::new(weights, batch, Some(fastrand::Rng::with_seed(seed)));
    let odds = network.odds(&mut tape);
    let mut slope = tape[odds].zeroed();
    for (_, row, step) in batch.own_steps() {
        let chance = sigmoid(step.base + tape[odds].values[row]);
        slope.values[row] = step.credit.map_or(0.0, |credit| scale * (chance - credit));
    }
    tape.gradients(odds, slope)
}

#[cfg(test)]
mod tests {
    use zhupi_domain::tracing::Attempt;
    use zhupi_methods::learn::vector::dot;
    use zhupi_methods::tracing::scores::log_loss;

    use super::*;
    use crate::tracing::baselines::{Dkt, Dkvmn, Sakt};
    use crate::tracing::batch::Step;
    use crate::tracing::network::{Design, Network};

    fn loss(network: &dyn Tracing, weights: &[Matrix], batch: &Batch) -> f64 {
        let mut tape = Tape::new(weights, batch, Some(fastrand::Rng::with_seed(0)));
        let odds = network.odds(&mut tape);
        let outcome =
            |(_, row, step): (_, usize, &Step)| Some((step.base + tape[odds].values[row], step.credit?));
        batch.own_steps().filter_map(outcome).map(log_loss).sum()
    }

    /// On windows of three lengths, with partial credits and unmarked attempts.
    fn check<N: Tracing>(name: &str, new: impl FnOnce(&mut Maker) -> N) {
        let mut random = fastrand::Rng::with_seed(1);
        let attempt = |at: u32| Attempt {
            question: at % 7,
            topics: (0..at % 3).collect(),
            credit: (at % 5 != 3).then(|| random.f32()),
            time: Some(f64::from(at) * 1e5),
        };
        let attempts: Vec<Attempt> = (0..30).map(attempt).collect();
        let mut noise = move || random.f32() - 0.5;
        let records = [&attempts[..1], &attempts[1..10], &attempts[10..]].map(|attempts| {
            let evidence = |_| Evidence { features: std::array::from_fn(|_| 2.0 * noise()), doubt: 0.0 };
            Record { attempts, evidence: attempts.iter().map(evidence).collect() }
        });
        let vocabulary = Vocabulary::new(&records.each_ref(), Fewest { question: Some(1), topic: Some(1) });
        let windows: Vec<Window> = records
            .iter()
            .flat_map(|record| Window::cut(0, record, std::iter::repeat(0.3), &vocabulary))
            .collect();
        let (batch, mut maker) = (Batch(windows.iter().collect()), Maker::new(vocabulary.size()));
        let (network, mut weights) = (new(&mut maker), maker.weights);
        weights.iter_mut().flat_map(|matrix| &mut matrix.values).for_each(|weight| *weight += 0.5 * noise());
        for (at, gradient) in gradients(&network, &weights, &batch, 0, 1.0).iter().enumerate() {
            // The gradient's own direction shows a wrong size, and a random one a missing part.
            let aside = gradient.values.iter().map(|_| noise()).collect();
            for direction in [&gradient.values, &aside] {
                let length = dot(direction, direction).sqrt().max(1e-9);
                let moved = |by: f32| {
                    let mut weights = weights.clone();
                    add_scaled(&mut weights[at].values, direction, by / length);
                    loss(&network, &weights, &batch) as f32
                };
                let (measured, worked) =
                    ((moved(2e-3) - moved(-2e-3)) / 4e-3, dot(&gradient.values, direction) / length);
                assert!(
                    (measured - worked).abs() < 0.01 * worked.abs() + 3e-3,
                    "{name}, {at}: {measured}, {worked}"
                );
            }
        }
    }

    #[test]
    fn gradients_agree_with_finite_differences() {
        check("ours", |make| Network::new(Design::Whole, make));
        check("no decay", |make| Network::new(Design::WithoutDecay, make));
        check("no attention", |make| Network::new(Design::WithoutAttention, make));
        check("no evidence", |make| Network::new(Design::WithoutEvidence, make));
        check("DKT", Dkt::new);
        check("DKVMN", Dkvmn::new);
        check("SAKT", Sakt::new);
    }
}
