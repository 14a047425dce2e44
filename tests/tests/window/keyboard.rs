//! Getting about without the mouse, and typing pinyin.

use zhupi_tests::Home;

use crate::window::{CONTROL, ENTER, ESCAPE, F1, F6, TAB, Window};

const SHEET: &str = ".key-sheet";

#[test]
fn the_shortcut_sheet_opens_everywhere_and_gives_the_focus_back() {
    let home = Home::new();
    let window = Window::open(&home);
    window.audit();
    window.click("[aria-label^=Shortcuts]", "");
    window.see_exactly(".key-sheet h2", &["Everywhere"]);
    window.press(&[ESCAPE]);
    window.open_sample();
    window.see(".question", "");
    window.press(&["?"]);
    window.see_exactly(".key-sheet h2", &["Labels", "Everywhere"]);
    window.press(&[ESCAPE]);

    window.go_to("期中考试");
    window.see_focus(".cell-editor");
    window.press(&[F1]);
    window.see(SHEET, "Paste cells");
    window.audit();
    window.press(&[ENTER]);
    window.see_focus(".cell-editor");

    window.press(&[F6]);
    window.see_focus("nav [title=期中考试]");
    window.press(&[TAB]);
    window.press(&[ENTER]);
    window.see_focus("article .text");
    window.press(&["l"]);
    window.see_focus("dialog textarea");
    window.press(&[F1]);
    window.see(SHEET, "Reword and accept");
    window.press(&[ESCAPE]);
    window.see_focus("dialog textarea");
    window.press(&[ESCAPE]);
    window.see_focus("article .text");

    // On to the page's side panel, back to the sidebar, and into the page again.
    for region in ["main aside button", "nav [aria-current=true]", "main header button"] {
        window.press(&[F6]);
        window.see_focus(region);
    }

    window.go_to("Settings");
    for tab in 1..=window.texts("main header [aria-pressed]").len() {
        window.press(&[CONTROL, &tab.to_string()]);
        window.see(&format!("main header [aria-pressed=true]:nth-child({tab})"), "");
        window.audit();
    }
}

#[test]
fn the_keys_of_a_pinyin_composition_neither_submit_nor_act() {
    let home = Home::new();
    let window = Window::open(&home);
    window.click("main button", "New course");
    window.type_in("dialog input", "语文");
    window.compose("Enter");
    window.type_in("dialog input", "八年级");
    window.press(&[ENTER]);
    window.see_exactly("main h1", &["语文八年级"]);
    window.audit();

    window.compose("?");
    window.compose("F1");
    window.see_exactly(SHEET, &[]);
    window.press(&["?"]);
    window.see(SHEET, "");
}
