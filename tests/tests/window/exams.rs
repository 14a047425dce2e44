//! A lecturer's job: a sheet comes in, marks are typed and pasted, and answers are marked by keyboard.

use std::fs;

use serde_json::json;
use zhupi_tests::Home;

use crate::window::{ARROW_DOWN, ARROW_RIGHT, CONTROL, ENTER, ESCAPE, Window};

const DELETE: &str = "\u{e017}";
const CELL: &str = ".cell-editor";
const TOTALS: &str = ".body .tail";

const ANSWERS: &str = "\
学号,姓名,1. Which gas do leaves take in? (2分) 作答,2. Why do leaves look green? (4分) 作答
0401,赵青,B,They reflect green light.
0402,钱远,B,They reflect green light.
0403,孙宁,C,They reflect green light.
0404,周和,B,Because of the soil.
";

fn import(window: &Window, home: &Home, sheet: &str) {
    window.drop_paths(&[&home.write("期中.csv", sheet)]);
    window.see("main h1", "Check the sheet");
    window.click("main header .primary", "Import");
    window.see("main h1", "期中");
}

fn paste(window: &Window, cells: &str) {
    let script = "const clipboardData = new DataTransfer();
                  clipboardData.setData('text/plain', arguments[0]);
                  const event = { clipboardData, bubbles: true, cancelable: true };
                  document.activeElement.dispatchEvent(new ClipboardEvent('paste', event));";
    window.run(script, json!([cells])).unwrap();
}

fn keys(window: &Window, keys: &[&str]) {
    keys.iter().for_each(|key| window.press(&[key]));
}

#[test]
fn a_sheet_is_checked_before_it_is_stored_and_its_blanks_spare_stored_marks() {
    let home = Home::new();
    let window = Window::open(&home);
    let sheet = "学号,姓名,第1题,第2题\n0401,赵青,5,8\n0402,钱远,0,0\n0403,孙宁,缺考,缺考\n0404,周和,4,18\n";
    window.drop_paths(&[&home.write("期中.csv", sheet)]);
    window.see(".asks", "full marks of 2 questions");
    window.fill("[name=all]", "10\n");
    window.wait(
        ".faults li",
        |faults| matches!(faults, [fault] if fault.contains("D") && fault.contains("18")),
    );
    window.see_exactly("main header .primary:disabled", &["Import"]);
    window.audit();
    window.click(".faults input", "");
    window.click("main header .primary", "Import");
    window.see("main h1", "期中");
    window.see_exactly(TOTALS, &["13", "0", "缺考", "4…"]);

    window.drop_paths(&[&home.write("补.csv", "学号,姓名,第1题,第2题\n0401,赵青,,9\n0404,周和,4,8\n")]);
    window.see(".changes", "Marks that are replaced 1");
    window.see(".changes", "Marks that stay despite a blank 1");
    window.click("button", "Columns");
    window.see("[data-column=A]", "0401");
    window.click("main header .primary", "Import");
    window.see_exactly(TOTALS, &["14", "0", "缺考", "12"]);
}

#[test]
fn marks_are_typed_and_pasted_into_an_exam_made_from_nothing() {
    let home = Home::new();
    let window = Window::open(&home);
    window.new_course("Botany");
    window.click("main button", "New exam");
    window.audit();
    window.fill("dialog [name=title]", "Quiz\n");
    window.click(".start button", "Add questions");
    window.fill("dialog [name=count]", "2");
    window.fill("dialog [name=max]", "5\n");
    window.see("dialog h2", "10 marks in all");
    window.audit();
    window.click("dialog button", "Done");
    window.click(".start button", "Add pupils");
    window.click("dialog textarea", "");
    window.type_in("dialog textarea", "0401 赵青\n0402 钱远\n0403 孙宁");
    window.click("dialog button", "Add pupils");
    window.wait(".body .lead", |pupils| pupils.len() == 3);
    window.click("dialog button", "Close");

    window.click(".body .mark-cell", "");
    keys(&window, &["7", ENTER]);
    window.see("[role=status]", "5");
    keys(&window, &["4", ENTER, "0", ENTER]);
    window.type_in(CELL, "缺考");
    window.compose("Enter");
    window.see_exactly(CELL, &["缺考"]);
    window.press(&[ENTER]);
    window.see_exactly(TOTALS, &["4…", "0…", "缺考"]);

    window.click(".body .mark-cell", "4");
    window.press(&[ARROW_RIGHT]);
    paste(&window, "2,5\r\n0\r\n");
    window.see_exactly(TOTALS, &["6.5", "0", "缺考"]);
    window.press(&[DELETE]);
    window.see_exactly(TOTALS, &["4…", "0", "缺考"]);
    window.press(&[CONTROL, "z"]);
    window.see_exactly(TOTALS, &["6.5", "0", "缺考"]);

    let folder = home.path().join("out");
    fs::create_dir(&folder).unwrap();
    window.export_to(&folder);
    window.click("main header button", "Export");
    window.click("[data-kind=moodle]", "");
    window.see("[data-kind=moodle]", "Saved as");
    window.audit();
    let written = fs::read_to_string(fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path()).unwrap();
    assert!(written.contains("0401") && written.contains("6.5"), "{written}");
}

