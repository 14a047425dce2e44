//! Cuts an answer into numbers, words and signs, so that width, case and spacing no longer matter.

use std::ops::Range;

use super::AnswerSpan;
use super::numerals::{self, Number};
use crate::labels::is_han;
use crate::topics::narrow;

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Number(Number),
    /// A word in lower case, one Chinese character or one sign.
    Text(String),
}

#[derive(Clone, Debug)]
pub struct Token {
    pub piece: Piece,
    pub span: Range<usize>,
    pub capital: bool,
    pub is_place: bool,
}

impl Token {
    /// Empty for a number.
    pub fn text(&self) -> &str {
        if let Piece::Text(text) = &self.piece { text } else { "" }
    }

    pub fn number(&self) -> Option<Number> {
        if let Piece::Number(number) = self.piece { Some(number) } else { None }
    }

    /// Whether it is one of `words`, which are parted by spaces.
    pub fn is(&self, words: &str) -> bool {
        words.split(' ').any(|word| word == self.text())
    }

    /// Signs that change a meaning, such as `+` and `<`, are not punctuation.
    pub fn is_punctuation(&self) -> bool {
        self.is(". , ; : ! ? ' \" ( ) [ ] { } 、 。 “ ” 《 》 【 】 「 」 · … _ \n")
    }
}

/// One character for one, so that places in the text stay as they are.
pub fn plain(character: char) -> char {
    match character {
        '−' | '–' | '—' | '‐' | '‑' => '-',
        '’' | '‘' | '`' => '\'',
        '〜' => '~',
        'µ' => 'μ',
        '₀'..='₉' => char::from(b'0' + (character as u32 - '₀' as u32) as u8),
        'Ⓐ'..='Ⓩ' => char::from(b'a' + (character as u32 - 'Ⓐ' as u32) as u8),
        '\r' | '\n' => '\n',
        '\u{200b}'..='\u{200d}' | '\u{feff}' | '\u{fe0f}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => narrow(character).to_lowercase().next().unwrap_or(character),
    }
}

fn superscript(character: char) -> Option<f64> {
    "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|digit| digit == character).map(|digit| digit as f64)
}

pub fn tokens(text: &str) -> Vec<Token> {
    let written: Vec<char> = text.chars().collect();
    let characters: Vec<char> = written.iter().copied().map(plain).collect();
    let is_letter = |c: &&char| c.is_alphabetic() && !is_han(**c) && **c != 'π';
    let (mut tokens, mut at) = (Vec::<Token>::new(), 0);
    while at < characters.len() {
        let rest = &characters[at..];
        let mut push = |piece, length: usize| {
            tokens.push(Token {
                piece,
                span: at..at + length,
                capital: written[at].is_uppercase(),
                is_place: numerals::is_place(&rest[..length]),
            });
            length
        };
        let is_full_stop =
            rest[0] == '.' && at > 0 && characters[at - 1].is_alphanumeric() && !is_han(characters[at - 1]);
        let number = numerals::in_digits(rest).filter(|_| !is_full_stop);
        let raised: Vec<f64> =
            rest.iter().skip(usize::from(rest[0] == '⁻')).map_while(|&c| superscript(c)).collect();
        at += if let Some((number, length)) =
            number.or_else(|| numerals::in_han(rest)).or_else(|| numerals::in_words(rest))
        {
            push(Piece::Number(number), length)
        } else if !raised.is_empty() {
            let length = raised.len() + usize::from(rest[0] == '⁻');
            push(Piece::Text("^".into()), length);
            if rest[0] == '⁻' {
                push(Piece::Text("-".into()), length);
            }
            push(
                Piece::Number(Number::exact(raised.iter().fold(0.0, |value, digit| 10.0 * value + digit))),
                length,
            )
        } else if let Some(share) = [('½', 0.5), ('¼', 0.25), ('¾', 0.75), ('⅓', 1.0 / 3.0), ('⅔', 2.0 / 3.0)]
            .iter()
            .find(|share| share.0 == rest[0])
        {
            push(Piece::Number(Number::exact(share.1)), 1)
        } else if rest[0] == ' ' {
            1
        } else {
            let mut length = rest.iter().take_while(is_letter).count().max(1);
            if rest[length - 1..].starts_with(&['n', '\'', 't']) {
                length += 2;
            }
            push(Piece::Text(rest[..length].iter().filter(|&&c| c != '\'' || length == 1).collect()), length)
        };
    }
    tokens
}

