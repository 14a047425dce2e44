//! The id 0429 may be the number 429 in the format `0000`. calamine gives formats for xlsx only.

use std::collections::HashMap;
use std::io::Cursor;

use office_oxide::cfb::CfbReader;

use crate::archive::Archive;
use crate::source::{Reading, damaged};
use crate::xml::{self, Element};

/// How many digits a number is shown with, by sheet, row and column.
pub type Padding = HashMap<(usize, usize, usize), usize>;

pub fn digits(format_code: &str) -> usize {
    if format_code.bytes().all(|code| code == b'0') { format_code.len() } else { 0 }
}

/// Walks the records of [MS-XLS] that give formats, styles and numbers.
pub fn in_xls(bytes: &[u8]) -> Reading<Padding> {
    const SHEET: usize = 0x85;
    const FORMAT: usize = 0x41E;
    const STYLE: usize = 0xE0;
    const NUMBERS: [usize; 3] = [0x203, 0x27E, 0x06];
    const RUN_OF_NUMBERS: usize = 0xBD;

    let mut container = CfbReader::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut padding = Padding::new();
    if !container.has_root_entry("Workbook") {
        return Ok(padding);
    }
    let stream = container.open_stream("Workbook").map_err(damaged)?;
    let word = |data: &[u8], at: usize| {
        data.get(at..at + 2).map_or(0, |pair| usize::from(u16::from_le_bytes([pair[0], pair[1]])))
    };
    let (mut starts, mut formats, mut styles) = (HashMap::new(), HashMap::new(), Vec::new());
    let (mut at, mut sheet) = (0, 0);
    while let Some(data) = stream.get(at + 4..at + 4 + word(&stream, at + 2)) {
        sheet = starts.get(&at).copied().unwrap_or(sheet);
        let mut number = |offset: usize, style: usize| {
            if let Some(&digits) = styles.get(style).filter(|&&digits| digits > 1) {
                padding.insert((sheet, word(data, 0), word(data, 2) + offset), digits);
            }
        };
        match word(&stream, at) {
            kind if NUMBERS.contains(&kind) => number(0, word(data, 4)),
            RUN_OF_NUMBERS => {
                (0..data.len().saturating_sub(6) / 6).for_each(|n| number(n, word(data, 4 + 6 * n)))
            }
            SHEET => drop(starts.insert(word(data, 0) + (word(data, 2) << 16), starts.len())),
            FORMAT => {
                // One byte a character, or two.
                let code = data.iter().skip(5).filter(|&&byte| byte != 0).map(|&byte| char::from(byte));
                formats.insert(word(data, 0), digits(&code.collect::<String>()));
            }
            STYLE => styles.push(formats.get(&word(data, 2)).copied().unwrap_or(0)),
            _ => {}
        }
        at += 4 + data.len();
    }
    Ok(padding)
}

/// A cell holds the text that was shown, beside its value.
pub fn in_ods(bytes: &[u8]) -> Reading<Padding> {
    let content = Archive::open(bytes)?.text("content.xml")?;
    let mut padding = Padding::new();
    if !pattern!(r#"value-type="float"[^>]*>\s*<text:p>0[0-9]+<"#).is_match(&content) {
        return Ok(padding);
    }
    let document = xml::parse(&content)?;
    let repeats =
        |count: Option<&str>| count.and_then(|count| count.parse::<u32>().ok()).unwrap_or(1) as usize;
    for (sheet, table) in document.root_element().below("table").enumerate() {
        let mut row = 0;
        for cells in table.below("table-row") {
            let mut column = 0;
            for cell in cells.children().filter(roxmltree::Node::is_element) {
                let shown = cell.child("p").map(Element::content).unwrap_or_default();
                if pattern!("^0[0-9]+$").is_match(&shown) {
                    padding.insert((sheet, row, column), shown.len());
                }
                column += repeats(cell.attr("number-columns-repeated"));
            }
            row += repeats(cells.attr("number-rows-repeated"));
        }
    }
    Ok(padding)
}
