//! From a file or pasted text to a paper.

use std::path::Path;

use zhupi_domain::file_fault::FileFault;
use zhupi_domain::paper::Paper;
use zhupi_domain::{Error, Result};

use crate::document::Purpose;
use crate::exchange::{self, gift, qti, sheet};
use crate::format::Format;
use crate::source::{self, Reading, check_text};
use crate::{limits, structure};

/// Reads an exam paper or question bank. One that has no title of its own takes the file's name.
pub fn read_paper(path: &Path) -> Result<Paper> {
    let extension = source::extension(path);
    let mut paper = source::read_file(path, |bytes| parse(Format::of(bytes, &extension)?, &extension))?;
    if paper.title.is_empty() {
        paper.title = source::stem(path);
    }
    Ok(paper)
}

/// Reads pasted text. An empty `title` leaves the one found in the text.
pub fn paper_from_text(title: &str, text: &str) -> Result<Paper> {
    let mut paper = source::guarded(|| parse(Format::of_text(text.to_owned(), "")?, ""))
        .map_err(|cause| Error::file(Path::new(title), cause))?;
    if !title.trim().is_empty() {
        paper.title = title.trim().to_owned();
    }
    Ok(paper)
}

fn parse(format: Format, extension: &str) -> Reading<Paper> {
    let paper = match format {
        Format::Workbook(workbook) => sheet::read_workbook(workbook)?,
        Format::Package(archive) => qti::read_package(&archive)?,
        Format::Xml(text) => exchange::read_xml(&text)?,
        Format::Text(text) => parse_text(typed(&text)?, extension)?,
        Format::Markdown(text) => parse_document(Format::Markdown(typed(&text)?))?,
        document => parse_document(document)?,
    };
    exchange::check_questions(paper.questions().count())?;
    if paper.questions().next().is_none() { Err(FileFault::NoQuestions) } else { Ok(paper) }
}

/// Text copied from a web page has no-break spaces where the syntax expects plain ones.
fn typed(text: &str) -> Reading<String> {
    check_text(text)?;
    Ok(text.replace('\u{A0}', " ").replace('\0', ""))
}

fn check_line_lengths<'a>(mut lines: impl Iterator<Item = &'a str>) -> Reading<()> {
    let limit = limits::PAPER_LINE_CHARACTERS;
    let too_long = lines.position(|line| line.chars().count() > limit);
    too_long.map_or(Ok(()), |index| Err(FileFault::LineTooLong { line: index + 1, limit }))
}

fn parse_text(text: String, extension: &str) -> Reading<Paper> {
    if let Some(paper) = sheet::read_delimited(&text, matches!(extension, "csv" | "tsv"))? {
        Ok(paper)
    } else if extension == "gift" || gift::is_gift(&text) {
        gift::read(&text)
    } else if let Some(paper) = exchange::aiken::read(&text) {
        Ok(paper)
    } else if pattern!(r"(?m)^(#{2,4} \S|\*\*[^*\n]+\*\*)").is_match(&text) {
        parse_document(Format::Markdown(text))
    } else {
        parse_document(Format::Text(text))
    }
}

fn parse_document(format: Format) -> Reading<Paper> {
    let document = format.into_document(Purpose::Paper)?;
    check_line_lengths(document.lines.iter().map(|line| &*line.text))?;
    document.check_has_text()?;
    let mut paper = structure::find(document.lines);
    document.extras.attach_to(&mut paper);
    Ok(paper)
}
