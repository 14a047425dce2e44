use std::fs;

use serde_json::{Value, json};
use zhupi_tests::Home;

use crate::run::{column, command, json, outcome, zhupi};
use crate::setup::{installed, mirror};

const STORY: &[u8] = include_bytes!("../../recordings/story.opus");
const READER: &[u8] = include_bytes!("../../../crates/engine/tests/fixtures/speech/reader.wav");
const MANDARIN: &[u8] = include_bytes!("../../../crates/engine/tests/fixtures/speech/mandarin.wav");
const TONE: &[u8] = include_bytes!("../../../crates/import/tests/recordings/tone.mp3");

fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

fn text(line: &Value) -> &str {
    line["text"].as_str().unwrap()
}

#[test]
fn recordings_are_transcribed_in_order_past_a_bad_file() {
    let home = Home::with_models();
    home.write("故事.opus", STORY);
    home.write("微信.amr", b"\x02#!SILK_V3");
    home.write("tone.mp3", TONE);
    home.write("中文.wav", MANDARIN);
    let run = zhupi(&home, "transcribe 故事.opus 微信.amr tone.mp3 中文.wav --json")
        .failed_naming(&["微信.amr", "SILK"]);
    let lines = run.lines();
    assert_eq!(column(&lines, "file"), json!(["故事.opus", "tone.mp3", "中文.wav"]));

    assert!(lines[0]["seconds"].as_f64().unwrap() > 30.0, "the story must cross a seam");
    assert_eq!(words(text(&lines[0])), words(include_str!("../../recordings/story.txt")));
    assert!((120.0..240.0).contains(&lines[0]["rate"]["per_minute"].as_f64().unwrap()));
    assert_eq!((text(&lines[1]), &lines[1]["rate"]), ("", &Value::Null));
    assert!(text(&lines[2]).contains("我们") && text(&lines[2]).ends_with('。'), "{}", lines[2]);
}

#[test]
fn only_the_speech_model_that_was_picked_is_downloaded() {
    let home = Home::new();
    let online = |arguments| outcome(command(&home, arguments).env("HF_ENDPOINT", mirror())).succeeded();
    online("models use whisper-tiny");
    fs::remove_file(home.path().join("models/openai/whisper-tiny/config.json")).unwrap();
    fs::create_dir(home.path().join("录音")).unwrap();
    home.write("录音/林小满.wav", READER);
    home.write("录音/说明.txt", "不是录音");
    let shown = online("transcribe 录音").stdout;
    assert!(
        shown.contains("sunlight") && shown.contains("words a minute") && shown.contains("whisper-tiny"),
        "{shown}"
    );
    assert_eq!(installed(&home), ["openai/whisper-tiny"]);

    let models = json(&home, "models remove whisper-tiny")["models"].as_array().unwrap().clone();
    let speech = models.iter().find(|model| model["role"] == "speech" && model["in_use"] == true).unwrap();
    assert_eq!((&speech["default"], &speech["needed"]), (&json!(true), &json!(false)));
}
