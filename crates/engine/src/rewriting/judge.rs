//! Boosted trees that weigh the rewriter's edits and the tagger's together, once the pipeline has verified both.

use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::essay::{Edit, apply_edits};
use zhupi_methods::learn::boosting::Forest;
use zhupi_methods::tagging::choice::{Source, Suggestion};

use crate::essay::{Findings, Marker, fix_of};
use crate::session::Session;
use crate::weights::{damaged, write_file};

const FILE: &str = "zh-rewriter-judge.json";
const TREES: usize = 200;

/// What there is to choose from in one text.
pub struct Hearing {
    /// Rules, spelling and underlines stand as the pipeline has them.
    settled: Vec<Suggestion>,
    /// The other fixes, each once, with their evidence.
    pub cases: Vec<(Suggestion, Vec<f32>)>,
}

impl Hearing {
    /// The `votes` were dictated when `findings` were made.
    pub fn new(marker: &Marker, text: &str, findings: &[Findings], votes: &[Edit]) -> Self {
        let mut settled = marker.suggestions(text, findings);
        settled.retain(|one| matches!(one.source, Source::Rule | Source::Spelling | Source::Underline));
        let (mut cases, mut results) = (Vec::new(), Vec::new());
        for Findings { passage, proposals, .. } in findings {
            for proposal in proposals {
                let chance = marker.rankers.fix.probability(&proposal.evidence);
                let Some(fix) = fix_of(passage, proposal, chance) else { continue };
                let result = apply_edits(text, [&fix.edit]);
                if results.contains(&result) {
                    continue;
                }
                let is_same = |edit: &Edit| apply_edits(text, [edit]) == result;
                let is_near = |edit: &Edit| edit.start <= fix.edit.end + 1 && fix.edit.start <= edit.end + 1;
                let share = |is_for: &dyn Fn(&Edit) -> bool| -> f32 {
                    votes.iter().filter(|vote| is_for(vote)).map(|vote| vote.confidence).sum()
                };
                let respellings =
                    settled.iter().filter(|one| one.source == Source::Spelling && is_same(&one.edit));
                let own = [
                    chance,
                    marker.rankers.fault.probability(&proposal.evidence),
                    respellings.map(|one| one.edit.confidence).fold(0.0, f32::max),
                    share(&is_same),
                    share(&is_near),
                    share(&|_| true),
                    f32::from(proposal.dictated.is_none()),
                ];
                // The judge does not underrate reorderings, so one threshold serves every kind of fix.
                let fix = Suggestion { source: Source::Replacement, ..fix };
                cases.push((fix, [&own[..], &proposal.evidence].concat()));
                results.push(result);
            }
        }
        Self { settled, cases }
    }
}

pub struct Judge(Forest);

impl Judge {
    pub fn load(session: &Session) -> Result<Self> {
        serde_json::from_slice(&session.weights(FILE)?).map(Self).map_err(|error| damaged(FILE, error))
    }

    /// Each row is a case's evidence, and whether its fix is right.
    pub fn fit(rows: &[(&[f32], bool)]) -> Self {
        Self(Forest::fit(rows, TREES))
    }

    pub fn save(&self, folder: &Path) -> Result<()> {
        write_file(folder, FILE, &serde_json::to_vec(&self.0).map_err(|error| damaged(FILE, error))?)
    }

    pub fn suggestions(&self, Hearing { settled, cases }: &Hearing) -> Vec<Suggestion> {
        let judged = |(fix, evidence): &(Suggestion, Vec<f32>)| {
            let edit = Edit { confidence: self.0.probability(evidence), ..fix.edit.clone() };
            Suggestion { edit, ..fix.clone() }
        };
        settled.iter().cloned().chain(cases.iter().map(judged)).collect()
    }
}
