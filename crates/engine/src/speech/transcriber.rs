//! Whole recordings into transcripts, window by window.

use std::collections::VecDeque;
use std::ops::Range;

use zhupi_domain::labels::Language;
use zhupi_domain::speech::Transcript;

use super::alignment::{self, Word};
use super::search::Written;
use super::spectrum::FRAMES_A_SECOND;
use super::tape::Tape;
use super::whisper::Whisper;
use super::{doubts, wording};

/// Windows that are written together, so that one reading of the weights serves them all.
pub const BATCH: usize = 8;
/// Fast Chinese takes ten tokens a second. A text that needs more than this is in a loop.
const TOKENS_A_SECOND: usize = 13;
const SPARE_TOKENS: usize = 16;
/// How often the same sound is listened to, if it is skipped each time. A sentence that is said
/// again and again may be written only once at each hearing.
const MOST_HEARINGS: usize = 10;
/// Log odds of Chinese. They are uneven, because English with a Chinese accent sounds half Chinese to Whisper.
const SURELY_ENGLISH: f32 = -0.5;
const SURELY_CHINESE: f32 = 3.5;
/// Added to the confidence of the version in the expected language.
const EXPECTED: f32 = 0.4;

pub struct Transcriber<'a> {
    pub whisper: &'a Whisper,
    pub model: &'a str,
    /// Called often, to show that the work goes on.
    pub alive: &'a (dyn Fn() + Sync),
}

struct Window {
    tape: usize,
    frames: Range<usize>,
    language: Option<Language>,
    /// Counts from one.
    hearing: usize,
}

struct Version {
    language: Language,
    no_speech: f32,
    written: Written,
}

impl Version {
    /// A loop is always confident, so it comes last.
    fn merit(&self, expected: Option<Language>) -> (bool, f32) {
        let bonus = if expected == Some(self.language) { EXPECTED } else { 0.0 };
        (self.written.ended, self.written.confidence() + bonus)
    }
}

impl Transcriber<'_> {
    /// Each tape comes with the language that is expected on it.
    pub fn transcribe(&self, tapes: &[(Tape, Option<Language>)]) -> Vec<Transcript> {
        let mut waiting = VecDeque::new();
        for (at, (tape, language)) in tapes.iter().enumerate() {
            waiting.extend(tape.windows().into_iter().map(|frames| Window {
                tape: at,
                frames,
                language: *language,
                hearing: 1,
            }));
        }
        let mut heard: Vec<Vec<Word>> = vec![Vec::new(); tapes.len()];
        while !waiting.is_empty() {
            let windows: Vec<Window> = waiting.drain(..BATCH.min(waiting.len())).collect();
            for (window, Version { language, no_speech, written }) in
                windows.iter().zip(self.hear(tapes, &windows))
            {
                let (tape, known) = (&tapes[window.tape].0, &mut heard[window.tape]);
                let mut words = self.words(&written, &window.frames);
                if words.is_empty() || doubts::is_invented(&words, no_speech, written.confidence()) {
                    continue;
                }
                doubts::move_stray_openings(tape, &mut words);
                let skipped = doubts::skipped(tape, &window.frames, &words);
                if window.hearing > 1 {
                    words = doubts::added(known, words, written.confidence());
                }
                if window.hearing < MOST_HEARINGS && !words.is_empty() {
                    let (language, hearing) = (Some(language), window.hearing + 1);
                    waiting.extend(skipped.into_iter().map(|frames| Window {
                        frames,
                        language,
                        hearing,
                        ..*window
                    }));
                }
                known.extend(words);
            }
        }
        tapes
            .iter()
            .zip(heard)
            .map(|((tape, _), words)| wording::transcript(tape, words, self.model))
            .collect()
    }

    /// A window whose language is in doubt is written in both, and the more confident version is kept.
    fn hear(&self, tapes: &[(Tape, Option<Language>)], windows: &[Window]) -> Vec<Version> {
        let (mut drafts, mut tried) = (Vec::new(), Vec::new());
        for (at, window) in windows.iter().enumerate() {
            let impression = self.whisper.listen(&tapes[window.tape].0.samples(&window.frames));
            let limit = SPARE_TOKENS + window.frames.len() * TOKENS_A_SECOND / FRAMES_A_SECOND;
            let languages: &[Language] = match impression.chinese_odds {
                ..SURELY_ENGLISH => &[Language::En],
                SURELY_CHINESE.. => &[Language::Zh],
                _ => &[Language::Zh, Language::En],
            };
            tried.extend(languages.iter().map(|&language| (at, language, impression.no_speech)));
            let copies = std::iter::repeat_n(impression, languages.len());
            drafts.extend(copies.zip(languages).map(|(impression, &language)| (impression, language, limit)));
            (self.alive)();
        }
        let mut best: Vec<Version> = Vec::new();
        for ((at, language, no_speech), written) in
            tried.into_iter().zip(self.whisper.write(drafts, self.alive))
        {
            let (version, expected) = (Version { language, no_speech, written }, windows[at].language);
            match best.get_mut(at) {
                Some(other) if other.merit(expected) < version.merit(expected) => *other = version,
                Some(_) => {}
                None => best.push(version),
            }
        }
        best
    }

    fn words(&self, written: &Written, window: &Range<usize>) -> Vec<Word> {
        let kept = if written.ended { written.tokens.len() } else { doubts::before_loop(&written.tokens) };
        let frames = alignment::frames(&written.looks[..kept], window.len());
        let frames: Vec<usize> = frames.into_iter().map(|frame| window.start + frame).collect();
        alignment::words(&written.tokens[..kept], &frames, |tokens| self.whisper.text(tokens))
    }
}
