//! A sentence as a generator reads it, and the way back from its wordings to edits of the essay.

use std::ops::Range;

use zhupi_domain::essay::Edit;
use zhupi_domain::fault::FineFault;
use zhupi_domain::labels::is_han;
use zhupi_domain::rewriting::{MOST_WORDINGS, Rewritten, Wording};
use zhupi_domain::submission::{ReviewedEdit, Verdict, accepted};

use super::fixed::{Fixed, quotations};
use super::kinds::kind;
use super::straying::strays;
use super::votes::pooled;
use crate::essay::alignment::edits_between;
use crate::spelling::passages::with_full_width_marks;

/// A wording a thousand times less likely than the generator's first choice is only there to fill the beam.
const WIDEST_GAP: f32 = 7.0;

/// A whole text, since a quotation may run through several sentences.
pub struct Draft<'a> {
    text: Vec<char>,
    decided: &'a [ReviewedEdit],
    protected: &'a [String],
    quotations: Vec<Range<usize>>,
}

pub struct Sentence<'a> {
    draft: &'a Draft<'a>,
    span: Range<usize>,
    /// With the accepted edits, full-width marks, and no spaces but those between Latin words.
    pub text: String,
    characters: Vec<char>,
    /// Where each character stood in the draft. Those of an accepted edit share its span.
    origins: Vec<Range<usize>>,
    accepted: Vec<&'a Edit>,
    fixed: Fixed,
}

type Change = (Range<usize>, String);

impl<'a> Draft<'a> {
    pub fn new(text: &str, decided: &'a [ReviewedEdit], protected: &'a [String]) -> Self {
        Self { text: text.chars().collect(), decided, protected, quotations: quotations(text) }
    }

    /// Characters that the generator does not `know` are fixed as names are.
    pub fn sentence(&self, span: Range<usize>, knows: impl Fn(char) -> bool) -> Sentence<'_> {
        // An insertion between two sentences opens the second.
        let another_follows = self.text.get(span.end).is_some_and(|next| !next.is_whitespace());
        let is_inside = |edit: &&Edit| {
            span.start <= edit.start && edit.end <= span.end && !(edit.start == span.end && another_follows)
        };
        let accepted: Vec<&Edit> = accepted(self.decided).filter(is_inside).collect();
        let (characters, origins): (Vec<char>, Vec<_>) = unspaced(self.with_edits(&span, &accepted)).unzip();
        let text = with_full_width_marks(&characters);
        let characters: Vec<char> = text.chars().collect();

        let quoted = |quotation: &Range<usize>| {
            let inside =
                characters.iter().zip(&origins).filter(|(_, origin)| quotation.contains(&origin.start));
            inside.map(|(character, _)| character).collect::<String>()
        };
        let near = self.quotations.iter().filter(|other| other.start < span.end && span.start < other.end);
        let unknown = characters.iter().filter(|&&character| is_han(character) && !knows(character));
        let own: Vec<String> = near.map(quoted).chain(unknown.map(char::to_string)).collect();
        let fixed = Fixed::new(&text, self.protected.iter().chain(&own).map(String::as_str));
        Sentence { draft: self, span, text, characters, origins, accepted, fixed }
    }

    /// The characters of `span` once `edits` are made, each with its origin.
    fn with_edits(&self, span: &Range<usize>, edits: &[&Edit]) -> Vec<(char, Range<usize>)> {
        let copied = |places: Range<usize>| places.map(|at| (self.text[at], at..at + 1));
        let (mut characters, mut done) = (Vec::new(), span.start);
        for edit in edits {
            characters.extend(copied(done..edit.start));
            characters.extend(edit.replacement.chars().map(|character| (character, edit.start..edit.end)));
            done = edit.end;
        }
        characters.extend(copied(done..span.end));
        characters
    }
}

fn unspaced(characters: Vec<(char, Range<usize>)>) -> impl Iterator<Item = (char, Range<usize>)> {
    let is_latin = |at: usize| characters.get(at).is_some_and(|(character, _)| character.is_ascii_graphic());
    let stays =
        |at: usize| !characters[at].0.is_whitespace() || (is_latin(at.wrapping_sub(1)) && is_latin(at + 1));
    let staying: Vec<bool> = (0..characters.len()).map(stays).collect();
    characters.into_iter().zip(staying).filter_map(|(character, stays)| stays.then_some(character))
}

