//! When each word was spoken, from where the decoder looked while it wrote the word.

use zhupi_domain::labels::is_han;

use super::spectrum::FRAMES_A_STATE;

/// One stray look must not outweigh the looks around it.
const LEAST_SHARE: f32 = 1e-3;

/// A word or a few Chinese characters, with the space before and the punctuation after.
#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub text: String,
    /// The frames of its first and last token.
    pub first: usize,
    pub last: usize,
}

/// The likeliest frame for each token, such that time never runs back. `looks` has each token's attention.
pub fn frames(looks: &[Vec<f32>], window_frames: usize) -> Vec<usize> {
    let mut totals = vec![0.0; window_frames.div_ceil(FRAMES_A_STATE)];
    // For each token and state: the token's best state up to that one.
    let mut choices = Vec::new();
    for look in looks {
        let mut best = (f32::NEG_INFINITY, 0);
        let choose = |(state, (total, share)): (usize, (&mut f32, &f32))| {
            let score = *total + (share + LEAST_SHARE).ln();
            if score > best.0 {
                best = (score, state);
            }
            *total = best.0;
            best.1
        };
        choices.push(totals.iter_mut().zip(look).enumerate().map(choose).collect::<Vec<_>>());
    }
    let (mut frames, mut state) = (vec![0; looks.len()], totals.len() - 1);
    for (frame, choices) in frames.iter_mut().zip(choices).rev() {
        state = choices[state];
        *frame = state * FRAMES_A_STATE;
    }
    frames
}

/// A token may be part of a character, so `decode` is given as many as make whole ones.
pub fn words(tokens: &[u32], frames: &[usize], decode: impl Fn(&[u32]) -> String) -> Vec<Word> {
    let (mut words, mut start) = (Vec::<Word>::new(), 0);
    for end in 0..tokens.len() {
        let text = decode(&tokens[start..=end]);
        if text.ends_with(char::REPLACEMENT_CHARACTER) {
            continue;
        }
        let (first, last) = (frames[std::mem::replace(&mut start, end + 1)], frames[end]);
        let is_spoken = text.contains(char::is_alphanumeric);
        match words.last_mut() {
            Some(word) if !is_spoken => word.text += &text,
            Some(word) if !text.starts_with(|c| c == ' ' || is_han(c)) => {
                word.text += &text;
                word.last = last;
            }
            _ if is_spoken => words.push(Word { text, first, last }),
            _ => {}
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stray_look_does_not_turn_time_back() {
        let looks = [[0.0, 0.9, 0.1, 0.0], [0.6, 0.0, 0.4, 0.0], [0.0, 0.0, 0.1, 0.9]];
        assert_eq!(frames(&looks.map(Vec::from), 8), [2, 4, 6]);
    }
}
