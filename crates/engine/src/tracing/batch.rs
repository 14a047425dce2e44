//! Cuts histories into windows, and lays windows out as tensors.

use burn::tensor::{Device, Int, Tensor, TensorData};
use zhupi_domain::tracing::Attempt;
use zhupi_methods::learn::vector::sigmoid;
use zhupi_methods::tracing::{FEATURES, Record};

use super::vocabulary::Vocabulary;

/// The paper's sequence length.
pub const WINDOW: usize = 200;
/// A later window begins with this many earlier answers. Those before them reach it through the evidence.
const CONTEXT: usize = 60;
/// What each answer adds to the distance in time, which is in weeks.
const TICK: f32 = 0.02;
const WEEK: f64 = 604_800.0;

#[derive(Clone, Copy)]
struct Step<'a> {
    attempt: &'a Attempt,
    features: &'a [f32; FEATURES],
    /// The log-odds that the network corrects.
    base: f32,
    clock: f32,
}

pub struct Window<'a> {
    pub student: usize,
    /// How many of the first steps belong to an earlier window.
    context: usize,
    steps: Vec<Step<'a>>,
}

impl<'a> Window<'a> {
    /// Where a window ends depends on no later attempt.
    pub fn cut(student: usize, record: &'a Record, bases: impl Iterator<Item = f32>) -> Vec<Self> {
        let mut windows: Vec<Self> = Vec::new();
        let mut answers: Vec<Step> = Vec::new();
        for ((attempt, evidence), base) in record.attempts.iter().zip(&record.evidence).zip(bases) {
            let clock = answers.last().map_or(0.0, |last| {
                let weeks = attempt.time.zip(last.attempt.time).map(|(now, then)| (now - then) / WEEK);
                last.clock + TICK + weeks.unwrap_or(0.0).clamp(0.0, 52.0) as f32
            });
            let step = Step { attempt, features: &evidence.features, base, clock };
            match windows.last_mut().filter(|window| window.steps.len() < WINDOW) {
                Some(window) => window.steps.push(step),
                None => {
                    let context = &answers[answers.len().saturating_sub(CONTEXT)..];
                    windows.push(Self {
                        student,
                        context: context.len(),
                        steps: [context, &[step]].concat(),
                    });
                }
            }
            answers.extend(attempt.credit.map(|_| step));
        }
        windows
    }

    /// A blank step comes first, so that the first attempt has something to look back at.
    pub fn length(&self) -> usize {
        self.steps.len() + 1
    }

    /// Of the values of its row in a batch, those that belong to it.
    pub fn own<'b>(&self, row: &'b [f32]) -> &'b [f32] {
        &row[self.context + 1..self.length()]
    }

    fn step(&self, place: usize) -> Option<&Step<'a>> {
        self.steps.get(place.checked_sub(1)?)
    }

    /// The places of the blank step and of the attempts that have a credit.
    fn answered(&self) -> Vec<usize> {
        (0..self.length())
            .filter(|&at| self.step(at).is_none_or(|step| step.attempt.credit.is_some()))
            .collect()
    }
}

/// Unless a tensor says otherwise, it has a row for each place of each window.
pub struct Batch<'a> {
    pub windows: Vec<&'a Window<'a>>,
    /// What every window is padded to.
    pub length: usize,
    pub vocabulary: &'a Vocabulary,
    pub device: &'a Device,
}

impl<'a> Batch<'a> {
    pub fn new(windows: Vec<&'a Window<'a>>, vocabulary: &'a Vocabulary, device: &'a Device) -> Self {
        let length = windows.iter().map(|window| window.length()).max().unwrap_or(1);
        Self { windows, length, vocabulary, device }
    }

