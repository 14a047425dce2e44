//! A text as words, clauses and sentences, without what it repeats.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use zhupi_domain::answers::{canonical, plain};
use zhupi_domain::labels::{Language, is_han};

use super::vocabulary::{Role, role};
use super::wordnet::irregular_base;
use crate::JIEBA;
use crate::question::words::stem;

/// Words beyond these are not read.
pub const MOST_WORDS: usize = 3000;
const LONGEST_SENTENCE: usize = 60;
/// A run of this many words that has been said before is a repetition, wherever it stands.
const REPEATED_RUN: usize = 12;
/// These open with a negation but deny nothing.
const NOT_NEGATIONS: &str = "不仅 不但 不断 不过 不管 不论 不久 不少 不然 不得不 不只 不止 不禁 不锈钢 不幸 不停 不错 \
    无论 无数 无机 无机物 无机盐 无比 无奈 无限 无穷 未来 未知 未知数 非常 非洲 没收";

#[derive(Clone, Debug)]
pub struct Word {
    /// In lower case.
    pub text: String,
    /// The same for the forms of one word, and for the ways to write one number.
    pub key: String,
    /// In characters of the text as it was written.
    pub span: Range<usize>,
    pub role: Role,
    pub clause: usize,
    /// Whether a negation stands before it in its clause.
    pub denied: bool,
    /// Whether it is the first word of substance after that negation.
    pub is_focus: bool,
}

impl Word {
    pub fn has_substance(&self) -> bool {
        matches!(self.role, Role::Content | Role::Number)
    }
}

#[derive(Clone, Debug)]
pub struct Text {
    pub words: Vec<Word>,
    /// Ranges of `words`.
    pub sentences: Vec<Range<usize>>,
}

/// A sentence as an encoder reads it, and the characters of each word of substance.
pub type Sentence = (String, Vec<Range<usize>>);

fn word(text: &str, start: usize) -> Word {
    let text = text.to_owned();
    let span = start..start + text.chars().count();
    let (mut role, mut key) = (role(&text), String::new());
    if matches!(role, Role::Content | Role::Number) {
        key = canonical(&text);
        if key.parse::<f64>().is_ok_and(f64::is_finite) {
            role = Role::Number;
        } else {
            key = stem(irregular_base(&text).unwrap_or(&text));
        }
    }
    Word { key: if key.is_empty() { text.clone() } else { key }, text, span, role, clause: 0, denied: false, is_focus: false }
}

/// Every word and sign, in order, repeated or not.
pub fn words(text: &str) -> Vec<Word> {
    static PIECE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\p{Han}+|[a-z]+n't|\d+(?:,\d{3})*(?:\.\d+)?|[\p{L}&&\P{Han}]+\d*|\n|\S").expect("a valid pattern")
    });
    let written: Vec<char> = text.chars().collect();
    let lowered: String = written.iter().copied().map(plain).collect();
    let (mut words, mut counted, mut start) = (Vec::<Word>::new(), 0, 0);
    for piece in PIECE.find_iter(&lowered) {
        start += lowered[counted..piece.start()].chars().count();
        counted = piece.start();
        if !piece.as_str().starts_with(is_han) {
            let mut word = word(piece.as_str(), start);
            // The A of "bulb A" is a name, and so is any lone letter in Chinese.
            if word.text == "a" && words.last().is_some_and(|last| last.text.starts_with(is_han) || written[start] == 'A' && last.role != Role::Punctuation) {
                word.role = Role::Content;
            }
            words.push(word);
            continue;
        }
        for cut in JIEBA.cut(piece.as_str(), true) {
            let (text, start) = (cut.word, start + cut.start);
            let negation = text.find(['不', '没', '无', '未', '非']).filter(|&at| {
                let is_inner = at > 0 && !text[at..].starts_with('不');
                !is_inner && role(text) == Role::Content && text.chars().count() < 4 && !NOT_NEGATIONS.split(' ').any(|own| own == text)
            });
            let ends = negation.map_or([0, 0], |at| [at, at + '不'.len_utf8()]);
            let parts = [0..ends[0], ends[0]..ends[1], ends[1]..text.len()].into_iter().filter(|part| !part.is_empty());
            words.extend(parts.map(|part| word(&text[part.clone()], start + text[..part.start].chars().count())));
        }
    }
    words
}

