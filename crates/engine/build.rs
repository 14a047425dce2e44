//! Embeds the trained weights and our labelled data, so that an installed engine needs no files but backbones.

use std::path::Path;
use std::{env, fs};

fn main() -> std::io::Result<()> {
    let models = Path::new(&env::var("CARGO_MANIFEST_DIR").expect("set by cargo")).join("../../models");
    let mut code = String::new();
    for (constant, folder) in [
        ("WEIGHTS", "weights"),
        ("BANK", "questions/bank"),
        ("PUBLIC_LABELS", "questions/public-labels"),
        ("SENTENCES", "essays/sentences"),
    ] {
        let folder = models.join(folder);
        println!("cargo::rerun-if-changed={}", folder.display());
        let mut names: Vec<_> =
            fs::read_dir(&folder)?.map(|entry| Ok(entry?.file_name())).collect::<std::io::Result<_>>()?;
        names.sort();
        code += &format!("pub static {constant}: &[(&str, &[u8])] = &[");
        for name in names {
            code += &format!("({name:?}, include_bytes!({:?})),", folder.join(&name));
        }
        code += "];\n";
    }
    fs::write(Path::new(&env::var("OUT_DIR").expect("set by cargo")).join("shipped.rs"), code)
}
