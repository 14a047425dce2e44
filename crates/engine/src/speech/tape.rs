//! A recording with its long silences cut out, and the windows in which Whisper hears it.

use std::ops::Range;
use std::path::Path;

use zhupi_domain::file_fault::FileFault;
use zhupi_domain::speech::{Interval, RecordingFault, SAMPLE_RATE};
use zhupi_domain::{Error, Result};

use super::alignment::Word;
use super::spectrum::{FRAMES_A_SECOND, HOP, WINDOW_FRAMES};
use super::voice::{Voice, joined};

/// Frames kept on each side of a voice. After a longer silence Whisper is apt to stop, or to invent.
const MARGIN: usize = 60;
/// A full window is cut within this many frames of its end.
const CUT_WITHIN: usize = 800;
/// Words are recognised poorly without others around them.
const SHORTEST_WINDOW: usize = 300;
/// A cut is as good as the frames are quiet this far to each side.
const QUIET_REACH: usize = 20;
/// A word may be placed this many frames beside its sound.
const NEAR_RUN: usize = 40;
/// In tenths of a decibel: sound further below a speaker's words is someone else's.
const SAME_VOICE: i16 = 120;

pub struct Tape {
    samples: Vec<i16>,
    voice: Voice,
    /// The frames that were kept. A window is a range of these.
    frames: Vec<usize>,
}

impl Tape {
    pub fn read(path: &Path) -> Result<Self> {
        let fault = |error| match error {
            hound::Error::IoError(error) => Error::file(path, error),
            _ => Error::file(path, FileFault::Recording(RecordingFault::NotRecording)),
        };
        let reader = hound::WavReader::open(path).map_err(fault)?;
        if (reader.spec().channels, reader.spec().sample_rate) != (1, SAMPLE_RATE as u32) {
            return Err(fault(hound::Error::Unsupported));
        }
        reader.into_samples().collect::<Result<_, _>>().map(Self::new).map_err(fault)
    }

    fn new(samples: Vec<i16>) -> Self {
        let voice = Voice::find(&samples);
        let padded =
            |run: &Range<usize>| run.start.saturating_sub(MARGIN)..voice.loudness.len().min(run.end + MARGIN);
        let frames = joined(voice.runs.iter().map(padded), 1).into_iter().flatten().collect();
        Self { samples, voice, frames }
    }

    pub fn seconds(&self) -> f64 {
        self.samples.len() as f64 / SAMPLE_RATE as f64
    }

    /// They cover every kept frame once, and meet where it is quietest.
    pub fn windows(&self) -> Vec<Range<usize>> {
        let (mut windows, mut start, end) = (Vec::new(), 0, self.frames.len());
        while end - start > WINDOW_FRAMES {
            let full = start + WINDOW_FRAMES;
            let cut = self.quietest(full - CUT_WITHIN..full.min(end - SHORTEST_WINDOW));
            windows.push(std::mem::replace(&mut start, cut)..cut);
        }
        windows.extend((start < end).then_some(start..end));
        windows
    }

    pub fn samples(&self, window: &Range<usize>) -> Vec<i16> {
        let of_frame = |&frame: &usize| &self.samples[frame * HOP..self.samples.len().min((frame + 1) * HOP)];
        self.frames[window.clone()].iter().flat_map(of_frame).copied().collect()
    }

    /// The length of the tape. Windows and words are placed by its frames, not by the recording's.
    pub fn frames(&self) -> usize {
        self.frames.len()
    }

    /// The best place for a cut. In an empty range, that is its start.
    pub fn quietest(&self, within: Range<usize>) -> usize {
        let level = |at: usize| i32::from(self.voice.loudness[self.frames[at.min(self.frames.len() - 1)]]);
        // The frame itself counts as much as all its neighbours, so that a short gap is cut in its middle.
        let noise = |&at: &usize| -> i32 {
            (0..=2 * QUIET_REACH).map(|step| level((at + step).saturating_sub(QUIET_REACH)) + level(at)).sum()
        };
        within.clone().rev().min_by_key(noise).unwrap_or(within.start)
    }

    /// The median level of some words, of which there must be one.
    pub fn typical_level(&self, words: &[Word]) -> i16 {
        let mut levels: Vec<i16> =
            words.iter().map(|word| self.voice.loudness[self.frames[word.first]]).collect();
        levels.sort_unstable();
        levels[levels.len() / 2]
    }

    /// How many of the frames hold a voice that is not much below `level`.
    pub fn voiced(&self, within: Range<usize>, level: i16) -> usize {
        let is_voiced =
            |&&frame: &&usize| self.voice.sounds[frame] && self.voice.loudness[frame] >= level - SAME_VOICE;
        self.frames.get(within).unwrap_or_default().iter().filter(is_voiced).count()
    }

    pub fn longest_silence(&self, within: Range<usize>) -> usize {
        let frames = self.frames.get(within).unwrap_or_default();
        frames.split(|&frame| self.voice.sounds[frame]).map(<[_]>::len).max().unwrap_or_default()
    }

    /// The runs, as frames of the recording, in which one of the ordered `words` was heard. Others are noises.
    pub fn runs_with(&self, words: &[Word]) -> Vec<Range<usize>> {
        let has_word = |run: &&Range<usize>| {
            let next = words.partition_point(|word| self.frames[word.last] + NEAR_RUN < run.start);
            words.get(next).is_some_and(|word| self.frames[word.first] < run.end + NEAR_RUN)
        };
        self.voice.runs.iter().filter(has_word).cloned().collect()
    }

    /// From the first to the last of the `runs` within a stretch of the tape.
    pub fn spoken_within(&self, stretch: Range<usize>, runs: &[Range<usize>]) -> Interval {
        let [start, end] =
            [stretch.start, stretch.end].map(|at| *self.frames.get(at).unwrap_or(&self.voice.sounds.len()));
        let inside = &runs[runs.partition_point(|run| run.end <= start)..];
        let inside = &inside[..inside.partition_point(|run| run.start < end)];
        let spoken =
            inside.first().zip(inside.last()).map(|(first, last)| first.start.max(start)..last.end.min(end));
        self.interval(spoken.unwrap_or(start..end))
    }

    /// Of frames of the recording.
    pub fn interval(&self, frames: Range<usize>) -> Interval {
        let seconds = |frame: usize| self.seconds().min(frame as f64 / FRAMES_A_SECOND as f64);
        Interval { start: seconds(frames.start), end: seconds(frames.end) }
    }
}
