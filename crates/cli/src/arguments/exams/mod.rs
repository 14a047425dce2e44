//! The commands with which an exam is marked. A question is named by its number in the exam, and a student by
//! number, by name or as `student:ID`.

mod marking;
mod questions;

use std::path::PathBuf;

use clap::{ArgGroup, Args, Subcommand};
use zhupi_domain::score_sheet::GradebookFormat;
use zhupi_domain::workspace::Id;

pub use self::marking::{AnswersCommand, Mark, RecordingsCommand};
pub use self::questions::{QuestionsCommand, SchemeChange};
use super::analysis::{SheetReading, pair};
use super::named;

#[derive(Subcommand)]
pub enum ExamsCommand {
    /// Import, type and export an exam's marks, and mark its answers and recordings
    #[command(
        after_help = "A question is named by its number, and a student by number, by name or as student:ID."
    )]
    Exam {
        #[command(subcommand)]
        command: Box<ExamCommand>,
    },
}

#[derive(Subcommand)]
pub enum ExamCommand {
    /// Make an exam, with a paper's questions or with none
    New {
        #[arg(long)]
        course: Id,
        #[command(flatten)]
        details: Details,
    },
    /// Bring a sheet of marks or answers into an exam, or make an exam of it; `-` reads standard input
    Import(Box<Import>),
    /// Show the grid of marks
    Show { exam: Id },
    /// Change the date, or link or unlink a paper
    #[command(group = ArgGroup::new("change").required(true).multiple(true).args(["date", "paper", "no_paper"]))]
    Edit {
        exam: Id,
        #[arg(long, value_name = "YYYY-MM-DD")]
        date: Option<String>,
        #[arg(long)]
        paper: Option<Id>,
        #[arg(long, conflicts_with = "paper")]
        no_paper: bool,
    },
    /// Type a student's marks; an empty value unmarks
    Enter {
        exam: Id,
        student: String,
        #[arg(required = true, value_name = "QUESTION=MARK", value_parser = pair)]
        marks: Vec<(String, String)>,
    },
    /// Record that students were absent; their marks are kept and do not count
    Absent {
        exam: Id,
        #[arg(required = true)]
        students: Vec<String>,
        #[arg(long, default_value = "")]
        reason: String,
        /// They were there after all
        #[arg(long, conflicts_with = "reason")]
        present: bool,
    },
    /// Write the marks into a folder; nothing there is overwritten
    Export {
        exam: Id,
        #[arg(value_name = "excel|moodle|canvas", value_parser = named::<GradebookFormat>)]
        format: GradebookFormat,
        #[arg(long, value_name = "FOLDER", default_value = ".")]
        out: PathBuf,
    },
    #[command(flatten)]
    Questions(QuestionsCommand),
    #[command(flatten)]
    Answers(AnswersCommand),
    #[command(flatten)]
    Recordings(RecordingsCommand),
}

#[derive(Args)]
pub struct Details {
    /// Without it, the course's first class
    #[arg(long)]
    pub class: Option<Id>,
    #[arg(long)]
    pub paper: Option<Id>,
    #[arg(long)]
    pub title: Option<String>,
    /// Without it, today
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub date: Option<String>,
}

#[derive(Args)]
pub struct Import {
    pub file: PathBuf,
    /// Add to this exam
    #[arg(long, conflicts_with_all = ["course", "class", "paper", "title", "date"])]
    pub exam: Option<Id>,
    /// Make an exam in this course
    #[arg(long, required_unless_present = "exam")]
    pub course: Option<Id>,
    #[command(flatten)]
    pub details: Details,
    /// Show how the sheet was read and what would change, and store nothing
    #[arg(long)]
    pub preview: bool,
    #[command(flatten)]
    pub reading: SheetReading,
    /// The full marks of every question for which nothing states them
    #[arg(long, value_name = "MARKS")]
    pub max_each: Option<f64>,
    /// Where one of the sheet's questions goes: 9=7, 9=new or 9=skip
    #[arg(long = "match", value_name = "QUESTION=TARGET", value_delimiter = ',', value_parser = pair)]
    pub matches: Vec<(String, String)>,
    /// Whose a row is: 12=0429, 12=new or 12=skip
    #[arg(long, value_name = "ROW=STUDENT", value_delimiter = ',', value_parser = numbered)]
    pub row: Vec<(usize, String)>,
    /// What becomes of rows that are like nobody in the class
    #[arg(long, value_parser = ["new", "skip"])]
    pub strangers: Option<String>,
    /// What becomes of students who have no row
    #[arg(long, value_parser = ["absent", "unmarked"])]
    pub missing: Option<String>,
    /// Leave out the faulty cells and rows, and import the rest
    #[arg(long)]
    pub despite_faults: bool,
}

type Parsed<T> = Result<T, String>;

fn parsed<T: std::str::FromStr<Err: ToString>>(text: &str) -> Parsed<T> {
    text.trim().parse().map_err(|error: T::Err| error.to_string())
}

fn numbered(text: &str) -> Parsed<(usize, String)> {
    let (number, rest) = pair(text)?;
    Ok((parsed(&number)?, rest))
}
