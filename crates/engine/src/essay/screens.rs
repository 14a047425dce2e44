//! Drops the proposals that the rankers would hardly ever show, before a pass is spent on them.
//!
//! The screens learn to foretell the rankers from the evidence so far, so they need no corrected text.

use serde::{Deserialize, Serialize};
use zhupi_methods::essay::precedents::Precedents;
use zhupi_methods::learn::boosting::Forest;
use zhupi_methods::tagging::choice::Source;
use zhupi_methods::tagging::proposals::Proposal;

use super::rankers::Rankers;
use super::reader::Findings;

/// In cross-validation this spares half of the passes on essays, and loses under one in a hundred of the edits shown.
const PROMISING: f32 = 0.025;
const TREES: usize = 200;

/// The default lets everything through.
#[derive(Default, Serialize, Deserialize)]
pub struct Screens {
    drafts: Forest,
    fixes: Forest,
}

impl Screens {
    /// `examined` was not screened.
    pub fn fit(rankers: &Rankers, examined: &[&Findings]) -> Self {
        let (mut drafts, mut fixes) = (Vec::new(), Vec::new());
        for found in examined {
            for proposal in &found.proposals {
                let promise = promise(rankers, proposal);
                drafts.push((&proposal.evidence[..Proposal::DRAFTED], promise));
                fixes.push((fix_evidence(&rankers.precedents, &found.passage.characters, proposal), promise));
            }
        }
        let fixes: Vec<_> = fixes.iter().map(|(evidence, promise)| (&evidence[..], *promise)).collect();
        Self { drafts: Forest::fit(&drafts, TREES), fixes: Forest::fit(&fixes, TREES) }
    }

    pub fn sift_drafts(&self, found: &mut Findings) {
        found.proposals.retain(|draft| passes(draft, self.drafts.probability(&draft.evidence)));
    }

    pub fn sift_fixes(&self, precedents: &Precedents, found: &mut Findings) {
        let text = &found.passage.characters;
        found
            .proposals
            .retain(|fix| passes(fix, self.fixes.probability(&fix_evidence(precedents, text, fix))));
    }
}

/// Too few reorderings show for a screen to have learned which.
fn passes(proposal: &Proposal, promise: f32) -> bool {
    promise >= PROMISING || proposal.source == Source::Reordering || proposal.dictated.is_some()
}

fn fix_evidence(precedents: &Precedents, text: &[char], fix: &Proposal) -> Vec<f32> {
    [&fix.evidence[..Proposal::FILLED], &precedents.evidence(text, &fix.span, &fix.replacement)].concat()
}

/// From 0 well below the thresholds to 1 just above them. Near misses teach much where few proposals show.
fn promise(rankers: &Rankers, proposal: &Proposal) -> f32 {
    let as_fix = rankers.fix.probability(&proposal.evidence) / proposal.source.threshold();
    let as_underline = rankers.fault.probability(&proposal.evidence) - Source::Underline.threshold();
    ((as_fix - 0.5) / 0.7).max((as_underline + 0.1) / 0.15).clamp(0.0, 1.0)
}
