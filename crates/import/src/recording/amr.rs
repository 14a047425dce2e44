//! AMR, narrow and wide, as older phones record it: a file of its own, or a track of a 3GP file.

use std::io::Read;

use codec_core::codecs::amr::{AmrCodec, AmrFrameType, AmrStorageReader, AmrVariant};
use codec_core::types::{CodecConfig, CodedFrame, FrameKind, VariableRateCodec};

use super::Sound;
use super::mixer::{Mixer, check_length, damaged};
use crate::source::Reading;

const FRAMES_A_SECOND: u64 = 50;
/// More than the longest recording takes at the highest bit rate.
pub const MOST_BYTES: usize = 16 << 20;

/// The start of a file whose frames are at this rate.
pub fn header(rate: u32) -> Option<&'static [u8]> {
    let variants = [AmrVariant::NarrowBand, AmrVariant::WideBand];
    variants.into_iter().find(|variant| variant.sample_rate() == rate).map(AmrVariant::storage_magic)
}

/// A frame that is cut off or unknown ends the recording.
pub fn read(source: impl Read) -> Reading<Sound> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64).read_to_end(&mut bytes)?;
    let frames = || {
        let mut reader = AmrStorageReader::new(&bytes).map_err(damaged)?;
        Reading::Ok((reader.variant(), std::iter::from_fn(move || reader.next_frame().ok()?)))
    };
    check_length(frames()?.1.count() as u64 / FRAMES_A_SECOND)?;
    let (variant, frames) = frames()?;
    let config = if variant == AmrVariant::WideBand { CodecConfig::amr_wb() } else { CodecConfig::amr_nb() };
    let (mut codec, mut mixer) = (AmrCodec::new(&config).map_err(damaged)?, Mixer::default());
    for frame in frames {
        let (kind, mode) = match frame.frame_type {
            AmrFrameType::Speech(mode) => (FrameKind::Speech, mode.index()),
            AmrFrameType::Sid(_) => (FrameKind::ComfortNoise, 0),
            AmrFrameType::NoData => (FrameKind::NoData, 0),
            AmrFrameType::SpeechLost => (FrameKind::Lost, 0),
        };
        let coded = CodedFrame { kind, mode, quality_ok: frame.quality_ok, data: frame.data };
        let samples = codec.decode_frame(&coded).unwrap_or_else(|_| vec![0; variant.frame_samples()]);
        let samples: Vec<f32> = samples.into_iter().map(|sample| f32::from(sample) / 32_768.0).collect();
        mixer.add(variant.sample_rate(), 1, &samples)?;
    }
    mixer.finish()
}
