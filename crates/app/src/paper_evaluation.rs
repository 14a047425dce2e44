//! Measures the paper reader against papers whose counts are known.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use zhupi_domain::engine::{Row, Table};
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::paper::PaperWarning;
use zhupi_domain::{Error, Result};

use crate::config::at;

#[derive(Deserialize)]
struct Truth {
    file: PathBuf,
    questions: usize,
    total_marks: Option<f64>,
}

struct Reading {
    truth: Truth,
    /// `None` if the file was refused.
    questions: Option<usize>,
    marks: Option<f64>,
    is_scan: bool,
}

/// Papers are listed in `truth.jsonl` files under `root`. Exchange files are listed, with their
/// counts, in the table of the `SOURCE.md` of a folder whose name begins with `exchange`.
pub fn evaluate_papers(root: &Path) -> Result<Vec<Table>> {
    let (mut papers, mut exchange) = (Vec::new(), Vec::new());
    let root = root.canonicalize().map_err(at(root))?;
    for entry in walkdir::WalkDir::new(&root).sort_by_file_name().into_iter().flatten() {
        let (path, folder) = (entry.path(), entry.path().parent().unwrap_or(&root));
        let is_exchange =
            folder.file_name().and_then(OsStr::to_str).is_some_and(|name| name.starts_with("exchange"));
        if entry.file_name() == "truth.jsonl" {
            papers.extend(truth_lines(path)?.into_iter().map(|truth| read(folder, truth)));
        } else if entry.file_name() == "SOURCE.md" && is_exchange {
            let source = fs::read_to_string(path).map_err(at(path))?;
            exchange.extend(source.lines().filter_map(table_row).map(|truth| read(folder, truth)));
        }
    }
    if papers.is_empty() && exchange.is_empty() {
        return Err(Error::file(&root.join("truth.jsonl"), FileFault::NotFound));
    }
    let typed: Vec<_> = papers.iter().filter(|paper| !paper.is_scan).collect();
    let with_marks = typed.iter().filter(|paper| paper.truth.total_marks.is_some());
    let summary = vec![
        share("Question count right, scans aside", typed.iter().map(|paper| paper.count_is_right())),
        share(
            "Total marks right, scans aside",
            with_marks.map(|paper| paper.marks == paper.truth.total_marks),
        ),
        share("Exchange files read", exchange.iter().map(|file| file.questions.is_some())),
        share("Exchange question count right", exchange.iter().map(Reading::count_is_right)),
    ];
    let columns = ["questions", "true questions", "marks", "true marks"];
    Ok(vec![
        table("Papers", &columns, papers.iter().map(|paper| paper.row(4)).collect()),
        table("Exchange files", &columns[..2], exchange.iter().map(|file| file.row(2)).collect()),
        table("Summary", &["right", "of", "share"], summary),
    ])
}

impl Reading {
    fn count_is_right(&self) -> bool {
        self.questions == Some(self.truth.questions)
    }

    /// What is unknown is NaN.
    fn row(&self, columns: usize) -> Row {
        let Self { truth, questions, marks, is_scan } = self;
        let values =
            [questions.map(|count| count as f64), Some(truth.questions as f64), *marks, truth.total_marks];
        Row {
            name: format!("{}{}", truth.file.display(), if *is_scan { " (scan)" } else { "" }),
            values: values[..columns].iter().map(|value| value.unwrap_or(f64::NAN)).collect(),
        }
    }
}

fn read(folder: &Path, truth: Truth) -> Reading {
    match zhupi_import::read_paper(&folder.join(&truth.file)) {
        Ok(paper) => Reading {
            truth,
            questions: Some(paper.questions().count()),
            marks: paper.total_marks(),
            is_scan: paper.warnings.contains(&PaperWarning::ScannedText),
        },
        Err(error) => {
            let is_scan = matches!(error, Error::File { cause: FileFault::ScanWithoutText, .. });
            Reading { truth, questions: None, marks: None, is_scan }
        }
    }
}

fn truth_lines(path: &Path) -> Result<Vec<Truth>> {
    let text = fs::read_to_string(path).map_err(at(path))?;
    let bad_line = |error: serde_json::Error| {
        Error::file(path, FileFault::BadLine { line: error.line(), detail: error.to_string() })
    };
    serde_json::Deserializer::from_str(&text).into_iter().map(|truth| truth.map_err(bad_line)).collect()
}

/// A Markdown row whose first cell is a file's name and whose last is its count.
fn table_row(line: &str) -> Option<Truth> {
    let mut cells = line.trim().strip_prefix('|')?.strip_suffix('|')?.split('|').map(str::trim);
    let file = cells.next()?.trim_matches('`').into();
    Some(Truth { file, questions: cells.next_back()?.parse().ok()?, total_marks: None })
}

fn share(name: &str, outcomes: impl Iterator<Item = bool>) -> Row {
    let (right, all) =
        outcomes.fold((0.0, 0.0), |(right, all), is_right| (right + f64::from(is_right), all + 1.0));
    Row { name: name.into(), values: vec![right, all, right / all] }
}

fn table(title: &str, columns: &[&str], rows: Vec<Row>) -> Table {
    Table { title: title.into(), columns: columns.iter().map(|&column| column.into()).collect(), rows }
}
