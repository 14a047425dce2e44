//! Which options an answer picks, and what that earns.

use std::collections::BTreeSet;

use super::PartialCredit;
use super::tokens::{Token, bare, negations, opening, plain, tokens};
use super::truth::truth;
use crate::paper::Choice;

/// Options, by their place in the alphabet.
pub type Picks = BTreeSet<u8>;

/// Each option's words. Empty where only the key shows that there are options.
#[derive(Default)]
pub struct Options(Vec<Vec<Token>>);

const MOST_UNLISTED: usize = 8;

impl Options {
    pub fn listed(options: &[Choice]) -> Self {
        Self(options.iter().map(|option| tokens(&option.text)).collect())
    }

    /// Options that stand in the question's own text, as `A. …  B. …` or `(a) … (b) …`.
    pub fn within(question: &str) -> Self {
        let characters: Vec<char> = question.chars().collect();
        let is_label = |at: usize, letter: u8| {
            let before = at.checked_sub(1).map_or(' ', |before| plain(characters[before]));
            let after = characters.get(at + 1).map_or(' ', |&after| plain(after));
            plain(characters[at]) == char::from(letter)
                && !before.is_ascii_alphanumeric()
                && ".、):".contains(after)
        };
        let Some(last_b) = (0..characters.len()).rfind(|&at| is_label(at, b'b')) else {
            return Self::default();
        };
        let Some(first) = (0..last_b).rfind(|&at| is_label(at, b'a')) else { return Self::default() };
        let mut starts = vec![first, last_b];
        for letter in b'c'..=b'z' {
            let Some(at) = (starts[starts.len() - 1] + 2..characters.len()).find(|&at| is_label(at, letter))
            else {
                break;
            };
            starts.push(at);
        }
        starts.push(characters.len());
        Self(
            starts
                .windows(2)
                .map(|ends| tokens(&String::from_iter(&characters[ends[0] + 2..ends[1]])))
                .collect(),
        )
    }

    /// Only the option that a key such as `B. Paris` spells out.
    pub fn from_key(key: &[Token]) -> Self {
        match key {
            [label, sign, words @ ..]
                if label.capital && label.is("a b c d") && sign.is("、 )")
                    || label.is("a b c d") && label.capital && sign.is(".") && words.len() == 1 =>
            {
                let mut options = vec![Vec::new(); MOST_UNLISTED];
                options[usize::from(label.text().as_bytes()[0] - b'a')] = words.to_vec();
                Self(options)
            }
            _ => Self::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn letters(&self, token: &Token) -> Option<Vec<u8>> {
        // A letter just beyond the options is a wrong pick, not a word.
        let count = self.0.len().max(MOST_UNLISTED);
        let letters: Vec<u8> = token.text().bytes().map(|letter| letter.wrapping_sub(b'a')).collect();
        let distinct = Picks::from_iter(letters.iter().copied()).len() == letters.len();
        (!letters.is_empty() && distinct && letters.iter().all(|&letter| usize::from(letter) < count))
            .then_some(letters)
    }

    /// The option whose words open `tokens`, and how many tokens they take.
    fn spelt(&self, tokens: &[Token]) -> Option<(usize, u8)> {
        let length = |words: &[Token]| {
            let mut rest = tokens.iter().enumerate().filter(|(_, token)| !token.is_punctuation());
            let mut words = words.iter().filter(|word| !word.is_punctuation());
            let length = words.try_fold(0, |_, word| {
                rest.next().filter(|(_, token)| token.piece == word.piece).map(|(at, _)| at + 1)
            });
            length.filter(|&length| length > 0)
        };
        (0..).zip(&self.0).filter_map(|(letter, words)| Some((length(words)?, letter))).max()
    }

    /// In the order written. The flag tells whether words were left over, such as a reason.
    pub fn picks(&self, tokens: &[Token]) -> Option<(Vec<u8>, bool)> {
        const FILLERS: &str = "option|options|choice|letter|and|or|&|+|/|-|和|与|及|或|选|选择|选项|项|我选|应选|故选|是|\
            itis|it's|its|both";
        let (mut rest, mut picks) = (bare(tokens), Vec::new());
        while let Some(first) = rest.first() {
            let spelt = self.spelt(rest);
            let is_article =
                first.is("a") && !first.capital && rest.get(1).is_some_and(|next| next.text().len() > 3);
            let letters = self.letters(first).filter(|letters| {
                !is_article && spelt.is_none_or(|(length, _)| length == 1 && letters.len() == 1)
            });
            let length = match (letters, spelt) {
                (Some(letters), _) => {
                    picks.extend(letters);
                    1
                }
                (None, Some((length, letter))) => {
                    picks.push(letter);
                    length
                }
                _ => match opening(rest, FILLERS).or(first.is_punctuation().then_some(1)) {
                    Some(length) => length,
                    None => break,
                },
            };
            rest = &rest[length..];
        }
        picks.dedup();
        if picks.is_empty() { self.indirect(tokens) } else { Some((picks, !rest.is_empty())) }
    }

    /// A pick that closes some reasoning, or a ✓ where the options are "True" and "False".
    fn indirect(&self, tokens: &[Token]) -> Option<(Vec<u8>, bool)> {
        if let Some(verdict) = truth(tokens) {
            let letter = (0..).zip(&self.0).find(|(_, words)| truth(words) == Some(verdict))?.0;
            return Some((vec![letter], false));
        }
        let tokens = bare(tokens);
        // "Vitamin C" and "point B" name their letter too.
        let is_named = matches!(tokens, [word, letter] if word.text().len() > 3 && letter.capital && letter.span.len() == 1);
        let cue =
            tokens.iter().rposition(|token| token.is("is so choose be 选 是 为")).or(is_named.then_some(0))?;
        let letters =
            tokens[cue + 1..].iter().filter(|token| !token.is_punctuation() && !token.is("option and 和"));
        let picks = letters.map(|token| self.letters(token)).collect::<Option<Vec<_>>>()?.concat();
        let denied = negations(&tokens[cue.saturating_sub(1)..=cue]) > 0;
        (!picks.is_empty() && !denied).then_some((picks, true))
    }
}

pub fn credit(key: &Picks, picks: &Picks, rule: PartialCredit) -> f32 {
    let (right, wrong) = (picks.intersection(key).count() as f32, picks.difference(key).count() as f32);
    match rule {
        _ if picks == key => 1.0,
        PartialCredit::RightMinusWrong => (right - wrong).max(0.0) / key.len() as f32,
        PartialCredit::Proportional if wrong == 0.0 => right / key.len() as f32,
        PartialCredit::Half if wrong == 0.0 => 0.5,
        _ => 0.0,
    }
}
