//! The records of [MS-XLS], for what calamine does not tell or bound.

use std::collections::HashMap;
use std::io::Cursor;

use office_oxide::cfb::CfbReader;

use super::Budget;
use super::padding::{Padding, digits};
use crate::document::doc::binary::Bytes;
use crate::source::{Reading, damaged};

const SHEET: usize = 0x85;
const FORMAT: usize = 0x41E;
const STYLE: usize = 0xE0;
const NUMBERS: [usize; 3] = [0x203, 0x27E, 0x06];
const RUN_OF_NUMBERS: usize = 0xBD;
const STRINGS: usize = 0xFC;
const CONTINUATION: usize = 0x3C;
const STRING_CELL: usize = 0xFD;

/// Empty for Excel 95, which lays its records out differently.
pub fn stream(bytes: &[u8]) -> Reading<Vec<u8>> {
    let mut container = CfbReader::new(Cursor::new(bytes)).map_err(damaged)?;
    if container.has_root_entry("Workbook") {
        container.open_stream("Workbook").map_err(damaged)
    } else {
        Ok(Vec::new())
    }
}

/// Each record's place, kind and data.
fn records(stream: &[u8]) -> impl Iterator<Item = (usize, usize, &[u8])> {
    let at =
        |at: usize| Some((at, stream.number(at, 2), stream.get(at + 4..at + 4 + stream.number(at + 2, 2))?));
    std::iter::successors(at(0), move |(last, _, data)| at(last + 4 + data.len()))
}

pub fn padding(stream: &[u8]) -> Padding {
    let (mut starts, mut formats, mut styles) = (HashMap::new(), HashMap::new(), Vec::new());
    let (mut padding, mut sheet) = (Padding::new(), 0);
    for (at, kind, data) in records(stream) {
        let word = |at: usize| data.number(at, 2);
        sheet = starts.get(&at).copied().unwrap_or(sheet);
        let mut number = |offset: usize, style: usize| {
            if let Some(&digits) = styles.get(style).filter(|&&digits| digits > 1) {
                padding.insert((sheet, word(0), word(2) + offset), digits);
            }
        };
        match kind {
            _ if NUMBERS.contains(&kind) => number(0, word(4)),
            RUN_OF_NUMBERS => (0..data.len().saturating_sub(6) / 6).for_each(|n| number(n, word(4 + 6 * n))),
            SHEET => drop(starts.insert(data.number(0, 4), starts.len())),
            FORMAT => {
                // One byte a character, or two.
                let code = data.iter().skip(5).filter(|&&byte| byte != 0).map(|&byte| char::from(byte));
                formats.insert(word(0), digits(&code.collect::<String>()));
            }
            STYLE => styles.push(formats.get(&word(2)).copied().unwrap_or(0)),
            _ => {}
        }
    }
    padding
}

/// calamine copies a shared string into each of its cells as it opens the file.
pub fn check_size(stream: &[u8], budget: &Budget) -> Reading<()> {
    super::check_worksheets(records(stream).filter(|record| record.1 == SHEET).count())?;
    let lengths = string_lengths(stream);
    let cells = records(stream).filter(|record| record.1 == STRING_CELL);
    budget.check_room(
        cells.filter_map(|(.., cell)| lengths.get(cell.number(6, 4))).map(|&it| usize::from(it)).sum(),
    )
}

/// The table may run on through several records. Where one starts inside a text, it restates its width.
fn string_lengths(stream: &[u8]) -> Vec<u16> {
    let mut table = records(stream).skip_while(|record| record.1 != STRINGS);
    let mut data = table.next().map_or(&[][..], |(.., data)| data.rest(8));
    let mut more = table.take_while(|record| record.1 == CONTINUATION).map(|(.., data)| data);
    let mut lengths = Vec::new();
    while let Some(string) = Some(data).filter(|data| !data.is_empty()).or_else(|| more.next()) {
        let (mut left, flags) = (string.number(0, 2), string.number(2, 1));
        lengths.push(left as u16);
        let (runs, phonetics) = (if flags & 8 == 0 { 0 } else { 2 }, flags & 4);
        let mut extra = 4 * string.number(3, runs) + string.number(3 + runs, phonetics);
        let mut width = 1 + (flags & 1);
        data = string.rest(3 + runs + phonetics);
        while left * width + extra > data.len() {
            let Some(next) = more.next() else { return lengths };
            extra -= data.len().saturating_sub(left * width);
            left -= left.min(data.len() / width);
            (width, data) =
                if left > 0 { (1 + (next.number(0, 1) & 1), next.rest(1)) } else { (width, next) };
        }
        data = data.rest(left * width + extra);
    }
    lengths
}
