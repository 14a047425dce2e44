//! Greedy search, for many sequences at once.

use rten_simd::SimdOp;
use rten_vecmath::LogSoftmax;

use super::network::{Decoder, Step};
use crate::decoder::Sequence;

pub struct Rules {
    pub end: u32,
    pub never: Vec<u32>,
    pub never_first: Vec<u32>,
}

pub struct Draft {
    sequence: Sequence,
    /// The prompt, and then what was written.
    tokens: Vec<u32>,
    prompt: usize,
    limit: usize,
    written: Written,
}

#[derive(Default)]
pub struct Written {
    pub tokens: Vec<u32>,
    /// Whether it ended by itself, before its limit.
    pub ended: bool,
    /// Summed over the tokens and the end.
    log_probability: f32,
    /// For each token, the attention that went to each of the source's states, the sound's first.
    pub looks: Vec<Vec<f32>>,
}

impl Written {
    /// The mean log-probability of a token.
    pub fn confidence(&self) -> f32 {
        self.log_probability / (self.tokens.len() + 1) as f32
    }
}

impl Draft {
    /// At most `limit` tokens will follow the prompt.
    pub fn new(sequence: Sequence, prompt: Vec<u32>, limit: usize) -> Self {
        Self { sequence, prompt: prompt.len(), tokens: prompt, limit, written: Written::default() }
    }
}

/// `alive` is called at every step.
pub fn greedy(decoder: &Decoder, rules: &Rules, mut drafts: Vec<Draft>, alive: &dyn Fn()) -> Vec<Written> {
    for at in 0..decoder.capacity() {
        let mut open: Vec<&mut Draft> = drafts
            .iter_mut()
            .filter(|draft| at < draft.tokens.len() && at + 1 < draft.prompt + draft.limit)
            .collect();
        if open.is_empty() {
            break;
        }
        let mut steps: Vec<_> =
            open.iter_mut().map(|draft| (&mut draft.sequence, draft.tokens[at])).collect();
        let Step { mut logits, looks } = decoder.step(&mut steps);
        let choosing = open.into_iter().zip(logits.chunks_mut(decoder.vocabulary)).zip(looks);
        for ((draft, logits), look) in choosing.filter(|((draft, _), _)| at + 1 >= draft.prompt) {
            let first = if at + 1 == draft.prompt { &rules.never_first[..] } else { &[] };
            rules.never.iter().chain(first).for_each(|&token| logits[token as usize] = f32::MIN);
            let (token, log_probability) = likeliest(logits);
            draft.written.log_probability += log_probability;
            draft.written.looks.push(look);
            draft.written.ended = token == rules.end;
            draft.tokens.extend((token != rules.end).then_some(token));
        }
        alive();
    }
    drafts
        .into_iter()
        .map(|mut draft| Written { tokens: draft.tokens.split_off(draft.prompt), ..draft.written })
        .collect()
}

fn likeliest(logits: &mut [f32]) -> (u32, f32) {
    let scores = (0..).zip(LogSoftmax::new_mut(logits).dispatch().iter().copied());
    scores.fold((0, f32::NEG_INFINITY), |best, next| if next.1 > best.1 { next } else { best })
}
