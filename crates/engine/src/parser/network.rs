//! Dozat and Manning's biaffine scorer, with a learned bias for distance in place of their LSTM.

use burn::module::{Module, Param};
use burn::tensor::activation::{log_softmax, relu};
use burn::tensor::{Device, Tensor, TensorData};
use zhupi_domain::Result;
use zhupi_methods::learn::vector::argmax;
use zhupi_methods::tree::best_tree;

use super::trained::About;
use crate::training::{cross_entropy, new_matrix};
use crate::weights::{Weights, floats};

const ARC: usize = 192;
const LABEL: usize = 96;
/// Distances are told apart up to this many words either way.
const REACH: usize = 10;
const DISTANCES: usize = 2 * REACH + 2;
const DROPOUT: f32 = 0.25;

/// A sentence: one vector for the root, and then one for each word.
pub type Nodes = Vec<Vec<f32>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Analysis {
    /// Counted from 1, with 0 for the root.
    pub head: usize,
    pub relation: usize,
    pub tag: usize,
}

#[derive(Module, Debug)]
pub struct Network {
    /// To a word's four roles: dependent and head for arcs, dependent and head for labels.
    roles: Param<Tensor<2>>,
    arc: Param<Tensor<2>>,
    distance: Param<Tensor<2>>,
    relation: Param<Tensor<2>>,
    tag: Param<Tensor<2>>,
}

/// A batch's words, each sentence padded to `length`, root included.
struct Roles {
    values: Tensor<2>,
    rows: usize,
    length: usize,
}

impl Roles {
    fn part(&self, start: usize, width: usize) -> Tensor<3> {
        self.values.clone().narrow(1, start, width).reshape([self.rows, self.length, width])
    }

    fn constant<const D: usize>(&self, values: Vec<f32>, shape: [usize; D]) -> Tensor<D> {
        Tensor::from_data(TensorData::new(values, shape), &self.values.device())
    }
}

impl Network {
    pub fn new(width: usize, about: &About, device: &Device) -> Self {
        let mut random = fastrand::Rng::with_seed(0);
        let mut matrix = |shape, spread| new_matrix(shape, spread, &mut random, device);
        Self {
            roles: matrix([width + 1, 2 * (ARC + LABEL)], (width as f32).sqrt().recip()),
            arc: matrix([ARC, ARC], 0.0),
            distance: matrix([ARC, DISTANCES], 0.0),
            relation: matrix([3 * LABEL, about.relations.len()], 0.0),
            tag: matrix([2 * (ARC + LABEL), about.tags.len()], 0.0),
        }
    }

    /// By name, as in the files that users have trained.
    pub fn put(&self, weights: &mut Weights<About>) {
        let Self { roles, arc, distance, relation, tag } = self;
        for (name, param) in
            [("roles", roles), ("arc", arc), ("distance", distance), ("relation", relation), ("tag", tag)]
        {
            weights.put_param(name, param);
        }
    }

    pub fn take(weights: &mut Weights<About>, device: &Device) -> Result<Self> {
        let mut take = |name| weights.take_param(name, device);
        Ok(Self {
            roles: take("roles")?,
            arc: take("arc")?,
            distance: take("distance")?,
            relation: take("relation")?,
            tag: take("tag")?,
        })
    }

    fn roles(&self, sentences: &[Nodes], mut keep: impl FnMut(f32) -> f32) -> Roles {
        let (rows, length) = (sentences.len(), sentences.iter().map(|words| words.len()).max().unwrap_or(0));
        let matrix = self.roles.val();
        let [width, _] = matrix.dims();
        let mut inputs = Vec::with_capacity(rows * length * width);
        for (row, words) in sentences.iter().enumerate() {
            for word in words {
                inputs.extend(word.iter().map(|&value| keep(value)).chain([1.0]));
            }
            inputs.resize((row + 1) * length * width, 0.0);
        }
        let inputs =
            Tensor::<2>::from_data(TensorData::new(inputs, [rows * length, width]), &matrix.device());
        Roles { values: relu(inputs.matmul(matrix)), rows, length }
    }

