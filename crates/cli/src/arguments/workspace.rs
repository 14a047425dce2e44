//! The commands that work on the workspace.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use zhupi_domain::labels::{AnswerType, Cognitive, Knowledge};
use zhupi_domain::workspace::{Id, Item};

use super::named;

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
    /// Save and mark essays, from files, folders, zips, sheets and photos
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
    Heatmap {
        paper: Id,
        /// Also save it as .png or .svg
        #[arg(long, value_name = "FILE")]
        chart: Option<PathBuf>,
    },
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

pub(super) fn item(text: &str) -> Result<Item, String> {
    let (kind, id) = text.split_once(':').ok_or("expected KIND:ID, such as paper:3")?;
    let id: Id = id.parse().map_err(|error| format!("{error}"))?;
    serde_json::from_value(serde_json::json!({ "kind": kind, "id": id })).map_err(|error| error.to_string())
}
