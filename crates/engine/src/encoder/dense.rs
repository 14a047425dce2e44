//! The two building blocks with weights: a linear layer and a layer norm.

use burn::tensor::module::layer_norm;
use burn::tensor::{Tensor, TensorData, activation};
use serde::Deserialize;
use zhupi_domain::Result;

use super::checkpoint::Checkpoint;
use super::config::Config;
use super::int8::Int8Matrix;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    Float,
    /// For inference on the CPU only.
    Int8,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Activation {
    #[serde(skip)]
    None,
    Gelu,
    Relu,
}

pub struct Dense {
    matrix: Matrix,
    activation: Activation,
}

#[expect(clippy::large_enum_variant, reason = "a model has a few dozen, all of one variant")]
enum Matrix {
    Float { weight: Tensor<2>, bias: Tensor<2> },
    Int8(Int8Matrix),
}

impl Dense {
    /// Stacks the named layers, each `inputs` by `outputs`, into one product.
    pub fn load(
        checkpoint: &Checkpoint,
        names: &[String],
        [inputs, outputs]: [usize; 2],
        activation: Activation,
    ) -> Result<Self> {
        let stacked = |part: &str, count: usize| {
            let parts = names.iter().map(|name| checkpoint.values(&format!("{name}.{part}"), count));
            parts.reduce(|all, next| Ok([all?, next?].concat())).expect("a layer has a name")
        };
        Ok(Self::new(
            checkpoint,
            &stacked("weight", inputs * outputs)?,
            &stacked("bias", outputs)?,
            activation,
        ))
    }

    /// `weight` has one row for each output, as PyTorch stores it.
    pub fn new(checkpoint: &Checkpoint, weight: &[f32], bias: &[f32], activation: Activation) -> Self {
        let matrix = match checkpoint.precision {
            Precision::Int8 => Matrix::Int8(Int8Matrix::new(weight, bias)),
            Precision::Float => {
                let columns = |values: &[f32]| {
                    let data = TensorData::new(values.to_vec(), [bias.len(), values.len() / bias.len()]);
                    Tensor::<2>::from_data(data, &checkpoint.device)
                };
                Matrix::Float {
                    weight: columns(weight).transpose(),
                    bias: columns(bias).reshape([1, bias.len()]),
                }
            }
        };
        Self { matrix, activation }
    }

    pub fn forward(&self, input: Tensor<2>) -> Tensor<2> {
        match &self.matrix {
            Matrix::Float { weight, bias } => {
                let output = input.matmul(weight.clone()) + bias.clone();
                match self.activation {
                    Activation::None => output,
                    Activation::Gelu => activation::gelu(output),
                    Activation::Relu => activation::relu(output),
                }
            }
            Matrix::Int8(matrix) => {
                let ([rows, _], device) = (input.dims(), input.device());
                let input = input.into_data();
                let input = input.as_slice().expect("the CPU computes in f32");
                let output = matrix.multiply(input, self.activation);
                let shape = [rows, output.len() / rows];
                Tensor::from_data(TensorData::new(output, shape), &device)
            }
        }
    }
}

pub struct Norm {
    weight: Tensor<1>,
    bias: Tensor<1>,
    epsilon: f64,
}

impl Norm {
    pub fn load(checkpoint: &Checkpoint, config: &Config, owner: &str) -> Result<Self> {
        Self::named(checkpoint, &format!("{owner}.LayerNorm"), config.hidden_size, config.layer_norm_eps)
    }

    pub fn named(checkpoint: &Checkpoint, name: &str, width: usize, epsilon: f64) -> Result<Self> {
        let part = |part: &str| checkpoint.vector(&format!("{name}.{part}"), width);
        Ok(Self { weight: part("weight")?, bias: part("bias")?, epsilon })
    }

    pub fn forward(&self, input: Tensor<2>) -> Tensor<2> {
        layer_norm(input, self.weight.clone(), Some(self.bias.clone()), self.epsilon)
    }
}
