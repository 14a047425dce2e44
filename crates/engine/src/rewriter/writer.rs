//! Chooses a new token: the backbone's top layer and language head, frozen, between two adapters.
//!
//! It runs only at the few steps that write.

use std::collections::HashMap;
use std::ops::Range;

use burn::tensor::activation::{relu, softmax};
use burn::tensor::{Device, Tensor};
use zhupi_domain::Result;
use zhupi_domain::engine::Backbone;
use zhupi_methods::essay::copying::Cursor;

use super::network::{BARRED, Source};
use super::parameters::{Parameters, constant};
use crate::decoder::{Attention, FeedForward, HEAD, Norming};
use crate::encoder::{Activation, Checkpoint, Config, Dense, Encoder, LanguageHead, Norm, Precision};
use crate::essay::train::states::value;
use crate::weights::damaged;

/// Brings the backbone's word embeddings to about the size of its states.
const EMBEDDING_SCALE: f32 = 20.0;

pub struct Writer {
    /// The characters that can be written, and their tokens.
    pub symbols: Vec<char>,
    pub tokens: Vec<u32>,
    positions: HashMap<u32, usize>,
    embeddings: Vec<f32>,
    width: usize,
    attention: Attention,
    feed_forward: FeedForward,
    head: LanguageHead,
}

/// The top states of some sources, one after the other, and their keys and values by head.
pub struct Seen<'a> {
    sources: &'a [Source<'a>],
    spans: Vec<Range<usize>>,
    states: Vec<f32>,
    key_values: Tensor<3>,
}

impl Writer {
    /// For training, `encoder` must be in `Float`. Keys and values need no gradient, and keep the fast `precision`.
    pub fn load(
        backbone: &Backbone,
        encoder: &Encoder,
        [own, fast]: [Precision; 2],
        symbols: &str,
    ) -> Result<Self> {
        let (config, device) = (Config::read(backbone)?, &encoder.processor.device);
        let [checkpoint, fast] = [own, fast].map(|precision| Checkpoint::open(backbone, device, precision));
        let (checkpoint, fast, width, inner) =
            (checkpoint?, fast?, config.hidden_size, config.intermediate_size);
        let tokens: Option<Vec<u32>> =
            symbols.chars().map(|symbol| encoder.tokenizer.id_of(symbol)).collect();
        let tokens = tokens
            .ok_or_else(|| damaged(&backbone.id, "a symbol of the rewriter is not in the vocabulary"))?;
        let name = |part: &str| format!("encoder.layer.{}.{part}", config.num_hidden_layers - 1);
        let dense = |part, shape, activation| Dense::load(&checkpoint, &[name(part)], shape, activation);
        let key_value = ["attention.self.key", "attention.self.value"].map(name);
        let words = checkpoint.values("embeddings.word_embeddings.weight", config.vocab_size * width)?;
        let embeddings = tokens.iter().flat_map(|&token| &words[token as usize * width..][..width]);
        Ok(Self {
            symbols: symbols.chars().collect(),
            positions: tokens.iter().copied().zip(0..).collect(),
            embeddings: embeddings.map(|part| part * EMBEDDING_SCALE).collect(),
            attention: Attention {
                norm: Norm::load(&checkpoint, &config, &name("attention.output"))?,
                query: dense("attention.self.query", [width; 2], Activation::None)?,
                key_value: Dense::load(&fast, &key_value, [width; 2], Activation::None)?,
                merge: dense("attention.output.dense", [width; 2], Activation::None)?,
            },
            feed_forward: FeedForward {
                norm: Norm::load(&checkpoint, &config, &name("output"))?,
                up: dense("intermediate.dense", [width, inner], config.hidden_act)?,
                down: dense("output.dense", [inner, width], Activation::None)?,
            },
            head: LanguageHead::load(encoder, &tokens)?,
            tokens,
            width,
        })
    }

    fn position(&self, token: u32) -> Option<usize> {
        self.positions.get(&token).copied()
    }

