//! A correct sentence cut into words, and a fault that could be put into it.

use std::ops::Range;

use jieba_rs::Tag;
use zhupi_domain::fault::FineFault;

use crate::JIEBA;

pub struct Sentence<'a> {
    pub characters: Vec<char>,
    pub words: Vec<Tag<'a>>,
    /// The index of each character's word.
    owners: Vec<usize>,
    tag_codes: Vec<u32>,
}

impl<'a> Sentence<'a> {
    pub fn new(text: &'a str) -> Self {
        // Guessing at unknown words would glue together the short function words that faults are about.
        let words = JIEBA.tag(text, false);
        let owners = words.iter().enumerate().flat_map(|(index, word)| word.word.chars().map(move |_| index));
        let tag_codes = words.iter().map(|word| tag_code(word.tag)).collect();
        Self { characters: text.chars().collect(), owners: owners.collect(), tag_codes, words }
    }

    pub fn word_over(&self, at: usize) -> Option<&Tag<'a>> {
        self.owners.get(at).map(|&index| &self.words[index])
    }

    /// The tag's code and the length of the word over a character.
    pub fn kind_over(&self, at: usize) -> (u32, usize) {
        let index = self.owners[at];
        (self.tag_codes[index], self.words[index].end - self.words[index].start)
    }

    pub fn is_between_words(&self, at: usize) -> bool {
        self.word_over(at).is_none_or(|word| word.start == at)
    }

    /// Whether a clause cannot go on through this place.
    pub fn pauses_at(&self, at: usize) -> bool {
        self.characters
            .get(at)
            .is_none_or(|c| matches!(c, '，' | '。' | '！' | '？' | '；' | '：' | '…' | '—'))
    }

    pub fn text(&self, span: Range<usize>) -> String {
        self.characters[span].iter().collect()
    }
}

/// A part of speech as a number, which is quicker to compare.
pub fn tag_code(tag: &str) -> u32 {
    tag.bytes().fold(0, |code, byte| code << 8 | u32::from(byte))
}

pub struct Fault {
    /// The correct characters that give way to `written`.
    pub span: Range<usize>,
    pub written: String,
    pub fine: FineFault,
    /// What a reader needs in order to see the fault, which no other fault may touch.
    pub evidence: Range<usize>,
    /// Whether the neighbouring characters alone make it wrong.
    pub is_local: bool,
}

impl Fault {
    pub fn local(span: Range<usize>, written: String, fine: FineFault) -> Self {
        Self { evidence: span.start.saturating_sub(1)..span.end + 1, span, written, fine, is_local: true }
    }
}

pub fn pick<'a, T>(
    choices: &'a [T],
    weight: impl Fn(&T) -> f32,
    random: &mut fastrand::Rng,
) -> Option<(usize, &'a T)> {
    let mut left = random.f32() * choices.iter().map(&weight).sum::<f32>();
    choices.iter().enumerate().find(|(_, choice)| {
        left -= weight(choice);
        left < 0.0
    })
}
