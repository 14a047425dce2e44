//! Other wordings, from the shipped rewriter and from a small BART that knows a few sentences by heart.

use serde_json::json;
use zhupi_tests::Home;

use crate::run::{column, json, text_lines, zhupi};

const FAULTY: &str = "通过这次活动，使我明白了很多道理。";
const MENDED: [&str; 2] = ["通过这次活动，我明白了很多道理。", "这次活动使我明白了很多道理。"];

#[test]
fn texts_and_files_are_rewritten_in_order_without_a_workspace() {
    let home = Home::with_small_bart();
    let shown = zhupi(&home, &format!("rewrite {FAULTY}春天来了，小草绿了。")).succeeded().stdout;
    for line in
        [&format!("1. {}  [使→ ", MENDED[0]), "#2 春天来了", "would leave this sentence", "bart-chinese"]
    {
        assert!(shown.contains(line), "{shown}");
    }

    home.write("句子.jsonl", text_lines(&["Good morning.", "我们要解决并发现学习中的问题。"]) + "{\n");
    let lines = zhupi(&home, "rewrite --file 句子.jsonl --json").failed_naming(&["句子.jsonl"]).lines();
    assert_eq!(lines[0], json!({ "text": "Good morning.", "sentences": [] }));
    let edit = &lines[1]["sentences"][0]["wordings"][0]["edits"][0];
    assert_eq!((&edit["replacement"], &edit["fine"]), (&json!("发现并解决"), &json!("语序不当")));
    assert!(lines[2]["error"].is_string());
    assert!(!home.path().join("data/workspace.db").exists());
}

#[test]
fn a_wording_that_she_takes_is_one_step_and_keeps_her_marks() {
    let home = Home::with_small_bart();
    home.write("作文/0401_林溪.txt", format!("活动\n{}", FAULTY.replace("道理", "到理")));
    json(&home, "course add 语文");
    json(&home, "course add-class 1 一班");
    // The essay is saved, and waits for the model that marks.
    zhupi(&home, "import essays 作文 --course 1");
    json(&home, "review 1 --mark 17-18=道 --type 错别字错误");

    let wordings = &json(&home, "rewrite --submission 1 --sentence 2")["sentences"][0]["wordings"];
    assert_eq!(column(wordings, "text").as_array().unwrap()[..2], MENDED);
    let taken = json(&home, "rewrite --submission 1 --sentence 2 --take 2");
    assert_eq!(taken["corrected"], format!("活动\n{}", MENDED[1]));
    assert_eq!(column(&taken["edits"], "own"), json!([true, true, true]));
    json(&home, "undo");
    assert_eq!(json(&home, "review 1")["corrected"], format!("活动\n{FAULTY}"));

    zhupi(&home, "rewrite --submission 1 --sentence 3").failed_naming(&["no such sentence"]);
    assert_eq!(zhupi(&home, "rewrite --submission 1 --sentence 2 --take 9").status, Some(1));
}

#[test]
fn the_shipped_rewriter_mends_a_sentence_and_keeps_its_name_and_number() {
    let home = Home::with_models();
    let reply = json(&home, "rewrite 通过这次活动，使张梓萌明白了3个道理。");
    let wordings = column(&reply["sentences"][0]["wordings"], "text");
    let wordings: Vec<&str> = wordings.as_array().unwrap().iter().filter_map(|text| text.as_str()).collect();
    assert!(wordings.contains(&"通过这次活动，张梓萌明白了3个道理。"), "{wordings:?}");
    assert!(wordings.iter().all(|text| text.contains("张梓萌") && text.contains('3')), "{wordings:?}");
}
