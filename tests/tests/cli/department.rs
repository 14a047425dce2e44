use std::fs::{self, File};

use serde_json::json;
use zhupi_tests::Home;

use crate::run::{PAPER, column, json, zhupi};

/// A teacher with the sample course, whose pupils have handed in essays, and the bytes of her bundle.
fn teacher_with_bundle() -> (Home, Vec<u8>) {
    let home = Home::new();
    // Without models, the course is made and its labelling fails.
    zhupi(&home, "sample");
    zhupi(&home, "department export").failed_naming(&["teacher’s name"]);
    zhupi(&home, "tags paper:1 set 1 --topic 古诗").succeeded();
    let bundle = json(&home, "department export 1 --teacher 王芳")["path"].as_str().unwrap().to_owned();
    let bytes = fs::read(home.path().join(bundle)).unwrap();
    (home, bytes)
}

#[test]
fn a_folder_is_imported_compared_with_a_target_and_taken_back() {
    let home = Home::with_models();
    home.write("试卷/生物/王芳/2023秋期中.txt", PAPER);
    home.write("试卷/生物/王芳/2023秋期中答案.txt", "1. B\n2. C");
    home.write("试卷/生物/李明/2024春期中.txt", PAPER.replace("75", "80").replace("光照", "温度"));
    home.write("试卷/生物/李明/损坏.docx", b"PK\x03\x04 the rest never arrived");
    zhupi(&home, "department import 试卷").failed_naming(&["损坏.docx", "2023秋期中答案.txt", "Imported 2"]);
    assert_eq!(
        column(&json(&home, "department papers")["papers"], "filing"),
        json!([
            { "course": "生物", "teacher": "王芳", "term": "2023 Autumn" },
            { "course": "生物", "teacher": "李明", "term": "2024 Spring" },
        ])
    );
    let reuse = json(&home, "department reuse");
    let likeness: Vec<_> =
        reuse["questions"].as_array().unwrap().iter().map(|uses| &uses[1]["likeness"]).collect();
    assert_eq!(likeness, ["same", "same", "other-numbers", "reworded"]);

    zhupi(&home, "department target 50 50 50 0 0 0").failed_naming(&["add up to 100"]);
    zhupi(&home, "department target 20 20 20 20 20 0").succeeded();
    let question = &reuse["questions"][3][0]["question"];
    zhupi(&home, &format!("label {question} --cognitive create --knowledge procedural")).succeeded();
    let compared = zhupi(&home, "department compare --by teacher --confirmed --chart 图.svg").succeeded();
    assert!(compared.stdout.contains("100% (+100)"), "{}", compared.stdout);
    assert!(fs::read_to_string(home.path().join("图.svg")).unwrap().contains(">+100<"));
    let listed = json(&home, "department questions --cognitive create --confirmed");
    assert_eq!(column(&listed["papers"][0]["questions"], "id"), json!([question]));

    (0..3).for_each(|_| drop(zhupi(&home, "undo").succeeded()));
    assert_eq!(json(&home, "course")["courses"], json!([]));
}

#[test]
fn a_bundle_holds_nothing_of_any_pupil_and_merges_once() {
    let (teacher, bundle) = teacher_with_bundle();
    let text = String::from_utf8(bundle.clone()).unwrap();
    let course = &json(&teacher, "course")["courses"][0];
    let pupils = course["classes"][0]["students"].as_array().unwrap();
    assert!(pupils.len() > 1 && text.contains("古诗"));
    assert!(pupils.iter().all(|pupil| !text.contains(pupil["name"].as_str().unwrap())));
    let essay: Vec<char> = json(&teacher, "review 1")["text"].as_str().unwrap().chars().collect();
    assert!(essay.chunks_exact(12).all(|run| !text.contains(&String::from_iter(run))));

    let head = Home::new();
    head.write("a.zhupi", &bundle);
    head.write("mailed.txt", format!("\u{feff}{}", text.replace('\n', "\r\n")));
    assert_eq!(json(&head, "department merge a.zhupi")["added"], 1);
    assert_eq!(json(&head, "department merge mailed.txt")["unchanged"], 1);
    assert_eq!(json(&head, "department papers")["papers"][0]["filing"]["teacher"], "王芳");
    assert_eq!(json(&head, "tags paper:1")["questions"][0]["tags"]["topics"], json!(["古诗"]));
    zhupi(&head, "undo").succeeded();
    assert_eq!(json(&head, "course")["courses"], json!([]));
}

#[test]
fn a_bad_bundle_is_refused_with_its_cause_and_changes_nothing() {
    let text = String::from_utf8(teacher_with_bundle().1).unwrap();
    let head = Home::new();
    for (content, cause) in [
        (&text.as_bytes()[..text.len() / 2], "incomplete"),
        (text.lines().next().unwrap().as_bytes(), "incomplete"),
        (text.replace("古诗", "古文").as_bytes(), "altered"),
        (text.replacen("\"version\":1", "\"version\":2", 1).as_bytes(), "newer Zhupi"),
        (PAPER.as_bytes(), "not a Zhupi bundle"),
    ] {
        head.write("a.zhupi", content);
        zhupi(&head, "department merge a.zhupi").failed_naming(&["a.zhupi", cause]);
    }
    File::create(head.path().join("a.zhupi")).unwrap().set_len(101 << 20).unwrap();
    zhupi(&head, "department merge a.zhupi").failed_naming(&["a.zhupi", "100 MB"]);
    assert_eq!(json(&head, "course")["courses"], json!([]));
}

#[test]
fn a_sheet_s_tags_replace_the_teacher_s_only_when_she_says_so() {
    let home = Home::new();
    home.write("生物.txt", PAPER);
    home.write("细目表.csv", "题号,知识点\n1,光合作用\n2,消化\n9,遗传");
    zhupi(&home, "department import 生物.txt");
    zhupi(&home, "tags paper:1 set 1 --topic 叶绿体").succeeded();
    zhupi(&home, "tags paper:1 set 7 --topic 叶绿体").failed_naming(&["no question 7"]);
    let topics = || column(&column(&json(&home, "tags paper:1")["questions"], "tags"), "topics");
    let import = json(&home, "tags paper:1 import 细目表.csv");
    assert_eq!(import, json!({ "questions": 4, "named": 2, "kept": 1, "unknown": ["9"] }));
    assert_eq!(topics(), json!([["叶绿体"], ["消化"], [], []]));
    zhupi(&home, "tags paper:1 import 细目表.csv --replace").succeeded();
    assert_eq!(topics(), json!([["光合作用"], ["消化"], [], []]));
}