#[test]
fn answers_are_marked_in_groups_by_key_and_by_a_rubric_that_changes() {
    let home = Home::with_models();
    let window = Window::open(&home);
    import(&window, &home, ANSWERS);
    window.click("button", "Start marking");
    window.see(".answer", "B");
    window.press(&["b"]);
    window.type_in("dialog .references textarea", "B");
    window.press(&[CONTROL, ENTER]);
    window.wait(".stacks .suggested", |offers| offers.len() == 2);
    window.see_exactly(".stacks .given", &[]);
    window.compose("a");
    keys(&window, &["a", "a"]);
    window.see(".stacks", "4 of 4 marked");

    window.press(&["n"]);
    window.see(".members", "These 3 are marked together");
    window.press(&["h"]);
    window.wait("main", |page| !page[0].contains("赵青"));
    keys(&window, &["h", "b"]);
    window.click("dialog .rubric button", "Add");
    window.type_in("dialog [name=text]", "Green light is reflected.");
    window.fill("dialog [name=points]", "3");
    window.audit();
    window.click("dialog button", "Save");
    window.see(".items", "+3");
    window.audit();
    keys(&window, &["s", "1"]);
    window.see_exactly(".stacks .given", &["3"]);
    keys(&window, &["n", "g", "2", ENTER, "z"]);
    window.see_exactly(".stacks .given", &["3", "2", "0"]);

    window.press(&["b"]);
    window.fill("dialog [name=points]", "4");
    window.click("dialog button", "Save");
    window.see_exactly(".stacks .given", &["4", "2", "0"]);
    window.press(&[CONTROL, "z"]);
    window.see_exactly(".stacks .given", &["3", "2", "0"]);
    window.click("main header button", "Marks");
    window.see_exactly(TOTALS, &["4", "5", "3", "2"]);
}

/// Two seconds of silence, as a WAV file.
fn silence() -> Vec<u8> {
    let size = 64_000u32;
    let numbers = |values: &[u32]| values.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<_>>();
    let format = numbers(&[16, 0x1_0001, 16_000, 32_000, 0x10_0002]);
    [
        b"RIFF",
        &numbers(&[size + 36])[..],
        b"WAVEfmt ",
        &format,
        b"data",
        &numbers(&[size]),
        &vec![0; size as usize],
    ]
    .concat()
}

#[test]
fn a_recording_plays_and_its_typed_transcript_is_scored() {
    let home = Home::new();
    let window = Window::open(&home);
    import(&window, &home, "学号,姓名,第1题(5分),第2题(5分)\n0401,赵青,,1\n0402,钱远,3,1\n");
    window.click("main header button", "Marking");
    window.see(".answer", "赵青");
    window.press(&["b"]);
    window.type_in("dialog .references textarea", "42");
    window.click("dialog button", "Save");
    window.see(".reference", "42");
    window.drop_paths(&[&home.write("0401_赵青.wav", silence())]);
    window.see(".player", "");
    window.audit();
    window.press(&["p"]);
    window.see(".clock", "0:02 / 0:02");

    window.press(&["t"]);
    window.type_in(".answer textarea", "四十二");
    window.press(&[ESCAPE]);
    window.see(".offer", "Suggested: 5");
    window.press(&[ARROW_DOWN]);
    window.see(".origin", "Imported");
}
