//! Changes that keep enough of a file's shape to reach the code behind its first checks.

use std::io::{Cursor, Read};
use std::ops::Range;

use fastrand::Rng;

use crate::support::with_entry;

const NUMBERS: [&str; 14] = [
    "0",
    "1",
    "-1",
    "9",
    "255",
    "999",
    "65535",
    "4294967295",
    "18446744073709551615",
    "1e308",
    "0.0",
    "NaN",
    "１２",
    "٣",
];
const SIGNS: &str = "\n\n\r\t  \u{3000}\u{A0}\u{200B}\u{FEFF}\u{301},,;|\"'.．、:：()（）[]【】{}<>/\\_-~～=#%*$^+&😀İßǅﬁ½²Ⅻ①⑴一十〇零两万分题第点AaIi";

/// `other` is a file of the same kind, which gives pieces.
pub fn mutate(file: &[u8], other: &[u8], rng: &mut Rng) -> Vec<u8> {
    if let Ok(mut zip) = zip::ZipArchive::new(Cursor::new(file))
        && rng.u8(..10) > 0
    {
        let mut entry = zip.by_index(rng.usize(..zip.len())).unwrap();
        let mut content = Vec::new();
        entry.read_to_end(&mut content).unwrap();
        return with_entry(
            file,
            &String::from_utf8_lossy(entry.name_raw()),
            &mutate(&content, &content, rng),
        );
    }
    match (str::from_utf8(file), str::from_utf8(other)) {
        (Ok(text), _) if text.starts_with('<') && rng.u8(..5) > 0 => mutate_markup(text, rng).into_bytes(),
        (Ok(text), Ok(other)) if rng.u8(..20) > 0 => mutate_text(text, other, rng).into_bytes(),
        _ => mutate_bytes(file.to_vec(), rng),
    }
}

fn piece(text: &str, rng: &mut Rng) -> Range<usize> {
    let start = text.floor_char_boundary(rng.usize(..=text.len()));
    let longest = 1 << rng.u8(1..8);
    start..text.floor_char_boundary(start + rng.usize(..=longest))
}

pub fn mutate_text(text: &str, other: &str, rng: &mut Rng) -> String {
    let signs: Vec<char> = SIGNS.chars().collect();
    let mut text = text.to_owned();
    for _ in 0..rng.usize(1..=(text.len() / 8).clamp(1, 8)) {
        let at = piece(&text, rng);
        match rng.u8(..7) {
            0 => text.replace_range(at, ""),
            1 => text.insert_str(at.start, &text[at].repeat(rng.usize(1..20))),
            2 => text.replace_range(at, &other[piece(other, rng)]),
            3 => text.insert_str(at.start, &other[piece(other, rng)]),
            4 => {
                let start =
                    text[at.start..].find(|c: char| c.is_ascii_digit()).map_or(at.start, |it| at.start + it);
                let digits = text[start..].bytes().take_while(u8::is_ascii_digit).count();
                text.replace_range(start..start + digits, rng.choice(NUMBERS).unwrap());
            }
            _ => text.insert(at.start, *rng.choice(&signs).unwrap()),
        }
    }
    text
}

/// Changes texts and values, and drops or repeats whole elements, so that it stays well formed.
fn mutate_markup(markup: &str, rng: &mut Rng) -> String {
    let mut markup = markup.to_owned();
    for _ in 0..rng.u8(1..6) {
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let Ok(tree) = roxmltree::Document::parse_with_options(&markup, options) else {
            return mutate_text(&markup, &markup, rng);
        };
        let nodes: Vec<_> = tree.root_element().descendants().skip(1).collect();
        let (Some(node), Some(donor)) = (rng.choice(&nodes), rng.choice(&nodes)) else { break };
        let escaped = |text: &str| html_escape::encode_quoted_attribute(text).into_owned();
        let (place, new) = match (rng.choice(node.attributes()), rng.u8(..6)) {
            (Some(attribute), 0..3) => (attribute.range_value(), rng.choice(NUMBERS).unwrap().to_owned()),
            (_, 0..5) if node.is_text() => {
                (node.range(), escaped(&mutate_text(node.text().unwrap(), donor.text().unwrap_or("1"), rng)))
            }
            (_, 0 | 3) => (node.range(), markup[node.range()].repeat(rng.usize(..4))),
            _ => (node.range(), markup[donor.range()].to_owned()),
        };
        markup.replace_range(place, &new);
    }
    markup
}

/// Most of a binary file is padding, so bytes in use are preferred.
fn mutate_bytes(mut bytes: Vec<u8>, rng: &mut Rng) -> Vec<u8> {
    let used: Vec<usize> = (0..bytes.len()).filter(|&at| !matches!(bytes[at], 0 | 0xFF)).collect();
    for _ in 0..rng.u8(1..10) {
        let Some(&at) = rng.choice(&used) else { break };
        let (any, near) = (rng.u8(..), rng.usize(..4));
        let value = rng.choice([any, any & 0x1F, 0, 0x7F, 0xFF]).unwrap();
        bytes
            .iter_mut()
            .skip(at + near)
            .take(rng.choice([1, 1, 2, 4]).unwrap())
            .for_each(|byte| *byte = value);
    }
    if rng.u8(..10) == 0 {
        bytes.truncate(rng.usize(..=bytes.len()));
    }
    bytes
}
