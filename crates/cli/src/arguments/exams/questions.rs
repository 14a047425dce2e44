//! An exam's questions and their schemes.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use zhupi_domain::answers::PartialCredit;
use zhupi_domain::labels::AnswerType;
use zhupi_domain::workspace::Id;

use super::{Parsed, numbered, parsed};
use crate::arguments::analysis::amount;
use crate::arguments::named;

#[derive(Subcommand)]
pub enum QuestionsCommand {
    /// List the questions, and how far their marking has come
    Questions { exam: Id },
    /// Add questions with their full marks
    Add {
        exam: Id,
        #[arg(required = true, value_name = "NUMBER=MARKS", value_parser = amount)]
        questions: Vec<(String, f64)>,
    },
    /// Change, move or remove a question
    Question {
        exam: Id,
        question: String,
        #[arg(long)]
        number: Option<String>,
        #[arg(long, value_name = "MARKS")]
        max: Option<f64>,
        #[arg(long)]
        section: Option<String>,
        #[arg(long)]
        text: Option<String>,
        /// Its place among the questions, from 1
        #[arg(long)]
        place: Option<usize>,
        /// With its answers and marks; `undo` brings it back
        #[arg(long, conflicts_with_all = ["number", "max", "section", "text", "place"])]
        remove: bool,
    },
    /// Read the questions' keys and full marks from a sheet
    Key { exam: Id, file: PathBuf },
    /// Show or change how a question is marked
    Scheme(Box<SchemeChange>),
}

#[derive(Args)]
pub struct SchemeChange {
    pub exam: Id,
    pub question: String,
    /// The key or model answer; given again, an alias. Together they replace the earlier ones
    #[arg(long, visible_alias = "key", value_name = "TEXT", allow_hyphen_values = true)]
    pub reference: Vec<String>,
    /// ENTITY, HUMAN, LOCATION, NUMERIC, TIME, DEFINITION, DESCRIPTION, MANNER, REASON or YES_NO
    #[arg(long, value_parser = named::<AnswerType>)]
    pub answer_type: Option<AnswerType>,
    /// What some of several right options earn
    #[arg(long, value_name = "proportional|half|right-minus-wrong|none", value_parser = named::<PartialCredit>)]
    pub partial: Option<PartialCredit>,
    /// How far a number may lie from the key, as a share of it: 0.02
    #[arg(long, value_name = "SHARE")]
    pub tolerance: Option<f64>,
    /// Whether several blanks may be filled in any order
    #[arg(long, value_name = "true|false")]
    pub any_order: Option<bool>,
    /// Add a rubric item; negative points deduct
    #[arg(long, value_name = "TEXT=POINTS", value_parser = item)]
    pub item: Vec<(String, f64)>,
    /// Give the Nth item other points, also in what is already marked
    #[arg(long, value_name = "N=POINTS", value_parser = item_points)]
    pub item_points: Vec<(usize, f64)>,
    #[arg(long, value_name = "N=TEXT", value_parser = numbered)]
    pub item_text: Vec<(usize, String)>,
    #[arg(long, value_name = "N,…", value_delimiter = ',')]
    pub remove_item: Vec<usize>,
    /// Start from this file, which is like the output with --json
    #[arg(long, value_name = "FILE")]
    pub set: Option<PathBuf>,
}

/// The text may hold a formula, so the last `=` divides.
fn item(text: &str) -> Parsed<(String, f64)> {
    let (text, points) = text.rsplit_once('=').ok_or("expected TEXT=POINTS")?;
    Ok((text.into(), parsed(points)?))
}

fn item_points(text: &str) -> Parsed<(usize, f64)> {
    let (number, points) = numbered(text)?;
    Ok((number, parsed(&points)?))
}
