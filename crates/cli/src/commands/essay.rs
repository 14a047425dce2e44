//! `essay`, which stores nothing. Scripts rely on its JSON.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::json;
use zhupi_app::{HandIn, Translator};
use zhupi_domain::essay::{Edit, EssayMarks, apply_edits};
use zhupi_domain::fluency::{Fluency, FluencyGrade};
use zhupi_domain::submission::is_chinese_essay;
use zhupi_domain::{Error, Result};

use super::describe_pupil;
use crate::console::Console;
use crate::session::Session;
use crate::table::percent;

/// In the order of the output.
enum Input {
    Essay { source: Option<Source>, text: String },
    BadLine(Error),
}

#[derive(Serialize)]
struct Source {
    file: String,
    number: Option<String>,
    name: String,
}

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
    let console = &*session.console;
    let (inputs, names) = read(paths, console)?;
    let chinese = inputs.iter().enumerate().filter_map(|(position, input)| match input {
        Input::Essay { text, .. } if is_chinese_essay(text) => Some((position, text.clone())),
        _ => None,
    });
    let (positions, texts): (Vec<_>, Vec<_>) = chinese.unzip();
    let mut shown = 0;
    session.with_models(|app, watcher| {
        app.mark_texts(&texts, &names, watcher, |index, marks| {
            let position = positions[index];
            inputs[shown..position].iter().for_each(|unmarked| show(console, unmarked, None));
            show(console, &inputs[position], Some(&marks));
            shown = position + 1;
            Ok(())
        })
    })?;
    inputs[shown..].iter().for_each(|unmarked| show(console, unmarked, None));
    Ok(())
}

/// The inputs, and the pupils' names that the files' names give.
fn read(paths: &[PathBuf], console: &Console) -> Result<(Vec<Input>, Vec<String>)> {
    let is_list =
        |path: &Path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("jsonl"));
    let (mut inputs, mut names) = (Vec::new(), Vec::new());
    for group in paths.chunk_by(|a, b| !is_list(a) && !is_list(b)) {
        if is_list(&group[0]) {
            let lines = zhupi_app::read_text_lines(&group[0]).inspect_err(|error| console.fail(error));
            let input = |line: Result<String>| {
                line.map_or_else(Input::BadLine, |text| Input::Essay { source: None, text })
            };
            inputs.extend(lines.into_iter().flatten().map(input));
            continue;
        }
        for hand_in in zhupi_app::read_hand_ins(group, &[], console)? {
            if let Ok(HandIn { origin, essay, .. }) = hand_in.inspect_err(|error| console.fail(error)) {
                names.push(essay.student_name.clone());
                let source =
                    Source { file: origin.file(), number: essay.student_number, name: essay.student_name };
                inputs.push(Input::Essay { source: Some(source), text: essay.text });
            }
        }
    }
    Ok((inputs, names))
}

fn show(console: &Console, input: &Input, marks: Option<&EssayMarks>) {
    let (source, text) = match input {
        Input::Essay { source, text } => (source, text),
        Input::BadLine(error) => return console.fail_line(error),
    };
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
        let heading =
            |Source { file, number, name }: &Source| format!("── {}  {file}", describe_pupil(number, name));
        let mut lines: Vec<_> = source.iter().map(heading).collect();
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
