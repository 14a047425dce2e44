use serde_json::json;
use zhupi_tests::Home;

use crate::run::{PAPER, column, command, json, outcome, text_lines, zhupi};

#[test]
fn paper_labels_questions_and_parts_and_stores_nothing() {
    let home = Home::with_models();
    home.write("小测.txt", PAPER);
    let paper = json(&home, "paper 小测.txt");
    let questions = &paper["questions"];
    assert_eq!(column(questions, "number"), json!(["1", "2", "3", "4"]));
    assert_eq!(column(questions, "marks"), json!([2.0, 2.0, 10.0, 16.0]));
    assert_eq!((&paper["total_marks"], &paper["warnings"]), (&json!(30.0), &json!([])));
    assert_eq!(questions[0]["options"][1], json!({ "label": "B", "text": "叶绿体" }));
    assert_eq!(
        (&questions[0]["cognitive"], &questions[3]["cognitive"]),
        (&json!("remember"), &json!("create"))
    );
    assert_eq!(column(&questions[2]["parts"], "answer_type"), json!(["NUMERIC", "REASON"]));
    assert!(questions[0]["model"].as_str().unwrap().contains("bert-base-chinese"));
    assert!(!home.path().join("data").exists());
}

#[test]
fn paper_speaks_to_people_in_both_languages() {
    let home = Home::with_models();
    home.write("小测.txt", PAPER.replace("满分30分", "满分40分"));
    for (language, total, warning) in [("en", "Questions: 4.", "warning: "), ("zh", "共 4 题", "注意：")]
    {
        let shown = zhupi(&home, &format!("paper 小测.txt --lang {language}")).succeeded();
        assert!(shown.stdout.contains(total) && shown.stdout.contains("光合作用"), "{}", shown.stdout);
        assert!(shown.stderr.contains(warning) && shown.stderr.contains("40"), "{}", shown.stderr);
    }
}

#[test]
fn an_unreadable_paper_is_named_before_any_model_is_needed() {
    let home = Home::new();
    home.write("空白.docx", "");
    assert_eq!(zhupi(&home, "paper 空白.docx --json").failed_naming(&["空白.docx", "empty"]).stdout, "");
    zhupi(&home, "paper absent.docx").failed_naming(&["absent.docx"]);
}

#[test]
fn classify_answers_line_for_line_in_either_language() {
    let home = Home::with_models();
    let lines = text_lines(&["Who wrote Hamlet?", "为什么冬天湖面结冰而湖底不结冰？"])
        + "not JSON\n"
        + &text_lines(&["", "长江有多长？"]);
    home.write("questions.jsonl", lines);
    let labels =
        zhupi(&home, "classify questions.jsonl --json").failed_naming(&["questions.jsonl", "3"]).lines();
    let types = column(&labels, "answer_type");
    assert_eq!([&types[0], &types[1], &types[4]], ["HUMAN", "REASON", "NUMERIC"]);
    assert!(labels[2]["error"].is_string() && labels[3]["cognitive"].is_string());
    assert!(labels[0]["model"].as_str().unwrap().contains("MiniLM"));
}

#[test]
#[cfg(target_os = "linux")]
fn asking_for_a_gpu_that_is_not_there_costs_only_a_warning() {
    let home = Home::with_models();
    home.write("one.jsonl", text_lines(&["简述细胞膜的功能。"]));
    // Without Vulkan, wgpu tries OpenGL.
    let without_drivers = ["VK_DRIVER_FILES", "VK_ICD_FILENAMES", "__EGL_VENDOR_LIBRARY_FILENAMES"]
        .map(|name| (name, home.path().join("no-driver.json")));
    let shown =
        outcome(command(&home, "classify one.jsonl --json --device gpu").envs(without_drivers)).succeeded();
    assert!(shown.stderr.contains("processor"), "{}", shown.stderr);
    assert_eq!(shown.lines()[0], json(&home, "classify one.jsonl --device cpu"));
}

#[test]
fn eval_papers_counts_what_was_read_right() {
    let home = Home::new();
    home.write("set/zh/小测.txt", PAPER);
    let truth = |questions| json!({ "file": "小测.txt", "questions": questions, "total_marks": 30 });
    home.write("set/zh/truth.jsonl", format!("{}\n{}\n", truth(4), truth(5)));
    home.write("set/exchange-gift/one.gift", "Is ice cold? {T}\n");
    home.write("set/exchange-gift/SOURCE.md", "| File | Questions |\n|---|---|\n| `one.gift` | 1 |\n");
    let summary = column(&json(&home, "eval papers set")["tables"][2]["rows"], "values");
    assert_eq!(summary, json!([[1.0, 2.0, 0.5], [2.0, 2.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0]]));
}
