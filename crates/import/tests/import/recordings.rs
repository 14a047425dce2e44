//! Every fixture is a second of a 440 Hz tone, from `scripts/make_speech_reference.py`.

use std::f32::consts::TAU;
use std::io::Cursor;

use codec_core::codecs::amr::AmrCodec;
use codec_core::types::{CodecConfig, VariableRateCodec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use zhupi_domain::Error;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::speech::RecordingFault;
use zhupi_import::recording::{Sound, is_recording, read_recording, recording_from_bytes};

use crate::memory::Meter;
use crate::support::{PNG, with_file};

const TONES: [&str; 13] = [
    "tone.mp3",
    "tone.aac",
    "tone.m4a",
    "fragmented.m4a",
    "lossless.m4a",
    "tone.flac",
    "tone.ogg",
    "tone.opus",
    "browser.webm",
    "adpcm.wav",
    "video.mp4",
    "tone.amr",
    "phone.3gp",
];

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/recordings/{name}")).unwrap()
}

fn tone(rate: u32) -> impl Iterator<Item = i16> {
    (0..rate).map(move |at| (4_096.0 * (TAU * 440.0 * at as f32 / rate as f32).sin()) as i16)
}

/// Each channel is the tone times its gain.
fn wav(rate: u32, gains: &[i16]) -> Vec<u8> {
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec {
        channels: gains.len() as u16,
        sample_rate: rate,
        bits_per_sample: 16,
        sample_format,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    tone(rate)
        .flat_map(|sample| gains.iter().map(move |gain| sample * gain))
        .for_each(|sample| writer.write_sample(sample).unwrap());
    writer.finalize().unwrap();
    file.into_inner()
}

fn decoded(bytes: &[u8]) -> Sound {
    recording_from_bytes(bytes).unwrap()
}

fn fault(bytes: &[u8]) -> RecordingFault {
    match recording_from_bytes(bytes).map(|sound| sound.seconds()) {
        Err(FileFault::Recording(fault)) => fault,
        other => panic!("{other:?}"),
    }
}

/// Codecs add up to a few frames of silence.
fn assert_tone(sound: &Sound, seconds: f64, name: &str) {
    assert!((seconds - 0.03..seconds * 1.15).contains(&sound.seconds()), "{name} lasts {}", sound.seconds());
    let part = &sound.samples[3_200..6_400];
    let turns = part.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
    assert!((86..=90).contains(&turns), "{name} has a pitch of {}", 5 * turns);
    assert!(part.iter().any(|&sample| sample > 1_000), "{name} is faint");
}

#[test]
fn every_format_keeps_its_length_and_pitch_whatever_its_name() {
    for name in TONES {
        assert!(is_recording(&fixture(name)[..64]), "{name}");
        assert_tone(&with_file("答案.txt", fixture(name), read_recording).unwrap(), 1.0, name);
    }
}

#[test]
fn wide_band_amr_is_read() {
    let (mut codec, mut file) = (AmrCodec::new(&CodecConfig::amr_wb()).unwrap(), b"#!AMR-WB\n".to_vec());
    for frame in tone(16_000).collect::<Vec<_>>().chunks(320) {
        let frame = codec.encode_frame(frame).unwrap();
        file.push((frame.mode << 3) | 0b100);
        file.extend(frame.data);
    }
    assert_tone(&decoded(&file), 1.0, "AMR-WB");
}

#[test]
fn he_aac_plays_at_the_speed_of_its_core() {
    let mut file = fixture("tone.m4a");
    let at = file.windows(5).position(|bytes| bytes == [0x13, 0x88, 0x56, 0xe5, 0x00]).unwrap();
    // The same frames, declared as the core of a stream at 44.1 kHz.
    file[at..at + 5].copy_from_slice(&[0x2b, 0x8a, 0x08, 0x00, 0x00]);
    assert_tone(&decoded(&file), 1.0, "HE-AAC");
}

#[test]
fn any_rate_and_any_wiring_of_channels_give_the_same_tone() {
    let wirings: [(u32, &[i16]); 5] =
        [(7_919, &[1]), (16_000, &[1, -1]), (44_100, &[0, 1]), (48_000, &[1; 6]), (192_000, &[1])];
    for (rate, gains) in wirings {
        let sound = decoded(&wav(rate, gains));
        assert_eq!(sound.seconds(), 1.0);
        assert_tone(&sound, 1.0, &format!("{rate} {gains:?}"));
    }
}

#[test]
fn what_zhupi_wrote_is_read_back_unchanged() {
    let sound = Sound { samples: tone(16_000).chain([i16::MIN, i16::MAX]).collect() };
    assert_eq!(decoded(&sound.wav()).samples, sound.samples);
}

#[test]
fn a_recording_that_was_cut_off_gives_what_it_has() {
    let whole = wav(16_000, &[1]);
    assert_tone(&decoded(&whole[..16_044]), 0.5, "half a WAV");
    for unwritten in [0, 0xff] {
        let mut unfinished = whole.clone();
        [4..8, 40..44].into_iter().for_each(|length| unfinished[length].fill(unwritten));
        assert_tone(&decoded(&unfinished), 1.0, "a WAV without lengths");
    }
    for name in ["tone.mp3", "tone.aac", "tone.flac", "browser.webm", "fragmented.m4a", "tone.amr"] {
        let file = fixture(name);
        let seconds = decoded(&file[..file.len() * 4 / 5]).seconds();
        assert!((0.4..1.0).contains(&seconds), "{name} lasts {seconds}");
    }
}

#[test]
fn zeros_before_the_first_frame_are_skipped() {
    assert_tone(&decoded(&[vec![0; 700], fixture("tone.aac")].concat()), 1.0, "padded AAC");
}

#[test]
fn joined_files_are_read_to_their_end() {
    assert_tone(&decoded(&[fixture("tone.ogg"), fixture("tone.opus")].concat()), 2.0, "Vorbis and Opus");
    assert_tone(&decoded(&fixture("tone.mp3").repeat(2)), 2.0, "two MP3 files");
}

#[test]
fn what_cannot_be_read_is_named() {
    let codec = |name: &str| RecordingFault::SoundCodec { codec: name.into() };
    assert_eq!(fault(b"\x02#!SILK_V3\x0c\x00"), RecordingFault::Silk);
    assert_eq!(fault(b"\x30\x26\xb2\x75\x8e\x66\xcf\x11\xa6\xd9"), codec("WMA"));
    assert_eq!(fault(&fixture("dolby.mp4")), codec("Dolby Digital"));
    let mut gsm = wav(8_000, &[1]);
    gsm[20] = 0x31;
    assert_eq!(fault(&gsm), codec("compressed WAV, 0x0031"));
    assert_eq!(fault(&fixture("mute.mp4")), RecordingFault::NoSoundTrack);
    assert!(matches!(fault(&fixture("tone.m4a")[..900]), RecordingFault::RecordingDamaged { .. }));
    for other in [PNG, b"\xff\xfeT\x00h\x00e\x00", b"\xff\xd8\xff\xe0", b"\0\0\0\x18ftypheic", b"ID3,name\n"]
    {
        assert!(!is_recording(other));
        assert_eq!(fault(other), RecordingFault::NotRecording);
    }
    let empty = with_file("空.wav", b"", read_recording);
    assert!(matches!(empty, Err(Error::File { cause: FileFault::Empty, .. })));
}

#[test]
fn more_than_an_hour_is_refused() {
    let _turn = Meter::new();
    let too_long = RecordingFault::RecordingTooLong { minutes: 60 };
    let frames_without_data = vec![0x7c; 50 * 3_602];
    assert_eq!(fault(&[b"#!AMR\n", &frames_without_data[..]].concat()), too_long);
    let mut long = wav(4_000, &[1]);
    long[40..44].fill(0);
    long.resize(8_000 * 3_602, 0);
    assert_eq!(fault(&long), too_long);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), cases: 64, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_gives_a_short_sound_or_a_fault(
        name in select(&TONES[..]),
        changes in prop::collection::vec((any::<Index>(), any::<u8>()), 1..8),
    ) {
        let mut file = fixture(name);
        for (at, byte) in changes {
            *at.get_mut(&mut file) = byte;
        }
        prop_assert!(recording_from_bytes(&file).map_or(true, |sound| sound.seconds() < 20.0));
    }
}
