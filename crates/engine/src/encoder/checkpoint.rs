//! Reads a backbone's tensors from `model.safetensors` or `pytorch_model.bin`.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fs::File;
use std::ops::Range;

use burn::tensor::{DType, Device, Tensor, TensorData};
use burn_store::pytorch_reader::{self, PytorchReader};
use memmap2::Mmap;
use safetensors::{Dtype, SafeTensors};
use zhupi_domain::engine::Backbone;
use zhupi_domain::{Error, Result};

use super::dense::Precision;
use crate::weights::damaged;

pub struct Checkpoint {
    pub device: Device,
    pub precision: Precision,
    model: String,
    source: Source,
}

enum Source {
    Mapped(Mmap, HashMap<String, (Dtype, Range<usize>)>),
    Pickled(HashMap<String, pytorch_reader::Tensor>),
}

/// Checkpoints differ in the prefix of their names, and old ones call a norm's parameters gamma and beta.
fn common_name(name: &str) -> String {
    let bare = ["bert.", "ernie.", "nezha.", "roberta."]
        .iter()
        .find_map(|prefix| name.strip_prefix(prefix))
        .unwrap_or(name);
    bare.replace("LayerNorm.gamma", "LayerNorm.weight").replace("LayerNorm.beta", "LayerNorm.bias")
}

impl Checkpoint {
    pub fn open(backbone: &Backbone, device: &Device, precision: Precision) -> Result<Self> {
        let (safetensors, pickle) =
            (backbone.folder.join("model.safetensors"), backbone.folder.join("pytorch_model.bin"));
        let model = backbone.id.clone();
        let source = if safetensors.exists() {
            // SAFETY: the model manager replaces files by renaming and never writes to one in place.
            let map = File::open(&safetensors).and_then(|file| unsafe { Mmap::map(&file) });
            let map = map.map_err(|error| Error::file(&safetensors, error))?;
            let (header, index) = SafeTensors::read_metadata(&map).map_err(|error| damaged(&model, error))?;
            let start = size_of::<u64>() + header;
            let places = index.tensors().into_iter().map(|(name, info)| {
                (common_name(&name), (info.dtype, start + info.data_offsets.0..start + info.data_offsets.1))
            });
            Source::Mapped(map, places.collect())
        } else if pickle.exists() {
            let tensors = PytorchReader::new(&pickle).map_err(|error| damaged(&model, error))?.into_tensors();
            Source::Pickled(tensors.into_iter().map(|(name, tensor)| (common_name(&name), tensor)).collect())
        } else {
            return Err(Error::ModelMissing { model });
        };
        Ok(Self { device: device.clone(), precision, model, source })
    }

    /// A tensor's values, which must number `count`. Borrowed from the file where they are aligned `f32`.
    pub fn values(&self, name: &str, count: usize) -> Result<Cow<'_, [f32]>> {
        let unusable = || damaged(&self.model, format!("{name} is missing or does not fit config.json"));
        let (dtype, bytes): (DType, Cow<[u8]>) = match &self.source {
            Source::Mapped(map, places) => match places.get(name).ok_or_else(unusable)? {
                (Dtype::F32, range) => (DType::F32, map[range.clone()].into()),
                (Dtype::F16, range) => (DType::F16, map[range.clone()].into()),
                _ => return Err(unusable()),
            },
            Source::Pickled(tensors) => {
                let tensor = tensors.get(name).ok_or_else(unusable)?;
                let dtype = match tensor.dtype() {
                    pytorch_reader::DType::F32 => DType::F32,
                    pytorch_reader::DType::F16 => DType::F16,
                    _ => return Err(unusable()),
                };
                (dtype, tensor.read().map_err(|error| damaged(&self.model, error))?.into())
            }
        };
        if bytes.len() != count * dtype.size() {
            return Err(unusable());
        }
        if let (DType::F32, Cow::Borrowed(bytes)) = (dtype, &bytes)
            && let Ok(values) = bytemuck::try_cast_slice(bytes)
        {
            return Ok(Cow::Borrowed(values));
        }
        let data = TensorData::from_bytes_vec(bytes.into_owned(), [count], dtype);
        data.try_into_vec_as().map(Cow::Owned).map_err(|_| unusable())
    }

    pub fn vector(&self, name: &str, length: usize) -> Result<Tensor<1>> {
        Ok(Tensor::from_data(
            TensorData::new(self.values(name, length)?.into_owned(), [length]),
            &self.device,
        ))
    }
}
