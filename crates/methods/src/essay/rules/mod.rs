//! The faults that a rule finds more surely than a model. A rule that is in doubt stays silent.

mod doubled;
mod pairs;
mod punctuation;
mod sayings;
#[cfg(test)]
mod tests;
mod wording;

use std::ops::Range;

use zhupi_domain::essay::Edit;
use zhupi_domain::fault::FineFault;

use crate::spelling::passages::Passage;

/// The confidence of every rule's edit.
const SURE: f32 = 0.97;

/// The whole essay without its spaces. Line feeds stay, since they end paragraphs.
fn unspaced(essay: &str) -> Passage {
    let is_kept = |c: char| c == '\n' || !(c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'));
    let (offsets, characters) = essay.chars().enumerate().filter(|&(_, c)| is_kept(c)).unzip();
    Passage { characters, offsets, ..Passage::default() }
}

/// In text order and not overlapping.
pub fn find(essay: &str) -> Vec<Edit> {
    let unspaced = unspaced(essay);
    let text = &unspaced.characters;
    let mut edits = [
        pairs::find(text),
        punctuation::find(text),
        sayings::misquoted(text),
        wording::find(text),
        doubled::find(text),
    ]
    .concat();
    edits.sort_by_key(|edit| edit.start);
    edits.dedup_by(|later, earlier| later.overlaps(earlier));
    let written: Vec<char> = essay.chars().collect();
    for edit in &mut edits {
        let only_underlines = edit.only_underlines(text);
        Range { start: edit.start, end: edit.end } = unspaced.in_essay(edit.start..edit.end);
        if only_underlines {
            edit.replacement = edit.written(&written);
        }
    }
    edits
}

/// Where correctly quoted verse and idioms stand, in text order and not overlapping.
pub fn quotations(essay: &str) -> Vec<Range<usize>> {
    let unspaced = unspaced(essay);
    sayings::quoted(&unspaced.characters).into_iter().map(|span| unspaced.in_essay(span)).collect()
}

fn underline(text: &[char], span: Range<usize>, fine: FineFault) -> Edit {
    Edit::new(span.clone(), text[span].iter().collect(), fine, SURE)
}
