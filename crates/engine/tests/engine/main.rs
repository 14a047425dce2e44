//! The real networks with the shipped weights. `scripts/test` downloads the backbones and provides a wgpu adapter.

mod answers;
mod bart;
mod encoder;
mod essays;
mod refit;
mod rewriter;
mod speech;
mod tracing;

use std::env;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use zhupi_domain::engine::{Backbone, Device, Job, Models, Reply, Task};

fn fixture(name: &str) -> PathBuf {
    Path::new("tests/fixtures").join(name)
}

fn default_models() -> Models {
    let cache = || env::home_dir().unwrap().join(".cache/zhupi/models");
    let folder = env::var_os("ZHUPI_MODELS").map_or_else(cache, PathBuf::from);
    let backbone = |id: &str| Backbone { id: id.into(), folder: folder.join(id) };
    Models {
        chinese: backbone("google-bert/bert-base-chinese"),
        english: backbone("sentence-transformers/all-MiniLM-L12-v2"),
        entailment: backbone("cross-encoder/nli-MiniLM2-L6-H768"),
        speech: backbone("openai/whisper-base"),
        bart: None,
        heads: None,
    }
}

/// The replies other than progress.
fn run(models: Models, task: Task) -> Vec<Reply> {
    let replies = Mutex::new(Vec::new());
    let job = Job { device: Device::Cpu, models, task };
    zhupi_engine::run(job, &|reply| replies.lock().unwrap().push(reply)).unwrap();
    replies.into_inner().unwrap().into_iter().filter(|reply| !matches!(reply, Reply::Progress(_))).collect()
}
