//! Each fault of an essay in its own sentence, with pupils' names masked.

use std::ops::Range;

use zhupi_domain::essay::{Edit, apply_edits};
use zhupi_domain::fault::FineFault;
use zhupi_domain::labels::is_han;

use super::FaultExample;
use crate::{MarkedEssay, Pupil};

/// A sentence that runs on is cut this many characters from its fault.
const REACH: usize = 200;
const MASK: char = '×';

pub struct Case<'a> {
    pub pupil: &'a Pupil,
    pub fault: FineFault,
    /// `None` where the fault lies in a name.
    pub example: Option<FaultExample>,
    pub is_masked: bool,
}

impl Case<'_> {
    /// What was written and what is right, without the characters that the two share at their ends.
    pub fn miswritten(&self) -> Option<(String, String)> {
        let (written, right) =
            self.example.as_ref().filter(|_| self.fault == FineFault::WrongCharacter)?.fix();
        let (mut written, mut right): (Vec<char>, Vec<char>) =
            (written.chars().collect(), right.chars().collect());
        while written.len() > 1 && written.last() == right.last() {
            written.pop();
            right.pop();
        }
        let shared = written.iter().zip(&right).take_while(|(one, other)| one == other).count();
        let [written, right] = [&written[shared..], &right[shared..]];
        let is_word = |word: &[char]| (1..=4).contains(&word.len()) && word.iter().all(|&c| is_han(c));
        (is_word(written) && is_word(right)).then(|| (written.iter().collect(), right.iter().collect()))
    }
}

/// Full names, and the given names that classmates call each other by, sorted.
pub struct Names(Vec<Vec<char>>);

impl Names {
    pub fn new<'a>(names: impl Iterator<Item = &'a String>) -> Self {
        let mut forms: Vec<Vec<char>> = Vec::new();
        for name in names {
            let joined: Vec<char> = name.chars().filter(|c| !c.is_whitespace()).collect();
            if joined.iter().all(|&c| is_han(c)) {
                forms.extend([joined[joined.len().saturating_sub(2)..].to_vec(), joined]);
            } else {
                forms
                    .extend(name.split([' ', '·']).chain([name.as_str()]).map(|part| part.chars().collect()));
            }
        }
        forms.retain(|form| form.len() > 1 && form.iter().any(|c| c.is_alphabetic()));
        forms.sort();
        forms.dedup();
        Self(forms)
    }

    fn find(&self, text: &[char]) -> Vec<Range<usize>> {
        let is_letter = |index: usize| text.get(index).is_some_and(char::is_ascii_alphabetic);
        let inside_word = |edge: usize| edge > 0 && is_letter(edge - 1) && is_letter(edge);
        let at = |start: usize| {
            let alike = &self.0[self.0.partition_point(|name| name[0] < text[start])..];
            alike
                .iter()
                .take_while(move |name| name[0] == text[start])
                .filter(move |name| text[start..].starts_with(name))
                .map(move |name| start..start + name.len())
        };
        (0..text.len())
            .flat_map(at)
            .filter(|name| !inside_word(name.start) && !inside_word(name.end))
            .collect()
    }
}

pub fn of<'a>(essay: &'a MarkedEssay, names: &Names) -> Vec<Case<'a>> {
    if !essay.edits_fit() {
        return Vec::new();
    }
    let text: Vec<char> = essay.text.chars().collect();
    let mut corrected: Vec<char> = apply_edits(&essay.text, &essay.edits).chars().collect();
    let named = names.find(&corrected);
    named.iter().for_each(|name| corrected[name.clone()].fill(MASK));
    let named_as_written = names.find(&text);
    let touches = |names: &[Range<usize>], span: &Range<usize>| {
        names.iter().any(|name| name.start < span.end && span.start < name.end)
    };
    let (mut removed, mut added) = (0, 0);
    let case = |edit: &Edit| {
        let start = edit.start + added - removed;
        let fix = start..start + edit.replacement.chars().count();
        (removed, added) = (removed + edit.end - edit.start, added + fix.len());
        let sentence = sentence_around(&corrected, &fix);
        let is_in_name = touches(&named, &fix) || touches(&named_as_written, &(edit.start..edit.end));
        let example = (!is_in_name).then(|| {
            let part = |range: Range<usize>| corrected[range].iter().collect::<String>();
            let start = fix.start - sentence.start;
            FaultExample {
                sentence: part(sentence.start..fix.start)
                    + &edit.written(&text)
                    + &part(fix.end..sentence.end),
                edit: Edit { start, end: start + edit.end - edit.start, ..edit.clone() },
                corrected: (!edit.only_underlines(&text)).then(|| part(sentence.clone())),
            }
        });
        Case { pupil: &essay.pupil, fault: edit.fine, example, is_masked: touches(&named, &sentence) }
    };
    essay.edits.iter().map(case).collect()
}

fn sentence_around(text: &[char], span: &Range<usize>) -> Range<usize> {
    let is_closing = |index: usize| text.get(index).is_some_and(|c| "”’」』）)".contains(*c));
    // Whether a sentence ends just before `index`.
    let is_boundary = |index: usize| {
        let stop = (0..index).rev().take(4).find(|&before| !is_closing(before)).map(|before| text[before]);
        let next = text.get(index).copied();
        let ends = match stop {
            Some('。' | '！' | '？' | '!' | '?') => !next.is_some_and(|c| "。！？!?".contains(c)),
            Some('.') => next == Some(' '),
            _ => false,
        };
        index == 0 || stop == Some('\n') || next.is_none_or(|c| c == '\n') || ends && !is_closing(index)
    };
    // A mark that is added at a sentence's end belongs to the words before it.
    let ends_paragraph = text.get(span.end).is_none_or(|&c| c == '\n');
    let from = if ends_paragraph && span.start > 0 && text[span.start - 1] != '\n' {
        span.start - 1
    } else {
        span.start
    };
    let floor = span.start.saturating_sub(REACH);
    let start = (floor..=from).rev().find(|&index| is_boundary(index)).unwrap_or(floor);
    let start = (start..span.start).find(|&index| !text[index].is_whitespace()).unwrap_or(span.start);
    let ceiling = text.len().min(span.end + REACH);
    let to = if span.end == start && !ends_paragraph { span.end + 1 } else { span.end };
    start..(to..ceiling).find(|&index| is_boundary(index)).unwrap_or(ceiling)
}
