//! Which words of an answer stand for which words of a reference.

use std::ops::Range;

use super::reading::Reading;
use super::shares::{largest, ramp};
use super::vocabulary::Role;

/// Between these mean cosines two words go from unrelated to interchangeable.
const UNRELATED: f32 = 0.25;
const INTERCHANGEABLE: f32 = 0.8;
const SYNONYM: f32 = 0.85;
/// From this closeness on, one word is taken to stand for the other.
pub const CLOSE: f32 = 0.6;

#[derive(Clone, Copy, Default)]
pub struct Pair {
    pub form: f32,
    pub sense: f32,
    /// From 0 to 1, by spelling, dictionary and encoder together. Opposites and unequal numbers get 0.
    pub closeness: f32,
    pub is_same: bool,
    pub is_opposite: bool,
    pub is_sibling: bool,
}

pub struct Alignment<'a> {
    pub reference: &'a Reading,
    pub answer: &'a Reading,
    /// A row for each of the reference's terms.
    pairs: Vec<Pair>,
}

/// The share of letter pairs that two long English words have in common, where that suggests a misspelling.
fn spelling(left: &str, right: &str) -> f32 {
    let (left, right) = (left.as_bytes(), right.as_bytes());
    if left.len().min(right.len()) < 5 || left[..2] != right[..2] || !left.is_ascii() {
        return 0.0;
    }
    let shared = left.windows(2).filter(|pair| right.windows(2).any(|other| other == *pair)).count();
    ramp(shared as f32 / (left.len().max(right.len()) - 1) as f32, 0.45, 0.9)
}

impl<'a> Alignment<'a> {
    pub fn new(reference: &'a Reading, answer: &'a Reading) -> Self {
        let pair = |i: usize, j: usize| {
            let ((own, word), (other, other_word)) =
                ((&reference.terms[i], reference.word(i)), (&answer.terms[j], answer.word(j)));
            let (form, sense) = (own.form.cosine(&other.form), own.sense.cosine(&other.sense));
            let is_same = word.key == other_word.key;
            let is_opposite = !is_same && own.meaning.is_opposite(&other.meaning);
            let is_synonym = own.meaning.is_synonym(&other.meaning);
            let are_names = word.text.len() == 1 && other_word.text.len() == 1;
            let closeness = match () {
                () if is_same => 1.0,
                () if is_opposite
                    || are_names
                    || word.role == Role::Number && other_word.role == Role::Number =>
                {
                    0.0
                }
                () => ramp((form + sense) / 2.0, UNRELATED, INTERCHANGEABLE)
                    .max(f32::from(is_synonym) * SYNONYM)
                    .max(spelling(&word.text, &other_word.text))
                    .min(0.95),
            };
            let is_sibling = !is_same && !is_synonym && (are_names || own.meaning.is_sibling(&other.meaning));
            Pair { form, sense, closeness, is_same, is_opposite, is_sibling }
        };
        let rows = (0..reference.terms.len()).flat_map(|i| (0..answer.terms.len()).map(move |j| pair(i, j)));
        Self { reference, answer, pairs: rows.collect() }
    }

    /// One of the reference's terms against each of the answer's.
    pub fn row(&self, term: usize) -> &[Pair] {
        &self.pairs[term * self.answer.terms.len()..][..self.answer.terms.len()]
    }

    /// For each of the reference's terms, its best `measure` against the answer.
    pub fn recalled(&self, measure: impl Fn(&Pair) -> f32) -> Vec<f32> {
        (0..self.reference.terms.len()).map(|i| largest(self.row(i).iter().map(&measure))).collect()
    }

    /// For each of the answer's terms, its best `measure` against the reference.
    pub fn supported(&self, measure: impl Fn(&Pair) -> f32) -> Vec<f32> {
        let column = |j: usize| largest((0..self.reference.terms.len()).map(|i| measure(&self.row(i)[j])));
        (0..self.answer.terms.len()).map(column).collect()
    }

    /// The closest of these terms of the answer to one of the reference's, and how close.
    pub fn closest(&self, term: usize, among: Range<usize>) -> Option<(usize, f32)> {
        let row = self.row(term);
        let rank = |&j: &usize| row[j].closeness + 0.05 * row[j].sense;
        among.max_by(|a, b| rank(a).total_cmp(&rank(b))).map(|j| (j, row[j].closeness))
    }
}
