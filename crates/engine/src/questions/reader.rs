//! Reads questions: their words, their syntax, and the encoder's vector for each word.

use std::ops::Range;

use rayon::prelude::*;
use zhupi_domain::Result;
use zhupi_domain::labels::{LabelledQuestion, Language};
use zhupi_domain::progress::Stage;
use zhupi_methods::learn::vector::{Features, add_scaled};
use zhupi_methods::question::words::Wording;

use super::Aspect;
use super::weighing::Weighing;
use crate::encoder::{Encoder, Taps, mean_state};
use crate::parser::Parser;
use crate::session::Session;

/// One language's backbone and parser.
pub struct Reader<'a> {
    pub session: &'a Session<'a>,
    pub language: Language,
    pub encoder: Encoder,
    parser: Option<Parser>,
}

pub struct Reading {
    pub wording: Wording,
    ids: Vec<u32>,
    /// Each word's tokens.
    word_tokens: Vec<Range<usize>>,
}

/// What a question's encoding leaves: a vector for each word, and some of the whole.
pub struct Encoded<'a> {
    pub reading: &'a Reading,
    pub word_vectors: Vec<Vec<f32>>,
    /// The states of `[CLS]` and of the first token, and the mean of all.
    pub summary: [Vec<f32>; 3],
}

impl<'a> Reader<'a> {
    pub fn open(session: &'a Session<'a>, language: Language) -> Result<Self> {
        Ok(Self {
            session,
            language,
            encoder: session.encoder(language)?,
            parser: Parser::load(session, language)?,
        })
    }

    pub fn backbone(&self) -> &str {
        &self.session.backbone(self.language).id
    }

    pub fn read_texts(&self, texts: &[&str], advance: &(dyn Fn(usize) + Sync)) -> Vec<Reading> {
        let mut wordings: Vec<Wording> = texts.par_iter().map(|text| Wording::new(text)).collect();
        if let Some(parser) = &self.parser {
            parser.annotate(&self.encoder, &mut wordings, &|_| advance(0));
        }
        let tokenize = |wording: Wording| {
            let tokens = self.encoder.tokenizer.tokenize(&wording.text);
            let word_tokens = wording.words.iter().map(|word| tokens.covering(&word.span)).collect();
            Reading { wording, ids: tokens.ids, word_tokens }
        };
        wordings.into_par_iter().map(tokenize).collect()
    }

    pub fn read(&self, questions: &[LabelledQuestion]) -> Vec<Reading> {
        let texts: Vec<&str> = questions.iter().map(|question| question.text.as_str()).collect();
        self.read_texts(&texts, &self.session.counter(Stage::Encoding, texts.len()))
    }

    pub fn encode<T: Send>(
        &self,
        readings: &[Reading],
        advance: &(dyn Fn(usize) + Sync),
        keep: impl Fn(Encoded) -> T + Sync,
    ) -> Vec<T> {
        let width = self.encoder.width(Taps::SPREAD);
        let inputs: Vec<&[u32]> = readings.iter().map(|reading| &reading.ids[..]).collect();
        self.encoder.states(&inputs, Taps::SPREAD, advance, |at, states| {
            let reading = &readings[at];
            let word_vectors =
                reading.word_tokens.iter().map(|tokens| mean_state(states, tokens.clone(), width));
            let summary = [0..1, 1..2, 0..reading.ids.len()].map(|tokens| mean_state(states, tokens, width));
            keep(Encoded { reading, word_vectors: word_vectors.collect(), summary })
        })
    }

    /// Each question's features for each aspect.
    pub fn features(&self, readings: &[Reading], weighing: &Weighing) -> Vec<[Features; 3]> {
        let advance = self.session.counter(Stage::Encoding, readings.len());
        self.encode(readings, &advance, |encoded| {
            Aspect::ALL.map(|aspect| weighing.features(&encoded, aspect))
        })
    }
}

impl Encoded<'_> {
    /// The paper's equation 8, summed over the words.
    pub fn pooled(&self, weights: &[f32]) -> Vec<f32> {
        let mut pooled = vec![0.0; self.summary[0].len()];
        self.word_vectors
            .iter()
            .zip(weights)
            .for_each(|(vector, &weight)| add_scaled(&mut pooled, vector, weight));
        pooled
    }
}
