//! PDFs that hold text. A PDF has no paragraphs, only placed characters, so the layout is worked out here.

mod columns;
mod glyphs;
mod index;
mod rows;
mod streams;

use std::collections::{HashMap, HashSet};

use hayro_interpret::hayro_syntax::{LoadPdfError, Pdf};
use hayro_interpret::{Context, InterpreterCache, InterpreterSettings, TransformExt, interpret_page};
use kurbo::Rect;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::paper::PaperWarning;

use self::glyphs::{Drawing, Glyph, UNKNOWN};
use self::rows::Row;
use super::{Document, Line, Purpose};
use crate::limits;
use crate::source::{Reading, check_length, damaged};
use crate::structure::{is_page_number, starts_item, starts_question};

/// In shapes, of which a character or a clipped figure costs several. Figures may draw each other without end.
const EFFORT: usize = 60_000_000;
const EFFORT_OF_A_PAGE: usize = 2_000_000;

struct Page {
    height: f64,
    blocks: Vec<Vec<Row>>,
}

pub fn read(bytes: &[u8], purpose: Purpose) -> Reading<Document> {
    index::check(bytes)?;
    let pdf = Pdf::new(bytes.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(_) => FileFault::Encrypted,
        LoadPdfError::Invalid => damaged(error),
    })?;
    if pdf.pages().len() > limits::PDF_PAGES {
        return Err(FileFault::TooManyPages { limit: limits::PDF_PAGES });
    }
    streams::check_content(&pdf)?;
    let mut effort = EFFORT;
    let cache = InterpreterCache::new();
    let mut document = Document::default();
    let mut pages = Vec::new();
    let (mut characters, mut unknown, mut scanned, mut garbled, mut recognised) = (0, 0, 0, 0, false);
    for page in pdf.pages().iter() {
        let (width, height) = page.render_dimensions();
        let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
        let transform = page.initial_transform(true).to_kurbo();
        let mut drawing = Drawing::within(effort.min(EFFORT_OF_A_PAGE));
        let mut context = Context::new(transform, bounds, &cache, pdf.xref(), InterpreterSettings::default());
        interpret_page(page, &mut context, &mut drawing);
        effort -= drawing.effort;
        let glyphs = drawing.take_glyphs();
        characters += glyphs.len();
        check_length(characters, limits::CHARACTERS)?;
        let is_picture = drawing.pictures.iter().map(Rect::area).sum::<f64>() > 0.5 * bounds.area();
        // A scanning app stamps its name on the picture, so a few characters do not make a text page.
        if is_picture && glyphs.len() < 40
            || glyphs.is_empty() && (drawing.shapes > 200 || !drawing.pictures.is_empty())
        {
            scanned += 1;
        } else if is_garbled(&glyphs) {
            garbled += 1;
        } else {
            recognised |= is_picture && drawing.invisible * 2 > glyphs.len();
            unknown += drawing.unknown;
            document.extras.pictures_left_out +=
                drawing.pictures.iter().filter(|area| !is_picture && area.area() > 900.0).count();
            let blocks =
                columns::blocks(glyphs).into_iter().map(|block| rows::assemble(block, &drawing.rules));
            pages.push(Page { height: height.into(), blocks: blocks.collect() });
        }
    }
    drop_running_heads(&mut pages);
    document.lines = paragraphs(&pages, purpose);
    // An essay has no warnings to carry, so one with a page missing is refused.
    if document.lines.is_empty() || purpose == Purpose::Essay {
        if garbled > 0 {
            return Err(FileFault::UnreadableText);
        } else if scanned > 0 {
            return Err(FileFault::ScanWithoutText);
        }
    }
    let warnings = [
        recognised.then_some(PaperWarning::ScannedText),
        (scanned + garbled > 0).then_some(PaperWarning::UnreadablePages { count: scanned + garbled }),
        (unknown > 0).then_some(PaperWarning::UnreadableCharacters { count: unknown }),
    ];
    document.extras.warnings.extend(warnings.into_iter().flatten());
    Ok(document)
}

/// A font without a character map gives nothing, accented Latin letters or a jumble of punctuation.
fn is_garbled(glyphs: &[Glyph]) -> bool {
    let share = |test: fn(char) -> bool| {
        glyphs.iter().filter(|glyph| glyph.text.starts_with(test)).count() as f64 / glyphs.len().max(1) as f64
    };
    share(|c| UNKNOWN.contains(c) || matches!(c, '\u{A1}'..='\u{24F}') && !"·×÷".contains(c)) > 0.3
        || glyphs.len() > 30 && share(|c| "!\"#$%&'@`".contains(c)) > 0.25
}

