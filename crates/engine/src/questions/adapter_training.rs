//! Trains a LoRA adapter through the same pooling that the heads use, on all three labels at once.

use burn::module::{Module, Param};
use burn::tensor::{Tensor, TensorData};
use zhupi_domain::Result;
use zhupi_domain::labels::{LabelledQuestion, Language};
use zhupi_methods::question::weights::Scheme;

use super::Aspect;
use super::reader::{Reader, Reading, Weighing};
use crate::encoder::{Adapter, Encoder, Pass, Precision};
use crate::training::{Schedule, cross_entropy, fit, new_matrix};

/// The share of tokens hidden in each batch, so that no label hangs on one word of a topic.
const TOKEN_DROPOUT: f32 = 0.08;

#[derive(Module, Debug)]
struct Learner {
    adapter: Adapter,
    /// One for each aspect. They are thrown away: the heads are fitted afresh on the adapted vectors.
    outputs: Vec<Param<Tensor<2>>>,
}

fn schedule(language: Language) -> Schedule {
    let knob = |name: &str, default: f64| std::env::var(name).map_or(default, |value| value.parse().unwrap());
    match language {
        Language::Zh => Schedule {
            epochs: knob("ZH_EPOCHS", 4.0) as usize,
            learning_rate: knob("ZH_RATE", 1e-3),
            budget: knob("ZH_BUDGET", 3072.0) as usize,
        },
        Language::En => Schedule {
            epochs: knob("EN_EPOCHS", 8.0) as usize,
            learning_rate: knob("EN_RATE", 2e-3),
            budget: knob("EN_BUDGET", 2048.0) as usize,
        },
    }
}

/// For each aspect, each token's share in the pooled vector.
fn token_shares(reading: &Reading, weighing: &Weighing) -> [Vec<f32>; 3] {
    Aspect::ALL.map(|aspect| {
        let mut shares = vec![0.0; reading.ids.len()];
        let weights = weighing.word_weights(&reading.wording, aspect, Scheme::CstfposIdf);
        for (tokens, weight) in reading.word_tokens.iter().zip(weights) {
            shares[tokens.clone()].iter_mut().for_each(|share| *share += weight / tokens.len() as f32);
        }
        shares
    })
}

pub fn train_adapter(
    reader: &Reader,
    rows: &[(&LabelledQuestion, &Reading)],
    weighing: &Weighing,
) -> Result<Adapter> {
    let Reader { session, language, .. } = *reader;
    let encoder = Encoder::load(session.backbone(language), &session.processor, Precision::Float)?;
    let (device, width) = (session.processor.device.clone().autodiff(), encoder.width());
    let layers: usize = std::env::var("LAYERS").map_or(12, |value| value.parse().unwrap());
    let mut random = fastrand::Rng::with_seed(0);
    let outputs =
        Aspect::ALL.map(|aspect| new_matrix([2 * width, aspect.classes()], 0.01, &mut random, &device));
    let learner = Learner { adapter: Adapter::new(&encoder, layers, &device), outputs: outputs.into() };
    let shares: Vec<_> = rows.iter().map(|(_, reading)| token_shares(reading, weighing)).collect();
    let lengths: Vec<usize> = rows.iter().map(|(_, reading)| encoder.padded(reading.ids.len())).collect();

    let learner = fit(session, learner, &lengths, &schedule(language), |learner, group, random| {
        let mut hide = |id: &u32| if random.f32() < TOKEN_DROPOUT { encoder.tokenizer.mask } else { *id };
        let inner = |at: usize| &rows[at].1.ids[1..rows[at].1.ids.len() - 1];
        let ids: Vec<Vec<u32>> = group
            .iter()
            .map(|&at| encoder.tokenizer.frame(&inner(at).iter().map(&mut hide).collect::<Vec<_>>()))
            .collect();
        let batch = encoder.batch(ids.iter().map(Vec::as_slice).collect());
        let (count, length) = (group.len(), batch.length);
        // The three poolings, then one that picks `[CLS]`.
        let mut poolings = vec![0.0_f32; count * 4 * length];
        for (row, &at) in poolings.chunks_mut(4 * length).zip(group) {
            row.chunks_mut(length)
                .zip(&shares[at])
                .for_each(|(to, from)| to[..from.len()].copy_from_slice(from));
            row[3 * length] = 1.0;
        }
        // Below the adapter nothing is learned, so the faster encoder does that part.
        let below = reader.encoder.forward(&batch, Pass { adapter: None, skipped_layers: layers });
        let adapted = Pass { adapter: Some(&learner.adapter), skipped_layers: 0 };
        let states = encoder.forward_from(encoder.depth() - layers, below, &batch, adapted);
        let poolings = Tensor::<3>::from_data(TensorData::new(poolings, [count, 4, length]), &device);
        let pooled = poolings.matmul(states.reshape([count, length, width])).reshape([count, 4 * width]);
        let part = |at: usize| pooled.clone().narrow(1, at * width, width);
        let losses = Aspect::ALL.iter().zip(&learner.outputs).map(|(&aspect, output)| {
            let scores = Tensor::cat(vec![part(aspect as usize), part(3)], 1).matmul(output.val());
            cross_entropy(scores, group.iter().map(|&at| aspect.label(rows[at].0)))
        });
        // Between a sum and a mean, so that neither the many short questions nor the few long ones rule a step.
        losses.reduce(Tensor::add).expect("there are aspects") / (count as f32).sqrt()
    });
    Ok(learner.adapter.valid())
}
