//! A file for each group of commands.

mod essay;
mod heads;
mod labelling;
mod review;
mod setup;
mod study;
mod workspace;

use zhupi_app::Translator;
use zhupi_domain::Result;

use crate::arguments::Command;
use crate::session::Session;

pub fn run(session: &Session, command: Command) -> Result<()> {
    match command {
        Command::Paper { file } => labelling::paper(session, file),
        Command::Classify { file } => labelling::classify(session, &file),
        Command::Essay { files } => essay::essay(session, &files),
        Command::Workspace(command) => workspace::run(session, command),
        Command::Review(command) => review::run(session, command),
        Command::Models { command } => setup::models(session, command),
        Command::Seeds { command } => heads::seeds(session, command),
        Command::Refit => heads::refit(session),
        Command::Heads { version } => heads::heads(session, version),
        Command::Settings { save, system_language } => setup::settings(session, save, system_language),
        Command::Doctor { retry } => setup::doctor(session, retry),
        Command::Train { subject, data, out } => study::train(session, subject, &data, &out),
        Command::Eval { command } => study::eval(session, command),
    }
}

/// A table's first row, from the translations `cli-<name>`.
fn header(words: &Translator, names: &[&str]) -> Vec<String> {
    names.iter().map(|name| words.text(&format!("cli-{name}"))).collect()
}
