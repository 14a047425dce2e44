//! From the sample class's marks to practice sheets.

use std::fs;

use zhupi_tests::Home;

use crate::window::Window;

#[test]
fn a_cell_leads_to_its_answers_and_the_class_to_practice_sheets() {
    let home = Home::new();
    let window = Window::open(&home);
    let folder = home.path().join("练习");
    window.export_to(&folder);
    window.open_sample();
    window.click("nav button", "Mastery: Class 8D");
    window.click(".map button[aria-label^=曹景行][aria-label*=文言文阅读]", "");
    window.see("aside h2", "曹景行: 文言文阅读");
    window.see_exactly("aside h3", &["第一单元小测", "第二单元小测", "期中考试"]);
    window.see("aside .entry", "5 / 6");
    window.audit();

    window.click("main button", "How this was estimated");
    window.see("dialog", "tried on 24 students");
    window.audit();
    window.click("dialog button", "Close");
    window.click("header button", "Who needs help");
    window.click("section li button", "白若溪");
    window.see("aside .tag", "Needs help");
    window.audit();

    window.click("header button", "Practice");
    window.audit();
    window.click("aside button", "Export sheets");
    window.click("[data-kind=pdf]", "");
    window.see("[data-kind=pdf]", "practice.pdf");
    let sheets = fs::read_dir(folder).unwrap().next().unwrap().unwrap().path();
    assert!(fs::read(sheets).unwrap().starts_with(b"%PDF"));
}
