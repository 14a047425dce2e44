//! `models`.

use std::path::PathBuf;

use clap::Subcommand;

#[derive(Subcommand)]
pub enum ModelsCommand {
    /// Show every model and whether it is here
    List,
    /// Download the named models, or the default set
    Download { models: Vec<String> },
    /// Write one pack for a computer without a network
    Export {
        /// A file such as models.zip, or a folder to put zhupi-models.zip in
        to: PathBuf,
        /// Downloaded first if need be. Without any, the pack holds all that are here
        models: Vec<String>,
    },
    /// Copy models from a pack, a folder or a USB stick
    Import { path: PathBuf },
    /// Read every model's files and name those that are damaged
    Check,
    /// Check the models, and download the damaged files again
    Repair,
    /// Delete a model's files
    Remove { model: String },
    /// Label Chinese questions with bert, ernie or nezha, or transcribe with a size of whisper
    Use { model: String },
    /// Rewrite sentences with your own BART, fine-tuned for Chinese correction
    Rewriter {
        /// Its folder, or its name on the hub
        source: Option<String>,
        /// Delete Zhupi's copy of it and go back to the shipped rewriter
        #[arg(long, conflicts_with = "source")]
        clear: bool,
    },
    /// Show or set where downloads come from
    Mirror {
        url: Option<String>,
        #[arg(long, conflicts_with = "url")]
        clear: bool,
    },
}
