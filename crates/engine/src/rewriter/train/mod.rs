//! Trains the rewriter. An interrupted run resumes exactly from what it left in the output folder.

mod course;
mod lessons;
mod progress;

use std::path::Path;
use std::time::Instant;

use burn::tensor::Tensor;
use rayon::prelude::*;
use zhupi_domain::Result;
use zhupi_domain::labels::Language;
use zhupi_domain::progress::Stage;
use zhupi_methods::learn::metrics::ratio;
use zhupi_methods::learn::vector::add_scaled;

use super::forcing::{Forced, Verdict};
use super::network::{Frame, Source};
use super::parameters::{Parameters, Shape};
use super::writer::Writer;
use super::{Syntax, save};
use crate::encoder::{Encoder, Precision, Taps, group_by_length};
use crate::session::Session;
use crate::weights::{floats, write_file};
pub use course::Course;
pub use lessons::is_held_out;
use lessons::{Exercises, Set};
use progress::Progress;

/// So many sentences are learned without their trees, so that one network can be measured with and without.
const WITHOUT_SYNTAX: f32 = 0.25;
const VALIDATION_TOKENS: usize = 640;
const CURVE: &str = "rewriter-curve.tsv";
const COLUMNS: [&str; 6] = [
    "minutes",
    "training loss",
    "loss",
    "loss without syntax",
    "faulty sentences mended",
    "correct sentences kept",
];

struct Trainer {
    exercises: Exercises,
    frame: Frame,
}

impl Trainer {
    fn prepare(session: &Session, course: &Course, data: &Path, out: &Path) -> Result<Self> {
        let (backbone, encoder) = (&session.models.chinese, session.encoder(Language::Zh)?);
        let exercises = Exercises::prepare(session, &encoder, course.lessons.get(), data, out)?;
        let encoder = Encoder::load(backbone, &session.processor, Precision::Float)?;
        let frame = Frame {
            shape: Shape { backbone: encoder.width(Taps::TOP), relations: exercises.relations },
            centre: exercises.centre(&encoder),
            writer: Writer::load(
                backbone,
                &encoder,
                [Precision::Float, session.precision()],
                &exercises.symbols,
            )?,
            device: session.processor.device.clone(),
        };
        Ok(Self { exercises, frame })
    }

    fn force(
        &self,
        parameters: &Parameters,
        batch: &[(usize, Syntax)],
        random: Option<&mut fastrand::Rng>,
    ) -> Forced {
        let one = |&(at, syntax): &(usize, Syntax)| {
            let exercise = &self.exercises.all[at];
            let source = self.exercises.source(exercise);
            (if syntax == Syntax::With { source } else { Source { tree: &[], ..source } }, &exercise.plan[..])
        };
        let (sources, plans): (Vec<_>, Vec<_>) = batch.iter().map(one).unzip();
        self.frame.force(parameters, &sources, &self.frame.read(parameters, &sources, random), &plans)
    }

    /// A batch's summed loss, and its gradient for each value.
    fn learn(&self, values: &[f32], batch: &[usize], seed: u64) -> (f32, Vec<f32>) {
        let (mut random, mut matrices) = (fastrand::Rng::with_seed(seed), Vec::new());
        let device = self.frame.device.clone().autodiff();
        let parameters = Parameters::new(self.frame.shape, values, &device, |matrix| {
            let matrix = matrix.require_grad();
            matrices.push(matrix.clone());
            matrix
        });
        let drawn = |&at| (at, if random.f32() < WITHOUT_SYNTAX { Syntax::Without } else { Syntax::With });
        let batch: Vec<_> = batch.iter().map(drawn).collect();
        let loss = self.force(&parameters, &batch, Some(&mut random)).loss();
        let (mut gradients, mut all) = (loss.backward(), Vec::with_capacity(values.len()));
        for matrix in matrices {
            // The writer's adapters have none where nothing was written.
            let none = || Tensor::zeros(matrix.dims(), &self.frame.device);
            all.extend(floats(matrix.grad_remove(&mut gradients).unwrap_or_else(none)));
        }
        (floats(loss)[0], all)
    }

