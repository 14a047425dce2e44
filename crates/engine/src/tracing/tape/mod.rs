//! Records a pass through a small network, and runs it backwards for the gradients.
//!
//! A tensor library spends most of such a pass on bookkeeping: an LSTM of width 32 is a dozen tiny operations
//! for each answer. Here a whole layer is one operation, with its gradient written out, and nothing is padded.
//! A test in `fitting` holds every gradient to finite differences.

mod attention;
mod elements;
mod lstm;
mod matrix;
mod memory;

use std::borrow::Cow;
use std::ops::Index;

pub use self::matrix::Matrix;
use self::matrix::add_product;
use super::batch::{Batch, Step};
use zhupi_methods::learn::vector::add_scaled;

/// A matrix on a tape. Weights come first, so their values are the same on every tape.
/// Any other has a row for each step of the batch.
#[derive(Clone, Copy)]
pub struct Value(pub usize);

/// Passes the slope of the loss at an operation's result on to its inputs.
type Backward<'a> = Box<dyn FnOnce(&Tape, &Matrix, &Matrix, &mut Slopes) + 'a>;

pub struct Tape<'a> {
    pub batch: &'a Batch<'a>,
    /// Only training has it, and dropout.
    random: Option<fastrand::Rng>,
    values: Vec<Cow<'a, Matrix>>,
    operations: Vec<(Value, Backward<'a>)>,
    constants: Vec<usize>,
}

struct Slopes(Vec<Option<Matrix>>);

impl Slopes {
    /// For the caller to add to.
    fn of(&mut self, tape: &Tape, value: Value) -> &mut Matrix {
        self.0[value.0].get_or_insert_with(|| tape[value].zeroed())
    }
}

impl Index<Value> for Tape<'_> {
    type Output = Matrix;

    fn index(&self, value: Value) -> &Matrix {
        &self.values[value.0]
    }
}

impl<'a> Tape<'a> {
    pub fn new(weights: &'a [Matrix], batch: &'a Batch<'a>, random: Option<fastrand::Rng>) -> Self {
        let values = weights.iter().map(Cow::Borrowed).collect();
        Self { batch, random, values, operations: Vec::new(), constants: Vec::new() }
    }

    /// Each weight's gradient, given the slope of the loss at `result`.
    pub fn gradients(mut self, result: Value, slope: Matrix) -> Vec<Matrix> {
        let mut slopes = Slopes(vec![None; self.values.len()]);
        slopes.0[result.0] = Some(slope);
        while let Some((value, backward)) = self.operations.pop() {
            if let Some(slope) = slopes.0[value.0].take() {
                backward(&self, &self[value], &slope, &mut slopes);
            }
        }
        let weights = self.values.iter().take_while(|value| matches!(value, Cow::Borrowed(_)));
        weights.zip(slopes.0).map(|(weight, slope)| slope.unwrap_or_else(|| weight.zeroed())).collect()
    }

    fn keep(&mut self, matrix: Matrix) -> Value {
        self.values.push(Cow::Owned(matrix));
        Value(self.values.len() - 1)
    }

    /// `backward` gets the result and its slope.
    fn record(
        &mut self,
        result: Matrix,
        backward: impl FnOnce(&Tape, &Matrix, &Matrix, &mut Slopes) + 'a,
    ) -> Value {
        let value = self.keep(result);
        self.operations.push((value, Box::new(backward)));
        value
    }

    fn constant(&mut self, matrix: Matrix) -> Value {
        self.constants.push(self.values.len());
        self.keep(matrix)
    }

    fn needs_slope(&self, value: Value) -> bool {
        !self.constants.contains(&value.0)
    }

    pub fn input<const N: usize>(&mut self, row: impl Fn(&Step) -> [f32; N]) -> Value {
        let rows: Vec<[f32; N]> = self.batch.steps().map(row).collect();
        self.constant(Matrix { values: rows.into_flattened(), width: N })
    }

    /// The mean of the rows of `table` that stand for each step's question and topics.
    pub fn embed(&mut self, table: Value) -> Value {
        self.look_up(table, self.batch.steps().map(|step| &step.words[..]).collect())
    }

    /// For each bag, the mean of the rows of `table` that it names.
    pub fn look_up(&mut self, table: Value, bags: Vec<impl AsRef<[usize]> + 'a>) -> Value {
        let mut means = Matrix::zeros(bags.len(), self[table].width);
        for (mean, bag) in means.rows_mut().zip(bags.iter().map(AsRef::as_ref)) {
            bag.iter().for_each(|&at| add_scaled(mean, self[table].row(at), (bag.len() as f32).recip()));
        }
        self.record(means, move |tape, _, slope, slopes| {
            let table = slopes.of(tape, table);
            for (slope, bag) in slope.rows().zip(bags.iter().map(AsRef::as_ref)) {
                bag.iter().for_each(|&at| add_scaled(table.row_mut(at), slope, (bag.len() as f32).recip()));
            }
        })
    }

    /// The `inputs` side by side, times `weights`, plus `bias`.
    pub fn affine(&mut self, inputs: &[Value], weights: Value, bias: Value) -> Value {
        let mut result = Matrix { values: self[bias].values.repeat(self.batch.length()), ..self[bias] };
        let (mut parts, mut first) = (Vec::new(), 0);
        for &input in inputs {
            let rows = first..first + self[input].width;
            add_product(&mut result.values, self[input].view(), self[weights].part(&rows));
            first = rows.end;
            parts.push((input, rows));
        }
        self.record(result, move |tape, _, slope, slopes| {
            let bias = &mut slopes.of(tape, bias).values;
            slope.rows().for_each(|row| add_scaled(bias, row, 1.0));
            for (input, rows) in parts {
                let own = slopes.of(tape, weights).part_mut(&rows);
                add_product(own, tape[input].view().transposed(), slope.view());
                if tape.needs_slope(input) {
                    let weights = tape[weights].part(&rows).transposed();
                    add_product(&mut slopes.of(tape, input).values, slope.view(), weights);
                }
            }
        })
    }
}
