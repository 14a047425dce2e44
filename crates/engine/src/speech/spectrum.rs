//! Sound as power spectra, a hundred a second, and as the log-mel picture that Whisper reads.

use std::f32::consts::TAU;

use realfft::RealFftPlanner;
use zhupi_domain::speech::SAMPLE_RATE;

/// Samples from one frame to the next.
pub const HOP: usize = 160;
pub const FRAMES_A_SECOND: usize = SAMPLE_RATE / HOP;
/// Whisper always listens to half a minute.
pub const WINDOW_FRAMES: usize = 30 * FRAMES_A_SECOND;
/// One of the encoder's states stands for this many frames.
pub const FRAMES_A_STATE: usize = 2;
const SIZE: usize = 400;
pub const HERTZ_A_BIN: usize = SAMPLE_RATE / SIZE;
const BINS: usize = SIZE / 2 + 1;

/// Passes on the power spectrum of each frame. The sound is mirrored at both ends.
pub fn for_each_spectrum(samples: &[i16], mut each: impl FnMut(&[f32; BINS])) {
    let transform = RealFftPlanner::<f32>::new().plan_fft_forward(SIZE);
    let taper: [f32; SIZE] =
        std::array::from_fn(|at| (1.0 - (TAU * at as f32 / SIZE as f32).cos()) / 65_536.0);
    let (mut spectrum, mut scratch) = (transform.make_output_vec(), transform.make_scratch_vec());
    for centre in (0..samples.len()).step_by(HOP) {
        let last = samples.len() - 1;
        let sample =
            |at: usize| samples[last.saturating_sub(last.abs_diff((centre + at).abs_diff(SIZE / 2)))];
        let mut frame: [f32; SIZE] = std::array::from_fn(|at| f32::from(sample(at)) * taper[at]);
        transform
            .process_with_scratch(&mut frame, &mut spectrum, &mut scratch)
            .expect("the lengths fit the plan");
        each(&std::array::from_fn(|bin| spectrum[bin].norm_sqr()));
    }
}

/// `[bands, frames]`, of the samples followed by silence.
pub fn log_mel(samples: &[i16], bands: usize, frames: usize) -> Vec<f32> {
    let mut padded = samples.to_vec();
    padded.resize(frames * HOP, 0);
    let filters = mel_filters(bands);
    let (mut picture, mut frame) = (vec![0.0; bands * frames], 0);
    for_each_spectrum(&padded, |spectrum| {
        for (band, filter) in filters.iter().enumerate() {
            let power: f32 = filter.iter().map(|&(bin, weight)| spectrum[bin] * weight).sum();
            picture[band * frames + frame] = power.max(1e-10).log10();
        }
        frame += 1;
    });
    let floor = picture.iter().copied().fold(f32::MIN, f32::max) - 8.0;
    picture.into_iter().map(|level| (level.max(floor) + 4.0) / 4.0).collect()
}

/// Triangles of equal area on Slaney's scale, which is linear below 1 kHz and logarithmic above.
fn mel_filters(bands: usize) -> Vec<Vec<(usize, f32)>> {
    let step = 6.4_f64.ln() / 27.0;
    let top = 15.0 + (SAMPLE_RATE as f64 / 2_000.0).ln() / step;
    let edge = |at: usize| match top * at as f64 / (bands + 1) as f64 {
        mel if mel < 15.0 => mel * 200.0 / 3.0,
        mel => 1_000.0 * (step * (mel - 15.0)).exp(),
    };
    let triangle = |band: usize| {
        let [low, peak, high] = [band, band + 1, band + 2].map(edge);
        let weight = |bin: usize| {
            let hertz = (bin * HERTZ_A_BIN) as f64;
            let height = ((hertz - low) / (peak - low)).min((high - hertz) / (high - peak));
            (height > 0.0).then_some((bin, (2.0 * height / (high - low)) as f32))
        };
        (0..BINS).filter_map(weight).collect()
    };
    (0..bands).map(triangle).collect()
}
