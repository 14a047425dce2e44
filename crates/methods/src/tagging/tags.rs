//! A sentence's edits as one tag for each character.

use std::ops::Range;

use zhupi_domain::fault::FineFault;

use crate::essay::annotated::Annotated;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Action {
    #[default]
    Keep,
    Respell,
    Delete,
    Replace,
    /// A reordering turns `later, pivot, earlier` into `earlier, pivot, later`. The pivot may be empty.
    MoveLater,
    Pivot,
    MoveEarlier,
}

pub const ACTIONS: usize = 7;
/// A gap lacks no character, one, two, or three and more.
pub const GAPS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tag {
    pub action: Action,
    /// How many characters are missing before this one.
    pub gap: usize,
    pub fine: Option<FineFault>,
}

/// One more tag than characters: the last holds the gap at the end.
pub fn tags(sentence: &Annotated) -> Vec<Tag> {
    let text: Vec<char> = sentence.text.chars().collect();
    let mut tags = vec![Tag::default(); text.len() + 1];
    for edit in &sentence.edits {
        let (whole, replacement) = (edit.start..edit.end, edit.replacement.chars().collect::<Vec<_>>());
        let (mut span, meant) = trimmed(&text, whole.clone(), &replacement);
        let fine = Some(edit.fine);
        let mut mark = |span: Range<usize>, action| {
            tags[span].iter_mut().for_each(|tag| *tag = Tag { action, fine, ..*tag });
        };
        let exchanged =
            |span: &Range<usize>, meant| Some((span.clone(), exchange(&text[span.clone()], meant)?));
        if span.is_empty() {
            let tag = &mut tags[span.start];
            *tag = Tag { gap: meant.len().min(GAPS - 1), fine: fine.filter(|_| !meant.is_empty()), ..*tag };
        } else if let Some((span, [later, earlier])) =
            exchanged(&whole, &replacement).or_else(|| exchanged(&span, meant))
        {
            mark(span.clone(), Action::Pivot);
            mark(span.start..span.start + later, Action::MoveLater);
            mark(span.end - earlier..span.end, Action::MoveEarlier);
        } else if meant.is_empty() {
            // Of a doubled word, it is always the second that goes.
            while text.get(span.end) == Some(&text[span.start]) {
                span = span.start + 1..span.end + 1;
            }
            mark(span, Action::Delete);
        } else if meant.len() == span.len() {
            let action =
                if edit.fine == FineFault::WrongCharacter { Action::Respell } else { Action::Replace };
            span.zip(meant)
                .filter(|&(at, &meant)| text[at] != meant)
                .for_each(|(at, _)| mark(at..at + 1, action));
        } else {
            mark(span, Action::Replace);
        }
    }
    tags
}

/// An edit without the characters at either end that it leaves as they are.
fn trimmed<'a>(text: &[char], mut span: Range<usize>, mut meant: &'a [char]) -> (Range<usize>, &'a [char]) {
    while !span.is_empty() && meant.first() == Some(&text[span.start]) {
        (span.start, meant) = (span.start + 1, &meant[1..]);
    }
    while !span.is_empty() && meant.last() == Some(&text[span.end - 1]) {
        (span.end, meant) = (span.end - 1, &meant[..meant.len() - 1]);
    }
    (span, meant)
}

/// The lengths of the first and the last part of `written`, if exchanging them gives `meant`.
fn exchange(written: &[char], meant: &[char]) -> Option<[usize; 2]> {
    let length = Some(written.len()).filter(|&length| length == meant.len())?;
    let mut splits = (2..=length).rev().flat_map(|moved| (1..moved).map(move |first| [first, moved - first]));
    splits.find(|&[first, last]| exchanged(written, [first, last]) == meant)
}

pub fn exchanged(written: &[char], [first, last]: [usize; 2]) -> Vec<char> {
    let end = written.len() - last;
    [&written[end..], &written[first..end], &written[..first]].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn actions(line: &str) -> String {
        let tags = tags(&Annotated::parse(line).unwrap());
        let letter = |tag: &Tag| match tag.gap {
            0 => b".sdr>|<"[tag.action as usize] as char,
            gap => char::from_digit(gap as u32, 10).unwrap(),
        };
        tags.iter().map(letter).collect()
    }

    #[test]
    fn each_kind_of_edit_has_its_tags() {
        assert_eq!(actions("迫不{急>及|错别字错误}待"), "..s..");
        assert_eq!(actions("爱护公物{>的习惯|宾语残缺}"), "....3");
        assert_eq!(actions("{改善>改进|动宾搭配不当}方法"), ".r...");
        assert_eq!(actions("我{在>|其他成分多余}在家"), "..d..");
        assert_eq!(actions("{解决并发现>发现并解决|语序不当}它"), ">>|<<..");
        assert_eq!(actions("我{把它没>没把它|语序不当}写"), ".>><..");
    }
}
