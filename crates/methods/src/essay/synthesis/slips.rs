//! Slips of the pen or keyboard, which can befall any common word.

use std::collections::HashMap;

use jieba_rs::Tag;
use pinyin::ToPinyin;
use zhupi_domain::fault::FineFault;
use zhupi_domain::labels::is_han;

use super::Lore;
use super::prose::Prose;
use super::sentence::{Fault, Sentence, pick};
use crate::JIEBA;
use crate::spelling::alphabet::{Alphabet, Likeness};

/// Within each group one character is often as good as another, or only the writer knows which was meant.
const INTERCHANGEABLE: &str = "的地得底 他她它 你您 做作 像象 唯惟 账帐 分份 须需 订定 画划 连联 记纪 绝决 \
    采彩 棵颗 只支枝 呆待 吗嘛么 啊呀哇哪呐啦了喽咯哩呢吧罢哦噢喔唉哎嗯哈呵嘿 两俩 买卖 \
    一二三四五六七八九十百千万亿几 和或合 与于 即既 又有也 没每 这那 止只 到道 见现 含涵 型形 词辞";
const MOST_ALIKES: usize = 14;
/// An alike of less weight is often passed over, so that a character with no good alike is seldom miswritten.
const TEMPTING: f32 = 0.17;
/// A character that makes up this share of the prose comes to mind as readily as any.
const FAMILIAR: f32 = 5.5e-4;
/// A word seen less often than this may be a name or a term that no reader could restore.
const COMMON: u32 = 4;

#[derive(Clone, Copy)]
pub enum Slip {
    AlikeCharacter,
    Homophone,
    LostCharacter,
    DoubledCharacter,
    DoubledWord,
    Transposed,
}

pub struct Slips {
    alikes: HashMap<char, Vec<(char, f32)>>,
    homophones: HashMap<String, Vec<(String, f32)>>,
}

fn are_interchangeable(a: char, b: char) -> bool {
    INTERCHANGEABLE.split(' ').any(|group| group.contains(a) && group.contains(b))
}

fn temptation(like: Likeness) -> f32 {
    let sound = [0.0, 0.0, 0.005, 0.02, 0.05, 0.5, 1.0][usize::from(like.sound)];
    let shape = if like.same_series { 4.0 } else { 1.0 } * if like.shape > 0.7 { 2.0 } else { 1.0 };
    sound * shape + if shape > 1.0 { 0.012 * shape } else { 0.0 }
}

fn alikes(prose: &Prose, lore: &Lore) -> HashMap<char, Vec<(char, f32)>> {
    let alphabet = Alphabet::new(|c| prose.characters.contains_key(&c));
    let mut listed: HashMap<(char, char), f32> = HashMap::new();
    listed.extend(lore.confusions.iter().flat_map(|&(a, b)| [((a, b), 0.15), ((b, a), 0.15)]));
    for sentence in &lore.sentences {
        let text: Vec<char> = sentence.text.chars().collect();
        for edit in sentence.edits.iter().filter(|edit| edit.fine == FineFault::WrongCharacter) {
            if edit.replacement.chars().count() == edit.end - edit.start {
                let pairs = edit.replacement.chars().zip(text[edit.start..].iter().copied());
                pairs.for_each(|pair| *listed.entry(pair).or_default() += 2.0);
            }
        }
    }
    for (at, letter) in alphabet.letters.iter().enumerate() {
        for &(other, like) in alphabet.alikes(at) {
            *listed.entry((letter.character, alphabet.letters[other].character)).or_default() +=
                temptation(like);
        }
    }
    let total = prose.characters.values().sum::<u32>() as f32;
    let mut alikes: HashMap<char, Vec<(char, f32)>> = HashMap::new();
    for ((meant, written), weight) in listed {
        if meant != written && !are_interchangeable(meant, written) {
            let uses = prose.characters.get(&written).copied().unwrap_or(1) as f32;
            let familiarity = (uses / total / FAMILIAR).min(1.0).powf(0.85);
            alikes.entry(meant).or_default().push((written, weight * familiarity));
        }
    }
    for options in alikes.values_mut() {
        options.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        options.truncate(MOST_ALIKES);
    }
    alikes
}

/// The words that a pinyin keyboard offers side by side.
fn homophones(prose: &Prose) -> HashMap<String, Vec<(String, f32)>> {
    let mut by_sound: HashMap<Vec<&str>, Vec<(&str, u32)>> = HashMap::new();
    for (word, &count) in prose.words.iter().filter(|(word, count)| word.chars().count() == 2 && **count > 1)
    {
        let sound = word.as_str().to_pinyin().flatten().map(|syllable| syllable.plain());
        by_sound.entry(sound.collect()).or_default().push((word, count));
    }
    let mut homophones: HashMap<String, Vec<(String, f32)>> = HashMap::new();
    for words in by_sound.values_mut() {
        words.sort_unstable();
        for (meant, _) in words.iter() {
            for &(written, count) in words.iter() {
                let changes: Vec<_> = meant.chars().zip(written.chars()).filter(|(a, b)| a != b).collect();
                if !changes.iter().all(|&(a, b)| are_interchangeable(a, b)) {
                    let weight = (count as f32).sqrt() * if changes.len() == 1 { 4.0 } else { 1.0 };
                    homophones.entry((*meant).to_owned()).or_default().push((written.to_owned(), weight));
                }
            }
        }
    }
    homophones
}

