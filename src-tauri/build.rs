use std::path::Path;
use std::process::Command;

const PAGES: &str = "ui/dist";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() {
    // The window's pages are compiled into the program, so a new build of them has to reach it.
    println!("cargo::rerun-if-changed={PAGES}");
    // They are not committed, and under `cargo install --git` nothing else has run.
    if !Path::new(PAGES).exists() {
        npm(&["ci", "--include=dev"]);
        npm(&["run", "build"]);
    }
    tauri_build::build();
}

fn npm(arguments: &[&str]) {
    let status = Command::new(NPM).args(arguments).current_dir("ui").status();
    let status = status.expect("building the window needs npm, with Node 20.19 or later");
    assert!(status.success(), "`npm {}` failed in ui/", arguments.join(" "));
}
