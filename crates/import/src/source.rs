//! Getting at a file's bytes and text, and surviving the parsers that read them.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::{Error, Result};

use crate::limits;

pub type Reading<T> = std::result::Result<T, FileFault>;

pub fn damaged(detail: impl Display) -> FileFault {
    FileFault::Damaged { detail: detail.to_string() }
}

/// Hands the file's bytes to `parse`. Whatever goes wrong names the file.
pub fn read_file<T: Send>(path: &Path, parse: impl FnOnce(&[u8]) -> Reading<T> + Send) -> Result<T> {
    bytes_of(path).and_then(|bytes| guarded(|| parse(&bytes))).map_err(|cause| Error::file(path, cause))
}

pub fn bytes_of(path: &Path) -> Reading<Vec<u8>> {
    let metadata = path.metadata()?;
    if metadata.is_dir() {
        return Err(FileFault::UnsupportedFormat);
    }
    check_file_size(metadata.len())?;
    let bytes = bounded(File::open(path)?)?;
    if bytes.is_empty() { Err(FileFault::Empty) } else { Ok(bytes) }
}

/// All of `source`, in whichever encoding it has.
pub fn read_text(source: impl Read) -> Reading<String> {
    let text = decode(&bounded(source)?);
    if text.contains('\0') { Err(FileFault::UnsupportedFormat) } else { Ok(text) }
}

/// A pipe has no length to be judged by.
fn bounded(source: impl Read) -> Reading<Vec<u8>> {
    let mut bytes = Vec::new();
    check_file_size(source.take((limits::FILE_MB << 20) + 1).read_to_end(&mut bytes)? as u64)?;
    Ok(bytes)
}

pub fn check_file_size(bytes: u64) -> Reading<()> {
    if bytes > limits::FILE_MB << 20 {
        Err(FileFault::TooLarge { limit_mb: limits::FILE_MB })
    } else {
        Ok(())
    }
}

/// Runs a parser on its own thread: a panic becomes a fault, and the stack does not depend on the caller's.
pub fn guarded<T: Send>(parse: impl FnOnce() -> Reading<T> + Send) -> Reading<T> {
    std::thread::scope(|scope| {
        let parser = std::thread::Builder::new().stack_size(32 << 20).spawn_scoped(scope, parse)?;
        parser.join().unwrap_or_else(|reason| {
            Err(reason.downcast().map_or_else(|_| damaged("the reader stopped unexpectedly"), |fault| *fault))
        })
    })
}

/// Leaves a library from a callback that cannot return an error. [`guarded`] returns the fault.
pub fn give_up(fault: FileFault) -> ! {
    std::panic::resume_unwind(Box::new(fault))
}

pub fn decode(bytes: &[u8]) -> String {
    // Guessing is slow, so it sees only a sample, from where ASCII ends.
    const SAMPLE: usize = 1 << 20;
    let mut encoding = UTF_8;
    if !is_utf8(bytes) {
        let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(64)..];
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&rest[..rest.len().min(SAMPLE)], rest.len() <= SAMPLE);
        encoding = detector.guess(None, Utf8Detection::Allow);
    }
    encoding.decode(bytes).0.into_owned()
}

/// One character that was cut in two must not garble all the others. In other encodings, about every
/// second character breaks UTF-8's rules.
fn is_utf8(bytes: &[u8]) -> bool {
    let (sound, broken) = bytes.utf8_chunks().fold((0, 0), |(sound, broken), chunk| {
        let own = chunk.valid().bytes().filter(|&byte| byte >= 0xC0).count();
        (sound + own, broken + usize::from(!chunk.invalid().is_empty()))
    });
    sound >= 20 * broken
}

/// Splits at any system's line ends, and at Word's line and page breaks.
pub fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    pattern!(r"\r*\n|[\r\x0B\x0C\u{85}\u{2028}\u{2029}]").split(text)
}

pub fn check_length(characters: usize, limit: usize) -> Reading<()> {
    if characters > limit { Err(FileFault::TooLong { limit }) } else { Ok(()) }
}

/// For text that is still to be cleaned of entities and white space, which would be slow on far too much.
pub fn check_bulk(bytes: usize) -> Reading<()> {
    check_length(bytes / 6, limits::CHARACTERS)
}

pub fn line_count(text: &str) -> usize {
    let count = |end: u8| text.trim_end().bytes().filter(|&byte| byte == end).count();
    1 + count(b'\n').max(count(b'\r'))
}

pub fn check_lines(lines: usize, limit: usize) -> Reading<()> {
    if lines > limit { Err(FileFault::TooManyLines { limit }) } else { Ok(()) }
}

/// Plain text that is to become a document.
pub fn check_text(text: &str) -> Reading<()> {
    check_length(text.chars().count(), limits::CHARACTERS)?;
    check_lines(line_count(text), limits::LINES)
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_broken_character_spoils_only_itself() {
        let text = "春天来了，小草从地下探出头来，柳树也抽出了嫩绿的枝条。";
        assert_eq!(decode(&text.as_bytes()[..text.len() - 1]), text.replace('。', "\u{FFFD}"));
        assert_eq!(decode(&encoding_rs::GBK.encode(text).0), text);
    }

    #[test]
    fn a_panicking_parser_becomes_a_fault() {
        let outcome: Reading<()> = guarded(|| panic!("index out of range"));
        assert!(matches!(outcome, Err(FileFault::Damaged { .. })));
    }
}
