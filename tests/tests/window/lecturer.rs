//! A lecturer's term: his paper in Word and his sheet come in unedited, and the three forms go out.

use std::fs;
use std::path::Path;

use zhupi_tests::{Home, docx_of, part_of};

use crate::window::{CONTROL, ENTER, ESCAPE, Window};

const PAPER: &str = "数据结构期末考试
一、简答题
1. 写出这棵二叉树的中序遍历序列。（10分）
2. 一个栈的容量为5，说明何时会发生溢出。（10分）
3. 写出另一棵二叉树的后序遍历序列。";

const SHEET: &str = "\
学号,姓名,第1题,第2题 作答,第3题
0401,赵青,10,栈满了还要入栈。,18
0402,钱远,6,栈满了还要入栈。,12
0403,孙宁,缺考,,缺考
0404,周和,0,不知道。,9
";

fn check_the_paper(window: &Window, home: &Home) {
    window.drop_paths(&[&home.write("期末.docx", docx_of(PAPER))]);
    window.see(".draft .entry", "后序遍历");
    window.audit();
    window.click(".draft .entry", "溢出");
    window.see_focus(".editor textarea");
    window.press(&[CONTROL, ENTER]);
    window.type_in(".editor [inputmode=decimal]", "20");
    window.audit();
    window.press(&[ESCAPE]);
    window.see(".draft .entry:focus", "20 marks");
    window.press(&[CONTROL, "s"]);

    window.see(".heatmap", "40 100%");
    window.audit();
    window.click("button", "Confirm these 3");
    window.see("main", "3 of 3 confirmed");
}

fn tag_the_questions(window: &Window, home: &Home) {
    window.press(&[CONTROL, "2"]);
    let field = |number: usize| format!("[aria-label='Topics of question {number}']");
    window.type_in(&field(1), "二叉树");
    window.compose("Enter");
    window.see("[role=option]", "New: 二叉树");
    window.audit();
    window.press(&[ENTER]);
    window.see_exactly("[data-kind=topic] .suggested", &["二叉树"]);
    window.type_in(&field(2), "栈；");
    window.type_in(&field(2), "二");
    window.press(&[ENTER]);
    window.see("main header", "2 of 3 questions have a topic");
    window.press(&[ENTER]);
    window.see_exactly("[data-kind=topic] .name:not(.suggested)", &["二叉树", "栈", "二叉树", "二叉树"]);
    window.press(&[CONTROL, "z"]);
    window.see("main header", "2 of 3 questions have a topic");

    window.drop_paths(&[&home.write("细目表.csv", "题号,课程目标\n1-3,目标1")]);
    window.see_exactly("[data-kind=objective] .name", &["目标1"; 3]);
}

/// The topics are still in view, where a sheet is first taken for one of tags.
fn import_the_sheet(window: &Window, home: &Home) {
    window.drop_paths(&[&home.write("成绩.csv", SHEET)]);
    window.see("main h1", "Check the sheet");
    for (tab, name) in [("1", "Pupils"), ("2", "Columns"), ("3", "Questions")] {
        window.press(&[CONTROL, tab]);
        window.see(".reading [aria-pressed=true]", name);
        window.audit();
    }
    window.press(&[CONTROL, "s"]);
    window.see_exactly(".body .tail", &["28…", "18…", "缺考", "9…"]);
    window.audit();
}

fn mark_the_free_answers(window: &Window) {
    window.click("[aria-label^='Questions, date']", "");
    window.fill("dialog li:nth-child(2) .key", "栈满了还要入栈。\n");
    window.audit();
    window.click("dialog button", "Done");
    window.press(&[CONTROL, "2"]);
    window.wait(".stacks .suggested", |offers| offers.len() == 2);
    window.audit();
    window.click(".stacks button", "栈满");
    window.see(".offer", "Suggested: 10");
    window.press(&["a"]);
    window.see(".answer", "不知道");
    window.press(&["z"]);
    window.see("main header", "All marked");
}

fn export_the_forms(window: &Window) {
    window.press(&[CONTROL, "4"]);
    window.see(".analysis dd", "3 / 4");
    window.click("main button", "Export forms");
    for (format, extension) in [("Word", ".docx"), ("Excel", ".xlsx")] {
        window.click("dialog [role=group] button", format);
        for form in ["blueprint", "analysis", "attainment"] {
            window.click(&format!("[data-kind={form}]"), "");
            window.see(&format!("[data-kind={form}]"), extension);
        }
    }
    window.audit();
}

fn word_form(folder: &Path, name: &str) -> String {
    let mut files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let file = files.find(|file| file.to_string_lossy().to_lowercase().ends_with(&format!("{name}.docx")));
    part_of(&file.expect("the form was saved"), "word/document.xml")
}

#[test]
fn a_word_paper_and_a_score_sheet_become_the_three_forms() {
    let home = Home::with_models();
    let folder = home.path().join("存档");
    let window = Window::open(&home);
    window.export_to(&folder);
    check_the_paper(&window, &home);
    tag_the_questions(&window, &home);
    import_the_sheet(&window, &home);
    mark_the_free_answers(&window);
    export_the_forms(&window);

    assert_eq!(fs::read_dir(&folder).unwrap().count(), 6);
    assert!(word_form(&folder, "blueprint").contains("二叉树"));
    // The three who sat earned 38, 28 and 9 of 40.
    assert!(word_form(&folder, "analysis").contains("the mean was 25"));
    assert!(word_form(&folder, "attainment").contains("0.625"));
}
