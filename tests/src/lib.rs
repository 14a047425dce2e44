//! What the whole-product tests share: the built programs, and a data folder for each test.
//!
//! Build the programs first, with `cargo build --release --workspace`. Paths in the repository are relative to this
//! package, where cargo runs its tests: one that was compiled in would outlive a move of the checkout.

mod small_bart;
pub mod workspaces;

use std::ffi::OsString;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// One of `zhupi`, `zhupi-engine` and `zhupi-desktop`, from the folder that the tests were built into.
pub fn program(name: &str) -> PathBuf {
    let test = env::current_exe().unwrap();
    let path = test.ancestors().nth(2).unwrap().join(format!("{name}{}", env::consts::EXE_SUFFIX));
    assert!(path.exists(), "{} is missing: run `cargo build --release --workspace`", path.display());
    path
}

/// The default models, downloaded once and kept between runs. Tests must not change this folder.
pub fn shared_models() -> &'static Path {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    FOLDER.get_or_init(|| {
        let cache = || env::home_dir().expect("there is a home folder").join(".cache/zhupi/models");
        let folder = env::var_os("ZHUPI_MODELS").map_or_else(cache, PathBuf::from);
        let home = tempfile::tempdir().unwrap();
        let mut download = Command::new(program("zhupi"));
        download.args(["models", "download"]).env("ZHUPI_HOME", home.path()).env("ZHUPI_MODELS", &folder);
        let output = download.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        folder
    })
}

/// A teacher's computer. Its path has Chinese and a space in it, as real ones do.
pub struct Home {
    folder: TempDir,
    models: PathBuf,
}

impl Home {
    /// Without any models.
    #[expect(clippy::new_without_default, reason = "a test should say whether it has models")]
    pub fn new() -> Self {
        let folder = tempfile::Builder::new().prefix("张老师 ").tempdir().unwrap();
        Self { models: folder.path().join("models"), folder }
    }

    pub fn with_models() -> Self {
        Self { models: shared_models().to_owned(), ..Self::new() }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// What a program needs to run here. The endpoint is no address, so nothing is downloaded by accident.
    pub fn environment(&self) -> Vec<(&'static str, OsString)> {
        vec![
            ("ZHUPI_HOME", self.path().join("data").into()),
            ("ZHUPI_MODELS", self.models.clone().into()),
            ("HF_ENDPOINT", "no network".into()),
        ]
    }

    /// Saves one of the teacher's files, at a path below hers.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }
}

/// A PNG of one pixel, standing for a page of handwriting.
pub fn photo() -> Vec<u8> {
    let png =
        "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==";
    BASE64_STANDARD.decode(png).unwrap()
}

pub fn zip_of(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in members {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A Word file with a paragraph for each line.
pub fn docx_of(text: &str) -> Vec<u8> {
    let body =
        text.lines().map(|line| format!("<w:p><w:r><w:t>{line}</w:t></w:r></w:p>")).collect::<String>();
    let namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
    let document = format!(r#"<w:document xmlns:w="{namespace}"><w:body>{body}</w:body></w:document>"#);
    zip_of(&[("word/document.xml", document.as_bytes())])
}

/// One part of a Word or Excel file.
pub fn part_of(file: &Path, part: &str) -> String {
    let mut archive = ZipArchive::new(fs::File::open(file).unwrap()).unwrap();
    io::read_to_string(archive.by_name(part).unwrap()).unwrap()
}
