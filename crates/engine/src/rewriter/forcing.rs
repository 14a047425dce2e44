//! Scores known rewrites, all of their steps at once.

use burn::tensor::Tensor;
use burn::tensor::activation::log_softmax;
use zhupi_methods::essay::copying::{Cursor, Step};
use zhupi_methods::learn::vector::argmax;

use super::network::{Frame, Memory, Source};
use super::parameters::{Parameters, rows};
use crate::training::cross_entropy;
use crate::weights::floats;

/// Rows of scores and, for each that counts, its source and the right column.
struct Choices {
    scores: Tensor<2>,
    wanted: Vec<Option<(usize, usize)>>,
}

/// The choices of places and, if anything is written, of symbols.
pub struct Forced(Vec<Choices>);

#[derive(Clone, Copy)]
pub struct Verdict {
    pub log_probability: f32,
    /// Whether each step was the likeliest.
    pub is_greedy: bool,
}

impl Frame {
    /// `plans` has one for each of the `sources`, which `memory` was read from.
    pub fn force(
        &self,
        parameters: &Parameters,
        sources: &[Source],
        memory: &Memory,
        plans: &[&[Step]],
    ) -> Forced {
        let cursors: Vec<Vec<Cursor>> =
            sources.iter().zip(plans).map(|(source, plan)| Cursor::along(source.ids.len(), plan)).collect();
        let decisions = self.decide(parameters, memory, &cursors);
        let mut places = vec![None; sources.len() * decisions.steps];
        let (mut asked, mut writing, mut symbols) = (Vec::new(), Vec::new(), Vec::new());
        for (source, (plan, cursors)) in plans.iter().zip(&cursors).enumerate() {
            for ((&step, cursor), row) in plan.iter().zip(cursors).zip(source * decisions.steps..) {
                places[row] = Some((source, if let Step::Copy(place) = step { place } else { 0 }));
                if let Step::Write(token) = step
                    && let Some(symbol) = self.writer.choice(token, &sources[source], cursor)
                {
                    asked.push((source, cursor));
                    writing.push(row);
                    symbols.push(Some((source, symbol)));
                }
            }
        }
        let mut choices = vec![Choices { scores: decisions.places, wanted: places }];
        if !asked.is_empty() {
            let seen = self.writer.look(sources, &self.device);
            let scores = self.writer.scores(parameters, &seen, &asked, rows(decisions.states, &writing));
            choices.push(Choices { scores, wanted: symbols });
        }
        Forced(choices)
    }
}

impl Forced {
    pub fn loss(self) -> Tensor<1> {
        let loss = |Choices { scores, wanted }| {
            cross_entropy(scores, wanted.into_iter().map(|wanted: Option<(usize, usize)>| Some(wanted?.1)))
        };
        self.0.into_iter().map(loss).reduce(Tensor::add).expect("places are always chosen")
    }

    pub fn verdicts(self, sources: usize) -> Vec<Verdict> {
        let mut verdicts = vec![Verdict { log_probability: 0.0, is_greedy: true }; sources];
        for Choices { scores, wanted } in self.0 {
            let [_, columns] = scores.dims();
            for (row, wanted) in floats(log_softmax(scores, 1)).chunks(columns).zip(wanted) {
                if let Some((source, column)) = wanted {
                    verdicts[source].log_probability += row[column];
                    verdicts[source].is_greedy &= argmax(row) == column;
                }
            }
        }
        verdicts
    }
}