impl Sentence<'_> {
    /// `candidates` are whole sentences with their log-probabilities, the best first.
    pub fn rewritten(&self, candidates: &[(String, f32)], model: &str) -> Rewritten {
        let mut wordings: Vec<Wording> = Vec::new();
        let likely = |(_, chance): &&(String, f32)| candidates[0].1 - chance <= WIDEST_GAP;
        for (candidate, log_probability) in candidates.iter().filter(likely) {
            let mut edits = self.edits_towards(candidate).unwrap_or_default();
            edits.iter_mut().for_each(|edit| edit.confidence = log_probability.exp());
            let text = self.with(&edits);
            if text != self.with(&[]) && wordings.iter().all(|other| other.text != text) {
                wordings.push(Wording { text, edits });
            }
        }
        wordings.truncate(MOST_WORDINGS);
        Rewritten {
            start: self.span.start,
            end: self.span.end,
            wordings,
            seems_right: candidates.first().is_some_and(|(best, _)| *best == self.text),
            model: model.to_owned(),
        }
    }

    /// The likelier edits of `candidates`, each with the share of their probability that is for it.
    pub fn votes(&self, candidates: &[(String, f32)]) -> Vec<Edit> {
        let wording = |(candidate, log_probability): &(String, f32)| {
            (self.edits_towards(candidate).unwrap_or_default(), log_probability.exp())
        };
        pooled(&self.draft.text, candidates.iter().map(wording).collect())
    }

    /// A change that would harm something fixed, or cross a decision, is left out. `None` if the candidate strays.
    pub(super) fn edits_towards(&self, candidate: &str) -> Option<Vec<Edit>> {
        let is_near = |wording: &str| !strays(&self.characters, &wording.chars().collect::<Vec<_>>());
        if self.characters.is_empty() || !is_near(candidate) {
            return None;
        }
        let all = changes(&self.text, candidate);
        let mut kept: Vec<&Change> = all.iter().filter(|change| self.respects_decisions(change)).collect();
        if !self.fixed.survives_in(&self.changed(&kept)) {
            kept.retain(|&change| self.fixed.survives_in(&self.changed(&[change])));
        }
        // A phrase that moves far is cut in one change and put back in another, and half a move is nonsense.
        let moves = |(span, replacement): &Change, (other_span, other): &Change| {
            let is_put_back = |cut: &Range<usize>, put: &String| {
                cut.len() > 1 && put.chars().eq(self.characters[cut.clone()].iter().copied())
            };
            span != other_span && (is_put_back(span, other) || is_put_back(other_span, replacement))
        };
        let is_half =
            |change: &&Change| all.iter().any(|other| moves(change, other) && !kept.contains(&other));
        let wording = self.changed(&kept);
        let is_sound = !kept.iter().any(is_half) && self.fixed.survives_in(&wording) && is_near(&wording);
        let edit = |&change: &&Change| {
            let (places, replacement) = change.clone();
            let is_move = kept.iter().any(|other| moves(change, other));
            let fine = if is_move {
                FineFault::WordOrder
            } else {
                kind(&self.characters, places.clone(), &replacement)
            };
            Edit::new(self.in_draft(&places), replacement, fine, 1.0)
        };
        is_sound.then(|| kept.iter().map(edit).collect())
    }

    fn respects_decisions(&self, (places, replacement): &Change) -> bool {
        let span = self.in_draft(places);
        let splits_an_edit =
            places.start > 0 && self.origins.get(places.start) == Some(&self.origins[places.start - 1]);
        let covers_an_insertion = self.origins[places.clone()].iter().any(Range::is_empty);
        let is_crossed = |ReviewedEdit { edit: hers, verdict, .. }: &ReviewedEdit| match verdict {
            Some(Verdict::Accepted) => {
                hers.overlaps(&Edit { start: span.start, end: span.end, ..hers.clone() })
            }
            _ => (hers.start..hers.end) == span && hers.replacement == *replacement,
        };
        !(splits_an_edit || covers_an_insertion || self.draft.decided.iter().any(is_crossed))
    }

    /// An empty span follows the character before it.
    fn in_draft(&self, places: &Range<usize>) -> Range<usize> {
        let end = places.end.checked_sub(1).map_or(self.origins[0].start, |last| self.origins[last].end);
        if places.is_empty() { end..end } else { self.origins[places.start].start..end }
    }

    fn changed(&self, changes: &[&Change]) -> String {
        let mut characters = self.characters.clone();
        for (places, replacement) in changes.iter().rev() {
            characters.splice(places.clone(), replacement.chars());
        }
        characters.into_iter().collect()
    }

    /// The pupil's own sentence with these edits and the accepted ones.
    fn with(&self, edits: &[Edit]) -> String {
        let mut all: Vec<&Edit> = edits.iter().chain(self.accepted.iter().copied()).collect();
        all.sort_by_key(|edit| edit.start);
        self.draft.with_edits(&self.span, &all).into_iter().map(|(character, _)| character).collect()
    }
}

/// No two begin at one place.
fn changes(source: &str, target: &str) -> Vec<Change> {
    let mut changes: Vec<Change> = Vec::new();
    for (span, replacement) in edits_between(source, target) {
        match changes.last_mut() {
            Some(last) if last.0.start == span.start => *last = (span, format!("{}{replacement}", last.1)),
            _ => changes.push((span, replacement)),
        }
    }
    changes
}
