//! Texts with what the backbones made of them.

use std::ops::Range;

use rayon::prelude::*;
use zhupi_domain::Result;
use zhupi_domain::labels::Language;

use super::text::{Sentence, Text};
use super::vocabulary::Meaning;
use super::words::Word;

/// The networks, which the engine runs.
pub trait Reader: Sync {
    /// For each sentence, two vectors for each of its spans: which word it is, then what it means there.
    fn word_vectors(&self, language: Language, sentences: &[Sentence]) -> Result<Vec<Vec<i8>>>;

    /// Whether the second English text of each pair follows from the first.
    fn infer(&self, pairs: &[(String, String)]) -> Result<Vec<Inference>>;
}

#[derive(Clone, Default)]
pub struct Inference {
    /// Entailment, neutrality and contradiction.
    pub logits: [f32; 3],
    pub state: Vec<i8>,
}

pub struct Vector {
    pub values: Vec<i8>,
    length: f32,
}

fn product(left: &[i8], right: &[i8]) -> f32 {
    left.iter().zip(right).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum::<i32>() as f32
}

impl Vector {
    fn new(values: &[i8]) -> Self {
        Self { values: values.to_vec(), length: product(values, values).sqrt().max(1.0) }
    }

    pub fn cosine(&self, other: &Self) -> f32 {
        product(&self.values, &other.values) / (self.length * other.length)
    }
}

/// Keeps a vector's direction in eight bits a value.
pub fn quantised(values: &[f32]) -> impl Iterator<Item = i8> {
    let scale = 127.0 / values.iter().fold(1e-9_f32, |largest, value| largest.max(value.abs()));
    values.iter().map(move |value| (value * scale).round() as i8)
}

/// A word of substance.
pub struct Term {
    /// Its place among the text's words.
    pub at: usize,
    pub form: Vector,
    pub sense: Vector,
    pub meaning: Meaning,
}

pub struct Reading {
    pub text: Text,
    pub terms: Vec<Term>,
}

impl Reading {
    pub fn all(reader: &dyn Reader, language: Language, texts: Vec<Text>) -> Result<Vec<Self>> {
        let spelt =
            texts.iter().flat_map(|text| text.sentences.iter().map(|words| text.spell(words.clone())));
        let mut vectors = reader.word_vectors(language, &spelt.collect::<Vec<_>>())?.into_iter();
        let gather = |text: Text| {
            let own = vectors.by_ref().take(text.sentences.len()).collect::<Vec<_>>().concat();
            (text, own)
        };
        let gathered: Vec<_> = texts.into_iter().map(gather).collect();
        Ok(gathered.into_par_iter().map(|(text, vectors)| Self::new(text, &vectors)).collect())
    }

    fn new(text: Text, vectors: &[i8]) -> Self {
        let places: Vec<usize> = (0..text.words.len()).filter(|&at| text.words[at].has_substance()).collect();
        let terms = places.iter().zip(vectors.chunks((vectors.len() / places.len().max(1)).max(1))).map(
            |(&at, both)| {
                let (form, sense) = both.split_at(both.len() / 2);
                let meaning = Meaning::of(&text.words[at].text, &text.words[at].key);
                Term { at, form: Vector::new(form), sense: Vector::new(sense), meaning }
            },
        );
        Self { terms: terms.collect(), text }
    }

    pub fn word(&self, term: usize) -> &Word {
        &self.text.words[self.terms[term].at]
    }

    /// The terms among these words.
    pub fn terms_in(&self, words: &Range<usize>) -> Range<usize> {
        let before = |end: usize| self.terms.partition_point(|term| term.at < end);
        before(words.start)..before(words.end)
    }

    /// The mean direction of these terms' senses.
    pub fn gist(&self, terms: Range<usize>) -> Vector {
        let mut sum = vec![0.0; self.terms.first().map_or(0, |term| term.sense.values.len())];
        for Term { sense, .. } in &self.terms[terms] {
            sum.iter_mut()
                .zip(&sense.values)
                .for_each(|(sum, &value)| *sum += f32::from(value) / sense.length);
        }
        Vector::new(&quantised(&sum).collect::<Vec<_>>())
    }

    pub fn whole_gist(&self) -> Vector {
        self.gist(0..self.terms.len())
    }
}
