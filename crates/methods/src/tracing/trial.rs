//! Holds students out, sees how each tracer does on them, and blends the tracers accordingly.

use zhupi_domain::tracing::{Attempt, Entrant, Estimate, History, Traced, Tracer, Trial};

use super::scores::{log_loss, outcomes, score};
use super::stacked::Correction;
use super::{Predictions, Record, best_lr, bkt, records, stacked};
use crate::learn::vector::{add_scaled, sigmoid};

/// The blend before any trial. Small trials move it little: their winner is often only lucky.
const ENTRANTS: [(Tracer, f32); 5] = [
    (Tracer::Ability, 0.3),
    (Tracer::Network, 0.3),
    (Tracer::Trees, 0.2),
    (Tracer::BestLr, 0.2),
    (Tracer::Bkt, 0.0),
];
const PULL_TO_USUAL_BLEND: f32 = 12.0;
const FEWEST_STUDENTS: usize = 5;
const FEWEST_ANSWERS: usize = 50;
/// Folds are held out in turn until the trial has this many answers.
const ENOUGH_ANSWERS: usize = 12_000;
/// A log of this many answers holds out tenths, and a smaller one fifths.
const LARGE_LOG: usize = 100_000;
/// The normal deviate of an 80% interval.
const INTERVAL: f32 = 1.28;

/// For each round of a trial, the students to learn from and those held out.
fn rounds<'a>(log: &[&'a History]) -> Vec<[Vec<&'a History>; 2]> {
    let answers = log.iter().map(|history| count_answers(history)).sum::<usize>();
    if log.len() < FEWEST_STUDENTS || answers < FEWEST_ANSWERS {
        return Vec::new();
    }
    let folds = if answers < LARGE_LOG { 5 } else { log.len().min(10) };
    let side = |fold: usize, held: bool| {
        log.iter()
            .zip(0..)
            .filter(|(_, at)| (at % folds == fold) == held)
            .map(|(history, _)| *history)
            .collect()
    };
    let needed = (ENOUGH_ANSWERS * folds).div_ceil(answers).min(folds);
    (0..needed).map(|fold| [side(fold, false), side(fold, true)]).collect()
}

pub fn count_answers(attempts: &[Attempt]) -> usize {
    attempts.iter().filter(|attempt| attempt.credit.is_some()).count()
}

/// `network` learns from the first records and predicts the second. It is also told what share of all its fits this one is.
pub fn trace(
    log: &[History],
    cases: &[History],
    network: impl Fn(&Correction, &[&Record], &[&Record], f32) -> Predictions + Sync,
) -> Traced {
    let log: Vec<&History> = log.iter().filter(|history| count_answers(history) > 0).collect();
    let (rounds, cases) = (rounds(&log), Vec::from_iter(cases));
    if rounds.is_empty() {
        return untried(&log, &cases);
    }
    let share = (rounds.len() as f32).recip();
    let (mut held, mut cases) = (Vec::new(), records::of_cases(&log, &cases));
    let (mut tried, mut predicted) = (vec![Vec::new(); 5], vec![zeros(&cases); 5]);
    for [taught, own] in &rounds {
        let [taught, own] = records::prepare(taught, own);
        records::keep_within(&taught, &mut cases);
        let (taught, asked) = (Vec::from_iter(&taught), Vec::from_iter(own.iter().chain(&cases)));
        let correction = Correction::fit(&taught);
        // Each side has serial stretches, in which the other keeps the cores busy.
        let (network, [ability, trees, best_lr, bkt]) = rayon::join(
            || network(&correction, &taught, &asked, share),
            || {
                [
                    stacked::ability(&correction, &asked),
                    stacked::trees(&correction, &taught, &asked),
                    best_lr::predict(&taught, &asked),
                    bkt::predict(&taught, &asked),
                ]
            },
        );
        let entrants = [ability, network, trees, best_lr, bkt];
        for ((mut odds, tried), predicted) in entrants.into_iter().zip(&mut tried).zip(&mut predicted) {
            // The mean of the rounds' models stands in for a model of the whole log.
            add(predicted, &odds.split_off(own.len()), share);
            tried.extend(odds);
        }
        held.extend(own);
    }
    let weights = blend_weights(&held, &tried);
    let blend = mix(&held, &tried, &weights);
    let entrant = |at: usize| Entrant {
        tracer: ENTRANTS[at].0,
        weight: weights[at],
        score: Some(score(&held, &tried[at])),
    };
    let trial = Trial {
        students: held.len(),
        answers: held.iter().map(|record| count_answers(record.attempts)).sum(),
        entrants: (0..ENTRANTS.len()).map(entrant).collect(),
        blend: Some(score(&held, &blend)),
        beats_best_lr: Some(chance_better(&held, &blend, &tried[3])),
    };
    Traced { estimates: estimates(&cases, &mix(&cases, &predicted, &weights)), trial }
}

