//! The words that weak writers drop, add and confuse, put wherever the grammar around them is the same.

use std::collections::HashMap;

use zhupi_domain::essay::Edit;
use zhupi_domain::fault::FineFault;

use super::sentence::{Fault, Sentence, pick};
use crate::essay::annotated::Annotated;

const LONGEST_WORD: usize = 4;

/// The right word, which is empty where one is added, between what stands on either side of it.
type Place = [String; 3];

#[derive(Default)]
pub struct Tendencies(HashMap<Place, Vec<(String, FineFault)>>);

/// The ways to describe the place between `start` and `end`: by both neighbours' parts of speech or, more
/// exactly, with one neighbour itself. An added word is wrong only beside the very word that it was seen with.
fn places(sentence: &Sentence, start: usize, end: usize) -> Vec<Place> {
    let describe = |at: usize| sentence.word_over(at).map_or(["", ""], |word| [word.word, word.tag]);
    let ([left, left_tag], [right, right_tag]) = (describe(start.wrapping_sub(1)), describe(end));
    let sides = [(left, right_tag), (left_tag, right), (left_tag, right_tag)];
    let meant = sentence.text(start..end);
    let sides = &sides[..if meant.is_empty() { 2 } else { 3 }];
    sides.iter().map(|&(left, right)| [left.to_owned(), meant.clone(), right.to_owned()]).collect()
}

impl Tendencies {
    /// Learns the edits that are `wanted`, each widened to whole words.
    pub fn mine(sentences: &[Annotated], wanted: impl Fn(&Edit) -> bool) -> Self {
        let mut tendencies = Self::default();
        for faulty in sentences {
            let (corrected, text) = (faulty.corrected(), faulty.text.chars().collect::<Vec<_>>());
            let (sentence, mut shift) = (Sentence::new(&corrected), 0);
            for edit in &faulty.edits {
                let (start, length) =
                    (edit.start.wrapping_add_signed(shift), edit.replacement.chars().count());
                shift += length as isize - (edit.end - edit.start) as isize;
                let from = sentence.word_over(start).map_or(start, |word| word.start);
                let to = (start + length..).find(|&at| sentence.is_between_words(at)).expect("a text ends");
                if wanted(edit) && edit.fine != FineFault::Illogical && to - from <= LONGEST_WORD {
                    let written = sentence.text(from..start)
                        + &edit.written(&text)
                        + &sentence.text(start + length..to);
                    for place in places(&sentence, from, to) {
                        tendencies.0.entry(place).or_default().push((written.clone(), edit.fine));
                    }
                }
            }
        }
        tendencies
    }

    pub fn fault(&self, sentence: &Sentence, random: &mut fastrand::Rng) -> Option<Fault> {
        let spans = sentence.words.iter().flat_map(|word| [word.start..word.start, word.start..word.end]);
        let mut found = Vec::new();
        for span in spans {
            let known =
                places(sentence, span.start, span.end).into_iter().filter_map(|place| self.0.get(&place));
            found.extend(known.map(|faults| (span.clone(), faults)));
        }
        let (_, (span, faults)) = pick(&found, |(_, faults)| (faults.len() as f32).sqrt(), random)?;
        let (written, fine) = random.choice(*faults)?;
        Some(Fault::local(span.clone(), written.clone(), *fine))
    }
}
