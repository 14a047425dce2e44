//! Words into the sentences that a teacher reads.

use std::collections::HashMap;
use std::sync::LazyLock;

use zhupi_domain::labels::is_han;
use zhupi_domain::speech::{SpokenSegment, Transcript};

use super::alignment::Word;
use super::tape::Tape;

const CHINESE_STOPS: [char; 5] = ['，', '、', '。', '？', '！'];
const SENTENCE_ENDS: [char; 6] = ['.', '?', '!', '。', '？', '！'];
/// In frames: a silence that parts clauses, and one that parts sentences.
const BREATH: usize = 18;
const FULL_STOP: usize = 70;

static SIMPLIFIED: LazyLock<HashMap<char, char>> = LazyLock::new(|| {
    let lines = include_str!("../../../../assets/lexicon/simplified.tsv").lines();
    lines.filter_map(|line| line.chars().next().zip(line.chars().last())).collect()
});

pub fn transcript(tape: &Tape, mut words: Vec<Word>, model: &str) -> Transcript {
    words.sort_by_key(|word| word.first);
    punctuate_chinese(tape, &mut words);
    let ends_sentence = |word: &Word| word.text.trim_end().ends_with(SENTENCE_ENDS);
    let sentences: Vec<&[Word]> = words.split_inclusive(ends_sentence).collect();
    let between = |pair: &[&[Word]]| tape.quietest(pair[0][pair[0].len() - 1].last..pair[1][0].first);
    let cuts: Vec<usize> =
        [0].into_iter().chain(sentences.windows(2).map(between)).chain([tape.frames()]).collect();
    let spoken = tape.runs_with(&words);
    let text_of = |words: &[Word]| tidy(&words.iter().map(|word| word.text.as_str()).collect::<String>());
    let segment = |(words, cuts): (&&[Word], &[usize])| SpokenSegment {
        time: tape.spoken_within(cuts[0]..cuts[1], &spoken),
        text: text_of(words),
    };
    Transcript {
        text: text_of(&words),
        seconds: tape.seconds(),
        model: model.to_owned(),
        segments: sentences.iter().zip(cuts.windows(2)).map(segment).collect(),
        pauses: spoken.windows(2).map(|pair| tape.interval(pair[0].end..pair[1].start)).collect(),
    }
}

/// Whisper often leaves Chinese bare. A prompt would mend that, but leaks its own words into the text.
fn punctuate_chinese(tape: &Tape, words: &mut [Word]) {
    for at in 0..words.len() {
        let silence = words.get(at + 1).map(|next| tape.longest_silence(words[at].last..next.first));
        if words[at].text.ends_with(is_han) {
            match silence {
                None | Some(FULL_STOP..) => words[at].text.push('。'),
                Some(BREATH..) => words[at].text.push('，'),
                Some(_) => {}
            }
        }
    }
}

/// Simplified characters, with Chinese punctuation after them.
fn tidy(text: &str) -> String {
    let mut tidied = String::new();
    let mut characters = text.trim().chars().filter(|&c| c != char::REPLACEMENT_CHARACTER).peekable();
    while let Some(character) = characters.next() {
        let before_han = characters.peek().is_some_and(|&next| is_han(next));
        match (character, tidied.ends_with(is_han)) {
            (',', true) => tidied.push('，'),
            ('.', true) => tidied.push('。'),
            ('?', true) => tidied.push('？'),
            ('!', true) => tidied.push('！'),
            // Whisper may part clauses by spaces.
            (' ', true) if before_han => tidied.push('，'),
            (' ' | '.', _) if tidied.ends_with(CHINESE_STOPS) => {}
            _ => tidied.push(*SIMPLIFIED.get(&character).unwrap_or(&character)),
        }
    }
    tidied
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_is_simplified_and_punctuated() {
        assert_eq!(tidy(" 這裡有3.5個蘋果, 對嗎? 我們 走吧\u{fffd}"), "这里有3.5个苹果，对吗？我们，走吧");
        assert_eq!(tidy(" Yes, it is."), "Yes, it is.");
    }
}
