//! Opens the CPU or the GPU.

use zhupi_domain::engine::{Adapter, Device};
use zhupi_domain::{Error, Result};

#[derive(Clone)]
pub struct Processor {
    pub kind: Device,
    pub device: burn::tensor::Device,
    pub adapter: Adapter,
}

impl Processor {
    pub fn open(kind: Device) -> Result<Self> {
        let (device, adapter) = match kind {
            Device::Cpu => {
                let name = format!("CPU, {} threads", rayon::current_num_threads());
                (
                    burn::tensor::Device::flex(),
                    Adapter { name, driver: crate::encoder::int8_kernel(), software: false },
                )
            }
            Device::Gpu => {
                let (device, setup) =
                    burn::tensor::Device::wgpu_options().init_with_setup().map_err(|_| Error::NoGpu)?;
                let info = setup.adapter.get_info();
                let software = device.identity().is_none_or(|identity| identity.physical.is_none());
                (
                    device,
                    Adapter {
                        name: info.name,
                        driver: format!("{} {}", info.driver, info.driver_info),
                        software,
                    },
                )
            }
        };
        Ok(Self { kind, device, adapter })
    }
}
