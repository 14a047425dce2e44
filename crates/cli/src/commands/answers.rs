//! `score`, which stores nothing. Scripts rely on its JSON.

use std::collections::BTreeSet;

use serde_json::json;
use zhupi_app::Translator;
use zhupi_app::answers::Scored;
use zhupi_domain::Result;
use zhupi_domain::answers::{MarkedBy, PointEvidence};
use zhupi_domain::arithmetic::in_hundredths;

use crate::arguments::answers::AnswersCommand;
use crate::session::Session;
use crate::table::{figure, opening, percent};

pub fn run(session: &Session, AnswersCommand::Score { file }: AnswersCommand) -> Result<()> {
    let console = &session.console;
    let lines = session.with_models(|app, watcher| app.score_lines(&file, watcher))?;
    for line in &lines {
        match line {
            Ok(scored) => console.show(scored, |scored| describe(scored, &console.words)),
            Err(error) => console.fail_line(error),
        }
    }
    let read = lines.iter().flatten().filter(|scored| is_read(scored));
    for model in read.map(|scored| &scored.model).collect::<BTreeSet<_>>() {
        console.tell(&console.words.with("cli-model", json!({ "model": model })));
    }
    Ok(())
}

fn is_read(scored: &Scored) -> bool {
    matches!(scored.marked_by, MarkedBy::Content | MarkedBy::Retelling)
}

fn describe(scored: &Scored, words: &Translator) -> String {
    let sureness = words.with("score-confidence", json!({ "percent": percent(scored.confidence) }));
    let score = figure(in_hundredths(scored.score));
    let head =
        [score, words.variant("score-by", scored.marked_by), sureness, opening(&scored.answer)].join("\t");
    let point = |point: &PointEvidence| {
        let quoted = point
            .spans
            .iter()
            .map(|span| String::from_iter(scored.answer.chars().take(span.end).skip(span.start)));
        let quoted = quoted.collect::<Vec<_>>().join(" … ");
        let arrow = if quoted.is_empty() { "" } else { "  ← " };
        format!(
            "\t{}: {}{arrow}{}",
            words.variant("score-point", point.coverage),
            opening(&point.text),
            opening(&quoted)
        )
    };
    let points = scored.points.iter().filter(|_| is_read(scored) || scored.points.len() > 1);
    [head].into_iter().chain(points.map(point)).collect::<Vec<_>>().join("\n")
}
