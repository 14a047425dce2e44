//! Recordings and their transcripts.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::labels::{Language, is_han};

/// Samples a second in every recording that Zhupi keeps or transcribes.
pub const SAMPLE_RATE: usize = 16_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    /// A WAV file of one channel with 16 bits at [`SAMPLE_RATE`].
    pub path: PathBuf,
    /// What the pupil should be speaking. It settles doubt, but an answer that is plainly in the
    /// other language is written down in that one, not translated.
    pub language: Option<Language>,
}

/// What was heard. A recording without speech has no text, segments or pauses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Transcript {
    pub text: String,
    /// The length of the whole recording.
    pub seconds: f64,
    /// The hub's name of the model that listened.
    pub model: String,
    /// `text`, sentence by sentence.
    pub segments: Vec<SpokenSegment>,
    /// Silences of half a second or more between the first word and the last.
    pub pauses: Vec<Interval>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct SpokenSegment {
    pub time: Interval,
    pub text: String,
}

/// Seconds from the start of the recording.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Interval {
    pub start: f64,
    pub end: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct SpeechRate {
    /// Words for English, characters for Chinese.
    pub per_minute: f64,
    pub language: Language,
}

impl Transcript {
    /// The rate at which `text`, this transcript as the teacher has left it, was spoken. The time runs
    /// from the first word to the last, pauses included; if none was heard, it is the whole recording.
    pub fn rate(&self, text: &str) -> Option<SpeechRate> {
        let spoken = self.segments.first().zip(self.segments.last());
        let seconds = spoken.map_or(self.seconds, |(first, last)| last.time.end - first.time.start);
        let units = spoken_units(text);
        let characters = units.iter().filter(|unit| unit.starts_with(is_han)).count();
        (!units.is_empty() && seconds > 0.0).then(|| SpeechRate {
            per_minute: units.len() as f64 * 60.0 / seconds,
            language: if 2 * characters > units.len() { Language::Zh } else { Language::En },
        })
    }
}

/// Chinese characters and other words, in lower case and without punctuation.
pub fn spoken_units(text: &str) -> Vec<String> {
    let spaced = text.chars().fold(String::new(), |mut spaced, character| {
        match character {
            _ if is_han(character) => spaced.extend([' ', character, ' ']),
            '\'' | '’' => {}
            _ if character.is_alphanumeric() => spaced.extend(character.to_lowercase()),
            _ => spaced.push(' '),
        }
        spaced
    });
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// Shown through the translation `file-<code>`, whose arguments are the fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum RecordingFault {
    NotRecording,
    /// The file is there, but none of its sound can be decoded.
    RecordingDamaged {
        detail: String,
    },
    /// A video without a sound track.
    NoSoundTrack,
    /// Sound in a codec that Zhupi cannot decode, such as WMA.
    SoundCodec {
        codec: String,
    },
    /// A voice message as WeChat and QQ keep it.
    Silk,
    RecordingTooLarge {
        limit_mb: u64,
    },
    RecordingTooLong {
        minutes: usize,
    },
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rate_counts_words_or_characters_from_the_first_word_to_the_last() {
        let segment = |start, end| SpokenSegment { time: Interval { start, end }, text: String::new() };
        let segments = vec![segment(2.0, 3.0), segment(4.0, 5.0)];
        let transcript = Transcript { seconds: 60.0, segments, ..Transcript::default() };
        let rate = |text| transcript.rate(text).map(|rate| (rate.per_minute, rate.language));
        assert_eq!(rate("It's late,  isn’t it?"), Some((80.0, Language::En)));
        assert_eq!(rate("细胞里有DNA。"), Some((100.0, Language::Zh)));
        assert_eq!(rate("……"), None);
    }
}
