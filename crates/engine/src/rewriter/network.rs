//! Reads the frozen states with their tree, and at each step points to the token to copy, or says to write one.
//!
//! The decoder does not attend to its own earlier steps. A cursor tells it what they did, which is cheaper, and
//! makes plain copying right before anything is learned.

use burn::tensor::activation::{relu, softmax};
use burn::tensor::{Device, Tensor};
use zhupi_methods::essay::copying::{Cursor, Standing};

use super::graph::{Graph, label_count};
use super::parameters::{HEAD, HEADS, Parameters, SLOTS, Shape, WIDTH, constant, indices, rows};
use super::writer::Writer;
use crate::essay::train::states::value;
use crate::parser::Analysis;
use crate::training::dropout;

/// The score of what cannot be chosen.
pub const BARRED: f32 = -1e4;
const DROPOUT: f32 = 0.15;
/// Facts and labels are few beside the states that they join, and would otherwise be learned slowly.
const LOUDNESS: f32 = 2.0;

/// A sentence as the frozen encoder and the parser have read it.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub ids: &'a [u32],
    pub states: &'a [u8],
    /// Empty to do without syntax.
    pub tree: &'a [Analysis],
}

/// The parts that training leaves as they are.
pub struct Frame {
    pub shape: Shape,
    /// The mean of a token's states.
    pub centre: Vec<f32>,
    pub writer: Writer,
    pub device: Device,
}

/// A batch of sources, each padded to `length`.
pub struct Memory {
    pub length: usize,
    states: Tensor<2>,
    keys: Tensor<3>,
    values: Tensor<3>,
}

/// A row for each cursor, with each source's padded to `steps`.
pub struct Decisions {
    pub steps: usize,
    pub states: Tensor<2>,
    /// The score for pointing to each place.
    pub places: Tensor<2>,
}

fn normed(input: Tensor<2>) -> Tensor<2> {
    input.clone() * (input.square().mean_dim(1) + 1e-5).sqrt().recip()
}

impl Frame {
    /// `random` is for dropout, in training.
    pub fn read(
        &self,
        parameters: &Parameters,
        sources: &[Source],
        random: Option<&mut fastrand::Rng>,
    ) -> Memory {
        let (count, width) = (sources.len(), self.centre.len());
        let length = sources.iter().map(|source| source.ids.len()).max().unwrap_or(0);
        let (mut inputs, mut around) = (Vec::with_capacity(count * length * width), Vec::new());
        let mut graph = Graph::default();
        for (row, source) in sources.iter().enumerate() {
            for token in source.states.chunks(width) {
                inputs.extend(token.iter().zip(&self.centre).map(|(&byte, centre)| value(byte) - centre));
            }
            inputs.resize((row + 1) * length * width, 0.0);
            let places =
                (0..length).flat_map(|at| [at.saturating_sub(1), at, (at + 1).min(source.ids.len() - 1)]);
            around.extend(places.map(|place| row * length + place));
            graph.push(source.tree, length, self.shape.relations);
        }
        let tokens = count * length;
        let mut states =
            normed(constant(inputs, [tokens, width], &self.device).matmul(parameters.read.clone()));
        if let Some(random) = random {
            states = dropout(states, DROPOUT, random);
        }
        let around = rows(states.clone(), &around).reshape([tokens, 3 * WIDTH]);
        let states = relu(around.matmul(parameters.neighbours.clone())) + states;

        let along = |arcs: Vec<f32>, matrix: &Tensor<2>| {
            let arcs = constant(arcs, [count, length, length], &self.device);
            let gathered = arcs.matmul(states.clone().reshape([count, length, WIDTH]));
            gathered.reshape([tokens, WIDTH]).matmul(matrix.clone())
        };
        let labels =
            constant(graph.labels, [tokens, label_count(self.shape.relations)], &self.device) * LOUDNESS;
        let syntax = states.clone().matmul(parameters.own.clone())
            + along(graph.heads, &parameters.heads)
            + along(graph.dependents, &parameters.dependents)
            + labels.matmul(parameters.labels.clone());
        let states = normed(relu(syntax) + states);
        let project =
            |matrix: &Tensor<2>| states.clone().matmul(matrix.clone()).reshape([count, length, HEAD]);
        Memory { length, keys: project(&parameters.key), values: project(&parameters.value), states }
    }

