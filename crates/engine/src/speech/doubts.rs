//! Whisper's known faults: it invents words for noise, falls into loops, and skips sentences.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;

use zhupi_domain::speech::spoken_units;

use super::alignment::Word;
use super::tape::Tape;

/// What it writes for a noise, having learned from subtitles.
const STOCK_PHRASES: [&str; 7] =
    ["you", "i", "bye", "bye bye", "thank you", "thanks for watching", "thank you for watching"];
/// Inventions have no more words than this.
const FEW_WORDS: usize = 6;
/// So many tokens that come again, in a text that never ends, begin a loop.
const LOOP_TOKENS: usize = 6;
/// In frames: how far a word's own sound may reach after and before its tokens.
const WORD_AFTER: usize = 60;
const WORD_BEFORE: usize = 40;
/// So many frames of voice without a word were skipped.
const SKIPPED_FRAMES: usize = 70;
/// For one window. In a noisy room, more would only fetch the neighbours' words.
const MOST_SKIPS: usize = 2;

/// `no_speech` is the model's own belief, and `confidence` the mean log-probability of its tokens.
pub fn is_invented(words: &[Word], no_speech: f32, confidence: f32) -> bool {
    if words.len() > FEW_WORDS {
        return no_speech > 0.6 && confidence < -1.0;
    }
    let text: String = words.iter().map(|word| word.text.as_str()).collect();
    let is_stock = STOCK_PHRASES.contains(&spoken_units(&text).join(" ").as_str());
    no_speech > 0.7
        || confidence < -1.5
        || (no_speech > 0.5 && confidence < -0.7)
        || (is_stock && (no_speech > 0.3 || confidence < -1.0))
}

/// How many of the tokens of a text that never ended come before its loop's second turn.
pub fn before_loop(tokens: &[u32]) -> usize {
    let mut seen = HashSet::new();
    tokens.windows(LOOP_TOKENS).position(|phrase| !seen.insert(phrase)).unwrap_or(tokens.len())
}

/// While it writes the first word after a skip, the decoder still looks at the start of what it skips.
pub fn move_stray_openings(tape: &Tape, words: &mut [Word]) {
    let level = tape.typical_level(words);
    for at in 0..words.len() - 1 {
        let (word, next) = (&words[at], words[at + 1].first);
        let runs_on = |word: &Word| word.text.ends_with(char::is_alphanumeric);
        let follows =
            words[..at].last().is_some_and(|before| runs_on(before) && word.first < before.last + WORD_AFTER);
        let skipped = tape.voiced(word.last + WORD_AFTER..next.saturating_sub(WORD_BEFORE), level);
        if runs_on(word) && !follows && skipped >= SKIPPED_FRAMES {
            (words[at].first, words[at].last) = (next - WORD_BEFORE / 2, next - WORD_BEFORE / 2);
        }
    }
}

/// The stretches of a window that hold a voice as loud as its words', but none of them.
pub fn skipped(tape: &Tape, window: &Range<usize>, words: &[Word]) -> Vec<Range<usize>> {
    let level = tape.typical_level(words);
    let gap = |at: usize| {
        let (before, after) =
            (at.checked_sub(1).map(|at| words[at].last), words.get(at).map(|word| word.first));
        let start = before.map_or(window.start, |word| word + WORD_AFTER);
        let end = after.map_or(window.end, |word| word.saturating_sub(WORD_BEFORE));
        let voiced = tape.voiced(start..end, level);
        (voiced >= SKIPPED_FRAMES).then(|| {
            let start =
                before.map_or(start, |word| tape.quietest(word + WORD_AFTER / 4..start + WORD_AFTER / 4));
            let end = after.map_or(end, |word| tape.quietest(end - WORD_BEFORE / 2..word));
            (Reverse(voiced), start..end)
        })
    };
    let mut gaps: Vec<_> = (0..=words.len()).filter_map(gap).collect();
    gaps.sort_by_key(|(voiced, _)| *voiced);
    gaps.into_iter().take(MOST_SKIPS).map(|(_, gap)| gap).collect()
}

/// What a second hearing adds to the `known` words. An "um", or a drawn-out word heard again, adds nothing.
pub fn added(known: &[Word], mut words: Vec<Word>, confidence: f32) -> Vec<Word> {
    let is_known = |word: &Word| {
        let is_near = |other: &Word| {
            word.first.abs_diff(other.last).min(word.last.abs_diff(other.first)) < 2 * WORD_AFTER
        };
        known.iter().any(|other| is_near(other) && spoken_units(&other.text) == spoken_units(&word.text))
    };
    words.pop_if(|word| is_known(word));
    if words.first().is_some_and(is_known) {
        words.remove(0);
    }
    if words.len() >= 3 && confidence > -1.0 { words } else { Vec::new() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_is_cut_to_one_turn() {
        assert_eq!(before_loop(&[9, 1, 2, 1, 2, 1, 2, 1, 2, 1]), 3);
        assert_eq!(before_loop(&[9, 1, 2, 1, 2]), 5);
    }
}
