//! Finds the row that heads a table, and sets unusual tables straight.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use zhupi_domain::score_sheet::{CellReading, SheetProblem, SheetWarning, column_letters, read_cell};

use super::heading::Heading;
use super::vocabulary;
use crate::grid::{HEADER_ROWS, Row, Rows};
use crate::pupil_columns::PupilColumns;

/// A row, which remembers where its cells stood in the file.
#[derive(Clone)]
pub struct Line {
    pub number: usize,
    pub cells: Row,
    origin: Origin,
}

#[derive(Clone)]
enum Origin {
    InPlace,
    /// The file's column for each of ours.
    Moved(Rc<HashMap<usize, usize>>),
    /// It was a column.
    Turned,
}

impl Line {
    pub fn cell(&self, column: usize) -> Option<&str> {
        self.cells.get(&column).map(String::as_str)
    }

    pub fn warning(&self, column: usize, problem: SheetProblem) -> SheetWarning {
        let (row, column) = self.place(column);
        SheetWarning { row, column, problem }
    }

    pub fn place(&self, column: usize) -> (usize, String) {
        match &self.origin {
            Origin::InPlace => (self.number, column_letters(column)),
            Origin::Moved(from) => {
                (self.number, column_letters(from.get(&column).copied().unwrap_or(column)))
            }
            Origin::Turned => (column + 1, column_letters(self.number - 1)),
        }
    }

    fn moved(&self, from: &Rc<HashMap<usize, usize>>) -> Self {
        let cells = from.iter().filter_map(|(&to, from)| Some((to, self.cells.get(from)?.clone())));
        Self { number: self.number, cells: cells.collect(), origin: Origin::Moved(from.clone()) }
    }
}

pub fn lines(rows: Rows) -> Vec<Line> {
    rows.into_iter().map(|(number, cells)| Line { number, cells, origin: Origin::InPlace }).collect()
}

pub fn is_mark(cell: &str) -> bool {
    matches!(read_cell(cell), CellReading::Mark { .. })
}

/// The fullest row that names students; or else one of words or question numbers above rows of marks.
pub fn find(lines: &[Line]) -> Option<usize> {
    let top = || lines.iter().take(HEADER_ROWS).enumerate();
    let fit = |line: &Line| {
        let list = PupilColumns::in_header(&line.cells).into_iter().next()?;
        Some(line.cells.len() + 2 * [list.number, list.name].iter().flatten().count())
    };
    let named = top().filter_map(|(at, line)| Some((fit(line)?, std::cmp::Reverse(at)))).max();
    let widest = top().map(|(_, line)| line.cells.len()).max()?;
    let first_wide = top().find(|(_, line)| line.cells.len() * 2 > widest);
    let unnamed = first_wide.filter(|(_, line)| {
        let numbers: Vec<u32> = line.cells.values().filter_map(|cell| Heading::of(cell).number).collect();
        let has_marks = line.cells.values().any(|cell| is_mark(cell));
        let counts_up = numbers.len() > 2 && numbers.iter().copied().eq(1..=numbers.len() as u32);
        let is_known =
            line.cells.values().any(|cell| vocabulary::column(cell).or(vocabulary::facet(cell)).is_some());
        counts_up || !has_marks && (numbers.len() > 1 || is_known || has_marks_below(line, lines))
    });
    match (named, unnamed) {
        // `Name:` in a block of details above the table.
        (Some((_, at)), Some((below, line)))
            if at.0 + 1 < below && lines[at.0].cells.len() <= 2 && line.cells.len() > 4 =>
        {
            Some(below)
        }
        (Some((_, at)), _) => Some(at.0),
        (None, unnamed) => unnamed.map(|(at, _)| at),
    }
}

fn has_marks_below(header: &Line, lines: &[Line]) -> bool {
    let words = header.cells.iter().filter(|(_, cell)| read_cell(cell) == CellReading::Unreadable);
    let below = lines.iter().filter(|line| line.number > header.number).take(5);
    words.filter(|(column, _)| below.clone().any(|line| line.cell(**column).is_some_and(is_mark))).count() * 2
        > header.cells.len()
}

