//! Every document format becomes the same thing: lines of text, as a reader sees them on the page.

pub mod doc;
pub mod docx;
mod fields;
pub mod html;
pub mod markdown;
mod numbering;
pub mod pdf;
pub mod symbols;
mod table;
mod writer;

use std::io::{BufRead, Cursor, Seek};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::paper::{Paper, PaperWarning, Picture};

use crate::limits;
use crate::source::{Reading, split_lines};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Paper,
    /// Only what the pupil typed: nothing stands in for blanks, formulas or raised characters.
    Essay,
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    /// A table's cells are separated by tabs.
    pub text: String,
    /// Indices into [`Extras`].
    pub pictures: Vec<usize>,
    pub heading: bool,
    /// After a page break that was typed.
    pub starts_page: bool,
    /// The automatic list, and its level, that gave this line its number.
    pub list: Option<(u32, usize)>,
    /// In a text box.
    pub floating: bool,
    /// Program text, whose numbers are never the paper's.
    pub code: bool,
}

impl Line {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty() && self.pictures.is_empty()
    }
}

#[derive(Default)]
pub struct Document {
    pub lines: Vec<Line>,
    pub extras: Extras,
}

impl Document {
    pub fn from_text(text: &str) -> Self {
        let pages = text.split('\x0C').enumerate().flat_map(|(page, text)| {
            let lines = split_lines(text).enumerate();
            lines.map(move |(index, text)| Line { starts_page: page > 0 && index == 0, ..Line::new(text) })
        });
        Self { lines: pages.collect(), extras: Extras::default() }
    }

    pub fn characters(&self) -> usize {
        self.lines.iter().map(|line| line.text.chars().count()).sum()
    }

    pub fn check_has_text(&self) -> Reading<()> {
        if self.lines.iter().any(|line| !line.text.trim().is_empty()) {
            Ok(())
        } else if self.extras.pictures.len() + self.extras.pictures_left_out > 0 {
            Err(FileFault::ScanWithoutText)
        } else {
            Err(FileFault::Empty)
        }
    }
}

/// What a file holds beside its text, and what could not be read of it.
#[derive(Default)]
pub struct Extras {
    pictures: Vec<Picture>,
    /// A picture that is used many times is stored once.
    known: std::collections::HashMap<String, Option<usize>>,
    pub pictures_left_out: usize,
    pub unreadable_formulas: usize,
    pub warnings: Vec<PaperWarning>,
}

impl Extras {
    /// Keeps a picture that the window can show, and counts any other.
    pub fn keep_picture(&mut self, bytes: Option<&[u8]>) -> Option<usize> {
        let bytes = bytes.filter(|bytes| check_pixels(Cursor::new(bytes)).is_ok());
        let Some((bytes, kind)) = bytes.and_then(|bytes| Some((bytes, picture_type(bytes)?))) else {
            self.pictures_left_out += 1;
            return None;
        };
        self.pictures.push(Picture { media_type: kind.to_owned(), base64: STANDARD.encode(bytes) });
        Some(self.pictures.len() - 1)
    }

    /// As [`Self::keep_picture`], but loads the picture called `name` only the first time.
    pub fn keep_named<B: AsRef<[u8]>>(
        &mut self,
        name: &str,
        load: impl FnOnce() -> Option<B>,
    ) -> Option<usize> {
        if let Some(&index) = self.known.get(name) {
            return index;
        }
        let index = self.keep_picture(load().as_ref().map(B::as_ref));
        self.known.insert(name.to_owned(), index);
        index
    }

    pub fn picture_bytes(&self, index: usize) -> Option<Vec<u8>> {
        from_base64(&self.pictures.get(index)?.base64)
    }

    pub fn attach_to(self, paper: &mut Paper) {
        paper.pictures = self.pictures;
        paper.warnings.extend(self.warnings);
        if self.unreadable_formulas > 0 {
            paper.warnings.push(PaperWarning::UnreadableFormulas { count: self.unreadable_formulas });
        }
        if self.pictures_left_out > 0 {
            paper.warnings.push(PaperWarning::PicturesLeftOut { count: self.pictures_left_out });
        }
    }
}

/// The media type of a picture that the window can show.
pub fn picture_type(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("image/png"),
        [0xFF, 0xD8, ..] => Some("image/jpeg"),
        [b'G', b'I', b'F', b'8', ..] => Some("image/gif"),
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Some("image/bmp"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("image/webp"),
        _ => None,
    }
}

/// A small file can state a size that takes gigabytes to show.
pub fn check_pixels(mut picture: impl BufRead + Seek) -> Reading<()> {
    let size = imagesize::reader_type(&mut picture).and_then(|kind| kind.reader_size(&mut picture));
    // A BMP that is stored from the top states a negative height.
    let side = |side: usize| u64::from((side as i32).unsigned_abs());
    if size.is_ok_and(|size| side(size.width) * side(size.height) > limits::PICTURE_MEGAPIXELS * 1_000_000) {
        return Err(FileFault::TooManyPixels { megapixels: limits::PICTURE_MEGAPIXELS });
    }
    Ok(())
}

pub fn from_base64(text: &str) -> Option<Vec<u8>> {
    STANDARD.decode(text.split_whitespace().collect::<String>()).ok()
}
