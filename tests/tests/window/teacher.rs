//! A Chinese teacher's job: a class's essays, from the roster to the printed pages, without the mouse.

use std::fs;

use zhupi_tests::{Home, part_of, photo, zip_of};

use crate::window::{ARROW_DOWN, ARROW_LEFT, ARROW_RIGHT, CONTROL, ENTER, ESCAPE, SHIFT, TAB, Window};

pub const SLIP: &str = "今天的作业我以经做完了。";
const TOTAL: &str = ".total output";

fn give_marks(window: &Window, points: [&str; 3]) {
    window.press(&["g"]);
    for (criterion, points) in ["Content", "Expression", "Development"].into_iter().zip(points) {
        window.type_in(&format!("[aria-label={criterion}]"), points);
        window.press(&[ENTER]);
    }
    window.see(TOTAL, "");
}

fn bring_in_a_class(window: &Window, home: &Home) {
    window.new_course("八年级");
    window.click("button", "New class");
    window.fill("dialog input", "三班");
    window.press(&[ENTER]);
    window.click("button", "Roster");
    window.type_in("dialog textarea", "01 林溪\n02 周舟\n03 张梓萌");
    window.press(&[CONTROL, ENTER]);
    window.see("dialog", "Pupils added: 3");
    window.drop_paths(&[&home.write("转入.csv", "学号,姓名\n04,何田\n05,许诺\n")]);
    window.see("dialog", "Pupils added: 2");
    window.audit();
    window.press(&[ESCAPE]);

    let (slip, titled) = (SLIP.as_bytes(), format!("周末\n{SLIP}"));
    let class: [(&str, &[u8]); 4] = [
        ("张子萌.txt", titled.as_bytes()),
        ("01_林溪.txt", slip),
        ("02_周舟.txt", b"Spring\nWe goes to the park."),
        ("04_何田.png", &photo()),
    ];
    window.drop_paths(&[&home.write("周记.zip", zip_of(&class))]);
    window.wait(".essays li[data-state=marked]", |marked| marked.len() == 2);
    window.press(&["b"]);
    window.fill("[name=expected_length]", "0");
    window.audit();
    window.press(&[ENTER]);
    window.see_exactly("dialog", &[]);
}

fn say_whose_then_accept_and_mark(window: &Window) {
    window.see(".whose", "close to one in the class");
    window.press(&["w"]);
    window.see("dialog [aria-selected=true]", "张梓萌");
    window.audit();
    window.press(&[ENTER]);
    window.see_exactly(".absent p", &["许诺"]);
    window.see(".review", "sounds or looks like");
    window.audit();
    window.press(&["a"]);
    give_marks(window, ["18", "１７", "16.5"]);
    window.see_exactly(TOTAL, &["50.5"]);
    window.press(&["1"]);
    window.see_exactly(".fluency [aria-pressed=true]", &["Excellent"]);

    window.press(&["o"]);
    window.type_in(".panel textarea", "再写具体些。");
    window.compose("Enter");
    window.press(&[CONTROL, "s"]);
    window.see(".bank li", "再写具体些。");
    window.press(&[ENTER]);
}

fn type_up_a_photo(window: &Window) {
    window.see("article h2", "何田");
    window.see(".photos img", "");
    window.audit();
    window.press(&["t"]);
    window.type_in(".editor textarea", SLIP);
    window.audit();
    window.press(&[ESCAPE]);
    window.see_exactly(".mark[aria-current=true]", &["以"]);
    window.press(&["r"]);
    give_marks(window, ["0", "0", "0"]);
    window.see_exactly(TOTAL, &["0"]);
}

fn reword_and_comment_from_the_bank(window: &Window) {
    window.see("article h2", "林溪");
    window.press(&["e"]);
    window.type_in(".review input", "早已");
    window.audit();
    window.press(&[ENTER]);
    window.see_exactly(".mark.accepted[data-replacement=早已]", &["以"]);

    window.press(&["s"]);
    window.see(".selected", "今天");
    window.press(&[ARROW_RIGHT]);
    window.press(&[SHIFT, ARROW_RIGHT]);
    window.see_exactly(".selected", &["今天"]);
    window.press(&["c"]);
    window.type_in(".review textarea", "具体");
    window.see(".bank li", "再写");
    window.audit();
    for key in [ARROW_DOWN, ENTER, ENTER] {
        window.press(&[key]);
    }
    window.see_exactly(".margin-note", &["再写具体些。"]);

    window.press(&["t"]);
    window.type_in(".editor textarea", "\n真好。");
    window.press(&[ESCAPE]);
    window.see(".essay p", "真好。");
    window.see(".model", "bert");
    window.see_exactly(".noted", &["今天"]);
    give_marks(window, ["15", "15", "15"]);
}

fn correct_an_english_essay(window: &Window) {
    window.see(".review", "Chinese models do not apply");
    window.press(&["s"]);
    window.see_exactly(".selected", &["Spring"]);
    for key in [ARROW_DOWN, ARROW_RIGHT, ARROW_RIGHT, ARROW_RIGHT, ARROW_LEFT, "e"] {
        window.press(&[key]);
    }
    window.type_in(".review input", "go");
    window.press(&[ENTER]);
    window.see_exactly(".mark.accepted", &["goes"]);
    window.press(&[CONTROL, "z"]);
    window.see_exactly(".mark", &[]);
    window.press(&[CONTROL, "y"]);
    window.see_exactly(".mark.accepted", &["goes"]);
    give_marks(window, ["12", "10", "8"]);
}

#[test]
fn a_class_is_marked_and_exported_by_keyboard() {
    let home = Home::with_models();
    let window = Window::open(&home);
    bring_in_a_class(&window, &home);
    for (essay, finished) in [
        (say_whose_then_accept_and_mark as fn(&Window), "1 of 4"),
        (type_up_a_photo, "2 of 4"),
        (reword_and_comment_from_the_bank, "3 of 4"),
        (correct_an_english_essay, "4 of 4"),
    ] {
        essay(&window);
        window.see(".essays header", finished);
        window.press(&["n"]);
    }
    window.see("[role=status]", "Every essay is finished");
    window.press(&["f"]);
    window.see(".faults h2", "Wrong character 2 in all");
    window.audit();
    // WebDriver cannot answer the system's dialog, so the folder is one that she chose on an earlier day.
    let folder = home.path().join("导出");
    window.export_to(&folder);
    window.see_exactly("dialog", &[]);
    window.see_exactly(".essays li strong", &["42", "30", "50.5", "0"]);
    window.press(&["x"]);
    window.see("dialog [data-kind=word]:focus", "");
    window.press(&[ENTER]);
    window.see("dialog", "Saved as");
    let essays = fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
    let essay = part_of(&essays.join("03_张梓萌.docx"), "word/document.xml");
    assert!(essay.contains("<w:ins ") && essay.contains("再写具体些。") && essay.contains("50.5"));

    for kind in ["pdf", "faults-pdf"] {
        window.press(&[TAB]);
        window.press(&[ENTER]);
        window.see(&format!("dialog [data-kind={kind}]"), ".pdf");
    }
    window.audit();
    let files = fs::read_dir(folder).unwrap().filter_map(|entry| fs::read(entry.unwrap().path()).ok());
    assert_eq!(files.filter(|file| file.starts_with(b"%PDF")).count(), 2);
}
