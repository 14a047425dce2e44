//! A logistic model with random effects: how easy each topic and question is, and how able each student.

use std::collections::HashMap;

use zhupi_domain::tracing::{Attempt, Numbers};

use super::damping;

const SWEEPS: usize = 10;
/// The assumed variance of a kind of effect counts as much as this many effects seen.
const PRIOR_WEIGHT: f32 = 12.0;
const SLOPE_VARIANCE: f32 = 0.12;
const MOST_WORTH: f32 = 3.0;

/// An answer, and the index of the student who gave it.
pub struct Answer<'a> {
    pub student: usize,
    pub attempt: &'a Attempt,
    pub credit: f32,
}

#[derive(Clone, Copy)]
pub struct Belief {
    pub mean: f32,
    pub variance: f32,
}

/// The effects of one kind, which share a prior.
pub struct Effects {
    beliefs: Vec<Belief>,
    variance: f32,
    assumed: f32,
}

/// An answer's index, an effect's index, and the effect's weight in that answer's log-odds.
type Link = (u32, u32, f32);

impl Effects {
    fn new(variance: f32) -> Self {
        Self { beliefs: Vec::new(), variance, assumed: variance }
    }

    /// An effect that was never seen has its prior.
    pub fn get(&self, index: usize) -> Belief {
        self.beliefs.get(index).copied().unwrap_or(Belief { mean: 0.0, variance: self.variance })
    }

    pub fn variance(&self) -> f32 {
        self.variance
    }

    /// One Newton step for every effect, and one step of EM for their variance.
    /// `marks` holds each answer's credit and worth.
    fn improve(&mut self, links: &[Link], marks: &[(f32, f32)], odds: &mut [Belief]) {
        let count = links.iter().map(|link| link.1 as usize + 1).max().unwrap_or(0);
        self.beliefs.resize(count, Belief { mean: 0.0, variance: 0.0 });
        let (mut sums, chances) = (vec![(0.0, 0.0, 0.0); count], chances(odds));
        for &(answer, effect, weight) in links {
            let (chance, (credit, worth)) = (chances[answer as usize], marks[answer as usize]);
            let (sum, curvature) = (&mut sums[effect as usize], worth * chance * (1.0 - chance));
            sum.0 += worth * weight * (credit - chance);
            sum.1 += weight * weight * curvature;
            // Effects that share an answer move at once, and must not overshoot together.
            sum.2 += weight.abs().max(weight * weight) * curvature;
        }
        let before = self.beliefs.clone();
        let (mut squares, mut seen) = (PRIOR_WEIGHT * self.assumed, PRIOR_WEIGHT);
        for (belief, (slope, curvature, caution)) in self.beliefs.iter_mut().zip(sums) {
            let precision = self.variance.recip();
            belief.mean += ((slope - belief.mean * precision) / (caution + precision)).clamp(-1.5, 1.5);
            belief.variance = (curvature + precision).recip();
            // MacKay's update, which an effect without answers does not move.
            squares += belief.mean.powi(2);
            seen += 1.0 - belief.variance * precision;
        }
        self.variance = squares / seen;
        for &(answer, effect, weight) in links {
            let (old, new) = (before[effect as usize], self.beliefs[effect as usize]);
            let odds = &mut odds[answer as usize];
            odds.mean += weight * (new.mean - old.mean);
            odds.variance += weight * weight * (new.variance - old.variance);
        }
    }
}

/// In three loops, so that the compiler can vectorise the two beside the exponential.
fn chances(odds: &[Belief]) -> Vec<f32> {
    let mut chances: Vec<f32> = odds.iter().map(|odds| -odds.mean * damping(odds.variance)).collect();
    chances.iter_mut().for_each(|value| *value = value.exp());
    chances.iter_mut().for_each(|value| *value = 1.0 / (1.0 + *value));
    chances
}

pub struct Fit {
    overall: Effects,
    topics: Effects,
    /// Questions with the very same topics are often of one kind.
    kinds: Effects,
    kind_indices: HashMap<Vec<u32>, usize>,
    questions: Effects,
    pub students: Effects,
    /// Of how far a student's ability in one topic lies from her general ability.
    pub topic_variance: f32,
    worths: Vec<f32>,
    /// How much more than usual a question tells able students from weak ones.
    slopes: Vec<f32>,
}

