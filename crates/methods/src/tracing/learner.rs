//! Follows one student, answer by answer. Nothing here looks ahead.

use std::collections::HashMap;

use zhupi_domain::tracing::Attempt;

use super::ability::{Abilities, Forecast};
use super::bank::{Bank, SITTING_SECONDS};
use super::likeness::Profile;
use super::{DAY, Mean, seconds_between};
use crate::learn::vector::sigmoid;

pub const FEATURES: usize = 43;

/// The share of a running mean of residuals that each answer leaves standing.
const MEMORIES: [f32; 3] = [0.5, 0.8, 0.95];

/// What is known just before an attempt.
#[derive(Clone)]
pub struct Evidence {
    /// Each is of the order of 1. The first is the log-odds that the estimates of ability give.
    pub features: [f32; FEATURES],
    /// The standard deviation of the student's ability in the attempt's topics.
    pub doubt: f32,
}

/// The student's past with one topic or one question.
#[derive(Clone, Copy, Default)]
struct Past {
    won: f32,
    lost: f32,
    recent: Mean,
    last_credit: f32,
    last_answer: f32,
    last_time: Option<f64>,
}

impl Past {
    fn add(&mut self, credit: f32, residual: f32, answer: f32, time: Option<f64>) {
        self.recent.fade_and_add(0.7, residual);
        (self.won, self.lost) = (self.won + credit, self.lost + 1.0 - credit);
        (self.last_credit, self.last_answer, self.last_time) = (credit, answer, time);
    }

    fn count(&self) -> f32 {
        self.won + self.lost
    }
}

pub struct Learner<'a> {
    bank: &'a Bank,
    abilities: Abilities<'a>,
    topics: HashMap<u32, Past>,
    questions: HashMap<u32, Past>,
    all: Past,
    last: Option<(&'a Attempt, f32)>,
    memories: [Mean; 3],
    /// Residuals in this sitting, and in this run of bonded questions.
    sitting: Mean,
    run: Mean,
    /// Of the questions met so far.
    ease: Mean,
    takers: Mean,
    haste: Mean,
    lateness: Mean,
    by_question: Profile,
    by_topic: Profile,
}

impl<'a> Learner<'a> {
    pub fn new(bank: &'a Bank) -> Self {
        Self {
            bank,
            abilities: Abilities::new(&bank.fit),
            topics: HashMap::new(),
            questions: HashMap::new(),
            all: Past::default(),
            last: None,
            memories: Default::default(),
            sitting: Mean::default(),
            run: Mean::default(),
            ease: Mean::default(),
            takers: Mean::default(),
            haste: Mean::default(),
            lateness: Mean::default(),
            by_question: Profile::default(),
            by_topic: Profile::default(),
        }
    }

    /// Returns the evidence from before the attempt, and only then learns from its credit.
    pub fn meet(&mut self, attempt: &'a Attempt) -> Evidence {
        let (forecast, setting) = (self.abilities.forecast(attempt), self.setting(attempt));
        let evidence = self.evidence(attempt, &forecast, setting);
        if let Some(credit) = attempt.credit {
            self.learn(attempt, &forecast, setting, credit);
        }
        evidence
    }

    fn setting(&self, attempt: &Attempt) -> Setting {
        let usage = self.bank.usage(attempt.question);
        let gap = seconds_between(self.all.last_time, attempt.time).filter(|&gap| gap < SITTING_SECONDS);
        let pace = gap.filter(|_| usage.pace.weight > 2.0);
        let days_late = usage.median_time.zip(attempt.time).map(|(usual, own)| (own - usual) as f32 / DAY);
        Setting {
            same_sitting: f32::from(gap.is_some()),
            haste: pace.map_or(0.0, |gap| (usage.pace.shrunk(0.0) - gap.ln_1p()).clamp(-2.0, 3.0)),
            lateness: days_late.map_or(0.0, |days| days.clamp(-30.0, 30.0).asinh() / 2.0),
            bond: self.last.map_or(0.0, |(last, _)| self.bank.bond(last, attempt)),
        }
    }

