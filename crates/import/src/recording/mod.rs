//! Recordings, and the sound tracks of videos, as 16 kHz mono. `docs/speech.md` lists the formats.

mod amr;
mod container;
mod kind;
mod mixer;

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use symphonia::core::io::{MediaSource, ReadOnlySource};
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::speech::{RecordingFault, SAMPLE_RATE};
use zhupi_domain::{Error, Result};

use crate::source::{Reading, guarded};
use kind::Kind;

/// A phone's video takes up to 400 MB a minute. The file is streamed, never held in memory.
const LARGEST_MB: u64 = 4_096;
/// Enough for any WAV header that a recorder writes.
const START_BYTES: u64 = 8_192;

/// One channel at [`SAMPLE_RATE`].
pub struct Sound {
    pub samples: Vec<i16>,
}

impl Sound {
    pub fn seconds(&self) -> f64 {
        self.samples.len() as f64 / SAMPLE_RATE as f64
    }

    /// The file that the engine transcribes and the window plays.
    pub fn wav(&self) -> Vec<u8> {
        let (sample_rate, sample_format) = (SAMPLE_RATE as u32, hound::SampleFormat::Int);
        let spec = hound::WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format };
        let mut file = Cursor::new(Vec::new());
        let written = hound::WavWriter::new(&mut file, spec).and_then(|mut writer| {
            self.samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
            writer.finalize()
        });
        written.expect("memory takes any write");
        file.into_inner()
    }
}

/// Whether a file that begins with these bytes holds sound or video. Its first 64 bytes are enough.
pub fn is_recording(start: &[u8]) -> bool {
    Kind::of(start).is_some()
}

pub fn read_recording(path: &Path) -> Result<Sound> {
    let read = || {
        if !path.metadata()?.is_file() {
            return Err(FileFault::Recording(RecordingFault::NotRecording));
        }
        decode(|| File::open(path))
    };
    guarded(read).map_err(|cause| Error::file(path, cause))
}

pub fn recording_from_bytes(bytes: &[u8]) -> Result<Sound, FileFault> {
    guarded(|| decode(|| Ok(Cursor::new(bytes))))
}

fn decode<S: MediaSource>(open: impl Fn() -> std::io::Result<S>) -> Reading<Sound> {
    let mut source = open()?;
    let length = source.byte_len().unwrap_or_default();
    if length == 0 {
        return Err(FileFault::Empty);
    } else if length > LARGEST_MB << 20 {
        return Err(FileFault::Recording(RecordingFault::RecordingTooLarge { limit_mb: LARGEST_MB }));
    }
    let mut start = Vec::new();
    source.by_ref().take(START_BYTES).read_to_end(&mut start)?;
    match Kind::of(&start) {
        Some(Kind::Amr) => amr::read(Cursor::new(start).chain(source)),
        Some(Kind::Wav) => {
            mend_wav_lengths(&mut start, length);
            container::read(ReadOnlySource::new(Cursor::new(start).chain(source)))
        }
        Some(Kind::Container) => {
            container::check_true_length(open()?)?;
            container::read(open()?)
        }
        Some(Kind::Refused(fault)) => Err(FileFault::Recording(fault)),
        None => Err(FileFault::Recording(RecordingFault::NotRecording)),
    }
}

/// A recorder that streams, or is switched off, leaves lengths of zero or far past the file's end.
/// RF64 is WAV with such lengths.
fn mend_wav_lengths(start: &mut [u8], file: u64) {
    let rest = |at: usize| u32::try_from(file - at as u64 - 8).unwrap_or(u32::MAX);
    start[..4].copy_from_slice(b"RIFF");
    start[4..8].copy_from_slice(&rest(0).to_le_bytes());
    let mut at = 12;
    while let Some([name @ .., a, b, c, d]) = start.get(at..at + 8) {
        let stated = u32::from_le_bytes([*a, *b, *c, *d]);
        if name == b"data" && (stated == 0 || stated > rest(at)) {
            return start[at + 4..at + 8].copy_from_slice(&rest(at).to_le_bytes());
        }
        at += 8 + (stated as usize).next_multiple_of(2);
    }
}
