//! BART against `transformers`, whose results `scripts/make_bart_reference.py` wrote, and rewriting through it.

use std::fs;
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::{Value, json};
use zhupi_domain::Error;
use zhupi_domain::engine::{Backbone, Device, Job, Models, Reply, Task};
use zhupi_domain::rewriting::{RewritingError, Rewritten, TextToRewrite, sentences};
use zhupi_engine::bart::{Bart, Search};
use zhupi_engine::device::Processor;
use zhupi_engine::encoder::Precision;

use crate::{default_models, fixture, run};

#[derive(Deserialize)]
struct Case {
    source: Vec<u32>,
    beams: usize,
    shortest: usize,
    longest: usize,
    length_penalty: f32,
    /// Each hypothesis's tokens and score.
    hypotheses: Vec<(Vec<u32>, f32)>,
    /// The first few, after the start and after each token of the best hypothesis.
    logits: Vec<Vec<f32>>,
}

fn backbone(folder: PathBuf) -> Backbone {
    Backbone { id: "bart".into(), folder }
}

fn assert_matches_transformers(name: &str, folder: PathBuf, processor: &Processor, count: usize) {
    let cases: Vec<Case> =
        serde_json::from_slice(&fs::read(fixture(&format!("{name}.json"))).unwrap()).unwrap();
    let bart = Bart::load(&backbone(folder), processor, Precision::Float).unwrap();
    for Case { source, beams, shortest, longest, length_penalty, hypotheses, logits } in
        cases.into_iter().take(count)
    {
        let search = Search { shortest, length_penalty, ..bart.search(beams, longest) };
        let mut sequence = bart.read(&source);
        for (&token, wanted) in [search.start].iter().chain(&hypotheses[0].0).zip(&logits) {
            let found = bart.step(&mut [(&mut sequence, token)]);
            let gap = found.iter().zip(wanted).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
            assert!(gap < 1e-3, "{name}: {gap}");
        }
        let found = bart.generate(&source, &search);
        assert_eq!(found.len(), hypotheses.len());
        for (found, (tokens, score)) in found.iter().zip(&hypotheses) {
            assert_eq!(&found.tokens, tokens, "{name}");
            assert!((found.score - score).abs() < 1e-3, "{name}: {found:?} against {score}");
        }
    }
}

#[test]
fn logits_and_beams_match_on_the_cpu() {
    for name in ["bart-seeded", "bart-chinese"] {
        assert_matches_transformers(name, fixture(name), &Processor::open(Device::Cpu).unwrap(), usize::MAX);
    }
}

#[test]
fn logits_and_beams_match_on_wgpu() {
    assert_matches_transformers("bart-seeded", fixture("bart-seeded"), &crate::encoder::GPU, 1);
}

#[test]
#[ignore = "needs facebook/bart-large-cnn, 1.6 GB, among the models"]
fn bart_large_cnn_matches() {
    let folder = default_models().chinese.folder.join("../../facebook/bart-large-cnn");
    assert_matches_transformers("bart-large-cnn", folder, &Processor::open(Device::Cpu).unwrap(), usize::MAX);
}

fn task(text: &str) -> Task {
    let text = TextToRewrite { text: text.into(), sentences: sentences(text), decided: Vec::new() };
    Task::Rewrite { texts: vec![text], protected: vec!["米多多".into()] }
}

fn models(folder: PathBuf) -> Models {
    Models { bart: Some(backbone(folder)), ..default_models() }
}

/// The small checkpoint was taught to spoil the name and the number, and to wander off from the last sentence.
#[test]
fn a_checkpoint_rewrites_and_is_kept_in_bounds() {
    let text = "通过这次活动，使我明白了很多道理。\n米多多和Tom大约跑了30米左右😀。春天来了，小草绿了。我们要认真学习。";
    let Some(Reply::Rewritten { sentences, .. }) = run(models(fixture("bart-chinese")), task(text)).pop()
    else {
        panic!("no reply")
    };
    let texts = |sentence: &Rewritten| {
        sentence.wordings.iter().map(|wording| wording.text.clone()).collect::<Vec<_>>()
    };
    assert_eq!(
        texts(&sentences[0])[..2],
        ["通过这次活动，我明白了很多道理。", "这次活动使我明白了很多道理。"]
    );
    assert_eq!(texts(&sentences[1])[0], "米多多和Tom大约跑了30米😀。");
    assert_eq!(
        sentences.iter().map(|sentence| sentence.seems_right).collect::<Vec<_>>(),
        [false, false, true, false]
    );
    assert!(sentences[3].wordings.is_empty(), "{sentences:?}");
}

#[test]
fn a_checkpoint_that_does_not_fit_is_refused() {
    let refusal = |file: &str, spoil: &dyn Fn(String) -> String| {
        let folder = tempfile::tempdir().unwrap();
        for name in ["config.json", "vocab.txt", "model.safetensors"] {
            fs::copy(fixture("bart-chinese").join(name), folder.path().join(name)).unwrap();
        }
        let path = folder.path().join(file);
        fs::write(&path, spoil(fs::read_to_string(&path).unwrap())).unwrap();
        let job = Job { device: Device::Cpu, models: models(folder.path().into()), task: task("你好。") };
        zhupi_engine::run(job, &drop).unwrap_err()
    };
    for (key, value) in
        [("decoder_attention_heads", 2), ("encoder_layers", 3), ("eos_token_id", 900), ("d_model", 0)]
    {
        let error = refusal("config.json", &|text| {
            let mut config: Value = serde_json::from_str(&text).unwrap();
            config[key] = json!(value);
            config.to_string()
        });
        assert!(matches!(error, Error::ModelDamaged { .. }), "{key}: {error}");
    }
    assert!(matches!(refusal("vocab.txt", &|text| text + "犇\n"), Error::ModelDamaged { .. }));
    let not_chinese = RewritingError::NotChineseBart { model: "bart".into() };
    assert_eq!(refusal("vocab.txt", &|text| text.replace('的', "the")), not_chinese.into());
}
