//! The type of fault that an edit mends, from its shape and its words' parts of speech.

use std::ops::Range;

use zhupi_domain::fault::FineFault::{self, *};

use super::straying::shared;
use crate::JIEBA;
use crate::essay::alignment::sound_alike;

/// Words that bury a sentence's subject: 通过学习，使我进步。
const BURYING: [&str; 8] = ["通过", "经过", "由于", "随着", "对于", "使", "使得", "让"];

pub fn kind(sentence: &[char], span: Range<usize>, replacement: &str) -> FineFault {
    let (old, new): (&[char], Vec<char>) = (&sentence[span.clone()], replacement.chars().collect());
    let written = String::from_iter(old);
    let is_mark = |character: &char| !character.is_alphanumeric();
    if old.iter().chain(&new).all(is_mark) {
        return if old.is_empty() { MissingPunctuation } else { WrongPunctuation };
    }
    let common = shared(old, &new);
    if common >= 2 && 3 * common >= 2 * old.len().max(new.len()) {
        return WordOrder;
    }
    let (opens_clause, ends_clause) =
        (sentence[..span.start].last().is_none_or(is_mark), sentence.get(span.end).is_none_or(is_mark));
    match (part_of_speech(&written), part_of_speech(replacement)) {
        (None, Some('r' | 'n')) if opens_clause => UnclearSubject,
        (None, Some('n')) if ends_clause && new.len() > 1 => MissingObject,
        (None, _) if completes_a_word(sentence, span.start, &new) => MissingCharacter,
        (None, Some('v')) => MissingPredicate,
        (None, _) => MissingOther,
        (_, None) if opens_clause && BURYING.contains(&written.as_str()) => UnclearSubject,
        (Some('r'), None) if opens_clause => ExtraSubject,
        (Some('u' | 'p' | 'c' | 'y'), None) => ExtraFunctionWord,
        (_, None) => ExtraOther,
        _ if old.len() == new.len() && old.iter().zip(&new).all(|(&a, &b)| sound_alike(a, b)) => {
            WrongCharacter
        }
        (Some('v'), Some('v')) => VerbObjectMismatch,
        _ => OtherMismatch,
    }
}

/// Of the last word, which heads a phrase: the first letter of jieba's tag.
fn part_of_speech(text: &str) -> Option<char> {
    JIEBA.tag(text, false).last()?.tag.chars().next()
}

fn completes_a_word(sentence: &[char], at: usize, new: &[char]) -> bool {
    let is_word = |parts: [&[char]; 2]| {
        parts[0].len() == parts[1].len() && JIEBA.has_word(&String::from_iter(parts.concat()))
    };
    new.len() == 1
        && (is_word([&sentence[at.saturating_sub(1)..at], new])
            || is_word([new, &sentence[at..sentence.len().min(at + 1)]]))
}
