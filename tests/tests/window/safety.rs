//! Backups, deleted items, erasing, and the command line beside an open window.

use std::fs;
use std::process::Command;

use zhupi_tests::{Home, program};

use crate::window::{ESCAPE, Window};

const COMMENT: &str = ".panel footer textarea";
const PAGES: &str = "nav button";

fn filled() -> Home {
    Home::with_models().with_workspace(3)
}

fn zhupi(home: &Home, arguments: &str) {
    let output = Command::new(program("zhupi")).args(arguments.split(' ')).envs(home.environment()).output();
    assert!(output.unwrap().status.success(), "{arguments}");
}

fn open_data(window: &Window) {
    window.click("button", "Settings");
    window.click("button", "Backups and data");
}

#[test]
fn the_window_follows_the_command_line_and_asks_before_it_writes_over_it() {
    let home = filled();
    let window = Window::open(&home);
    window.click(PAGES, "春游");
    window.click("main button", "林溪");
    window.see(".total", "35");
    zhupi(&home, "review 1 --points 内容=20");
    window.see(".total", "37");
    window.click("button[title='History of this mark']", "");
    window.wait(".mark-history strong", |totals| totals.starts_with(&["37".into(), "35".into()]));
    window.audit();
    window.press(&[ESCAPE]);

    let stored = || home.select::<String>("SELECT assessment ->> 'comment' FROM assessments");
    window.click(COMMENT, "");
    zhupi(&home, "review 1 --comment 另一处的评语");
    window.type_in(COMMENT, "！");
    window.see("dialog h1", "Changed in another window");
    assert_eq!(stored(), ["另一处的评语"]);
    window.click("dialog button", "Replace it with mine");
    window.wait("dialog", |open| open.is_empty() && stored()[0].contains('！'));

    window.click(COMMENT, "");
    zhupi(&home, "review 1 --comment 再改一次");
    window.type_in(COMMENT, "？");
    window.click("dialog button", "Show the other change");
    window.see_exactly(COMMENT, &["再改一次"]);
    assert_eq!(stored(), ["再改一次"]);
}

#[test]
fn she_brings_back_restores_exports_and_erases() {
    let home = filled();
    let window = Window::open(&home);
    window.export_to(&home.path().join("out"));
    open_data(&window);
    window.click("button", "Back up now");
    window.see(".backups li", "3 students, 2 papers, 2 essays, 4 marks");
    window.click(".deleted button", "Bring back");
    window.see("nav", "删除的课程");
    window.audit();

    for (backup, has_course) in [("Taken by you", false), ("Before a restore", true)] {
        window.see(".backups li", backup);
        let place = window.texts(".backups li").iter().position(|line| line.contains(backup)).unwrap() + 1;
        window.click(&format!(".backups li:nth-child({place}) button"), "Restore");
        window.click("dialog button", "Restore");
        window.wait("nav", |nav| nav[0].contains("删除的课程") == has_course);
    }

    window.click("button", "Export everything");
    window.see("[data-kind=everything]", "Saved as Zhupi export");
    assert!(home.path().join("out/Zhupi export/tables/students.jsonl").exists());

    window.click("button", "Choose a student");
    window.click("dialog [role=option]", "周舟");
    window.see("dialog", "1 essay, 1 photo, 1 answer or mark, 1 recording");
    window.see("dialog button:disabled", "Erase for good");
    window.audit();
    window.click("dialog [type=checkbox]", "");
    window.click("dialog button", "Erase for good");
    window.wait(".backups li", |backups| backups.iter().all(|backup| backup.contains("2 students")));
    assert_eq!(home.select::<String>("SELECT name FROM students"), ["林溪", "何远"]);
}

#[test]
fn a_workspace_that_does_not_open_is_restored_from_the_first_screen() {
    let home = filled();
    zhupi(&home, "backup now");
    fs::write(home.workspace(), [0xa5; 9000]).unwrap();
    let window = Window::open(&home);
    window.see("dialog", "is damaged");
    window.audit();
    window.click("dialog .backups button", "Restore");
    window.see("nav", "生物学");
}
