//! The standard characters, and which of them sound or look alike.

use std::collections::HashMap;
use std::sync::OnceLock;

use pinyin::ToPinyinMulti;
use zhupi_domain::arithmetic::shared_ends;

pub struct Letter {
    pub character: char,
    pub log_frequency: f32,
    /// The usual reading first.
    readings: Vec<Reading>,
    cangjie: &'static str,
    /// Characters of one phonetic series share a component, as 辨, 辩 and 辫 do.
    series: Vec<&'static str>,
    alikes: OnceLock<Vec<(usize, Likeness)>>,
}

struct Reading {
    toned: &'static str,
    plain: &'static str,
    blurred: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Likeness {
    /// From 0 for unrelated to 6 for the same usual reading and tone.
    pub sound: u8,
    /// The share of the two Cangjie codes that agrees.
    pub shape: f32,
    pub same_series: bool,
}

/// The characters of the Table of General Standard Chinese Characters that a model knows. Others are never marked.
pub struct Alphabet {
    pub letters: Vec<Letter>,
    positions: HashMap<char, usize>,
}

impl Alphabet {
    pub fn new(is_known: impl Fn(char) -> bool) -> Self {
        let table = include_str!("../../../../assets/lexicon/characters.tsv");
        let letters: Vec<Letter> =
            table.lines().filter_map(Letter::parse).filter(|l| is_known(l.character)).collect();
        let positions = letters.iter().enumerate().map(|(at, letter)| (letter.character, at)).collect();
        Self { letters, positions }
    }

    pub fn position(&self, character: char) -> Option<usize> {
        self.positions.get(&character).copied()
    }

    /// The letters that could be written by mistake for this one.
    pub fn alikes(&self, position: usize) -> &[(usize, Likeness)] {
        let letter = &self.letters[position];
        letter.alikes.get_or_init(|| {
            let all = self.letters.iter().map(|other| letter.likeness(other)).enumerate();
            all.filter(|&(at, like)| {
                at != position && (like.sound > 0 || like.same_series || like.shape > 0.65)
            })
            .collect()
        })
    }
}

impl Letter {
    fn parse(line: &'static str) -> Option<Self> {
        let mut fields = line.split('\t');
        let text = fields.next()?;
        let character = text.chars().next()?;
        let readings = character.to_pinyin_multi()?.into_iter().take(3);
        Some(Self {
            character,
            log_frequency: super::dictionary::log_frequency(text),
            readings: readings
                .map(|sound| Reading {
                    toned: sound.with_tone(),
                    plain: sound.plain(),
                    blurred: blur(sound.plain()),
                })
                .collect(),
            cangjie: fields.next()?,
            series: fields.next()?.split_whitespace().collect(),
            alikes: OnceLock::new(),
        })
    }

    fn likeness(&self, other: &Self) -> Likeness {
        let mut sound = 0;
        for (i, mine) in self.readings.iter().enumerate() {
            for (j, theirs) in other.readings.iter().enumerate() {
                if mine.blurred == theirs.blurred {
                    let closeness =
                        u8::from(mine.plain == theirs.plain) + u8::from(mine.toned == theirs.toned);
                    sound = sound.max(closeness + if i + j == 0 { 4 } else { 1 });
                }
            }
        }
        let same_series = self.series.iter().any(|series| other.series.contains(series));
        Likeness { sound, shape: shared_shape(self.cangjie, other.cangjie), same_series }
    }
}

/// Merges the sounds that many dialects do not tell apart.
pub(crate) fn blur(reading: &str) -> String {
    let merged = reading.replace("zh", "z").replace("ch", "c").replace("sh", "s").replace("ng", "n");
    merged.strip_prefix('l').map_or_else(|| merged.clone(), |rest| format!("n{rest}"))
}

fn shared_shape(left: &str, right: &str) -> f32 {
    let (front, back) = shared_ends(left.as_bytes(), right.as_bytes());
    (front + back) as f32 / left.len().max(right.len()).max(1) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_sound_alikes_and_look_alikes() {
        let alphabet = Alphabet::new(|_| true);
        let alike = |written, meant| {
            let alikes = alphabet.alikes(alphabet.position(written).unwrap());
            alikes.iter().any(|&(at, _)| alphabet.letters[at].character == meant)
        };
        assert!(alike('因', '应') && alike('心', '兴') && alike('拔', '拨') && alike('侍', '待'));
        assert!(!alike('因', '跑'));
        assert_eq!(alphabet.position('應'), None);
    }
}
