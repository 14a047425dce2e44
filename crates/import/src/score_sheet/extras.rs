//! Columns without a question's number: 作文 is a question, 选择题 beside 1 to 10 is their sum.

use std::collections::HashSet;

use zhupi_domain::score_sheet::{CellReading, ColumnRole, read_cell};

use super::frame::Frame;
use super::numbering::identity;
use super::records::{TOLERANCE, mark_in};
use super::roles::Column;
use super::vocabulary;

const SAMPLED_ROWS: usize = 60;

pub fn decide(frame: &Frame, columns: &mut [Column]) {
    let total = decide_numbers(frame, columns);
    for column in columns.iter_mut().filter(|column| column.role.is_none()) {
        column.role = Some(role_without_numbers(frame, column));
    }
    let Some(total) = total else { return };
    // The other totals are those of the term, or rescaled.
    for (at, column) in columns.iter_mut().enumerate() {
        if at != total && column.role == Some(ColumnRole::Total) && column.holds_marks && !column.is_corrected
        {
            column.role = Some(ColumnRole::Ignored);
        }
    }
    // A sheet of totals alone is an exam of one question.
    if !columns.iter().any(Column::holds_results) && !columns[total].is_corrected {
        let column = &mut columns[total];
        column.role = Some(ColumnRole::Mark);
        if column.heading.text.is_empty() {
            column.heading.text = frame.header_text(column.index);
        }
    }
}

/// Takes those columns of numbers for questions that make the total come out. Returns the total's place.
fn decide_numbers(frame: &Frame, columns: &mut [Column]) -> Option<usize> {
    let places = |test: &dyn Fn(&Column) -> bool| {
        (0..columns.len()).filter(|&at| test(&columns[at])).collect::<Vec<_>>()
    };
    let is_mark = |it: &Column| it.role == Some(ColumnRole::Mark);
    let has_numbered = columns.iter().any(|it| it.holds_results() && it.heading.number.is_some());
    let is_in_digits = |it: &Column| it.heading.number.is_some() && it.heading.numeral.is_none();
    let has_digits = columns.iter().any(|it| is_mark(it) && is_in_digits(it));
    let is_doubtful = |it: &Column| match it.role {
        None => it.holds_marks,
        Some(_) => is_mark(it) && !it.is_corrected && has_digits && !is_in_digits(it),
    };
    let (doubtful, sure) = (places(&is_doubtful), places(&|it| is_mark(it) && !is_doubtful(it)));
    let totals = places(&|it| it.role == Some(ColumnRole::Total) && it.holds_marks);
    let values: Vec<Vec<f64>> = columns.iter().map(|column| sampled(frame, column.index)).collect();
    let summands = places(&|it| if is_doubtful(it) { !has_numbered } else { is_mark(it) });
    let open: Vec<usize> = doubtful.iter().copied().filter(|&at| !is_sum(at, &summands, &values)).collect();

    let is_likely = |&at: &usize| {
        let Column { heading, index, .. } = &columns[at];
        if frame.header_row > 0 && frame.headers(*index).is_empty() {
            return sure.first().is_some_and(|&first| first < at) && sure.last() > Some(&at);
        }
        !has_numbered
            || heading.number.is_some()
            || heading.max.is_some()
            || heading.facet.is_some() && heading.text.chars().count() > 6
            || vocabulary::is_section(&heading.text)
            || frame.maxima.contains_key(index)
    };
    let likely: Vec<usize> = open.iter().copied().filter(is_likely).collect();
    let total_of = |chosen: &[usize]| {
        let sums = sum(sure.iter().chain(chosen), &values);
        totals.iter().copied().find(|&total| agrees(&values[total], &sums))
    };
    // Choices that have no marks yet are in the total, and would be counted again as 客观分.
    let marked: HashSet<_> = sure.iter().map(|&at| identity(&columns[at].heading)).collect();
    let adds_up =
        places(&|it| it.role == Some(ColumnRole::Answer) && !marked.contains(&identity(&it.heading)))
            .is_empty();
    let mut choices =
        [likely.clone(), Vec::new(), open.clone()].into_iter().chain(open.iter().map(|&at| vec![at]));
    let fits = |chosen: &Vec<usize>| adds_up && sure.len() + chosen.len() > 1 && total_of(chosen).is_some();
    let chosen = choices.find(fits).unwrap_or(likely);
    for at in doubtful {
        columns[at].role = Some(if chosen.contains(&at) { ColumnRole::Mark } else { ColumnRole::Ignored });
    }
    total_of(&chosen).or(totals.first().copied())
}

fn role_without_numbers(frame: &Frame, column: &Column) -> ColumnRole {
    let asks = pattern!(r"^.{5,}[?？。]|__|(\S+ ){4}").is_match(&column.heading.text);
    let has_max = column.heading.max.or_else(|| mark_in(frame.maxima.get(&column.index)?)).is_some();
    let is_absence = |cell| matches!(read_cell(cell), CellReading::Absent { .. });
    match () {
        () if asks && !column.is_empty => ColumnRole::Answer,
        () if has_max && column.is_empty => ColumnRole::Mark,
        () if frame.cells(column.index).any(is_absence) => ColumnRole::Status,
        () => ColumnRole::Ignored,
    }
}

fn sampled(frame: &Frame, column: usize) -> Vec<f64> {
    frame
        .lines
        .iter()
        .take(SAMPLED_ROWS)
        .map(|line| line.cell(column).and_then(mark_in).unwrap_or(0.0))
        .collect()
}

fn sum<'a>(columns: impl Iterator<Item = &'a usize>, values: &[Vec<f64>]) -> Vec<f64> {
    let zeros = vec![0.0; values.first().map_or(0, Vec::len)];
    columns.fold(zeros, |sums, &at| sums.iter().zip(&values[at]).map(|(sum, value)| sum + value).collect())
}

/// A slip in a row or two does not count.
fn agrees(stated: &[f64], sums: &[f64]) -> bool {
    let filled = stated.iter().zip(sums).filter(|(stated, sum)| **stated != 0.0 || **sum != 0.0);
    filled.clone().filter(|(stated, sum)| (*stated - *sum).abs() < TOLERANCE).count() * 5 > filled.count() * 4
}

/// Of a run of the columns on its left or its right, or from the first question on.
fn is_sum(at: usize, summands: &[usize], values: &[Vec<f64>]) -> bool {
    let left: Vec<usize> = summands.iter().copied().filter(|&other| other < at).rev().collect();
    let right: Vec<usize> = summands.iter().copied().filter(|&other| other > at).collect();
    let from_first: Vec<usize> = left.iter().rev().copied().collect();
    [left, right, from_first].iter().any(|run| {
        let mut sums = vec![0.0; values[at].len()];
        run.iter().enumerate().any(|(before, &other)| {
            sums.iter_mut().zip(&values[other]).for_each(|(sum, value)| *sum += value);
            before > 0 && agrees(&values[at], &sums)
        })
    })
}
