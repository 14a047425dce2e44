//! Zhupi's own rewriter: the frozen Chinese encoder, a graph convolution over the sentence's tree, and a small
//! decoder that mostly copies.

mod forcing;
mod graph;
mod network;
mod parameters;
mod search;
mod train;
mod writer;

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use zhupi_domain::{Error, Result};
use zhupi_methods::essay::copying::Step;

pub use train::{Course, is_held_out, train};

use crate::encoder::{Encoder, Tokens};
use crate::essay::train::states::encode;
use crate::parser::Analysis;
use crate::parser::tolerant::TolerantParser;
use crate::session::Session;
use crate::weights::{Weights, damaged, version};
use network::{Frame, Source};
use parameters::{Parameters, Shape};
use writer::Writer;

pub const FILE: &str = "zh-rewriter.safetensors";

#[derive(Serialize, Deserialize)]
struct About {
    backbone: String,
    shape: Shape,
    symbols: String,
}

pub struct Rewriter {
    /// The name recorded with each suggestion.
    pub model: String,
    encoder: Arc<Encoder>,
    parser: TolerantParser,
    frame: Frame,
    parameters: Parameters,
}

/// A sentence, encoded and parsed.
pub struct Reading {
    text: Vec<char>,
    tokens: Tokens,
    states: Vec<u8>,
    tree: Vec<Analysis>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    With,
    Without,
}

fn save(backbone: &str, frame: &Frame, values: &[f32], folder: &Path) -> Result<()> {
    let symbols = frame.writer.symbols.iter().collect();
    let mut weights = Weights::new(About { backbone: backbone.to_owned(), shape: frame.shape, symbols });
    weights.put("values", values);
    weights.put("centre", &frame.centre);
    weights.save(folder, FILE)
}

impl Rewriter {
    pub fn load(session: &Session, encoder: Arc<Encoder>) -> Result<Self> {
        let (bytes, backbone, device) =
            (session.weights(FILE)?, &session.models.chinese, &session.processor.device);
        let mut weights = Weights::<About>::parse(FILE, &bytes)?;
        if weights.about.backbone != backbone.id {
            return Err(Error::HeadsMissing { model: backbone.id.clone() });
        }
        let (shape, values) = (weights.about.shape, weights.take("values")?);
        let parser = TolerantParser::load(session, &encoder)?;
        if parser.relations() != shape.relations
            || values.len() != Parameters::first_values(shape, device).len()
        {
            return Err(damaged(FILE, "the weights do not fit the network"));
        }
        let writer = Writer::load(backbone, &encoder, [session.precision(); 2], &weights.about.symbols)?;
        Ok(Self {
            model: format!("{}@{}", backbone.id, version(&bytes)),
            frame: Frame { shape, centre: weights.take("centre")?, writer, device: device.clone() },
            parameters: Parameters::new(shape, &values, device, |matrix| matrix),
            encoder,
            parser,
        })
    }

    pub fn knows(&self, character: char) -> bool {
        self.encoder.tokenizer.id_of(character).is_some()
    }

    pub fn read(&self, sentences: &[&str]) -> Vec<Reading> {
        let tokens: Vec<Tokens> =
            sentences.iter().map(|text| self.encoder.tokenizer.tokenize(text)).collect();
        let states =
            encode(&self.encoder, &tokens.iter().map(|tokens| &tokens.ids[..]).collect::<Vec<_>>(), &|_| ());
        let trees = self.parser.parse(&states.iter().map(Vec::as_slice).collect::<Vec<_>>(), &|_| ());
        let parts = sentences.iter().zip(tokens).zip(states.into_iter().zip(trees));
        parts
            .map(|((text, tokens), (states, tree))| Reading {
                text: text.chars().collect(),
                tokens,
                states,
                tree,
            })
            .collect()
    }

    /// Whole sentences with their log-probabilities, the likeliest first. The unchanged one is always among them.
    pub fn rewrite(&self, reading: &Reading, syntax: Syntax) -> Vec<(String, f32)> {
        let Self { frame, parameters, .. } = self;
        let tree = if syntax == Syntax::With { &reading.tree[..] } else { &[] };
        let source = Source { ids: &reading.tokens.ids, states: &reading.states, tree };
        let memory = frame.read(parameters, &[source], None);
        let mut found = frame.search(parameters, source, &memory);
        let unchanged: Vec<Step> = (1..source.ids.len()).map(Step::Copy).collect();
        if found.iter().all(|(steps, _)| *steps != unchanged) {
            let verdict = frame.force(parameters, &[source], &memory, &[&unchanged]).verdicts(1)[0];
            found.push((unchanged, verdict.log_probability));
        }
        let mut rewrites: Vec<(String, f32)> = Vec::new();
        for (steps, log_probability) in found {
            let text = self.spell(reading, &steps);
            // Different steps can spell one sentence.
            match rewrites.iter_mut().find(|other| other.0 == text) {
                Some((_, sum)) => *sum += (log_probability - *sum).exp().ln_1p(),
                None => rewrites.push((text, log_probability)),
            }
        }
        rewrites.sort_by(|a, b| b.1.total_cmp(&a.1));
        rewrites
    }

    /// A copied token brings its own characters and the space after them, so what the backbone cannot read survives.
    fn spell(&self, Reading { text, tokens, .. }: &Reading, steps: &[Step]) -> String {
        let start =
            |place: usize| if place + 1 < tokens.ids.len() { tokens.spans[place].start } else { text.len() };
        let mut spelled: String = text[..start(1)].iter().collect();
        for &step in steps {
            match step {
                Step::Copy(place) => spelled.extend(&text[start(place)..start(place + 1)]),
                Step::Write(token) => spelled.extend(self.frame.writer.symbol(token)),
            }
        }
        spelled
    }
}
