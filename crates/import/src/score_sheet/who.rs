//! Who a row is about: by the header's words, or else by what the columns hold.

use std::collections::{BTreeSet, HashSet};

use zhupi_domain::file_fault::FileFault;
use zhupi_domain::score_sheet::{ColumnRole, SheetCorrections, SheetFault, half_width};

use super::header::{Line, is_mark};
use super::heading::Heading;
use super::vocabulary;
use crate::grid::Row;
use crate::names::{is_chinese_name, is_latin_name};
use crate::pupil_columns::PupilColumns;
use crate::source::Reading;

const SAMPLED_ROWS: usize = 200;

pub fn columns(header: &Row, below: &[Line], corrections: &SheetCorrections) -> PupilColumns {
    let sample = &below[..below.len().min(SAMPLED_ROWS)];
    let cells = |column: usize| -> Vec<String> {
        let cells = sample.iter().filter_map(|line| line.cell(column)).map(half_width);
        cells.filter(|cell| header.get(&column) != Some(cell) && cell != "-").collect()
    };
    let mostly = |column: usize, test: &dyn Fn(&str) -> bool| {
        let cells = cells(column);
        cells.iter().filter(|cell| test(cell)).count() * 3 > cells.len() * 2
    };
    let is_varied =
        |column: usize| cells(column).iter().collect::<HashSet<_>>().len() * 3 > cells(column).len() * 2;
    let is_free = |column: &usize| corrections.columns.iter().all(|corrected| corrected.index != *column);
    // Platforms write the column for an id whether or not the school uses it.
    let mut filled = header.clone();
    filled.retain(|column, _| {
        is_free(column) && below.iter().any(|line| line.cell(*column).is_some_and(|it| it != "-"))
    });
    // A form counts its responses under `ID`.
    if header.values().any(|text| matches!(text.trim(), "Completion time" | "完成时间")) {
        filled.retain(|_, text| !text.trim().eq_ignore_ascii_case("id"));
    }
    let mut who = PupilColumns::in_header(&filled).into_iter().next().unwrap_or_default();
    let has_digit = |cell: &str| cell.contains(|c: char| c.is_ascii_digit());
    if who.number.is_none()
        && who.name.is_some_and(|name| mostly(name, &|cell| has_digit(cell) && cell.is_ascii()))
    {
        who.number = who.name.take();
    }

    let all: BTreeSet<usize> = sample.iter().flat_map(|line| line.cells.keys().copied()).collect();
    let title = |column: usize| header.get(&column).map_or("", String::as_str);
    let others =
        |who: PupilColumns| all.iter().copied().filter(move |column| is_free(column) && !who.holds(*column));
    let is_unknown = |column: &usize| {
        let heading = Heading::of(title(*column));
        vocabulary::column(title(*column)).is_none()
            && !vocabulary::names_question(title(*column))
            && (heading.number, heading.facet, heading.max) == (None, None, None)
            && heading.text.chars().count() <= 20
    };
    if who.name.is_none() {
        let is_name = |cell: &str| is_chinese_name(cell) || is_latin_name(cell);
        who.name =
            others(who).filter(is_unknown).find(|&column| mostly(column, &is_name) && is_varied(column));
    }
    if who.number.is_none() {
        let is_id = |cell: &str| {
            pattern!(r#"^['="]*([A-Za-z]{0,4}-?[0-9]{5,}[A-Z]?|[A-Za-z]{1,4}[0-9]{2,}|0[0-9]{2,})"?$"#)
                .is_match(cell)
        };
        let spare =
            others(who).find(|&column| vocabulary::is_spare_id(title(column)) && mostly(column, &has_digit));
        who.number =
            spare.or_else(|| others(who).filter(is_unknown).find(|&it| mostly(it, &is_id) && is_varied(it)));
    }
    if who.number.or(who.name).is_none() {
        // Whatever sets the rows apart in the first column, if that is no question.
        let is_question = |column: usize| {
            Heading::of(title(column)).number.is_some() || vocabulary::names_question(title(column))
        };
        let is_distinct =
            |column: usize| cells(column).iter().collect::<HashSet<_>>().len() == cells(column).len();
        if let Some(first) = others(who).next().filter(|&first| !is_question(first) && is_distinct(first)) {
            let is_count = cells(first).iter().zip(1..).all(|(cell, n)| *cell == n.to_string());
            if !mostly(first, &has_digit) {
                who.name = Some(first);
            } else if is_count || !header.is_empty() || !mostly(first, &is_mark) {
                who.number = Some(first);
            }
        }
    }
    for corrected in &corrections.columns {
        match corrected.role {
            ColumnRole::Id => who.number = Some(corrected.index),
            ColumnRole::Name => who.name = Some(corrected.index),
            ColumnRole::Surname => who.surname = Some(corrected.index),
            _ => {}
        }
    }
    who
}

pub fn role(who: &PupilColumns, column: usize) -> Option<ColumnRole> {
    let roles =
        [(who.number, ColumnRole::Id), (who.name, ColumnRole::Name), (who.surname, ColumnRole::Surname)];
    roles.into_iter().find(|(index, _)| *index == Some(column)).map(|(_, role)| role)
}

/// A remark that stands in the column of ids is not one.
pub fn id(who: &PupilColumns, line: &Line) -> Reading<Option<String>> {
    let id = who.number(line.number, &line.cells).map_err(|fault| match (fault, who.number) {
        (FileFault::NumberRounded { value, .. }, Some(column)) => {
            let (row, column) = line.place(column);
            FileFault::Sheet(SheetFault::IdRounded { row, column, value })
        }
        (fault, _) => fault,
    })?;
    let login = || {
        Some(half_width(line.cell(who.number?)?))
            .filter(|id| pattern!(r"^\p{L}[\p{L}.@_-]*$").is_match(id) && who.name.is_none())
    };
    Ok(id.or_else(login).filter(|id| !is_remark(id)))
}

pub fn is_remark(text: &str) -> bool {
    text.chars().count() > 60
        || pattern!(r"[:：。；《=]|\p{Han}，|^[*※]|^第.*页|^共|(?i)^page [0-9]").is_match(text)
}
