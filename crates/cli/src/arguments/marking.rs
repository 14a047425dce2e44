//! The commands with which a class's essays are marked.

use std::ops::Range;
use std::path::PathBuf;

use clap::{Args, Subcommand};
use zhupi_app::api::ExportKind;
use zhupi_domain::fault::FineFault;
use zhupi_domain::fluency::FluencyGrade;
use zhupi_domain::rubric::DeductionKind;
use zhupi_domain::workspace::Id;

use super::named;

#[derive(Subcommand)]
pub enum MarkingCommand {
    /// Show a class's roster, add pupils to it, or correct one
    Roster {
        class: Id,
        /// A sheet or a list of numbers and names; `-` reads standard input
        #[arg(long, value_name = "FILE")]
        import: Option<PathBuf>,
        /// Add this pupil, or with --student give that pupil this name
        #[arg(long, conflicts_with = "import")]
        name: Option<String>,
        #[arg(long, requires = "name")]
        number: Option<String>,
        #[arg(long, requires = "name", value_name = "ID")]
        student: Option<Id>,
    },
    /// List an assignment's essays, who has not handed in, and essays that are nearly the same
    Submissions { assignment: Id },
    /// Show a saved essay; decide its edits by their numbers, comment on it and mark it
    Review(Box<Review>),
    /// Print an assignment's rubric as JSON, or replace it
    Rubric {
        assignment: Id,
        /// A file like the one that is printed
        #[arg(long, value_name = "FILE")]
        set: Option<PathBuf>,
        /// Go back to the 高考 rubric
        #[arg(long, conflicts_with = "set")]
        reset: bool,
    },
    /// Show or edit the words that are never marked
    Words {
        #[command(subcommand)]
        command: Option<PhrasesCommand>,
    },
    /// Show or edit the comment bank
    Comments {
        #[command(subcommand)]
        command: Option<PhrasesCommand>,
    },
    /// Show a class's common faults, from the edits that you accepted
    Faults { assignment: Id },
    /// Write an assignment's files into a folder; nothing there is overwritten
    Export {
        assignment: Id,
        #[arg(value_name = "word|pdf|faults-pdf|faults-word|marks", value_parser = named::<ExportKind>)]
        kind: ExportKind,
        #[arg(long, value_name = "FOLDER", default_value = ".")]
        out: PathBuf,
    },
}

#[derive(Subcommand)]
pub enum PhrasesCommand {
    List,
    Add {
        #[arg(required = true)]
        texts: Vec<String>,
    },
    Remove {
        #[arg(required = true)]
        texts: Vec<String>,
    },
}

#[derive(Args)]
pub struct Review {
    pub submission: Id,
    #[arg(long, value_delimiter = ',', value_name = "N,…")]
    pub accept: Vec<usize>,
    #[arg(long, value_delimiter = ',', value_name = "N,…")]
    pub reject: Vec<usize>,
    /// Withdraw a verdict, or remove a mark of your own
    #[arg(long, value_delimiter = ',', value_name = "N,…")]
    pub reopen: Vec<usize>,
    /// Accept an edit in your own words
    #[arg(long, value_name = "N=TEXT", value_parser = |text: &str| pair(text, number, own))]
    pub reword: Vec<(usize, String)>,
    /// Add a mark of your own; START and END count characters from 0
    #[arg(long, value_name = "START-END=TEXT", requires = "fine", value_parser = |text: &str| pair(text, span, own))]
    pub mark: Vec<(Range<usize>, String)>,
    /// The type of fault for --mark or --reword, such as 错别字错误
    #[arg(long = "type", value_name = "TYPE", value_parser = named::<FineFault>)]
    pub fine: Option<FineFault>,
    /// Comment on a passage
    #[arg(long, value_name = "START-END=TEXT", value_parser = |text: &str| pair(text, span, own))]
    pub note: Vec<(Range<usize>, String)>,
    /// Rewrite a note; an empty text removes it
    #[arg(long, value_name = "N=TEXT", value_parser = |text: &str| pair(text, number, own))]
    pub change_note: Vec<(usize, String)>,
    /// The overall comment
    #[arg(long)]
    pub comment: Option<String>,
    /// Add these entries of the comment bank to the overall comment
    #[arg(long, value_delimiter = ',', value_name = "N,…")]
    pub bank: Vec<usize>,
    /// By a criterion's name or place; an empty value withdraws the points
    #[arg(long, value_delimiter = ',', value_name = "CRITERION=POINTS,…", value_parser = |text: &str| pair(text, own, points))]
    pub points: Vec<(String, Option<f64>)>,
    /// Override no-title, wrong-characters or short; an empty value goes back to the computed one
    #[arg(long, value_delimiter = ',', value_name = "KIND=POINTS,…", value_parser = |text: &str| pair(text, deduction, points))]
    pub deduct: Vec<(DeductionKind, Option<f64>)>,
    #[arg(long, value_name = "excellent|average|failing|none", value_parser = grade)]
    pub fluency: Option<GradeChoice>,
    /// Say whose essay it is
    #[arg(long, value_name = "ID")]
    pub student: Option<Id>,
    /// Add the pupil that the essay's file names to the class
    #[arg(long, conflicts_with = "student")]
    pub new_pupil: bool,
    /// Replace the essay's text with this text file's, and mark it again; `-` reads standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["accept", "reject", "reopen", "reword", "mark", "note"])]
    pub text: Option<PathBuf>,
    /// Copy the essay's photos into this folder
    #[arg(long, value_name = "FOLDER")]
    pub save_photos: Option<PathBuf>,
    /// Print only the text, with the accepted edits
    #[arg(long)]
    pub corrected: bool,
}

/// `None` withdraws the grade.
#[derive(Clone, Copy)]
pub struct GradeChoice(pub Option<FluencyGrade>);

type Parsed<T> = Result<T, String>;

fn pair<K, V>(text: &str, key: fn(&str) -> Parsed<K>, value: fn(&str) -> Parsed<V>) -> Parsed<(K, V)> {
    let (left, right) = text.split_once('=').ok_or("expected an = sign")?;
    Ok((key(left)?, value(right)?))
}

fn own(text: &str) -> Parsed<String> {
    Ok(text.to_owned())
}

fn number(text: &str) -> Parsed<usize> {
    text.parse().map_err(|error| format!("{error}"))
}

fn span(text: &str) -> Parsed<Range<usize>> {
    let (start, end) = text.split_once('-').ok_or("expected START-END, such as 12-14")?;
    Ok(number(start)?..number(end)?)
}

fn points(text: &str) -> Parsed<Option<f64>> {
    (!text.is_empty()).then(|| text.trim().parse()).transpose().map_err(|error| format!("{error}"))
}

fn deduction(name: &str) -> Parsed<DeductionKind> {
    named(name).map_err(|error| error.to_string())
}

fn grade(name: &str) -> Result<GradeChoice, serde_json::Error> {
    (name != "none").then(|| named(name)).transpose().map(GradeChoice)
}
