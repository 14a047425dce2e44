//! What correct prose shows: which words are common, and which runs of characters people do write.

use std::collections::{HashMap, HashSet};

use rayon::prelude::*;
use zhupi_domain::labels::is_han;

use super::sentence::{Fault, Sentence};
use crate::JIEBA;

const RUN: usize = 4;

pub struct Prose {
    pub words: HashMap<String, u32>,
    pub characters: HashMap<char, u32>,
    runs: HashSet<u64>,
}

fn key(run: &[char]) -> u64 {
    run.iter().fold(0, |key, &c| key << 16 ^ u64::from(c))
}

impl Prose {
    pub fn new(sentences: &[&str]) -> Self {
        let mut prose = Self { words: HashMap::new(), characters: HashMap::new(), runs: HashSet::new() };
        let words: Vec<&str> = sentences
            .par_iter()
            .flat_map_iter(|text| JIEBA.cut(text, false))
            .map(|token| token.word)
            .collect();
        for word in words.into_iter().filter(|word| word.chars().all(is_han)) {
            *prose.words.entry(word.to_owned()).or_default() += 1;
            word.chars().for_each(|c| *prose.characters.entry(c).or_default() += 1);
        }
        for text in sentences {
            prose.runs.extend(text.chars().collect::<Vec<_>>().windows(RUN).map(key));
        }
        prose
    }

    pub fn count(&self, word: &str) -> u32 {
        self.words.get(word).copied().unwrap_or(0)
    }

    /// Whether the prose has the supposed fault between the same neighbours, which makes it doubtful.
    pub fn attests(&self, sentence: &Sentence, fault: &Fault) -> bool {
        let text = &sentence.characters;
        let before = &text[fault.span.start.saturating_sub(2)..fault.span.start];
        let after = &text[fault.span.end..text.len().min(fault.span.end + 2)];
        let spoilt: Vec<char> =
            before.iter().copied().chain(fault.written.chars()).chain(after.iter().copied()).collect();
        !after.is_empty()
            && spoilt.len() >= RUN
            && spoilt.windows(RUN).all(|run| self.runs.contains(&key(run)))
    }
}
