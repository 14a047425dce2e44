//! Knowledge tracing without tensors. `docs/mastery.md` describes the method.
//!
//! `bank` learns what a log says of each question. `learner` follows one student through it, and gives
//! each attempt its `Evidence`, which the tracers read. `trial` holds students out and blends the tracers.

mod ability;
mod bank;
pub mod best_lr;
pub mod bkt;
mod effects;
mod learner;
mod likeness;
mod logistic;
pub mod records;
pub mod scores;
pub mod stacked;
pub mod trial;

pub use learner::{Evidence, FEATURES};
pub use records::Record;

/// A log-odds for each attempt of each student.
pub type Predictions = Vec<Vec<f32>>;

const DAY: f32 = 86_400.0;

fn seconds_between(earlier: Option<f64>, later: Option<f64>) -> Option<f32> {
    Some((later? - earlier?).max(0.0) as f32)
}

pub fn logit(chance: f32) -> f32 {
    let chance = chance.clamp(1e-4, 1.0 - 1e-4);
    (chance / (1.0 - chance)).ln()
}

/// What a log-odds that is only known up to `variance` must be multiplied by to give its mean chance.
fn damping(variance: f32) -> f32 {
    (1.0 + std::f32::consts::FRAC_PI_8 * variance).sqrt().recip()
}

/// A mean that `doubt` imagined zeros hold back while it has little to go on.
#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f32,
    weight: f32,
}

impl Mean {
    fn add(&mut self, value: f32) {
        self.fade_and_add(1.0, value);
    }

    fn fade_and_add(&mut self, kept: f32, value: f32) {
        *self = Self { sum: kept * self.sum + value, weight: kept * self.weight + 1.0 };
    }

    fn shrunk(self, doubt: f32) -> f32 {
        self.sum / (self.weight + doubt)
    }
}
