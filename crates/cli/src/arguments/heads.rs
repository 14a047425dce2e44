//! The seed words and the question heads.

use clap::{Args, Subcommand};
use zhupi_domain::labels::{Cognitive, Knowledge};

use super::named;

#[derive(Subcommand)]
pub enum SeedsCommand {
    List,
    Add(SeedWords),
    Remove(SeedWords),
    /// Restore the shipped seed words
    Reset,
}

#[derive(Args)]
pub struct SeedWords {
    /// A cognitive level for verbs, or a kind of knowledge for nouns
    #[arg(value_parser = bank)]
    pub bank: Bank,
    #[arg(required = true)]
    pub words: Vec<String>,
}

#[derive(Clone, Copy)]
pub enum Bank {
    Verbs(Cognitive),
    Nouns(Knowledge),
}

/// `None` stands for the shipped heads.
#[derive(Clone, Copy)]
pub struct HeadsChoice(pub Option<u32>);

fn bank(name: &str) -> Result<Bank, String> {
    named(name)
        .map(Bank::Verbs)
        .or_else(|level| named(name).map(Bank::Nouns).map_err(|kind| format!("{level}; {kind}")))
}

pub(super) fn heads_version(name: &str) -> Result<HeadsChoice, std::num::ParseIntError> {
    (name != "shipped").then(|| name.parse()).transpose().map(HeadsChoice)
}
