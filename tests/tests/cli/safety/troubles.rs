use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::Command;

use serde_json::json;
use zhupi_tests::workspaces::{assert_sound, files_below};
use zhupi_tests::{Home, program};

use super::{backups, filled, kept_marks, marks};
use crate::run::{Outcome, json, outcome, zhupi};

const NOBODY: u32 = 65534;

/// `program` with `arguments`, in the teacher's folder.
fn run(home: &Home, program: &mut Command, arguments: &str) -> Outcome {
    outcome(program.args(arguments.split(' ')).envs(home.environment()).current_dir(home.path()))
}

/// No file can grow past `kilobytes`. The limit binds root too.
fn with_room_for(kilobytes: u32, home: &Home, arguments: &str) -> Outcome {
    let script = format!("trap '' XFSZ; ulimit -f {}; exec \"$0\" \"$@\"", kilobytes * 2);
    run(home, Command::new("sh").args(["-c", &script]).arg(program("zhupi")), arguments)
}

fn in_both_languages(run: impl Fn(&str) -> Outcome, english: &str, chinese: &str) {
    run("--lang en").failed_naming(&[english, "张老师 "]);
    run("--lang zh").failed_naming(&[chinese, "张老师 "]);
}

#[test]
fn a_full_disk_is_named_and_stores_nothing_by_halves() {
    let home = filled();
    let rows: String = (100..2000).map(|number| format!("{number},学生{number},1,2\n")).collect();
    home.write("marks.csv", format!("学号,姓名,第1题(2分),第2题(4分)\n{rows}"));
    for (room, command) in [
        (0, "exam enter 1 01 1=1"),
        (100, "exam import marks.csv --course 1 --strangers new"),
        (100, "backup now"),
        (100, "backup start-empty"),
    ] {
        let run = |language: &str| with_room_for(room, &home, &format!("{command} {language}"));
        in_both_languages(run, "disk seems to be full", "磁盘可能已满");
    }
    let small = with_room_for(100, &home, "review 1 --comment 很好 --lang en");
    assert!(small.succeeded().stderr.contains("backup could not be made"));
    assert_eq!(files_below(&home.data().join("backups")).len(), 1, "only the lock");
    assert_eq!(json(&home, "review 1")["assessment"]["comment"], "很好");
    assert_eq!(marks(&home), kept_marks());
    assert_sound(&home.workspace());
}

#[test]
fn there_is_no_upgrade_without_room_for_its_backup() {
    let home = Home::new().with_workspace(2);
    with_room_for(100, &home, "course --lang en").failed_naming(&["disk seems to be full"]);
    assert_eq!(home.select::<u32>("PRAGMA user_version"), [2]);
    assert_eq!(marks(&home), kept_marks());
}

#[test]
fn a_read_only_folder_is_named_and_left_alone() {
    let home = filled();
    let set_mode = |path: &_, mode| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    // Root may write anywhere, so then the program runs as nobody, from where nobody can reach it.
    let (copy, is_root) = (home.path().join("zhupi"), home.path().metadata().unwrap().uid() == 0);
    assert!(Command::new("cp").arg(program("zhupi")).arg(&copy).status().unwrap().success());
    let before = fs::read(home.workspace()).unwrap();
    set_mode(home.path(), 0o755);
    set_mode(&home.workspace(), 0o444);
    set_mode(&home.data(), 0o555);
    for command in ["exam enter 1 01 1=1", "backup start-empty"] {
        let as_teacher = |language: &str| {
            let mut program = Command::new(&copy);
            if is_root {
                program.uid(NOBODY).gid(NOBODY);
            }
            run(&home, &mut program, &format!("{command} {language}"))
        };
        in_both_languages(as_teacher, "may not write", "没有权限写入");
    }
    assert_eq!(fs::read(home.workspace()).unwrap(), before);
    set_mode(&home.data(), 0o755);
    set_mode(&home.workspace(), 0o644);
    assert_eq!(marks(&home), kept_marks());
}

#[test]
fn a_damaged_or_missing_workspace_points_to_the_backups() {
    let home = filled();
    json(&home, "backup now");
    let damages: [&dyn Fn() -> _; 2] =
        [&|| fs::write(home.workspace(), [0xa5; 9000]), &|| fs::remove_file(home.workspace())];
    for damage in damages {
        damage().unwrap();
        let run =
            |language: &str| zhupi(&home, &format!("course {language}")).failed_naming(&["backup restore"]);
        in_both_languages(run, "is damaged", "已损坏");
        json(&home, "backup restore 1");
        assert_eq!(marks(&home), kept_marks());
    }
}

#[test]
fn a_newer_workspace_is_left_alone_until_she_goes_back_to_a_backup() {
    let home = filled();
    json(&home, "backup now");
    home.select::<u32>("PRAGMA user_version = 999");
    let before = fs::read(home.workspace()).unwrap();
    in_both_languages(|language| zhupi(&home, &format!("course add 数学 {language}")), "newer Zhupi", "更新");
    assert_eq!(fs::read(home.workspace()).unwrap(), before);
    json(&home, "backup restore 1");
    assert_eq!((marks(&home), backups(&home)), (kept_marks(), json!(["restore", "manual"])));
    zhupi(&home, "backup restore 2").failed_naming(&["newer Zhupi"]);
}

#[test]
fn commands_that_run_together_lose_none_of_each_others_work() {
    let home = &Home::new().with_workspace(2);
    std::thread::scope(|scope| {
        for worker in 0..4 {
            scope.spawn(move || {
                for round in 0..4 {
                    json(home, &format!("comments add 评语{worker}{round}"));
                }
                json(home, "backup now");
            });
        }
    });
    assert_eq!(home.select::<String>("SELECT text FROM phrases").len(), 17);
    assert_eq!(backups(home).as_array().unwrap().iter().filter(|reason| *reason == "upgrade").count(), 1);
    assert_sound(&home.workspace());
}