impl Fit {
    /// Also returns each answer's residual.
    pub fn new(answers: &[Answer]) -> (Self, Vec<f32>) {
        let mut kind_indices = HashMap::new();
        let mut pairs = Numbers::default();
        let mut links: [Vec<Link>; 6] = Default::default();
        for (at, Answer { student, attempt, .. }) in (0..).zip(answers) {
            let (next, share) = (kind_indices.len(), (attempt.topics.len() as f32).recip());
            let kind = kind_indices.get(&attempt.topics).copied().unwrap_or_else(|| {
                kind_indices.insert(attempt.topics.clone(), next);
                next
            });
            links[0].push((at, 0, 1.0));
            links[1].extend(attempt.topics.iter().map(|&topic| (at, topic, share)));
            links[2].push((at, kind as u32, 1.0));
            links[3].push((at, attempt.question, 1.0));
            links[4].push((at, *student as u32, 1.0));
            links[5].extend(attempt.topics.iter().map(|topic| (at, pairs.of((student, topic)), share)));
        }
        let mut effects = [2.0, 0.15, 0.05, 0.9, 0.6, 0.3].map(Effects::new);
        let worths = worths(answers);
        let marks: Vec<_> =
            answers.iter().map(|one| (one.credit, worths[one.attempt.question as usize])).collect();
        let mut odds = vec![Belief { mean: 0.0, variance: 0.0 }; answers.len()];
        for _ in 0..SWEEPS {
            effects.iter_mut().zip(&links).for_each(|(kind, links)| kind.improve(links, &marks, &mut odds));
        }
        let [overall, topics, kinds, questions, students, strengths] = effects;
        // What a student's strength in a topic explains stays in her residuals, for `Likeness` to find.
        for &(answer, pair, share) in &links[5] {
            odds[answer as usize].mean -= share * strengths.get(pair as usize).mean;
        }
        let chances = chances(&odds);
        let slopes = slopes(answers, &chances, &students, questions.beliefs.len());
        let residuals = answers.iter().zip(chances).map(|(answer, chance)| answer.credit - chance).collect();
        let topic_variance = strengths.variance;
        (
            Self {
                overall,
                topics,
                kinds,
                kind_indices,
                questions,
                students,
                topic_variance,
                worths,
                slopes,
            },
            residuals,
        )
    }

    /// The log-odds of an average student on a typical question with these topics.
    pub fn typical_ease(&self, topics: &[u32]) -> f32 {
        let sum: f32 = topics.iter().map(|&topic| self.topics.get(topic as usize).mean).sum();
        let kind = self.kind_indices.get(topics).map_or(0.0, |&kind| self.kinds.get(kind).mean);
        self.overall.get(0).mean + sum / topics.len().max(1) as f32 + kind
    }

    /// How much easier the question is than is typical of its topics.
    pub fn own_ease(&self, question: u32) -> Belief {
        self.questions.get(question as usize)
    }

    /// How many answers that are simply right or wrong an answer to this question is worth.
    pub fn worth(&self, question: u32) -> f32 {
        self.worths.get(question as usize).copied().unwrap_or(1.0)
    }

    pub fn slope(&self, question: u32) -> f32 {
        1.0 + self.slopes.get(question as usize).unwrap_or(&0.0)
    }
}

/// Partial credit scatters less than right and wrong do, so it says more.
fn worths(answers: &[Answer]) -> Vec<f32> {
    let questions = answers.iter().map(|answer| answer.attempt.question as usize + 1).max().unwrap_or(0);
    // The count, the credits and their squares, with one imagined right answer and one wrong.
    let mut sums = vec![(2.0, 1.0, 1.0); questions];
    for Answer { attempt, credit, .. } in answers {
        let sum = &mut sums[attempt.question as usize];
        *sum = (sum.0 + 1.0, sum.1 + credit, sum.2 + credit * credit);
    }
    let worth =
        |&(count, sum, squares): &(f32, f32, f32)| (count * sum - sum * sum) / (count * squares - sum * sum);
    sums.iter().map(worth).map(|worth| worth.clamp(1.0, MOST_WORTH)).collect()
}

fn slopes(answers: &[Answer], chances: &[f32], students: &Effects, questions: usize) -> Vec<f32> {
    let mut sums = vec![(0.0, SLOPE_VARIANCE.recip()); questions];
    for (answer, chance) in answers.iter().zip(chances) {
        let (ability, curvature) = (students.get(answer.student), chance * (1.0 - chance));
        let sum = &mut sums[answer.attempt.question as usize];
        sum.0 += ability.mean * (answer.credit - chance) - ability.variance * curvature;
        sum.1 += (ability.mean.powi(2) + ability.variance) * curvature;
    }
    sums.iter().map(|(slope, curvature)| (slope / curvature).clamp(-1.0, 1.0)).collect()
}
