//! The networks that the paper compares itself with, at the width of ours.

use super::fitting::Tracing;
use super::layers::{Dense, Lstm, Maker, WIDTH};
use super::tape::{Tape, Value};

const DROPOUT: f32 = 0.3;
const SLOTS: usize = 8;

/// A vector for each word answered right, and another for it answered wrong.
struct Answers {
    right: Value,
    wrong: Value,
}

impl Answers {
    fn new(make: &mut Maker) -> Self {
        Self { right: make.table(WIDTH), wrong: make.table(WIDTH) }
    }

    fn embed(&self, tape: &mut Tape) -> Value {
        let won = tape.input(|step| [step.credit.unwrap_or(0.0); WIDTH]);
        let lost = tape.input(|step| [1.0 - step.credit.unwrap_or(0.0); WIDTH]);
        let (right, wrong) = (tape.embed(self.right), tape.embed(self.wrong));
        let (right, wrong) = (tape.multiply(right, won), tape.multiply(wrong, lost));
        tape.add(right, wrong)
    }
}

/// Piech and others, 2015. Over questions in place of topics it is DKT-Q.
pub struct Dkt {
    answers: Answers,
    lstm: Lstm,
    outputs: Value,
    biases: Value,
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
    fn odds(&self, tape: &mut Tape) -> Value {
        let answers = self.answers.embed(tape);
        let states = self.lstm.before(tape, answers);
        let (states, outputs) = (tape.dropout(states, DROPOUT), tape.embed(self.outputs));
        let products = tape.multiply(states, outputs);
        let (odds, biases) = (tape.sum_rows(products), tape.embed(self.biases));
        tape.add(odds, biases)
    }
}

/// Zhang and others, 2017.
pub struct Dkvmn {
    table: Value,
    answers: Answers,
    keys: Dense,
    start: Value,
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
    fn odds(&self, tape: &mut Tape) -> Value {
        let (questions, answers) = (tape.embed(self.table), self.answers.embed(tape));
        let scores = self.keys.apply(tape, &[questions]);
        let [erase, add] = [&self.erase, &self.add].map(|layer| layer.apply(tape, &[answers]));
        let writes = [tape.softmax(scores), tape.sigmoid(erase), tape.tanh(add)];
        let read = tape.read_slots(self.start, writes);
        let summary = self.summary.apply(tape, &[read, questions]);
        let summary = tape.tanh(summary);
        let summary = tape.dropout(summary, DROPOUT);
        self.verdict.apply(tape, &[summary])
    }
}

/// Pandey and Karypis, 2019, with one head.
pub struct Sakt {
    table: Value,
    answers: Answers,
    positions: Value,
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
    fn odds(&self, tape: &mut Tape) -> Value {
        let places =
            tape.batch.windows().flat_map(|(rows, _)| (0..rows.len()).map(|place| [place])).collect();
        let (positions, answers) = (tape.look_up(self.positions, places), self.answers.embed(tape));
        let (questions, answers) = (tape.embed(self.table), tape.add(answers, positions));
        let roles = [(&self.query, questions), (&self.key, answers), (&self.value, answers)]
            .map(|(layer, input)| layer.apply(tape, &[input]));
        let attended = tape.attend(roles, None);
        let attended = tape.add(attended, questions);
        let attended = tape.normalise(attended);
        let inner = self.inner.apply(tape, &[attended]);
        let inner = tape.relu(inner);
        let refined = self.outer.apply(tape, &[inner]);
        let refined = tape.dropout(refined, DROPOUT);
        let refined = tape.add(refined, attended);
        let refined = tape.normalise(refined);
        self.verdict.apply(tape, &[refined])
    }
}
