//! What every task needs: the device, the backbones, trained weights, and a way to report.

use std::borrow::Cow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use zhupi_domain::engine::{Backbone, Device, Models, Reply, Row, Speed, Table};
use zhupi_domain::labels::Language;
use zhupi_domain::progress::{Progress, Stage};
use zhupi_domain::{Error, Result};

use crate::device::Processor;
use crate::encoder::{Encoder, Precision, Taps};

pub struct Session<'a> {
    pub processor: Processor,
    pub models: Models,
    pub reply: &'a (dyn Fn(Reply) + Sync),
    started: Instant,
}

impl<'a> Session<'a> {
    pub fn open(device: Device, models: Models, reply: &'a (dyn Fn(Reply) + Sync)) -> Result<Self> {
        let started = Instant::now();
        Ok(Self { processor: Processor::open(device)?, models, reply, started })
    }

    pub fn backbone(&self, language: Language) -> &Backbone {
        match language {
            Language::Zh => &self.models.chinese,
            Language::En => &self.models.english,
        }
    }

    pub fn encoder(&self, language: Language) -> Result<Encoder> {
        self.report(Stage::LoadingModel, 0, 0);
        if language == Language::Zh {
            zhupi_methods::warm_dictionary();
        }
        Encoder::load(self.backbone(language), &self.processor, self.precision())
    }

    /// The one that is fastest on this device.
    pub fn precision(&self) -> Precision {
        if self.processor.kind == Device::Cpu { Precision::Int8 } else { Precision::Float }
    }

    /// A weights file from the job's folder of heads or, where that has none, the shipped one.
    pub fn weights(&self, name: &str) -> Result<Cow<'static, [u8]>> {
        match self.models.heads.as_ref().map(|folder| folder.join(name)).filter(|path| path.exists()) {
            Some(path) => std::fs::read(&path).map(Cow::Owned).map_err(|error| Error::file(&path, error)),
            None => shipped_weights(name).map(Cow::Borrowed),
        }
    }

    pub fn report(&self, stage: Stage, done: u64, total: u64) {
        (self.reply)(Reply::Progress(Progress { stage, done, total }));
    }

    /// Returns a function to call with each number of items finished.
    pub fn counter(&self, stage: Stage, total: usize) -> impl Fn(usize) + Sync {
        self.report(stage, 0, total as u64);
        let done = AtomicU64::new(0);
        move |more| {
            self.report(stage, done.fetch_add(more as u64, Ordering::Relaxed) + more as u64, total as u64)
        }
    }

    pub fn table(&self, title: impl Into<String>, columns: &[&str], rows: Vec<(String, Vec<f64>)>) {
        (self.reply)(Reply::Table(Table {
            title: title.into(),
            columns: columns.iter().map(|&column| column.to_owned()).collect(),
            rows: rows.into_iter().map(|(name, values)| Row { name, values }).collect(),
        }));
    }

    /// Encodes the same sentences twice: the first run pays for compiling kernels, the second gives the rate.
    pub fn measure(&self) -> Result<()> {
        let encoder = self.encoder(Language::Zh)?;
        let sentence = encoder.tokenizer.tokenize(&"春眠不觉晓，".repeat(10)).ids;
        let timed = |count: usize| {
            let start = Instant::now();
            encoder.states(&vec![&sentence[..]; count], Taps::TOP, &|_| (), |_, _| ());
            start.elapsed().as_secs_f64()
        };
        let count = if self.processor.kind == Device::Gpu { 64 } else { 32 };
        timed(count);
        let warm = self.started.elapsed().as_secs_f64();
        let seconds = timed(count);
        let tokens_per_second = (count * sentence.len()) as f64 / seconds;
        (self.reply)(Reply::Speed(Speed { startup_seconds: (warm - seconds).max(0.0), tokens_per_second }));
        Ok(())
    }
}

pub fn shipped_weights(name: &str) -> Result<&'static [u8]> {
    let file = crate::shipped::WEIGHTS.iter().find(|file| file.0 == name);
    file.map(|file| file.1).ok_or_else(|| Error::HeadsMissing { model: name.to_owned() })
}
