//! The text similarity of Song and Wang: tagging, Lesk between words, and three ways to add it up.

use std::collections::{HashMap, HashSet};

use rayon::prelude::*;
use zhupi_domain::labels::is_han;

use super::lesk::{Description, word_relatedness};
use super::tagger::Tagger;
use super::wordnet::{Part, senses};
use super::words::words;
use crate::JIEBA;

/// A word, and its part of speech if that is one of WordNet's four.
type Tagged = (String, Option<Part>);

#[derive(Clone, Copy, Debug, Default)]
pub struct TextScores {
    /// Equation 5.
    pub sum: f32,
    /// Equation 6.
    pub mean: f32,
    /// Equation 7, which the paper proposes.
    pub mean_by_distinct: f32,
}

/// English is tagged by `tagger`, with Universal Dependencies' tags, and Chinese by jieba.
fn tagged(text: &str, tagger: &Tagger) -> Vec<Tagged> {
    if text.contains(is_han) {
        let part = |tag: &str| match tag.as_bytes().first()? {
            b'n' | b's' | b't' => Some(Part::Noun),
            b'v' => Some(Part::Verb),
            b'a' | b'b' | b'z' => Some(Part::Adjective),
            b'd' => Some(Part::Adverb),
            _ => None,
        };
        let said = JIEBA.tag(text, true).into_iter().filter(|word| word.word.contains(char::is_alphanumeric));
        return said.map(|word| (word.word.to_lowercase(), part(word.tag))).collect();
    }
    let words = words(text);
    let tags = tagger.tag(&words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>());
    let part = |tag| match tag {
        "NOUN" | "PROPN" => Some(Part::Noun),
        "VERB" => Some(Part::Verb),
        "ADJ" => Some(Part::Adjective),
        "ADV" => Some(Part::Adverb),
        _ => None,
    };
    let said = words.into_iter().zip(tags).filter(|(word, _)| word.is_said());
    said.map(|(word, tag)| (word.text, part(tag))).collect()
}

pub fn distinct_words(text: &str) -> usize {
    let said = words(text).into_iter().filter(|word| word.is_said());
    said.map(|word| word.text).collect::<HashSet<_>>().len()
}

/// Every sense of a word as any of these parts of speech.
pub fn descriptions(word: &str, parts: &[Part]) -> Vec<Description> {
    parts.iter().flat_map(|&part| senses(word, part, usize::MAX)).map(Description::of).collect()
}

pub fn text_scores(tagger: &Tagger, reference: &str, answers: &[&str]) -> Vec<TextScores> {
    let stated = tagged(reference, tagger);
    let mut counts = HashMap::<&Tagged, usize>::new();
    stated.iter().for_each(|word| *counts.entry(word).or_default() += 1);
    let described: Vec<_> = counts
        .into_iter()
        .map(|((word, part), count)| (descriptions(word, part.as_slice()), count))
        .collect();
    let answers: Vec<Vec<Tagged>> = answers.iter().map(|answer| tagged(answer, tagger)).collect();
    // Equation 4, once for each word that any answer uses.
    let against_text = |word: &Tagged| {
        let own = descriptions(&word.0, word.1.as_slice());
        let total: usize =
            described.iter().map(|(senses, count)| count * word_relatedness(&own, senses)).sum();
        total as f32 / stated.len().max(1) as f32
    };
    let vocabulary: HashSet<&Tagged> = answers.iter().flatten().collect();
    let scores: HashMap<&Tagged, f32> =
        vocabulary.into_par_iter().map(|word| (word, against_text(word))).collect();
    let add_up = |answer: &Vec<Tagged>| {
        let sum: f32 = answer.iter().map(|word| scores[word]).sum();
        let mean = sum / answer.len().max(1) as f32;
        let distinct = answer.iter().map(|word| &word.0).collect::<HashSet<_>>().len();
        TextScores { sum, mean, mean_by_distinct: mean * distinct as f32 }
    };
    answers.iter().map(add_up).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeating_a_keyword_raises_only_the_sum() {
        let word = |text: &str| (text.to_owned(), "NOUN".to_owned());
        let tagger = Tagger::fit(&[vec![word("dog"), word("cat")]]);
        let [once, thrice, richer, off_topic] =
            text_scores(&tagger, "dog cat", &["dog", "dog dog dog", "dog cat", "tax"])[..]
        else {
            panic!()
        };
        assert!(
            (thrice.sum - 3.0 * once.sum).abs() < 0.1
                && (thrice.mean_by_distinct - once.mean_by_distinct).abs() < 0.1
        );
        assert!(richer.mean_by_distinct > once.mean_by_distinct && once.mean > 5.0 * off_topic.mean);
    }
}
