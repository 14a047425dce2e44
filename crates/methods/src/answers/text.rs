//! A text as words, clauses and sentences, without what it repeats.

use std::collections::HashSet;
use std::ops::Range;

use zhupi_domain::labels::{Language, is_han};

use super::padding::{without_numbering, without_repeats};
use super::vocabulary::Role;
use super::words::{Word, said_keys, words};

/// Words beyond these are not read.
pub const MOST_WORDS: usize = 3000;
const LONGEST_SENTENCE: usize = 60;

#[derive(Clone, Debug)]
pub struct Text {
    pub words: Vec<Word>,
    /// Ranges of `words`.
    pub sentences: Vec<Range<usize>>,
}

/// A sentence as an encoder reads it, and the characters of each word of substance.
pub type Sentence = (String, Vec<Range<usize>>);

impl Text {
    pub fn new(text: &str) -> Self {
        let all = without_repeats(without_numbering(words(text)));
        let (mut kept, mut sentences, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        let mut sentence = Vec::<Word>::new();
        for (at, word) in all.iter().enumerate().take(MOST_WORDS) {
            let next = all.get(at + 1).filter(|_| at + 1 < MOST_WORDS);
            let is_title = sentence
                .last()
                .is_some_and(|last| ["mr", "mrs", "dr", "e", "g"].contains(&last.text.as_str()));
            let full_stop = word.text == "."
                && !is_title
                && next.is_none_or(|next| next.span.start > word.span.end || next.text.len() > 3);
            if word.text != "\n" && !(sentence.is_empty() && word.role == Role::Punctuation) {
                sentence.push(word.clone());
            }
            if full_stop
                || ["。", "?", "!", ";", "\n"].contains(&word.text.as_str())
                || next.is_none()
                || sentence.len() == LONGEST_SENTENCE
            {
                let said = said_keys(&sentence);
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
            text.sentences.iter().map(|words| said_keys(&text.words[words.clone()])).collect()
        };
        let (own, asked, stated) = (said(&self), said(question), said(reference));
        if own.concat() == asked.concat() && own != stated {
            return Self { words: Vec::new(), sentences: Vec::new() };
        }
        // A sentence quoted from a passage in the question may be the answer.
        let is_asking =
            |at: usize| at + 1 == asked.len() || question.words[question.sentences[at].end - 1].text == "?";
        let is_copied = |keys: &Vec<String>| {
            keys.len() > 3
                && !stated.contains(keys)
                && (0..asked.len()).any(|at| is_asking(at) && asked[at] == *keys)
        };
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
                let denies = words[at].role == Role::Negation
                    && !["only", "just", "仅", "只", ",", "."].contains(&next);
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
            let is_attached =
                word.role == Role::Punctuation && word.text != "(" || text.ends_with(['\'', '-', '(']);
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
        let substance =
            |words: Range<usize>| self.words[words].iter().filter(|word| word.has_substance()).count();
        let mut points = Vec::new();
        for sentence in &self.sentences {
            let mut start = sentence.start;
            for at in sentence.start + 1..sentence.end {
                let (before, word) = (&self.words[at - 1], &self.words[at]);
                let is_break = before.text == ","
                    || ["and", "but", "so", "because", "while", "whereas"].contains(&word.text.as_str());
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
            let lowered: Vec<char> = text.chars().map(zhupi_domain::answers::plain).collect();
            for word in Text::new(&text).words {
                proptest::prop_assert_eq!(String::from_iter(&lowered[word.span]), word.text);
            }
        }
    }
}
