//! From an encoded question to each head's features.

use zhupi_domain::labels::SeedBanks;
use zhupi_methods::learn::vector::Features;
use zhupi_methods::question::answer_type::syntactic_terms;
use zhupi_methods::question::terms::{Idf, Term, terms};
use zhupi_methods::question::weights::{Emphasis, Scheme, asking_weights};
use zhupi_methods::question::words::Wording;

use super::Aspect;
use super::reader::{Encoded, Reading};

/// Decides how much each word and term counts.
pub struct Weighing {
    pub seeds: SeedBanks,
    pub idf: Idf,
    emphases: [Emphasis; 2],
}

impl Weighing {
    pub fn new(seeds: SeedBanks, idf: Idf) -> Self {
        Self { emphases: [Emphasis::cognitive(&seeds), Emphasis::knowledge(&seeds)], seeds, idf }
    }

    pub fn fit<'a>(seeds: SeedBanks, readings: impl IntoIterator<Item = &'a Reading>) -> Self {
        Self::new(seeds, Idf::fit(readings.into_iter().map(|reading| &reading.wording)))
    }

    pub fn word_weights(&self, wording: &Wording, aspect: Aspect, scheme: Scheme) -> Vec<f32> {
        match self.emphases.get(aspect as usize) {
            Some(emphasis) => emphasis.weights(wording, scheme, &self.idf),
            None => asking_weights(wording),
        }
    }

    pub fn terms(wording: &Wording, aspect: Aspect) -> Vec<Term> {
        let mut terms = terms(wording);
        if aspect == Aspect::AnswerType {
            terms.extend(syntactic_terms(wording));
        }
        terms
    }

    pub fn features(&self, encoded: &Encoded, aspect: Aspect) -> Features {
        let wording = &encoded.reading.wording;
        let pooled = encoded.pooled(&self.word_weights(wording, aspect, Scheme::CstfposIdf));
        Features {
            dense: [pooled, encoded.summary.concat()].concat(),
            ..self.idf.vector(&Self::terms(wording, aspect))
        }
    }
}