    fn steps(&self) -> impl Iterator<Item = Option<&Step<'a>>> {
        self.windows.iter().flat_map(|window| (0..self.length).map(|place| window.step(place)))
    }

    fn tensor<const D: usize>(&self, values: Vec<f32>, shape: [usize; D]) -> Tensor<D> {
        Tensor::from_data(TensorData::new(values, shape), self.device)
    }

    fn indices(&self, indices: impl IntoIterator<Item = usize>) -> Tensor<1, Int> {
        let indices: Vec<i32> = indices.into_iter().map(|index| index as i32).collect();
        let shape = [indices.len()];
        Tensor::from_data(TensorData::new(indices, shape), self.device)
    }

    fn columns<const N: usize>(&self, values: impl Fn(&Step) -> Option<[f32; N]>) -> Tensor<2> {
        let values = self.steps().flat_map(|step| step.and_then(&values).unwrap_or([0.0; N]));
        self.tensor(values.collect(), [self.windows.len() * self.length, N])
    }

    pub fn features(&self) -> Tensor<2> {
        self.columns(|step| Some(*step.features))
    }

    pub fn bases(&self) -> Tensor<2> {
        self.columns(|step| Some([step.base]))
    }

    pub fn credits(&self) -> Tensor<2> {
        self.columns(|step| Some([step.attempt.credit?]))
    }

    /// How much better each answer was than its base, between -2 and 2.
    pub fn surprises(&self) -> Tensor<2> {
        self.columns(|step| Some([2.0 * (step.attempt.credit? - sigmoid(step.base))]))
    }

    /// 1 for the answers that a window has to predict.
    pub fn targets(&self) -> Tensor<2> {
        let row = |window: &&'a Window<'a>| {
            let window = *window;
            (0..self.length).map(move |place| f32::from(place > window.context && place < window.length()))
        };
        self.tensor(self.windows.iter().flat_map(row).collect(), [self.windows.len() * self.length, 1])
            * self.columns(|step| step.attempt.credit.map(|_| [1.0]))
    }

    /// The mean of the rows of `table` that stand for each attempt's question and topics.
    pub fn embed(&self, table: Tensor<2>) -> Tensor<2> {
        let bags: Vec<Vec<usize>> = self
            .steps()
            .map(|step| step.map_or_else(Vec::new, |step| self.vocabulary.of(step.attempt)))
            .collect();
        let (mut places, mut shares) = (Vec::new(), Vec::new());
        for (place, bag) in bags.iter().enumerate() {
            places.extend(bag.iter().map(|_| place));
            shares.extend(bag.iter().map(|_| (bag.len() as f32).recip()));
        }
        let shape = [shares.len(), 1];
        let zeros = Tensor::zeros([bags.len(), table.dims()[1]], self.device);
        let rows = table.select(0, self.indices(bags.concat())) * self.tensor(shares, shape);
        zeros.select_assign(0, self.indices(places), rows, burn::tensor::IndexingUpdateOp::Add)
    }

    /// For each window, a value for each place and each place that it might look at.
    fn pairs(&self, value: impl Fn(&Window, usize, usize) -> f32, hidden: f32) -> Tensor<3> {
        let mut values = vec![hidden; self.windows.len() * self.length * self.length];
        for (window, square) in self.windows.iter().zip(values.chunks_mut(self.length * self.length)) {
            let answered = window.answered();
            for (place, row) in square.chunks_mut(self.length).enumerate() {
                for &earlier in answered.iter().take_while(|&&earlier| earlier < place.max(1)) {
                    row[earlier] = value(window, place, earlier);
                }
            }
        }
        self.tensor(values, [self.windows.len(), self.length, self.length])
    }

    /// Added to attention scores, it hides all but the earlier answers.
    pub fn mask(&self) -> Tensor<3> {
        self.pairs(|_, _, _| 0.0, -1e9)
    }

    pub fn distances(&self) -> Tensor<3> {
        let distance = |window: &Window, place, earlier| {
            window.step(place).zip(window.step(earlier)).map_or(0.0, |(now, then)| now.clock - then.clock)
        };
        self.pairs(distance, 0.0)
    }

    /// Runs `advance` over the answers' `inputs`, one answer of every window at a time, and gives
    /// each place the state that its window had *before* it.
    pub fn recur(&self, inputs: Tensor<2>, advance: impl FnMut(Tensor<2>) -> Tensor<2>) -> Tensor<2> {
        let answered: Vec<Vec<usize>> = self.windows.iter().map(|window| window.answered()).collect();
        let (rows, turns) = (answered.len(), answered.iter().map(Vec::len).max().unwrap_or(1));
        let by_turn = (0..turns).flat_map(|turn| {
            answered
                .iter()
                .zip(0..)
                .map(move |(places, row)| row * self.length + places.get(turn).unwrap_or(&0))
        });
        let states = split(inputs.select(0, self.indices(by_turn)), rows).into_iter().map(advance).collect();
        let before = answered.iter().zip(0..).flat_map(|(places, row)| {
            (0..self.length)
                .map(move |place| (places.partition_point(|&at| at < place.max(1)) - 1) * rows + row)
        });
        Tensor::cat(states, 0).select(0, self.indices(before))
    }
}

/// In halves: a slice's gradient is as large as the tensor that it was cut from.
fn split(tensor: Tensor<2>, rows: usize) -> Vec<Tensor<2>> {
    let pieces = tensor.dims()[0] / rows;
    if pieces == 1 {
        return vec![tensor];
    }
    let half = pieces / 2 * rows;
    let halves = [tensor.clone().narrow(0, 0, half), tensor.narrow(0, half, pieces * rows - half)];
    halves.into_iter().flat_map(|half| split(half, rows)).collect()
}
