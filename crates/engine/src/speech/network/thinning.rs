//! Which states of a window the CPU computes.
//!
//! Whisper pads a recording with silence to half a minute, and writes other words if that is cut off. But after the
//! first layer, neighbouring states of the silence are nearly the same, so one can be attended to in place of several.

use std::ops::Range;

/// One state of the silence stands for this many.
pub const STEP: usize = 8;
/// So many layers see every state.
pub const WHOLE_LAYERS: usize = 1;
/// The states after the sound and at the window's end are unlike the rest, and are all kept.
const AFTER_SOUND: usize = 32;
const AT_END: usize = 4;

pub struct Thinning {
    silence: Range<usize>,
}

impl Thinning {
    /// Of a window's `states`, the first `sounding` hold sound. `None` if too few are left.
    pub fn new(sounding: usize, states: usize) -> Option<Self> {
        let steps = states.saturating_sub(sounding + AFTER_SOUND + AT_END) / STEP;
        (steps > 0).then(|| Self { silence: states - AT_END - steps * STEP..states - AT_END })
    }

    /// The states that stand for themselves, the sound's first.
    pub fn whole(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.silence.start).chain(self.silence.end..self.silence.end + AT_END)
    }

    /// The states that stand for [`STEP`] each.
    pub fn sampled(&self) -> impl Iterator<Item = usize> + use<> {
        self.silence.clone().skip(STEP / 2).step_by(STEP)
    }

    /// The convolutions see no more than their neighbours, so they need only a window of this many states.
    pub fn convolved(&self) -> usize {
        self.silence.start
    }

    /// For each of the window's states, the one that equals it in that shorter window.
    pub fn spread(&self) -> impl Iterator<Item = usize> + use<> {
        let last = self.convolved() - 1;
        (0..self.silence.end + AT_END - 1).map(move |at| at.min(last - 1)).chain([last])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sound_is_kept_whole_and_every_state_is_stood_for() {
        for sounding in 0..=1_500 {
            let Some(thinning) = Thinning::new(sounding, 1_500) else {
                assert!(sounding > 1_450);
                continue;
            };
            assert!(thinning.whole().take(sounding).eq(0..sounding));
            assert!(thinning.spread().take(sounding).eq(0..sounding));
            assert_eq!(thinning.whole().count() + STEP * thinning.sampled().count(), 1_500);
            assert_eq!(thinning.spread().count(), 1_500);
        }
    }
}
