use std::fs;
use std::path::Path;

use serde_json::json;
use zhupi_domain::engine::{Models, Reply, Subject, Table, Task};
use zhupi_domain::rewriting::{TextToRewrite, sentences};

use crate::{default_models, run};

const PROSE: &str = "cmrc2018 common-voice drcd gov-reports laws older-cuore older-luxun older-xiaohong older-xudishan \
    older-yudafu storybooks tatoeba tatoeba-converted wikipedia";
const TREE: &str = "1\t我们\t_\tPRON\t_\t_\t3\tnsubj\t_\t_\n2\t已经\t_\tADV\t_\t_\t3\tadvmod\t_\t_\n\
    3\t完成\t_\tVERB\t_\t_\t0\troot\t_\t_\n4\t作业\t_\tNOUN\t_\t_\t3\tobj\t_\t_\n\n";

/// The smallest folder of public data that training takes. Our own sentences are in the engine.
fn write_data(data: &Path) {
    let write = |name: &str, text: &str| {
        let path = data.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    for folder in PROSE.split(' ') {
        write(&format!("train/prose/{folder}/sentences.txt"), "清晨的雾还没有散，外婆已经在菜园里忙开了。\n");
    }
    for file in ["cscd_ns_dev/dev", "nlpcc2023_csc/dev", "grammargpt/train"] {
        write(&format!("train/essays/{file}.jsonl"), "");
    }
    write("train/lexicon/lex_confusion/pycorrector_shape.jsonl", "");
    for file in ["gsdsimp/zh_gsdsimp-ud-dev", "pud/zh_pud-ud-test"] {
        write(&format!("train/treebanks/ud-chinese-{file}.conllu"), &TREE.repeat(2));
    }
    let pair = json!({ "source": "我们大约来了十人左右。", "targets": ["我们大约来了十人。"] }).to_string();
    for file in ["mucgec/dev", "fcgec/valid", "cctc/train"] {
        write(&format!("measure/essays/{file}.jsonl"), &pair);
    }
}

fn tables(replies: Vec<Reply>) -> Vec<Table> {
    replies
        .into_iter()
        .filter_map(|reply| if let Reply::Table(table) = reply { Some(table) } else { None })
        .collect()
}

/// Returns the learning curve.
fn train(data: &Path, out: &Path, hours: f64) -> Table {
    let course = json!({ "steps": [4, 4], "checkpoint_steps": 3, "lessons": 8, "hours": hours });
    fs::write(out.join("rewriter-course.json"), course.to_string()).unwrap();
    let task = Task::Train { subject: Subject::Rewriter, data: data.into(), out: out.into() };
    tables(run(default_models(), task))
        .into_iter()
        .find(|table| table.title.starts_with("The rewriter after"))
        .unwrap()
}

#[test]
fn training_learns_resumes_exactly_and_gives_a_rewriter() {
    let [data, whole, parted] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let (data, whole, parted) = (data.path(), whole.path(), parted.path());
    write_data(data);
    let curve = train(data, whole, 6.0);
    let loss = curve.columns.iter().position(|column| column == "loss").unwrap();
    assert!(curve.rows[2].values[loss] < curve.rows[0].values[loss], "{curve:?}");

    assert_eq!(train(data, parted, 0.0).rows.len(), 1);
    assert_eq!(train(data, parted, 6.0).rows[2].values[1..], curve.rows[2].values[1..]);
    let weights = |folder: &Path| {
        ["zh-rewriter.safetensors", "zh-rewriter-judge.json"].map(|name| fs::read(folder.join(name)).unwrap())
    };
    assert!(weights(whole) == weights(parted));

    // It has hardly learned to do anything but copy, and that includes what the backbone cannot read.
    let models = || Models { heads: Some(whole.into()), ..default_models() };
    let text = "龘😀看了World Cup，花了3.5元。";
    let texts = vec![TextToRewrite { text: text.into(), sentences: sentences(text), decided: Vec::new() }];
    let replies = run(models(), Task::Rewrite { texts, protected: Vec::new() });
    assert!(
        matches!(&replies[..], [Reply::Rewritten { sentences, .. }] if sentences[0].seems_right),
        "{replies:?}"
    );

    let tables = tables(run(models(), Task::Eval { subject: Subject::Rewriter, data: data.into() }));
    let rewriter = tables[0].rows.iter().find(|row| row.name == "the rewriter").unwrap();
    assert_eq!(rewriter.values, tables[0].rows[0].values, "copying scores as the unchanged sentence does");
}
