//! How alike a question is to each of many, by the rare words that they share.

use super::wording::{Wording, hash};
use crate::paper::Question;

/// It depends on the questions' words alone, so it outlasts any change to their tags.
pub struct QuestionIndex {
    /// Sorted, each as often as it is held.
    terms: Vec<u64>,
    /// For each of `terms`, the place of the question that holds it.
    holders: Vec<u32>,
    /// Of each question's vector of rarities.
    lengths: Vec<f32>,
}

impl QuestionIndex {
    pub fn new<'a>(questions: impl IntoIterator<Item = &'a Question>) -> Self {
        let (mut held, mut squares) = (Vec::new(), Vec::new());
        for (question, place) in questions.into_iter().zip(0u32..) {
            held.extend(terms(question).into_iter().map(|term| (term, place)));
            squares.push(0.0);
        }
        held.sort_unstable_by_key(|&(term, _)| term);
        for same in held.chunk_by(|a, b| a.0 == b.0) {
            let rarity = rarity(same.len(), squares.len());
            same.iter().for_each(|&(_, place)| squares[place as usize] += rarity * rarity);
        }
        let (terms, holders) = held.into_iter().unzip();
        Self { terms, holders, lengths: squares.into_iter().map(length).collect() }
    }

    /// Its cosine with each indexed question.
    pub fn likeness(&self, question: &Question) -> Vec<f32> {
        let known =
            terms(question).into_iter().map(|term| self.holders_of(term)).filter(|own| !own.is_empty());
        let weighed: Vec<_> =
            known.map(|holders| (rarity(holders.len(), self.lengths.len()), holders)).collect();
        let own_length = length(weighed.iter().map(|(rarity, _)| rarity * rarity).sum());
        let mut likeness = vec![0.0; self.lengths.len()];
        for (rarity, holders) in weighed {
            for other in holders.iter().map(|&place| place as usize) {
                likeness[other] += rarity / own_length * (rarity / self.lengths[other]);
            }
        }
        likeness
    }

    fn holders_of(&self, term: u64) -> &[u32] {
        let start = self.terms.partition_point(|&other| other < term);
        &self.holders[start..self.terms.partition_point(|&other| other <= term)]
    }
}

/// Words and pairs of words, each once.
fn terms(question: &Question) -> Vec<u64> {
    let wording = Wording::of(question);
    let mut terms: Vec<u64> = wording.words().map(hash).chain(wording.pairs()).collect();
    terms.sort_unstable();
    terms.dedup();
    terms
}

fn rarity(holders: usize, questions: usize) -> f32 {
    ((questions as f32 + 1.0) / holders as f32).ln()
}

fn length(squares: f32) -> f32 {
    squares.sqrt().max(f32::MIN_POSITIVE)
}
