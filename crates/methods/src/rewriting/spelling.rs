//! A generator's tokens back into text.

use std::ops::Range;

/// Stands for an unknown token that the source does not explain.
pub const UNKNOWN: char = '\u{fffd}';

/// Tokens lose case, spaces and unknown characters, so each of `written` is spelled as its next occurrence
/// among the sentence's `ids`, which stand at `spans`. `piece` looks the others up in a WordPiece vocabulary.
pub fn spell(
    sentence: &str,
    ids: &[u32],
    spans: &[Range<usize>],
    written: &[u32],
    piece: impl Fn(u32) -> Option<String>,
) -> String {
    let sentence: Vec<char> = sentence.chars().collect();
    let mut unused: Vec<usize> = (0..ids.len()).collect();
    let spell_one = |&id: &u32| {
        let Some(at) = unused.iter().position(|&at| ids[at] == id).map(|found| unused.remove(found)) else {
            return match piece(id) {
                Some(piece) if !(piece.starts_with('[') && piece.ends_with(']')) => {
                    piece.strip_prefix("##").unwrap_or(&piece).to_owned()
                }
                _ => UNKNOWN.into(),
            };
        };
        // What the tokenizer skipped goes with the token before it. The frame's spans are empty.
        let next = spans.get(at + 1).filter(|next| !next.is_empty());
        let end =
            if spans[at].is_empty() { spans[at].end } else { next.map_or(spans[at].end, |next| next.start) };
        sentence[spans[at].start..end.max(spans[at].start)].iter().collect()
    };
    written.iter().map(spell_one).collect()
}
