//! Finds where a recording may hold a voice: sound that rises above its background and soon falls again.
//!
//! Hiss, hum, fans and tones are steady, so they count as background however loud they are.

use std::ops::Range;

use super::spectrum::{HERTZ_A_BIN, for_each_spectrum};

/// In hertz: the band of a telephone, in parts wide enough for noise to be even in each.
const EDGES: [usize; 11] = [160, 400, 640, 880, 1_160, 1_480, 1_840, 2_280, 2_800, 3_400, 4_200];
/// Frames on each side over which power is averaged.
const SMOOTHING: usize = 3;
/// Frames on each side within which speech always dips, and within which its peak is looked for.
const REACH: usize = 100;
/// Levels are tenths of a decibel. A voice lifts three bands this far above the background.
const RISE: i16 = 90;
/// Breath and echo lie further below the words beside them.
const BELOW_PEAK: i16 = 330;
/// The power in a band of noise that is one step of 16 bits loud.
const FAINTEST: f32 = 1e-6;
/// In frames. A click is shorter, even after smoothing.
const SHORTEST_SOUND: usize = 12;
const SHORTEST_PAUSE: usize = 50;

pub struct Voice {
    /// The level of each frame.
    pub loudness: Vec<i16>,
    /// Whether each frame is part of a sound.
    pub sounds: Vec<bool>,
    /// Ranges of frames, with a pause between each two.
    pub runs: Vec<Range<usize>>,
}

impl Voice {
    pub fn find(samples: &[i16]) -> Self {
        let mut powers = vec![Vec::new(); EDGES.len()];
        for_each_spectrum(samples, |spectrum| {
            let between =
                |low: usize, high: usize| spectrum[low / HERTZ_A_BIN..high / HERTZ_A_BIN].iter().sum::<f32>();
            powers[0].push(between(EDGES[0], EDGES[EDGES.len() - 1]));
            powers[1..]
                .iter_mut()
                .zip(EDGES.windows(2))
                .for_each(|(band, edge)| band.push(between(edge[0], edge[1])));
        });
        let loudness = levels(&powers[0]);
        let peaks = highest_nearby(&loudness);
        let rises: Vec<Vec<i16>> = powers[1..].iter().map(|band| above_background(&levels(band))).collect();
        let is_sound = |&frame: &usize| {
            let mut rises: [i16; EDGES.len() - 1] = std::array::from_fn(|band| rises[band][frame]);
            rises.sort_unstable();
            rises.iter().rev().take(3).sum::<i16>() >= 3 * RISE
                && loudness[frame] >= peaks[frame] - BELOW_PEAK
        };
        let mut ranges = joined((0..loudness.len()).filter(is_sound).map(|frame| frame..frame + 1), 1);
        ranges.retain(|range| range.len() >= SHORTEST_SOUND);
        let mut sounds = vec![false; loudness.len()];
        ranges.iter().for_each(|range| sounds[range.clone()].fill(true));
        Self { runs: joined(ranges, SHORTEST_PAUSE), sounds, loudness }
    }
}

/// Joins ordered ranges that lie less than `gap` apart.
pub fn joined(ranges: impl IntoIterator<Item = Range<usize>>, gap: usize) -> Vec<Range<usize>> {
    let mut joined: Vec<Range<usize>> = Vec::new();
    for range in ranges {
        match joined.last_mut() {
            Some(last) if range.start < last.end + gap => last.end = range.end,
            _ => joined.push(range),
        }
    }
    joined
}

/// What `read` makes of each value together with its neighbours.
fn nearby<T, U>(values: &[T], reach: usize, read: impl Fn(&[T]) -> U) -> Vec<U> {
    (0..values.len())
        .map(|at| read(&values[at.saturating_sub(reach)..values.len().min(at + reach + 1)]))
        .collect()
}

fn levels(powers: &[f32]) -> Vec<i16> {
    nearby(powers, SMOOTHING, |near| {
        (100.0 * (near.iter().sum::<f32>() / near.len() as f32 + FAINTEST).log10()) as i16
    })
}

fn highest_nearby(levels: &[i16]) -> Vec<i16> {
    nearby(levels, REACH, |near| near.iter().copied().fold(i16::MIN, i16::max))
}

/// The background is the highest of the lowest levels nearby, which follows a fan that is switched on.
fn above_background(levels: &[i16]) -> Vec<i16> {
    let background =
        highest_nearby(&nearby(levels, REACH, |near| near.iter().copied().fold(i16::MAX, i16::min)));
    levels.iter().zip(background).map(|(level, background)| level - background).collect()
}
