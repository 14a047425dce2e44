//! What a log says of each question.

use std::collections::HashMap;

use zhupi_domain::tracing::Attempt;

use super::effects::{Answer, Fit};
use super::likeness::Likeness;
use super::{Mean, seconds_between};

/// Answers further apart than this belong to different sittings.
pub const SITTING_SECONDS: f32 = 1800.0;

/// How a question is usually met.
#[derive(Clone, Default)]
pub struct Usage {
    /// The ability of those who meet it: adaptive practice gives hard questions to able students.
    pub takers: Mean,
    /// The ease of the questions next to it.
    pub neighbours: Mean,
    /// The logarithm of the seconds since the answer before, within a sitting.
    pub pace: Mean,
    pub median_time: Option<f64>,
}

pub struct Bank {
    pub fit: Fit,
    pub like_questions: Likeness,
    pub like_topics: Likeness,
    usage: HashMap<u32, Usage>,
    /// How often the second question came straight after the first.
    successions: HashMap<(u32, u32), f32>,
}

impl Bank {
    /// Each student's answers stand together, earliest first.
    pub fn new(answers: &[Answer]) -> Self {
        let (fit, residuals) = Fit::new(answers);
        let mut usage: HashMap<u32, Usage> = HashMap::new();
        let mut times: HashMap<u32, Vec<f64>> = HashMap::new();
        let students = answers.last().map_or(0, |answer| answer.student + 1);
        let (mut by_question, mut by_topic) = (vec![Vec::new(); students], vec![Vec::new(); students]);
        for (&Answer { student, attempt, .. }, residual) in answers.iter().zip(residuals) {
            usage.entry(attempt.question).or_default().takers.add(fit.students.get(student).mean);
            times.entry(attempt.question).or_default().extend(attempt.time);
            by_question[student].push((attempt.question, residual));
            by_topic[student].extend(attempt.topics.iter().map(|&topic| (topic, residual)));
        }
        for (question, mut times) in times {
            times.sort_by(f64::total_cmp);
            usage.entry(question).or_default().median_time = times.get(times.len() / 2).copied();
        }
        let mut successions = HashMap::new();
        for pair in answers.windows(2).filter(|pair| pair[0].student == pair[1].student) {
            let (first, second) = (pair[0].attempt, pair[1].attempt);
            *successions.entry((first.question, second.question)).or_default() += 1.0;
            for (one, other) in [(first.question, second.question), (second.question, first.question)] {
                usage.entry(one).or_default().neighbours.add(fit.own_ease(other).mean);
            }
            if let Some(gap) = seconds_between(first.time, second.time).filter(|&gap| gap < SITTING_SECONDS) {
                usage.entry(second.question).or_default().pace.add(gap.ln_1p());
            }
        }
        let (like_questions, like_topics) = (Likeness::new(&by_question), Likeness::new(&by_topic));
        Self { fit, like_questions, like_topics, usage, successions }
    }

    pub fn usage(&self, question: u32) -> Usage {
        self.usage.get(&question).cloned().unwrap_or_default()
    }

    /// Near 1 for questions that always come together, as those on one passage do.
    pub fn bond(&self, first: &Attempt, second: &Attempt) -> f32 {
        let together = self.successions.get(&(first.question, second.question)).unwrap_or(&0.0);
        together / (self.usage(second.question).takers.weight + 1.0)
    }
}
