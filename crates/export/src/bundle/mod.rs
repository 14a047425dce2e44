//! A teacher's papers as one file for the head: lines of JSON, so that anyone can see what is sent.

use zhupi_domain::department::DepartmentError;
use zhupi_domain::department::bundle::{FORMAT, Header, LARGEST_MB, SharedPaper, VERSION, checksum};
use zhupi_domain::{Error, Result};

use crate::internal;

pub fn bundle_file(papers: &[SharedPaper]) -> Result<Vec<u8>> {
    let mut lines: Vec<_> =
        papers.iter().map(serde_json::to_string).collect::<Result<_, _>>().map_err(internal)?;
    let header = Header {
        format: FORMAT.into(),
        version: VERSION,
        checksum: checksum(lines.iter().map(String::as_str)),
    };
    lines.insert(0, serde_json::to_string(&header).map_err(internal)?);
    let text = lines.join("\n") + "\n";
    if text.len() as u64 > LARGEST_MB << 20 {
        return Err(Error::Department(DepartmentError::BundleTooLarge { limit_mb: LARGEST_MB }));
    }
    Ok(text.into_bytes())
}
