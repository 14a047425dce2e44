//! An LSTM's way through each window.

use std::array::from_fn;

use rten_simd::{Isa, SimdOp, SimdUnaryOp};
use rten_tensor::AsView;
use rten_vecmath::{Sigmoid, Tanh};
use zhupi_methods::learn::vector::add_scaled;

use super::matrix::add_product;
use super::{Matrix, Tape, Value};
use crate::tracing::layers::WIDTH;

type Row = [f32; WIDTH];

/// What the way back needs of one answer.
struct Turn {
    /// To write, to keep and to read, and then the news.
    gates: [Row; 4],
    old_cell: Row,
    /// The tanh of the new cell.
    shown: Row,
}

/// A vector times a matrix with `N` columns, too small for a matrix library to pay.
struct Product<'a, const N: usize>(&'a [f32], &'a [f32]);

impl<const N: usize> SimdOp for Product<'_, N> {
    type Output = [f32; N];

    /// Inlined, the loop is compiled for each instruction set, and the sums stay in registers.
    #[inline(always)]
    fn eval<I: Isa>(self, _: I) -> [f32; N] {
        let mut sums = [0.0; N];
        for (factor, row) in self.0.iter().zip(self.1.as_chunks::<N>().0) {
            for at in 0..N {
                sums[at] += factor * row[at];
            }
        }
        sums
    }
}

impl Turn {
    fn take(drive: &[f32], memory: &[f32], state: &mut Row, cell: &mut Row) -> Self {
        let recalled = Product::<{ 4 * WIDTH }>(state, memory).dispatch();
        let mut gates = [[0.0; WIDTH]; 4];
        let all = gates.as_flattened_mut();
        all.iter_mut().zip(drive.iter().zip(&recalled)).for_each(|(gate, (a, b))| *gate = a + b);
        Sigmoid {}.map_mut(all);
        let ([write, keep, read, news], old_cell) = (&gates, *cell);
        // 2σ(x) - 1 is tanh(x / 2), and lets one sigmoid serve all four.
        *cell = from_fn(|at| keep[at] * old_cell[at] + write[at] * (2.0 * news[at] - 1.0));
        let mut shown = *cell;
        Tanh {}.map_mut(&mut shown);
        *state = from_fn(|at| read[at] * shown[at]);
        Self { gates, old_cell, shown }
    }

    /// From the slopes at the new state and cell, gives that at the drive, and leaves that at the old cell.
    fn undo(&self, at_state: &Row, at_cell: &mut Row) -> [Row; 4] {
        let Self { gates: [write, keep, read, news], old_cell, shown } = self;
        let mut slopes = [[0.0; WIDTH]; 4];
        for at in 0..WIDTH {
            let whole = at_cell[at] + at_state[at] * read[at] * (1.0 - shown[at] * shown[at]);
            slopes[0][at] = whole * (2.0 * news[at] - 1.0);
            slopes[1][at] = whole * old_cell[at];
            slopes[2][at] = at_state[at] * shown[at];
            slopes[3][at] = whole * 2.0 * write[at];
            at_cell[at] = whole * keep[at];
        }
        for (slope, gate) in slopes.as_flattened_mut().iter_mut().zip(self.gates.as_flattened()) {
            *slope *= gate * (1.0 - gate);
        }
        slopes
    }
}

impl Tape<'_> {
    /// Each step's state after the answers *before* it. `drives` is what each answer adds to the four gates,
    /// and `memory` turns the state into the rest.
    pub fn lstm(&mut self, drives: Value, memory: Value) -> Value {
        let mut states = Matrix::zeros(self.batch.length(), WIDTH);
        let mut turns = Vec::with_capacity(self.batch.length());
        for (rows, steps) in self.batch.windows() {
            let (mut state, mut cell) = ([0.0; WIDTH], [0.0; WIDTH]);
            for (row, step) in rows.zip(steps) {
                states.row_mut(row).copy_from_slice(&state);
                let take = || Turn::take(self[drives].row(row), &self[memory].values, &mut state, &mut cell);
                turns.push(step.is_remembered.then(take));
            }
        }
        self.record(states, move |tape, states, slope, slopes| {
            let (mut at_drives, turned) = (tape[drives].zeroed(), tape[memory].view().transposed().to_vec());
            for (rows, _) in tape.batch.windows() {
                let (mut at_state, mut at_cell) = ([0.0; WIDTH], [0.0; WIDTH]);
                for row in rows.rev() {
                    if let Some(turn) = &turns[row] {
                        let at_drive = at_drives.row_mut(row);
                        at_drive.copy_from_slice(turn.undo(&at_state, &mut at_cell).as_flattened());
                        at_state = Product(at_drive, &turned).dispatch();
                    }
                    add_scaled(&mut at_state, slope.row(row), 1.0);
                }
            }
            add_product(&mut slopes.of(tape, memory).values, states.view().transposed(), at_drives.view());
            add_scaled(&mut slopes.of(tape, drives).values, &at_drives.values, 1.0);
        })
    }
}
