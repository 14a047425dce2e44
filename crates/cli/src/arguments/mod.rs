//! The commands and their options. The comments here are the `--help` text.

pub mod analysis;
pub mod answers;
pub mod department;
pub mod exams;
mod heads;
mod marking;
pub mod mastery;
pub mod models;
pub mod rewriting;
pub mod safety;
pub mod speech;
mod study;
mod workspace;

use std::path::PathBuf;

use clap::{Parser, Subcommand};
pub use heads::*;
pub use marking::*;
use serde::de::DeserializeOwned;
pub use study::*;
pub use workspace::*;
use zhupi_app::api::DeviceChoice;
use zhupi_domain::labels::Language;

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

/// An enum by the name that it has in JSON.
fn named<T: DeserializeOwned>(name: &str) -> Result<T, serde_json::Error> {
    serde_json::from_value(name.into())
}

fn language(name: &str) -> Result<Language, serde_json::Error> {
    named(name.split(['-', '_']).next().unwrap_or(name))
}
