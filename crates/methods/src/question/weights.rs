//! How much each word counts in a question's vector: CSTFPOS-IDF and the schemes it is compared with.

use std::collections::HashSet;

use zhupi_domain::labels::SeedBanks;

use super::terms::Idf;
use super::words::{Kind, Wording, stem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    Plain,
    TfIdf,
    TfposIdf,
    CstfposIdf,
}

/// The words that matter for one Bloom dimension.
pub struct Emphasis {
    seeds: HashSet<String>,
    leading: Kind,
}

impl Emphasis {
    pub fn cognitive(banks: &SeedBanks) -> Self {
        Self::new(banks.verbs.values(), Kind::Verb)
    }

    pub fn knowledge(banks: &SeedBanks) -> Self {
        Self::new(banks.nouns.values(), Kind::Noun)
    }

    fn new<'a>(lists: impl Iterator<Item = &'a Vec<String>>, leading: Kind) -> Self {
        Self { seeds: lists.flatten().map(|seed| stem(&seed.trim().to_lowercase())).collect(), leading }
    }

    /// Marks the words that are seeds. A seed may be a phrase that segmentation cut into up to three words.
    fn seeded(&self, wording: &Wording) -> Vec<bool> {
        let mut seeded = vec![false; wording.words.len()];
        for length in 1..=3 {
            for (at, phrase) in wording.words.windows(length).enumerate() {
                let texts: Vec<&str> = phrase.iter().map(|word| word.text.as_str()).collect();
                let joint = if texts[0].is_ascii() { " " } else { "" };
                if self.seeds.contains(&stem(&texts.join(joint))) {
                    seeded[at..at + length].fill(true);
                }
            }
        }
        seeded
    }

    /// One weight for each word, summing to one: the paper's equations 4 to 7, with the factors of its experiments.
    pub fn weights(&self, wording: &Wording, scheme: Scheme, idf: &Idf) -> Vec<f32> {
        let weights = wording.words.iter().zip(self.seeded(wording)).map(|(word, seeded)| {
            let factor = match (scheme, word.kind) {
                (Scheme::CstfposIdf, _) if seeded => 7.0,
                (_, Kind::Symbol) => 0.0,
                (Scheme::Plain | Scheme::TfIdf, _) | (_, Kind::Other) => 1.0,
                (_, kind) if kind == self.leading => 4.0,
                _ => 3.0,
            };
            if scheme == Scheme::Plain { factor } else { factor * idf.of_word(&word.stem) }
        });
        normalised(weights.collect())
    }
}

/// Weighs the asking sentence alone, and its question word most.
pub fn asking_weights(wording: &Wording) -> Vec<f32> {
    let mut weights = vec![0.0; wording.words.len()];
    weights[wording.asking.clone()].fill(1.0);
    if let Some(at) = super::answer_type::question_word(wording) {
        weights[at] = wording.asking.len() as f32 / 2.0;
    }
    normalised(weights)
}

fn normalised(weights: Vec<f32>) -> Vec<f32> {
    let total: f32 = weights.iter().sum();
    // A bare formula has no weighted word.
    weights
        .iter()
        .map(|weight| if total > 0.0 { weight / total } else { 1.0 / weights.len() as f32 })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_outweighs_a_noun_seven_to_three() {
        let wording = Wording::new("构建网络，3");
        let flat = Idf::fit([]);
        let emphasis = Emphasis::cognitive(&SeedBanks::shipped());
        assert_eq!(emphasis.weights(&wording, Scheme::CstfposIdf, &flat), [0.7, 0.3, 0.0, 0.0]);
        assert_eq!(emphasis.weights(&wording, Scheme::TfposIdf, &flat), [4.0 / 7.0, 3.0 / 7.0, 0.0, 0.0]);
    }

    #[test]
    fn seeds_match_inflections_and_phrases() {
        let emphasis = Emphasis::cognitive(&SeedBanks::shipped());
        assert_eq!(emphasis.seeded(&Wording::new("Comparing cats")), [true, false]);
        assert!(emphasis.seeded(&Wording::new("时间复杂度")).iter().all(|&seeded| seeded));
    }
}
