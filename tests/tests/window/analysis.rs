//! From the sample exam's figures to a form that is ready to sign.

use std::fs;

use zhupi_tests::{Home, part_of};

use crate::window::Window;

#[test]
fn her_thresholds_weights_and_words_reach_the_figures_and_the_form() {
    let home = Home::new();
    let window = Window::open(&home);
    let folder = home.path().join("存档");
    window.export_to(&folder);
    window.open_sample();
    window.click("nav button", "期中考试");
    window.click("header button", "Analysis");
    window.see(".analysis dd", "23 / 24");
    window.see("[role=status]", "provisional");
    window.audit();

    window.click("main button", "Thresholds");
    window.audit();
    window.fill("dialog input[name=bands]", "85，60\n");
    window.see(".analysis th", "60–85");
    window.click(".analysis th button", "文言文阅读");
    window.see_exactly(".analysis tbody th", &["7", "8", "9"]);
    window.audit();

    window.click("main button", "Course objectives");
    window.fill("input[aria-label='期中考试 Weight']", "0\n");
    window.fill("input[aria-label='第二单元小测 Weight']", "0\n");
    window.see(".analysis tfoot", "Not attained");
    window.audit();

    window.click("main button", "Written analysis");
    window.see(".analysis textarea", "23 sat the exam");
    window.audit();
    window.fill(".analysis textarea", "文言文要再讲一遍。");
    window.click("main button", "Export forms");
    window.click("[data-kind=analysis]", "");
    window.see("[data-kind=analysis]", ".docx");
    let form = part_of(&fs::read_dir(folder).unwrap().next().unwrap().unwrap().path(), "word/document.xml");
    assert!(form.contains("文言文要再讲一遍。") && form.contains("60–85"));
}
