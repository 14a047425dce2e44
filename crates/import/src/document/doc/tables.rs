//! The lists, styles and fonts of a .doc file.

use std::collections::HashMap;

use super::binary::{Bytes, ranges};
use crate::document::numbering::{LEVELS, Level, List, Numbering};
use crate::document::symbols::Font;
use crate::limits;
use crate::source::{Reading, check_length, damaged};

/// A UTF-16 unit of the text, and where it lies in the document stream.
pub type Unit = (u16, usize);

/// The text in reading order, put together from the piece table.
pub fn text(stream: &[u8], mut pieces: &[u8]) -> Reading<Vec<Unit>> {
    while pieces.first() == Some(&1) {
        pieces = pieces.rest(3 + pieces.number(1, 2));
    }
    if pieces.first() != Some(&2) {
        return Err(damaged("the piece table is missing"));
    }
    let mut units = Vec::new();
    for (range, piece) in ranges(pieces.part(5, pieces.number(1, 4)), 8) {
        check_length(units.len() + range.len(), limits::CHARACTERS)?;
        let place = piece.number(2, 4);
        let (start, width) = if place & 1 << 30 == 0 { (place, 2) } else { ((place & !(1 << 30)) / 2, 1) };
        let bytes = stream.part(start, range.len() * width);
        if bytes.len() < range.len() * width {
            return Err(damaged("the text is cut short"));
        }
        let positions = (start..).step_by(width);
        if width == 1 {
            units.extend(
                encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0.encode_utf16().zip(positions),
            );
        } else {
            units.extend(bytes.chunks(2).map(|unit| unit.number(0, 2) as u16).zip(positions));
        }
    }
    Ok(units)
}

/// `definitions` runs on to the end of the stream: the levels follow the stated length.
pub fn numbering(definitions: &[u8], uses: &[u8]) -> Numbering {
    let count = definitions.number(0, 2);
    let mut levels = definitions.rest(2 + 28 * count);
    let mut lists = HashMap::new();
    for record in definitions.part(2, 28 * count).chunks(28) {
        let mut list = List { definition: record.number(0, 4) as u32, ..List::default() };
        let depth = if record.number(26, 1) & 1 == 1 { 1 } else { LEVELS };
        list.levels[..depth].fill_with(|| Some(take_level(&mut levels)));
        lists.insert(list.definition, list);
    }
    let count = uses.number(0, 2);
    let mut changes = uses.rest(4 + 16 * count);
    let mut numbering = Numbering::default();
    for (id, record) in (1..).zip(uses.part(4, 16 * count).chunks(16)) {
        let mut list = lists.get(&(record.number(0, 4) as u32)).cloned().unwrap_or_default();
        changes = changes.rest(4);
        for _ in 0..record.number(12, 1) {
            let (mut start, flags) = (changes.number(0, 4) as u32, changes.number(4, 1));
            let depth = (flags & 0xF).min(LEVELS - 1);
            changes = changes.rest(8);
            if flags & 0x20 != 0 {
                start = list.levels[depth].insert(take_level(&mut changes)).start;
            }
            list.restarts[depth] = (flags & 0x10 != 0).then_some(start);
        }
        numbering.lists.insert(id, list);
    }
    numbering
}

fn take_level(bytes: &mut &[u8]) -> Level {
    let record = *bytes;
    let text = 28 + record.number(24, 1) + record.number(25, 1);
    let length = record.number(text, 2);
    *bytes = record.rest(text + 2 + 2 * length);
    let slot = |c: char| if (c as usize) < LEVELS { format!("%{}", c as u32 + 1) } else { c.to_string() };
    Level {
        start: record.number(0, 4) as u32,
        format: format_name(record.number(4, 1)).to_owned(),
        template: record.utf16(text + 2, length.min(100)).chars().map(slot).collect(),
        legal: record.number(5, 1) & 4 != 0,
    }
}

fn format_name(code: usize) -> &'static str {
    match code {
        1 => "upperRoman",
        2 => "lowerRoman",
        3 => "upperLetter",
        4 => "lowerLetter",
        10 | 36 => "ideographDigital",
        11 | 33 | 35 | 37 | 39 => "chineseCounting",
        14 | 19 => "decimalFullWidth",
        18 | 28 => "decimalEnclosedCircle",
        22 => "decimalZero",
        23 => "bullet",
        26 => "decimalEnclosedFullstop",
        27 => "decimalEnclosedParen",
        29 => "ideographEnclosedCircle",
        30 => "ideographTraditional",
        31 => "ideographZodiac",
        34 => "ideographLegalTraditional",
        38 => "chineseLegalSimplified",
        255 => "none",
        _ => "decimal",
    }
}

/// Each style's parent and paragraph properties.
pub fn styles(sheet: &[u8]) -> Vec<(usize, &[u8])> {
    let fixed = sheet.number(4, 2);
    let mut rest = sheet.rest(2 + sheet.number(0, 2));
    let style = |_| {
        let record = rest.part(2, rest.number(0, 2));
        rest = rest.rest(2 + record.len().next_multiple_of(2));
        let properties = fixed + 4 + 2 * record.number(fixed, 2);
        let is_paragraph_style = record.number(2, 2) & 0xF == 1;
        let length = if is_paragraph_style { record.number(properties, 2) } else { 0 };
        (record.number(2, 2) >> 4, record.part(properties + 2, length).rest(2))
    };
    (0..sheet.number(2, 2)).map(style).collect()
}

pub fn fonts(table: &[u8]) -> Vec<Font> {
    let mut rest = table.rest(4);
    let font = |_| {
        let record = rest.part(1, rest.number(0, 1));
        rest = rest.rest(1 + record.len());
        Font::named(record.utf16(39, 64).split('\0').next().unwrap_or_default())
    };
    (0..table.number(0, 2)).map(font).collect()
}
