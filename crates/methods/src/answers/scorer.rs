//! From an observation to a share of full marks.
//!
//! An answer's worth is its quality, times the chance that it is no trap. Markers are lenient with answers
//! that use the right words, so one model for both would learn to forgive a negation or a list of keywords.

use serde::{Deserialize, Serialize};
use zhupi_domain::labels::Language;

use super::observation::Observation;
use super::shares::{largest, ramp};
use crate::learn::vector::{dot, sigmoid};

/// What a trap keeps of its quality.
const TRAPPED: f32 = 0.12;
/// Our written answers are marked more strictly than people mark. In log-odds.
const LENIENCY: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Against a model answer or a rubric point.
    Answer,
    Summary,
    Retelling,
}

#[derive(Clone, Copy, Debug)]
pub struct Judged {
    pub share: f32,
    pub confidence: f32,
}

/// A weight for each input, then the bias.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Line(pub Vec<f32>);

impl Line {
    pub fn score(&self, inputs: &[f32]) -> f32 {
        self.0.split_last().map_or(0.0, |(bias, weights)| bias + dot(weights, inputs))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct AnswerScorer {
    pub quality: Line,
    pub contradiction: Line,
    pub list: Line,
    pub confidence: Line,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Scorer {
    /// For Chinese and for English.
    pub answers: [AnswerScorer; 2],
    pub summary: Line,
}

pub fn quality_inputs(seen: &Observation) -> Vec<f32> {
    let features = seen.features.iter().map(|feature| feature.1);
    // A pupil's own words cover less of a brief reference than of a long one, which names more things.
    let length = seen.feature("reference length").min(4.0) - 2.5;
    let by_length = ["recall", "covered", "gist"].map(|name| seen.feature(name) * length);
    features.chain(by_length).chain(seen.state.iter().map(|&value| f32::from(value))).collect()
}

/// A conflict says more, the more of its wording the answer shares with the reference,
/// and where the entailment model agrees.
pub fn contradiction_inputs(seen: &Observation) -> Vec<f32> {
    const CONFLICTS: [&str; 10] = [
        "denied",
        "affirmed",
        "opposite",
        "replaced",
        "miscounted",
        "swapped",
        "turned",
        "negations gained",
        "negations lost",
        "contradicts",
    ];
    const SIGNS: [&str; 12] = [
        "denied support",
        "denied share",
        "same verdict",
        "in scope",
        "conflict spread",
        "disowns",
        "other verdict",
        "length",
        "is contradicted",
        "point contradicted",
        "entails",
        "follows",
    ];
    let shared =
        [1.0, seen.feature("pairs copied"), seen.feature("precision"), seen.feature("is contradicted")];
    let conflicts = CONFLICTS.iter().flat_map(|name| shared.map(|shared| shared * seen.feature(name)));
    conflicts
        .chain(SIGNS.map(|name| seen.feature(name)))
        .chain([seen.feature("conflict spread").sqrt(), 1.0 - faithfulness(seen)])
        .collect()
}

pub fn list_inputs(seen: &Observation) -> Vec<f32> {
    const SIGNS: [&str; 9] = [
        "grammar",
        "grammar lost",
        "choppiness",
        "choppiness gained",
        "novel precision",
        "pairs copied",
        "in order",
        "long words",
        "entails",
    ];
    let signs = SIGNS.map(|name| seen.feature(name)).into_iter();
    signs.chain([(-15.0 * seen.feature("grammar")).exp(), seen.feature("precision").powi(4)]).collect()
}

/// A conflict in what are otherwise the reference's own words. The entailment model can overlook it, as in
/// "rabbits hunt foxes". A swap with a negation may say the same thing, so it is left to the models.
fn plain_conflict(seen: &Observation) -> f32 {
    let strongest =
        largest(["swapped", "turned", "denied", "opposite", "miscounted"].map(|name| seen.feature(name)));
    let is_undone = seen.feature("swapped") > 0.0 && seen.feature("negations gained") > 0.0;
    let wording = seen.feature("exact recall").min(seen.feature("precision"));
    f32::from(!is_undone) * ramp(strongest, 0.6, 0.9) * ramp(wording, 0.7, 0.85)
}

/// The share of what the answer covers that it does not also speak against.
fn faithfulness(seen: &Observation) -> f32 {
    (seen.feature("covered without conflict") + 0.02) / (seen.feature("covered") + 0.02)
}

/// Only what means the same in both languages, since the summaries to learn from are all English.
pub fn summary_inputs(seen: &Observation) -> Vec<f32> {
    const SIGNS: [&str; 9] = [
        "distinct",
        "distinct supported",
        "length",
        "sentences",
        "recalled",
        "covered",
        "precision",
        "pairs copied",
        "runs copied",
    ];
    SIGNS.map(|name| seen.feature(name)).into()
}

pub fn confidence_inputs(seen: &Observation, share: f32) -> Vec<f32> {
    vec![
        share,
        share * (1.0 - share),
        seen.feature("conflict"),
        seen.feature("recall"),
        seen.feature("length"),
    ]
}

impl AnswerScorer {
    pub fn share(&self, seen: &Observation) -> f32 {
        let spared = |line: &Line, inputs: Vec<f32>| {
            1.0 - (1.0 - TRAPPED) * ramp(sigmoid(line.score(&inputs)), 0.35, 0.75)
        };
        let quality = ramp(sigmoid(self.quality.score(&quality_inputs(seen)) + LENIENCY), 0.1, 0.95);
        // A term or a formula is no list, and a brief reference asks for no prose.
        let may_be_list =
            seen.feature("long words") >= 3.0 && seen.feature("reference length") > 3.5_f32.ln_1p();
        let as_prose = if may_be_list { spared(&self.list, list_inputs(seen)) } else { 1.0 };
        // In an answer much longer than the reference, a conflict touches only a part.
        let beside = 0.7 * ramp(seen.feature("length") - seen.feature("reference length"), 0.3, 1.0);
        let as_agreeing = spared(&self.contradiction, contradiction_inputs(seen))
            .min(1.0 - (1.0 - TRAPPED) * plain_conflict(seen));
        quality * (beside + (1.0 - beside) * as_agreeing) * as_prose
    }
}

/// What is left of a summary or retelling that is no prose, or denies or reverses most of what it mentions.
fn soundness(seen: &Observation) -> f32 {
    let grammar = seen.feature("grammar");
    let prose = ramp((grammar + 1e-3) / (grammar + seen.feature("grammar lost") + 1e-3), 0.15, 0.45);
    let faithful = ramp(faithfulness(seen), 0.3, 0.75);
    TRAPPED + (1.0 - TRAPPED) * prose * faithful
}

/// Lifts the middle of a scale. Other words never cover a point as surely as its own, and
/// CommonLit's scale ends far above a good summary.
fn kindly(share: f32) -> f32 {
    1.0 - (1.0 - share).max(0.0).powf(1.6)
}

impl Scorer {
    pub fn judge(&self, language: Language, task: Task, seen: &Observation) -> Judged {
        if seen.is_empty || seen.is_verbatim {
            return Judged { share: f32::from(seen.is_verbatim), confidence: 0.99 };
        }
        let own = &self.answers[language as usize];
        let share = match task {
            Task::Answer => own.share(seen),
            Task::Summary => {
                // The model has only seen summaries of the right passage, and would reward any long text.
                let relevance =
                    ramp(seen.feature("precision"), 0.38, 0.54) * ramp(seen.feature("gist"), 0.22, 0.38);
                kindly(sigmoid(self.summary.score(&summary_inputs(seen)))) * relevance * soundness(seen)
            }
            // Any text meets a few of a passage's words by chance.
            Task::Retelling => {
                kindly(ramp((seen.feature("covered") + seen.feature("richness")) / 2.0, 0.03, 1.0))
                    * soundness(seen)
            }
        };
        let confidence = match task {
            Task::Answer => sigmoid(own.confidence.score(&confidence_inputs(seen, share))),
            _ => 0.9 - share * (1.0 - share),
        };
        Judged { share, confidence }
    }
}
