use std::fs::File;
use std::io::{Seek, SeekFrom, Write};

use zhupi_tests::Home;

use crate::run::{command, json, outcome, text_lines, zhupi};
use crate::setup::{installed, mirror};

const MINILM: &str = "sentence-transformers/all-MiniLM-L12-v2";

#[test]
fn a_pack_sets_up_a_machine_without_a_network_where_damage_is_found_and_repaired() {
    let (connected, offline) = (Home::with_models(), Home::new());
    let pack = offline.path().join("U 盘/模型 包.zip");
    outcome(command(&connected, "models export").arg(&pack).arg("minilm")).succeeded();
    outcome(command(&offline, "models import").arg(&pack)).succeeded();
    assert_eq!(installed(&offline), [MINILM]);
    offline.write("one.jsonl", text_lines(&["Define osmosis."]));
    let labels = json(&offline, "classify one.jsonl");

    let weights = offline.path().join("models").join(MINILM).join("model.safetensors");
    let mut weights = File::options().write(true).open(weights).unwrap();
    weights.seek(SeekFrom::End(-5000)).and_then(|_| weights.write_all(&[7; 64])).unwrap();
    drop(weights);
    zhupi(&offline, "classify one.jsonl").failed_naming(&[MINILM, "damaged", "zhupi models repair"]);

    File::options().write(true).open(&pack).unwrap().set_len(50_000_000).unwrap();
    outcome(command(&offline, "models import").arg(&pack)).failed_naming(&["模型 包.zip", "incomplete"]);

    outcome(command(&offline, "models repair").env("HF_ENDPOINT", mirror())).succeeded();
    assert_eq!(json(&offline, "classify one.jsonl"), labels);
}