/// Drops page numbers, and margin lines that most pages repeat. The first header stays: it may be the title.
fn drop_running_heads(pages: &mut [Page]) {
    let in_margin = |row: &Row, height: f64| !(0.1 * height..0.9 * height).contains(&row.baseline);
    let shape = |row: &Row| {
        (pattern!(r"[0-9\s]+").replace_all(&row.text, "").into_owned(), (row.baseline / 6.0) as i64)
    };
    let mut repeats: HashMap<_, usize> = HashMap::new();
    for page in pages.iter() {
        let shapes: HashSet<_> =
            page.blocks.iter().flatten().filter(|row| in_margin(row, page.height)).map(shape).collect();
        shapes.into_iter().for_each(|shape| *repeats.entry(shape).or_default() += 1);
    }
    let needed = 2.max(pages.len() * 2 / 5);
    for (index, Page { height, blocks }) in pages.iter_mut().enumerate() {
        let is_running = |row: &Row| {
            let may_be_title = index == 0 && row.baseline < *height / 2.0;
            let repeated = repeats.get(&shape(row)).is_some_and(|count| *count >= needed);
            is_page_number(&row.text)
                || pattern!(r"^[-–—·\s]*[0-9]{1,3}(\s*/\s*[0-9]{1,3})?[-–—·\s]*$").is_match(&row.text)
                || repeated && !may_be_title && !starts_item(&row.text)
        };
        blocks.iter_mut().for_each(|rows| rows.retain(|row| !(in_margin(row, *height) && is_running(row))));
    }
}

/// Joins each row that fills its column to the next, unless that one starts something new.
fn paragraphs(pages: &[Page], purpose: Purpose) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    // The room, in ems, that the last row left unused.
    let mut room = f64::MAX;
    for rows in pages.iter().flat_map(|page| &page.blocks) {
        let left = rows.iter().map(|row| row.left).fold(f64::MAX, f64::min);
        let right = right_margin(rows);
        let mut gaps: Vec<f64> = rows.windows(2).map(|pair| pair[1].baseline - pair[0].baseline).collect();
        gaps.sort_by(f64::total_cmp);
        let leading = gaps.get(gaps.len() / 2).copied().unwrap_or(0.0);
        let mut previous: Option<&Row> = None;
        for row in rows {
            let ends_sentence =
                lines.last().is_some_and(|line| line.text.ends_with(['。', '！', '？', '”', '.', '?', '!']));
            let indented = row.left - left > 1.5 * row.size && (ends_sentence || purpose == Purpose::Essay);
            let apart = previous.is_some_and(|above| {
                row.baseline - above.baseline > (1.4 * leading).max(2.0 * row.size)
                    || above.size > 1.15 * row.size
            });
            let first_word = row.text.chars().take_while(char::is_ascii_graphic).count().min(20);
            let wraps = room < 1.8 + 0.55 * first_word as f64;
            // Beside a picture a row wraps early; the lower-case word after it gives that away.
            let runs_on = pattern!(r"^[a-z]+,? [a-z]+ ").is_match(&row.text)
                && lines.last().is_some_and(|line| pattern!(r"(?: [A-Za-z]+,?){3}$").is_match(&line.text));
            match lines.last_mut() {
                Some(line)
                    if (wraps || runs_on)
                        && !indented
                        && !apart
                        && !starts_item(&row.text)
                        && !starts_question(&row.text) =>
                {
                    let is_narrow = |c: char| c < '\u{2E80}';
                    if line.text.ends_with(|c| is_narrow(c) && !matches!(c, '-' | '_'))
                        && row.text.starts_with(is_narrow)
                    {
                        line.text.push(' ');
                    }
                    line.text.push_str(&row.text);
                }
                _ => lines.push(Line::new(row.text.as_str())),
            }
            let is_prose = row.right - row.left > 14.0 * row.size && !row.text.contains('\t');
            room = if is_prose { (right - row.right) / row.size } else { f64::MAX };
            previous = Some(row);
        }
    }
    lines
}

/// Where full rows end. A few may stick out further: a wide table, or marks in the margin.
fn right_margin(rows: &[Row]) -> f64 {
    let mut ends: Vec<f64> = rows.iter().map(|row| row.right).collect();
    ends.sort_by(|a, b| b.total_cmp(a));
    let em = rows.first().map_or(0.0, |row| row.size);
    let shared =
        ends.windows(3).take(4).find(|three| three[0] - three[2] < em && ends[0] - three[0] < 6.0 * em);
    shared.map(|three| three[1]).or(ends.first().copied()).unwrap_or(0.0)
}
