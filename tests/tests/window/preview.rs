//! Mending a paper before it is saved. No model is needed for that.

use serde_json::json;
use zhupi_tests::Home;

use crate::window::Window;

/// Two questions have run together, one is cut in two, and the marks fall short.
const PAPER: &str = "物理小测
满分：20分
1. 说出力的三要素。再解释什么是惯性。（4分）
2. 一辆车在10秒内行驶了200米，（3分）
3. 求它的平均速度。（5分）
4. <b>下列哪个</b>是力的单位？（2分）
A. 牛顿
B. 焦耳
5. 这一行是误抄进来的。（1分）
";

const NUMBERS: &str = ".draft .entry > strong";

#[test]
fn edits_in_the_preview_settle_its_doubts_and_are_what_is_saved() {
    let home = Home::new();
    let window = Window::open(&home);
    window.drop_paths(&[&home.write("小测.txt", PAPER)]);
    window.see_exactly(NUMBERS, &["1", "2", "3", "4", "5"]);
    window.see(".doubts", "15");

    window.click(".draft button", "误抄");
    window.click("[aria-label='Delete the question']", "");
    window.click(".draft button", "平均速度");
    window.click("button", "Merge with the one above");
    window.click("[aria-label^=Undo]", "");
    window.click(".draft button", "平均速度");
    window.click("button", "Merge with the one above");

    window.click(".draft button", "三要素");
    window.click("[aria-label=Question]", "");
    window.run("document.activeElement.setSelectionRange(8, 8)", json!([])).unwrap();
    window.click("button", "Split at the cursor");
    window.see_exactly("[aria-label=Question]", &["再解释什么是惯性。"]);
    window.fill(".editor [inputmode=decimal]", "6");

    window.click(".draft button", "力的单位");
    window.fill("[aria-label='Answer key, if any']", "A");
    window.fill("[aria-label=Option]", "牛顿（N）");
    window.click("button", "Done");
    window.click("button", "Renumber");
    window.see_exactly(NUMBERS, &["1", "2", "3", "4"]);
    window.see(".doubts", "Nothing looks wrong");
    window.click("button", "Save and analyse");

    window.see(".missing", "Import from a folder");
    window.see_exactly(".question .tag", &["4 marks", "6 marks", "8 marks", "2 marks"]);
    window.click(".question button", "<b>下列哪个</b>");
    window.see(".printed", "A. 牛顿（N）");
    window.see_exactly(".printed .key", &["Key A"]);
}

#[test]
fn a_doubt_in_pasted_text_leads_to_its_question() {
    let home = Home::new();
    let window = Window::open(&home);
    window.new_course("Chemistry");
    window.click("button", "Paste text");
    window.fill(
        "dialog textarea",
        "1. Name a noble gas. (2 marks)\n2. Why does iron rust?\n3. Define a mole. (2 marks)",
    );
    window.click("button", "Find the questions");
    window.click(".doubts button", "");
    window.see_exactly("[aria-label=Question]", &["Why does iron rust?"]);
}
