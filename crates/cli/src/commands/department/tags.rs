//! Commands on topics and objectives.

use serde_json::json;
use zhupi_app::api::*;
use zhupi_domain::department::DepartmentError;
use zhupi_domain::department::tag_sheet::Numbers;
use zhupi_domain::topics::{TagChange, TagKind, Tagged, Tags};
use zhupi_domain::{Error, Result};

use crate::arguments::department::TagsCommand;
use crate::session::Session;
use crate::table::{opening, table};

pub fn run(session: &Session, of: Tagged, command: Option<TagsCommand>) -> Result<()> {
    let Session { app, console } = session;
    match command {
        None => return list(session, of),
        Some(TagsCommand::Set { numbers, topic, objective }) => {
            let tags = Tags { topics: topic, objectives: objective };
            set(session, of, &numbers, Some(&tags))?;
        }
        Some(TagsCommand::Accept { numbers }) => set(session, of, &numbers, None)?,
        Some(TagsCommand::Rename { kind, from, to }) => app.run(RenameTag { of, kind, from, to })?,
        Some(TagsCommand::Import { file, replace }) => {
            let import = app.run(ImportTags { of, path: file, replace })?;
            let words = &console.words;
            console.show(&import, |import| words.with("tags-imported", json!(import)));
            if import.kept > 0 {
                console.warn(&format!("{} (--replace)", words.with("tags-kept", json!(import))));
            }
            if !import.unknown.is_empty() {
                console.warn(&words.with("tags-unknown", json!({ "numbers": import.unknown.join(", ") })));
            }
            return Ok(());
        }
    }
    console.done();
    Ok(())
}

/// Without `given` tags, each question takes its suggestions. No numbers means every question.
fn set(Session { app, .. }: &Session, of: Tagged, numbers: &[String], given: Option<&Tags>) -> Result<()> {
    let questions = app.run(GetTags { of })?.questions;
    let known = Numbers::new(questions.iter().map(|question| (&*question.section, &*question.number)));
    let mut chosen = Vec::from_iter((0..questions.len()).filter(|_| numbers.is_empty()));
    for number in numbers {
        let unknown = || Error::Department(DepartmentError::UnknownQuestion { number: number.clone() });
        chosen.extend(Some(known.find(number)).filter(|found| !found.is_empty()).ok_or_else(unknown)?);
    }
    let changes = chosen.into_iter().map(|index| &questions[index]).flat_map(|question| {
        let tags = given.unwrap_or(&question.suggested);
        TagKind::ALL.map(|kind| TagChange { question: question.id, kind, names: tags.of(kind).clone() })
    });
    app.run(SetTags { of, changes: changes.filter(|change| !change.names.is_empty()).collect() })
}

fn list(Session { app, console }: &Session, of: Tagged) -> Result<()> {
    let words = &console.words;
    let row = |question: &TaggedQuestion| {
        let [topics, objectives] = TagKind::ALL.map(|kind| match question.suggested.of(kind).join("; ") {
            suggested if suggested.is_empty() => question.tags.of(kind).join("; "),
            suggested => format!("{suggested} ?"),
        });
        vec![question.number.clone(), topics, objectives, opening(&question.text)]
    };
    console.show(&app.run(GetTags { of })?, |view| {
        let headings =
            ["cli-number", "tag-kind-topic", "tag-kind-objective", "cli-question"].map(|key| words.text(key));
        let sections = view.questions.chunk_by(|a, b| a.section == b.section).flat_map(|questions| {
            let title = Some(&questions[0].section).filter(|title| !title.is_empty());
            let title = title.map(|title| vec![String::new(), String::new(), String::new(), opening(title)]);
            title.into_iter().chain(questions.iter().map(row))
        });
        format!(
            "{}\n\n{}",
            table([headings.to_vec()].into_iter().chain(sections)),
            words.text("cli-tags-legend")
        )
    });
    Ok(())
}
