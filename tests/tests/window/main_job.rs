//! From dropped files to decisions that outlive the program.

use zhupi_tests::Home;

use crate::window::{ARROW_DOWN, CONTROL, Window};

const PAPER: &str = "生物单元测验
一、简答题（共20分）
1. 写出细胞膜的两种主要成分。（2分）
2. 为什么植物在夜间不能进行光合作用？（6分）
3. 设计一个实验，探究温度对种子萌发的影响。（12分）
";

const TOTAL: &str = ".heatmap button:not([data-cognitive], [data-knowledge])";
const CORRECTED_CELL: &str = ".heatmap [data-cognitive=evaluate][data-knowledge=metacognitive]";

/// The fault stands after an emoji and past the encoder's 512 positions.
fn long_essay() -> String {
    let opening = "星期天早上，我和爸爸一起去公园散步😀。路边的花都开了，空气十分清新。\n".repeat(16);
    format!("{opening}遇到困难的时候，我们因该互相帮助。")
}

fn label_a_paper(window: &Window, home: &Home) {
    window.drop_paths(&[&home.write("测验.txt", PAPER)]);
    window.click("button", "Save and analyse");
    window.see_exactly(TOTAL, &["20 100%"]);
    window.see(".model", "bert-base-chinese");

    window.click("button", "All 3");
    window.click(".question button", "为什么植物");
    window.see(".question.card", "为什么植物");
    window.click(".picker [data-value=evaluate]", "");
    window.click(".picker [data-value=metacognitive]", "");
    window.see_exactly(CORRECTED_CELL, &["6 30%"]);
    window.press(&["c"]);
    window.see("main", "1 of 3 confirmed");
}

fn mark_essays(window: &Window, home: &Home) {
    let first = home.write("春游/01_王小雨.txt", long_essay());
    home.write("春游/02_李一鸣.txt", "今天的作业我以经做完了，心里很高兴。");
    window.drop_paths(&[first.parent().unwrap()]);
    window.click(".essays button", "王小雨");
    window.wait(".essays li[data-state=marked]", |marked| marked.len() == 2);

    window.click(".essay p:last-child .mark[data-replacement=应]", "因");
    window.compose("r");
    window.press(&["a"]);
    window.see_exactly(".mark.accepted", &["因"]);
    window.see_exactly(".mark.rejected", &[]);

    window.press(&[ARROW_DOWN]);
    window.see_exactly(".mark[aria-current=true]", &["以"]);
    window.press(&["r"]);
    window.see_exactly(".mark.rejected", &["以"]);
}

#[test]
fn a_changed_label_and_an_accepted_edit_outlive_a_restart() {
    let home = Home::with_models();
    let window = Window::open(&home);
    window.new_course("八年级");
    label_a_paper(&window, &home);
    mark_essays(&window, &home);
    drop(window);

    let window = Window::open(&home);
    window.click("nav button", "生物单元测验");
    window.see("main", "1 of 3 confirmed");
    window.click(CORRECTED_CELL, "30%");
    window.see_exactly(".question .printed > strong", &["2"]);
    window.see(".picker .decided", "Evaluate");

    window.click("nav button", "春游");
    window.click(".essays button", "王小雨");
    window.see_exactly(".mark.accepted", &["因"]);
    window.click("button", "Corrected");
    window.see(".essay p:last-child", "我们应该互相帮助");

    // The history is still there too, and undo goes to the essay that it changes.
    window.press(&[CONTROL, "z"]);
    window.see("article h2", "李一鸣");
    window.see(".mark.undecided", "以");
}

#[test]
fn the_sample_course_opens_from_the_first_screen_in_chinese() {
    let home = Home::with_models();
    let window = Window::open(&home);
    window.click("button", "中文");
    window.click("button", "打开示例课程");
    window.see(TOTAL, "100%");
    window.click("nav button", "作文");
    window.see(".essay .mark", "");
    window.see(".review button", "下一篇");
    window.see(".absent", "宋知远");
}
