//! A sheet with a row for each student.

use std::collections::HashMap;

use zhupi_domain::score_sheet::{
    CellReading, ColumnRole, SheetCorrections, SheetProblem, SheetWarning, column_letters, half_width,
    read_cell,
};

use super::frame::Frame;
use super::header::Line;
use super::heading::Heading;
use super::numbering;
use super::records::{Cell, Entry, Gathered, Record, check_size, mark_in};
use super::roles::{self, Column};
use crate::source::Reading;

pub fn gather<'a>(frame: &'a Frame, corrections: &SheetCorrections) -> Reading<Gathered<'a>> {
    let columns = roles::of(frame, corrections);
    let groups = groups(frame, &columns);
    let headings: Vec<Heading> = groups.iter().map(|group| heading_of(frame, group)).collect();
    let (questions, order) = numbering::questions(&headings.iter().collect::<Vec<_>>());
    check_size(frame.lines.len(), questions.len())?;
    let mut gathered = Gathered::new(frame);
    let mut numbers = HashMap::new();
    for &at in &order {
        numbers.extend(groups[at].iter().map(|column| (column.index, questions[at].number.clone())));
        if let Some((question, _)) =
            questions[at].number.split_once('#').filter(|_| headings[at].number.is_some())
        {
            let problem = SheetProblem::QuestionTwice { question: question.into() };
            gathered.warnings.push(SheetWarning {
                row: frame.header_row,
                column: column_letters(groups[at][0].index),
                problem,
            });
        }
        gathered.questions.push(questions[at].clone());
    }
    gathered.columns = columns
        .iter()
        .map(|it| (it.index, it.role.unwrap_or(ColumnRole::Ignored), numbers.remove(&it.index)))
        .collect();
    for line in &frame.lines {
        // Of an automatic and a manual mark, the later column wins.
        let cell = |group: &[&Column], role| {
            let of_role = group.iter().rev().filter(|column| column.role == Some(role));
            of_role.filter_map(|column| Cell::of(line, column.index)).next()
        };
        let entry = |&at: &usize| Entry {
            mark: cell(&groups[at], ColumnRole::Mark),
            answer: cell(&groups[at], ColumnRole::Answer),
        };
        gathered.records.push(Record { lines: vec![line], entries: order.iter().map(entry).collect() });
    }
    gathered.warnings.extend(overflowing(frame));
    Ok(gathered)
}

/// The rows with a number to the right of the last header, unless every row has one there.
fn overflowing(frame: &Frame) -> Vec<SheetWarning> {
    let Some(last) = frame.levels.iter().filter_map(|level| level.keys().next_back()).max() else {
        return Vec::new();
    };
    let warning = |line: &Line| {
        let (&column, _) = line.cells.range(last + 1..).find(|(_, text)| mark_in(text).is_some())?;
        Some(line.warning(column, SheetProblem::ExtraCells))
    };
    let warnings: Vec<_> = frame.lines.iter().filter_map(warning).collect();
    if warnings.len() < frame.lines.len() { warnings } else { Vec::new() }
}

/// Each question's columns.
fn groups<'a>(frame: &Frame, columns: &'a [Column]) -> Vec<Vec<&'a Column>> {
    let mut groups: Vec<Vec<&Column>> = Vec::new();
    let mut latest: HashMap<_, usize> = HashMap::new();
    for column in columns
        .iter()
        .filter(|it| it.role.is_some_and(|role| role.is_of_question() && role != ColumnRole::Part))
    {
        let identity = numbering::identity(&column.heading);
        let is_manual = pattern!("(?i)manual").is_match(&frame.header_text(column.index));
        match latest.get(&identity) {
            Some(&at) if is_manual || groups[at].iter().all(|other| other.role != column.role) => {
                groups[at].push(column)
            }
            _ => {
                latest.insert(identity, groups.len());
                groups.push(vec![column]);
            }
        }
    }
    groups.retain(|group| group.iter().any(|it| it.holds_results()));
    groups
}

/// All that a question's columns, and the rows of full marks and keys, say about it.
fn heading_of(frame: &Frame, group: &[&Column]) -> Heading {
    let cells =
        |role| group.iter().filter(move |it| it.role == Some(role)).flat_map(|it| frame.cells(it.index));
    let first = |role| cells(role).map(str::trim).find(|cell| *cell != "-").map(str::to_owned);
    let in_row = |row: &'_ crate::grid::Row| {
        group.iter().filter_map(|it| row.get(&it.index).cloned()).collect::<Vec<_>>()
    };
    let mut heading = group[0].heading.clone();
    let out_of = || {
        cells(ColumnRole::Mark)
            .find_map(|cell| mark_in(cell).and(mark_in(half_width(cell).split_once('/')?.1)))
    };
    heading.max = (group.iter().find_map(|it| it.heading.max))
        .or_else(|| in_row(&frame.maxima).iter().find_map(|cell| mark_in(cell)))
        .or_else(|| cells(ColumnRole::Max).find_map(mark_in))
        .or_else(out_of);
    heading.key = (group.iter().find_map(|it| it.heading.key.clone()))
        .or_else(|| {
            in_row(&frame.keys)
                .iter()
                .map(|key| key.trim().to_owned())
                .find(|key| read_cell(key) != CellReading::Dash)
        })
        .or_else(|| first(ColumnRole::Key));
    heading.text = first(ColumnRole::QuestionText).unwrap_or(heading.text);
    if heading.section.is_none() {
        heading.section = in_row(&frame.sections).pop();
    }
    heading
}
