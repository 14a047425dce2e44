//! The options of `rewrite`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{ArgGroup, Args};
use zhupi_domain::workspace::Id;

#[derive(Args)]
#[command(group = ArgGroup::new("input").required(true).args(["texts", "file", "submission"]))]
pub struct Rewrite {
    /// Chinese sentences
    pub texts: Vec<String>,
    /// Files, folders, zips, or {"text"} lines of a .jsonl file
    #[arg(long, num_args = 1..)]
    pub file: Vec<PathBuf>,
    /// A saved essay, with the edits that you accepted
    #[arg(long, value_name = "ID")]
    pub submission: Option<Id>,
    /// Only this sentence of the saved essay, by its printed number
    #[arg(long, value_name = "N", requires = "submission", conflicts_with_all = ["texts", "file"])]
    pub sentence: Option<NonZeroUsize>,
    /// Make this wording of the sentence your own marks
    #[arg(long, value_name = "N", requires = "sentence", conflicts_with_all = ["texts", "file"])]
    pub take: Option<NonZeroUsize>,
    /// Use the rewriter that `train rewriter` wrote into this folder
    #[arg(long, value_name = "FOLDER", conflicts_with = "submission")]
    pub heads: Option<PathBuf>,
}
