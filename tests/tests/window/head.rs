//! A department head's job: a folder of papers is compared with her target, and bundles are merged.

use std::fs;

use zhupi_tests::Home;

use crate::window::{ARROW_RIGHT, ENTER, Window};

const PAPER: &str = "期中测验
1. 写出这棵二叉树的中序遍历序列。（10分）
2. 一个栈的容量为5，说明何时会发生溢出。（10分）
3. 写出另一棵二叉树的后序遍历序列。（20分）
";

#[test]
fn the_head_compares_a_folder_with_her_target_and_merges_a_colleague_s_bundle() {
    let home = Home::with_models();
    home.write("试卷/数据结构/王芳/2023秋.txt", PAPER);
    home.write("试卷/数据结构/李明/2024春.txt", PAPER.replace("容量为5", "容量为8"));
    home.write("试卷/数据结构/李明/损坏.docx", b"PK\x03\x04 the rest never arrived");
    let window = Window::open(&home);
    window.export_to(home.path());
    window.click("button", "Department");
    window.see("main h1", "Compare the department");
    window.audit();
    window.drop_paths(&[&home.path().join("试卷")]);
    window.see(".problems li", "损坏.docx");
    window.click("button", "By teacher");
    window.see_exactly(".panels h2", &["李明", "王芳"]);
    window.see_exactly(".panels .note", &["1 paper, 3 questions, 0 confirmed."; 2]);
    window.audit();

    window.click("button", "Set a target");
    window.audit();
    window.fill("dialog .shares input", "100\n");
    window.see(".overview", "Target");
    window.click(".overview [aria-label^='王芳 · Metacognitive']", "");
    window.press(&[ARROW_RIGHT]);
    window.press(&[ENTER]);
    window.see("main aside header", "0 of 3");
    window.click("main aside .entry", "后序遍历");
    window.audit();
    window.click("main aside [data-value=create]", "");
    window.click("main aside button.primary", "Confirm");
    window.see(".panels", "✓ 50%");
    window.click(".overview [aria-label='Save the chart']", "");
    window.click("dialog [data-kind=svg]", "");
    window.see("dialog", "Saved");
    window.audit();
    assert!(fs::read_to_string(home.path().join("Bloom shares by teacher.svg")).unwrap().contains("王芳"));
    window.click("dialog button", "Close");

    window.click("button", "Reused questions");
    window.see(".pair", "3 questions, 100% of its marks");
    window.see(".questions .tag", "Other numbers");
    window.audit();
    window.click("[role=group] button", "Papers");
    window.fill(".papers [name=term]", "2025 Spring\n");
    window.see(".tools", "2025 Spring");
    window.audit();
    window.click("button", "Export a bundle");
    window.click("dialog [data-kind=bundle]", "");
    window.see("dialog", "Papers.zhupi");
    window.audit();

    let dean = Home::new();
    let window = Window::open(&dean);
    for outcome in ["2 new", "2 unchanged"] {
        window.drop_paths(&[&home.path().join("Papers.zhupi")]);
        window.see("[role=status]", outcome);
    }
    window.see(".panels .note", "2 papers, 6 questions, 1 confirmed.");
}
