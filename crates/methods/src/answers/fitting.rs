//! Fits the scorer.

use zhupi_domain::labels::Language;

use super::observation::Observation;
use super::scorer::{
    AnswerScorer, Line, Scorer, Task, confidence_inputs, contradiction_inputs, list_inputs, quality_inputs,
    summary_inputs,
};
use crate::learn::linear::{Linear, Loss, Sample, one_hot};
use crate::learn::vector::{Features, Scaler, argmax, dot};

/// The entailment model's states are many and each says little, so they are held back more than a feature.
const STATE_SCALE: f32 = 0.14;
/// All pupils' answers together weigh as much as this many of ours when traps are learnt.
const PUPILS_WEIGHT: f32 = 600.0;
/// A mark within this share of full marks counts as agreeing.
pub const AGREEMENT: f32 = 0.2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// It teaches quality.
    Marked,
    Contradiction,
    List,
}

#[derive(Clone, Copy)]
pub struct Lesson<'a> {
    pub seen: &'a Observation,
    pub language: Language,
    pub task: Task,
    pub kind: Kind,
    pub share: f32,
    /// Each set's markers have a leniency of their own. The scorer takes that of source 0.
    pub source: usize,
    pub weight: f32,
    /// Whether it was written to be of its kind, rather than by a pupil.
    pub is_ours: bool,
}

/// Standardises inputs. Where there are more than `states`, the last of them are states.
fn scaler(rows: &[Vec<f32>], states: usize) -> Scaler {
    let features = rows[0].len().checked_sub(states).unwrap_or(usize::MAX);
    let mut scaler = Scaler::fit(&rows.iter().map(Vec::as_slice).collect::<Vec<_>>());
    let unit = (scaler.scale.len() as f32).sqrt();
    for (at, scale) in scaler.scale.iter_mut().enumerate() {
        // An input that hardly varies in training must not explode when it does.
        *scale = (*scale * unit).min(20.0) * if at < features { 1.0 } else { STATE_SCALE };
    }
    scaler
}

/// Logistic regression with shares as targets.
fn fit_line(
    lessons: &[&Lesson],
    pull: f32,
    inputs: impl Fn(&Lesson) -> Vec<f32>,
    target: impl Fn(&Lesson) -> f32,
) -> Line {
    let rows: Vec<Vec<f32>> = lessons.iter().map(|lesson| inputs(lesson)).collect();
    let Some(first) = lessons.first() else { return Line::default() };
    let (scaler, width) = (scaler(&rows, first.seen.state.len()), rows[0].len());
    let sources = lessons.iter().map(|lesson| lesson.source).max().unwrap_or(0);
    let features = |(row, lesson): (Vec<f32>, &&Lesson)| Features {
        dense: scaler.apply(&row),
        sparse: Vec::from_iter(lesson.source.checked_sub(1).map(|source| (source as u32, 3.0))),
    };
    let features: Vec<Features> = rows.into_iter().zip(lessons).map(features).collect();
    let sample = |(features, lesson): (_, &&Lesson)| Sample {
        features,
        target: vec![1.0 - target(lesson), target(lesson)],
        weight: lesson.weight,
    };
    let samples: Vec<Sample> = features.iter().zip(lessons).map(sample).collect();
    let fitted = Linear::zeros(2, width + sources).fit(&samples, Loss::Logistic, 2.0 * pull);
    let (no, yes) = fitted.weights.split_at(width + sources + 1);
    let mut weights: Vec<f32> = (0..width).map(|at| (yes[at] - no[at]) * scaler.scale[at]).collect();
    weights.push(yes[width + sources] - no[width + sources] - dot(&weights, &scaler.mean));
    Line(weights)
}

impl AnswerScorer {
    fn fit(lessons: &[&Lesson], pull: f32) -> Self {
        let marked: Vec<&Lesson> =
            lessons.iter().copied().filter(|lesson| lesson.kind == Kind::Marked).collect();
        // A trap is told from sound answers. Wrong ones are left out: many of them are traps too.
        let pupils_weight =
            PUPILS_WEIGHT / lessons.iter().filter(|lesson| !lesson.is_ours).count().max(1) as f32;
        let trap = |kind: Kind, inputs: fn(&Observation) -> Vec<f32>| {
            let is_sound = |lesson: &Lesson| {
                lesson.kind == Kind::Marked && lesson.share >= if lesson.is_ours { 0.4 } else { 0.8 }
            };
            let own = lessons.iter().filter(|lesson| lesson.kind == kind || is_sound(lesson));
            let own: Vec<Lesson> = own
                .map(|&&lesson| Lesson {
                    source: 0,
                    weight: if lesson.is_ours { 1.0 } else { pupils_weight },
                    ..lesson
                })
                .collect();
            fit_line(
                &Vec::from_iter(&own),
                3.0,
                |lesson| inputs(lesson.seen),
                |lesson| f32::from(lesson.kind == kind),
            )
        };
        let mut scorer = Self {
            quality: fit_line(&marked, pull, |lesson| quality_inputs(lesson.seen), |lesson| lesson.share),
            contradiction: trap(Kind::Contradiction, contradiction_inputs),
            list: trap(Kind::List, list_inputs),
            confidence: Line::default(),
        };
        let pooled: Vec<Lesson> =
            marked.iter().map(|&&lesson| Lesson { source: 0, weight: 1.0, ..lesson }).collect();
        let inputs = |lesson: &Lesson| confidence_inputs(lesson.seen, scorer.share(lesson.seen));
        let agrees =
            |lesson: &Lesson| f32::from((scorer.share(lesson.seen) - lesson.share).abs() <= AGREEMENT);
        scorer.confidence = fit_line(&Vec::from_iter(&pooled), 3.0, inputs, agrees);
        scorer
    }
}

impl Scorer {
    pub fn fit(lessons: &[Lesson]) -> Self {
        let usable = || lessons.iter().filter(|lesson| !lesson.seen.is_empty);
        let answers = [(Language::Zh, 1.5), (Language::En, 60.0)].map(|(language, pull)| {
            let own = usable().filter(|lesson| lesson.language == language && lesson.task == Task::Answer);
            AnswerScorer::fit(&own.collect::<Vec<_>>(), pull)
        });
        let summaries: Vec<&Lesson> = usable().filter(|lesson| lesson.task == Task::Summary).collect();
        Self {
            answers,
            summary: fit_line(&summaries, 1.0, |lesson| summary_inputs(lesson.seen), |lesson| lesson.share),
        }
    }
}

/// Fits a classifier on what the quality model reads, and returns its class for each of `unseen`.
pub fn classify(examples: &[(&Observation, usize)], classes: usize, unseen: &[&Observation]) -> Vec<usize> {
    let rows: Vec<Vec<f32>> = examples.iter().map(|example| quality_inputs(example.0)).collect();
    let scaler = scaler(&rows, examples[0].0.state.len());
    let features: Vec<Features> = rows.iter().map(|row| Features::dense(scaler.apply(row))).collect();
    let sample = |(features, example): (_, &(_, usize))| Sample {
        features,
        target: one_hot(example.1, classes),
        weight: 1.0,
    };
    let samples: Vec<Sample> = features.iter().zip(examples).map(sample).collect();
    let fitted = Linear::zeros(classes, rows[0].len()).fit(&samples, Loss::Logistic, 30.0);
    unseen
        .iter()
        .map(|seen| argmax(&fitted.scores(&Features::dense(scaler.apply(&quality_inputs(seen))))))
        .collect()
}
