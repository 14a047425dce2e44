//! How far each point of a reference is covered, and by which words.

use std::ops::Range;

use zhupi_domain::answers::{AnswerSpan, Coverage};

use super::alignment::Alignment;
use super::conflicts::Conflict;
use super::observation::Asked;
use super::reading::{Inference, Reading};
use super::shares::{largest, ramp, weighted};
use crate::learn::vector::softmax;

/// A word that is this close is shown as evidence.
const SHOWN: f32 = 0.4;

#[derive(Clone)]
pub struct Point {
    /// In characters of the reference.
    pub span: Range<usize>,
    pub weight: f32,
    pub recall: f32,
    pub gist: f32,
    /// From 0 to 1, whatever `conflict` says.
    pub covered: f32,
    pub conflict: f32,
    /// The answer's words that cover it, or speak against it.
    pub evidence: Vec<AnswerSpan>,
}

impl Point {
    /// `share` is that of the whole answer, which the points should not belie.
    pub fn coverage(&self, share: f32) -> Coverage {
        match () {
            () if self.conflict > 0.2 + 0.6 * share && self.recall > 0.4 && share < 0.7 => {
                Coverage::Contradicted
            }
            () => Coverage::of((0.6 * self.covered + 0.4 * share).min(0.3 + share)),
        }
    }
}

/// Joins terms into phrases across the small words between them.
fn phrases(answer: &Reading, mut terms: Vec<usize>) -> Vec<AnswerSpan> {
    terms.sort_unstable();
    let is_joined = |a: &usize, b: &usize| b - a <= 1 && answer.word(*a).clause == answer.word(*b).clause;
    let span = |run: &[usize]| {
        let (first, words) = (answer.terms[run[0]].at, &answer.text.words);
        // A denial is part of what was said.
        let start =
            (0..first).rev().find(|&at| !words[at].denied).filter(|_| words[first].is_focus).unwrap_or(first);
        AnswerSpan { start: words[start].span.start, end: answer.word(run[run.len() - 1]).span.end }
    };
    terms.chunk_by(is_joined).map(span).collect()
}

pub fn find_points(
    asked: &Asked,
    alignment: &Alignment,
    conflicts: &[Conflict],
    inferences: Option<&[Inference]>,
) -> Vec<Point> {
    let (reference, answer) = (asked.reference, alignment.answer);
    let sentences: Vec<Range<usize>> =
        answer.text.sentences.iter().map(|words| answer.terms_in(words)).collect();
    let gists: Vec<_> = sentences.iter().map(|terms| answer.gist(terms.clone())).collect();
    let point = |(place, words): (usize, &Range<usize>)| {
        let terms = reference.terms_in(words);
        let weights = &asked.weights[terms.clone()];
        // A point is made in one sentence or two, not by words strewn over the answer.
        let stretches = (0..sentences.len())
            .map(|at| sentences[at].start..sentences[(at + 1).min(sentences.len() - 1)].end);
        let matches = stretches.map(|stretch| {
            let found: Vec<_> = terms.clone().filter_map(|i| alignment.closest(i, stretch.clone())).collect();
            (weighted(found.iter().map(|found| found.1), weights.iter().copied()), found)
        });
        let (recall, found) = matches.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        let own_gist = reference.gist(terms.clone());
        let gist = largest(gists.iter().map(|gist| gist.cosine(&own_gist)));
        let mut covered = ramp(0.7 * recall + 0.3 * gist, 0.2, 0.75);
        // Among other words, a lone opposite or negation is more often a turn of phrase.
        let strongest = largest(conflicts[terms.clone()].iter().map(Conflict::strength));
        let mut conflict = ramp(strongest, 0.35, 0.75) * ramp(recall, 0.35, 0.7);
        if let Some(chances) = inferences.map(|inferences| softmax(&inferences[place].logits)) {
            covered += (1.0 - covered) * chances[0];
            conflict = (conflict * (1.0 - 0.4 * chances[0]) + chances[2] * recall).min(1.0);
        }
        let culprits =
            conflicts[terms].iter().filter(|own| own.strength() > 0.5).filter_map(|own| own.culprit);
        let shown = found.iter().filter(|found| found.1 >= SHOWN).map(|found| found.0).chain(culprits);
        let span = reference.text.words[words.start].span.start..reference.text.words[words.end - 1].span.end;
        Point {
            span,
            weight: weights.iter().sum(),
            recall,
            gist,
            covered,
            conflict,
            evidence: phrases(answer, shown.collect()),
        }
    };
    asked.points.iter().enumerate().map(point).collect()
}
