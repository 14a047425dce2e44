mod erasing;
mod formats;
#[cfg(target_os = "linux")]
mod kills;
#[cfg(unix)]
mod troubles;

use std::fs;

use serde_json::{Value, json};
use zhupi_tests::Home;
use zhupi_tests::workspaces::files_below;

use crate::run::{column, json};

/// The format that this release writes.
const FORMAT: u32 = 3;

fn filled() -> Home {
    Home::new().with_workspace(FORMAT)
}

fn marks(home: &Home) -> Value {
    column(&json(home, "exam show 1")["rows"], "marks")
}

/// In every kept workspace: a mark, a zero, one that is not given, and an absent student.
fn kept_marks() -> Value {
    json!([[2.0, 3.5], [0.0, null], [null, null]])
}

fn backups(home: &Home) -> Value {
    column(&json(home, "backup")["backups"], "reason")
}

fn files_holding(home: &Home, trace: impl AsRef<[u8]>) -> Vec<String> {
    let trace = trace.as_ref();
    let mut files = files_below(&home.data());
    files.retain(|path| fs::read(path).unwrap().windows(trace.len()).any(|found| found == trace));
    files.iter().map(|path| path.display().to_string()).collect()
}