fn is_name(word: &Tag) -> bool {
    matches!(word.tag, "nr" | "nrt" | "nrfg" | "ns" | "nt")
}

impl Slips {
    pub fn new(prose: &Prose, lore: &Lore) -> Self {
        Self { alikes: alikes(prose, lore), homophones: homophones(prose) }
    }

    pub fn fault(
        &self,
        slip: Slip,
        sentence: &Sentence,
        prose: &Prose,
        random: &mut fastrand::Rng,
    ) -> Option<Fault> {
        (0..5).find_map(|_| {
            let at = random.usize(..sentence.characters.len().max(1));
            let word = sentence.word_over(at)?;
            let is_idiom = word.tag == "i";
            if is_name(word)
                || !is_han(sentence.characters[at])
                || !is_idiom && prose.count(word.word) < COMMON
            {
                return None;
            }
            self.at(slip, sentence, at, prose, random)
        })
    }

    fn at(
        &self,
        slip: Slip,
        sentence: &Sentence,
        at: usize,
        prose: &Prose,
        random: &mut fastrand::Rng,
    ) -> Option<Fault> {
        use FineFault::*;
        let (word, character) = (sentence.word_over(at)?, sentence.characters[at]);
        let length = word.end - word.start;
        let respelt = |span: std::ops::Range<usize>, written: &str| {
            sentence.text(word.start..span.start) + written + &sentence.text(span.end..word.end)
        };
        let (span, written, fine) = match slip {
            Slip::AlikeCharacter => {
                // A rare character on its own is mostly part of a name.
                if length == 1 && (prose.count(word.word) < 150 || random.bool()) {
                    return None;
                }
                let (_, (written, weight)) = pick(self.alikes.get(&character)?, |alike| alike.1, random)?;
                if random.f32() * TEMPTING > *weight {
                    return None;
                }
                (at..at + 1, written.to_string(), WrongCharacter)
            }
            Slip::Homophone => {
                let (_, (written, _)) = pick(self.homophones.get(word.word)?, |other| other.1, random)?;
                let changes: Vec<(usize, char)> = (word.start..)
                    .zip(written.chars())
                    .filter(|&(at, c)| sentence.characters[at] != c)
                    .collect();
                if changes.len() > 1 && random.f32() > 0.3 {
                    return None;
                }
                let start = changes.first()?.0;
                (
                    start..start + changes.len(),
                    changes.iter().map(|change| change.1).collect(),
                    WrongCharacter,
                )
            }
            Slip::LostCharacter => {
                // 但是 without 是 is as good as ever, so what is left must not be a word in its own right.
                let left = respelt(at..at + 1, "");
                let stands_alone = match length {
                    1 => true,
                    2 => {
                        let uses = left.chars().next().and_then(|c| prose.characters.get(&c))?;
                        prose.count(&left) * 9 > *uses
                    }
                    _ => JIEBA.has_word(&left) || !matches!(word.tag, "i" | "l"),
                };
                if stands_alone || !matches!(word.tag, "n" | "v" | "vn" | "a" | "ad" | "an" | "i" | "l" | "d")
                {
                    return None;
                }
                (at..at + 1, String::new(), MissingCharacter)
            }
            Slip::DoubledCharacter => {
                // Verbs, adjectives and measure words may rightly be doubled.
                let may_double = length == 1 && !matches!(word.tag, "uj" | "ul" | "p" | "c" | "r" | "uz");
                if may_double
                    || word.tag == "m"
                    || JIEBA.has_word(&format!("{character}{character}")) && length > 1
                {
                    return None;
                }
                (at + 1..at + 1, character.to_string(), ExtraOther)
            }
            Slip::DoubledWord if length == 2 && matches!(word.tag, "n" | "c" | "p" | "r" | "vn" | "t") => {
                (word.end..word.end, word.word.to_owned(), ExtraOther)
            }
            Slip::Transposed if at + 1 < word.end && word.tag != "m" => {
                let written = String::from_iter([sentence.characters[at + 1], character]);
                if JIEBA.has_word(&respelt(at..at + 2, &written)) {
                    return None;
                }
                (at..at + 2, written, WordOrder)
            }
            _ => return None,
        };
        Some(Fault::local(span, written, fine))
    }
}
