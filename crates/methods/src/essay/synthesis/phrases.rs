//! Words and short phrases with what people write for them, from a table and from real corrections.

use std::collections::HashMap;
use std::ops::Range;

use zhupi_domain::arithmetic::shared_ends;
use zhupi_domain::essay::Edit;
use zhupi_domain::fault::FineFault;
use zhupi_domain::labels::is_han;

use super::sentence::{Fault, Sentence};
use crate::JIEBA;
use crate::essay::annotated::Annotated;

struct Phrase {
    correct: Vec<char>,
    /// The part of `correct` that gives way.
    span: Range<usize>,
    written: String,
    fine: FineFault,
}

/// By the first two characters of the correct phrase.
#[derive(Default)]
pub struct Phrases(HashMap<[char; 2], Vec<Phrase>>);

impl Phrases {
    pub fn add(&mut self, correct: &str, written: &str, fine: FineFault) {
        let (correct, written): (Vec<char>, Vec<char>) =
            (correct.chars().collect(), written.chars().collect());
        let is_whole = matches!(fine, FineFault::OtherMismatch | FineFault::VerbObjectMismatch);
        let (front, back) = if is_whole { (0, 0) } else { shared_ends(&correct, &written) };
        let written = written[front..written.len() - back].iter().collect();
        self.insert(Phrase { span: front..correct.len() - back, correct, written, fine });
    }

    /// Keeps each fault with as much of its context as makes it a fault elsewhere too.
    pub fn mine(&mut self, sentence: &Annotated) {
        use FineFault::*;
        let text: Vec<char> = sentence.text.chars().collect();
        for edit in &sentence.edits {
            let length = edit.replacement.chars().count();
            let contexts: &[(usize, usize)] = match edit.fine {
                WrongCharacter | MissingCharacter => {
                    &[(0, 0), (1, 0), (0, 1), (3, 0), (2, 1), (1, 2), (0, 3)]
                }
                WordOrder if length > 3 => &[(0, 0)],
                WordOrder | VerbObjectMismatch | OtherMismatch | ExtraFunctionWord | MissingOther => {
                    &[(2, 2)]
                }
                _ => &[],
            };
            let is_spelling = matches!(edit.fine, WrongCharacter | MissingCharacter);
            let phrase =
                contexts.iter().filter_map(|&context| in_context(&text, edit, context)).find(|phrase| {
                    phrase.correct.len() > 1
                        && (!is_spelling || JIEBA.has_word(&phrase.correct.iter().collect::<String>()))
                });
            // Only the wider context tells 他们 from 她们.
            if let Some(phrase) = phrase.filter(|phrase| !phrase.written.contains(['他', '她', '它'])) {
                self.insert(phrase);
            }
        }
    }

    fn insert(&mut self, phrase: Phrase) {
        if let Some(&key) = phrase.correct.first_chunk() {
            self.0.entry(key).or_default().push(phrase);
        }
    }

    pub fn fault(&self, sentence: &Sentence, random: &mut fastrand::Rng) -> Option<Fault> {
        let mut found = Vec::new();
        for word in &sentence.words {
            let rest = &sentence.characters[word.start..];
            let phrases = rest.first_chunk().and_then(|key| self.0.get(key)).into_iter().flatten();
            let whole = phrases.filter(|phrase| {
                rest.starts_with(&phrase.correct)
                    && sentence.is_between_words(word.start + phrase.correct.len())
            });
            found.extend(whole.map(|phrase| (word.start, phrase)));
        }
        let (at, phrase) = random.choice(found)?;
        let span = at + phrase.span.start..at + phrase.span.end;
        Some(Fault::local(span, phrase.written.clone(), phrase.fine))
    }
}

fn in_context(text: &[char], edit: &Edit, (before, after): (usize, usize)) -> Option<Phrase> {
    let left = text.get(edit.start.checked_sub(before)?..edit.start)?;
    let right = text.get(edit.end..edit.end + after)?;
    let correct: Vec<char> =
        left.iter().copied().chain(edit.replacement.chars()).chain(right.iter().copied()).collect();
    let span = before..correct.len() - after;
    let is_plain = correct.iter().all(|&c| is_han(c));
    is_plain.then(|| Phrase { correct, span, written: edit.written(text), fine: edit.fine })
}