/// Turns a table that has a column for each student and a row for each question.
pub fn upright(lines: Vec<Line>) -> Vec<Line> {
    let firsts =
        || lines.iter().take(HEADER_ROWS).filter_map(|line| Some((line, line.cells.values().next()?)));
    let is_question = |cell: &str| {
        !is_mark(cell) && pattern!("(?i)^(q|第|题|item)").is_match(cell) && Heading::of(cell).number.is_some()
    };
    let spelt = firsts().filter(|(_, cell)| is_question(cell)).count();
    let Some((header, corner)) = firsts().find(|(line, _)| line.cells.len() > 2) else { return lines };
    let others = || header.cells.values().skip(1);
    let is_upright = |line: &Line| {
        let others: Row =
            line.cells.values().skip(1).filter(|cell| !is_mark(cell)).cloned().enumerate().collect();
        others.values().any(|cell| is_question(cell) || vocabulary::names_question(cell))
            || !PupilColumns::in_header(&others).is_empty()
    };
    let names_students =
        others().filter(|cell| crate::names::is_chinese_name(cell)).count() * 2 > others().count();
    if spelt < 2 && !(names_students && vocabulary::names_question(corner))
        || firsts().any(|(line, _)| is_upright(line))
    {
        return lines;
    }
    // The corner speaks of the questions, and must not head the students.
    let corner = vocabulary::names_question(corner).then_some(header.number - 1);
    let mut rows = turned(lines.into_iter().map(|line| (line.number, line.cells)).collect());
    rows.iter_mut().take(1).for_each(|(_, header)| header.retain(|column, _| Some(*column) != corner));
    rows.into_iter().map(|(number, cells)| Line { number, cells, origin: Origin::Turned }).collect()
}

/// The columns as rows, without the titles and notes that stand alone.
pub fn turned(rows: Rows) -> Rows {
    let mut turned: BTreeMap<usize, Row> = BTreeMap::new();
    for (number, row) in rows.into_iter().filter(|(_, row)| row.len() > 1) {
        for (column, cell) in row {
            turned.entry(column + 1).or_default().insert(number.saturating_sub(1), cell);
        }
    }
    turned.into_iter().collect()
}

/// A printed sheet sets its list in two or three blocks side by side. Gives them one below the other.
pub fn unfold(header: &mut Line, below: Vec<Line>) -> Vec<Line> {
    let names: Vec<usize> =
        PupilColumns::in_header(&header.cells).iter().filter_map(|list| list.name).collect();
    let (Some(&left), [first, second, ..]) = (header.cells.keys().next(), &names[..]) else { return below };
    let width = second - first;
    let block = left..left + width;
    if !block.clone().all(|column| header.cell(column) == header.cell(column + width)) {
        return below;
    }
    header.cells.retain(|column, _| block.contains(column));
    let moves = (0..names.len()).map(|n| Rc::new(block.clone().map(|to| (to, to + n * width)).collect()));
    let lines = moves.flat_map(|from| below.iter().map(move |line| line.moved(&from)));
    lines.filter(|line| !line.cells.is_empty()).collect()
}

/// A second table pasted below the first may bring its columns in another order, or further questions.
pub fn realign(header: &mut Line, below: &mut [Line]) {
    let mut columns: HashMap<String, usize> =
        header.cells.iter().map(|(column, text)| (text.trim().into(), *column)).collect();
    if columns.len() < header.cells.len() {
        return;
    }
    let mut moves = None;
    for line in below.iter_mut().skip(1) {
        let texts = || line.cells.values().map(|text| text.trim());
        let is_header = texts().any(|text| columns.contains_key(text) && !is_mark(text))
            && texts().all(|text| {
                columns.contains_key(text) || !is_mark(text) && Heading::of(text).number.is_some()
            })
            && texts().collect::<HashSet<_>>().len() == line.cells.len()
            && !PupilColumns::in_header(&line.cells).is_empty();
        if is_header {
            let mut from = HashMap::new();
            for (&column, text) in &line.cells {
                let next = header.cells.keys().next_back().map_or(0, |last| last + 1);
                let to = *columns.entry(text.trim().into()).or_insert(next);
                header.cells.entry(to).or_insert_with(|| text.clone());
                from.insert(to, column);
            }
            moves = from.iter().any(|(to, from)| to != from).then(|| Rc::new(from));
        }
        if let Some(from) = &moves {
            *line = line.moved(from);
        }
    }
}
