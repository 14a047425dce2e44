//! Other wordings of a sentence, through a small BART checkpoint that knows a few sentences by heart.

use zhupi_tests::Home;

use crate::window::{ARROW_DOWN, ARROW_RIGHT, CONTROL, ENTER, Window};

#[test]
fn she_takes_another_wording_and_undoes_it() {
    let home = Home::with_small_bart();
    let essay = home.write("周记/01_林溪.txt", "春天来了，小草绿了。通过这次活动，使我明白了很多道理。");
    let window = Window::open(&home);
    window.new_course("八年级");
    window.drop_paths(&[&essay]);
    window.see(".essay", "春天来了");

    window.click(".review button", "Other wordings");
    window.see(".wordings", "would leave this sentence");
    window.press(&[ARROW_RIGHT]);
    window.see(".wording[aria-current=true]", "通过这次活动，我明白了很多道理。");
    window.press(&[ARROW_DOWN]);
    window.press(&[ENTER]);
    window.see_exactly(".mark.accepted", &["通过", "，"]);
    window.press(&[CONTROL, "z"]);
    window.see_exactly(".mark", &[]);
    window.press(&["p"]);
    window.see(".wordings", "Sentence");
}
