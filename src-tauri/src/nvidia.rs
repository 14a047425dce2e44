//! WebKitGTK's DMA-BUF renderer draws a blank window on NVIDIA's driver.

use std::ffi::OsString;
use std::path::Path;

pub const DISABLE_RENDERER: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";

/// So it is where the driver is loaded, unless the user has a `setting` of her own.
pub fn needs_renderer_off(root: &Path, setting: Option<OsString>) -> bool {
    root.join("sys/module/nvidia").exists() && setting.is_none()
}
