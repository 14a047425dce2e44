use std::fs;

use serde_json::{Value, json};
use zhupi_tests::Home;

use crate::run::{PAPER, column, json, zhupi};

const MARKS: &str = "学号,姓名,第1题(2分),第2题(2分),3(1),3(2),第4题(16分)
0429,张梓萌,2,0,4,5.5,12
0430,王伟,缺考,,,,
0431,王伟,0,2,3,,9
";

fn course() -> Home {
    let home = Home::with_models();
    json(&home, "course add 生物");
    home
}

fn marks(home: &Home, exam: u32) -> Value {
    column(&json(home, &format!("exam show {exam}"))["rows"], "marks")
}

/// Two students, and questions of 2 and 4 marks.
fn typed_exam() -> Home {
    let home = course();
    json(&home, "exam new --course 1 --title 小测 --date 2026/11/5");
    home.write("roster.csv", "学号,姓名\n01,张梓萌\n02,林溪\n");
    json(&home, "roster 1 --import roster.csv");
    json(&home, "exam add 1 1=2 2=4");
    home
}

#[test]
fn a_sheet_becomes_an_exam_once_its_questions_are_answered_and_comes_back_out_the_same() {
    let home = course();
    home.write("期中.csv", MARKS);
    zhupi(&home, "exam import 期中.csv --course 1").failed_naming(&["3(1)", "--max"]);
    let preview = json(&home, "exam import 期中.csv --course 1 --max 3(1)=4,3(2)=6 --preview");
    assert_eq!((&preview["ready"], &preview["marks"]["new"]), (&json!(true), &json!(9)));
    assert_eq!(json(&home, "course")["courses"][0]["exams"], json!([]));

    json(&home, "exam import 期中.csv --course 1 --max 3(1)=4,3(2)=6");
    let stored =
        json!([[2.0, 0.0, 4.0, 5.5, 12.0], [null, null, null, null, null], [0.0, 2.0, 3.0, null, 9.0]]);
    assert_eq!(marks(&home, 1), stored);
    assert!(zhupi(&home, "course").stdout.contains("exam:1"));

    let path = json(&home, "exam export 1 excel --out out")["path"].clone();
    fs::rename(home.path().join(path.as_str().unwrap()), home.path().join("out.xlsx")).unwrap();
    json(&home, "exam import out.xlsx --course 1");
    assert_eq!(json(&home, "exam show 2")["rows"], json(&home, "exam show 1")["rows"]);

    home.write("paper.txt", PAPER);
    json(&home, "import paper paper.txt --course 1");
    assert_eq!(
        column(&json(&home, "exam edit 1 --paper 1")["questions"], "max"),
        json!([2.0, 2.0, 4.0, 6.0, 16.0])
    );
    json(&home, "delete paper:1");
    assert_eq!(marks(&home, 1), stored);
}

#[test]
fn a_mark_above_the_exams_maximum_is_named_by_row_and_column_in_either_layout() {
    let home = typed_exam();
    home.write("wide.csv", "学号,姓名,第1题,第2题\n1,张梓萌,2,4\n2,林溪,1,40\n");
    zhupi(&home, "exam import wide.csv --exam 1").failed_naming(&["Row 3, column D", "40"]);
    home.write("long.csv", "学号,姓名,题号,得分\n1,张梓萌,1,2\n2,林溪,1,1\n1,张梓萌,2,4\n2,林溪,2,40\n");
    zhupi(&home, "exam import long.csv --exam 1").failed_naming(&["Row 5, column D", "40"]);
    json(&home, "exam import long.csv --exam 1 --despite-faults");
    assert_eq!(marks(&home, 1), json!([[2.0, 4.0], [1.0, null]]));
    json(&home, "undo");
    assert_eq!(marks(&home, 1), json!([[null, null], [null, null]]));
}

