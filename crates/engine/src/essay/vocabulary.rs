//! The characters that a fix may write, and the language model's head over them.

use zhupi_domain::Result;
use zhupi_methods::spelling::alphabet::Alphabet;
use zhupi_methods::tagging::proposals::MARKS;

use crate::encoder::{Encoder, LanguageHead};

pub struct Vocabulary {
    pub alphabet: Alphabet,
    /// The alphabet's letters, then punctuation. A belief has one log-probability for each.
    pub symbols: Vec<char>,
    pub head: LanguageHead,
}

impl Vocabulary {
    pub fn load(encoder: &Encoder) -> Result<Self> {
        let alphabet = Alphabet::new(|character| encoder.tokenizer.id_of(character).is_some());
        let all = alphabet.letters.iter().map(|letter| letter.character).chain(MARKS.chars());
        let (symbols, tokens): (Vec<char>, Vec<u32>) =
            all.filter_map(|symbol| Some((symbol, encoder.tokenizer.id_of(symbol)?))).unzip();
        Ok(Self { head: LanguageHead::load(encoder, &tokens)?, alphabet, symbols })
    }

    pub fn position(&self, symbol: char) -> Option<usize> {
        let mut marks = self.alphabet.letters.len()..self.symbols.len();
        self.alphabet.position(symbol).or_else(|| marks.find(|&at| self.symbols[at] == symbol))
    }
}