    pub fn symbol(&self, token: u32) -> Option<char> {
        self.position(token).map(|position| self.symbols[position])
    }

    /// The symbol to choose for `token`. The source's next token is copied, never written.
    pub fn choice(&self, token: u32, source: &Source, cursor: &Cursor) -> Option<usize> {
        self.position(token).filter(|_| token != source.ids[cursor.next()])
    }

    /// Zeros for what is no symbol.
    pub fn embed(&self, tokens: &[Option<u32>], device: &Device) -> Tensor<2> {
        let mut rows = vec![0.0; tokens.len() * self.width];
        for (row, token) in rows.chunks_mut(self.width).zip(tokens) {
            if let Some(position) = token.and_then(|token| self.position(token)) {
                row.copy_from_slice(&self.embeddings[position * self.width..][..self.width]);
            }
        }
        constant(rows, [tokens.len(), self.width], device)
    }

    pub fn look<'a>(&self, sources: &'a [Source<'a>], device: &Device) -> Seen<'a> {
        let (mut states, mut spans, mut count) = (Vec::new(), Vec::new(), 0);
        for source in sources {
            for token in source.states.chunks(3 * self.width) {
                states.extend(token[2 * self.width..].iter().map(|&byte| value(byte)));
            }
            spans.push(count..count + source.ids.len());
            count += source.ids.len();
        }
        let key_values =
            self.attention.key_value.forward(constant(states.clone(), [count, self.width], device));
        let key_values = key_values.reshape([count, 2 * self.width / HEAD, HEAD]).swap_dims(0, 1);
        Seen { sources, spans, states, key_values }
    }

    /// A score for each symbol. Each of `asked` is a source's index and a cursor, and has a row of `decoded`.
    pub fn scores(
        &self,
        parameters: &Parameters,
        seen: &Seen,
        asked: &[(usize, &Cursor)],
        decoded: Tensor<2>,
    ) -> Tensor<2> {
        let ([_, tokens, _], device) = (seen.key_values.dims(), seen.key_values.device());
        let (count, heads, symbols) = (asked.len(), self.width / HEAD, self.symbols.len());
        let (mut nexts, mut elsewhere) = (Vec::new(), vec![BARRED; count * tokens]);
        let mut unwanted = vec![0.0; count * symbols];
        for (at, &(source, cursor)) in asked.iter().enumerate() {
            let span = seen.spans[source].clone();
            nexts.extend_from_slice(&seen.states[(span.start + cursor.next()) * self.width..][..self.width]);
            elsewhere[at * tokens..][span].fill(0.0);
            if let Some(position) = self.position(seen.sources[source].ids[cursor.next()]) {
                unwanted[at * symbols + position] = BARRED;
            }
        }
        let adapted = |matrix: &Tensor<2>| decoded.clone().matmul(matrix.clone());
        // The state of a wrong character tells of the right one. Where one is missing, the gate can shut it out.
        let states = constant(nexts, [count, self.width], &device) * (adapted(&parameters.gate) + 0.7)
            + adapted(&parameters.into_layer);
        let states = Norming::After.add(&self.attention.norm, states, |states| {
            let [keys, values] = [0, heads].map(|first| seen.key_values.clone().narrow(0, first, heads));
            let queries = self.attention.query.forward(states).reshape([count, heads, HEAD]).swap_dims(0, 1);
            let scores = queries.matmul(keys.transpose()) / (HEAD as f32).sqrt()
                + constant(elsewhere, [1, count, tokens], &device);
            let context = softmax(scores, 2).matmul(values).swap_dims(0, 1).reshape([count, self.width]);
            self.attention.merge.forward(context)
        });
        let states = self.feed_forward.forward(Norming::After, states);
        let inner =
            relu(states.clone().matmul(parameters.from_layer.clone()) + adapted(&parameters.around_layer));
        self.head.scores(inner.matmul(parameters.into_head.clone()) + states)
            + constant(unwanted, [count, symbols], &device)
    }
}
