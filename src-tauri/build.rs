fn main() {
    // The window's pages are compiled into the program, so a new build of them has to reach it.
    println!("cargo::rerun-if-changed=ui/dist");
    tauri_build::build();
}
