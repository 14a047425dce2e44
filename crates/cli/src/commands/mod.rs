//! A file for each group of commands.

mod analysis;
mod answers;
mod department;
mod essay;
mod exams;
mod habits;
mod heads;
mod labelling;
mod marking;
mod mastery;
mod models;
mod review;
mod rewriting;
mod safety;
mod setup;
mod speech;
mod study;
mod submission;
mod texts;
mod workspace;

use std::path::Path;
use std::{fs, io};

use serde::de::DeserializeOwned;
use zhupi_app::Translator;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::hand_in::RosterEntry;
use zhupi_domain::{Error, Result};

use crate::arguments::Command;
use crate::session::Session;

pub fn run(session: &Session, command: Command) -> Result<()> {
    match command {
        Command::Paper { file } => labelling::paper(session, file),
        Command::Classify { file } => labelling::classify(session, &file),
        Command::Essay { files } => essay::essay(session, &files),
        Command::Rewrite(arguments) => rewriting::rewrite(session, arguments),
        Command::Workspace(command) => workspace::run(session, command),
        Command::Review(command) => review::run(session, command),
        Command::Marking(command) => marking::run(session, command),
        Command::Speech(command) => speech::run(session, command),
        Command::Answers(command) => answers::run(session, command),
        Command::Exams(command) => exams::run(session, command),
        Command::Analysis(command) => analysis::run(session, command),
        Command::Mastery(command) => mastery::run(session, command),
        Command::Department(command) => department::run(session, command),
        Command::Safety(command) => safety::run(session, command),
        Command::Models { command } => models::run(session, command),
        Command::Seeds { command } => heads::seeds(session, command),
        Command::Refit => heads::refit(session),
        Command::Heads { version } => heads::heads(session, version),
        Command::Settings { save, system_language } => setup::settings(session, save, system_language),
        Command::Doctor { retry } => setup::doctor(session, retry),
        Command::Train { command } => study::train(session, command),
        Command::Eval { command } => study::eval(session, command),
    }
}

/// A table's first row, from the translations `cli-<name>`.
fn header(words: &Translator, names: &[&str]) -> Vec<String> {
    names.iter().map(|name| words.text(&format!("cli-{name}"))).collect()
}

fn describe_pupil(number: &Option<String>, name: &str) -> String {
    RosterEntry { number: number.clone(), name: name.into() }.to_string()
}

/// `-` is standard input.
fn read_text(path: &Path) -> Result<String> {
    let read = || match path.to_str() {
        Some("-") => zhupi_app::read_text(io::stdin()),
        _ => zhupi_app::read_text(fs::File::open(path)?),
    };
    read().map_err(|cause| Error::file(path, cause))
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    serde_json::from_str(&read_text(path)?).map_err(|error| {
        Error::file(path, FileFault::BadLine { line: error.line(), detail: error.to_string() })
    })
}
