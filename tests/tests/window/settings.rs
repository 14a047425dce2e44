//! Choices in the settings.

use zhupi_tests::Home;

use crate::window::Window;

#[test]
fn seed_words_and_the_language_outlive_a_restart() {
    let home = Home::new();
    let window = Window::open(&home);
    window.click("button", "Settings");
    window.click("button", "Seed words");
    window.fill("textarea[aria-label=Create]", "仿写，编排、Invent");
    window.click("button", "Refit with these words");
    window.see(".problems", "not on this computer yet");
    window.click("button", "中文");
    window.see("main h1", "设置");
    drop(window);

    let window = Window::open(&home);
    window.click("button", "设置");
    window.click("button", "种子词库");
    window.see_exactly("textarea[aria-label=创造]", &["仿写 编排 invent"]);
    window.click("button", "恢复自带词库");
    window.click("button", "放弃您的修改");
    window.see("textarea[aria-label=创造]", "设计");
}

#[test]
fn a_speech_model_can_be_picked() {
    let home = Home::with_models();
    let window = Window::open(&home);
    window.click("button", "Settings");
    window.click("button", "Models");
    window.click("button", "Whisper tiny");
    window.see_exactly("[aria-label='Speech recognition'] [aria-pressed=true]", &["Whisper tiny"]);
}
