//! Chooses what to show among the rival suggestions of all sources.

use zhupi_domain::essay::Edit;
use zhupi_domain::fault::FineFault;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Rule,
    Spelling,
    Insertion,
    Deletion,
    Replacement,
    Reordering,
    /// A sure fault without a sure fix.
    Underline,
}

/// The least confidence at which a suggestion is kept for a teacher's habits to raise.
pub const WORTH_KEEPING: f32 = 0.15;
/// Two neighbouring wrong characters are mostly rival repairs of one word, unless both are this sure.
const BOTH_WRONG: f32 = 0.75;
/// A rewrite this near explains an underline away.
const UNDERLINE_REACH: usize = 6;
/// A hidden subject is freed by dropping 通过 or by dropping 使, never both.
const SUBJECT_REACH: usize = 26;

impl Source {
    /// The confidence from which a suggestion shows. A wrong red mark costs more trust than a missed one.
    pub fn threshold(self) -> f32 {
        match self {
            Self::Underline => 0.9,
            // The ranker sees few of these and underrates them: in cross-validation two in three are right from here.
            Self::Reordering => 0.3,
            _ => 0.5,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Suggestion {
    pub edit: Edit,
    pub source: Source,
    /// Offsets of other faults that this edit repairs too.
    pub cures: Vec<usize>,
}

impl Suggestion {
    pub fn rules_out(&self, other: &Self) -> bool {
        let (mine, theirs) = (&self.edit, &other.edit);
        let within = |reach: usize| mine.start <= theirs.end + reach && theirs.start <= mine.end + reach;
        match (self.source, other.source) {
            (Source::Spelling, Source::Spelling) if theirs.confidence >= BOTH_WRONG => mine.overlaps(theirs),
            _ if [mine.fine, theirs.fine] == [FineFault::UnclearSubject; 2] => within(SUBJECT_REACH),
            (_, Source::Underline) => within(UNDERLINE_REACH),
            _ => within(0) || self.cures.contains(&theirs.start) || other.cures.contains(&mine.start),
        }
    }
}

/// The edits to show, in text order. `margin` is added to every threshold.
pub fn choose(mut suggestions: Vec<Suggestion>, margin: f32) -> Vec<Edit> {
    suggestions.retain(|suggestion| suggestion.edit.confidence >= suggestion.source.threshold() + margin);
    let merit = |suggestion: &Suggestion| match suggestion.source {
        Source::Rule => 2.0,
        Source::Underline => suggestion.edit.confidence - 1.0,
        _ => suggestion.edit.confidence,
    };
    suggestions.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    let mut chosen: Vec<Suggestion> = Vec::new();
    for suggestion in suggestions {
        if !chosen.iter().any(|surer| surer.rules_out(&suggestion)) {
            chosen.push(suggestion);
        }
    }
    chosen.sort_by_key(|suggestion| suggestion.edit.start);
    chosen.into_iter().map(|suggestion| suggestion.edit).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hidden_subject_is_repaired_once() {
        let deletion = |span, source| {
            let edit = Edit::new(span, String::new(), FineFault::UnclearSubject, 0.9);
            Suggestion { edit, source, cures: Vec::new() }
        };
        let edits = choose(vec![deletion(0..2, Source::Deletion), deletion(12..13, Source::Rule)], 0.0);
        assert_eq!(edits.iter().map(|edit| edit.start).collect::<Vec<_>>(), [12]);
    }

    #[test]
    fn chosen_edits_are_ordered_and_never_overlap() {
        let mut random = fastrand::Rng::with_seed(4);
        let sources = [Source::Rule, Source::Spelling, Source::Deletion, Source::Underline];
        for _ in 0..300 {
            let suggestion = |_| {
                let start = random.usize(..30);
                let span = start..start + random.usize(..4);
                let edit = Edit::new(span, String::new(), FineFault::ExtraOther, random.f32());
                Suggestion { edit, source: random.choice(sources).unwrap(), cures: Vec::new() }
            };
            let edits = choose((0..40).map(suggestion).collect(), 0.0);
            assert!(!edits.is_empty() && edits.iter().all(|edit| edit.confidence >= 0.5));
            assert!(
                edits.windows(2).all(|pair| pair[0].start < pair[1].start && pair[0].end <= pair[1].start)
            );
        }
    }
}
