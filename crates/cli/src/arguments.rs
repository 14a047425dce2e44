//! The commands and their options. The comments here are the `--help` text.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use serde::de::DeserializeOwned;
use zhupi_app::api::DeviceChoice;
use zhupi_domain::engine::Subject;
use zhupi_domain::labels::{AnswerType, Cognitive, Knowledge, Language};
use zhupi_domain::workspace::{Id, Item};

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
    /// Mark wrong characters in essays, folders of essays, or {"text"} lines of a .jsonl file
    Essay {
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    #[command(flatten)]
    Workspace(WorkspaceCommand),
    #[command(flatten)]
    Review(ReviewCommand),
    /// List, download, import, remove and pick models
    Models {
        #[command(subcommand)]
        command: Option<ModelsCommand>,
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
    /// Fit the weights that Zhupi ships
    Train {
        #[arg(value_name = "bloom|answer-type|parser|essay", value_parser = named::<Subject>)]
        subject: Subject,
        /// The folder that holds train/ and measure/
        #[arg(long)]
        data: PathBuf,
        #[arg(long)]
        out: PathBuf,
    },
    /// Measure the models or the paper reader
    Eval {
        #[command(subcommand)]
        command: EvalCommand,
    },
}

#[derive(Subcommand)]
pub enum WorkspaceCommand {
    /// List the workspace with its ids, or add a course or class
    Course {
        #[command(subcommand)]
        command: Option<CourseCommand>,
    },
    /// Add the sample course
    Sample,
    /// Print a paper's structure as JSON, to be edited and given to `import paper --edited`
    Preview {
        #[arg(required_unless_present = "paper")]
        file: Option<PathBuf>,
        /// A saved paper instead of a file
        #[arg(long, conflicts_with = "file")]
        paper: Option<Id>,
    },
    /// Bring a paper or essays into a course
    Import {
        #[command(subcommand)]
        command: ImportCommand,
    },
    /// Rename an item, such as course:1 or paper:3
    Rename {
        #[arg(value_parser = item)]
        item: Item,
        name: String,
    },
    /// Delete an item, such as submission:7; `undo` brings it back
    Delete {
        #[arg(value_parser = item)]
        item: Item,
    },
    /// Take back the last change to the workspace
    Undo,
    /// Repeat the change that was last taken back
    Redo,
    /// Label and mark whatever still waits
    Resume {
        /// Also mark this assignment's essays again; your verdicts stay
        #[arg(long, value_name = "ASSIGNMENT")]
        again: Option<Id>,
    },
}

#[derive(Subcommand)]
pub enum CourseCommand {
    List,
    Add { name: String },
    AddClass { course: Id, name: String },
}

#[derive(Subcommand)]
pub enum ImportCommand {
    /// Save and label a paper; `-` reads its text from standard input
    Paper {
        file: PathBuf,
        #[arg(long)]
        course: Id,
        #[arg(long)]
        title: Option<String>,
        /// The file is the output of `preview`
        #[arg(long)]
        edited: bool,
        /// The saved paper that this one replaces
        #[arg(long, value_name = "PAPER")]
        replace: Option<Id>,
    },
    /// Save and mark essays, from files and folders
    Essays {
        #[arg(required = true)]
        paths: Vec<PathBuf>,
        #[arg(long, required_unless_present = "assignment")]
        course: Option<Id>,
        #[arg(long)]
        class: Option<Id>,
        #[arg(long)]
        title: Option<String>,
        /// Add to this assignment
        #[arg(long, conflicts_with_all = ["course", "class", "title"])]
        assignment: Option<Id>,
    },
}

#[derive(Subcommand)]
pub enum ReviewCommand {
    /// Show a saved paper's Bloom heatmap
    Heatmap { paper: Id },
    /// List a saved paper's questions, or those of one row, column or cell
    Questions {
        paper: Id,
        #[command(flatten)]
        labels: Labels,
        /// Only those that you have not decided, the least certain first
        #[arg(long)]
        review: bool,
    },
    /// Decide a question's labels
    #[command(group = clap::ArgGroup::new("change").required(true).multiple(true)
        .args(["cognitive", "knowledge", "answer_type", "confirm", "clear"]))]
    Label {
        question: Id,
        #[command(flatten)]
        labels: Labels,
        /// Take the remaining suggestions as your decision
        #[arg(long)]
        confirm: bool,
        /// Withdraw your earlier decisions
        #[arg(long)]
        clear: bool,
    },
    /// List an assignment's essays
    Submissions { assignment: Id },
    /// Show a saved essay, and decide its edits by their numbers
    Review {
        submission: Id,
        #[arg(long, value_delimiter = ',', value_name = "N,…")]
        accept: Vec<usize>,
        #[arg(long, value_delimiter = ',', value_name = "N,…")]
        reject: Vec<usize>,
        #[arg(long, value_delimiter = ',', value_name = "N,…")]
        reopen: Vec<usize>,
        /// Print only the text, with the accepted edits
        #[arg(long)]
        corrected: bool,
    },
}

#[derive(Args)]
pub struct Labels {
    /// remember, understand, apply, analyze, evaluate or create
    #[arg(long, value_parser = named::<Cognitive>)]
    pub cognitive: Option<Cognitive>,
    /// factual, conceptual, procedural or metacognitive
    #[arg(long, value_parser = named::<Knowledge>)]
    pub knowledge: Option<Knowledge>,
    /// ENTITY, HUMAN, LOCATION, NUMERIC, TIME, DEFINITION, DESCRIPTION, MANNER, REASON or YES_NO
    #[arg(long, value_parser = named::<AnswerType>)]
    pub answer_type: Option<AnswerType>,
}

#[derive(Subcommand)]
pub enum ModelsCommand {
    List,
    /// Download the named models, or the default set
    Download {
        models: Vec<String>,
    },
    /// Copy models from a folder or USB stick
    Import {
        folder: PathBuf,
    },
    Remove {
        model: String,
    },
    /// Label Chinese questions with bert, ernie or nezha, downloading and fitting it if need be
    Use {
        model: String,
    },
    /// Show or set where downloads come from
    Mirror {
        url: Option<String>,
        #[arg(long, conflicts_with = "url")]
        clear: bool,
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
pub enum EvalCommand {
    Bloom(EvalData),
    AnswerType(EvalData),
    Parser(EvalData),
    Essay(EvalData),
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

fn item(text: &str) -> Result<Item, String> {
    let (kind, id) = text.split_once(':').ok_or("expected KIND:ID, such as paper:3")?;
    let id: Id = id.parse().map_err(|error| format!("{error}"))?;
    serde_json::from_value(serde_json::json!({ "kind": kind, "id": id })).map_err(|error| error.to_string())
}
