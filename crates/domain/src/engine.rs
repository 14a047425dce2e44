//! What `app` and the engine say to each other.
//!
//! One process runs one job. It reads a [`Job`] as one line of JSON from standard input and writes
//! [`Reply`] lines to standard output, the last of which is `Done` or `Failed`. It exits when its
//! standard input closes, so it never outlives the program that started it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Error;
use crate::answers::{AnswerSuggestion, QuestionToMark};
use crate::essay::EssayMarks;
use crate::habits::Habits;
use crate::labels::{LabelledQuestion, QuestionLabels, SeedBanks};
use crate::progress::Progress;
use crate::rewriting::{Rewritten, TextToRewrite};
use crate::speech::{Recording, Transcript};
use crate::tracing::{TraceRequest, Traced};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub device: Device,
    pub models: Models,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Device {
    Cpu,
    Gpu,
}

/// A backbone is only opened when the task needs it: Chinese questions never touch `english`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Models {
    pub chinese: Backbone,
    pub english: Backbone,
    /// Reads two English texts together, and says whether one follows from the other.
    pub entailment: Backbone,
    pub speech: Backbone,
    /// A checkpoint that the teacher chose, which rewrites sentences in place of Zhupi's own rewriter.
    pub bart: Option<Backbone>,
    /// A folder written by `Refit` or `Train`. Heads that it lacks are the shipped ones.
    pub heads: Option<PathBuf>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Backbone {
    /// The hub's name, such as `google-bert/bert-base-chinese`.
    pub id: String,
    /// Holds `config.json`, `vocab.txt`, and `model.safetensors` or `pytorch_model.bin`.
    pub folder: PathBuf,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Task {
    /// Replies `Adapter`. On the GPU it fails with `NoGpu` where there is none.
    Probe,
    /// Times the Chinese backbone on the device. Replies `Speed`.
    Measure,
    /// Replies `Labels` once for each text, in any order.
    Label { texts: Vec<String> },
    /// Replies `Essay` once for each text, in order. `protected` words, such as pupils' names, are never marked.
    MarkEssays { texts: Vec<String>, protected: Vec<String>, habits: Habits },
    /// Replies `Rewritten` once for each text, in order. `protected` words are copied unchanged.
    Rewrite { texts: Vec<TextToRewrite>, protected: Vec<String> },
    /// Replies `Suggestions` once for each question, in order.
    SuggestMarks { questions: Vec<QuestionToMark> },
    /// Replies `Transcript` once for each recording, in order.
    Transcribe { recordings: Vec<Recording> },
    /// Fits a tracer on a log and predicts with it. Replies `Traced`.
    Trace(TraceRequest),
    /// Fits question heads for the job's backbones on the shipped bank and a teacher's decisions,
    /// and writes them to `out`. Replies `Refitted`.
    Refit { decisions: Vec<LabelledQuestion>, seeds: SeedBanks, out: PathBuf },
    /// Fits the shipped weights from the public data under `data` and writes them to `out`. Replies `Table`.
    Train { subject: Subject, data: PathBuf, out: PathBuf },
    /// Replies `Table`, once or more.
    Eval { subject: Subject, data: PathBuf },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Bloom,
    AnswerType,
    Parser,
    Essay,
    Rewriter,
    Answers,
    Speech,
    Tracing,
    /// How long the tracing network takes to train.
    TracerSpeed,
    /// The speed of the Chinese backbone.
    Encoder,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Progress(Progress),
    Adapter(Adapter),
    Speed(Speed),
    Labels { index: usize, labels: QuestionLabels },
    Essay { index: usize, marks: EssayMarks },
    Rewritten { index: usize, sentences: Vec<Rewritten> },
    Suggestions { index: usize, suggestions: Vec<AnswerSuggestion> },
    Transcript { index: usize, transcript: Transcript },
    Traced(Traced),
    Refitted(HeadScores),
    Table(Table),
    Done,
    Failed(Error),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Adapter {
    pub name: String,
    pub driver: String,
    /// A GPU emulated on the processor, which is always slower than the CPU path.
    pub software: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Speed {
    /// Loading the backbone and, on a GPU, compiling its kernels.
    pub startup_seconds: f64,
    pub tokens_per_second: f64,
}

/// Weighted F1 of the Chinese heads, cross-validated on the shipped bank.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct BankScore {
    pub cognitive: f32,
    pub knowledge: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct HeadScores {
    pub refitted: BankScore,
    /// The same measure for the default backbone and seed banks.
    pub default: BankScore,
}

/// Figures for people and scripts. Titles and names are English, as in the docs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub title: String,
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub name: String,
    pub values: Vec<f64>,
}
