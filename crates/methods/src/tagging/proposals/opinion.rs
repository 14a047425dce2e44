//! What the tagger believes about each place of a passage.

use std::ops::Range;

use zhupi_domain::fault::FineFault;
use zhupi_domain::labels::Class;

use crate::tagging::tags::{ACTIONS, Action, GAPS};

pub const TYPES: usize = FineFault::ALL.len();
/// The least chance that is worth verifying. The tagger learns among many faults, so its chances run high.
pub(super) const WORTH_VERIFYING: f32 = 0.4;

/// What the tagger believes about one character and the gap before it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Opinion {
    pub actions: [f32; ACTIONS],
    pub gaps: [f32; GAPS],
    /// How well each fault type's description matches this place, if it is faulty.
    pub types: [f32; TYPES],
    /// The language model's log-probability of the character, unmasked.
    pub ease: f32,
}

/// How faulty a passage seems away from `span`. A writer who slips often is likelier to have slipped here.
pub fn crowding(opinions: &[Opinion], span: &Range<usize>) -> [f32; 4] {
    let far = || opinions.iter().enumerate().filter(|(at, _)| at + 2 < span.start || *at > span.end + 1);
    let total = |value: fn(&Opinion) -> f32| far().map(|(_, opinion)| value(opinion)).sum::<f32>();
    let length = opinions.len() as f32;
    [
        total(Opinion::suspicion) / length,
        total(|opinion| opinion.suspicion().powi(3)),
        total(|opinion| opinion.ease) / length,
        length,
    ]
}

impl Opinion {
    pub fn chance(&self, action: Action) -> f32 {
        self.actions[action as usize]
    }

    pub(super) fn missing(&self) -> f32 {
        self.gaps[1..].iter().sum()
    }

    pub(super) fn moving(&self) -> f32 {
        self.actions[Action::MoveLater as usize..].iter().sum()
    }

    pub(super) fn is_suspect(&self) -> bool {
        self.suspicion() >= WORTH_VERIFYING
    }

    /// The chance of any fault here.
    pub fn suspicion(&self) -> f32 {
        self.missing().max(self.actions[1..].iter().sum())
    }
}