/// How many tokens at the start spell the longest of `phrases`, which are parted by `|` and hold no spaces.
pub fn opening(tokens: &[Token], phrases: &str) -> Option<usize> {
    let spelt = |phrase: &str| {
        let mut rest = phrase;
        let last = tokens.iter().take_while(|token| !token.text().is_empty()).map_while(|token| {
            rest = rest.strip_prefix(token.text())?;
            Some(rest.is_empty())
        });
        last.enumerate().find(|(_, done)| *done).map(|(at, _)| at + 1)
    };
    phrases.split('|').filter_map(spelt).max()
}

pub fn mentions(tokens: &[Token], phrases: &str) -> bool {
    (0..tokens.len()).any(|at| opening(&tokens[at..], phrases).is_some())
}

/// Without punctuation at either end, and without an opening such as "The answer is".
pub fn bare(tokens: &[Token]) -> &[Token] {
    const LEADS: &str = "theansweris|myansweris|thecorrectansweris|answeris|answer:|ans:|ithink|ibelieve|\
        ichoose|ichose|ipick|答案是|答案为|答案:|答案】|正确答案是|正确答案:|参考答案:|答:|解:|我认为|我觉得|应该是";
    let start = tokens.iter().take_while(|token| token.is_punctuation()).count();
    let end = tokens.iter().rposition(|token| !token.is_punctuation()).map_or(start, |last| last + 1);
    opening(&tokens[start..end], LEADS)
        .map_or(&tokens[start..end], |length| bare(&tokens[start + length..end]))
}

pub fn is_english_negation(word: &str) -> bool {
    "not no never neither nor none nothing nobody without cannot cant isnt arent wasnt werent doesnt dont didnt \
        wont wouldnt couldnt shouldnt hasnt havent hadnt mustnt non"
        .split(' ')
        .any(|negation| negation == word)
}

pub fn negations(tokens: &[Token]) -> usize {
    let negates = |at: &usize| {
        is_english_negation(tokens[*at].text())
            || opening(&tokens[*at..], "不|没|并非|而非|绝非|未|无法").is_some()
    };
    (0..tokens.len()).filter(negates).count()
}

/// Whether several answers are offered in the hope that one is right.
pub fn hedges(tokens: &[Token]) -> bool {
    mentions(tokens, "or|或|还是|要么")
}

pub fn span(tokens: &[Token]) -> Vec<AnswerSpan> {
    let ends = tokens.first().zip(tokens.last());
    ends.map(|(first, last)| AnswerSpan { start: first.span.start, end: last.span.end }).into_iter().collect()
}

/// The same for texts that differ only in width, case, spacing, punctuation and how numbers are written.
pub fn canonical(text: &str) -> String {
    let tokens = tokens(text);
    let spelt = tokens.iter().filter(|token| !token.is_punctuation() || token.is("( ) [ ]"));
    let spelt = spelt.map(|token| {
        token.number().map_or_else(|| token.text().to_owned(), |number| number.value.to_string())
    });
    spelt.collect::<Vec<_>>().join(" ")
}

/// In English words, of which five Chinese characters make about three.
pub fn length(tokens: &[Token]) -> f32 {
    let weigh = |token: &Token| if token.text().starts_with(is_han) { 0.6 } else { 1.0 };
    tokens.iter().filter(|token| !token.is_punctuation()).map(weigh).sum()
}
