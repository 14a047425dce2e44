//! Cuts histories into windows, and lays windows end to end.

use std::ops::Range;

use zhupi_methods::learn::vector::sigmoid;
use zhupi_methods::tracing::{FEATURES, Record};

use super::vocabulary::Vocabulary;

/// The paper's sequence length.
pub const WINDOW: usize = 200;
/// A later window begins with this many earlier answers. Those before them reach it through the evidence.
const CONTEXT: usize = 60;
/// What each answer adds to the distance in time, which is in weeks.
const TICK: f32 = 0.02;
const WEEK: f64 = 604_800.0;

#[derive(Clone)]
pub struct Step<'a> {
    /// Its rows in the vocabulary.
    pub words: Vec<usize>,
    pub features: &'a [f32; FEATURES],
    /// The log-odds that the network corrects.
    pub base: f32,
    pub credit: Option<f32>,
    /// How much better the answer was than its base, between -2 and 2.
    pub surprise: f32,
    pub clock: f32,
    /// Later steps know nothing of an attempt without a credit.
    pub is_remembered: bool,
}

/// Begins every window, so that the first attempt has something to look back at.
const BLANK: Step = Step {
    words: Vec::new(),
    features: &[0.0; FEATURES],
    base: 0.0,
    credit: None,
    surprise: 0.0,
    clock: 0.0,
    is_remembered: true,
};

pub struct Window<'a> {
    pub student: usize,
    /// The steps before this one are the blank, and those of an earlier window.
    pub first_own: usize,
    pub steps: Vec<Step<'a>>,
}

impl<'a> Window<'a> {
    /// Where a window ends depends on no later attempt.
    pub fn cut(
        student: usize,
        record: &'a Record,
        bases: impl Iterator<Item = f32>,
        vocabulary: &Vocabulary,
    ) -> Vec<Self> {
        let mut windows: Vec<Self> = Vec::new();
        let mut answers: Vec<Step> = Vec::new();
        let mut last_time = None;
        for ((attempt, evidence), base) in record.attempts.iter().zip(&record.evidence).zip(bases) {
            let weeks =
                attempt.time.zip(last_time).map_or(0.0, |(now, then): (f64, f64)| (now - then) / WEEK);
            let step = Step {
                words: vocabulary.of(attempt),
                features: &evidence.features,
                base,
                credit: attempt.credit,
                surprise: attempt.credit.map_or(0.0, |credit| 2.0 * (credit - sigmoid(base))),
                clock: answers.last().map_or(0.0, |last| last.clock + TICK + weeks.clamp(0.0, 52.0) as f32),
                is_remembered: attempt.credit.is_some(),
            };
            if windows.last().is_none_or(|window| window.steps.len() > WINDOW) {
                let steps = [&[BLANK], &answers[answers.len().saturating_sub(CONTEXT)..]].concat();
                windows.push(Self { student, first_own: steps.len(), steps });
            }
            if step.is_remembered {
                last_time = attempt.time;
                answers.push(step.clone());
            }
            windows.last_mut().expect("one was begun").steps.push(step);
        }
        windows
    }
}

pub struct Batch<'a>(pub Vec<&'a Window<'a>>);

impl<'a> Batch<'a> {
    pub fn length(&self) -> usize {
        self.0.iter().map(|window| window.steps.len()).sum()
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step<'a>> {
        self.0.iter().flat_map(|window| &window.steps)
    }

    /// Each window's rows, and its steps.
    pub fn windows(&self) -> impl Iterator<Item = (Range<usize>, &[Step<'a>])> {
        self.0.iter().scan(0, |end, window| {
            *end += window.steps.len();
            Some((*end - window.steps.len()..*end, &window.steps[..]))
        })
    }

    /// The steps that the windows have to predict, each with its student and its row.
    pub fn own_steps(&self) -> impl Iterator<Item = (usize, usize, &Step<'a>)> {
        self.0.iter().zip(self.windows()).flat_map(|(window, (rows, steps))| {
            rows.zip(steps).skip(window.first_own).map(|(row, step)| (window.student, row, step))
        })
    }
}
