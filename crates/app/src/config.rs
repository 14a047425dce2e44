//! Where things are. A teacher's choices are in `settings.rs`.

use std::env;
use std::fs::{DirBuilder, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use zhupi_domain::labels::Language;
use zhupi_domain::{Error, Result};

use crate::api::DeviceChoice;
use crate::models::Catalogue;

#[derive(Clone, Debug)]
pub struct Config {
    /// Holds the workspace, the settings and refitted heads.
    pub home: PathBuf,
    pub models: PathBuf,
    pub engine: PathBuf,
    /// Where models come from when no mirror is set.
    pub endpoint: String,
    pub catalogue: Catalogue,
    /// Overrides the setting for this run.
    pub device: Option<DeviceChoice>,
    /// Overrides the setting for this run.
    pub language: Option<Language>,
    /// An engine on the GPU that is silent for this long has hung. Compiling kernels is the longest honest silence.
    pub gpu_patience: Duration,
    /// A download that is silent for this long has stalled.
    pub network_patience: Duration,
}

impl Config {
    /// Everything under `home`, with the engine that lies in `programs`.
    pub fn new(home: &Path, programs: &Path) -> Self {
        Self {
            home: home.to_owned(),
            models: home.join("models"),
            engine: programs.join(format!("zhupi-engine{}", env::consts::EXE_SUFFIX)),
            endpoint: "https://huggingface.co".into(),
            catalogue: Catalogue::shipped(),
            device: None,
            language: None,
            gpu_patience: Duration::from_secs(90),
            network_patience: Duration::from_secs(30),
        }
    }

    /// The user's data folder, unless `ZHUPI_HOME`, `ZHUPI_MODELS` or `HF_ENDPOINT` say otherwise.
    pub fn from_environment() -> Result<Self> {
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        let folder = |name| variable(name).and_then(|value| std::path::absolute(value).ok());
        let home = folder("ZHUPI_HOME")
            .or_else(|| Some(directories::BaseDirs::new()?.data_local_dir().join("zhupi")))
            .ok_or_else(|| Error::Storage { detail: "no home folder: set ZHUPI_HOME".into() })?;
        let program = env::current_exe()
            .and_then(|program| program.canonicalize())
            .map_err(|error| Error::Internal { detail: error.to_string() })?;
        let mut config = Self::new(&home, program.parent().unwrap_or(&program));
        if let Some(models) = folder("ZHUPI_MODELS") {
            config.models = models;
        }
        if let Some(endpoint) = variable("HF_ENDPOINT") {
            config.endpoint = endpoint.to_string_lossy().trim().trim_end_matches('/').to_owned();
        }
        Ok(config)
    }

    /// A lock that other processes respect too. It ends when the handle is dropped, or the process killed.
    pub(crate) fn lock(&self, name: &str, take: impl FnOnce(&File) -> io::Result<()>) -> Result<File> {
        create_private_folder(&self.home)?;
        let file = File::create(self.home.join(format!("{name}.lock")));
        file.and_then(|file| take(&file).map(|()| file)).map_err(at(&self.home))
    }
}

/// Pupils' work lies in these folders, so other accounts on the machine cannot read them.
pub fn create_private_folder(folder: &Path) -> Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(at(folder))
}

/// For `map_err`: names the path that an I/O error is about.
pub fn at(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::file(path, error)
}

/// For removing what may be gone already.
pub fn unless_absent(removal: io::Result<()>) -> io::Result<()> {
    removal.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
