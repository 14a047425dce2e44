use std::fs;

use serde_json::json;
use zhupi_tests::workspaces::assert_sound;
use zhupi_tests::{Home, photo};

use super::{backups, files_holding, filled, kept_marks, marks};
use crate::run::{column, json, zhupi};

#[test]
fn no_byte_of_an_erased_student_is_left_in_the_data_folder() {
    let home = Home::new().with_workspace(2);
    home.write("text.txt", "My grandmother keeps bees.");
    home.write("again.txt", "My grandfather grows pears.");
    for command in [
        "review 2 --text text.txt --comment 字迹工整",
        "exam answer 1 1 02 线粒体",
        "backup now",
        "review 2 --text again.txt",
        "exam answer 1 1 02 高尔基体",
        "words add 周舟",
        "backup restore 3",
        "rename student:2 周小舟",
    ] {
        json(&home, command);
    }
    let wreck = fs::read(home.workspace()).unwrap();
    fs::write(home.workspace(), &wreck[1..]).unwrap();
    json(&home, "backup restore 3");
    json(&home, "rename student:2 周小舟");
    let words = ["周舟", "周小舟", "grandmother", "grandfather", "字迹工整", "线粒体", "高尔基体", "WAVEfmt"];
    let shown = zhupi(&home, "erase student:2").failed_naming(&["--yes"]).stdout;
    assert!(shown.contains("1 essay, 1 photo, 1 answer or mark, 1 recording"), "{shown}");
    assert!(words.iter().all(|trace| !files_holding(&home, trace).is_empty()));

    // A second window keeps the log from being removed as each command ends.
    let window = rusqlite::Connection::open(home.workspace()).unwrap();
    window.execute_batch("UPDATE courses SET name = name").unwrap();
    json(&home, "review 2 --note 0-2=字迹工整");
    json(&home, "erase student:2 --yes");
    for trace in words.iter().map(|word| word.as_bytes()).chain([&photo()[..]]) {
        assert_eq!(files_holding(&home, trace), [""; 0], "{}", String::from_utf8_lossy(trace));
    }
    drop(window);
    assert_eq!(backups(&home), json!(["restore", "manual", "automatic", "upgrade"]));
    json(&home, "backup restore 1");
    assert_eq!(marks(&home), json!([kept_marks()[0], kept_marks()[2]]));
    assert_eq!(json(&home, "review 1")["score"]["total"], 35.0);
    assert_sound(&home.workspace());
}

#[test]
fn what_was_learned_from_a_students_essay_goes_with_it() {
    let home = filled();
    assert!(files_holding(&home, "已").iter().any(|path| path.ends_with("habits.json")));
    json(&home, "erase student:1 --yes");
    assert_eq!(files_holding(&home, "已"), [""; 0]);
}

#[test]
fn a_deleted_student_comes_back_after_other_work() {
    let home = filled();
    json(&home, "delete student:1");
    json(&home, "exam enter 1 02 2=1");
    assert_eq!(column(&json(&home, "deleted")["deleted"], "name"), json!(["林溪", "删除的课程"]));
    json(&home, "deleted --bring-back student:1");
    assert_eq!(marks(&home), json!([[2.0, 3.5], [0.0, 1.0], [null, null]]));
}
