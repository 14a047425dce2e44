//! A sheet with an essay a row.

use std::collections::BTreeMap;

use super::author::{Author, Evidence};
use super::contents::{Written, paragraphs};
use crate::grid::{HEADER_ROWS, Row};
use crate::pupil_columns::{PupilColumns, columns_headed, find_header};
use crate::source::{Reading, split_lines};

/// A column that no header names holds the essays if its cells are this long on average.
const UNNAMED_LENGTH: usize = 40;

fn text_columns(header: &Row) -> Vec<usize> {
    let named = pattern!(
        "^((学生)?(作文|习作|作业|文章|作答)?(正文|内容|全文|原文|文本)?|答案|回答|(online|essay)?(text|content|body)|essays?|composition|(response|answer)[0-9]*)$"
    );
    columns_headed(header, named)
}

/// Excel saves "Unicode text" as a .txt file.
pub fn has_header(text: &str) -> bool {
    let first = split_lines(text).next().unwrap_or_default();
    let header: Row =
        first.split('\t').map(str::to_owned).enumerate().filter(|(_, cell)| !cell.is_empty()).collect();
    !PupilColumns::in_header(&header).is_empty() && !text_columns(&header).is_empty()
}

/// `None` if no column holds essays. A row without text has not handed in.
pub fn essays(rows: &[(usize, Row)], file: &Author) -> Option<Vec<Reading<Written>>> {
    let (at, pupil) = find_header(rows).map(|(at, lists)| (at, lists[0])).or_else(|| {
        let at = rows.iter().take(HEADER_ROWS).rposition(|(_, row)| !text_columns(row).is_empty())?;
        Some((at, PupilColumns::default()))
    })?;
    let header = &rows[at].1;
    let below = || rows[at + 1..].iter().filter(|(_, row)| row != header);
    let text = text_column(header, below().map(|(_, row)| row), &pupil)?;
    let title = columns_headed(header, pattern!("^((作文)?(标题|题目)|title)$"))
        .into_iter()
        .find(|&column| column != text);
    let essay = |line: usize, row: &Row, text: &str| {
        let title = title
            .and_then(|column| row.get(&column))
            .filter(|title| !text.trim_start().starts_with(title.trim()));
        let text = paragraphs(title.map(String::as_str).into_iter().chain(split_lines(text)));
        let number = pupil.number(line, row)?;
        let author = match pupil.name(row).or(number.clone()) {
            Some(name) => Author::stated(number, name),
            None => Author {
                name: format!("{} {line}", file.name),
                evidence: Evidence::Nothing,
                ..Author::default()
            },
        };
        Ok(Written { author, row: Some(line), text, photos: Vec::new() })
    };
    Some(below().filter_map(|(line, row)| Some(essay(*line, row, row.get(&text)?))).collect())
}

/// A score sheet has a column `作文` too, so the cells must hold sentences.
fn text_column<'a>(header: &Row, rows: impl Iterator<Item = &'a Row>, pupil: &PupilColumns) -> Option<usize> {
    let mut columns: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
    for (&column, text) in rows.flatten().filter(|(column, _)| !pupil.holds(**column)) {
        columns.entry(column).or_default().push(text);
    }
    let named = text_columns(header);
    let is_sentence = pattern!(r"\p{Han}[。！？，]|\p{Han}{10}|(\p{Latin}+\W+){3}");
    let fit = columns.iter().filter_map(|(&column, cells)| {
        let length: usize = cells.iter().map(|text| text.chars().count()).sum();
        let is_named = named.contains(&column);
        let is_long_enough = is_named || length >= UNNAMED_LENGTH * cells.len();
        (is_long_enough && cells.iter().any(|text| is_sentence.is_match(text)))
            .then_some((is_named, length, column))
    });
    fit.max().map(|(.., column)| column)
}
