//! What may be said of a panic.

use std::panic::PanicHookInfo;

/// Its place, and its message only if that is a literal: any other may quote a pupil's text.
pub fn report(panic: &PanicHookInfo) -> String {
    let place = panic.location().map(ToString::to_string).unwrap_or_default();
    let message = panic.payload().downcast_ref::<&str>().unwrap_or(&"(message withheld)");
    format!("panicked at {place}: {message}")
}