    fn evidence(&self, attempt: &Attempt, forecast: &Forecast, setting: Setting) -> Evidence {
        let Forecast { odds, ease, slope, general, strength, doubt, .. } = *forecast;
        let Setting { same_sitting, haste, lateness, bond } = setting;
        let (bank, usage) = (self.bank, self.bank.usage(attempt.question));
        let count = attempt.topics.len().max(1) as f32;
        let by_topic = |value: &dyn Fn(&Past) -> f32| {
            attempt.topics.iter().filter_map(|topic| self.topics.get(topic)).map(value).sum::<f32>() / count
        };
        let nearness = |past: &Past| {
            f32::from(past.count() > 0.0) / (self.all.count() - past.last_answer).max(1.0).sqrt()
        };
        let days_since = |past: &Past| {
            seconds_between(past.last_time, attempt.time).map_or(0.0, |gap| (gap / DAY).ln_1p() / 2.0)
        };
        let before = self.questions.get(&attempt.question).copied().unwrap_or_default();
        let repeated = f32::from(before.count() > 0.0);
        let last_residual = self.last.map_or(0.0, |last| last.1);
        let like_topics = attempt.topics.iter().map(|&topic| bank.like_topics.expect(&self.by_topic, topic));
        let features = [
            odds,
            ease.mean / 2.0,
            bank.fit.typical_ease(&attempt.topics),
            ease.variance,
            slope - 1.0,
            usage.takers.weight.ln_1p() / 4.0 - 1.0,
            2.0 * usage.takers.shrunk(3.0) * ease.variance,
            2.0 * usage.neighbours.shrunk(3.0) * ease.variance,
            general.mean,
            general.variance,
            general.mean * (slope - 1.0),
            2.0 * strength,
            (odds.abs() - 1.0).clamp(-1.0, 2.0) / 2.0,
            self.all.won.ln_1p() / 3.0 - 1.0,
            self.all.lost.ln_1p() / 3.0 - 1.0,
            last_residual,
            2.0 * self.memories[0].shrunk(0.5),
            3.0 * self.memories[1].shrunk(2.0),
            4.0 * self.memories[2].shrunk(5.0),
            self.ease.shrunk(2.0),
            2.0 * self.takers.shrunk(2.0),
            by_topic(&|past| past.won.ln_1p()) / 2.0,
            by_topic(&|past| past.lost.ln_1p()) / 2.0,
            2.0 * by_topic(&|past| past.recent.shrunk(1.0)),
            by_topic(&nearness),
            by_topic(&days_since),
            repeated,
            2.0 * repeated * (2.0 * before.last_credit - 1.0),
            2.0 * nearness(&before),
            repeated * odds,
            bond,
            bond * last_residual,
            2.0 * bond * self.run.shrunk(1.0),
            2.0 * bank.like_questions.expect(&self.by_question, attempt.question),
            2.0 * like_topics.sum::<f32>() / count,
            days_since(&self.all),
            same_sitting * 2.0 * self.sitting.shrunk(2.0),
            haste,
            haste.max(0.0).powi(2) / 3.0,
            haste.max(0.0) * odds / 2.0,
            self.haste.shrunk(1.0),
            lateness,
            self.lateness.shrunk(2.0),
        ];
        Evidence { features, doubt: doubt.sqrt() }
    }

    fn learn(&mut self, attempt: &'a Attempt, forecast: &Forecast, setting: Setting, credit: f32) {
        let (residual, answer) = (credit - sigmoid(forecast.odds), self.all.count());
        self.abilities.learn(attempt, forecast, credit);
        for &topic in &attempt.topics {
            self.topics.entry(topic).or_default().add(credit, residual, answer, attempt.time);
            self.bank.like_topics.note(&mut self.by_topic, topic, residual);
        }
        self.bank.like_questions.note(&mut self.by_question, attempt.question, residual);
        self.questions.entry(attempt.question).or_default().add(credit, residual, answer, attempt.time);
        self.all.add(credit, residual, answer, attempt.time);
        self.last = Some((attempt, residual));
        self.memories.iter_mut().zip(MEMORIES).for_each(|(mean, kept)| mean.fade_and_add(kept, residual));
        self.sitting.fade_and_add(setting.same_sitting, residual);
        self.run.fade_and_add(setting.bond, residual);
        self.ease.fade_and_add(0.9, forecast.ease.mean);
        self.takers.fade_and_add(0.9, self.bank.usage(attempt.question).takers.shrunk(3.0));
        self.haste.fade_and_add(0.8, setting.haste);
        self.lateness.fade_and_add(0.97, setting.lateness);
    }
}

/// How an attempt follows on the last.
#[derive(Clone, Copy)]
struct Setting {
    same_sitting: f32,
    /// How much sooner after the last answer, and how much later in the term, than others.
    haste: f32,
    lateness: f32,
    bond: f32,
}
