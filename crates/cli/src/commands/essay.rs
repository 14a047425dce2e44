//! `essay`, which stores nothing. Scripts rely on its JSON.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::json;
use zhupi_domain::essay::{Edit, EssayMarks, apply_edits};
use zhupi_domain::submission::is_chinese_essay;
use zhupi_domain::{Error, Result};

use crate::console::Console;
use crate::session::Session;
use crate::table::percent;

/// In the order of the output.
enum Input {
    Essay { file: Option<PathBuf>, text: String },
    BadLine(Error),
}

#[derive(Serialize)]
struct Report<'a> {
    text: &'a str,
    corrected: String,
    /// Not graded yet, so always `null`.
    fluency: (),
    edits: &'a [Edit],
    /// `null` for an essay that is not in Chinese.
    model: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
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
                line.map_or_else(Input::BadLine, |text| Input::Essay { file: None, text })
            };
            inputs.extend(lines.into_iter().flatten().map(input));
            continue;
        }
        for file in zhupi_app::read_essays(group, console)? {
            if let Ok((path, essay)) = file.inspect_err(|error| console.fail(error)) {
                names.push(essay.student_name);
                inputs.push(Input::Essay { file: Some(path), text: essay.text });
            }
        }
    }
    Ok((inputs, names))
}

fn show(console: &Console, input: &Input, marks: Option<&EssayMarks>) {
    let (file, text) = match input {
        Input::Essay { file, text } => (file, text),
        Input::BadLine(error) => return console.fail_line(error),
    };
    let edits = marks.map_or(&[][..], |marks| &marks.edits);
    let report = Report {
        text,
        corrected: apply_edits(text, edits),
        fluency: (),
        edits,
        model: marks.map(|marks| marks.model.as_str()),
        file: file.as_ref().map(|file| file.display().to_string()),
    };
    console.show(&report, |report| {
        let mut lines: Vec<_> = report.file.iter().map(|file| format!("── {file}")).collect();
        lines.push(marked_text(text, edits, |_, edit| format!(" {}", percent(edit.confidence))));
        lines.push(match report.model {
            None => console.words.text("cli-not-chinese"),
            Some(_) if edits.is_empty() => console.words.text("cli-no-edits"),
            Some(model) => console.words.with("cli-model", json!({ "model": model })),
        });
        lines.join("\n") + "\n"
    });
}

/// The text with each edit in its place, as `[心→兴` and a `note` and `]`.
pub fn marked_text(text: &str, edits: &[Edit], note: impl Fn(usize, &Edit) -> String) -> String {
    let characters: Vec<char> = text.chars().collect();
    let mark = |(index, edit): (usize, &Edit)| {
        let written: String = characters[edit.start..edit.end].iter().collect();
        Edit {
            replacement: format!("[{written}→{}{}]", edit.replacement, note(index, edit)), ..edit.clone()
        }
    };
    apply_edits(text, &edits.iter().enumerate().map(mark).collect::<Vec<_>>())
}
