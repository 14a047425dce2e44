//! Word 97–2003's .doc, read directly so that automatic numbers keep their shape.

pub mod binary;
mod tables;

use std::collections::HashMap;
use std::io::Cursor;
use std::ops::Range;

use office_oxide::cfb::CfbReader;
use office_oxide::doc::images::extract_images;
use zhupi_domain::file_fault::FileFault;

use self::binary::{Bytes, Formatting, property, ranges, value};
use self::tables::Unit;
use super::fields::Fields;
use super::numbering::Numbering;
use super::symbols::{Font, Script};
use super::writer::{ParagraphWriter, RunStyle};
use super::{Document, Extras, Line, Purpose, table};
use crate::source::{Reading, damaged};

// Places in the file header's directory of tables.
const STYLES: usize = 1;
const CHARACTER_PAGES: usize = 12;
const PARAGRAPH_PAGES: usize = 13;
const FONTS: usize = 15;
const PIECES: usize = 33;
const SHAPES: usize = 40;
const TEXT_BOXES: usize = 56;
const LISTS: usize = 73;
const LIST_USES: usize = 74;

// Property codes.
const DELETED: usize = 0x0800;
const FIELD_DATA: usize = 0x0806;
const HIDDEN: usize = 0x083C;
const UNDERLINE: usize = 0x2A3E;
const SCRIPT: usize = 0x2A48;
const FONT: usize = 0x4A4F;
const PICTURE: usize = 0x6A03;
const SYMBOL: usize = 0x6A09;
const IN_TABLE: usize = 0x2416;
const ROW_END: usize = 0x2417;
const LIST_DEPTH: usize = 0x260A;
const PAGE_BREAK_BEFORE: usize = 0x2407;
const LIST: usize = 0x460B;

pub fn read(bytes: &[u8], purpose: Purpose) -> Reading<Document> {
    let mut container = CfbReader::new(Cursor::new(bytes)).map_err(damaged)?;
    let stream = container.open_stream("WordDocument").map_err(damaged)?;
    let flags = stream.number(0x0A, 2);
    if flags & 0x100 != 0 {
        return Err(FileFault::Encrypted);
    }
    // Word 95 and earlier lay the file out differently.
    if stream.number(2, 2) < 0xC0 {
        return Err(FileFault::UnsupportedFormat);
    }
    let tables =
        container.open_stream(if flags & 0x200 == 0 { "0Table" } else { "1Table" }).map_err(damaged)?;
    let data = container.open_stream("Data").unwrap_or_default();
    let place = |index: usize| (stream.number(0x9A + 8 * index, 4), stream.number(0x9E + 8 * index, 4));
    let table = |index| tables.part(place(index).0, place(index).1);
    let story = |index: usize| stream.number(0x4C + 4 * index, 4);
    let lists = if table(LISTS).is_empty() { &[] } else { tables.rest(place(LISTS).0) };
    let units = tables::text(&stream, table(PIECES))?;
    let mut reader = Reader {
        purpose,
        units: &units,
        data: &data,
        characters: Formatting::of_characters(&stream, table(CHARACTER_PAGES)),
        paragraphs: Formatting::of_paragraphs(&stream, table(PARAGRAPH_PAGES)),
        styles: tables::styles(table(STYLES)),
        fonts: tables::fonts(table(FONTS)),
        numbering: tables::numbering(lists, table(LIST_USES)),
        boxes: text_boxes(table(SHAPES), table(TEXT_BOXES), (0..6).map(story).sum()),
        extras: Extras::default(),
    };
    let lines = reader.story(0..story(0));
    // Floating pictures lie in this stream, with nothing in the text to place them by.
    reader.extras.pictures_left_out += extract_images(&stream).len();
    Ok(Document { lines, extras: reader.extras })
}

/// Each text box's text, by the position of its anchor. A box in a group has an id just above the group's.
fn text_boxes(shapes: &[u8], boxes: &[u8], story_start: usize) -> HashMap<usize, Vec<Range<usize>>> {
    let mut anchors: Vec<_> =
        ranges(shapes, 26).map(|(range, shape)| (shape.number(0, 4), range.start)).collect();
    anchors.sort_unstable();
    let mut found: HashMap<usize, Vec<Range<usize>>> = HashMap::new();
    let mut end = 0;
    for (range, record) in ranges(boxes, 22).filter(|(_, record)| record.number(8, 2) == 0) {
        let before = anchors.partition_point(|(id, _)| *id <= record.number(14, 4));
        if let Some((_, anchor)) = anchors[..before].last().filter(|(_, anchor)| *anchor < story_start) {
            found
                .entry(*anchor)
                .or_default()
                .push(story_start + range.start.max(end)..story_start + range.end);
            end = end.max(range.end);
        }
    }
    found
}

