//! The commands and their options. The comments here are the `--help` text.

pub mod analysis;
pub mod answers;
pub mod department;
pub mod exams;
mod marking;
pub mod mastery;
pub mod models;
pub mod rewriting;
pub mod safety;
pub mod speech;
mod workspace;

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
pub use marking::*;
use serde::de::DeserializeOwned;
pub use workspace::*;
use zhupi_app::api::DeviceChoice;
use zhupi_domain::labels::{Cognitive, Knowledge, Language};

/// Zhupi (朱批): offline grading for teachers.
#[derive(Parser)]
#[command(name = "zhupi", version)]
pub struct Arguments {
    /// Print JSON, and nothing else, on standard output
    #[arg(long, global = true)]
    pub json: bool,
    /// The language of messages
    #[arg(long, global = true, value_name = "zh|en", value_parser = language)]
    pub lang: Option<Language>,
    /// Where models run
    #[arg(long, global = true, value_name = "auto|cpu|gpu", value_parser = named::<DeviceChoice>)]
    pub device: Option<DeviceChoice>,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Read an exam paper or question bank and label its questions
    Paper { file: PathBuf },
    /// Label each {"text"} line of a .jsonl file
    Classify { file: PathBuf },
    /// Mark essays and grade their fluency: files, folders, zips, or {"text"} lines of a .jsonl file
    Essay {
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// Offer other wordings of Chinese sentences
    Rewrite(rewriting::Rewrite),
    #[command(flatten)]
    Workspace(WorkspaceCommand),
    #[command(flatten)]
    Review(ReviewCommand),
    #[command(flatten)]
    Marking(MarkingCommand),
    #[command(flatten)]
    Speech(speech::SpeechCommand),
    #[command(flatten)]
    Answers(answers::AnswersCommand),
    #[command(flatten)]
    Exams(exams::ExamsCommand),
    #[command(flatten)]
    Analysis(analysis::AnalysisCommand),
    #[command(flatten)]
    Mastery(mastery::MasteryCommand),
    #[command(flatten)]
    Department(department::DepartmentCommand),
    #[command(flatten)]
    Safety(safety::SafetyCommand),
    /// List, download, pack, import, repair and pick models
    Models {
        #[command(subcommand)]
        command: Option<models::ModelsCommand>,
    },
    /// Show or edit the seed words that weigh most in labelling
    Seeds {
        #[command(subcommand)]
        command: Option<SeedsCommand>,
    },
    /// Fit new question heads on your decisions and seed words
    Refit,
    /// List the fitted heads, or go back to earlier ones
    Heads {
        /// A version, or `shipped`
        #[arg(long = "use", value_name = "VERSION", value_parser = heads_version)]
        version: Option<HeadsChoice>,
    },
    /// Show the settings; with --save, keep --lang and --device for later runs and the window
    Settings {
        #[arg(long)]
        save: bool,
        /// Follow the system's language again
        #[arg(long, conflicts_with = "save")]
        system_language: bool,
    },
    /// Say which device runs the models, and why
    Doctor {
        /// Check the devices afresh, even a driver that failed
        #[arg(long)]
        retry: bool,
    },
    /// Fit the weights that Zhupi ships, or learn from your own marking
    Train {
        #[command(subcommand)]
        command: TrainCommand,
    },
    /// Measure the models or the paper reader
    Eval {
        #[command(subcommand)]
        command: EvalCommand,
    },
}

#[derive(Subcommand)]
pub enum SeedsCommand {
    List,
    Add(SeedWords),
    Remove(SeedWords),
    /// Restore the shipped seed words
    Reset,
}

#[derive(Args)]
pub struct SeedWords {
    /// A cognitive level for verbs, or a kind of knowledge for nouns
    #[arg(value_parser = bank)]
    pub bank: Bank,
    #[arg(required = true)]
    pub words: Vec<String>,
}

#[derive(Clone, Copy)]
pub enum Bank {
    Verbs(Cognitive),
    Nouns(Knowledge),
}

/// `None` stands for the shipped heads.
#[derive(Clone, Copy)]
pub struct HeadsChoice(pub Option<u32>);

#[derive(Subcommand)]
pub enum TrainCommand {
    /// The dependency parser, which the question models build on
    Parser(TrainData),
    /// The question adapters, resuming from what is in --out, and then the heads
    Bloom(TrainData),
    /// The question heads alone
    AnswerType(TrainData),
    /// The rewriter of sentences
    Rewriter(TrainData),
    /// The scorers of short answers, summaries and retellings
    Answers(TrainData),
    /// The essay models from --data, or your own habits from the workspace
    #[command(arg_required_else_help = true)]
    Essay {
        /// The folder that holds train/ and measure/
        #[arg(long, requires = "out", conflicts_with = "HabitsChoice")]
        data: Option<PathBuf>,
        #[arg(long, requires = "data")]
        out: Option<PathBuf>,
        #[command(flatten)]
        habits: HabitsChoice,
    },
}

#[derive(Args)]
pub struct TrainData {
    /// The folder that holds train/ and measure/
    #[arg(long)]
    pub data: PathBuf,
    #[arg(long)]
    pub out: PathBuf,
}

#[derive(Args)]
#[group(multiple = false)]
pub struct HabitsChoice {
    /// Learn from the edits that you accepted and rejected, and from your fluency grades
    #[arg(long)]
    pub workspace: bool,
    /// Show what has been learned from you
    #[arg(long)]
    pub show: bool,
    /// Forget it
    #[arg(long)]
    pub forget: bool,
}

#[derive(Subcommand)]
pub enum EvalCommand {
    Bloom(EvalData),
    AnswerType(EvalData),
    Parser(EvalData),
    Essay(EvalData),
    Rewriter(EvalData),
    /// The speed of the Chinese backbone
    Encoder(EvalData),
    Answers(EvalData),
    Speech(EvalData),
    Tracing(EvalData),
    /// How long the tracing network takes to train
    TracerSpeed(EvalData),
    /// Question counts and marks against the truth.jsonl files in a folder
    Papers {
        folder: PathBuf,
    },
}

#[derive(Args)]
pub struct EvalData {
    /// The folder that holds train/ and measure/
    #[arg(long)]
    pub data: PathBuf,
    /// Measure the heads in this folder instead of the shipped ones
    #[arg(long)]
    pub heads: Option<PathBuf>,
}

/// An enum by the name that it has in JSON.
fn named<T: DeserializeOwned>(name: &str) -> Result<T, serde_json::Error> {
    serde_json::from_value(name.into())
}

fn language(name: &str) -> Result<Language, serde_json::Error> {
    named(name.split(['-', '_']).next().unwrap_or(name))
}

fn bank(name: &str) -> Result<Bank, String> {
    named(name)
        .map(Bank::Verbs)
        .or_else(|level| named(name).map(Bank::Nouns).map_err(|kind| format!("{level}; {kind}")))
}

fn heads_version(name: &str) -> Result<HeadsChoice, std::num::ParseIntError> {
    (name != "shipped").then(|| name.parse()).transpose().map(HeadsChoice)
}
