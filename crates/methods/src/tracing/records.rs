//! Histories with the evidence before each attempt.

use rayon::prelude::*;
use zhupi_domain::tracing::{Attempt, History};

use super::bank::Bank;
use super::effects::Answer;
use super::learner::{Evidence, FEATURES, Learner};

const FOLDS: usize = 10;

pub struct Record<'a> {
    pub attempts: &'a [Attempt],
    pub evidence: Vec<Evidence>,
}

impl Record<'_> {
    /// The attempts that have a credit.
    pub fn answers(&self) -> impl Iterator<Item = (&Evidence, f32)> {
        self.evidence.iter().zip(self.attempts).filter_map(|(evidence, one)| Some((evidence, one.credit?)))
    }
}

/// The records of the log and of the cases.
pub fn prepare<'a>(log: &[&'a History], cases: &[&'a History]) -> [Vec<Record<'a>>; 2] {
    // A student of the log is read with a bank made from other students, just as a case is: a tracer that
    // learned from difficulties which already held the answer would trust them too much.
    let fold = |fold: usize| -> Vec<Record> {
        let bank = bank(log, |student| student % FOLDS != fold);
        log.iter().skip(fold).step_by(FOLDS).map(|history| record(&bank, history)).collect()
    };
    let mut folds: Vec<_> = (0..FOLDS).into_par_iter().map(|at| fold(at).into_iter()).collect();
    let taught: Vec<Record> = (0..log.len()).filter_map(|student| folds[student % FOLDS].next()).collect();
    let mut cases = of_cases(log, cases);
    keep_within(&taught, &mut cases);
    [taught, cases]
}

pub(super) fn of_cases<'a>(log: &[&History], cases: &[&'a History]) -> Vec<Record<'a>> {
    let bank = bank(log, |_| true);
    cases.par_iter().map(|history| record(&bank, history)).collect()
}

/// What the log never showed, such as a repeated question or a new one, must not throw the tracers.
/// The first feature alone, the log-odds, means the same outside the range that they saw.
pub(super) fn keep_within(log: &[Record], cases: &mut [Record]) {
    let mut ranges = [(f32::MAX, f32::MIN); FEATURES];
    for (evidence, _) in log.iter().flat_map(Record::answers) {
        for (range, &value) in ranges.iter_mut().zip(&evidence.features) {
            *range = (range.0.min(value), range.1.max(value));
        }
    }
    for evidence in cases.iter_mut().flat_map(|record| &mut record.evidence) {
        for (value, (low, high)) in evidence.features.iter_mut().zip(ranges).skip(1) {
            *value = if low <= high { value.clamp(low, high) } else { 0.0 };
        }
    }
}

fn bank(log: &[&History], wanted: impl Fn(usize) -> bool) -> Bank {
    let students = log.iter().enumerate().filter(|(student, _)| wanted(*student));
    let answers = students.flat_map(|(student, history)| {
        history.iter().filter_map(move |attempt| Some(Answer { student, attempt, credit: attempt.credit? }))
    });
    Bank::new(&answers.collect::<Vec<_>>())
}

fn record<'a>(bank: &Bank, attempts: &'a [Attempt]) -> Record<'a> {
    let mut learner = Learner::new(bank);
    Record { attempts, evidence: attempts.iter().map(|attempt| learner.meet(attempt)).collect() }
}
