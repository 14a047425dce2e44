//! What every wording copies unchanged.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::essay::rules;
use crate::spelling::dictionary::{log_frequency, segmentation};

const NUMERALS: &str = "零〇一二两三四五六七八九十百千万亿";
/// The logarithm of a count from which the dictionary's names are mostly ordinary words, such as 明白 and 美丽.
const COMMON: f32 = 8.0;

/// Numerals, and runs of anything that is neither Chinese nor its punctuation: digits, Latin, emoji.
/// The first group holds words that only look like numbers.
static LITERAL: LazyLock<Regex> = LazyLock::new(|| {
    let pattern =
        format!(r"[十万]分[钟之]|([十万]分)|第一|[{NUMERALS}]+|[^\p{{Unified_Ideograph}}，。、；：？！]+");
    Regex::new(&pattern).expect("the pattern is valid")
});

static QUOTED: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"“[^”\n]*”|‘[^’\n]*’|「[^」\n]*」|『[^』\n]*』|《[^》\n]*》|"[^"\n]*""#;
    Regex::new(pattern).expect("the pattern is valid")
});

pub struct Fixed {
    /// They keep their order, and no new one appears.
    literals: Vec<String>,
    /// They may move or be said again, and have to stand at least so often.
    words: Vec<(String, usize)>,
}

impl Fixed {
    /// Of `words`, those that the sentence lacks are ignored. The dictionary adds its own names.
    pub fn new<'a>(sentence: &str, words: impl Iterator<Item = &'a str>) -> Self {
        let count = |word: &str| {
            let count = sentence.matches(word).count();
            (count > 0 && !word.is_empty()).then(|| (word.to_owned(), count))
        };
        let mut words: Vec<_> = words.filter_map(count).collect();
        words.extend(names(sentence).iter().filter_map(|name| count(name)));
        Self { literals: literals(sentence).map(str::to_owned).collect(), words }
    }

    pub fn survives_in(&self, wording: &str) -> bool {
        literals(wording).eq(self.literals.iter().map(String::as_str))
            && self.words.iter().all(|(word, count)| wording.matches(word.as_str()).count() >= *count)
    }
}

/// What stands in quotation or title marks, and verse and idioms.
pub fn quotations(text: &str) -> Vec<Range<usize>> {
    let (mut bytes, mut characters) = (0, 0);
    let mut advance = |to: usize| {
        characters += text[std::mem::replace(&mut bytes, to)..to].chars().count();
        characters
    };
    let marked = QUOTED.find_iter(text).map(|found| advance(found.start())..advance(found.end()));
    marked.chain(rules::quotations(text)).collect()
}

/// 一 by itself is mostly an article.
fn literals(text: &str) -> impl Iterator<Item = &str> {
    let numbers = LITERAL.captures_iter(text).filter(|found| found.get(1).is_none());
    numbers.filter_map(|found| found.get(0)).map(|found| found.as_str()).filter(|&found| found != "一")
}

fn names(sentence: &str) -> Vec<String> {
    let characters: Vec<char> = sentence.chars().collect();
    let words = segmentation(&characters);
    let starts = std::iter::successors(Some(0), |&at| words.get(at).map(|(_, length)| at + length));
    let name = |at: usize| {
        let &(is_name, length) = words.get(at)?;
        let word = String::from_iter(&characters[at..at + length]);
        // What follows a number is its unit, though the dictionary takes 米左右 for somebody.
        let is_unit = at > 0 && (characters[at - 1].is_numeric() || NUMERALS.contains(characters[at - 1]));
        (is_name && length > 1 && !is_unit && log_frequency(&word) < COMMON).then_some(word)
    };
    starts.filter_map(name).collect()
}
