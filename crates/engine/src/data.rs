//! Reads the public data sets that training and evaluation are pointed at.

use std::path::Path;

use serde::de::DeserializeOwned;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::{Error, Result};

pub fn read_text(path: &Path) -> Result<String> {
    std::fs::read_to_string(path).map_err(|error| Error::file(path, error))
}

pub fn read_lines<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>> {
    parse_lines(path, read_text(path)?.as_bytes())
}

pub fn parse_lines<T: DeserializeOwned>(path: &Path, bytes: &[u8]) -> Result<Vec<T>> {
    let rows: Result<_, serde_json::Error> =
        serde_json::Deserializer::from_slice(bytes).into_iter().collect();
    rows.map_err(|error| {
        Error::file(path, FileFault::BadLine { line: error.line(), detail: error.to_string() })
    })
}
