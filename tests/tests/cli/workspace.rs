use serde_json::{Value, json};
use zhupi_tests::Home;

use crate::run::{PAPER, column, json, zhupi};

fn with_paper() -> Home {
    let home = Home::with_models();
    home.write("小测.txt", PAPER);
    json(&home, "course add 生物");
    assert_eq!(json(&home, "import paper 小测.txt --course 1"), json!({ "paper": 1, "duplicate": false }));
    home
}

fn first_level(home: &Home) -> Value {
    json(home, "questions 1")["questions"][0]["cognitive"].clone()
}

#[test]
fn a_decision_moves_marks_in_the_heatmap_and_outlives_imports() {
    let home = with_paper();
    json(&home, "label 1 --cognitive evaluate --knowledge metacognitive");
    assert_eq!(json(&home, "import paper 小测.txt --course 1")["duplicate"], true);
    let cell = |home| json(home, "heatmap 1")["cells"][22].clone();
    assert_eq!((&cell(&home)["weight"], &cell(&home)["questions"]), (&json!(2.0), &json!([1])));
    let in_cell = json(&home, "questions 1 --cognitive evaluate --knowledge metacognitive");
    assert_eq!(column(&in_cell["questions"], "id"), json!([1]));

    let mut edited = json(&home, "preview --paper 1");
    edited["sections"][0]["questions"][0]["marks"] = json!(12);
    home.write("edited.json", edited.to_string());
    json(&home, "import paper edited.json --edited --course 1 --replace 1");
    assert!(zhupi(&home, "heatmap 1").succeeded().stdout.contains("12 (30%)"));

    json(&home, "undo");
    assert_eq!(cell(&home)["weight"], 2.0);
    assert_eq!(json(&home, "undo")["step"]["action"], "decide-labels");
    assert_eq!(cell(&home)["weight"], 0.0);
}

#[test]
fn essays_are_reviewed_deleted_and_brought_back() {
    let home = Home::with_models();
    home.write("春游/01_林溪.txt", "今天的作业我以经做完了。");
    json(&home, "course add 语文");
    let assignment = json(&home, "import essays 春游 --course 1");
    assert_eq!(
        (&assignment["title"], &assignment["submissions"][0]["undecided"]),
        (&json!("春游"), &json!(1))
    );
    assert_eq!(json(&home, "review 1")["corrected"], "今天的作业我以经做完了。");
    zhupi(&home, "review 1 --accept 1 --reject 9").failed_naming(&["no such item"]);
    json(&home, "review 1 --accept 1");

    json(&home, "resume --again 1");
    json(&home, "import essays 春游 --course 1");
    json(&home, "delete course:1");
    zhupi(&home, "review 1").failed_naming(&["no such item"]);
    json(&home, "undo");
    assert_eq!(zhupi(&home, "review 1 --corrected").succeeded().stdout, "今天的作业我已经做完了。\n");
    assert_eq!(column(&json(&home, "course")["courses"][0]["assignments"], "submissions"), json!([1]));
}

#[test]
fn the_sample_course_fills_many_cells_and_is_added_once() {
    let home = Home::with_models();
    let workspace = json(&home, "sample");
    assert_eq!(json(&home, "sample"), workspace);
    let course = &workspace["courses"][0];
    assert_eq!(
        (&course["papers"][0]["questions"], &course["assignments"][0]["submissions"]),
        (&json!(16), &json!(6))
    );

    let heatmap = json(&home, "heatmap 1");
    let weights: Vec<f64> = serde_json::from_value(column(&heatmap["cells"], "weight")).unwrap();
    assert_eq!((weights.iter().sum::<f64>(), &heatmap["basis"]["code"]), (100.0, &json!("marks")));
    assert!(weights.iter().filter(|&&weight| weight > 0.0).count() >= 6, "{weights:?}");
    let edits: Vec<u32> =
        serde_json::from_value(column(&json(&home, "submissions 1")["submissions"], "undecided")).unwrap();
    assert!(edits.iter().sum::<u32>() >= 6, "{edits:?}");
    assert_eq!(column(&json(&home, "submissions 1")["missing"], "name"), json!(["宋知远"]));
}

#[test]
fn a_refit_changes_the_suggestions_and_going_back_restores_them() {
    let home = with_paper();
    json(&home, "label 1 --cognitive evaluate");
    let shipped = first_level(&home);
    assert_eq!(json(&home, "seeds add evaluate 场所")["edited"], true);

    let heads = json(&home, "refit --device cpu");
    assert_eq!((&heads["in_use"], &heads["versions"][0]["decisions"]), (&json!(1), &json!(1)));
    assert!(heads["versions"][0]["scores"]["refitted"]["cognitive"].as_f64().unwrap() > 0.5);
    let refitted = first_level(&home);
    assert_ne!(refitted["suggested"], shipped["suggested"]);
    assert_eq!(refitted["value"], "evaluate");

    json(&home, "heads --use shipped");
    assert_eq!(first_level(&home), shipped);
}
