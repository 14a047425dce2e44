//! The texts that `essay` and `rewrite` read, and their results in the same order.

use std::path::{Path, PathBuf};

use serde::Serialize;
use zhupi_app::{App, HandIn, Watcher};
use zhupi_domain::submission::is_chinese_essay;
use zhupi_domain::{Error, Result};

use super::describe_pupil;
use crate::console::Console;
use crate::session::Session;

pub struct Inputs {
    /// In the order of the output.
    pub all: Vec<Input>,
    /// The pupils' names that the files' names give.
    pub names: Vec<String>,
}

pub enum Input {
    Essay { source: Option<Source>, text: String },
    BadLine(Error),
}

#[derive(Serialize)]
pub struct Source {
    file: String,
    number: Option<String>,
    name: String,
}

impl Source {
    pub fn heading(&self) -> String {
        format!("── {}  {}", describe_pupil(&self.number, &self.name), self.file)
    }
}

impl Inputs {
    pub fn read(paths: &[PathBuf], console: &Console) -> Result<Self> {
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
                    let source = Source {
                        file: origin.file(),
                        number: essay.student_number,
                        name: essay.student_name,
                    };
                    inputs.push(Input::Essay { source: Some(source), text: essay.text });
                }
            }
        }
        Ok(Self { all: inputs, names })
    }

    /// `work` gets the Chinese texts, and passes on their results in order. The others are shown without one.
    pub fn show_in_order<T>(
        &self,
        session: &Session,
        show: impl Fn(&Option<Source>, &str, Option<T>),
        work: impl Fn(&App, &[String], &dyn Watcher, &mut dyn FnMut(usize, T) -> Result<()>) -> Result<()>,
    ) -> Result<()> {
        let chinese = self.all.iter().enumerate().filter_map(|(position, input)| match input {
            Input::Essay { text, .. } if is_chinese_essay(text) => Some((position, text.clone())),
            _ => None,
        });
        let (positions, texts): (Vec<_>, Vec<_>) = chinese.unzip();
        let show = |input: &Input, result| match input {
            Input::Essay { source, text } => show(source, text, result),
            Input::BadLine(error) => session.console.fail_line(error),
        };
        let mut shown = 0;
        session.with_models(|app, watcher| {
            work(app, &texts, watcher, &mut |index, result| {
                let position = positions[index];
                self.all[shown..position].iter().for_each(|other| show(other, None));
                show(&self.all[position], Some(result));
                shown = position + 1;
                Ok(())
            })
        })?;
        self.all[shown..].iter().for_each(|other| show(other, None));
        Ok(())
    }
}
