//! What Zhupi notices across a class's essays, and learns from the teacher.

use zhupi_tests::Home;

use crate::teacher::SLIP;
use crate::window::{ARROW_DOWN, ENTER, Window};

#[test]
fn copies_are_shown_and_zhupi_learns_her_words_and_habits() {
    let home = Home::with_models();
    let window = Window::open(&home);
    let essay = format!("{SLIP}星期天早上，我和爸爸一起去公园散步。路边的花都开了，空气十分清新。");
    let first = home.write("周记/01_林溪.txt", &essay);
    home.write("周记/02_周舟.txt", format!("{essay}真好。"));
    window.drop_paths(&[first.parent().unwrap()]);
    window.see(".resembles", "100% the same as the essay of 周舟");
    window.wait(".essays li[data-state=marked]", |marked| marked.len() == 2);
    window.see_exactly(".mark[aria-current=true]", &["以"]);
    window.press(&["r"]);
    window.press(&[ARROW_DOWN]);
    window.see("article h2", "周舟");
    window.press(&["d"]);
    window.type_in(".review input", "以经");
    window.press(&[ENTER]);
    window.see_exactly(".mark[data-replacement=已]", &[]);

    window.click("button", "Settings");
    window.click("header button", "Essays");
    window.see(".words li", "以经");
    window.click("button", "Learn now");
    window.wait(".habits tr", |rows| {
        rows.iter().any(|row| row.contains("以 → 已") && row.contains("less readily"))
    });
    window.click("button", "Forget");
    window.see_exactly(".habits", &[]);
}
