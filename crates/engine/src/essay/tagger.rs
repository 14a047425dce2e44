//! The edit tagger: reads the frozen states of a token and its neighbours, and says what to do there.
//!
//! Types are matched as in UTC: each type's description is encoded, and scored against each token.

use std::ops::Range;
use std::path::Path;

use burn::module::{Module, Param};
use burn::tensor::activation::relu;
use burn::tensor::{Device, Tensor, TensorData};
use serde::{Deserialize, Serialize};
use zhupi_domain::fault::FineFault;
use zhupi_domain::labels::Class;
use zhupi_domain::{Error, Result};
use zhupi_methods::learn::vector::{Scaler, softmax};
use zhupi_methods::tagging::proposals::{Opinion, TYPES};
use zhupi_methods::tagging::tags::{ACTIONS, GAPS};

use crate::encoder::{Dense, Encoder, Taps, mean_state};
use crate::session::Session;
use crate::training::new_matrix;
use crate::weights::{Weights, floats};

pub const FILE: &str = "zh-tagger.safetensors";
/// A few dimensions of BERT's states are huge. They are cut to this, so that a byte holds any value.
pub const LARGEST_STATE: f32 = 4.0;
const HIDDEN: usize = 256;
const MEANINGS: [&str; TYPES] = [
    "词语里少写了一个字",
    "写成了读音或字形相近的字",
    "该停顿的地方没有标点",
    "标点符号用得不对或多余",
    "句子缺少主语，或主语被介词淹没",
    "句子缺少动词",
    "动词后面缺少宾语或中心语",
    "缺少介词、助词、关联词或修饰语",
    "主语重复出现",
    "助词、介词、连词或副词多余",
    "词语意思重复，或两种句式杂糅",
    "词语或分句的先后顺序不对",
    "动词不能带这个宾语",
    "量词、关联词、修饰语或主谓配合不当",
    "前后矛盾、否定不当或两面对一面",
];

#[derive(Module, Debug)]
pub struct Network {
    pub first: Param<Tensor<2>>,
    second: Param<Tensor<2>>,
    /// Actions, then gaps.
    output: Param<Tensor<2>>,
    bias: Param<Tensor<2>>,
    /// Takes a description's vector to the hidden layer's space.
    matching: Param<Tensor<2>>,
}

#[derive(Serialize, Deserialize)]
struct About {
    backbone: String,
    steps: usize,
}

pub struct Tagger {
    pub network: Network,
    /// The backbone's vector of each type's description.
    pub descriptions: Tensor<2>,
    /// The mean of a token's states.
    pub centre: Vec<f32>,
    /// How far training has come.
    pub steps: usize,
}

impl Network {
    fn new(encoder: &Encoder, device: &Device) -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let mut matrix = |shape, spread| new_matrix(shape, spread, &mut random, device);
        Self {
            first: matrix([3 * encoder.width(Taps::SPREAD), HIDDEN], 0.015),
            second: matrix([HIDDEN, HIDDEN], 0.08),
            output: matrix([HIDDEN, ACTIONS + GAPS], 0.03),
            bias: matrix([1, ACTIONS + GAPS], 0.0),
            matching: matrix([encoder.width(Taps::TOP), HIDDEN], 0.05),
        }
    }

    /// Scores of actions, of gaps and of types, from the product of [`window`]s with `first`.
    pub fn scores(&self, first: Tensor<2>, descriptions: &Tensor<2>) -> [Tensor<2>; 3] {
        let hidden = relu(first);
        let hidden = relu(hidden.clone().matmul(self.second.val())) + hidden;
        let scores = hidden.clone().matmul(self.output.val()) + self.bias.val();
        let types = hidden.matmul(descriptions.clone().matmul(self.matching.val()).transpose());
        [scores.clone().narrow(1, 0, ACTIONS), scores.narrow(1, ACTIONS, GAPS), types]
    }
}

/// Appends the network's input for token `at` of a sentence's `states`. The ends stand in for their own neighbours.
pub fn window<T: Copy>(
    states: &[T],
    at: usize,
    centre: &[f32],
    value: impl Fn(T) -> f32,
    into: &mut Vec<f32>,
) {
    for token in [at.saturating_sub(1), at, (at + 1).min(states.len() / centre.len() - 1)] {
        into.extend(
            states[token * centre.len()..].iter().zip(centre).map(|(&state, centre)| value(state) - centre),
        );
    }
}

