//! A question's words in a form that can be compared.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, Hash, Hasher};

use crate::labels::is_han;
use crate::paper::Question;
use crate::prompt::prompt;
use crate::topics::narrow;

/// A Han character, a word, a number or a mathematical sign. Spacing, case and punctuation do not count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Token {
    /// Every number has the same.
    pub word: u64,
    number: u64,
}

/// A department's papers hold a million words, on which the standard hasher takes most of the time.
#[derive(Default)]
pub struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u32(&mut self, value: u32) {
        self.write_u64(value.into());
    }

    fn write_usize(&mut self, value: usize) {
        self.write_u64(value as u64);
    }

    fn write_u64(&mut self, value: u64) {
        let product = u128::from(self.0 ^ value ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
        self.0 = (product >> 64) as u64 ^ product as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// By a word, or a pair of words.
pub type TermMap<V> = HashMap<u64, V, BuildHasherDefault<Mixer>>;

pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<Mixer>::default().hash_one(value)
}

pub fn tokens(text: &str) -> Vec<Token> {
    let is_letter = |c: char| !is_han(c) && c.is_alphabetic();
    let is_figure = |c: char| c.is_ascii_digit() || c == '.';
    let is_sign = |c: char| "+-×÷*/=<>^".contains(c) || ('∀'..='⋿').contains(&c);
    let is_word = |c: char| is_han(c) || c.is_alphanumeric() || is_sign(c);
    let characters: Vec<char> = text.chars().map(|c| narrow(c).to_ascii_lowercase()).collect();
    let token = |run: &[char]| match run.iter().rposition(char::is_ascii_digit) {
        Some(last) => Some(Token { word: 0, number: hash(&run[..=last]) }),
        None => is_word(run[0]).then(|| Token { word: hash(run), number: 0 }),
    };
    let runs = characters.chunk_by(|&a, &b| is_letter(a) && is_letter(b) || is_figure(a) && is_figure(b));
    runs.filter_map(token).collect()
}

/// The stem, then the options, then the same of each part.
pub struct Wording {
    pub pieces: Vec<Vec<Token>>,
}

impl Wording {
    pub fn of(question: &Question) -> Self {
        fn gather(question: &Question, pieces: &mut Vec<Vec<Token>>) {
            pieces.push(tokens(&question.text));
            pieces.extend(question.options.iter().map(|option| tokens(&option.text)));
            question.parts.iter().for_each(|part| gather(part, pieces));
        }
        let mut pieces = Vec::new();
        gather(question, &mut pieces);
        if pieces[0].is_empty() && question.passage.is_some() {
            // A cloze blank is known by the words around it.
            let Question { number, passage, .. } = question.clone();
            pieces[0] = tokens(&prompt("", &Question { number, passage, ..Question::default() }));
        }
        pieces.retain(|piece| !piece.is_empty());
        Self { pieces }
    }

    pub fn of_text(text: &str) -> Self {
        Self { pieces: vec![tokens(text)] }
    }

    pub fn words(&self) -> impl Iterator<Item = u64> {
        self.pieces.iter().flatten().map(|token| token.word).filter(|&word| word != 0)
    }

    /// Neighbouring words, sorted and each pair once. The order of the pieces makes no difference, nor do numbers.
    pub fn pairs(&self) -> Vec<u64> {
        let mut pairs = Vec::with_capacity(self.pieces.iter().map(Vec::len).sum());
        for piece in &self.pieces {
            let before = std::iter::once(1).chain(piece.iter().map(|token| token.word));
            pairs.extend(before.zip(piece).map(|(before, token)| hash((before, token.word))));
        }
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }
}

/// What two sorted sets share, of all that either holds.
pub fn overlap(a: &[u64], b: &[u64]) -> f32 {
    let mut rest = b.iter().peekable();
    let is_shared = |&item: &&u64| {
        while rest.next_if(|&other| other < item).is_some() {}
        rest.peek() == Some(&item)
    };
    let shared = a.iter().filter(is_shared).count();
    shared as f32 / (a.len() + b.len() - shared).max(1) as f32
}