    /// `cursors` has at least one for each source.
    pub fn decide(&self, parameters: &Parameters, memory: &Memory, cursors: &[Vec<Cursor>]) -> Decisions {
        let (count, length) = (cursors.len(), memory.length);
        let steps = cursors.iter().map(Vec::len).max().unwrap_or(0);
        let padded: Vec<&Cursor> = cursors.iter().flat_map(|row| row.iter().cycle().take(steps)).collect();
        let total = padded.len();
        let (mut classes, mut priors) = (vec![0; total * length], vec![BARRED; total * length]);
        let mut padding = vec![BARRED; count * length];
        for (at, cursor) in padded.iter().enumerate() {
            for (place, standing) in cursor.standings().enumerate() {
                classes[at * length + place] = standing.class();
                priors[at * length + place] = standing.prior().unwrap_or(BARRED);
                padding[at / steps * length + place] = 0.0;
            }
        }
        let by_standing = |states: &Tensor<2>, matrix: &Tensor<2>, heads: usize| {
            let scores = states.clone().matmul(matrix.clone()).reshape([total * heads, Standing::CLASSES]);
            let classes: Vec<usize> = classes.chunks(length).flat_map(|row| row.repeat(heads)).collect();
            scores.gather(1, indices(&classes, [total * heads, length], &self.device))
        };
        let states = normed(self.inputs(parameters, memory, &padded, steps));

        // The heads share their keys and values.
        let queries = states.clone().matmul(parameters.query.clone()).reshape([count, steps * HEADS, HEAD]);
        let scores = queries.matmul(memory.keys.clone().transpose()) / (HEAD as f32).sqrt()
            + by_standing(&states, &parameters.attention_by_standing, HEADS).reshape([
                count,
                steps * HEADS,
                length,
            ])
            + constant(padding, [count, 1, length], &self.device);
        let context = softmax(scores, 2).matmul(memory.values.clone()).reshape([total, WIDTH]);
        let states = context.matmul(parameters.merge.clone()) + states;
        let inner = relu(states.clone().matmul(parameters.up.clone()));
        let states = normed(inner.matmul(parameters.down.clone()) + states);

        let sought = states.clone().matmul(parameters.pointer.clone()).reshape([count, steps, WIDTH]);
        let by_content = sought.matmul(memory.states.clone().reshape([count, length, WIDTH]).transpose());
        let scores = by_content.reshape([total, length]) / (4.0 * (WIDTH as f32).sqrt())
            + by_standing(&states, &parameters.pointer_by_standing, 1)
            + constant(priors, [total, length], &self.device);
        Decisions { steps, states, places: scores }
    }

    fn inputs(
        &self,
        parameters: &Parameters,
        memory: &Memory,
        cursors: &[&Cursor],
        steps: usize,
    ) -> Tensor<2> {
        // After the sources' tokens come a row of zeros, and then a row for each token that was written.
        let (nothing, mut written) = (memory.states.dims()[0], vec![None]);
        let (mut slots, mut facts) = (Vec::new(), vec![0.0; cursors.len() * Cursor::FACTS]);
        for (at, cursor) in cursors.iter().enumerate() {
            if !written.contains(&cursor.written) {
                written.push(cursor.written);
            }
            let first = at / steps * memory.length;
            slots.extend([
                first + cursor.last,
                first + cursor.next(),
                cursor.skipped().map_or(nothing, |run| first + run.start),
                nothing + written.iter().take_while(|&&token| token != cursor.written).count(),
            ]);
            cursor.facts().for_each(|fact| facts[at * Cursor::FACTS + fact] = LOUDNESS);
        }
        let written = self.writer.embed(&written, &self.device).matmul(parameters.written.clone());
        let slots = rows(Tensor::cat(vec![memory.states.clone(), written], 0), &slots);
        slots.reshape([cursors.len(), SLOTS * WIDTH]).matmul(parameters.slots.clone())
            + constant(facts, [cursors.len(), Cursor::FACTS], &self.device).matmul(parameters.facts.clone())
    }
}
