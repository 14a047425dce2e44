//! The formats that symphonia reads.

use std::sync::LazyLock;

use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder, well_known as codecs};
use symphonia::core::codecs::registry::CodecRegistry;
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, Track, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream};
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::speech::RecordingFault;

use super::mixer::{Mixer, check_length, damaged};
use super::{Sound, amr};
use crate::source::Reading;

static DECODERS: LazyLock<CodecRegistry> = LazyLock::new(|| {
    let mut registry = CodecRegistry::new();
    symphonia::default::register_enabled_codecs(&mut registry);
    registry.register_audio_decoder::<symphonia_adapter_libopus::OpusDecoder>();
    registry
});

/// A packet that is damaged is skipped, and a file that is cut off gives what it has.
pub fn read(source: impl MediaSource) -> Reading<Sound> {
    let mut format = open(source)?;
    if format.first_track(TrackType::Audio).is_none() {
        return read_amr_track(&mut *format);
    }
    let (mut track, mut decoder) = open_sound_track(&*format)?;
    let (mut mixer, mut samples, mut fault) = (Mixer::default(), Vec::<f32>::new(), None);
    loop {
        match format.next_packet() {
            Ok(Some(packet)) if packet.track_id != track => {}
            Ok(Some(mut packet)) => {
                // An MP3 file that was added to goes on past the end that its header states.
                if packet.trim_end.get() >= packet.dur.get() {
                    packet.trim_end = Default::default();
                }
                match decoder.decode(&packet) {
                    Ok(sound) => {
                        sound.copy_to_vec_interleaved(&mut samples);
                        mixer.add(sound.spec().rate(), sound.spec().channels().count(), &samples)?;
                    }
                    Err(error) => fault = Some(error),
                }
            }
            // Ogg files that were joined.
            Err(Error::ResetRequired) => (track, decoder) = open_sound_track(&*format)?,
            ended => {
                return match ended.err().or(fault) {
                    Some(error) if mixer.is_empty() => Err(damaged(error)),
                    _ => mixer.finish(),
                };
            }
        }
    }
}

/// A file may not state its length, or only that of the first of several that were joined. Its packets tell it
/// far sooner than decoding them would. A video is too large to be read twice.
pub fn check_true_length(source: impl MediaSource) -> Reading<()> {
    let mut format = open(source)?;
    let timing = |format: &dyn FormatReader| {
        let track = sound_track(format).filter(|it| it.duration.is_none() || format.tracks().len() == 1)?;
        Some((track.id, f64::from(track.time_base?.numer.get()) / f64::from(track.time_base?.denom.get())))
    };
    let (mut timed, mut seconds, mut last) = (timing(&*format), 0.0, 0);
    while let Some((track, tick)) = timed {
        match format.next_packet() {
            Ok(Some(packet)) if packet.track_id != track => {}
            Ok(Some(packet)) => {
                // Matroska gives only starts. One that is damaged must not count for hours.
                let step = packet.pts.get().saturating_sub(std::mem::replace(&mut last, packet.pts.get()));
                seconds += (step as f64 * tick).clamp(0.0, 2.0);
                check_length(seconds as u64)?;
            }
            Err(Error::ResetRequired) => timed = timing(&*format),
            _ => break,
        }
    }
    Ok(())
}

fn open<'a>(source: impl MediaSource + 'a) -> Reading<Box<dyn FormatReader + 'a>> {
    let stream = MediaSourceStream::new(Box::new(source), Default::default());
    let probe = symphonia::default::get_probe();
    probe.probe(&Default::default(), stream, Default::default(), Default::default()).map_err(damaged)
}

fn sound_track(format: &dyn FormatReader) -> Option<&Track> {
    format.default_track(TrackType::Audio).or_else(|| format.first_track(TrackType::Audio))
}

fn open_sound_track(format: &dyn FormatReader) -> Reading<(u32, Box<dyn AudioDecoder>)> {
    let found =
        sound_track(format).and_then(|track| Some((track, track.codec_params.as_ref()?.audio()?.clone())));
    let (track, mut parameters) = found.ok_or(FileFault::Recording(RecordingFault::NoSoundTrack))?;
    if let Some((base, duration)) = track.time_base.zip(track.duration) {
        check_length(duration.get().saturating_mul(base.numer.get().into()) / u64::from(base.denom.get()))?;
    }
    match parameters.codec {
        // A container may state the microphone's rate, but Opus is always timed at this one.
        codecs::CODEC_ID_OPUS => parameters.sample_rate = Some(48_000),
        codecs::CODEC_ID_AAC => keep_aac_core(&mut parameters),
        _ => {}
    }
    match DECODERS.make_audio_decoder(&parameters, &Default::default()) {
        Ok(decoder) => Ok((track.id, decoder)),
        Err(Error::Unsupported(_)) => {
            Err(FileFault::Recording(RecordingFault::SoundCodec { codec: name(&parameters) }))
        }
        Err(error) => Err(damaged(error)),
    }
}

/// HE-AAC is plain AAC at half the rate, plus hints for making up the treble, which speech can do without.
fn keep_aac_core(parameters: &mut AudioCodecParameters) {
    const PLAIN: u8 = 2;
    const WITH_TREBLE: u8 = 5;
    const WITH_STEREO: u8 = 29;
    // Five bits of type, then four of the core's rate and four of its channels.
    if let Some(&[first, second, ..]) = parameters.extra_data.as_deref()
        && matches!(first >> 3, WITH_TREBLE | WITH_STEREO)
    {
        parameters.extra_data = Some([(PLAIN << 3) | (first & 0b111), second & 0b1111_1000].into());
    }
}

fn name(parameters: &AudioCodecParameters) -> String {
    let known = match parameters.codec {
        codecs::CODEC_ID_AAC => "AAC (surround, ELD or xHE)",
        codecs::CODEC_ID_OPUS => "Opus (surround)",
        codecs::CODEC_ID_AC3 | codecs::CODEC_ID_EAC3 | codecs::CODEC_ID_AC4 => "Dolby Digital",
        codecs::CODEC_ID_DCA => "DTS",
        codecs::CODEC_ID_MP1 | codecs::CODEC_ID_MP2 => "MP2",
        codecs::CODEC_ID_SPEEX => "Speex",
        other => return other.to_string(),
    };
    known.to_owned()
}

/// symphonia hands over the packets of an AMR track, but does not know that they are sound.
fn read_amr_track(format: &mut dyn FormatReader) -> Reading<Sound> {
    let header =
        |track: &Track| amr::header(track.time_base?.denom.get()).filter(|_| track.codec_params.is_none());
    let found = format.tracks().iter().find_map(|track| Some((track.id, header(track)?.to_vec())));
    let (track, mut bytes) = found.ok_or(FileFault::Recording(RecordingFault::NoSoundTrack))?;
    while let Ok(Some(packet)) = format.next_packet()
        && bytes.len() < amr::MOST_BYTES
    {
        if packet.track_id == track {
            bytes.extend_from_slice(&packet.data);
        }
    }
    amr::read(&bytes[..])
}
