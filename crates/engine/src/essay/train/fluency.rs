//! Fits the fluency network on graded essays.

use burn::module::Module;
use burn::tensor::activation::softmax;
use burn::tensor::{Device, Tensor, TensorData};
use rayon::prelude::*;
use zhupi_domain::essay::Edit;
use zhupi_domain::habits::Habits;
use zhupi_methods::learn::linear::one_hot;
use zhupi_methods::learn::vector::Scaler;
use zhupi_methods::tagging::choice::choose;

use crate::essay::corpus::GradedEssay;
use crate::essay::fluency::{GRADES, Grader, Network, Outline, Recipe};
use crate::essay::rankers::Rankers;
use crate::essay::reader::{Findings, Reader};
use crate::session::Session;
use crate::training::{self, Schedule, cross_entropy, dropout};

const SCHEDULE: Schedule = Schedule { epochs: 4, learning_rate: 2e-3, budget: 768 };
const DROPOUT: f32 = 0.3;

pub struct Marked<'a> {
    pub essay: &'a GradedEssay,
    pub findings: &'a [Findings],
    pub edits: Vec<Edit>,
}

pub fn marked<'a>(
    reader: &Reader,
    rankers: &Rankers,
    essays: &'a [GradedEssay],
    findings: &'a [Vec<Findings>],
) -> Vec<Marked<'a>> {
    let mark = |(essay, findings): (&'a GradedEssay, &'a Vec<Findings>)| Marked {
        essay,
        findings,
        edits: choose(rankers.suggest(&reader.vocabulary, &essay.text, findings), 0.0),
    };
    essays.par_iter().zip(findings).map(mark).collect()
}

/// One less the mean of the classes' soft F1, so that the commonest grade does not rule.
fn dice_loss(scores: Tensor<2>, grades: &[usize]) -> Tensor<1> {
    let truth =
        TensorData::new(grades.iter().flat_map(|&grade| one_hot(grade, GRADES)).collect(), scores.dims());
    let truth = Tensor::<2>::from_data(truth, &scores.device());
    let chances = softmax(scores, 1);
    let shared = (chances.clone() * truth.clone()).sum_dim(0) * 2.0 + 1.0;
    (shared / ((chances.clone() * chances + truth).sum_dim(0) + 1.0)).mean().neg() + 1.0
}

pub fn fit(session: &Session, essays: &[&Marked], recipe: Recipe) -> Grader {
    let outlines: Vec<Outline> = essays.iter().map(|marked| Outline::new(marked.findings)).collect();
    let scaler =
        Scaler::fit(&outlines.iter().flat_map(|outline| outline.vectors.clone()).collect::<Vec<_>>());
    let (width, device) = (scaler.mean.len(), Device::flex().autodiff());
    let lengths: Vec<usize> = outlines.iter().map(|outline| outline.vectors.len()).collect();
    let loss = |network: &Network, group: &[usize], random: &mut fastrand::Rng| {
        let (count, length) = (group.len(), lengths[group[0]]);
        let (mut vectors, mut shares) = (Vec::new(), Vec::new());
        for (row, &at) in (1..).zip(group) {
            vectors.extend(outlines[at].vectors.iter().flat_map(|vector| scaler.apply(vector)));
            vectors.resize(row * length * width, 0.0);
            shares.extend(&outlines[at].shares);
            shares.resize(row * length, 0.0_f32);
        }
        let vectors = Tensor::from_data(TensorData::new(vectors, [count * length, width]), &device);
        let passages = network.passages(vectors, count).reshape([count as i32, length as i32, -1]);
        let pooled =
            Tensor::<3>::from_data(TensorData::new(shares, [count, 1, length]), &device).matmul(passages);
        let pooled = pooled.reshape([count as i32, -1]);
        let grades: Vec<usize> = group.iter().map(|&at| essays[at].essay.language as usize).collect();
        let sample = |_| {
            let scores = network.scores(dropout(pooled.clone(), DROPOUT, random));
            let entropy = cross_entropy(scores.clone(), grades.iter().copied().map(Some)) / count as f32;
            if recipe.dice { entropy + dice_loss(scores, &grades) } else { entropy }
        };
        (0..recipe.dropout_samples).map(sample).reduce(Tensor::add).expect("there is a sample")
    };
    let network =
        training::fit(session, Network::new(width, recipe, &device), &lengths, &SCHEDULE, loss).valid();
    let grader = Grader { network, scaler, lift: 0.0 };
    let cost =
        |marked: &&Marked| grader.assess(marked.findings, &marked.edits, &Habits::default()).fault_cost;
    Grader { lift: essays.iter().map(cost).sum::<f32>() / essays.len() as f32, ..grader }
}
