//! Where WebKitGTK has to draw without the graphics card.

use std::path::Path;

pub const DMABUF_OFF: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
pub const COMPOSITING_OFF: &str = "WEBKIT_DISABLE_COMPOSITING_MODE";

/// The variable to set on the machine whose files lie under `root`.
pub fn switch_for(root: &Path) -> Option<&'static str> {
    let mut devices = root.join("dev/dri").read_dir().into_iter().flatten().flatten();
    if root.join("sys/module/nvidia").exists() {
        // The window would stay blank.
        Some(DMABUF_OFF)
    } else if devices.any(|device| device.file_name().to_string_lossy().starts_with("renderD")) {
        None
    } else {
        // OpenGL would be emulated, for the whole window at every change: four times the cost of plain drawing.
        Some(COMPOSITING_OFF)
    }
}
