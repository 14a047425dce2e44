//! What jieba's dictionary says about the words that pass through one place in a text.

use crate::JIEBA;

const LONGEST_WORD: usize = 4;
/// The logarithm of the sum of the dictionary's counts.
const LOG_TOTAL: f32 = 17.9;

pub fn log_frequency(word: &str) -> f32 {
    if JIEBA.has_word(word) { (JIEBA.suggest_freq(word) as f32).ln() } else { 0.0 }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Fit {
    pub longest_word: f32,
    pub longest_word_log_frequency: f32,
    /// The log-probability of the best segmentation around the place.
    pub path: f32,
}

/// The words around a place that do not pass through it, which every guess for the place shares.
pub struct Surroundings {
    window: Vec<char>,
    place: usize,
    /// The best segmentation's log-probability up to, and from, each position of the window.
    before: Vec<f32>,
    after: Vec<f32>,
}

fn word_score(word: &[char]) -> Option<f32> {
    let frequency = log_frequency(&word.iter().collect::<String>());
    (frequency > 0.0 || word.len() == 1).then_some(frequency - LOG_TOTAL)
}

impl Surroundings {
    pub fn new(text: &[char], at: usize) -> Self {
        let start = at.saturating_sub(LONGEST_WORD);
        let window = text[start..text.len().min(at + LONGEST_WORD + 1)].to_vec();
        let (place, length) = (at - start, window.len());
        let (mut before, mut after) = (vec![0.0; length + 1], vec![0.0; length + 1]);
        for end in 1..=place {
            let paths = (0..end).filter_map(|from| Some(before[from] + word_score(&window[from..end])?));
            before[end] = paths.fold(f32::MIN, f32::max);
        }
        for from in (place + 1..length).rev() {
            let paths =
                (from + 1..=length).filter_map(|end| Some(word_score(&window[from..end])? + after[end]));
            after[from] = paths.fold(f32::MIN, f32::max);
        }
        Self { window, place, before, after }
    }

    pub fn fit(&mut self, character: char) -> Fit {
        self.window[self.place] = character;
        let mut fit = Fit { path: f32::MIN, ..Fit::default() };
        for from in self.place.saturating_sub(LONGEST_WORD - 1)..=self.place {
            for end in self.place + 1..=self.window.len().min(from + LONGEST_WORD) {
                let Some(score) = word_score(&self.window[from..end]) else { continue };
                fit.path = fit.path.max(self.before[from] + score + self.after[end]);
                let word = ((end - from) as f32, score + LOG_TOTAL);
                if word > (fit.longest_word, fit.longest_word_log_frequency) {
                    (fit.longest_word, fit.longest_word_log_frequency) = word;
                }
            }
        }
        fit
    }
}

/// For each character: whether jieba reads it as part of a proper name, and the length of its word.
pub fn segmentation(text: &[char]) -> Vec<(bool, usize)> {
    let text: String = text.iter().collect();
    let words = JIEBA.tag(&text, true).into_iter();
    let name = |tag: &str| ["nr", "ns", "nt", "nz"].iter().any(|kind| tag.starts_with(kind));
    words
        .flat_map(|word| std::iter::repeat_n((name(word.tag), word.end - word.start), word.end - word.start))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fix_that_makes_a_word_fits_better() {
        let text: Vec<char> = "我以经做完了".chars().collect();
        let mut around = Surroundings::new(&text, 1);
        let (written, meant) = (around.fit('以'), around.fit('已'));
        assert!(meant.path > written.path + 3.0);
        assert_eq!(meant.longest_word, 2.0);
    }
}
