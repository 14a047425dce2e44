//! WebKitGTK's DMA-BUF renderer draws a blank window on NVIDIA's driver.

use std::env;
use std::path::Path;

const DISABLE_RENDERER: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";

/// Turns that renderer off where the driver is loaded, unless the user has set the variable.
///
/// # Safety
///
/// It changes the environment, so no other thread may be running.
pub unsafe fn avoid_blank_window() {
    if Path::new("/sys/module/nvidia").exists() && env::var_os(DISABLE_RENDERER).is_none() {
        // SAFETY: the caller's promise.
        unsafe { env::set_var(DISABLE_RENDERER, "1") };
    }
}
