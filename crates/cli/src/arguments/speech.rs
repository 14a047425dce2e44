//! Recordings.

use std::path::PathBuf;

use clap::Subcommand;
use zhupi_domain::labels::Language;

#[derive(Subcommand)]
pub enum SpeechCommand {
    /// Write down English or Chinese speech: recordings, videos, or folders of them
    Transcribe {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// The language to expect, where it is hard to tell
        #[arg(long, value_name = "zh|en", value_parser = super::language)]
        spoken: Option<Language>,
    },
}
