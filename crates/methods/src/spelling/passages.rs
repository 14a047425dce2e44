//! Cuts an essay into passages short enough for the encoder, remembering where each character stood.

use std::ops::Range;

use zhupi_domain::labels::is_han;

/// A shorter sentence is read together with the next, for context.
const SHORTEST: usize = 24;
/// Past this length a comma ends the passage too.
const LONG: usize = 110;
const LONGEST: usize = 160;

#[derive(Clone, Debug, Default)]
pub struct Passage {
    /// Without the spaces that pupils leave between Chinese words.
    pub characters: Vec<char>,
    /// Each character's offset in the essay.
    pub offsets: Vec<usize>,
    /// Whether each character belongs to a word that must never be marked.
    pub protected: Vec<bool>,
}

pub fn passages(essay: &str, protected_words: &[String]) -> Vec<Passage> {
    let mut passages = Vec::new();
    let mut passage = Passage::default();
    let mut characters = essay.chars().enumerate().peekable();
    while let Some((offset, character)) = characters.next() {
        let next = characters.peek().map(|&(_, next)| next);
        let between_latin = passage.characters.last().is_some_and(char::is_ascii_alphanumeric)
            && next.is_some_and(|next| next.is_ascii_alphanumeric());
        if !character.is_whitespace() || between_latin {
            passage.characters.push(character);
            passage.offsets.push(offset);
        }
        let length = passage.characters.len();
        let sentence_ends =
            "。！？!?；".contains(character) && next.is_some_and(|next| !"”’」）！？".contains(next));
        let ends = character == '\n'
            || sentence_ends && length >= SHORTEST
            || "，,、".contains(character) && length >= LONG
            || length >= LONGEST;
        if ends || next.is_none() {
            let mut finished = std::mem::take(&mut passage);
            if finished.characters.iter().any(|&c| is_han(c)) {
                finished.protect(protected_words);
                passages.push(finished);
            }
        }
    }
    passages
}

/// The text as the models read it. Half-width punctuation beside Chinese is a typing habit, not a fault.
pub fn with_full_width_marks(text: &[char]) -> String {
    let is_chinese = |at: usize| text.get(at).is_some_and(|&character| is_han(character));
    let widen = |(at, &character): (usize, &char)| match character {
        ',' | ';' | ':' | '?' | '!' if is_chinese(at.wrapping_sub(1)) || is_chinese(at + 1) => {
            char::from_u32(u32::from(character) + 0xfee0).expect("ASCII has full-width forms")
        }
        '.' if is_chinese(at.wrapping_sub(1)) && (at + 1 == text.len() || is_chinese(at + 1)) => '。',
        _ => character,
    };
    text.iter().enumerate().map(widen).collect()
}

impl Passage {
    /// Where the passage stands in the essay.
    pub fn span(&self) -> Range<usize> {
        self.in_essay(0..self.offsets.len())
    }

    /// An empty span follows the character before it.
    pub fn in_essay(&self, places: Range<usize>) -> Range<usize> {
        let end = places.end.checked_sub(1).map_or(self.offsets[0], |last| self.offsets[last] + 1);
        if places.is_empty() { end..end } else { self.offsets[places.start]..end }
    }

    pub fn places(&self, offsets: &Range<usize>) -> Range<usize> {
        let place = |offset: usize| self.offsets.partition_point(|&other| other < offset);
        place(offsets.start)..place(offsets.end)
    }

    /// Protects the characters at these offsets of the essay.
    pub fn shield(&mut self, offsets: &Range<usize>) {
        let places = self.places(offsets);
        self.protected[places].fill(true);
    }

    pub fn protects(&self, offsets: &Range<usize>) -> bool {
        self.protected[self.places(offsets)].contains(&true)
    }

    fn protect(&mut self, words: &[String]) {
        self.protected = vec![false; self.characters.len()];
        let text: String = self.characters.iter().collect();
        for word in words {
            for (at, found) in text.match_indices(word.as_str()) {
                let start = text[..at].chars().count();
                self.protected[start..start + found.chars().count()].fill(true);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_han_character_lands_once_at_its_offset() {
        let mut random = fastrand::Rng::with_seed(5);
        let alphabet: Vec<char> = "我们应该努力学习天天向上ab 。，”\n😀\u{3000}".chars().collect();
        for length in (0..900).step_by(7) {
            let kinds = random.usize(1..=alphabet.len());
            let essay: Vec<char> = (0..length).map(|_| alphabet[random.usize(..kinds)]).collect();
            let mut seen = Vec::new();
            for passage in passages(&essay.iter().collect::<String>(), &[]) {
                assert!(passage.characters.len() <= LONGEST);
                assert!(passage.offsets.iter().map(|&at| essay[at]).eq(passage.characters));
                seen.extend(passage.offsets.into_iter().filter(|&at| is_han(essay[at])));
            }
            assert!(seen.into_iter().eq((0..length).filter(|&at| is_han(essay[at]))));
        }
    }

    #[test]
    fn a_name_is_protected_despite_spaces() {
        let found = passages("同桌张 梓萌好", &["张梓萌".to_owned()]);
        assert_eq!(found[0].protected, [false, false, true, true, true, false]);
    }
}
