//! Runs the encoders and the entailment model for `zhupi_methods::answers`. Each is loaded when first needed.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::{Mutex, OnceLock};

use zhupi_domain::Result;
use zhupi_domain::labels::Language;
use zhupi_methods::answers::reading::{Inference, Reader, quantised};
use zhupi_methods::answers::text::Sentence;
use zhupi_methods::learn::vector::add_scaled;
use zhupi_methods::stable_hash;

use super::kept::Kept;
use crate::encoder::{Ascent, Encoder, EntailmentHead, Taps, mean_state};
use crate::session::Session;
use crate::weights::floats;

/// Ordinary prose. Its mean state is what all words have in common, and is taken off each.
const CHINESE_PROSE: &str = "早上，孩子们沿着河边走到学校。老师问了一个问题，大家想了很久才回答。水受热以后变成气体，\
    温度越高，变化越快。这个国家的经济依靠农业和贸易，历史上发生过多次改革。作者用简单的语言表达了对家乡的感情。";
const ENGLISH_PROSE: &str = "in the morning, people walked along the road to work. someone asked a question, and \
    the others thought for a long time before they gave an answer. things change as the years go by, for many reasons.";
/// The entailment model's states are kept in eight bits, in steps of one part in this.
const STATE_STEPS: f32 = 24.0;
/// How far up the entailment model those states are read.
const LOWER_TWELFTHS: usize = 8;

/// An encoder, and the state that all its words have in common.
type Centred = (Encoder, Vec<f32>);

pub struct Backbones<'a> {
    session: &'a Session<'a>,
    /// For Chinese and for English.
    encoders: [OnceLock<Result<Centred>>; 2],
    entailment: OnceLock<Result<(Encoder, EntailmentHead)>>,
    /// Only training and evaluation keep what they read.
    kept: Option<Mutex<Kept>>,
}

fn taps(language: Language) -> Taps {
    if language == Language::Zh { Taps::WORD_AND_SYNTAX } else { Taps::WORD_AND_SENSE }
}

impl<'a> Backbones<'a> {
    pub fn new(session: &'a Session<'a>, kept: Option<Kept>) -> Self {
        Self {
            session,
            encoders: Default::default(),
            entailment: OnceLock::new(),
            kept: kept.map(Mutex::new),
        }
    }

    fn encoder(&self, language: Language) -> Result<&Centred> {
        let load = || {
            let encoder = self.session.encoder(language)?;
            let ids = encoder
                .tokenizer
                .tokenize(if language == Language::Zh { CHINESE_PROSE } else { ENGLISH_PROSE })
                .ids;
            let width = encoder.width(taps(language));
            let mean = |_, states: &[f32]| mean_state(states, 1..ids.len() - 1, width);
            let mut common = encoder.states(&[&ids], taps(language), &|_| (), mean).remove(0);
            if language == Language::En {
                // MiniLM's top layer was trained for cosines as it stands.
                common[width / 2..].fill(0.0);
            }
            Ok((encoder, common))
        };
        self.encoders[language as usize].get_or_init(load).as_ref().map_err(Clone::clone)
    }

    fn entailment(&self) -> Result<&(Encoder, EntailmentHead)> {
        let load = || {
            let Session { processor, models, .. } = self.session;
            let encoder = Encoder::load(&models.entailment, processor, self.session.precision())?;
            EntailmentHead::load(&encoder).map(|head| (encoder, head))
        };
        self.entailment.get_or_init(load).as_ref().map_err(Clone::clone)
    }

    /// Runs `read` once for each distinct input that has not been kept.
    fn once<I: std::fmt::Debug>(
        &self,
        model: &str,
        inputs: &[I],
        read: impl FnOnce(&[&I]) -> Result<Vec<Vec<i8>>>,
    ) -> Result<Vec<Vec<i8>>> {
        let mut unkept = Kept::default();
        let mut guard = self.kept.as_ref().map(|kept| kept.lock().expect("no reader has panicked"));
        let kept = guard.as_deref_mut().unwrap_or(&mut unkept);
        let keys: Vec<u64> = inputs.iter().map(|input| stable_hash(&format!("{model}{input:?}"))).collect();
        let mut seen = HashSet::new();
        let is_new = |&at: &usize| kept.get(keys[at]).is_none() && seen.insert(keys[at]);
        let new: Vec<usize> = (0..inputs.len()).filter(is_new).collect();
        if !new.is_empty() {
            let outputs = read(&new.iter().map(|&at| &inputs[at]).collect::<Vec<_>>())?;
            new.iter().zip(outputs).try_for_each(|(&at, output)| kept.put(keys[at], output))?;
        }
        Ok(keys.iter().map(|&key| kept.get(key).unwrap_or_default().to_vec()).collect())
    }
}

impl Reader for Backbones<'_> {
    fn word_vectors(&self, language: Language, sentences: &[Sentence]) -> Result<Vec<Vec<i8>>> {
        self.once(&self.session.backbone(language).id, sentences, |sentences| {
            let (encoder, common) = self.encoder(language)?;
            let tokens: Vec<_> = sentences.iter().map(|(text, _)| encoder.tokenizer.tokenize(text)).collect();
            let inputs: Vec<&[u32]> = tokens.iter().map(|tokens| &tokens.ids[..]).collect();
            Ok(encoder.states(&inputs, taps(language), &|_| (), |at, states| {
                let mut vectors = Vec::new();
                for span in &sentences[at].1 {
                    let mut both = mean_state(states, tokens[at].covering(span), common.len());
                    add_scaled(&mut both, common, -1.0);
                    vectors.extend(both.chunks(common.len() / 2).flat_map(quantised));
                }
                vectors
            }))
        })
    }

    fn infer(&self, pairs: &[(String, String)]) -> Result<Vec<Inference>> {
        let outputs = self.once(&self.session.models.entailment.id, pairs, |pairs| {
            let (encoder, head) = self.entailment()?;
            let framed: Vec<_> =
                pairs.iter().map(|(first, second)| encoder.tokenizer.pair(first, second)).collect();
            let inputs: Vec<&[u32]> = framed.iter().map(|(ids, _)| &ids[..]).collect();
            let width = encoder.width(Taps::TOP);
            Ok(encoder.in_batches(&inputs, &|_| (), |group, batch| {
                let (mut ascent, spans) = (Ascent::new(encoder, batch), batch.spans());
                let lower = floats(ascent.to(LOWER_TWELFTHS));
                let logits = head.forward(ascent.top_at(spans.iter().map(|span| span.start)));
                let output = |((&at, span), logits): ((&usize, Range<usize>), [f32; 3])| {
                    // The second text's lower states tell how much of it was found in the first.
                    let state = mean_state(&lower, span.start + framed[at].1..span.end, width);
                    let state = state.iter().map(|value| (value * STATE_STEPS).round() as i8);
                    bytemuck::cast_slice(&logits).iter().copied().chain(state).collect()
                };
                group.iter().zip(spans).zip(logits).map(output).collect()
            }))
        })?;
        let inference = |output: Vec<i8>| {
            let (logits, state) = output.split_at(size_of::<[f32; 3]>());
            Inference {
                logits: bytemuck::pod_read_unaligned(bytemuck::cast_slice(logits)),
                state: state.to_vec(),
            }
        };
        Ok(outputs.into_iter().map(inference).collect())
    }
}
