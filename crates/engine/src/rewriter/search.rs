//! Finds a sentence's likeliest rewrites. The search's tokens are the source's places, and then the symbols.

use burn::tensor::activation::log_softmax;
use zhupi_methods::essay::copying::{Cursor, Step};

use super::network::{Frame, Memory, Source};
use super::parameters::{Parameters, rows};
use crate::decoder::{Search, beam};
use crate::weights::floats;

const BEAMS: usize = 8;
/// A step less likely than this is not tried, and the dear writer is not asked below the second.
const LEAST_STEP: f32 = -11.0;
const LEAST_WRITING: f32 = -6.0;
const MOST_WRITTEN_AT_ONCE: usize = 6;
const MOST_GROWTH: usize = 16;

impl Frame {
    /// Each rewrite's steps and log-probability, the likeliest first.
    pub fn search(&self, parameters: &Parameters, source: Source, memory: &Memory) -> Vec<(Vec<Step>, f32)> {
        let (sources, length, symbols) = ([source], source.ids.len(), self.writer.symbols.len());
        let seen = self.writer.look(&sources, &self.device);
        let step = |token: u32| match (token as usize).checked_sub(length) {
            Some(symbol) => Step::Write(self.writer.tokens[symbol]),
            None => Step::Copy(token as usize),
        };
        let (end, longest) = (length as u32 - 1, length + MOST_GROWTH);
        let search = Search { length_penalty: 0.0, ..Search::new(0, end, BEAMS, longest) };
        let found = beam(&search, Cursor::new(length), |open| {
            for (cursor, token) in open.iter_mut().filter(|(_, token)| *token != search.start) {
                cursor.take(step(*token));
            }
            let cursors = [open.iter().map(|(cursor, _)| (**cursor).clone()).collect::<Vec<_>>()];
            let decisions = self.decide(parameters, memory, &cursors);
            let places = floats(log_softmax(decisions.places, 1));
            let mut all = vec![f32::NEG_INFINITY; open.len() * (length + symbols)];
            let mut offer = |row: usize, column: usize, log_probability: f32| {
                if log_probability > LEAST_STEP {
                    all[row * (length + symbols) + column] = log_probability;
                }
            };
            for (row, places) in places.chunks(length).enumerate() {
                (1..length).for_each(|place| offer(row, place, places[place]));
            }
            let may_write = |&row: &usize| {
                places[row * length] > LEAST_WRITING && cursors[0][row].writing < MOST_WRITTEN_AT_ONCE
            };
            let writing: Vec<usize> = (0..open.len()).filter(may_write).collect();
            if !writing.is_empty() {
                let asked: Vec<_> = writing.iter().map(|&row| (0, &cursors[0][row])).collect();
                let scores = self.writer.scores(parameters, &seen, &asked, rows(decisions.states, &writing));
                for (&row, choices) in writing.iter().zip(floats(log_softmax(scores, 1)).chunks(symbols)) {
                    (length..)
                        .zip(choices)
                        .for_each(|(column, own)| offer(row, column, places[row * length] + own));
                }
            }
            all
        });
        let ended = found.into_iter().filter(|rewrite| rewrite.tokens.len() < longest);
        ended
            .map(|rewrite| {
                (rewrite.tokens.into_iter().chain([end]).map(step).collect(), rewrite.log_probability)
            })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use std::env;
    use std::path::PathBuf;

    use zhupi_domain::engine::{Backbone, Device};

    use super::*;
    use crate::device::Processor;
    use crate::encoder::{Encoder, Precision, Taps};
    use crate::essay::train::states::encode;
    use crate::parser::Analysis;
    use crate::rewriter::parameters::Shape;
    use crate::rewriter::writer::Writer;

    #[test]
    fn step_by_step_and_alone_scores_as_all_at_once_in_a_padded_batch() {
        let cache = || env::home_dir().unwrap().join(".cache/zhupi/models");
        let (id, models) =
            ("google-bert/bert-base-chinese", env::var_os("ZHUPI_MODELS").map_or_else(cache, PathBuf::from));
        let (backbone, processor) =
            (Backbone { id: id.into(), folder: models.join(id) }, Processor::open(Device::Cpu).unwrap());
        let encoder = Encoder::load(&backbone, &processor, Precision::Float).unwrap();
        let frame = Frame {
            shape: Shape { backbone: encoder.width(Taps::TOP), relations: 3 },
            centre: vec![0.0; encoder.width(Taps::SPREAD)],
            writer: Writer::load(&backbone, &encoder, [Precision::Float; 2], "的了").unwrap(),
            device: processor.device,
        };
        let (mut values, mut random) =
            (Parameters::first_values(frame.shape, &frame.device), fastrand::Rng::with_seed(1));
        values.iter_mut().for_each(|value| *value += (random.f32() - 0.5) / 10.0);
        let parameters = Parameters::new(frame.shape, &values, &frame.device, |matrix| matrix);
        let ids =
            ["我们到家", "他不但学习好，而且乐于助人。"].map(|text| encoder.tokenizer.tokenize(text).ids);
        let states = encode(&encoder, &[&ids[0], &ids[1]], &|_| ());
        let tree =
            [(3, 1), (1, 0), (0, 2), (3, 1)].map(|(head, relation)| Analysis { head, relation, tag: 0 });
        let sources = [
            Source { ids: &ids[1], states: &states[1], tree: &[] },
            Source { ids: &ids[0], states: &states[0], tree: &tree },
        ];

        let found = frame.search(&parameters, sources[1], &frame.read(&parameters, &sources[1..], None));
        assert!(found.iter().flat_map(|rewrite| &rewrite.0).any(|step| matches!(step, Step::Write(_))));
        let (memory, other) =
            (frame.read(&parameters, &sources, None), [Step::Write(frame.writer.tokens[0]); 20]);
        for (steps, log_probability) in found {
            let forced = frame.force(&parameters, &sources, &memory, &[&other, &steps]).verdicts(2)[1];
            assert!((forced.log_probability - log_probability).abs() < 1e-3, "{steps:?}");
        }
    }
}
