//! `trace` and `mastery`.

use std::fs;

use serde_json::json;
use zhupi_tests::{Home, part_of};

use crate::run::{PAPER, column, json, zhupi};

/// Each student has a strong skill and a weak one; question 0 is easy for all.
fn log(students: std::ops::Range<usize>) -> Vec<String> {
    let row = |student: usize, order: usize| {
        let is_right = order == 0 || (student % 2 == order % 2) != (student + order).is_multiple_of(11);
        format!("s{student},{order},q{order},k{},{},", order % 2, u8::from(is_right))
    };
    students.flat_map(|student| (0..12).map(move |order| row(student, order))).collect()
}

fn trace(home: &Home, rows: &[String]) -> Vec<f64> {
    home.write("b.csv", format!("student,order,question,skills,correct,time\n{}", rows.join("\n")));
    let outcome = zhupi(home, "trace --train a.csv --predict b.csv --json").succeeded();
    assert!(outcome.stderr.contains("Best-LR"), "{}", outcome.stderr);
    serde_json::from_value::<Vec<f64>>(column(&outcome.lines(), "p")).unwrap()
}

#[test]
fn trace_needs_no_model_and_answers_in_the_files_order() {
    let home = Home::new();
    home.write("a.csv", format!("student,order,question,skills,correct,time\n{}", log(0..30).join("\n")));
    let mut rows = log(40..42);
    let chances = trace(&home, &rows);
    assert_eq!(chances.len(), 24);
    assert!(chances[0] > 0.8 && chances[8] > 0.65 && chances[9] < 0.35, "{chances:?}");
    assert!(chances[20] < 0.35 && chances[21] > 0.65, "{chances:?}");
    rows.reverse();
    assert!(trace(&home, &rows).iter().rev().eq(&chances));
    assert!(!home.path().join("data/workspace.db").exists());

    home.write("bad.csv", "student,order,question,skills,correct,time\ns1,0,q0,k0,7,");
    zhupi(&home, "trace --train a.csv --predict bad.csv").failed_naming(&["bad.csv", "Line 2", "7"]);
    home.write("blank.csv", "student,question\ns1,q0");
    zhupi(&home, "trace --train blank.csv --predict a.csv").failed_naming(&["blank.csv", "no marked answer"]);
}

/// Student 1 fails only questions 1 to 4. Student 2 is absent, and student 3 has marks only in 5 to 9.
fn quiz() -> String {
    let row = |student: usize| {
        let mark = |question: usize| match student {
            1 => if question <= 4 { "0" } else { "4" }.to_owned(),
            2 => "缺考".into(),
            3 if question <= 4 => String::new(),
            _ => (2 + (student * (1 + question / 5) + question / 3) % 3).to_string(),
        };
        format!("0{student},Pupil{student},{}\n", (1..=9).map(mark).collect::<Vec<_>>().join(","))
    };
    let header: Vec<_> = (1..=9).map(|question| format!("第{question}题(4分)")).collect();
    format!("学号,姓名,{}\n{}", header.join(","), (1..=16).map(row).collect::<String>())
}

#[test]
fn marks_and_topics_become_mastery_and_practice() {
    let home = Home::with_models();
    let run = |arguments: &str| zhupi(&home, arguments).succeeded();
    home.write("quiz.csv", quiz());
    home.write("paper.txt", PAPER);
    run("course add 生物");
    run("course add-class 1 一班");
    zhupi(&home, "mastery show 1").failed_naming(&["no marks"]);
    run("exam import quiz.csv --course 1");
    zhupi(&home, "mastery show 1").failed_naming(&["topic"]);
    run("tags exam:1 set 1 2 3 4 --topic Cells");
    run("tags exam:1 set 5 6 7 8 --topic Blood");
    run("tags exam:1 set 9 --topic Seeds");

    let cell = |topic: usize, number: &str| {
        let shown = json(&home, "mastery show 1");
        let row = shown["students"].as_array().unwrap().iter().position(|own| own["number"] == number);
        shown["topics"][topic]["students"][row.unwrap()].clone()
    };
    let [cells, blood, seeds] = [0, 1, 2].map(|topic| cell(topic, "01"));
    assert!(
        cells["weak"] == true && cells["tentative"] == false && blood["weak"] == false,
        "{cells} {blood}"
    );
    assert_eq!((&seeds["answers"], &seeds["tentative"]), (&json!(1), &json!(true)));
    assert!(cell(1, "02").is_null() && cell(0, "03").is_null() && cell(1, "03")["answers"] == 4);
    assert!(run("mastery needs 1").stdout.contains("Pupil1 "));
    let curve = json(&home, "mastery curve 1 Pupil1 cells");
    assert_eq!(column(&curve["answers"], "mark"), json!([0.0, 0.0, 0.0, 0.0]));

    zhupi(&home, "mastery practice 1 --out sheets").failed_naming(&["no fitting question"]);
    run("import paper paper.txt --course 1");
    run("tags paper:1 set 1 2 --topic Cells");
    run("tags paper:1 set 3 --topic Blood");
    run("mastery practice 1 --student 01 --length 1 --out sheets --as word");
    let only = |folder| fs::read_dir(folder).unwrap().next().unwrap().unwrap().path();
    let sheet = part_of(&only(only(home.path().join("sheets"))), "word/document.xml");
    assert!(sheet.contains("Pupil1") && sheet.contains("Cells") && !sheet.contains("Blood"));
    // The paper of an exam to come must not leak.
    run("exam new --course 1 --paper 1");
    zhupi(&home, "mastery practice 1 --out sheets").failed_naming(&["no fitting question"]);
    run("mastery practice 1 --paper 1 --out sheets");

    run("exam enter 1 01 1=4 2=4 3=4 4=4");
    assert_eq!(cell(0, "01")["weak"], false);
    run("undo");
    assert_eq!(cell(0, "01"), cells);
}
