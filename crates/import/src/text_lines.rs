//! Files with one JSON object a line.

use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::{Error, Result};

use crate::{limits, source};

#[derive(Deserialize)]
struct Record {
    text: String,
}

/// Each line's text, exactly as written. A bad line is an error in its place; blank lines are skipped.
pub fn read_text_lines(path: &Path) -> Result<Vec<Result<String>>> {
    read_json_lines(path, r#"{"text": "…"}"#, |record: Record| within_limit(record.text))
}

pub fn within_limit(text: String) -> Result<String, String> {
    if text.chars().count() > limits::ESSAY_CHARACTERS {
        return Err(format!("the text is longer than {} characters", limits::ESSAY_CHARACTERS));
    }
    Ok(text)
}

/// The same for objects of any `shape`, which `accept` checks and converts.
pub fn read_json_lines<R: DeserializeOwned, T: Send>(
    path: &Path,
    shape: &str,
    accept: impl Fn(R) -> Result<T, String> + Sync,
) -> Result<Vec<Result<T>>> {
    source::read_file(path, |bytes| {
        let content = source::decode(bytes);
        if content.contains('\0') {
            return Err(FileFault::UnsupportedFormat);
        }
        source::check_lines(source::line_count(&content), limits::LINES)?;
        // Only these end a line: a JSON string may hold U+2028 as it is.
        let lines = pattern!(r"\r*\n|\r").split(&content);
        let lines = lines.map(|line| line.trim_start_matches('\u{FEFF}').trim()).enumerate();
        let texts = lines.filter(|(_, line)| !line.is_empty()).map(|(index, line)| {
            record(line, shape)
                .and_then(&accept)
                .map_err(|detail| Error::file(path, FileFault::BadLine { line: index + 1, detail }))
        });
        Ok(texts.collect())
    })
}

fn record<R: DeserializeOwned>(line: &str, shape: &str) -> Result<R, String> {
    // serde would also take an array for a struct.
    if !line.starts_with('{') {
        return Err(format!("expected {shape}"));
    }
    serde_json::from_str(line).map_err(|error| error.to_string().replace("line 1 column", "column"))
}
