//! The paper's network: attention with a decay in time, an LSTM, and the prediction.

use burn::module::{Module, Param};
use burn::tensor::Tensor;
use burn::tensor::activation::relu;
use zhupi_methods::tracing::FEATURES;

use super::batch::Batch;
use super::fitting::Tracing;
use super::layers::{Dense, Lstm, Maker, WIDTH, attend, thin};

const HIDDEN: usize = 64;
const DROPOUT: f32 = 0.3;

/// Which parts a network has. All but the whole are for comparison.
#[derive(Clone, Copy, PartialEq)]
pub enum Design {
    Whole,
    WithoutDecay,
    WithoutAttention,
    /// Questions, topics and answers alone, as in the paper.
    WithoutEvidence,
}

#[derive(Module, Debug)]
pub struct Network {
    table: Param<Tensor<2>>,
    evidence: Option<Dense>,
    attention: Option<Attention>,
    exercise: Dense,
    lstm: Lstm,
    hidden: Dense,
    verdict: Dense,
}

#[derive(Module, Debug)]
struct Attention {
    query: Dense,
    key: Dense,
    /// The logarithm of θ, over `RATE_SPEED`.
    rate: Option<Param<Tensor<2>>>,
}

/// Adam moves every weight at one pace, and a single rate has further to go than the others.
const RATE_SPEED: f32 = 5.0;

impl Attention {
    /// Equations 1 to 3. The values also carry how each earlier answer went.
    fn recall(&self, batch: &Batch, questions: &Tensor<2>, surprises: &Tensor<2>) -> Tensor<2> {
        let (queries, keys) = (self.query.apply(questions.clone()), self.key.apply(questions.clone()));
        let values = keys.clone() + questions.clone() * surprises.clone() + surprises.clone();
        let decay = self.rate.as_ref().map(|rate| {
            let theta = (rate.val() * RATE_SPEED).exp().reshape([1, 1, 1]);
            (batch.distances() * theta.neg()).exp()
        });
        attend(batch, [queries, keys, values], decay)
    }
}

impl Network {
    pub fn new(design: Design, make: &mut Maker) -> Self {
        let attention = (design != Design::WithoutAttention).then(|| Attention {
            query: make.dense(WIDTH, WIDTH),
            key: make.dense(WIDTH, WIDTH),
            rate: (design != Design::WithoutDecay).then(|| make.matrix([1, 1], 0.0)),
        });
        let evidence = (design != Design::WithoutEvidence).then(|| make.dense(FEATURES, WIDTH));
        let recalled = attention.as_ref().map_or(0, |_| WIDTH);
        let known = evidence.as_ref().map_or(0, |_| FEATURES);
        Self {
            table: make.table(WIDTH),
            exercise: make.dense(2 * WIDTH + recalled + 1, WIDTH),
            lstm: make.lstm(),
            hidden: make.dense(3 * WIDTH + recalled + known, HIDDEN),
            verdict: make.verdict(HIDDEN),
            evidence,
            attention,
        }
    }
}

impl Tracing for Network {
    fn odds(&self, batch: &Batch, mut random: Option<&mut fastrand::Rng>) -> Tensor<2> {
        let (surprises, features) = (batch.surprises(), self.evidence.as_ref().map(|_| batch.features()));
        let mut questions = batch.embed(self.table.val());
        if let Some((layer, features)) = self.evidence.as_ref().zip(features.clone()) {
            questions = questions + layer.apply(features);
        }
        let recalled =
            self.attention.as_ref().map(|attention| attention.recall(batch, &questions, &surprises));
        let answered = [questions.clone(), questions.clone() * surprises.clone(), surprises];
        let exercises = Tensor::cat(answered.into_iter().chain(recalled.clone()).collect(), 1);
        // Equation 10 reads the state after the answer that it predicts. This is the state before.
        let states = self.lstm.before(batch, relu(self.exercise.apply(exercises)));
        let known = [questions.clone() * states.clone(), questions, states];
        let known = Tensor::cat(known.into_iter().chain(recalled).chain(features).collect(), 1);
        self.verdict.apply(thin(relu(self.hidden.apply(known)), DROPOUT, &mut random))
    }
}
