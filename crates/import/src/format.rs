//! Tells a file's format from its content: teachers' files often carry the wrong extension.

use std::io::Cursor;

use office_oxide::cfb::CfbReader;
use zhupi_domain::file_fault::FileFault;

use crate::archive::Archive;
use crate::document::{self, Document, Purpose};
use crate::grid::Workbook;
use crate::limits;
use crate::source::{Reading, check_length, check_lines, check_text, damaged, decode};

pub enum Format<'a> {
    Docx(Archive<'a>),
    Doc(&'a [u8]),
    Pdf(&'a [u8]),
    Workbook(Workbook<'a>),
    /// Any other zip.
    Package(Archive<'a>),
    Xml(String),
    Html(String),
    Markdown(String),
    Text(String),
}

impl<'a> Format<'a> {
    pub fn of(bytes: &'a [u8], extension: &str) -> Reading<Self> {
        if bytes.starts_with(b"PK\x03\x04") {
            let archive = Archive::open(bytes)?;
            let is_ods = archive.text("mimetype").is_ok_and(|kind| kind.contains("spreadsheet"));
            return Ok(if document::docx::main_part(&archive).is_some() {
                Self::Docx(archive)
            } else if is_ods {
                Self::Workbook(Workbook::OpenDocument(bytes))
            } else if archive.names().any(|name| name.starts_with("xl/workbook")) {
                Self::Workbook(Workbook::Excel(bytes))
            } else {
                Self::Package(archive)
            });
        }
        if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
            let container = CfbReader::new(Cursor::new(bytes)).map_err(damaged)?;
            let holds = |stream| container.has_root_entry(stream);
            return match () {
                () if holds("EncryptedPackage") => Err(FileFault::Encrypted),
                () if holds("WordDocument") => Ok(Self::Doc(bytes)),
                () if holds("Workbook") || holds("Book") => Ok(Self::Workbook(Workbook::Excel(bytes))),
                () => Err(FileFault::UnsupportedFormat),
            };
        }
        if bytes[..bytes.len().min(1024)].windows(7).any(|start| matches!(start, b"%PDF-1." | b"%PDF-2.")) {
            return Ok(Self::Pdf(bytes));
        }
        match Self::of_text(decode(bytes), extension) {
            // Word and PDF readers cannot open these either: usually a download or a copy that failed.
            Ok(Self::Text(_)) | Err(FileFault::UnsupportedFormat)
                if matches!(extension, "docx" | "xlsx" | "pdf" | "zip") =>
            {
                Err(damaged(format!("the content is not .{extension}")))
            }
            format => format,
        }
    }

    pub fn of_text(mut text: String, extension: &str) -> Reading<Self> {
        text.truncate(text.trim_end_matches(['\0', '\x1A']).len());
        text.drain(..text.len() - text.trim_start_matches('\u{FEFF}').len());
        let controls = text.bytes().filter(|byte| matches!(byte, 0..=0x06 | 0x0E..=0x1F)).count();
        let start = text.trim_start();
        if start.is_empty() {
            Err(FileFault::Empty)
        } else if controls * 100 > text.len() || pattern!(r"^(\{\\rtf|MIME-Version:)").is_match(start) {
            Err(FileFault::UnsupportedFormat)
        } else if pattern!(r"(?is)^(<\?xml[^>]*>|<!--.*?-->|\s)*<(!doctype )?html").is_match(start) {
            Ok(Self::Html(text))
        } else if pattern!(r"^<(\?xml|!DOCTYPE|quiz|questestinterop|assessmentItem)").is_match(start)
            || extension == "xml"
        {
            Ok(Self::Xml(text))
        } else if matches!(extension, "html" | "htm") {
            Ok(Self::Html(text))
        } else if matches!(extension, "md" | "markdown") {
            Ok(Self::Markdown(text))
        } else {
            Ok(Self::Text(text))
        }
    }

    pub fn into_document(self, purpose: Purpose) -> Reading<Document> {
        let document = match self {
            Self::Docx(archive) => document::docx::read(&archive, purpose),
            Self::Doc(bytes) => document::doc::read(bytes, purpose),
            Self::Pdf(bytes) => document::pdf::read(bytes, purpose),
            Self::Html(text) => document::html::read(&text, purpose),
            Self::Markdown(text) => check_text(&text).map(|()| document::markdown::read(&text)),
            Self::Text(text) => check_text(&text).map(|()| Document::from_text(&text)),
            Self::Workbook(_) | Self::Package(_) | Self::Xml(_) => Err(FileFault::UnsupportedFormat),
        }?;
        check_length(document.characters(), limits::CHARACTERS)?;
        check_lines(document.lines.len(), limits::LINES)?;
        Ok(document)
    }
}
