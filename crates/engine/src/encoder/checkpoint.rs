//! Reads a backbone's tensors from `model.safetensors` or `pytorch_model.bin`.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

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
    /// Tensors are read one by one: a map of the whole file would stay in memory beside their 8-bit copies.
    Plain(PathBuf, HashMap<String, (Dtype, Range<usize>)>),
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
            Source::Plain(safetensors, places.collect())
        } else if pickle.exists() {
            let tensors = PytorchReader::new(&pickle).map_err(|error| damaged(&model, error))?.into_tensors();
            Source::Pickled(tensors.into_iter().map(|(name, tensor)| (common_name(&name), tensor)).collect())
        } else {
            return Err(Error::ModelMissing { model });
        };
        Ok(Self { device: device.clone(), precision, model, source })
    }

    pub fn has(&self, name: &str) -> bool {
        match &self.source {
            Source::Plain(_, places) => places.contains_key(name),
            Source::Pickled(tensors) => tensors.contains_key(name),
        }
    }

    /// A tensor's values, which must number `count`. Each call reads the file.
    pub fn values(&self, name: &str, count: usize) -> Result<Vec<f32>> {
        let unusable = || damaged(&self.model, format!("{name} is missing or does not fit config.json"));
        let (dtype, bytes) = match &self.source {
            Source::Plain(path, places) => {
                let (dtype, place) = places.get(name).ok_or_else(unusable)?;
                let failed = |error| Error::file(path, error);
                let dtype = match dtype {
                    Dtype::F32 if place.len() / size_of::<f32>() == count => {
                        return read(path, place).map_err(failed);
                    }
                    Dtype::F16 => DType::F16,
                    Dtype::BF16 => DType::BF16,
                    _ => return Err(unusable()),
                };
                (dtype, read(path, place).map_err(failed)?)
            }
            Source::Pickled(tensors) => {
                let tensor = tensors.get(name).ok_or_else(unusable)?;
                let dtype = match tensor.dtype() {
                    pytorch_reader::DType::F32 => DType::F32,
                    pytorch_reader::DType::F16 => DType::F16,
                    pytorch_reader::DType::BF16 => DType::BF16,
                    _ => return Err(unusable()),
                };
                (dtype, tensor.read().map_err(|error| damaged(&self.model, error))?)
            }
        };
        if bytes.len() != count * dtype.size() {
            return Err(unusable());
        }
        let data = TensorData::from_bytes_vec(bytes, [count], dtype);
        data.try_into_vec_as().map_err(|_| unusable())
    }

    pub fn vector(&self, name: &str, length: usize) -> Result<Tensor<1>> {
        Ok(Tensor::from_data(TensorData::new(self.values(name, length)?, [length]), &self.device))
    }
}

fn read<T: bytemuck::Pod>(path: &Path, place: &Range<usize>) -> io::Result<Vec<T>> {
    let (mut file, mut values) = (File::open(path)?, bytemuck::zeroed_vec(place.len() / size_of::<T>()));
    file.seek(SeekFrom::Start(place.start as u64))?;
    file.read_exact(bytemuck::cast_slice_mut(&mut values))?;
    Ok(values)
}
