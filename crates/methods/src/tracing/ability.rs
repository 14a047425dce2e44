//! An extended Kalman filter over a student's general ability and her strength in each topic.

use std::collections::HashMap;

use zhupi_domain::tracing::Attempt;

use super::effects::{Belief, Fit};
use super::{DAY, damping, seconds_between};
use crate::learn::vector::sigmoid;

/// What each answer, and each day, adds to the doubt about an ability, as a share of its prior variance.
const DRIFT_PER_ANSWER: f32 = 0.002;
const DRIFT_PER_DAY: f32 = 0.003;

/// How far she stands above her general ability in a topic: `own`, plus `tilt` times that ability.
/// The tilt stands for the covariances: a topic's answers tell only the sum of the two.
#[derive(Clone, Copy)]
struct Strength {
    own: Belief,
    tilt: f32,
    time: Option<f64>,
}

pub struct Abilities<'a> {
    fit: &'a Fit,
    general: Belief,
    time: Option<f64>,
    strengths: HashMap<u32, Strength>,
}

/// What the filter expects of an attempt.
pub struct Forecast {
    pub odds: f32,
    pub ease: Belief,
    pub slope: f32,
    pub general: Belief,
    /// The mean of her strengths in the attempt's topics.
    pub strength: f32,
    /// The variance of the log-odds that comes from the student, and not from the question.
    pub doubt: f32,
    strengths: Vec<Strength>,
    /// How the log-odds follows her general ability, and its variance if that were known.
    pull: f32,
    own_variance: f32,
    damping: f32,
}

impl<'a> Abilities<'a> {
    pub fn new(fit: &'a Fit) -> Self {
        let general = Belief { mean: 0.0, variance: fit.students.variance() };
        Self { fit, general, time: None, strengths: HashMap::new() }
    }

    pub fn forecast(&self, attempt: &Attempt) -> Forecast {
        let (fit, now) = (self.fit, attempt.time);
        let general = drifted(self.general, fit.students.variance(), seconds_between(self.time, now));
        let unseen =
            Strength { own: Belief { mean: 0.0, variance: fit.topic_variance }, tilt: 0.0, time: None };
        let strength = |topic| {
            let Strength { own, tilt, time } = *self.strengths.get(topic).unwrap_or(&unseen);
            Strength { own: drifted(own, fit.topic_variance, seconds_between(time, now)), tilt, time: now }
        };
        let strengths: Vec<Strength> = attempt.topics.iter().map(strength).collect();
        let count = strengths.len().max(1) as f32;
        let mean = |part: fn(&Strength) -> f32| strengths.iter().map(part).sum::<f32>() / count;
        let (tilt, own_variance) = (mean(|topic| topic.tilt), mean(|topic| topic.own.variance) / count);
        let strength = mean(|topic| topic.own.mean) + tilt * general.mean;
        let (own_ease, slope) = (fit.own_ease(attempt.question), fit.slope(attempt.question));
        let ease = Belief { mean: own_ease.mean + fit.typical_ease(&attempt.topics), ..own_ease };
        let pull = slope + tilt;
        let doubt = pull * pull * general.variance + own_variance;
        let damping = damping(ease.variance + doubt);
        let odds = damping * (ease.mean + slope * general.mean + strength);
        Forecast { odds, ease, slope, general, strength, doubt, strengths, pull, own_variance, damping }
    }

    pub fn learn(&mut self, attempt: &Attempt, forecast: &Forecast, credit: f32) {
        let Forecast { odds, ease, general, doubt, pull, own_variance, damping, .. } = *forecast;
        let chance = sigmoid(odds).clamp(0.01, 0.99);
        let steepness = damping * chance * (1.0 - chance);
        // The credit as a noisy reading of the log-odds.
        let surprise = (credit - sigmoid(odds)) / steepness;
        let noise = (steepness * damping * self.fit.worth(attempt.question)).recip() + ease.variance;
        let gain = general.variance * pull / (doubt + noise);
        self.general =
            Belief { mean: general.mean + gain * surprise, variance: general.variance * (1.0 - gain * pull) };
        self.time = attempt.time;
        let share = (attempt.topics.len() as f32).recip();
        for (&topic, &Strength { own, tilt, time }) in attempt.topics.iter().zip(&forecast.strengths) {
            let gain = own.variance * share / (own_variance + noise);
            let mean = own.mean + gain * (surprise + pull * general.mean);
            let own = Belief { mean, variance: own.variance * (1.0 - gain * share) };
            self.strengths.insert(topic, Strength { own, tilt: tilt - gain * pull, time });
        }
    }
}

fn drifted(belief: Belief, prior: f32, seconds: Option<f32>) -> Belief {
    let drift = DRIFT_PER_ANSWER + DRIFT_PER_DAY * seconds.unwrap_or(0.0) / DAY;
    Belief { variance: (belief.variance + prior * drift).min(prior), ..belief }
}
