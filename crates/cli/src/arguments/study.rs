//! `train` and `eval`.

use std::path::PathBuf;

use clap::{Args, Subcommand};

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
