//! Marking answers without a workspace.

use std::path::PathBuf;

use clap::Subcommand;

#[derive(Subcommand)]
pub enum AnswersCommand {
    /// Score answers against a key, a model answer or a passage
    Score {
        /// Lines of {"question", "reference", "answer", "max_score"}; "audio", a path, may replace "answer"
        file: PathBuf,
    },
}