/// With too few students to hold any out, the estimates of ability are used as they are.
fn untried(log: &[&History], cases: &[&History]) -> Traced {
    let cases = records::of_cases(log, cases);
    let odds =
        cases.iter().map(|record| record.evidence.iter().map(|evidence| evidence.features[0]).collect());
    let entrants = vec![Entrant { tracer: Tracer::Ability, weight: 1.0, score: None }];
    let trial = Trial { students: 0, answers: 0, entrants, blend: None, beats_best_lr: None };
    Traced { estimates: estimates(&cases, &odds.collect()), trial }
}

fn estimates(cases: &[Record], predictions: &Predictions) -> Vec<Vec<Estimate>> {
    let student = |(record, odds): (&Record, &Vec<f32>)| {
        let reaches = record.evidence.iter().map(|evidence| INTERVAL * evidence.doubt);
        let estimate = |(&odds, reach): (&f32, f32)| Estimate {
            chance: sigmoid(odds).clamp(1e-3, 1.0 - 1e-3),
            low: sigmoid(odds - reach).min(1.0 - 1e-3),
            high: sigmoid(odds + reach).max(1e-3),
        };
        odds.iter().zip(reaches).map(estimate).collect()
    };
    cases.iter().zip(predictions).map(student).collect()
}

fn zeros(records: &[Record]) -> Predictions {
    records.iter().map(|record| vec![0.0; record.attempts.len()]).collect()
}

fn add(sums: &mut Predictions, part: &Predictions, weight: f32) {
    sums.iter_mut().zip(part).for_each(|(sum, odds)| add_scaled(sum, odds, weight));
}

fn mix(records: &[Record], parts: &[Predictions], weights: &[f32]) -> Predictions {
    let mut mixed = zeros(records);
    parts.iter().zip(weights).for_each(|(part, &weight)| add(&mut mixed, part, weight));
    mixed
}

/// Shares that add up to 1, found by moving weight between two tracers at a time.
fn blend_weights(held: &[Record], tried: &[Predictions]) -> Vec<f32> {
    let column = |odds: &Predictions| -> Vec<_> {
        held.iter().zip(odds).flat_map(|(record, odds)| outcomes(record, odds)).collect()
    };
    let columns: Vec<_> = tried.iter().map(column).collect();
    let mut weights: Vec<f32> = ENTRANTS.iter().map(|entrant| entrant.1).collect();
    let pairs = (0..tried.len()).flat_map(|to| (0..to).map(move |from| (to, from)));
    for (to, from) in pairs.cycle().take(80) {
        let strayed = |at: usize| weights[at] - ENTRANTS[at].1;
        let mut slope = PULL_TO_USUAL_BLEND * (strayed(from) - strayed(to));
        let mut curvature = 2.0 * PULL_TO_USUAL_BLEND;
        for (row, &(odds, credit)) in columns[to].iter().enumerate() {
            let chance =
                sigmoid(columns.iter().zip(&weights).map(|(odds, weight)| odds[row].0 * weight).sum());
            let change = odds - columns[from][row].0;
            slope += change * (credit - chance);
            curvature += change * change * chance * (1.0 - chance);
        }
        let moved = (slope / curvature).clamp(-weights[to], weights[from]);
        (weights[to], weights[from]) = (weights[to] + moved, weights[from] - moved);
    }
    weights
}

/// From each student's difference in log loss, by the logistic approximation of the normal distribution.
fn chance_better(held: &[Record], ours: &Predictions, theirs: &Predictions) -> f64 {
    let loss = |odds: &Predictions, at: usize| outcomes(&held[at], &odds[at]).map(log_loss).sum::<f64>();
    let gains: Vec<f64> = (0..held.len()).map(|at| loss(theirs, at) - loss(ours, at)).collect();
    let spread = gains.iter().map(|gain| gain * gain).sum::<f64>().sqrt().max(1e-9);
    f64::from(sigmoid((1.7 * gains.iter().sum::<f64>() / spread) as f32))
}