/// Drops a run of words that comes straight after itself, and a long one that has come before.
fn without_repeats(words: Vec<Word>) -> Vec<Word> {
    let said: Vec<usize> = (0..words.len()).filter(|&at| words[at].role != Role::Punctuation).collect();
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
            if runs[..length] == runs[length..] && !is_figures && (length > 2 || keys.get(at + 2 * length) == Some(&runs[0])) {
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
fn without_numbering(mut words: Vec<Word>) -> Vec<Word> {
    let mut next = 1;
    for at in 0..words.len() {
        let opens = at == 0 || words[at - 1].role == Role::Punctuation;
        let closes = words.get(at + 1).is_some_and(|sign| [".", ")", "、", ":"].contains(&sign.text.as_str()));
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

impl Text {
    pub fn new(text: &str) -> Self {
        let all = without_repeats(without_numbering(words(text)));
        let (mut kept, mut sentences, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        let mut sentence = Vec::<Word>::new();
        for (at, word) in all.iter().enumerate().take(MOST_WORDS) {
            let next = all.get(at + 1).filter(|_| at + 1 < MOST_WORDS);
            let is_title = sentence.last().is_some_and(|last| ["mr", "mrs", "dr", "e", "g"].contains(&last.text.as_str()));
            let full_stop = word.text == "." && !is_title && next.is_none_or(|next| next.span.start > word.span.end || next.text.len() > 3);
            if word.text != "\n" && !(sentence.is_empty() && word.role == Role::Punctuation) {
                sentence.push(word.clone());
            }
            if full_stop || ["。", "?", "!", ";", "\n"].contains(&word.text.as_str()) || next.is_none() || sentence.len() == LONGEST_SENTENCE {
                let said = sentence.iter().filter(|word| word.role != Role::Punctuation);
                let said: Vec<String> = said.map(|word| word.key.clone()).collect();
                if !said.is_empty() && seen.insert(said) {
                    sentences.push(kept.len()..kept.len() + sentence.len());
                    kept.append(&mut sentence);
                }
                sentence.clear();
            }
        }
        let mut text = Self { words: kept, sentences };
        text.find_scopes();
        text
    }

    /// Without the sentences that only copy out what the question asks.
    pub fn without_copied(self, question: &Self, reference: &Self) -> Self {
        let said = |text: &Self| -> Vec<Vec<String>> {
            let keys = |words: &[Word]| words.iter().filter(|word| word.role != Role::Punctuation).map(|word| word.key.clone()).collect();
            text.sentences.iter().map(|words| keys(&text.words[words.clone()])).collect()
        };
        let (own, asked, stated) = (said(&self), said(question), said(reference));
        if own.concat() == asked.concat() && own != stated {
            return Self { words: Vec::new(), sentences: Vec::new() };
        }
        // A sentence quoted from a passage in the question may be the answer.
        let is_asking = |at: usize| at + 1 == asked.len() || question.words[question.sentences[at].end - 1].text == "?";
        let is_copied = |keys: &Vec<String>| keys.len() > 3 && !stated.contains(keys) && (0..asked.len()).any(|at| is_asking(at) && asked[at] == *keys);
        let (mut words, mut sentences) = (Vec::new(), Vec::new());
        for (sentence, _) in self.sentences.iter().zip(&own).filter(|(_, keys)| !is_copied(keys)) {
            sentences.push(words.len()..words.len() + sentence.len());
            words.extend_from_slice(&self.words[sentence.clone()]);
        }
        Self { words, sentences }
    }

    fn find_scopes(&mut self) {
        let mut clause = 0;
        for sentence in &self.sentences {
            let words = &mut self.words[sentence.clone()];
            let (mut denied, mut focused) = (false, true);
            clause += 1;
            for at in 0..words.len() {
                let next = words.get(at + 1).map_or("", |next| next.text.as_str());
                // "Not only" denies nothing, and neither does a "No," that answers the question.
                let denies = words[at].role == Role::Negation && !["only", "just", "仅", "只", ",", "."].contains(&next);
                let word = &mut words[at];
                if word.role == Role::Conjunction || [",", ":"].contains(&word.text.as_str()) {
                    (clause, denied) = (clause + 1, false);
                }
                denied &= word.text != "and";
                (word.clause, word.denied) = (clause, denied);
                if word.has_substance() {
                    word.is_focus = denied && !std::mem::replace(&mut focused, true);
                }
                if denies {
                    (denied, focused) = (!denied || word.text == "nor", false);
                }
            }
        }
    }

    /// These words as plain prose, whatever the pupil's spacing and capitals.
    pub fn spell(&self, words: Range<usize>) -> Sentence {
        let (mut text, mut length, mut spans) = (String::new(), 0, Vec::new());
        for word in &self.words[words] {
            let is_attached = word.role == Role::Punctuation && word.text != "(" || text.ends_with(['\'', '-', '(']);
            if length > 0 && !is_attached && !word.text.starts_with(is_han) && !text.ends_with(is_han) {
                text.push(' ');
                length += 1;
            }
            let start = length;
            length += word.text.chars().count();
            let is_name = word.text.len() == 1 && word.role == Role::Content || word.text == "i";
            text += &if is_name { word.text.to_ascii_uppercase() } else { word.text.clone() };
            spans.extend(word.has_substance().then_some(start..length));
        }
        (text, spans)
    }

    /// Whole sentences in English, each with its capital and full stop.
    pub fn prose(&self, parts: &[Range<usize>]) -> String {
        let sentence = |words: &Range<usize>| {
            let mut text = self.spell(words.clone()).0.trim_end_matches([',', ';', ':', '.', '!']).to_owned();
            if let Some(first) = text.get_mut(..1) {
                first.make_ascii_uppercase();
            }
            if text.ends_with('?') { text } else { text + "." }
        };
        parts.iter().map(sentence).collect::<Vec<_>>().join(" ")
    }

    /// The separate things that the text says: its sentences, cut at clauses that can stand alone.
    pub fn points(&self, language: Language) -> Vec<Range<usize>> {
        let least = if language == Language::Zh { 4 } else { 3 };
        let substance = |words: Range<usize>| self.words[words].iter().filter(|word| word.has_substance()).count();
        let mut points = Vec::new();
        for sentence in &self.sentences {
            let mut start = sentence.start;
            for at in sentence.start + 1..sentence.end {
                let (before, word) = (&self.words[at - 1], &self.words[at]);
                let is_break = before.text == "," || ["and", "but", "so", "because", "while", "whereas"].contains(&word.text.as_str());
                if is_break && substance(start..at) >= least && substance(at..sentence.end) >= least {
                    points.push(start..at);
                    start = at;
                }
            }
            points.push(start..sentence.end);
        }
        points
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn denied(text: &str) -> Vec<String> {
        let words = Text::new(text).words.into_iter();
        words.filter(|word| word.denied && word.has_substance()).map(|word| word.text).collect()
    }

    #[test]
    fn a_negation_reaches_to_the_end_of_its_clause() {
        assert_eq!(denied("Ice doesn’t sink quickly, because it is not only cold."), ["sink", "quickly"]);
        assert_eq!(denied("冰不会下沉，而且不断融化"), ["下沉"]);
    }

    #[test]
    fn saying_it_again_adds_nothing() {
        for once in ["Plants need light. ", "plants need light ", "植物需要阳光，"] {
            assert_eq!(Text::new(&once.repeat(9)).words.len(), Text::new(once).words.len(), "{once}");
        }
    }

    proptest::proptest! {
        #[test]
        fn spans_point_at_their_words(text in "[不没是水会 aAİ1.,(）。\n'①😀]{0,60}") {
            let lowered: Vec<char> = text.chars().map(plain).collect();
            for word in Text::new(&text).words {
                proptest::prop_assert_eq!(String::from_iter(&lowered[word.span]), word.text);
            }
        }
    }
}
