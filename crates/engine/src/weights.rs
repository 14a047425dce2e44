//! The file format of what we train: safetensors in half precision, with a JSON description.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;

use burn::module::{Module, ModuleMapper, ModuleVisitor, Param};
use burn::tensor::{Device, Tensor, TensorData};
use half::f16;
use half::slice::HalfFloatSliceExt;
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use serde::Serialize;
use serde::de::DeserializeOwned;
use zhupi_domain::labels::Language;
use zhupi_domain::{Error, Result};

pub fn file_name(language: Language, kind: &str) -> String {
    format!("{}-{kind}.safetensors", if language == Language::Zh { "zh" } else { "en" })
}

/// Tells one fit from another in the record of each suggestion.
pub fn version(bytes: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    format!("{:08x}", hasher.finish() as u32)
}

pub fn damaged(model: &str, detail: impl ToString) -> Error {
    Error::ModelDamaged { model: model.to_owned(), detail: detail.to_string() }
}

/// Writes through a temporary name, so that an interrupted run leaves no half file.
pub fn write_file(folder: &Path, name: &str, bytes: &[u8]) -> Result<()> {
    let (path, partial) = (folder.join(name), folder.join(format!("{name}.partial")));
    std::fs::create_dir_all(folder)
        .and_then(|()| std::fs::write(&partial, bytes))
        .and_then(|()| std::fs::rename(&partial, &path))
        .map_err(|error| Error::file(&path, error))
}

pub fn floats<const D: usize>(tensor: Tensor<D>) -> Vec<f32> {
    tensor.into_data().try_into_vec_as().expect("a float tensor holds floats")
}

pub struct Weights<About> {
    pub about: About,
    arrays: BTreeMap<String, TensorData>,
}

impl<About: Serialize + DeserializeOwned> Weights<About> {
    pub fn new(about: About) -> Self {
        Self { about, arrays: BTreeMap::new() }
    }

    pub fn put(&mut self, name: &str, values: &[f32]) {
        self.arrays.insert(name.to_owned(), TensorData::new(values.to_vec(), [values.len()]));
    }

    pub fn put_param<const D: usize>(&mut self, name: &str, param: &Param<Tensor<D>>) {
        self.arrays.insert(name.to_owned(), param.val().into_data());
    }

    fn take_data(&mut self, name: &str) -> Result<TensorData> {
        self.arrays.remove(name).ok_or_else(|| damaged(name, "missing from the trained weights"))
    }

    pub fn take(&mut self, name: &str) -> Result<Vec<f32>> {
        self.take_data(name)?.try_into_vec_as().map_err(|error| damaged(name, format!("{error:?}")))
    }

    pub fn take_param<const D: usize>(&mut self, name: &str, device: &Device) -> Result<Param<Tensor<D>>> {
        Ok(Param::from_tensor(Tensor::from_data(self.take_data(name)?, device)))
    }

    /// Parameters are numbered in the order of the module's fields.
    pub fn put_module(&mut self, module: &impl Module) {
        struct Collector(Vec<TensorData>);
        impl ModuleVisitor for Collector {
            fn visit_float<const D: usize>(&mut self, param: &Param<Tensor<D>>) {
                self.0.push(param.val().into_data());
            }
        }
        let mut collector = Collector(Vec::new());
        module.visit(&mut collector);
        self.arrays.extend((0..).map(|at| at.to_string()).zip(collector.0));
    }

    /// Fills a module of the same shape as the one that was put.
    pub fn take_module<M: Module>(&mut self, name: &str, blank: M) -> Result<M> {
        struct Filler<'a> {
            arrays: &'a mut BTreeMap<String, TensorData>,
            next: usize,
            fits: bool,
        }
        impl ModuleMapper for Filler<'_> {
            fn map_float<const D: usize>(&mut self, param: Param<Tensor<D>>) -> Param<Tensor<D>> {
                let data = self.arrays.remove(&self.next.to_string());
                self.next += 1;
                let Some(data) = data.filter(|data| data.shape()[..] == param.dims()) else {
                    self.fits = false;
                    return param;
                };
                Param::from_tensor(Tensor::from_data(data, &param.device()))
            }
        }
        let mut filler = Filler { arrays: &mut self.arrays, next: 0, fits: true };
        let module = blank.map(&mut filler);
        if filler.fits { Ok(module) } else { Err(damaged(name, "the weights do not fit the network")) }
    }

    pub fn save(&self, folder: &Path, name: &str) -> Result<()> {
        let halves: Vec<TensorData> =
            self.arrays.values().map(|data| data.clone().convert::<f16>()).collect();
        let views = self.arrays.keys().zip(&halves).map(|(key, data)| {
            (
                key,
                TensorView::new(Dtype::F16, data.shape().to_vec(), data.as_bytes())
                    .expect("the shape fits the data"),
            )
        });
        let about = serde_json::to_string(&self.about).map_err(|error| damaged(name, error))?;
        let bytes = safetensors::serialize(views, Some([("about".to_owned(), about)].into()));
        write_file(folder, name, &bytes.map_err(|error| damaged(name, error))?)
    }

    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self> {
        let (_, header) = SafeTensors::read_metadata(bytes).map_err(|error| damaged(name, error))?;
        let about = header.metadata().as_ref().and_then(|metadata| metadata.get("about"));
        let about =
            serde_json::from_str(about.map_or("", String::as_str)).map_err(|error| damaged(name, error))?;
        let file = SafeTensors::deserialize(bytes).map_err(|error| damaged(name, error))?;
        let arrays = file.iter().map(|(key, view)| {
            let bits: Vec<u16> = bytemuck::pod_collect_to_vec(view.data());
            let halves: Vec<f16> = bits.into_iter().map(f16::from_bits).collect();
            (key.to_owned(), TensorData::new(halves.to_f32_vec(), view.shape().to_vec()))
        });
        Ok(Self { about, arrays: arrays.collect() })
    }
}
