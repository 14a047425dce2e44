//! A fix that the tagger proposes, and the evidence that gathers on it for the rankers.

mod drafts;
mod opinion;

use std::ops::Range;

use zhupi_domain::fault::FineFault;
use zhupi_domain::labels::Class;

pub use drafts::propose;
pub use opinion::{Opinion, TYPES, crowding};

use super::choice::Source;
use crate::learn::vector::argmax;

/// Stands in a replacement for a character that the language model has yet to choose.
pub const BLANK: char = '\0';
/// The marks that a fix may write. Quotation marks are left to the rules.
pub const MARKS: &str = "，。、；：？！";

#[derive(Clone, Debug)]
pub struct Proposal {
    pub source: Source,
    /// Places in the passage.
    pub span: Range<usize>,
    pub replacement: Vec<char>,
    /// What the blanks must be filled with, if the fix is another model's.
    pub dictated: Option<Vec<char>>,
    /// Grows as the proposal is drafted, filled and verified.
    pub evidence: Vec<f32>,
    /// Other suspect places that look right once this fix is made.
    pub cures: Vec<usize>,
    types: [f32; TYPES],
}

fn highest(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(0.0, f32::max)
}

impl Proposal {
    /// The length of the evidence once drafted, and once filled.
    pub const DRAFTED: usize = 20;
    pub const FILLED: usize = 25;

    pub fn has_blanks(&self) -> bool {
        self.replacement.contains(&BLANK)
    }

    /// The tagger's mean chance over the span.
    pub fn tagged_chance(&self) -> f32 {
        self.evidence[3]
    }

    pub fn applied(&self, text: &[char]) -> Vec<char> {
        [&text[..self.span.start], &self.replacement, &text[self.span.end..]].concat()
    }

    fn changes_only_marks(&self, text: &[char]) -> bool {
        text[self.span.clone()].iter().chain(&self.replacement).all(|&character| MARKS.contains(character))
    }

    /// Adds the language model's `scores` for what it wrote in the blanks, and what kind of change that made.
    pub fn note_filling(&mut self, text: &[char], scores: [f32; 3]) {
        let kind = [self.changes_only_marks(text), self.replacement == text[self.span.clone()]];
        self.evidence.extend(scores.into_iter().chain(kind.map(f32::from)));
    }

    /// Adds what the tagger says of the passage once this fix is made.
    pub fn verify(&mut self, before: &[Opinion], after: &[Opinion]) {
        let end = self.span.start + self.replacement.len();
        let near = &after[self.span.start.saturating_sub(2)..after.len().min(end + 3)];
        let was_near = &before[self.span.start.saturating_sub(2)..before.len().min(self.span.end + 3)];
        let ease = |opinions: &[Opinion]| opinions.iter().map(|opinion| opinion.ease).sum::<f32>();
        let total = |opinions: &[Opinion]| opinions.iter().map(Opinion::suspicion).sum::<f32>();
        self.evidence.extend([
            highest(near.iter().map(Opinion::suspicion)),
            highest(after.iter().map(Opinion::suspicion)),
            total(after) - total(before),
            total(near) - total(was_near),
            ease(was_near),
            ease(near),
            ease(near) - ease(was_near),
            ease(after) - ease(before),
        ]);
        let moved = (0..self.span.start).map(|at| (at, at)).chain((self.span.end..before.len()).zip(end..));
        let is_cured = |&(was, is): &(usize, usize)| {
            before[was].is_suspect() && after[is].suspicion() < before[was].suspicion() / 2.0
        };
        self.cures = moved.filter(is_cured).map(|(was, _)| was).collect();
    }

    /// The best-matching type that this kind of change can have.
    pub fn fine(&self, text: &[char]) -> FineFault {
        use FineFault::*;
        let possible: &[FineFault] = match self.source {
            Source::Insertion if self.changes_only_marks(text) => &[MissingPunctuation],
            _ if self.changes_only_marks(text) => &[WrongPunctuation],
            Source::Insertion => {
                &[MissingCharacter, UnclearSubject, MissingPredicate, MissingObject, MissingOther, Illogical]
            }
            Source::Deletion => &[UnclearSubject, ExtraSubject, ExtraFunctionWord, ExtraOther, Illogical],
            Source::Reordering => &[WordOrder],
            _ => &[WrongCharacter, UnclearSubject, VerbObjectMismatch, OtherMismatch, Illogical],
        };
        possible[argmax(&possible.iter().map(|fine| self.types[fine.index()]).collect::<Vec<_>>())]
    }
}
