//! The commands on topics and objectives, and on the department's papers.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use zhupi_domain::department::PartialFiling;
use zhupi_domain::department::comparison::Grouping;
use zhupi_domain::labels::{Cognitive, Knowledge};
use zhupi_domain::topics::{TagKind, Tagged};
use zhupi_domain::workspace::Id;

use super::named;

#[derive(Subcommand)]
pub enum DepartmentCommand {
    /// List or change the topics and course objectives of a paper's or exam's questions
    Tags {
        /// Such as paper:3 or exam:1
        #[arg(value_parser = tagged)]
        of: Tagged,
        #[command(subcommand)]
        command: Option<TagsCommand>,
    },
    /// Compare papers by course, teacher and term, and pass them between colleagues
    Department {
        #[command(subcommand)]
        command: PapersCommand,
    },
}

#[derive(Subcommand)]
pub enum TagsCommand {
    /// Give questions their topics or objectives; an empty name removes them
    #[command(group = clap::ArgGroup::new("change").required(true).multiple(true).args(["topic", "objective"]))]
    Set {
        /// Numbers as the list shows them, such as 3, 7(1), 二.4, or 二 for a section
        #[arg(required = true)]
        numbers: Vec<String>,
        #[arg(long)]
        topic: Vec<String>,
        #[arg(long)]
        objective: Vec<String>,
    },
    /// Take the suggestions of these questions, or of all
    Accept { numbers: Vec<String> },
    /// Read a list, a Q-matrix or a 双向细目表
    Import {
        file: PathBuf,
        /// Also where a question has other tags already
        #[arg(long)]
        replace: bool,
    },
    /// Rename throughout the course; an empty name removes it
    Rename {
        /// topic or objective
        #[arg(value_parser = named::<TagKind>)]
        kind: TagKind,
        from: String,
        to: String,
    },
}

#[derive(Subcommand)]
pub enum PapersCommand {
    /// Save and label every paper in these folders; what is not given is guessed
    Import {
        #[arg(required = true)]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        filing: FilingOptions,
    },
    /// List the papers with their course, teacher and term
    Papers(FilingOptions),
    /// Change the course, teacher or term of papers
    #[command(group = clap::ArgGroup::new("change").required(true).multiple(true).args(["course", "teacher", "term"]))]
    File {
        #[arg(required = true)]
        papers: Vec<Id>,
        #[command(flatten)]
        filing: FilingOptions,
    },
    /// Show or set the share of marks wanted at each level
    Target {
        /// Six percentages, from remember to create
        #[arg(num_args = 6, value_name = "PERCENT")]
        levels: Vec<f64>,
        /// Four more, from factual to metacognitive
        #[arg(long, num_args = 4, value_name = "PERCENT", requires = "levels")]
        knowledge: Vec<f64>,
        #[arg(long, conflicts_with = "levels")]
        clear: bool,
    },
    /// Show Bloom shares beside the target
    Compare {
        /// course, teacher, term or paper
        #[arg(long, value_parser = named::<Grouping>, default_value = "course")]
        by: Grouping,
        #[command(flatten)]
        filter: FilingOptions,
        /// Count confirmed labels only
        #[arg(long)]
        confirmed: bool,
        /// Each group's whole heatmap
        #[arg(long)]
        heatmaps: bool,
        /// Also save it as .png or .svg
        #[arg(long, value_name = "FILE")]
        chart: Option<PathBuf>,
    },
    /// List the questions of a row, column or cell
    Questions {
        #[command(flatten)]
        filter: FilingOptions,
        /// remember, understand, apply, analyze, evaluate or create
        #[arg(long, value_parser = named::<Cognitive>)]
        cognitive: Option<Cognitive>,
        /// factual, conceptual, procedural or metacognitive
        #[arg(long, value_parser = named::<Knowledge>)]
        knowledge: Option<Knowledge>,
        /// Confirmed labels only
        #[arg(long)]
        confirmed: bool,
    },
    /// List the questions that stand in more than one paper
    Reuse(FilingOptions),
    /// Write papers with their labels and tags, and nothing of any pupil, into one file for the head
    Export {
        /// All that did not come in a bundle, if none is given
        papers: Vec<Id>,
        /// For the papers that name no teacher
        #[arg(long)]
        teacher: Option<String>,
        #[arg(long, value_name = "FOLDER", default_value = ".")]
        out: PathBuf,
    },
    /// Take in colleagues' bundles
    Merge {
        #[arg(required = true)]
        paths: Vec<PathBuf>,
    },
}

#[derive(Args)]
pub struct FilingOptions {
    #[arg(long, value_name = "NAME")]
    course: Option<String>,
    #[arg(long, value_name = "NAME")]
    teacher: Option<String>,
    #[arg(long, value_name = "NAME")]
    term: Option<String>,
}

impl From<FilingOptions> for PartialFiling {
    fn from(FilingOptions { course, teacher, term }: FilingOptions) -> Self {
        Self { course, teacher, term }
    }
}

fn tagged(text: &str) -> Result<Tagged, String> {
    match text.split_once(':').and_then(|(kind, id)| Some((kind, id.parse().ok()?))) {
        Some(("paper", id)) => Ok(Tagged::Paper(id)),
        Some(("exam", id)) => Ok(Tagged::Exam(id)),
        _ => Err("expected paper:ID or exam:ID".into()),
    }
}
