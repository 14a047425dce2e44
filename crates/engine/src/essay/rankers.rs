//! Boosted trees that turn a proposal's evidence into the chance that it is right.

use std::path::Path;

use serde::{Deserialize, Serialize};
use zhupi_domain::Result;
use zhupi_domain::essay::Edit;
use zhupi_domain::fault::FineFault;
use zhupi_methods::essay::precedents::Precedents;
use zhupi_methods::essay::rules;
use zhupi_methods::learn::boosting::Forest;
use zhupi_methods::spelling::passages::Passage;
use zhupi_methods::tagging::choice::{Source, Suggestion, WORTH_KEEPING};
use zhupi_methods::tagging::proposals::Proposal;

use super::reader::Findings;
use super::screens::Screens;
use super::vocabulary::Vocabulary;
use crate::weights::{damaged, write_file};

pub const FILE: &str = "zh-rankers.json";

#[derive(Serialize, Deserialize)]
pub struct Rankers {
    pub precedents: Precedents,
    /// Whether a spelling candidate is worth verifying.
    pub gate: Forest,
    pub spelling: Forest,
    /// Whether a proposal of the tagger is the fix.
    pub fix: Forest,
    /// Whether there is a fault where it points.
    pub fault: Forest,
    pub screens: Screens,
}

impl Rankers {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        serde_json::from_slice(bytes).map_err(|error| damaged(FILE, error))
    }

    pub fn save(&self, folder: &Path) -> Result<()> {
        write_file(folder, FILE, &serde_json::to_vec(self).map_err(|error| damaged(FILE, error))?)
    }

    /// Every source's suggestions for one essay, rivals included.
    pub fn suggest(&self, vocabulary: &Vocabulary, essay: &str, findings: &[Findings]) -> Vec<Suggestion> {
        let mut suggestions = self.all_suggestions(vocabulary, essay, findings);
        suggestions.retain(|suggestion| suggestion.edit.confidence >= WORTH_KEEPING);
        suggestions
    }

    /// Those too that are not worth keeping.
    pub fn all_suggestions(
        &self,
        vocabulary: &Vocabulary,
        essay: &str,
        findings: &[Findings],
    ) -> Vec<Suggestion> {
        let essay_characters: Vec<char> = essay.chars().collect();
        let alone = |source, edit| Suggestion { edit, source, cures: Vec::new() };
        let mut suggestions: Vec<_> =
            rules::find(essay).into_iter().map(|edit| alone(Source::Rule, edit)).collect();
        let is_free = |Suggestion { edit, .. }: &Suggestion| {
            !findings.iter().any(|found| found.passage.protects(&(edit.start..edit.end)))
        };
        suggestions.retain(is_free);
        for Findings { passage, spellings, proposals, .. } in findings {
            for candidate in spellings {
                let span = passage.in_essay(candidate.place..candidate.place + 1);
                let (letter, chance) =
                    (vocabulary.symbols[candidate.letter], self.spelling.probability(&candidate.evidence));
                suggestions.push(alone(
                    Source::Spelling,
                    Edit::new(span, letter.into(), FineFault::WrongCharacter, chance),
                ));
            }
            for proposal in proposals.iter().filter(|proposal| proposal.dictated.is_none()) {
                let (places, fine) = (proposal.span.clone(), proposal.fine(&passage.characters));
                suggestions.extend(fix_of(passage, proposal, self.fix.probability(&proposal.evidence)));
                // A gap is shown by the characters on both sides of it.
                let around = places.start.saturating_sub(1)..passage.characters.len().min(places.end + 1);
                let span = passage.in_essay(if places.is_empty() { around } else { places });
                let written = essay_characters[span.clone()].iter().collect();
                let chance = self.fault.probability(&proposal.evidence);
                suggestions.push(alone(Source::Underline, Edit::new(span, written, fine, chance)));
            }
        }
        suggestions
    }
}

/// `None` if the language model wrote what was there already.
pub fn fix_of(passage: &Passage, proposal: &Proposal, chance: f32) -> Option<Suggestion> {
    let Proposal { span, replacement, cures, source, .. } = proposal;
    let cured = |&place: &usize| [place..place, place..passage.characters.len()];
    (*replacement != passage.characters[span.clone()]).then(|| Suggestion {
        edit: Edit::new(
            passage.in_essay(span.clone()),
            replacement.iter().collect(),
            proposal.fine(&passage.characters),
            chance,
        ),
        source: *source,
        cures: cures.iter().flat_map(cured).map(|at| passage.in_essay(at).start).collect(),
    })
}
