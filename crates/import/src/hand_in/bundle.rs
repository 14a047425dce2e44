//! A zip of hand-ins. Its members are unpacked one at a time, to temporary files whose names are our own.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use tempfile::NamedTempFile;
use zhupi_domain::file_fault::FileFault;
use zip::ZipArchive;

use super::photo::Stored;
use crate::archive::{open_zip, unpack};
use crate::files::{is_junk, natural_key};
use crate::limits;
use crate::source::{Reading, damaged, extension};

pub struct Bundle(ZipArchive<BufReader<File>>);

pub struct Member {
    index: usize,
    pub name: String,
    size: u64,
    is_encrypted: bool,
}

impl Member {
    /// The bytes that unpacking it writes. A zip inside may be larger than any other file.
    pub fn cost(&self) -> Reading<u64> {
        if self.is_encrypted {
            Err(FileFault::Encrypted)
        } else if self.size > limits::FILE_MB << 20 && extension(self.name.as_ref()) != "zip" {
            Err(FileFault::TooLarge { limit_mb: limits::FILE_MB })
        } else {
            Ok(self.size)
        }
    }
}

impl Bundle {
    /// With its members in natural order. `None` for a zip that is one document, such as a .docx.
    pub fn open(path: &Path) -> Reading<Option<(Self, Vec<Member>)>> {
        let mut zip = open_zip(BufReader::new(File::open(path)?))?;
        let mut members = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(damaged)?;
            let name = member_name(entry.name_raw()).replace('\\', "/");
            if pattern!(r"^(\[Content_Types\]\.xml|mimetype|word/document.*\.xml|xl/workbook\..*)$")
                .is_match(&name)
            {
                return Ok(None);
            }
            let steps: Vec<&str> = name.split('/').filter(|step| !matches!(*step, "" | "." | "..")).collect();
            let is_skipped = steps.iter().any(|step| is_junk(step) || step.starts_with('.'));
            if !(is_skipped || steps.is_empty() || name.ends_with('/') || entry.is_symlink()) {
                members.push(Member {
                    index,
                    name: steps.join("/"),
                    size: entry.size(),
                    is_encrypted: entry.encrypted(),
                });
            }
        }
        members.sort_by_cached_key(|member| natural_key(&member.name));
        Ok(Some((Self(zip), members)))
    }

    pub fn unpack(&mut self, member: &Member) -> Reading<Stored> {
        member.cost()?;
        let mut file = NamedTempFile::new()?;
        unpack(&mut self.0, member.index, &mut file)?;
        Ok(Stored::unpacked(file))
    }
}

/// Chinese Windows and 学习通 write GBK, macOS writes UTF-8, and neither says which.
fn member_name(raw: &[u8]) -> String {
    let in_gbk = encoding_rs::GBK.decode_without_bom_handling(raw).0;
    // Some GBK, such as 郑伟, is valid UTF-8 too. It then reads as a few stray letters outside any word.
    let is_stray =
        pattern!(r"(?:^|[^A-Za-z\u0080-\x{10FFFF}])[\u0080-\u07FF]{2,4}(?:$|[^A-Za-z\u0080-\x{10FFFF}])");
    let is_word = pattern!(r"[\u0800-\x{10FFFF}]|\p{Cyrillic}{3}|\p{Greek}{3}|\p{Arabic}{3}|\p{Hebrew}{3}");
    match std::str::from_utf8(raw) {
        Ok(name) if !is_stray.is_match(name) || is_word.is_match(name) => name.to_owned(),
        _ => in_gbk.into_owned(),
    }
}
