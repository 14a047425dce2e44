//! Whisper against `transformers`, whose tokens `scripts/make_speech_reference.py` wrote, and on sounds that are no speech.

use std::f32::consts::TAU;
use std::fs;

use serde::Deserialize;
use zhupi_domain::engine::{Backbone, Device, Models, Reply, Task};
use zhupi_domain::labels::Language;
use zhupi_domain::speech::{Recording, SAMPLE_RATE, Transcript};
use zhupi_engine::device::Processor;
use zhupi_engine::encoder::Precision;
use zhupi_engine::speech::Whisper;

use crate::{default_models, fixture, run};

#[derive(Deserialize)]
struct Case {
    file: String,
    language: Language,
    tokens: Vec<u32>,
}

fn tiny() -> Backbone {
    Backbone {
        id: "openai/whisper-tiny".into(),
        folder: default_models().speech.folder.with_file_name("whisper-tiny"),
    }
}

fn clip(name: &str) -> Vec<i16> {
    hound::WavReader::open(fixture("speech").join(name)).unwrap().into_samples().map(Result::unwrap).collect()
}

/// Of the first `count` clips, in one batch.
fn assert_matches_transformers(processor: &Processor, precision: Precision, count: usize) {
    let cases: Vec<Case> = serde_json::from_slice(&fs::read(fixture("speech/tokens.json")).unwrap()).unwrap();
    let whisper = Whisper::load(&tiny(), processor, precision).unwrap();
    let windows = cases[..count].iter().map(|case| (whisper.listen(&clip(&case.file)), case.language, 40));
    for (case, written) in cases.iter().zip(whisper.write(windows.collect(), &|| ())) {
        assert_eq!(written.tokens, case.tokens, "{}", case.file);
    }
}

fn transcribe(sounds: &[Vec<i16>]) -> Vec<Transcript> {
    let folder = tempfile::tempdir().unwrap();
    let sample_format = hound::SampleFormat::Int;
    let spec =
        hound::WavSpec { channels: 1, sample_rate: SAMPLE_RATE as u32, bits_per_sample: 16, sample_format };
    let write = |(at, samples): (usize, &Vec<i16>)| {
        let path = folder.path().join(format!("{at}.wav"));
        let mut writer = hound::WavWriter::create(&path, spec).unwrap();
        samples.iter().for_each(|&sample| writer.write_sample(sample).unwrap());
        Recording { path, language: None }
    };
    let task = Task::Transcribe { recordings: sounds.iter().enumerate().map(write).collect() };
    let transcript = |reply| {
        if let Reply::Transcript { transcript, .. } = reply { transcript } else { panic!("{reply:?}") }
    };
    run(Models { speech: tiny(), ..default_models() }, task).into_iter().map(transcript).collect()
}

/// `wave` gets the time and a random number.
fn sound(seconds: usize, wave: impl Fn(f32, f32) -> f32) -> Vec<i16> {
    let mut random = fastrand::Rng::with_seed(7);
    (0..seconds * SAMPLE_RATE)
        .map(|at| wave(at as f32 / SAMPLE_RATE as f32, random.f32() - 0.5) as i16)
        .collect()
}

#[test]
fn whisper_matches_token_for_token_on_the_cpu() {
    let cpu = Processor::open(Device::Cpu).unwrap();
    assert_matches_transformers(&cpu, Precision::Float, 3);
    assert_matches_transformers(&cpu, Precision::Int8, 1);
}

#[test]
fn the_cpu_hears_the_same_however_little_silence_is_left_to_thin() {
    let whisper = Whisper::load(&tiny(), &Processor::open(Device::Cpu).unwrap(), Precision::Int8).unwrap();
    let padded = |hundredths: usize| {
        let mut samples = clip("reader.wav");
        samples.resize(hundredths * SAMPLE_RATE / 100, 0);
        (whisper.listen(&samples), Language::En, 40)
    };
    // A full window is not thinned, and the next has room for one step.
    let written = whisper.write([3_000, 2_910, 500].map(padded).into(), &|| ());
    for thinned in &written[1..] {
        assert_eq!(thinned.tokens, written[0].tokens);
        assert!((thinned.confidence() - written[0].confidence()).abs() < 0.02);
    }
}

#[test]
fn whisper_matches_token_for_token_on_wgpu() {
    assert_matches_transformers(&crate::encoder::GPU, Precision::Float, 1);
}

#[test]
fn silence_hum_and_noise_are_not_words() {
    let sounds = [
        Vec::new(),
        vec![100],
        sound(40, |_, _| 0.0),
        sound(5, |_, noise| 20_000.0 * noise),
        sound(5, |time, noise| 9_000.0 * (TAU * 50.0 * time).sin().powi(5) + 50.0 * noise),
        sound(5, |time, _| if time % 1.0 < 0.3 { 9_000.0 * (TAU * 880.0 * time).sin() } else { 0.0 }),
        sound(5, |time, noise| noise * (100.0 + 20_000.0 * (-8.0 * (time % 1.3)).exp())),
    ];
    for (samples, transcript) in sounds.iter().zip(transcribe(&sounds)) {
        let seconds = samples.len() as f64 / SAMPLE_RATE as f64;
        assert_eq!(transcript, Transcript { seconds, model: tiny().id, ..Transcript::default() });
    }
}

#[test]
fn speech_around_a_long_pause_keeps_its_times() {
    let (speech, hiss) = (clip("reader.wav"), |seconds| sound(seconds, |_, noise| 60.0 * noise));
    let length = speech.len() as f64 / SAMPLE_RATE as f64;
    let heard =
        transcribe(&[[hiss(5), speech.clone(), hiss(40), clip("robot.wav"), hiss(20)].concat()]).remove(0);
    assert_eq!(heard.segments.len(), 2, "{heard:?}");
    assert!(heard.segments[0].text.ends_with("sunlight to make their own food."), "{heard:?}");
    let (first, pause) = (heard.segments[0].time, heard.pauses[0]);
    for (found, wanted) in [(first.start, 5.0), (pause.start, 5.0 + length), (pause.end, 45.0 + length)] {
        assert!((found - wanted).abs() < 0.5, "{heard:?}");
    }
    assert_eq!((first.end, heard.segments[1].time.start), (pause.start, pause.end));
}
