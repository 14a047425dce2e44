//! A Whisper model, and what it hears in windows of sound.

use rten_simd::SimdOp;
use rten_vecmath::LogSoftmax;
use serde::Deserialize;
use tokenizers::Tokenizer;
use zhupi_domain::Result;
use zhupi_domain::engine::Backbone;
use zhupi_domain::labels::Language;

use super::network::{Config, Decoder, SoundEncoder};
use super::search::{Draft, Rules, Written, greedy};
use crate::decoder::Sequence;
use crate::device::Processor;
use crate::encoder::{Checkpoint, Precision, read_config};
use crate::weights::damaged;

/// The parts of `generation_config.json` that are used.
#[derive(Deserialize)]
struct Generation {
    #[serde(rename = "decoder_start_token_id")]
    start: u32,
    #[serde(rename = "eos_token_id")]
    end: u32,
    #[serde(rename = "no_timestamps_token_id")]
    no_timestamps: u32,
    lang_to_id: Languages,
    task_to_id: Tasks,
    /// The layers and heads whose attention follows the sound.
    alignment_heads: Vec<(usize, usize)>,
    suppress_tokens: Vec<u32>,
    begin_suppress_tokens: Vec<u32>,
}

#[derive(Deserialize)]
struct Languages {
    #[serde(rename = "<|en|>")]
    english: u32,
    #[serde(rename = "<|zh|>")]
    chinese: u32,
}

#[derive(Deserialize)]
struct Tasks {
    transcribe: u32,
}

pub struct Whisper {
    encoder: SoundEncoder,
    decoder: Decoder,
    tokenizer: Tokenizer,
    generation: Generation,
    rules: Rules,
}

/// A window that has been encoded, with the model's first impression of it.
#[derive(Clone)]
pub struct Impression {
    sequence: Sequence,
    pub no_speech: f32,
    /// The logarithm of the odds that it is Chinese, not English.
    pub chinese_odds: f32,
}

impl Whisper {
    pub fn load(backbone: &Backbone, processor: &Processor, precision: Precision) -> Result<Self> {
        let checkpoint = Checkpoint::open(backbone, &processor.device, precision)?;
        let (config, generation): (Config, Generation) =
            (read_config(backbone, "config.json")?, read_config(backbone, "generation_config.json")?);
        let (encoder, tokenizer) = rayon::join(
            || SoundEncoder::load(&checkpoint, &config),
            || Tokenizer::from_file(backbone.folder.join("tokenizer.json")),
        );
        let tokenizer =
            tokenizer.map_err(|error| damaged(&backbone.id, format!("tokenizer.json: {error}")))?;
        // Past the end lie the tokens for languages, tasks and times.
        let never =
            generation.suppress_tokens.iter().copied().chain(generation.end + 1..config.vocab_size as u32);
        Ok(Self {
            rules: Rules {
                end: generation.end,
                never: never.collect(),
                never_first: generation.begin_suppress_tokens.clone(),
            },
            decoder: Decoder::load(checkpoint, &config, &generation.alignment_heads)?,
            encoder: encoder?,
            tokenizer,
            generation,
        })
    }

    /// Of up to half a minute of sound.
    pub fn listen(&self, samples: &[i16]) -> Impression {
        let mut sequence = self.decoder.begin(&self.encoder.forward(samples));
        let mut logits = self.decoder.step(&mut [(&mut sequence, self.generation.start)]).logits;
        sequence.restart();
        let scores = LogSoftmax::new_mut(&mut logits).dispatch();
        let Languages { english, chinese } = self.generation.lang_to_id;
        // The token for no speech has no name in the file.
        let [english, chinese, no_speech] =
            [english, chinese, self.generation.no_timestamps - 1].map(|token| scores[token as usize]);
        Impression { sequence, no_speech: no_speech.exp(), chinese_odds: chinese - english }
    }

    /// Writes each window down in its language, in at most its number of tokens. `alive` is called often.
    pub fn write(&self, windows: Vec<(Impression, Language, usize)>, alive: &dyn Fn()) -> Vec<Written> {
        let Generation { start, no_timestamps, lang_to_id, task_to_id, .. } = &self.generation;
        let draft = |(impression, language, limit): (Impression, Language, usize)| {
            let language = if language == Language::Zh { lang_to_id.chinese } else { lang_to_id.english };
            let prompt = vec![*start, language, task_to_id.transcribe, *no_timestamps];
            Draft::new(impression.sequence, prompt, limit)
        };
        greedy(&self.decoder, &self.rules, windows.into_iter().map(draft).collect(), alive)
    }

    pub fn text(&self, tokens: &[u32]) -> String {
        self.tokenizer.decode(tokens, true).unwrap_or_default()
    }
}
