//! `essay`, which stores nothing. Scripts rely on its JSON.

use std::path::PathBuf;

use serde::Serialize;
use serde_json::json;
use zhupi_app::Translator;
use zhupi_domain::Result;
use zhupi_domain::essay::{Edit, EssayMarks, apply_edits};
use zhupi_domain::fluency::{Fluency, FluencyGrade};

use super::texts::{Inputs, Source};
use crate::console::Console;
use crate::session::Session;
use crate::table::percent;

#[derive(Serialize)]
struct Report<'a> {
    text: &'a str,
    corrected: String,
    /// `null`, like `fluency_reasons` and `model`, for a text that is not in Chinese.
    fluency: Option<FluencyGrade>,
    edits: &'a [Edit],
    fluency_reasons: Option<&'a Fluency>,
    model: Option<&'a str>,
    #[serde(flatten)]
    source: &'a Option<Source>,
}

pub fn essay(session: &Session, paths: &[PathBuf]) -> Result<()> {
    let inputs = Inputs::read(paths, &session.console)?;
    inputs.show_in_order(
        session,
        |source, text, marks: Option<EssayMarks>| show(&session.console, source, text, marks.as_ref()),
        |app, texts, watcher, each| app.mark_texts(texts, &inputs.names, watcher, each),
    )
}

fn show(console: &Console, source: &Option<Source>, text: &str, marks: Option<&EssayMarks>) {
    let edits = marks.map_or(&[][..], |marks| &marks.edits);
    let report = Report {
        text,
        corrected: apply_edits(text, edits),
        fluency: marks.map(|marks| marks.fluency.grade),
        edits,
        fluency_reasons: marks.map(|marks| &marks.fluency),
        model: marks.map(|marks| marks.model.as_str()),
        source,
    };
    let words = &console.words;
    console.show(&report, |_| {
        let mut lines: Vec<_> = source.iter().map(Source::heading).collect();
        lines.push(marked_text(text, edits, |_, edit| {
            format!(" {} {}", words.fault(edit.fine), percent(edit.confidence))
        }));
        match marks {
            None if text.is_empty() && source.is_some() => lines.push(words.text("cli-no-text")),
            None => lines.push(words.text("cli-not-chinese")),
            Some(EssayMarks { fluency, model, .. }) => {
                lines.extend(edits.is_empty().then(|| words.text("cli-no-edits")));
                lines.push(describe_fluency(fluency, text, words));
                lines.push(words.with("cli-model", json!({ "model": model })));
            }
        }
        lines.join("\n") + "\n"
    });
}

/// The text with each edit in its place: `[心→兴`, or `[心` where it only underlines, then a `note` and `]`.
pub fn marked_text(text: &str, edits: &[Edit], note: impl Fn(usize, &Edit) -> String) -> String {
    let characters: Vec<char> = text.chars().collect();
    let mark = |(index, edit): (usize, &Edit)| {
        let fix = if edit.only_underlines(&characters) {
            String::new()
        } else {
            format!("→{}", edit.replacement)
        };
        Edit {
            replacement: format!("[{}{fix}{}]", edit.written(&characters), note(index, edit)),
            ..edit.clone()
        }
    };
    apply_edits(text, &edits.iter().enumerate().map(mark).collect::<Vec<_>>())
}

/// The suggested grade, its arithmetic, and the sentences that weighed most.
pub fn describe_fluency(fluency: &Fluency, text: &str, words: &Translator) -> String {
    let facts = json!({
        "grade": words.variant("export-fluency", fluency.grade),
        "score": fluency.score.round(),
        "wording": fluency.wording.round(),
        "faults": fluency.fault_cost.round(),
        "repeats": fluency.repeat_cost.round(),
    });
    let quoted = [("cli-smoothest", &fluency.smoothest), ("cli-roughest", &fluency.roughest)];
    let quotes = quoted.into_iter().filter_map(|(key, spans)| {
        let span = spans.first()?;
        let sentence: String = text.chars().take(span.end).skip(span.start).collect();
        Some(words.with(key, json!({ "sentence": sentence })))
    });
    [words.with("cli-fluency", facts)].into_iter().chain(quotes).collect::<Vec<_>>().join("\n")
}