struct Reader<'a> {
    purpose: Purpose,
    units: &'a [Unit],
    data: &'a [u8],
    characters: Formatting<'a>,
    paragraphs: Formatting<'a>,
    styles: Vec<(usize, &'a [u8])>,
    fonts: Vec<Font>,
    numbering: Numbering,
    boxes: HashMap<usize, Vec<Range<usize>>>,
    extras: Extras,
}

impl Reader<'_> {
    fn story(&mut self, range: Range<usize>) -> Vec<Line> {
        let (mut lines, mut rows, mut row, mut cell) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut writer = ParagraphWriter::new(self.purpose);
        let mut fields = Fields::default();
        for index in range.start..range.end.min(self.units.len()) {
            let (unit, position) = self.units[index];
            let changes = self.characters.at(position);
            let is_on = |code| value(changes, code).is_some_and(|flag| flag & 1 == 1);
            if unit != 0x07 && (is_on(DELETED) || is_on(HIDDEN) && !matches!(unit, 0x13..=0x15)) {
                continue;
            }
            if !matches!(unit, 0x07 | 0x0D) {
                self.character(index, changes, &mut fields, &mut writer);
                continue;
            }
            let paragraph = self.paragraphs.at(position);
            let full = std::mem::replace(&mut writer, ParagraphWriter::new(self.purpose));
            if value(paragraph.rest(2), ROW_END) == Some(1) {
                rows.push(std::mem::take(&mut row));
                continue;
            }
            cell.extend(self.finish(full, paragraph));
            if unit == 0x07 {
                row.push(std::mem::take(&mut cell));
            } else if value(paragraph.rest(2), IN_TABLE) != Some(1) {
                rows.extend((!row.is_empty()).then(|| std::mem::take(&mut row)));
                lines.extend(table::flatten(std::mem::take(&mut rows), self.purpose));
                lines.append(&mut cell);
            }
        }
        rows.push(row);
        lines.extend(table::flatten(rows, self.purpose));
        lines.extend(cell.into_iter().chain(writer.finish(None, false)));
        lines
    }

    fn finish(&mut self, writer: ParagraphWriter, paragraph: &[u8]) -> Vec<Line> {
        let style = paragraph.number(0, 2);
        let inherited = std::iter::successors(self.styles.get(style), |(parent, _)| self.styles.get(*parent));
        let chain: Vec<&[u8]> =
            std::iter::once(paragraph.rest(2)).chain(inherited.take(20).map(|style| style.1)).collect();
        let setting = |code| chain.iter().find_map(|changes| value(changes, code)).unwrap_or(0);
        let list = (setting(LIST) as i16).unsigned_abs();
        // The built-in headings are always styles 1 to 9.
        let mut lines =
            writer.finish(self.numbering.next(list.into(), setting(LIST_DEPTH)), (1..=9).contains(&style));
        lines[0].starts_page |= setting(PAGE_BREAK_BEFORE) != 0;
        lines
    }

    fn character(&mut self, index: usize, changes: &[u8], fields: &mut Fields, writer: &mut ParagraphWriter) {
        let font = |number: usize| self.fonts.get(number).copied().unwrap_or_default();
        let style = RunStyle {
            script: match value(changes, SCRIPT) {
                Some(1) => Script::Raised,
                Some(2) => Script::Lowered,
                _ => Script::Baseline,
            },
            underlined: value(changes, UNDERLINE).is_some_and(|kind| kind != 0),
            font: value(changes, FONT).map(font).unwrap_or_default(),
        };
        match self.units[index].0 {
            0x01 if !fields.in_equation_object() && value(changes, FIELD_DATA).is_none() => {
                let start = value(changes, PICTURE).unwrap_or(usize::MAX);
                let record = self.data.part(start, self.data.number(start, 4));
                let load = || extract_images(record).into_iter().next().map(|image| image.data);
                writer.picture(self.extras.keep_named(&start.to_string(), load));
            }
            0x08 => {
                for range in self.boxes.remove(&index).unwrap_or_default() {
                    writer.text_box(self.story(range));
                }
            }
            0x0B | 0x0E => writer.line_break(),
            0x0C => writer.page_break(),
            0x13 => fields.begin(),
            0x14 => fields.separate(),
            0x15 => fields.end(writer, &mut self.extras),
            0x1E => fields.write("-", style, writer),
            0x00..=0x08 | 0x0A..=0x1F | 0xDC00..=0xDFFF => {}
            unit => {
                let next = self.units.get(index + 1).map_or(0, |next| next.0);
                let (unit, font) = match property(changes, SYMBOL) {
                    Some(symbol) => (symbol.number(2, 2) as u16, font(symbol.number(0, 2))),
                    None => (unit, style.font),
                };
                let character = char::decode_utf16([unit, next]).next().and_then(Result::ok).unwrap_or('□');
                fields.write(character.encode_utf8(&mut [0; 4]), RunStyle { font, ..style }, writer);
            }
        }
    }
}
