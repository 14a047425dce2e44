//! Measures a PDF's streams before the library, which knows no limit, unpacks them. Pictures stay packed.

use std::borrow::Cow;
use std::io::Read;

use flate2::bufread::DeflateDecoder;
use hayro_interpret::hayro_syntax::bit_reader::BitReader;
use hayro_interpret::hayro_syntax::object::{Array, FromBytes, Name, Object, Stream};
use hayro_interpret::hayro_syntax::{Filter, Pdf};
use zhupi_domain::file_fault::FileFault;

use crate::limits;
use crate::source::Reading;

const LARGEST: usize = (limits::PDF_STREAM_MB << 20) as usize;
const TOO_FAR: FileFault = FileFault::ExpandsTooFar { limit_mb: limits::PDF_STREAM_MB };
/// The format allows 28 saved graphics states. Careless writers leave one open for each line.
const SAVED_STATES: usize = 50_000;

pub fn check_content(pdf: &Pdf) -> Reading<()> {
    let mut total = Total::default();
    for stream in pdf.objects().into_iter().filter_map(Object::into_stream) {
        if is(&stream, "Subtype", &["Form"]) {
            saved_states(&total.add(&stream)?, 0)?;
        } else if !is(&stream, "Subtype", &["Image"]) && !is(&stream, "Type", &["EmbeddedFile"]) {
            total.add(&stream)?;
        }
    }
    // Pages may name one stream again and again.
    let mut total = Total::default();
    for page in pdf.pages().iter() {
        let listed = page.raw().get::<Array>("Contents");
        let listed = listed.iter().flat_map(Array::filter_iter::<Stream>);
        let (before, mut saved) = (total.0, 0);
        for stream in page.raw().get::<Stream>("Contents").into_iter().chain(listed) {
            saved = saved_states(&total.add(&stream)?, saved)?;
            if total.0 - before > LARGEST {
                return Err(TOO_FAR);
            }
        }
    }
    Ok(())
}

fn is(stream: &Stream, key: &str, names: &[&str]) -> bool {
    stream.dict().get::<Name>(key).is_some_and(|found| names.iter().any(|name| name.as_bytes() == &*found))
}

/// How many graphics states are saved at the end of `content`. Each takes far more memory than its `q`.
fn saved_states(content: &[u8], before: usize) -> Reading<usize> {
    content.split(|byte| !byte.is_ascii_alphanumeric()).try_fold(before, |saved, word| match word {
        b"q" if saved == SAVED_STATES => Err(FileFault::TooIntricate),
        b"q" => Ok(saved + 1),
        b"Q" => Ok(saved.saturating_sub(1)),
        _ => Ok(saved),
    })
}

/// The bytes that have been unpacked so far.
#[derive(Default)]
pub struct Total(usize);

impl Total {
    pub fn add<'a>(&mut self, stream: &Stream<'a>) -> Reading<Cow<'a, [u8]>> {
        let mut data = stream.raw_data();
        for filter in stream.filters() {
            data = match filter {
                Filter::FlateDecode => inflated(&data),
                Filter::Ascii85Decode => decoded("ASCII85Decode", &data),
                Filter::AsciiHexDecode => decoded("ASCIIHexDecode", &data),
                Filter::LzwDecode if lzw_length(&data) > LARGEST => return Err(TOO_FAR),
                Filter::LzwDecode => decoded("LZWDecode", &data),
                Filter::RunLengthDecode if 64 * data.len() > LARGEST => return Err(TOO_FAR),
                Filter::RunLengthDecode => decoded("RunLengthDecode", &data),
                _ => continue,
            }
            .into();
            if data.len() > LARGEST {
                return Err(TOO_FAR);
            }
        }
        self.0 += data.len();
        if self.0 as u64 > limits::UNPACKED_MB << 20 {
            return Err(FileFault::ExpandsTooFar { limit_mb: limits::UNPACKED_MB });
        }
        Ok(data)
    }
}

/// As the library does, takes the zlib header as optional, and keeps what comes before any damage.
fn inflated(data: &[u8]) -> Vec<u8> {
    let body = match data {
        &[method, flags, ref body @ ..]
            if method & 0xF == 8 && u16::from_be_bytes([method, flags]) % 31 == 0 =>
        {
            body
        }
        _ => data,
    };
    let mut content = Vec::new();
    drop(DeflateDecoder::new(body).take(LARGEST as u64 + 1).read_to_end(&mut content));
    content
}

/// The library undoes a single filter only as part of a stream.
fn decoded(filter: &str, data: &[u8]) -> Vec<u8> {
    let head = format!("<</Filter/{filter}/Length {}>>stream\n", data.len());
    let object = [head.as_bytes(), data, b"\nendstream"].concat();
    Stream::from_bytes(&object)
        .and_then(|stream| Some(stream.decoded().ok()?.into_owned()))
        .unwrap_or_default()
}

/// Follows the codes with a table of lengths in place of the strings.
fn lzw_length(data: &[u8]) -> usize {
    const CLEAR: usize = 256;
    const FIRST_FREE: usize = 258;
    let (mut bits, mut lengths) = (BitReader::new(data), vec![1; FIRST_FREE]);
    let (mut total, mut previous) = (0, None);
    while let Some(code) = bits.read(((lengths.len() + 1).ilog2() as u8 + 1).min(12)) {
        if code as usize == CLEAR {
            lengths.truncate(FIRST_FREE);
            previous = None;
            continue;
        }
        lengths.extend(previous.filter(|_| lengths.len() < 1 << 12).map(|length: usize| length + 1));
        let Some(&length) = lengths.get(code as usize).filter(|_| total <= LARGEST) else { break };
        (total, previous) = (total + length, Some(length));
    }
    total
}
