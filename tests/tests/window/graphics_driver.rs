use std::fs;

#[expect(dead_code, reason = "the window's host sets the variable")]
#[path = "../../../src-tauri/src/nvidia.rs"]
mod nvidia;

#[test]
fn the_renderer_that_stays_blank_is_turned_off_on_nvidia_s_driver_alone() {
    let root = tempfile::tempdir().unwrap();
    fs::create_dir_all(root.path().join("sys/module/nouveau")).unwrap();
    assert!(!nvidia::needs_renderer_off(root.path(), None));
    fs::create_dir_all(root.path().join("sys/module/nvidia")).unwrap();
    assert!(nvidia::needs_renderer_off(root.path(), None));
    assert!(!nvidia::needs_renderer_off(root.path(), Some("0".into())));
}
