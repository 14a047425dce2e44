//! The encoder against values from `transformers`, written by `scripts/make_reference.py`.

use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use serde::Deserialize;
use zhupi_domain::Error;
use zhupi_domain::engine::{Backbone, Device};
use zhupi_engine::device::Processor;
use zhupi_engine::encoder::{Encoder, EntailmentHead, LanguageHead, Precision, Taps};

use crate::{default_models, fixture};

static CPU: LazyLock<Processor> = LazyLock::new(|| Processor::open(Device::Cpu).unwrap());
pub static GPU: LazyLock<Processor> =
    LazyLock::new(|| Processor::open(Device::Gpu).expect("no wgpu adapter"));

#[derive(Deserialize)]
struct Case {
    text: String,
    ids: Vec<u32>,
    states: Vec<f32>,
    beliefs: Vec<f32>,
}

fn cases(name: &str) -> Vec<Case> {
    serde_json::from_slice(&fs::read(fixture(&format!("{name}.json"))).unwrap()).unwrap()
}

fn load(folder: PathBuf, processor: &Processor, precision: Precision) -> Result<Encoder, Error> {
    Encoder::load(&Backbone { id: "under test".into(), folder }, processor, precision)
}

fn real_bert(precision: Precision) -> Encoder {
    load(default_models().chinese.folder, &CPU, precision).unwrap()
}

fn states(encoder: &Encoder, cases: &[Case]) -> Vec<Vec<f32>> {
    let inputs: Vec<&[u32]> = cases.iter().map(|case| &case.ids[..]).collect();
    encoder.states(&inputs, Taps::TOP, &|_| (), |_, states| {
        states.chunks(encoder.width(Taps::TOP)).flat_map(|state| state[..32].to_vec()).collect()
    })
}

#[track_caller]
fn assert_close(found: &[f32], wanted: &[f32], tolerance: f32) {
    assert_eq!(found.len(), wanted.len());
    for (found, wanted) in found.iter().zip(wanted) {
        assert!((found - wanted).abs() < tolerance, "{found} against {wanted}");
    }
}

fn assert_matches_transformers(encoder: &Encoder, name: &str) {
    let cases = cases(name);
    let head = LanguageHead::load(encoder, &Vec::from_iter(0..16)).unwrap();
    for (at, (case, batched)) in cases.iter().zip(states(encoder, &cases)).enumerate() {
        assert_eq!(encoder.tokenizer.tokenize(&case.text).ids, case.ids);
        assert_close(&batched, &case.states, 1e-4);
        assert_close(&states(encoder, &cases[at..=at])[0], &batched, 3e-5);
        let beliefs = head.forward(encoder.forward(&encoder.batch(vec![&case.ids]), Taps::TOP));
        assert_close(&beliefs[..case.beliefs.len()], &case.beliefs, 1e-4);
    }
}

#[test]
fn bert_base_chinese_matches_on_the_cpu() {
    assert_matches_transformers(&real_bert(Precision::Float), "bert-base-chinese");
}

#[test]
fn ernie_and_nezha_match_on_the_cpu() {
    for name in ["ernie", "nezha"] {
        assert_matches_transformers(&load(fixture(name), &CPU, Precision::Float).unwrap(), name);
    }
}

#[test]
fn ernie_and_nezha_match_on_wgpu() {
    for name in ["ernie", "nezha"] {
        assert_matches_transformers(&load(fixture(name), &GPU, Precision::Float).unwrap(), name);
    }
}

#[test]
fn the_entailment_model_matches_in_both_precisions() {
    #[derive(Deserialize)]
    struct Pair {
        first: String,
        second: String,
        ids: Vec<u32>,
        logits: Vec<f32>,
    }
    let pairs: Vec<Pair> = serde_json::from_slice(&fs::read(fixture("entailment.json")).unwrap()).unwrap();
    for (precision, tolerance) in [(Precision::Float, 1e-3), (Precision::Int8, 0.5)] {
        let encoder = load(default_models().entailment.folder, &CPU, precision).unwrap();
        let head = EntailmentHead::load(&encoder).unwrap();
        for pair in &pairs {
            assert_eq!(encoder.tokenizer.pair(&pair.first, &pair.second).0, pair.ids);
            let states = encoder.forward(&encoder.batch(vec![&pair.ids]), Taps::TOP);
            assert_close(&head.forward(states.narrow(0, 0, 1))[0], &pair.logits, tolerance);
        }
        let long = "word ".repeat(900);
        assert_eq!(encoder.tokenizer.pair(&long, &long).0.len(), 512);
    }
}

#[test]
fn eight_bit_products_stay_close() {
    let cases = cases("bert-base-chinese");
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    for (case, found) in cases.iter().zip(states(&real_bert(Precision::Int8), &cases)) {
        let cosine =
            dot(&found, &case.states) / (dot(&found, &found) * dot(&case.states, &case.states)).sqrt();
        assert!(cosine > 0.98, "{cosine}");
    }
}

#[test]
fn a_cut_off_checkpoint_is_reported_as_damaged() {
    for (name, weights) in [("ernie", "model.safetensors"), ("nezha", "pytorch_model.bin")] {
        let folder = tempfile::tempdir().unwrap();
        for file in ["config.json", "vocab.txt"] {
            fs::copy(fixture(name).join(file), folder.path().join(file)).unwrap();
        }
        fs::write(folder.path().join(weights), &fs::read(fixture(name).join(weights)).unwrap()[..20_000])
            .unwrap();
        let loaded = load(folder.path().into(), &CPU, Precision::Float);
        assert!(matches!(loaded, Err(Error::ModelDamaged { .. })));
    }
}