#[test]
fn marks_are_typed_and_slips_are_refused() {
    let home = typed_exam();
    json(&home, "exam enter 1 1 1=0 2=3.5");
    json(&home, "exam absent 1 林溪 --reason 缓考");
    zhupi(&home, "exam enter 1 张梓萌 1=3").failed_naming(&["张梓萌", "between 0 and 2"]);
    zhupi(&home, "exam enter 1 周舟 1=1").failed_naming(&["周舟"]);
    zhupi(&home, "exam enter 1 01 9=1").failed_naming(&["question 9"]);
    zhupi(&home, "exam edit 1 --date 5/11/2026").failed_naming(&["year first"]);
    let shown = zhupi(&home, "exam show 1 --lang zh").succeeded().stdout;
    assert!(["2026-11-05", "满分", "3.5", "缓考"].iter().all(|text| shown.contains(text)), "{shown}");
}

#[test]
fn answers_are_suggested_by_key_and_by_content_and_become_marks_only_when_accepted() {
    let home = typed_exam();
    let answers = "学号,姓名,第1题作答,第2题作答\n01,张梓萌,AC,叶绿体利用光能把二氧化碳和水合成有机物\n02,林溪,A,我今天吃了苹果\n";
    home.write("answers.csv", answers);
    json(&home, "exam import answers.csv --exam 1");
    json(&home, "exam scheme 1 1 --key AC --partial half");
    json(&home, "exam scheme 1 2 --item 植物利用光能=2 --item 把二氧化碳和水转化成有机物=2");
    assert_eq!(column(&json(&home, "exam questions 1")["progress"], "suggested"), json!([2, 2]));
    assert_eq!(marks(&home, 1), json!([[null, null], [null, null]]));
    let hidden = zhupi(&home, "exam answers 1 2 --hide-names --evidence").succeeded().stdout;
    assert!(
        hidden.contains("student:1") && hidden.contains("covered") && !hidden.contains("张梓萌"),
        "{hidden}"
    );

    assert_eq!(json(&home, "exam accept 1 --keys-only")["count"], 2);
    json(&home, "exam mark 1 2 01 --item 1,2");
    json(&home, "exam mark 1 2 02 --accept");
    json(&home, "exam scheme 1 2 --item-points 1=1");
    let given = marks(&home, 1);
    assert_eq!((&given[0], &given[1][0]), (&json!([2.0, 3.0]), &json!(1.0)));
    assert!(given[1][1].as_f64().unwrap() <= 1.0, "{given}");
}

#[test]
fn a_silent_recording_is_a_blank_answer_until_she_types_what_was_said() {
    let home = typed_exam();
    let header =
        b"RIFF\x24\x7d\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x80\x3e\0\0\0\x7d\0\0\x02\0\x10\0data\0\x7d\0\0";
    fs::create_dir(home.path().join("spoken")).unwrap();
    for name in ["01_张梓萌.wav", "新录音.wav"] {
        fs::write(home.path().join("spoken").join(name), [&header[..], &[0; 32_000]].concat()).unwrap();
    }
    home.write("spoken/notes.txt", "not a recording");
    json(&home, "exam scheme 1 1 --key 叶绿体");
    zhupi(&home, "exam recordings 1 1 spoken").failed_naming(&["notes.txt", "whose"]);
    assert_eq!(json(&home, "exam recording 1 2 --student 林溪 --save out")["transcript"]["text"], "");
    assert!(home.path().join("out/recording-2.wav").exists());

    json(&home, "exam answer 1 1 01 叶绿体");
    json(&home, "exam accept 1");
    assert_eq!(marks(&home, 1), json!([[2.0, null], [0.0, null]]));
}

#[test]
fn the_sample_has_three_exams_and_answers_left_to_mark() {
    let home = Home::with_models();
    let exams = json(&home, "sample")["courses"][0]["exams"].clone();
    assert_eq!(column(&exams, "unmarked"), json!([0, 0, 14]));
    assert_eq!(json(&home, "sample")["courses"][0]["exams"], exams);
    assert_eq!(json(&home, "exam accept 3")["count"], 14);
}
