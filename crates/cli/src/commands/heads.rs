//! `seeds`, `refit` and `heads`.

use zhupi_app::api::{GetHeads, GetSeeds, HeadsVersion, Refit, SetSeeds, UseHeads};
use zhupi_domain::Result;
use zhupi_domain::engine::HeadScores;
use zhupi_domain::labels::SeedBanks;

use super::header;
use crate::arguments::{Bank, HeadsChoice, SeedWords, SeedsCommand};
use crate::session::Session;
use crate::table::table;

pub fn seeds(session: &Session, command: Option<SeedsCommand>) -> Result<()> {
    let Session { app, console } = session;
    let mut seeds = app.run(GetSeeds {})?;
    let banks = &mut seeds.banks;
    let change = match command.unwrap_or(SeedsCommand::List) {
        SeedsCommand::List => None,
        SeedsCommand::Reset => Some(None),
        SeedsCommand::Add(SeedWords { bank, words }) => {
            words_of(banks, bank).extend(words);
            Some(Some(banks.clone()))
        }
        SeedsCommand::Remove(SeedWords { bank, words }) => {
            words_of(banks, bank).retain(|seed| !words.iter().any(|word| word.eq_ignore_ascii_case(seed)));
            Some(Some(banks.clone()))
        }
    };
    if let Some(banks) = change {
        seeds = app.run(SetSeeds { banks })?;
        console.tell(&console.words.text("cli-seeds-refit"));
    }
    console.show(&seeds, |seeds| {
        let verbs =
            seeds.banks.verbs.iter().map(|(level, words)| (console.words.variant("cognitive", level), words));
        let nouns =
            seeds.banks.nouns.iter().map(|(kind, words)| (console.words.variant("knowledge", kind), words));
        table(verbs.chain(nouns).map(|(name, words)| vec![name, words.join(", ")]))
    });
    Ok(())
}

pub fn refit(session: &Session) -> Result<()> {
    session.with_models(|app, _| app.run(Refit {}).and_then(|_| session.finish_jobs()))?;
    heads(session, None)
}

pub fn heads(session: &Session, choice: Option<HeadsChoice>) -> Result<()> {
    let Session { app, console } = session;
    if let Some(HeadsChoice(version)) = choice {
        app.run(UseHeads { version })?;
        session.finish_suggestions(app.finish_jobs())?;
    }
    let words = &console.words;
    console.show(&app.run(GetHeads {})?, |view| {
        let when = |holds: bool, key| if holds { words.text(key) } else { String::new() };
        let row = |heads: &HeadsVersion| {
            vec![
                heads.version.to_string(),
                when(view.in_use == Some(heads.version), "cli-in-use"),
                heads.backbone.clone(),
                heads.decisions.to_string(),
                describe_scores(heads.scores),
                when(heads.edited_seeds, "cli-seeds-edited"),
            ]
        };
        let first = [
            header(words, &["version", "state", "name", "decisions", "scores"]),
            vec![words.text("cli-shipped"), when(view.in_use.is_none(), "cli-in-use")],
        ];
        table(first.into_iter().chain(view.versions.iter().map(row)))
    });
    Ok(())
}

pub fn describe_scores(HeadScores { refitted, default }: HeadScores) -> String {
    format!(
        "{:.3}, {:.3} ({:.3}, {:.3})",
        refitted.cognitive, refitted.knowledge, default.cognitive, default.knowledge
    )
}

fn words_of(banks: &mut SeedBanks, bank: Bank) -> &mut Vec<String> {
    match bank {
        Bank::Verbs(level) => banks.verbs.entry(level).or_default(),
        Bank::Nouns(kind) => banks.nouns.entry(kind).or_default(),
    }
}