    /// For each word, a score for each possible head.
    fn arcs(&self, roles: &Roles, sentences: &[Nodes]) -> Tensor<2> {
        let Roles { rows, length, .. } = *roles;
        let dependents = roles.values.clone().narrow(1, 0, ARC);
        let projected = dependents.clone().matmul(self.arc.val()).reshape([rows, length, ARC]);
        let mut buckets = vec![0.0; length * DISTANCES * length];
        for word in 0..length {
            for head in 0..length {
                let bucket = if head == 0 {
                    DISTANCES - 1
                } else {
                    (head + REACH).saturating_sub(word).min(2 * REACH)
                };
                buckets[(word * DISTANCES + bucket) * length + head] = 1.0;
            }
        }
        let preferences =
            dependents.matmul(self.distance.val()).reshape([rows, length, DISTANCES]).swap_dims(0, 1);
        let by_distance =
            preferences.matmul(roles.constant(buckets, [length, DISTANCES, length])).swap_dims(0, 1);
        let padding = sentences
            .iter()
            .flat_map(|words| (0..length).map(|at| if at < words.len() { 0.0 } else { -1e4 }));
        let padding = roles.constant(padding.collect(), [rows, 1, length]);
        (projected.matmul(roles.part(ARC, ARC).transpose()) + by_distance + padding)
            .reshape([rows * length, length])
    }

    /// For each word, a score for each relation to the head that `heads` gives it.
    fn relations(&self, roles: &Roles, heads: &[Vec<usize>]) -> Tensor<2> {
        let Roles { rows, length, .. } = *roles;
        let mut picks = vec![0.0; rows * length * length];
        for (row, heads) in heads.iter().enumerate() {
            heads
                .iter()
                .enumerate()
                .for_each(|(word, head)| picks[(row * length + word + 1) * length + head] = 1.0);
        }
        let head = roles.constant(picks, [rows, length, length]).matmul(roles.part(2 * ARC + LABEL, LABEL));
        let dependent = roles.part(2 * ARC, LABEL);
        let pairs = Tensor::cat(vec![dependent.clone() * head.clone(), dependent, head], 2);
        pairs.reshape([rows * length, 3 * LABEL]).matmul(self.relation.val())
    }

    fn tags(&self, roles: &Roles) -> Tensor<2> {
        roles.values.clone().matmul(self.tag.val())
    }

    pub fn loss(&self, sentences: &[Nodes], truth: &[&[Analysis]], random: &mut fastrand::Rng) -> Tensor<1> {
        let roles =
            self.roles(sentences, |value| f32::from(random.f32() >= DROPOUT) * value / (1.0 - DROPOUT));
        let heads: Vec<Vec<usize>> =
            truth.iter().map(|words| words.iter().map(|word| word.head).collect()).collect();
        let targets = |pick: fn(&Analysis) -> usize| {
            truth.iter().flat_map(move |words| {
                (0..roles.length).map(move |at| words.get(at.checked_sub(1)?).map(pick))
            })
        };
        let total = cross_entropy(self.arcs(&roles, sentences), targets(|word| word.head))
            + cross_entropy(self.relations(&roles, &heads), targets(|word| word.relation))
            + cross_entropy(self.tags(&roles), targets(|word| word.tag));
        total / (roles.rows * roles.length) as f32
    }

    pub fn analyse(&self, sentences: &[Nodes]) -> Vec<Vec<Analysis>> {
        let roles = self.roles(sentences, |value| value);
        let length = roles.length;
        let arcs = floats(log_softmax(self.arcs(&roles, sentences), 1));
        let tree = |(words, arcs): (&Nodes, &[f32])| {
            best_tree(words.len() - 1, |head, word| arcs[word * length + head])
        };
        let heads: Vec<Vec<usize>> = sentences.iter().zip(arcs.chunks(length * length)).map(tree).collect();
        let best = |scores: Tensor<2>| -> Vec<usize> {
            let [_, classes] = scores.dims();
            floats(scores).chunks(classes).map(argmax).collect()
        };
        let (relations, tags) = (best(self.relations(&roles, &heads)), best(self.tags(&roles)));
        let sentence = |(row, heads): (usize, &Vec<usize>)| {
            let word =
                |(&head, at): (&usize, usize)| Analysis { head, relation: relations[at], tag: tags[at] };
            heads.iter().zip(row * length + 1..).map(word).collect()
        };
        heads.iter().enumerate().map(sentence).collect()
    }
}
