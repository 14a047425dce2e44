//! The essays in one file, be it a document or a sheet.

use zhupi_domain::file_fault::FileFault;

use super::author::Author;
use super::photo::WaitingPhoto;
use super::{collection, sheet};
use crate::document::{Document, Line, Purpose};
use crate::format::Format;
use crate::grid::Budget;
use crate::limits;
use crate::names::Roster;
use crate::pupil_columns::delimited_rows;
use crate::source::{self, Reading, check_length};

pub struct Written {
    pub author: Author,
    pub row: Option<usize>,
    pub text: String,
    pub photos: Vec<WaitingPhoto>,
}

/// `author` is what the file's `name` says. An essay that is too long spoils only itself.
pub fn read(bytes: &[u8], name: &str, author: &Author, roster: &Roster) -> Reading<Vec<Reading<Written>>> {
    let extension = source::extension(name.as_ref());
    let written = match Format::of(bytes, &extension)? {
        Format::Workbook(workbook) => {
            let sheets = workbook.sheets(Purpose::Essay, &mut Budget::for_text())?;
            let found: Vec<_> =
                sheets.iter().filter_map(|(_, rows)| sheet::essays(rows, author)).flatten().collect();
            if found.is_empty() { Err(FileFault::NoEssayColumn) } else { Ok(found) }
        }
        Format::Text(text) if matches!(extension.as_str(), "csv" | "tsv") || sheet::has_header(&text) => {
            Budget::for_text().check_delimited(&text)?;
            sheet::essays(&delimited_rows(&text), author).ok_or(FileFault::NoEssayColumn)
        }
        format => in_document(format.into_document(Purpose::Essay)?, name, author, roster),
    }?;
    if written.len() > limits::PUPILS {
        return Err(FileFault::TooManyPupils { limit: limits::PUPILS });
    }
    Ok(written.into_iter().map(|essay| essay.and_then(within_limit)).collect())
}

fn within_limit(essay: Written) -> Reading<Written> {
    let limit = limits::ESSAY_CHARACTERS;
    match (check_length(essay.text.chars().filter(|&c| c != '\n').count(), limit), essay.row) {
        (Err(_), Some(line)) => Err(FileFault::EssayTooLong { line, limit }),
        (outcome, _) => outcome.map(|()| essay),
    }
}

fn in_document(
    document: Document,
    name: &str,
    author: &Author,
    roster: &Roster,
) -> Reading<Vec<Reading<Written>>> {
    if document.lines.iter().all(Line::is_blank) {
        // Moodle writes this page for a pupil who pasted only photos too. They lie beside it.
        return if name.ends_with("onlinetext.html") {
            Ok(Vec::new())
        } else {
            document.check_has_text().map(|()| Vec::new())
        };
    }
    let (numbers, lines) = without_blanks(document.lines);
    let mut written = Vec::new();
    // Every essay of a file may show the same large picture, which is then kept for each.
    let mut unpacked = 0;
    for part in collection::parts(&lines, author, name, roster) {
        let body = part.lines.clone().filter(|index| !part.heading.contains(index));
        let text = paragraphs(part.title.as_deref().into_iter().chain(body.map(|index| &*lines[index].text)));
        let mut seen = std::collections::HashSet::new();
        let pictures =
            lines[part.lines].iter().flat_map(|line| &line.pictures).filter(|&&index| seen.insert(index));
        let photos = pictures.filter_map(|&index| document.extras.picture_bytes(index)).zip(1..);
        let keep = |(bytes, page): (Vec<u8>, usize)| {
            unpacked += bytes.len() as u64;
            if unpacked > limits::UNPACKED_MB << 20 {
                return Err(FileFault::ExpandsTooFar { limit_mb: limits::UNPACKED_MB });
            }
            WaitingPhoto::embedded(name, page, &bytes)
        };
        let photos = photos.map(keep).collect::<Reading<Vec<_>>>()?;
        // A name with nothing under it has not handed in.
        if !text.is_empty() || !photos.is_empty() {
            let row = part.heading.clone().next().map(|index| numbers[index]);
            written.push(Ok(Written {
                author: part.author.unwrap_or_else(|| author.clone()),
                row,
                text,
                photos,
            }));
        }
    }
    Ok(written)
}

/// The lines that hold something, and their numbers.
fn without_blanks(lines: Vec<Line>) -> (Vec<usize>, Vec<Line>) {
    let mut starts_page = false;
    let kept = (1..).zip(lines).filter_map(|(number, line)| {
        starts_page |= line.starts_page;
        (!line.is_blank()).then(|| (number, Line { starts_page: std::mem::take(&mut starts_page), ..line }))
    });
    kept.unzip()
}

pub fn paragraphs<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.filter(|text| !text.trim().is_empty()).collect::<Vec<_>>().join("\n")
}
