//! Columns without a question's number: 作文 is a question, 选择题 beside 1 to 10 is their sum.

use zhupi_domain::score_sheet::{CellReading, ColumnRole, read_cell};

use super::frame::Frame;
use super::students::{TOLERANCE, mark_in};
use super::vocabulary;
use super::wide::Column;

const SAMPLED_ROWS: usize = 60;

pub fn decide(frame: &Frame, columns: &mut [Column]) {
    let is_mark = |it: &Column| it.role == Some(ColumnRole::Mark);
    let has_numbered = columns.iter().any(|it| {
        matches!(it.role, Some(ColumnRole::Mark | ColumnRole::Answer)) && it.heading.number.is_some()
    });
    let has_digits =
        columns.iter().any(|it| is_mark(it) && it.heading.number.is_some() && it.heading.numeral.is_none());
    let values: Vec<Vec<f64>> = columns.iter().map(|column| sampled(frame, column.index)).collect();
    let has_header = |it: &Column| frame.header_row == 0 || !frame.headers(it.index).is_empty();

    let is_doubtful = |it: &Column| match it.role {
        None => it.holds_marks && has_header(it),
        Some(_) => is_mark(it) && !it.is_corrected && has_digits && it.heading.numeral.is_some(),
    };
    let mut doubtful: Vec<usize> = (0..columns.len()).filter(|&at| is_doubtful(&columns[at])).collect();
    let summands: Vec<usize> = (0..columns.len())
        .filter(|at| {
            doubtful.contains(at) && !has_numbered || is_mark(&columns[*at]) && !doubtful.contains(at)
        })
        .collect();
    let sums: Vec<usize> = doubtful.iter().copied().filter(|&at| is_sum(at, &summands, &values)).collect();
    doubtful.retain(|at| !sums.contains(at));
    sums.into_iter().for_each(|at| columns[at].role = Some(ColumnRole::Ignored));

    let sure: Vec<usize> =
        (0..columns.len()).filter(|at| is_mark(&columns[*at]) && !doubtful.contains(at)).collect();
    let totals: Vec<usize> = (0..columns.len())
        .filter(|&at| columns[at].role == Some(ColumnRole::Total) && columns[at].holds_marks)
        .collect();
    let total_of = |chosen: &[usize]| {
        totals.iter().copied().find(|&total| agrees(&values[total], &sum(sure.iter().chain(chosen), &values)))
    };
    let likely: Vec<usize> = doubtful
        .iter()
        .copied()
        .filter(|&at| {
            let heading = &columns[at].heading;
            !has_numbered
                || heading.number.is_some()
                || heading.max.is_some()
                || vocabulary::is_section(&heading.text)
                || frame.maxima.contains_key(&columns[at].index)
        })
        .collect();
    // The choice that makes the total come out, if one does.
    let singles = doubtful.iter().map(|&at| vec![at]);
    let mut choices = [likely.clone(), Vec::new(), doubtful.clone()].into_iter().chain(singles);
    let chosen =
        choices.find(|chosen| total_of(chosen).is_some() && sure.len() + chosen.len() > 1).unwrap_or(likely);
    let total = total_of(&chosen).or(totals.first().copied());
    for at in doubtful {
        columns[at].role = Some(if chosen.contains(&at) { ColumnRole::Mark } else { ColumnRole::Ignored });
    }

    for column in columns.iter_mut().filter(|column| column.role.is_none()) {
        let text = &column.heading.text;
        let asks = text.contains(['?', '？', '。', '_'])
            && text.chars().count() > 5
            && (text.contains(' ') || !text.is_ascii())
            || text.split(' ').count() > 4;
        column.role = Some(if asks && !column.is_empty {
            ColumnRole::Answer
        } else if column.is_empty
            && (column.heading.max.is_some()
                || frame.maxima.get(&column.index).is_some_and(|max| mark_in(max).is_some()))
        {
            ColumnRole::Mark
        } else if frame.cells(column.index).any(|cell| matches!(read_cell(cell), CellReading::Absent { .. }))
        {
            ColumnRole::Status
        } else {
            ColumnRole::Ignored
        });
    }
    // A sheet of totals alone is an exam of one question.
    let has_questions =
        columns.iter().any(|it| matches!(it.role, Some(ColumnRole::Mark | ColumnRole::Answer)));
    if let Some(column) = total.map(|at| &mut columns[at]).filter(|it| !has_questions && !it.is_corrected) {
        column.role = Some(ColumnRole::Mark);
        if column.heading.text.is_empty() {
            column.heading.text = frame.header_text(column.index);
        }
    }
    for (_, column) in columns.iter_mut().enumerate().filter(|(at, it)| {
        total.is_some_and(|total| total != *at)
            && it.role == Some(ColumnRole::Total)
            && it.holds_marks
            && !it.is_corrected
    }) {
        column.role = Some(ColumnRole::Ignored);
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
