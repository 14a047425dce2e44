//! A question's words, word pairs and character pairs as a TF-IDF vector.

use std::collections::HashSet;
use std::ops::Range;

use zhupi_domain::labels::Language;

use super::words::Wording;
use crate::learn::vector::Features;

/// Terms are hashed, so a teacher's new words need no new vocabulary.
pub const BUCKETS: usize = 1 << 16;

#[derive(Clone, Debug)]
pub struct Term {
    pub bucket: u32,
    /// The words that it came from.
    pub words: Range<usize>,
}

impl Term {
    pub fn new(name: &str, words: Range<usize>) -> Self {
        Self { bucket: bucket(name), words }
    }
}

fn bucket(name: &str) -> u32 {
    (crate::stable_hash(name) % BUCKETS as u64) as u32
}

pub fn bag_of_words(wording: &Wording) -> Vec<Term> {
    wording.words.iter().enumerate().map(|(at, word)| Term::new(&word.stem, at..at + 1)).collect()
}

pub fn terms(wording: &Wording) -> Vec<Term> {
    let words = &wording.words;
    let mut terms = bag_of_words(wording);
    for (at, pair) in words.windows(2).enumerate() {
        terms.push(Term::new(&format!("{} {}", pair[0].stem, pair[1].stem), at..at + 2));
    }
    let asking = wording.asking.clone();
    terms.extend(asking.clone().map(|at| Term::new(&format!("asks:{}", words[at].stem), at..at + 1)));
    let starts = wording.sentences.iter().map(|sentence| ("opens", sentence.start));
    for (place, at) in starts.chain(asking.last().map(|at| ("closes", at))) {
        terms.push(Term::new(&format!("{place}:{}", words[at].stem), at..at + 1));
    }
    if wording.language == Language::Zh {
        let characters: Vec<(usize, char)> =
            words.iter().enumerate().flat_map(|(at, word)| word.text.chars().map(move |c| (at, c))).collect();
        for pair in characters.windows(2) {
            terms.push(Term::new(&format!("{}+{}", pair[0].1, pair[1].1), pair[0].0..pair[1].0 + 1));
        }
    }
    terms
}

/// Inverse document frequency for each bucket: the paper's equation 6.
#[derive(Clone, Debug)]
pub struct Idf(pub Vec<f32>);

impl Idf {
    pub fn fit<'a>(wordings: impl IntoIterator<Item = &'a Wording>) -> Self {
        let mut counts = vec![0.0_f32; BUCKETS];
        let mut documents = 1.0;
        for wording in wordings {
            documents += 1.0;
            let present: HashSet<u32> = terms(wording).iter().map(|term| term.bucket).collect();
            present.into_iter().for_each(|bucket| counts[bucket as usize] += 1.0);
        }
        Self(counts.iter().map(|count| 1.0 + (documents / (count + 1.0)).ln()).collect())
    }

    pub fn of_word(&self, stem: &str) -> f32 {
        self.0[bucket(stem) as usize]
    }

    /// A term counts once however often it stands, so a long passage does not drown what is asked.
    pub fn vector(&self, terms: &[Term]) -> Features {
        let present: HashSet<u32> = terms.iter().map(|term| term.bucket).collect();
        // The root softens IDF: the words that give a level away are common ones.
        Features::sparse(present.into_iter().map(|bucket| (bucket, self.0[bucket as usize].sqrt())))
    }
}
