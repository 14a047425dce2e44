//! Finds a question's Chinese terms in a transcript, by their pinyin.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

use jieba_rs::Token;
use pinyin::{Pinyin, ToPinyinMulti};
use zhupi_domain::labels::is_han;

use super::{Respelling, Spelt};
use crate::JIEBA;
use crate::answers::vocabulary::{Meaning, Role, role};
use crate::answers::words::Word;
use crate::spelling::alphabet::blur;

/// Up to this many words of the question are sought together.
const LONGEST_RUN: usize = 2;
/// A character's other readings are too rare to count.
const READINGS: usize = 2;
/// A tone or a blurred sound is all that parts these from an opposite or another number.
const WEIGHTY: &str = "买卖四十一亿";

pub struct ChineseTerms {
    /// By their first syllable, blurred.
    terms: HashMap<String, BTreeSet<Vec<char>>>,
    /// All that the question says. What stands in it is never taken for something else.
    stated: String,
}

fn readings(character: char) -> impl Iterator<Item = Pinyin> {
    character.to_pinyin_multi().into_iter().flatten().take(READINGS)
}

/// 0 for one sound, 1 for another tone, 2 for sounds that many dialects merge. A second reading adds 1.
fn distance(own: char, other: char) -> Option<u32> {
    let cost = |own: Pinyin, other: Pinyin| match () {
        () if own.with_tone() == other.with_tone() => Some(0),
        () if own.plain() == other.plain() => Some(1),
        () => (blur(own.plain()) == blur(other.plain())).then_some(2),
    };
    let costs = (0..).zip(readings(own)).flat_map(|(rank, own)| {
        (rank..).zip(readings(other)).filter_map(move |(rank, other)| Some(rank + cost(own, other)?))
    });
    costs.min()
}

pub fn are_homophones(own: char, other: char) -> bool {
    distance(own, other) == Some(0)
}

impl ChineseTerms {
    pub fn new(texts: &[Spelt]) -> Self {
        let is_term = |word: &Word| word.text.starts_with(is_han) && word.has_substance();
        let runs =
            texts.iter().flat_map(|text| (1..=LONGEST_RUN).flat_map(|length| text.words.windows(length)));
        let runs = runs.filter(|words| words.iter().all(is_term));
        let spelt = runs.map(|words| Vec::from_iter(words.iter().flat_map(|word| word.text.chars())));
        let mut terms = HashMap::<_, BTreeSet<_>>::new();
        // A lone character has too many homophones.
        for term in spelt.filter(|term| term.len() > 1) {
            for first in readings(term[0]) {
                terms.entry(blur(first.plain())).or_default().insert(term.clone());
            }
        }
        Self { terms, stated: texts.iter().flat_map(|text| &text.characters).collect() }
    }

    /// They may overlap.
    pub fn find(&self, heard: &Spelt) -> Vec<Respelling> {
        if self.terms.is_empty() {
            return Vec::new();
        }
        let text = String::from_iter(&heard.characters);
        let words = JIEBA.cut(&text, false);
        let edges: HashSet<usize> = words.iter().flat_map(|word| [word.start, word.end]).collect();
        let spans = words.iter().flat_map(|word| {
            let alike = readings(heard.characters[word.start])
                .filter_map(|first| self.terms.get(&blur(first.plain())));
            alike.flatten().map(|term| (word.start..word.start + term.len(), term))
        });
        let respell = |(span, term): (Range<usize>, &Vec<char>)| {
            let said = &heard.characters[span.clone()];
            let costs = said.iter().zip(term).map(|(&own, &other)| distance(own, other));
            let cost = costs.sum::<Option<u32>>()?;
            let is_changed = |word: &&Token| {
                span.contains(&word.start)
                    && (word.start..word.end).any(|at| heard.characters[at] != term[at - span.start])
            };
            let is_weighty = |word: &Token| match role(word.word) {
                Role::Negation => true,
                Role::Content => cost > 0 && word.word.contains(|character| WEIGHTY.contains(character)),
                _ => cost > 0,
            };
            let matters = words.iter().filter(is_changed).any(is_weighty);
            let (said, term) = (String::from_iter(said), String::from_iter(term));
            // A pupil may have said this very word, and meant it: 山西 is not 陕西.
            let is_other_term = matters
                || cost > 0 && JIEBA.has_word(&said)
                || self.stated.contains(&said)
                || Meaning::of(&said, &said).is_opposite(&Meaning::of(&term, &term));
            (!is_other_term && (cost as usize) < span.len()).then_some(Respelling { heard: span, term, cost })
        };
        spans.filter(|(span, _)| edges.contains(&span.end)).filter_map(respell).collect()
    }
}
