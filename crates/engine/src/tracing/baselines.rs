//! The networks that the paper compares itself with, at the width of ours.

use burn::module::{Module, Param};
use burn::tensor::Tensor;
use burn::tensor::activation::{relu, sigmoid, softmax};

use super::batch::Batch;
use super::fitting::Tracing;
use super::layers::{Dense, Lstm, Maker, WIDTH, attend, thin};

const DROPOUT: f32 = 0.3;
const SLOTS: usize = 8;

/// A vector for each word answered right, and another for it answered wrong.
#[derive(Module, Debug)]
struct Answers {
    right: Param<Tensor<2>>,
    wrong: Param<Tensor<2>>,
}

impl Answers {
    fn new(make: &mut Maker) -> Self {
        Self { right: make.table(WIDTH), wrong: make.table(WIDTH) }
    }

    fn embed(&self, batch: &Batch) -> Tensor<2> {
        batch.embed(self.right.val()) * batch.credits()
            + batch.embed(self.wrong.val()) * (1.0 - batch.credits())
    }
}

/// Piech and others, 2015. Over questions in place of topics it is DKT-Q.
#[derive(Module, Debug)]
pub struct Dkt {
    answers: Answers,
    lstm: Lstm,
    outputs: Param<Tensor<2>>,
    biases: Param<Tensor<2>>,
}

impl Dkt {
    pub fn new(make: &mut Maker) -> Self {
        Self {
            answers: Answers::new(make),
            lstm: make.lstm(),
            outputs: make.table(WIDTH),
            biases: make.table(1),
        }
    }
}

impl Tracing for Dkt {
    fn odds(&self, batch: &Batch, mut random: Option<&mut fastrand::Rng>) -> Tensor<2> {
        let states = thin(self.lstm.before(batch, self.answers.embed(batch)), DROPOUT, &mut random);
        (states * batch.embed(self.outputs.val())).sum_dim(1) + batch.embed(self.biases.val())
    }
}

/// Zhang and others, 2017.
#[derive(Module, Debug)]
pub struct Dkvmn {
    table: Param<Tensor<2>>,
    answers: Answers,
    keys: Dense,
    start: Param<Tensor<2>>,
    erase: Dense,
    add: Dense,
    summary: Dense,
    verdict: Dense,
}

impl Dkvmn {
    pub fn new(make: &mut Maker) -> Self {
        Self {
            table: make.table(WIDTH),
            answers: Answers::new(make),
            keys: make.dense(WIDTH, SLOTS),
            start: make.matrix([SLOTS, WIDTH], 0.1),
            erase: make.dense(WIDTH, WIDTH),
            add: make.dense(WIDTH, WIDTH),
            summary: make.dense(2 * WIDTH, WIDTH),
            verdict: make.verdict(WIDTH),
        }
    }
}

impl Tracing for Dkvmn {
    fn odds(&self, batch: &Batch, mut random: Option<&mut fastrand::Rng>) -> Tensor<2> {
        let (questions, answers) = (batch.embed(self.table.val()), self.answers.embed(batch));
        let (rows, places) = (batch.windows.len(), questions.dims()[0]);
        let shares = softmax(self.keys.apply(questions.clone()), 1);
        let writes =
            vec![shares.clone(), sigmoid(self.erase.apply(answers.clone())), self.add.apply(answers).tanh()];
        let mut memory = self.start.val().reshape([1, SLOTS, WIDTH]);
        let memories = batch.recur(Tensor::cat(writes, 1), |write| {
            let shares = write.clone().narrow(1, 0, SLOTS).reshape([rows, SLOTS, 1]);
            let [erase, add] =
                [SLOTS, SLOTS + WIDTH].map(|at| write.clone().narrow(1, at, WIDTH).reshape([rows, 1, WIDTH]));
            memory = memory.clone() + shares * (add - memory.clone() * erase);
            memory.clone().reshape([rows, SLOTS * WIDTH])
        });
        let read = (memories.reshape([places, SLOTS, WIDTH]) * shares.reshape([places, SLOTS, 1])).sum_dim(1);
        let summary =
            self.summary.apply(Tensor::cat(vec![read.reshape([places, WIDTH]), questions], 1)).tanh();
        self.verdict.apply(thin(summary, DROPOUT, &mut random))
    }
}

/// Pandey and Karypis, 2019, with one head.
#[derive(Module, Debug)]
pub struct Sakt {
    table: Param<Tensor<2>>,
    answers: Answers,
    positions: Param<Tensor<2>>,
    query: Dense,
    key: Dense,
    value: Dense,
    inner: Dense,
    outer: Dense,
    verdict: Dense,
}

impl Sakt {
    pub fn new(make: &mut Maker) -> Self {
        let [query, key, value, inner, outer] = [(); 5].map(|()| make.dense(WIDTH, WIDTH));
        let positions = make.matrix([super::batch::WINDOW + 1, WIDTH], 0.1);
        let (table, answers, verdict) = (make.table(WIDTH), Answers::new(make), make.verdict(WIDTH));
        Self { table, answers, positions, query, key, value, inner, outer, verdict }
    }
}

impl Tracing for Sakt {
    fn odds(&self, batch: &Batch, mut random: Option<&mut fastrand::Rng>) -> Tensor<2> {
        let positions = self.positions.val().narrow(0, 0, batch.length).repeat_dim(0, batch.windows.len());
        let (questions, answers) = (batch.embed(self.table.val()), self.answers.embed(batch) + positions);
        let roles =
            [self.query.apply(questions.clone()), self.key.apply(answers.clone()), self.value.apply(answers)];
        let attended = normalise(attend(batch, roles, None) + questions);
        let refined = self.outer.apply(relu(self.inner.apply(attended.clone())));
        self.verdict.apply(normalise(thin(refined, DROPOUT, &mut random) + attended))
    }
}

fn normalise(rows: Tensor<2>) -> Tensor<2> {
    let centred = rows.clone() - rows.mean_dim(1);
    centred.clone() / ((centred.clone() * centred).mean_dim(1) + 1e-5).sqrt()
}
