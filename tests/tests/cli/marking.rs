//! A class from its roster to its exports.

use std::fs;

use serde_json::{Value, json};
use zhupi_tests::{Home, part_of, photo};

use crate::run::{column, json, zhupi};

const SLIP: &str = "今天的作业我以经做完了。";

/// Essays 1 to 3: one with a slip, one in English, and one whose writer is misspelt.
fn class() -> Home {
    let home = Home::with_models();
    home.write("名单.csv", "学号,姓名\n0401,林溪\n0402,周舟\n0403,张梓萌\n0404,何田\n");
    home.write("春游/0401_林溪.txt", SLIP);
    home.write("春游/0402_周舟.txt", "Spring\nWe goes to the park.");
    home.write("春游/张子萌.txt", format!("{SLIP}我很高兴。"));
    for command in [
        "course add 语文",
        "course add-class 1 一班",
        "roster 1 --import 名单.csv",
        "import essays 春游 --course 1",
    ] {
        json(&home, command);
    }
    home
}

fn missing(home: &Home) -> Value {
    column(&json(home, "submissions 1")["missing"], "name")
}

#[test]
fn she_says_whose_an_essay_is_and_types_up_a_photo() {
    let home = class();
    assert_eq!(missing(&home), json!(["张梓萌", "何田"]));
    assert_eq!(json(&home, "review 3")["whose"], json!({ "doubt": "similar-name", "candidates": [3] }));
    json(&home, "review 3 --student 3");
    home.write("何田.png", photo());
    json(&home, "import essays 何田.png --assignment 1");
    assert_eq!(missing(&home), json!([]));

    home.write("typed.txt", SLIP);
    let typed = json(&home, "review 4 --text typed.txt --save-photos 照片");
    assert_eq!(typed["edits"][0]["edit"]["replacement"], "已");
    assert_eq!(fs::read(home.path().join("照片/何田.png")).unwrap(), photo());

    json(&home, "review 4 --accept 1");
    home.write("typed.txt", format!("晚上\n{SLIP}"));
    assert_eq!(json(&home, "review 4 --text typed.txt")["corrected"], "晚上\n今天的作业我已经做完了。");
}

#[test]
fn exports_hold_her_decisions_alone_and_overwrite_nothing() {
    let home = class();
    let mut rubric = json(&home, "rubric 1");
    rubric["expected_length"] = json!(0);
    // As PowerShell redirects it.
    let wide: Vec<u8> = format!("\u{FEFF}{rubric}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    home.write("rubric.json", wide);
    json(&home, "rubric 1 --set rubric.json");
    json(&home, "comments add 再写具体些。");
    zhupi(&home, "review 1 --accept 1 --points 1=21").failed_naming(&["between 0 and 20"]);
    assert_eq!(json(&home, "review 1")["summary"]["accepted"], 0);
    let marked = json(
        &home,
        "review 1 --accept 1 --note 0-5=点明时间 --bank 1 --points content=18,2=17,3=16 --fluency average",
    );
    // No title costs 2 and the wrong character 1.
    assert_eq!((&marked["score"]["total"], &marked["summary"]["finished"]), (&json!(48.0), &json!(true)));
    let english = json(&home, "review 2 --mark 10-14=go --type 其他搭配不当 --points 1=0,2=0,3=0");
    assert_eq!(english["corrected"], "Spring\nWe go to the park.");
    assert_eq!(column(&json(&home, "submissions 1")["submissions"], "total"), json!([null, 48.0, 0.0]));
    assert_eq!(json(&home, "faults 1")["faults"], 2);

    let export = |kind: &str| {
        let shown = zhupi(&home, &format!("export 1 {kind} --out 导出")).succeeded();
        assert!(shown.stderr.contains("undecided"), "{}", shown.stderr);
        home.path().join(shown.stdout.trim())
    };
    let folder = export("word");
    let essay = part_of(&folder.join("0401_林溪.docx"), "word/document.xml");
    assert!(essay.contains("<w:ins ") && essay.contains("再写具体些。"));
    assert!(part_of(&folder.join("0401_林溪.docx"), "word/comments.xml").contains("点明时间"));
    assert!(!part_of(&folder.join("张子萌.docx"), "word/document.xml").contains("<w:ins "));
    assert!(part_of(&export("faults-word"), "word/document.xml").contains('已'));
    assert!(part_of(&export("marks"), "xl/sharedStrings.xml").contains("Not handed in"));
    assert!(fs::read(export("faults-pdf")).unwrap().starts_with(b"%PDF"));

    let first = export("pdf");
    fs::write(&first, "hers").unwrap();
    assert!(fs::read(export("pdf")).unwrap().starts_with(b"%PDF"));
    assert_eq!(fs::read_to_string(first).unwrap(), "hers");
}

#[test]
fn a_word_on_her_list_is_hidden_at_once_and_never_marked_again() {
    let home = class();
    json(&home, "words add 以经");
    assert_eq!(json(&home, "review 1")["edits"], json!([]));
    assert_eq!(json(&home, "essay 春游/0401_林溪.txt")["corrected"], SLIP);
    json(&home, "words remove 以经");
    assert_eq!(json(&home, "review 1")["summary"]["undecided"], 1);
}

#[test]
fn what_she_keeps_rejecting_is_no_longer_suggested_until_she_has_it_forgotten() {
    let home = Home::with_models();
    zhupi(&home, "train essay --workspace").failed_naming(&["nothing to learn"]);
    for name in ["林溪", "周舟", "何田", "许诺", "唐欣"] {
        home.write(&format!("春游/{name}.txt"), SLIP);
    }
    json(&home, "course add 语文");
    json(&home, "import essays 春游 --course 1");
    (1..=5).for_each(|essay| drop(json(&home, &format!("review {essay} --reject 1 --fluency failing"))));

    let learned = json(&home, "train essay --workspace");
    assert_eq!((&learned["learned"]["changes"][0]["written"], &learned["grades"]), (&json!("以"), &json!(5)));
    assert!(!json(&home, "essay 春游/林溪.txt")["corrected"].as_str().unwrap().contains('已'));
    assert_eq!(json(&home, "train essay --workspace"), learned);
    assert!(zhupi(&home, "train essay --show").succeeded().stdout.contains("以→已"));

    assert_eq!(json(&home, "train essay --forget")["learned"], Value::Null);
    assert_eq!(json(&home, "essay 春游/林溪.txt")["corrected"], "今天的作业我已经做完了。");
}
