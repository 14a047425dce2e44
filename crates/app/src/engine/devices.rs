//! Which device runs a job, and what happens when the GPU lets it down.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use zhupi_domain::engine::{Adapter, Device, Job, Reply, Speed, Task};
use zhupi_domain::{Error, Result};

use super::process;
use crate::api::{DeviceChoice, DeviceReport, DeviceVerdict, Event, JobId, JobKind, Notice, Role};
use crate::{App, Watcher, json_file};

/// About 15 s on a CPU that does 5,000 tokens a second. Less would not repay probing and starting a GPU.
const SMALL_JOB_TOKENS: usize = 75_000;

/// What was found out about this machine, kept in `devices.json`.
#[derive(Default, Serialize, Deserialize)]
pub struct Figures {
    probed: bool,
    adapter: Option<Adapter>,
    cpu: Option<Speed>,
    gpu: Option<Speed>,
    failure: Option<String>,
}

impl Figures {
    fn verdict(&self) -> DeviceVerdict {
        match (&self.failure, &self.adapter, self.cpu.zip(self.gpu)) {
            (Some(detail), ..) => DeviceVerdict::DriverFailed { detail: detail.clone() },
            (_, None, _) if self.probed => DeviceVerdict::NoGpu,
            (_, Some(adapter), _) if adapter.software => DeviceVerdict::SoftwareAdapter,
            (.., None) => DeviceVerdict::Unchecked,
            (.., Some((cpu, gpu))) if gpu.tokens_per_second > cpu.tokens_per_second => {
                DeviceVerdict::GpuFaster
            }
            _ => DeviceVerdict::CpuFaster,
        }
    }

    pub fn is_unchecked(&self) -> bool {
        self.verdict() == DeviceVerdict::Unchecked
    }

    pub fn has_timed_gpu(&self) -> bool {
        self.gpu.is_some()
    }

    pub fn faster_for(&self, tokens: usize) -> Device {
        let seconds = |speed: Speed| speed.startup_seconds + tokens as f64 / speed.tokens_per_second;
        match (self.verdict(), self.cpu.zip(self.gpu)) {
            (DeviceVerdict::GpuFaster, Some((cpu, gpu))) if seconds(gpu) < seconds(cpu) => Device::Gpu,
            _ => Device::Cpu,
        }
    }
}

impl App {
    /// `None` if it depends on the devices' speeds.
    pub(super) fn settled_device(&self, tokens: usize) -> Result<Option<Device>> {
        Ok(match self.get_settings()?.device {
            DeviceChoice::Gpu => Some(Device::Gpu),
            DeviceChoice::Auto if tokens > SMALL_JOB_TOKENS => None,
            DeviceChoice::Auto | DeviceChoice::Cpu => Some(Device::Cpu),
        })
    }

    /// Surveys the devices first, if that decides it and has not been done.
    pub(super) fn best_device(&self, tokens: usize, watcher: &dyn Watcher) -> Result<Device> {
        if let Some(device) = self.settled_device(tokens)? {
            return Ok(device);
        }
        let mut figures = self.figures();
        if figures.is_unchecked() {
            figures = self.conclude_survey(self.survey_gpu(watcher)?, false, watcher)?;
        }
        Ok(figures.faster_for(tokens))
    }

    /// Calls `attempt` on `device`, and again on the CPU if the GPU fails it.
    pub(super) fn falling_back<T>(
        &self,
        device: Device,
        watcher: &dyn Watcher,
        mut attempt: impl FnMut(Device) -> Result<T>,
    ) -> Result<T> {
        match (device, attempt(device)) {
            (Device::Gpu, Err(Error::NoGpu)) => {
                watcher.notice(Notice::NoGpu);
                attempt(Device::Cpu)
            }
            (Device::Gpu, Err(Error::Engine { detail })) => {
                watcher.notice(Notice::GpuFailed { detail: detail.clone() });
                let outcome = attempt(Device::Cpu);
                // If the CPU fails alike, the driver is not to blame.
                if !matches!(outcome, Err(Error::Engine { .. })) {
                    self.remember(&Figures { failure: Some(detail), ..self.figures() });
                }
                outcome
            }
            (_, outcome) => outcome,
        }
    }

    pub(crate) fn get_devices(&self) -> Result<DeviceReport> {
        let figures = self.figures();
        Ok(DeviceReport {
            verdict: figures.verdict(),
            adapter: figures.adapter,
            cpu: figures.cpu,
            gpu: figures.gpu,
        })
    }

    pub(crate) fn check_devices(&self) -> Result<JobId> {
        Ok(self.start_job(JobKind::CheckDevices, None, |job| {
            job.app.conclude_survey(job.app.survey_gpu(job)?, true, job).map(drop)
        }))
    }

    /// Looks for a GPU, and times one that is real.
    pub(super) fn survey_gpu(&self, watcher: &dyn Watcher) -> Result<Figures> {
        let mut figures = Figures { probed: true, ..Figures::default() };
        let mut on_gpu = || {
            self.ask(Device::Gpu, Task::Probe, watcher, &mut figures)?;
            if self.can_time() && figures.adapter.as_ref().is_some_and(|adapter| !adapter.software) {
                self.ask(Device::Gpu, Task::Measure, watcher, &mut figures)?;
            }
            Ok(())
        };
        match on_gpu() {
            Ok(()) | Err(Error::NoGpu) => {}
            Err(Error::Engine { detail }) => figures.failure = Some(detail),
            Err(error) => return Err(error),
        }
        Ok(figures)
    }

    /// Times the CPU only where there is a GPU to compare it with, unless asked to `always_time_cpu`.
    pub(super) fn conclude_survey(
        &self,
        mut figures: Figures,
        always_time_cpu: bool,
        watcher: &dyn Watcher,
    ) -> Result<Figures> {
        if let Some(detail) = figures.failure.clone() {
            watcher.notice(Notice::GpuFailed { detail });
        }
        if self.can_time() && (always_time_cpu || figures.has_timed_gpu()) {
            self.ask(Device::Cpu, Task::Measure, watcher, &mut figures)?;
        }
        self.remember(&figures);
        Ok(figures)
    }

    fn can_time(&self) -> bool {
        self.is_installed(self.config.catalogue.default_for(Role::Chinese))
    }

    fn ask(&self, device: Device, task: Task, watcher: &dyn Watcher, figures: &mut Figures) -> Result<()> {
        let job = Job { device, models: self.models(&[])?, task };
        process::run(&self.config, &job, watcher, |reply| {
            match reply {
                Reply::Progress(progress) => watcher.progress(progress),
                Reply::Adapter(adapter) => figures.adapter = Some(adapter),
                Reply::Speed(speed) if device == Device::Gpu => figures.gpu = Some(speed),
                Reply::Speed(speed) => figures.cpu = Some(speed),
                _ => {}
            }
            Ok(())
        })
    }

    /// The figures can always be measured again, so a file that cannot be read or written stops no job.
    pub(super) fn figures(&self) -> Figures {
        json_file::read(&self.figures_path()).ok().flatten().unwrap_or_default()
    }

    fn remember(&self, figures: &Figures) {
        if json_file::write(&self.figures_path(), figures).is_ok() {
            self.emit(Event::Setup);
        }
    }

    fn figures_path(&self) -> PathBuf {
        self.config.home.join("devices.json")
    }
}
