//! Kills the programs 200 times at seeded moments. Whatever a command printed counts as acknowledged.

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::thread::sleep;
use std::time::Duration;

use fastrand::Rng;
use serde_json::{Value, json};
use zhupi_tests::workspaces::{assert_sound, files_below};
use zhupi_tests::{Home, photo};

use super::{FORMAT, files_holding, filled, kept_marks, marks};
use crate::run::{PAPER, column, command, json, zhupi};

const MARKING: u32 = 80;
const IMPORT: u32 = 50;
const MIGRATION: u32 = 40;
const RESTORE: u32 = 8;
const ERASING: u32 = 6;
/// For each of four kinds of job.
const JOB: u32 = 4;
const _: () = assert!(MARKING + IMPORT + MIGRATION + RESTORE + ERASING + 4 * JOB == 200);

struct Killer {
    random: Rng,
    /// Follows how long the commands take on this machine, so that the kills cover all of that time.
    span: Duration,
    kills: u32,
}

impl Killer {
    fn new(seed: u64) -> Self {
        Self { random: Rng::with_seed(seed), span: Duration::from_millis(200), kills: 0 }
    }

    /// Kills the command some time after it has opened the workspace. Returns whether it had acknowledged.
    fn interrupt(&mut self, home: &Home, arguments: &str) -> bool {
        let opened = home.data().join("workspace.db-shm");
        let output =
            self.strike(home, arguments, |_| opened.exists().then_some(()), |app, ()| app.kill().unwrap());
        assert!(
            output.status.code().is_none_or(|code| code == 0),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        !output.stdout.is_empty()
    }

    /// A command that ends first does not count as a kill.
    fn strike<T>(
        &mut self,
        home: &Home,
        arguments: &str,
        target: impl Fn(&Child) -> Option<T>,
        kill: impl FnOnce(&mut Child, T),
    ) -> Output {
        let mut app = command(home, arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        while app.try_wait().unwrap().is_none() {
            if let Some(found) = target(&app) {
                sleep(self.span.mul_f64(self.random.f64()));
                kill(&mut app, found);
                break;
            }
            sleep(self.span / 60);
        }
        let output = app.wait_with_output().unwrap();
        self.kills += u32::from(!output.status.success());
        self.span = self.span.mul_f64(if output.status.success() { 0.7 } else { 1.1 });
        output
    }
}

/// Zhupi itself is the first to open the workspace after the kill.
fn reopened(home: &Home, arguments: &str) -> Value {
    let shown = json(home, arguments);
    assert_sound(&home.workspace());
    shown
}

#[track_caller]
fn assert_all_or_nothing(now: &Value, before: &Value, wanted: &Value, acknowledged: bool) {
    assert!(now == wanted || (now == before && !acknowledged), "{now} is neither {before} nor {wanted}");
}

#[test]
fn marking_keeps_every_decision_that_was_acknowledged() {
    let (home, mut killer) = (filled(), Killer::new(1));
    let places = [
        ("exam show 1", "/rows/0/marks"),
        ("review 1", "/assessment/points/1"),
        ("review 1", "/edits/0/verdict"),
    ];
    let look = |place: usize| reopened(&home, places[place].0).pointer(places[place].1).cloned().unwrap();
    let mut known = [0, 1, 2].map(look);
    while killer.kills < MARKING {
        let (place, mark) = (killer.random.usize(..3), f64::from(killer.random.u8(..=8)) / 4.0);
        let (decision, wanted) = match place {
            0 => (format!("exam enter 1 01 1={mark} 2={mark}"), json!([mark, mark])),
            1 => (format!("review 1 --points 内容={mark}"), json!(mark)),
            _ if known[2] == "accepted" => ("review 1 --reject 1".into(), json!("rejected")),
            _ => ("review 1 --accept 1".into(), json!("accepted")),
        };
        let acknowledged = killer.interrupt(&home, &decision);
        let now = look(place);
        assert_all_or_nothing(&now, &known[place], &wanted, acknowledged);
        known[place] = now;
    }
    assert_eq!([0, 1, 2].map(look), known);
    assert_eq!(json(&home, "history exam 1 2 01")["changes"][0]["state"]["given"]["mark"], known[0][1]);
}

#[test]
fn an_import_is_stored_whole_or_not_at_all() {
    let mut killers = [Killer::new(2), Killer::new(3)];
    while killers[0].kills + killers[1].kills < IMPORT {
        let home = filled();
        let rows: String = (100..200).map(|number| format!("{number},学生{number},1,2\n")).collect();
        home.write("marks.csv", format!("学号,姓名,第1题(2分),第2题(4分)\n{rows}"));
        for number in 10..16 {
            home.write(&format!("essays/{number}_学生.png"), [photo(), vec![number]].concat());
        }
        for (killer, (import, table, added)) in killers.iter_mut().zip([
            ("import essays essays --assignment 1", "photos", 6),
            ("exam import marks.csv --exam 1 --strangers new --missing unmarked", "responses", 200),
        ]) {
            let count = || home.select::<u32>(&format!("SELECT count(*) FROM {table}"))[0];
            let before = count();
            let acknowledged = killer.interrupt(&home, import);
            assert_eq!(reopened(&home, "exam show 1")["rows"][0]["marks"], kept_marks()[0]);
            assert_all_or_nothing(&json!(count()), &json!(before), &json!(before + added), acknowledged);
        }
        let is_there = |file: &String| home.data().join("photos").join(file).exists();
        assert!(home.select("SELECT file FROM photos").iter().all(is_there));
    }
}

#[test]
fn a_migration_is_done_whole_and_after_its_backup() {
    let mut killer = Killer::new(4);
    while killer.kills < MIGRATION {
        let home = Home::new().with_workspace(2);
        killer.interrupt(&home, "course");
        assert_eq!(column(&reopened(&home, "exam show 1")["rows"], "marks"), kept_marks());
        assert_eq!(home.select::<u32>("SELECT count(*) FROM history_marks"), [3]);
        assert_eq!(home.select::<u32>("PRAGMA user_version"), [FORMAT]);
        let is_backup = |path: &Path| path.extension().is_some_and(|ending| ending == "db");
        let backups: Vec<_> =
            files_below(&home.data().join("backups")).into_iter().filter(|path| is_backup(path)).collect();
        assert!(backups.iter().any(|path| path.to_string_lossy().contains("_upgrade_")));
        backups.iter().for_each(|backup| assert_sound(backup));
    }
}

#[test]
fn a_restore_leaves_one_state_or_the_other() {
    let (home, mut killer) = (filled(), Killer::new(5));
    json(&home, "backup now");
    while killer.kills < RESTORE {
        json(&home, "exam enter 1 01 1=1 2=1");
        let before = marks(&home);
        let acknowledged = killer.interrupt(&home, "backup restore 1");
        let now = column(&reopened(&home, "exam show 1")["rows"], "marks");
        assert_all_or_nothing(&now, &before, &kept_marks(), acknowledged);
    }
}

#[test]
fn erasing_can_be_repeated_or_finishes_by_itself() {
    let mut killer = Killer::new(10);
    while killer.kills < ERASING {
        let home = filled();
        json(&home, "backup now");
        killer.interrupt(&home, "erase student:2 --yes");
        let is_listed = reopened(&home, "course").to_string().contains("周舟");
        zhupi(&home, if is_listed { "erase student:2 --yes" } else { "resume" });
        assert_eq!([files_holding(&home, "周舟"), files_holding(&home, "WAVEfmt")].concat(), [""; 0]);
    }
}

/// The process that `app` started.
fn engine_of(app: &Child) -> Option<String> {
    fs::read_dir("/proc").unwrap().flatten().find_map(|process| {
        let status = fs::read_to_string(process.path().join("status")).ok()?;
        status
            .contains(&format!("\nPPid:\t{}\n", app.id()))
            .then(|| process.file_name().into_string().unwrap())
    })
}

/// Kills the engine and the app by turns while `start` and then `resume` run. `waiting` counts what is left to do.
///
/// Each round has a new workspace, since finished work starts no engine. Returns the last.
fn job_resumes(prepare: impl Fn(&Home), seed: u64, start: &str, waiting: &str) -> Home {
    let mut killer = Killer { span: Duration::from_millis(700), ..Killer::new(seed) };
    loop {
        let home = Home::with_models().with_workspace(FORMAT);
        prepare(&home);
        for arguments in [start, "resume"].into_iter().take((JOB - killer.kills) as usize) {
            let spare_app = killer.kills.is_multiple_of(2);
            let output = killer.strike(&home, arguments, engine_of, |app, engine| {
                if spare_app {
                    Command::new("sh").args(["-c", "kill -KILL $0", &engine]).output().unwrap();
                } else {
                    app.kill().unwrap();
                }
            });
            let said = String::from_utf8_lossy(&output.stderr);
            assert!(output.status.code() != Some(1) || said.contains("What it finished is kept"), "{said}");
            assert_eq!(column(&reopened(&home, "exam show 1")["rows"], "marks"), kept_marks());
        }
        json(&home, "resume");
        assert_eq!(home.select::<u32>(waiting), [0]);
        if killer.kills == JOB {
            return home;
        }
    }
}

#[test]
fn labelling_resumes() {
    let unlabelled =
        "SELECT count(*) - (SELECT count(*) FROM label_suggestions) FROM questions WHERE parent IS NULL";
    let prepare = |home: &Home| _ = home.write("paper.txt", PAPER);
    job_resumes(prepare, 6, "import paper paper.txt --course 1", unlabelled);
}

#[test]
fn marking_essays_resumes() {
    let prepare = |home: &Home| {
        for (number, name) in [("02", "周舟"), ("03", "何远")] {
            let essay = format!("{name}的周末\n我们因该努力学习，天天向上。");
            home.write(&format!("essays/{number}_{name}.txt"), essay);
        }
    };
    let unmarked = "SELECT count(*) FROM submissions WHERE chinese
                    AND (id, text) NOT IN (SELECT submission, text FROM edit_suggestions)";
    let home = job_resumes(prepare, 7, "import essays essays --assignment 1", unmarked);
    assert_eq!(json(&home, "review 1")["edits"][0]["verdict"], "accepted");
}

#[test]
fn transcribing_resumes() {
    let prepare = |home: &Home| {
        json(home, "models use whisper-tiny");
        let recording = include_bytes!("../../../../crates/engine/tests/fixtures/speech/mandarin.wav");
        home.write("01_林溪.wav", recording);
    };
    let unheard = "SELECT count(*) - (SELECT count(*) FROM transcripts) FROM recordings";
    job_resumes(prepare, 8, "exam recordings 1 1 01_林溪.wav", unheard);
}

#[test]
fn suggesting_marks_resumes() {
    let prepare = |home: &Home| {
        json(home, "models use whisper-tiny");
        json(home, "exam scheme 1 2 --item 叶绿素反射绿光=4");
    };
    let unsuggested =
        "SELECT count(*) FROM responses WHERE text NOT IN (SELECT text FROM answer_suggestions)";
    job_resumes(prepare, 9, "exam answer 1 2 01 因为叶绿素几乎不吸收绿光", unsuggested);
}
