//! The parts that the tracing networks are made of.

use super::tape::{Matrix, Tape, Value};

pub const WIDTH: usize = 32;

/// Gathers a network's weights, and starts them alike each time.
pub struct Maker {
    pub weights: Vec<Matrix>,
    random: fastrand::Rng,
    words: usize,
}

impl Maker {
    /// `words` is the size of the vocabulary.
    pub fn new(words: usize) -> Self {
        Self { weights: Vec::new(), random: fastrand::Rng::with_seed(0), words }
    }

    /// Uniform within ± `spread`.
    pub fn matrix(&mut self, [height, width]: [usize; 2], spread: f32) -> Value {
        let values = (0..height * width).map(|_| (2.0 * self.random.f32() - 1.0) * spread).collect();
        self.weights.push(Matrix { values, width });
        Value(self.weights.len() - 1)
    }

    pub fn table(&mut self, width: usize) -> Value {
        self.matrix([self.words, width], 0.1)
    }

    pub fn dense(&mut self, from: usize, to: usize) -> Dense {
        Dense {
            weights: self.matrix([from, to], (2.0 / from as f32).sqrt()),
            bias: self.matrix([1, to], 0.0),
        }
    }

    /// A last layer, which starts by saying nothing.
    pub fn verdict(&mut self, from: usize) -> Dense {
        Dense { weights: self.matrix([from, 1], 0.0), bias: self.matrix([1, 1], 0.0) }
    }

    pub fn lstm(&mut self) -> Lstm {
        let input = self.dense(WIDTH, 4 * WIDTH);
        // The forget gate starts open.
        self.weights[input.bias.0].values[WIDTH..2 * WIDTH].fill(1.5);
        Lstm { input, memory: self.matrix([WIDTH, 4 * WIDTH], 0.15) }
    }
}

pub struct Dense {
    weights: Value,
    bias: Value,
}

impl Dense {
    /// The `inputs` stand side by side.
    pub fn apply(&self, tape: &mut Tape, inputs: &[Value]) -> Value {
        tape.affine(inputs, self.weights, self.bias)
    }
}

pub struct Lstm {
    input: Dense,
    memory: Value,
}

impl Lstm {
    /// For each step, the state after the answers before it.
    pub fn before(&self, tape: &mut Tape, inputs: Value) -> Value {
        let drives = self.input.apply(tape, &[inputs]);
        tape.lstm(drives, self.memory)
    }
}
