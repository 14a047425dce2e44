use std::fs;

use zhupi_tests::Home;

use crate::window::Window;

#[path = "../../../src-tauri/src/renderer.rs"]
mod renderer;

#[test]
fn the_window_is_drawn_plainly_without_a_graphics_card_and_on_nvidia_s_driver() {
    let root = tempfile::tempdir().unwrap();
    for (added, switch) in [
        ("sys/module", Some(renderer::COMPOSITING_OFF)),
        ("dev/dri/card0", Some(renderer::COMPOSITING_OFF)),
        ("dev/dri/renderD128", None),
        ("sys/module/nouveau", None),
        ("sys/module/nvidia", Some(renderer::DMABUF_OFF)),
    ] {
        fs::create_dir_all(root.path().join(added)).unwrap();
        assert_eq!(renderer::switch_for(root.path()), switch, "{added}");
    }
}

#[test]
fn a_window_at_rest_can_be_photographed() {
    let home = Home::new();
    let window = Window::open(&home);
    window.see("main h1", "red pen");
    // The first may ride on a paint of the start-up.
    for _ in 0..2 {
        assert!(window.screenshot().len() > 20_000);
    }
}
