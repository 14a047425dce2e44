//! Files with one `{"text": …}` object a line.

use std::path::Path;

use serde::Deserialize;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::{Error, Result};

use crate::{limits, source};

#[derive(Deserialize)]
struct Record {
    text: String,
}

/// Each line's text, exactly as written. A bad line is an error in its place; blank lines are skipped.
pub fn read_text_lines(path: &Path) -> Result<Vec<Result<String>>> {
    source::read_file(path, |bytes| {
        let content = source::decode(bytes);
        if content.contains('\0') {
            return Err(FileFault::UnsupportedFormat);
        }
        // Only these end a line: a JSON string may hold U+2028 as it is.
        let lines = pattern!(r"\r*\n|\r").split(&content);
        let lines = lines.map(|line| line.trim_start_matches('\u{FEFF}').trim()).enumerate();
        let texts = lines.filter(|(_, line)| !line.is_empty()).map(|(index, line)| {
            text_of(line).map_err(|detail| Error::file(path, FileFault::BadLine { line: index + 1, detail }))
        });
        Ok(texts.collect())
    })
}

fn text_of(line: &str) -> Result<String, String> {
    // serde would also take an array for a struct.
    if !line.starts_with('{') {
        return Err(r#"expected {"text": "…"}"#.to_owned());
    }
    let record: Record =
        serde_json::from_str(line).map_err(|error| error.to_string().replace("line 1 column", "column"))?;
    if record.text.chars().count() > limits::ESSAY_CHARACTERS {
        return Err(format!("the text is longer than {} characters", limits::ESSAY_CHARACTERS));
    }
    Ok(record.text)
}
