use std::fs;

use serde_json::{Value, json};
use zhupi_tests::workspaces::{assert_sound, files_below, select};
use zhupi_tests::{Home, part_of, photo};

use super::{FORMAT, backups, filled, kept_marks, marks};
use crate::run::{column, json, zhupi};

const TABLES: &str = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'";

#[test]
fn todays_format_is_kept_as_a_workspace_with_every_table_filled() {
    let (new, kept) = (Home::new(), filled());
    json(&new, "course");
    let schema = "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name";
    let schema = |home: &Home| home.select::<String>(schema).concat().replace('\r', "");
    assert_eq!(new.select::<u32>("PRAGMA user_version"), [FORMAT], "run scripts/keep-workspace");
    assert_eq!(schema(&new), schema(&kept), "a released migration was edited");
    for table in kept.select::<String>(TABLES) {
        assert_ne!(kept.select::<u32>(&format!("SELECT count(*) FROM {table}")), [0], "{table}");
    }
}

#[test]
fn the_workspace_of_every_release_opens_whole() {
    for format in 2..=FORMAT {
        let home = Home::new().with_workspace(format);
        assert_eq!(marks(&home), kept_marks());
        assert_eq!(json(&home, "exam show 1")["rows"][2]["absent"], "缓考");
        assert_sound(&home.workspace());
        let essay = json(&home, "review 1");
        assert_eq!(essay["corrected"], "春游\n今天的作业我已经做完了。");
        assert_eq!(essay["score"]["total"], 35.0);
        assert_eq!(json(&home, "history essay 1")["changes"][0]["state"]["total"], 35.0);
        assert_eq!(json(&home, "history exam 1 2 林溪")["changes"][0]["state"]["given"]["mark"], 3.5);
        for (command, kept) in [
            ("review 1", &["有进步", "切题"][..]),
            ("questions 1", &["evaluate"]),
            ("preview --paper 1", &["image/png"]),
            ("tags paper:1", &["光合作用", "目标一"]),
            ("department papers", &["王老师"]),
            ("department target", &["30.0"]),
            ("comments", &["注意错别字"]),
            ("exam answers 1 1", &["叶绿体", "02_周舟.wav"]),
            ("analysis 1", &["第一中学"]),
            ("attainment 1", &["平时"]),
            ("thresholds", &["\"pass\":0.5"]),
            ("train essay --show", &["已"]),
            ("deleted", &["删除的课程"]),
        ] {
            let shown = json(&home, command).to_string();
            assert!(kept.iter().all(|text| shown.contains(text)), "{format}, {command}: {shown}");
        }
        for _ in 0..3 {
            json(&home, "undo");
        }
        assert_eq!(column(&json(&home, "course")["courses"], "name"), json!(["生物"]));
    }
}

#[test]
fn an_upgrade_first_leaves_a_backup_that_the_older_release_could_open() {
    let home = Home::new().with_workspace(2);
    json(&home, "exam enter 1 01 1=1");
    assert_eq!(backups(&home), json!(["automatic", "upgrade"]));
    let taken =
        files_below(&home.data()).into_iter().find(|path| path.to_string_lossy().contains("_upgrade_"));
    assert_eq!(select::<u32>(&taken.unwrap(), "PRAGMA user_version"), [2]);
    json(&home, "backup restore 1");
    assert_eq!(marks(&home), kept_marks());
}

#[test]
fn a_backup_keeps_the_photos_and_recordings_that_it_needs() {
    let home = filled();
    let kept_files = || ["photos", "recordings"].map(|shelf| files_below(&home.data().join(shelf)).len());
    json(&home, "backup start-empty");
    json(&home, "resume");
    assert_eq!(kept_files(), [1, 1]);
    json(&home, "backup restore 1");
    json(&home, "review 2 --save-photos out");

    json(&home, "backup start-empty");
    for name in column(&json(&home, "backup")["backups"], "name").as_array().unwrap() {
        json(&home, &format!("backup remove {}", name.as_str().unwrap()));
    }
    json(&home, "resume");
    assert_eq!(kept_files(), [0, 0]);
}

#[test]
fn one_command_exports_everything_past_a_lost_recording() {
    let home = filled();
    json(&home, "rename class:1 ../一班");
    json(&home, "export-all --out out");
    let files = files_below(&home.path().join("out/Zhupi export"));
    let file = |ending: &str| {
        let found = files.iter().find(|path| path.to_string_lossy().ends_with(ending));
        found.unwrap_or_else(|| panic!("no {ending} in {files:?}"))
    };
    assert_eq!(fs::read_to_string(file("01 林溪.txt")).unwrap(), "春游\n今天的作业我以经做完了。");
    assert!(part_of(file("林溪.docx"), "word/document.xml").contains("有进步"));
    assert_eq!(fs::read(file("02 周舟.png")).unwrap(), photo());
    assert!(fs::read(file("1 02 周舟.wav")).unwrap().starts_with(b"RIFF"));
    assert_eq!(files.iter().filter(|path| path.extension().unwrap() == "xlsx").count(), 2);
    for table in home.select::<String>(&format!("{TABLES} AND name NOT IN ('history_steps', 'history_rows')"))
    {
        let lines = fs::read_to_string(file(&format!("{}{table}.jsonl", std::path::MAIN_SEPARATOR))).unwrap();
        let rows: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!([rows.len() as u32], *home.select::<u32>(&format!("SELECT count(*) FROM {table}")));
    }

    fs::remove_dir_all(home.data().join("recordings")).unwrap();
    zhupi(&home, "export-all --out out").failed_naming(&["recordings"]);
    assert_eq!(files_below(&home.path().join("out/Zhupi export (2)")).len(), files.len() - 1);
}
