//! Rows of numbers, and their products.

use std::ops::Range;
use std::slice::{ChunksExact, ChunksExactMut};

use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions};
use rten_tensor::NdTensorView;

thread_local! {
    static GEMM: GemmExecutor = GemmExecutor::new();
}

#[derive(Clone)]
pub struct Matrix {
    pub values: Vec<f32>,
    pub width: usize,
}

impl Matrix {
    pub fn zeros(height: usize, width: usize) -> Self {
        Self { values: vec![0.0; height * width], width }
    }

    pub fn zeroed(&self) -> Self {
        Self::zeros(self.height(), self.width)
    }

    pub fn height(&self) -> usize {
        self.values.len() / self.width
    }

    pub fn row(&self, at: usize) -> &[f32] {
        &self.values[at * self.width..][..self.width]
    }

    pub fn row_mut(&mut self, at: usize) -> &mut [f32] {
        self.part_mut(&(at..at + 1))
    }

    pub fn rows(&self) -> ChunksExact<'_, f32> {
        self.values.chunks_exact(self.width)
    }

    pub fn rows_mut(&mut self) -> ChunksExactMut<'_, f32> {
        self.values.chunks_exact_mut(self.width)
    }

    pub fn view(&self) -> NdTensorView<'_, f32, 2> {
        self.part(&(0..self.height()))
    }

    pub fn part(&self, rows: &Range<usize>) -> NdTensorView<'_, f32, 2> {
        let values = &self.values[rows.start * self.width..rows.end * self.width];
        NdTensorView::from_data([rows.len(), self.width], values)
    }

    pub fn part_mut(&mut self, rows: &Range<usize>) -> &mut [f32] {
        &mut self.values[rows.start * self.width..rows.end * self.width]
    }
}

pub fn add_product(sums: &mut [f32], left: NdTensorView<f32, 2>, right: NdTensorView<f32, 2>) {
    let options = GemmOptions { beta: 1.0, ..Default::default() };
    GEMM.with(|gemm| gemm.gemm(sums, GemmInputA::Unpacked(left), GemmInputB::Unpacked(right), options))
        .expect("the shapes agree");
}
