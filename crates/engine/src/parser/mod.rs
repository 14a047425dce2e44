//! A dependency parser and tagger: a biaffine head on the frozen encoder.

mod network;
pub mod tolerant;
mod train;
mod trained;
pub mod treebank;

use std::ops::Range;

use zhupi_domain::Result;
use zhupi_domain::labels::Language;
use zhupi_methods::question::words::{Kind, Wording};

pub use network::Analysis;
pub use train::{eval, train};

use crate::encoder::{Encoder, Taps, Tokens, mean_state};
use crate::session::Session;
use crate::weights::file_name;
use network::Nodes;
use trained::Trained;

pub struct Parser(Trained);

/// A text and each word's characters.
type Sentence = (String, Vec<Range<usize>>);

fn word_vectors(encoder: &Encoder, sentences: &[Sentence], advance: &(dyn Fn(usize) + Sync)) -> Vec<Nodes> {
    let tokens: Vec<Tokens> = sentences.iter().map(|(text, _)| encoder.tokenizer.tokenize(text)).collect();
    let inputs: Vec<&[u32]> = tokens.iter().map(|tokens| &tokens.ids[..]).collect();
    encoder.states(&inputs, Taps::SYNTAX, advance, |at, states| {
        let words = sentences[at].1.iter().map(|span| tokens[at].covering(span));
        std::iter::once(0..1)
            .chain(words)
            .map(|tokens| mean_state(states, tokens, encoder.width(Taps::SYNTAX)))
            .collect()
    })
}

impl Parser {
    /// `None` if it was trained on another backbone.
    pub fn load(session: &Session, language: Language) -> Result<Option<Self>> {
        let trained = Trained::load(session, &file_name(language, "parser"))?;
        Ok((trained.about.backbone == session.backbone(language).id).then_some(Self(trained)))
    }

    fn analyse(
        &self,
        encoder: &Encoder,
        sentences: &[Sentence],
        advance: &(dyn Fn(usize) + Sync),
    ) -> Vec<Vec<Analysis>> {
        let vectors = word_vectors(encoder, sentences, advance);
        let lengths: Vec<usize> = vectors.iter().map(Vec::len).collect();
        self.0.analyse(&lengths, &|_| (), |at| vectors[at].clone())
    }

    /// Adds dependencies to each asking sentence. English words also get their kinds, in every sentence.
    pub fn annotate(&self, encoder: &Encoder, wordings: &mut [Wording], advance: &(dyn Fn(usize) + Sync)) {
        let mut places = Vec::new();
        let mut sentences = Vec::new();
        for (at, wording) in wordings.iter().enumerate() {
            let wanted =
                |words: &&Range<usize>| wording.language == Language::En || **words == wording.asking;
            for range in wording.sentences.iter().filter(wanted) {
                let words = &wording.words[range.clone()];
                let (start, end) = (words[0].span.start, words[words.len() - 1].span.end);
                let spans = words.iter().map(|word| word.span.start - start..word.span.end - start).collect();
                sentences.push((wording.text.chars().take(end).skip(start).collect(), spans));
                places.push((at, range.start));
            }
        }
        for ((at, first), analyses) in places.into_iter().zip(self.analyse(encoder, &sentences, advance)) {
            let tagged_here = wordings[at].language == Language::En;
            for (word, analysis) in wordings[at].words[first..].iter_mut().zip(analyses) {
                let relation = self.0.about.relations[analysis.relation].clone();
                word.head = analysis.head.checked_sub(1).map(|head| (first + head, relation));
                match self.0.about.tags[analysis.tag].as_str() {
                    _ if !tagged_here || word.kind == Kind::Symbol => {}
                    "VERB" => word.kind = Kind::Verb,
                    "NOUN" | "PROPN" => word.kind = Kind::Noun,
                    _ => {}
                }
            }
        }
    }
}
