//! The paper's network: attention with a decay in time, an LSTM, and the prediction.

use zhupi_methods::tracing::FEATURES;

use super::fitting::Tracing;
use super::layers::{Dense, Lstm, Maker, WIDTH};
use super::tape::{Tape, Value};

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

pub struct Network {
    table: Value,
    evidence: Option<Dense>,
    attention: Option<Attention>,
    exercise: Dense,
    lstm: Lstm,
    hidden: Dense,
    verdict: Dense,
}

struct Attention {
    query: Dense,
    key: Dense,
    /// Sets θ.
    rate: Option<Value>,
}

impl Attention {
    /// Equations 1 to 3. The values also carry the `outcomes`: how each earlier answer went.
    fn recall(&self, tape: &mut Tape, questions: Value, outcomes: [Value; 2]) -> Value {
        let (queries, keys) = (self.query.apply(tape, &[questions]), self.key.apply(tape, &[questions]));
        let values = outcomes.into_iter().fold(keys, |sum, outcome| tape.add(sum, outcome));
        tape.attend([queries, keys, values], self.rate)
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
    fn odds(&self, tape: &mut Tape) -> Value {
        let (surprise, surprises) =
            (tape.input(|step| [step.surprise]), tape.input(|step| [step.surprise; WIDTH]));
        let (mut questions, mut features) = (tape.embed(self.table), None);
        if let Some(layer) = &self.evidence {
            let evidence = *features.insert(tape.input(|step| *step.features));
            let evidence = layer.apply(tape, &[evidence]);
            questions = tape.add(questions, evidence);
        }
        let answered = tape.multiply(questions, surprises);
        let recalled =
            self.attention.as_ref().map(|attention| attention.recall(tape, questions, [answered, surprises]));
        let exercises =
            self.exercise.apply(tape, &[&[questions, answered, surprise], recalled.as_slice()].concat());
        let exercises = tape.relu(exercises);
        // Equation 10 reads the state after the answer that it predicts. This is the state before.
        let states = self.lstm.before(tape, exercises);
        let known = [tape.multiply(questions, states), questions, states];
        let hidden = self.hidden.apply(tape, &[&known, recalled.as_slice(), features.as_slice()].concat());
        let hidden = tape.relu(hidden);
        let hidden = tape.dropout(hidden, DROPOUT);
        self.verdict.apply(tape, &[hidden])
    }
}
