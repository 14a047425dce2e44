//! Takes out what makes a text longer without saying more.

use std::collections::HashSet;

use super::vocabulary::Role;
use super::words::Word;

/// A run of this many words that has been said before is a repetition, wherever it stands.
const REPEATED_RUN: usize = 12;

/// Drops a run of words that comes straight after itself, and a long one that has come before.
pub fn without_repeats(words: Vec<Word>) -> Vec<Word> {
    let said: Vec<usize> = (0..words.len()).filter(|&at| words[at].is_said()).collect();
    let keys: Vec<&str> = said.iter().map(|&at| words[at].key.as_str()).collect();
    let mut repeated = vec![false; keys.len()];
    let mut seen = HashSet::new();
    for (at, run) in keys.windows(REPEATED_RUN).enumerate() {
        if !seen.insert(run) {
            repeated[at..at + REPEATED_RUN].fill(true);
        }
    }
    for length in 1..REPEATED_RUN {
        for (at, runs) in keys.windows(2 * length).enumerate() {
            let is_figures = runs.iter().all(|key| key.len() < 3);
            if runs[..length] == runs[length..]
                && !is_figures
                && (length > 2 || keys.get(at + 2 * length) == Some(&runs[0]))
            {
                repeated[at + length..at + 2 * length].fill(true);
            }
        }
    }
    let mut dropped = vec![false; words.len()];
    for (place, &at) in said.iter().enumerate().filter(|(place, _)| repeated[*place]) {
        dropped[at..said.get(place + 1).map_or(words.len(), |&next| next)].fill(true);
    }
    words.into_iter().zip(dropped).filter(|(_, dropped)| !dropped).map(|(word, _)| word).collect()
}

/// Drops the numbers of a list: `1.`, `(2)`, `3、`.
pub fn without_numbering(mut words: Vec<Word>) -> Vec<Word> {
    let mut next = 1;
    for at in 0..words.len() {
        let opens = at == 0 || words[at - 1].role == Role::Punctuation;
        let closes =
            words.get(at + 1).is_some_and(|sign| [".", ")", "、", ":"].contains(&sign.text.as_str()));
        let has_item = words.get(at + 2).is_some_and(|item| item.role != Role::Number);
        let is_circled = words[at].text.starts_with(|c| ('①'..='⑳').contains(&c));
        if is_circled || opens && closes && has_item && words[at].text == next.to_string() {
            next += 1;
            let bracket = usize::from(at > 0 && words[at - 1].text == "(");
            for word in &mut words[at - bracket..=at + usize::from(!is_circled)] {
                (word.text, word.role) = ("\n".into(), Role::Punctuation);
            }
        }
    }
    words
}