impl Tagger {
    pub fn untrained(encoder: &Encoder, centre: Vec<f32>, device: &Device) -> Self {
        let describe = |(fine, meaning): (&FineFault, &str)| {
            encoder.tokenizer.tokenize(&format!("{}：{meaning}", fine.chinese())).ids
        };
        let ids: Vec<Vec<u32>> = FineFault::ALL.iter().zip(MEANINGS).map(describe).collect();
        let inputs: Vec<&[u32]> = ids.iter().map(Vec::as_slice).collect();
        let vectors = encoder.states(&inputs, Taps::TOP, &|_| (), |at, states| {
            mean_state(states, 1..ids[at].len() - 1, encoder.width(Taps::TOP))
        });
        let scaler = Scaler::fit(&vectors.iter().map(Vec::as_slice).collect::<Vec<_>>());
        let descriptions =
            descriptions(vectors.iter().flat_map(|vector| scaler.apply(vector)).collect(), encoder);
        Self { network: Network::new(encoder, device), descriptions, centre, steps: 0 }
    }

    pub fn load(session: &Session, encoder: &Encoder, device: &Device) -> Result<Self> {
        let mut weights = Weights::<About>::parse(FILE, &session.weights(FILE)?)?;
        let backbone = &session.models.chinese.id;
        if weights.about.backbone != *backbone {
            return Err(Error::HeadsMissing { model: backbone.clone() });
        }
        Ok(Self {
            network: weights.take_module(FILE, Network::new(encoder, device))?,
            descriptions: descriptions(weights.take("descriptions")?, encoder),
            centre: weights.take("centre")?,
            steps: weights.about.steps,
        })
    }

    pub fn save(&self, backbone: &str, folder: &Path) -> Result<()> {
        let mut weights = Weights::new(About { backbone: backbone.to_owned(), steps: self.steps });
        weights.put_module(&self.network);
        weights.put("descriptions", &floats(self.descriptions.clone()));
        weights.put("centre", &self.centre);
        weights.save(folder, FILE)
    }
}

fn descriptions(values: Vec<f32>, encoder: &Encoder) -> Tensor<2> {
    Tensor::from_data(TensorData::new(values, [TYPES, encoder.width(Taps::TOP)]), &encoder.processor.device)
}

/// A trained tagger, with its large first product in the encoder's precision.
pub struct ReadyTagger {
    tagger: Tagger,
    first: Dense,
}

impl ReadyTagger {
    pub fn load(session: &Session, encoder: &Encoder) -> Result<Self> {
        let tagger = Tagger::load(session, encoder, &session.processor.device)?;
        Ok(Self {
            first: encoder.dense(&floats(tagger.network.first.val().transpose()), &[0.0; HIDDEN]),
            tagger,
        })
    }

    /// For each input of a batch, one opinion for each token.
    pub fn opinions(&self, states: &[f32], spans: &[Range<usize>]) -> Vec<Vec<Opinion>> {
        fn chances<const N: usize>(scores: &[f32]) -> [f32; N] {
            softmax(&scores[..N]).try_into().expect("one chance for each score")
        }
        let Tagger { network, descriptions, centre, .. } = &self.tagger;
        let shape = [spans.iter().map(Range::len).sum(), 3 * centre.len()];
        let mut windows = Vec::with_capacity(shape[0] * shape[1]);
        for span in spans {
            let states = &states[span.start * centre.len()..span.end * centre.len()];
            let cut = |state: f32| state.clamp(-LARGEST_STATE, LARGEST_STATE);
            (0..span.len()).for_each(|at| window(states, at, centre, cut, &mut windows));
        }
        let first =
            self.first.forward(Tensor::from_data(TensorData::new(windows, shape), &descriptions.device()));
        let scores = floats(Tensor::cat(network.scores(first, descriptions).into(), 1));
        let mut opinions = scores.chunks(ACTIONS + GAPS + TYPES).map(|row| Opinion {
            actions: chances(row),
            gaps: chances(&row[ACTIONS..]),
            types: chances(&row[ACTIONS + GAPS..]),
            ease: 0.0,
        });
        spans.iter().map(|span| opinions.by_ref().take(span.len()).collect()).collect()
    }
}
