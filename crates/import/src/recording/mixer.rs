//! Decoded sound, at any rate and with any channels, into one channel at 16 kHz, piece by piece.

use std::fmt::Display;

use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Fft, FixedSync, Resampler};
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::speech::{RecordingFault, SAMPLE_RATE};

use super::Sound;
use crate::source::Reading;

const LONGEST_MINUTES: usize = 60;
const RATES: std::ops::RangeInclusive<usize> = 4_000..=384_000;
const CHUNK: usize = 2_048;

pub fn damaged(detail: impl Display) -> FileFault {
    FileFault::Recording(RecordingFault::RecordingDamaged { detail: detail.to_string() })
}

/// Whole seconds are counted, which lets through what a codec pads.
pub fn check_length(seconds: u64) -> Reading<()> {
    if seconds > 60 * LONGEST_MINUTES as u64 {
        return Err(FileFault::Recording(RecordingFault::RecordingTooLong { minutes: LONGEST_MINUTES }));
    }
    Ok(())
}

#[derive(Default)]
pub struct Mixer {
    samples: Vec<i16>,
    stretch: Option<Stretch>,
    /// Of the first two channels so far: the sum of their products, and of their squares.
    agreement: f64,
    energy: f64,
}

/// Sound at one rate. Files that were joined end to end may have several.
struct Stretch {
    rate: usize,
    /// `None` for sound that has the right rate.
    resampler: Option<Fft<f32>>,
    waiting: Vec<f32>,
    /// Where it begins in the output, and how many samples it has been given.
    start: usize,
    given: usize,
}

impl Mixer {
    pub fn add(&mut self, rate: u32, channels: usize, interleaved: &[f32]) -> Reading<()> {
        let rate = rate as usize;
        if !RATES.contains(&rate) || channels == 0 {
            return Err(damaged(format!("{channels} channels at {rate} Hz")));
        }
        if self.stretch.as_ref().is_none_or(|stretch| stretch.rate != rate) {
            self.flush()?;
            let resampler =
                (rate != SAMPLE_RATE).then(|| Fft::new(rate, SAMPLE_RATE, CHUNK, 1, FixedSync::Both));
            let resampler = resampler.transpose().map_err(damaged)?;
            let start = self.samples.len();
            self.stretch = Some(Stretch { rate, resampler, waiting: Vec::new(), start, given: 0 });
        }
        let mono = self.mono(channels, interleaved);
        if let Some(stretch) = &mut self.stretch {
            stretch.given += mono.len();
            stretch.pass(&mono, &mut self.samples)?;
        }
        check_length((self.samples.len() / SAMPLE_RATE) as u64)
    }

    pub fn is_empty(&self) -> bool {
        self.samples.is_empty() && self.stretch.as_ref().is_none_or(|stretch| stretch.given == 0)
    }

    pub fn finish(mut self) -> Reading<Sound> {
        self.flush()?;
        Ok(Sound { samples: self.samples })
    }

    /// A microphone wired across both channels gives them opposite signs, and their mean is silence.
    fn mono(&mut self, channels: usize, interleaved: &[f32]) -> Vec<f32> {
        let finite = |sample: &f32| if sample.is_finite() { *sample } else { 0.0 };
        if channels == 2 {
            for [left, right] in interleaved.as_chunks().0 {
                let (left, right) = (f64::from(finite(left)), f64::from(finite(right)));
                self.agreement += left * right;
                self.energy += left * left + right * right;
            }
        }
        let used = if self.agreement < -0.25 * self.energy { 1 } else { channels };
        let mean = |frame: &[f32]| frame[..used].iter().map(finite).sum::<f32>() / used as f32;
        interleaved.chunks_exact(channels).map(mean).collect()
    }

    /// Pushes out what the resampler holds, and takes back its delay.
    fn flush(&mut self) -> Reading<()> {
        let Some(mut stretch) = self.stretch.take() else { return Ok(()) };
        let delay = stretch.resampler.as_ref().map_or(0, Resampler::output_delay);
        let end = stretch.start + stretch.given * SAMPLE_RATE / stretch.rate;
        while self.samples.len() < end + delay {
            stretch.pass(&[0.0; CHUNK], &mut self.samples)?;
        }
        self.samples.drain(stretch.start..stretch.start + delay);
        self.samples.truncate(end);
        Ok(())
    }
}

impl Stretch {
    fn pass(&mut self, mono: &[f32], into: &mut Vec<i16>) -> Reading<()> {
        let mut keep =
            |samples: &[f32]| into.extend(samples.iter().map(|sample| (sample * 32_768.0).round() as i16));
        let Some(resampler) = &mut self.resampler else {
            keep(mono);
            return Ok(());
        };
        self.waiting.extend_from_slice(mono);
        let size = resampler.input_frames_next();
        for chunk in self.waiting.chunks_exact(size) {
            let chunk = InterleavedSlice::new(chunk, 1, size).map_err(damaged)?;
            keep(&resampler.process(&chunk, None).map_err(damaged)?.take_data());
        }
        self.waiting.drain(..self.waiting.len() / size * size);
        Ok(())
    }
}