    /// The last four [`COLUMNS`], on the held-out sentences. A loss is a sentence's mean.
    fn validate(&self, values: &[f32]) -> [f64; 4] {
        let all = &self.exercises.all;
        let parameters = Parameters::new(self.frame.shape, values, &self.frame.device, |matrix| matrix);
        let lengths: Vec<usize> = all.iter().map(|exercise| exercise.ids.len()).collect();
        let held_out = (0..all.len()).filter(|&at| all[at].set == Set::HeldOut).collect();
        let batches = group_by_length(held_out, &lengths, VALIDATION_TOKENS);
        let [with, without] = [Syntax::With, Syntax::Without].map(|syntax| -> Vec<Verdict> {
            let judge = |batch: &Vec<usize>| {
                let batch: Vec<_> = batch.iter().map(|&at| (at, syntax)).collect();
                self.force(&parameters, &batch, None).verdicts(batch.len())
            };
            batches.par_iter().flat_map_iter(judge).collect()
        });
        let loss = |verdicts: &[Verdict]| {
            -verdicts.iter().map(|verdict| f64::from(verdict.log_probability)).sum::<f64>()
                * ratio(1, verdicts.len())
        };
        let share = |is_faulty: bool| {
            let those =
                batches.iter().flatten().zip(&with).filter(|(at, _)| all[**at].is_faulty == is_faulty);
            ratio(those.clone().filter(|(_, verdict)| verdict.is_greedy).count(), those.count())
        };
        [loss(&with), loss(&without), share(true), share(false)]
    }
}

fn write_curve(curve: &[(String, Vec<f64>)], out: &Path) -> Result<()> {
    let line = |(steps, values): &(String, Vec<f64>)| {
        values.iter().fold(steps.clone(), |line, value| format!("{line}\t{value:.3}")) + "\n"
    };
    let text = format!("steps\t{}\n{}", COLUMNS.join("\t"), curve.iter().map(line).collect::<String>());
    write_file(out, CURVE, text.as_bytes())
}

pub fn train(session: &Session, course: &Course, data: &Path, out: &Path) -> Result<()> {
    let trainer = Trainer::prepare(session, course, data, out)?;
    let (frame, steps) = (&trainer.frame, course.batches(&trainer.exercises.all));
    let mut progress = Progress::resume(out, Parameters::first_values(frame.shape, &frame.device))?;
    let (advance, first) =
        (session.counter(Stage::Fitting, steps.len()), progress.record.steps.min(steps.len()));
    advance(first);
    for part in steps[first..].chunks(course.checkpoint_steps.get()) {
        let (started, mut total) = (Instant::now(), 0.0);
        for batches in part {
            let step = progress.record.steps;
            let learn = |(at, batch): (usize, &Vec<usize>)| {
                trainer.learn(&progress.values, batch, (step * batches.len() + at) as u64)
            };
            let join = |(loss, mut gradients): (f32, Vec<f32>), other: (f32, Vec<f32>)| {
                add_scaled(&mut gradients, &other.1, 1.0);
                (loss + other.0, gradients)
            };
            let learned = batches.par_iter().enumerate().map(learn).reduce_with(join);
            let (loss, gradients) = learned.expect("a step has batches");
            progress.step(course.learning_rate(step), &gradients);
            total += f64::from(loss);
            advance(1);
        }
        let (record, sentences) = (&mut progress.record, part.iter().flatten().map(Vec::len).sum());
        record.seconds += started.elapsed().as_secs_f64();
        let own = [record.seconds / 60.0, total * ratio(1, sentences)];
        record
            .curve
            .push((record.steps.to_string(), [&own[..], &trainer.validate(&progress.values)].concat()));
        save(&session.models.chinese.id, frame, &progress.values, out)?;
        progress.save(out)?;
        write_curve(&progress.record.curve, out)?;
        if progress.record.seconds > course.hours * 3600.0 {
            break;
        }
    }
    let title = format!(
        "The rewriter after {} of {} steps, on held-out training sentences",
        progress.record.steps,
        steps.len()
    );
    session.table(title, &COLUMNS, progress.record.curve);
    Ok(())
}
