//! Moves a question's suggestions towards the marks that the teacher has given on it.
//!
//! What she gave less what was suggested is modelled as a Gaussian process: a shift for the whole question,
//! a stretch of the suggestions' scale, and a part that answers share as far as they are alike.

use std::collections::HashMap;

use super::{Adapted, AnswerSuggestion};
use crate::arithmetic::dot;

/// The prior variance of each part, in shares of full marks.
struct Prior {
    shift: f32,
    stretch: f32,
    likeness: f32,
    /// How fast likeness fades as vectors part.
    fading: f32,
    /// What is left to each mark alone.
    noise: f32,
}

const PRIOR: Prior = Prior { shift: 0.004, stretch: 0.03, likeness: 0.1, fading: 2.0, noise: 0.01 };

/// The work grows with the square of this, and further marks teach little.
const MOST_LESSONS: usize = 64;

/// Each of one question's suggestions comes with the share of full marks that the teacher gave, if she has.
pub fn adapt(answers: &[(&AnswerSuggestion, Option<f32>)]) -> Vec<Adapted> {
    PRIOR.adapt(answers)
}

fn product(left: &[i8], right: &[i8]) -> f32 {
    left.iter().zip(right).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum::<i32>() as f32
}

impl Prior {
    fn adapt(&self, answers: &[(&AnswerSuggestion, Option<f32>)]) -> Vec<Adapted> {
        let mut by_group = HashMap::<usize, Vec<f32>>::new();
        for (own, mark) in answers {
            by_group.entry(own.group).or_default().extend(*mark);
        }
        let marked = answers.iter().enumerate().filter(|(_, (own, _))| !own.vector.is_empty());
        let marked: Vec<(usize, f32)> =
            marked.filter_map(|(at, (own, mark))| Some((at, (*mark)? - own.share))).collect();
        let lessons: Vec<_> = marked.iter().step_by(marked.len().div_ceil(MOST_LESSONS).max(1)).collect();
        let lengths: Vec<f32> =
            answers.iter().map(|(own, _)| product(&own.vector, &own.vector).sqrt().max(1.0)).collect();
        let covariance = |a: usize, b: usize| {
            let (left, right) = (answers[a].0, answers[b].0);
            let cosine = product(&left.vector, &right.vector) / (lengths[a] * lengths[b]);
            self.shift
                + self.stretch * (left.share - 1.0) * (right.share - 1.0)
                + self.likeness * (self.fading * (cosine - 1.0)).exp()
        };
        // The Cholesky factor of the lessons' covariance, grown a row at a time.
        let mut factor: Vec<Vec<f32>> = Vec::new();
        let against = |factor: &[Vec<f32>], at: usize| {
            solve(factor, lessons.iter().map(|lesson| covariance(at, lesson.0)))
        };
        for &&(at, _) in &lessons {
            let mut row = against(&factor, at);
            row.push((covariance(at, at) + self.noise - dot(&row, &row)).max(1e-6).sqrt());
            factor.push(row);
        }
        let weights = solve(&factor, lessons.iter().map(|lesson| lesson.1));
        let adapted = |(at, &(own, mark)): (usize, &(&AnswerSuggestion, Option<f32>))| {
            let group = &by_group[&own.group];
            if let Some(share) = mark {
                return Adapted { share, confidence: 1.0 };
            }
            let agreed = group.first().filter(|&&first| group.iter().all(|&mark| mark == first));
            if own.vector.is_empty() || lessons.is_empty() {
                let unchanged = Adapted {
                    share: own.share,
                    confidence: if group.is_empty() { own.confidence } else { 0.5 },
                };
                return agreed.map_or(unchanged, |&share| Adapted { share, confidence: 0.98 });
            }
            let shared = against(&factor, at);
            let learnt = dot(&shared, &shared) / (covariance(at, at) + self.noise);
            let share = (own.share + dot(&shared, &weights)).clamp(0.0, 1.0);
            let confidence = own.confidence + (1.0 - own.confidence) * learnt * learnt / 2.0;
            agreed.map_or(Adapted { share, confidence }, |&share| Adapted {
                share,
                confidence: confidence.max(0.9),
            })
        };
        answers.iter().enumerate().map(adapted).collect()
    }
}

/// Forward substitution, for as many values as `factor` has rows.
fn solve(factor: &[Vec<f32>], values: impl Iterator<Item = f32>) -> Vec<f32> {
    let mut solution = Vec::with_capacity(factor.len() + 1);
    for (row, value) in factor.iter().zip(values) {
        solution.push((value - dot(row, &solution)) / row[solution.len()]);
    }
    solution
}
