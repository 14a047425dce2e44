//! Turns what a generator writes into typed edits that a teacher can trust. `docs/rewriting.md` has the rules.

mod fixed;
mod kinds;
mod offers;
mod sentence;
mod spelling;
mod straying;
#[cfg(test)]
mod tests;
mod votes;

use zhupi_domain::essay::Edit;

pub use offers::offers;
pub use sentence::{Draft, Sentence};
pub use spelling::{UNKNOWN, spell};

/// The edits that lead from `sentence` towards `candidate` and leave alone what is fixed. `None` if it strays.
pub fn guarded_edits(sentence: &str, candidate: &str, protected: &[String]) -> Option<Vec<Edit>> {
    let draft = Draft::new(sentence, &[], protected);
    draft.sentence(0..sentence.chars().count(), |_| true).edits_towards(candidate)
}
