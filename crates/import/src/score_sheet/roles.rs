//! What each column holds in a sheet with a row for each student, and for which question.

use std::collections::HashSet;

use zhupi_domain::score_sheet::{CellReading, ColumnRole, SheetCorrections, half_width, read_cell};

use super::frame::Frame;
use super::heading::{Heading, amount};
use super::records::mark_in;
use super::{extras, numbering, vocabulary, who};
use crate::pupil_columns::PupilColumns;

pub struct Column {
    pub index: usize,
    pub heading: Heading,
    /// `None` while it is open.
    pub role: Option<ColumnRole>,
    pub holds_marks: bool,
    pub is_empty: bool,
    pub is_corrected: bool,
}

impl Column {
    pub fn holds_results(&self) -> bool {
        matches!(self.role, Some(ColumnRole::Mark | ColumnRole::Answer))
    }
}

pub fn of(frame: &Frame, corrections: &SheetCorrections) -> Vec<Column> {
    let mut columns: Vec<Column> = frame.columns.iter().map(|&index| by_header(frame, index)).collect();
    pair_by_full_marks(frame, &mut columns);
    attach_to_neighbours(frame, &mut columns);
    correct(&mut columns, corrections);
    let is_open = |column: &&mut Column| column.role.is_none_or(ColumnRole::is_of_question);
    numbering::settle(
        &mut columns.iter_mut().filter(is_open).map(|column| &mut column.heading).collect::<Vec<_>>(),
    );
    by_content(frame, &mut columns, corrections);
    set_parts_aside(&mut columns);
    extras::decide(frame, &mut columns);
    columns
}

fn by_header(frame: &Frame, index: usize) -> Column {
    let heading = frame.heading(index);
    let headers = frame.headers(index);
    let lowest = headers.last().copied().unwrap_or_default();
    let known = vocabulary::column(lowest).or_else(|| {
        let upper = headers.iter().rev().nth(1).filter(|_| Heading::of(lowest).number.is_none());
        upper.and_then(|upper| vocabulary::column(upper)).filter(|_| heading.facet.is_some())
    });
    // `3. Time` is a question, `CO1` and `2、性别` are not.
    let is_question = heading.number.is_some()
        && (heading.section.is_none() || headers.len() > 1 && Heading::of(lowest).number.is_some())
        && !vocabulary::asks_about_student(lowest)
        && (headers.len() == 1 || known.is_none() || heading.facet.is_some());
    let is_spare = vocabulary::asks_about_student(lowest)
        || !PupilColumns::in_header(&[(0, lowest.to_owned())].into()).is_empty();
    let known = known.filter(|_| !is_question).or(is_spare.then_some(ColumnRole::Ignored));
    let known = known.map(|role| {
        if heading.number.is_some() && role == ColumnRole::Total { ColumnRole::Ignored } else { role }
    });
    let (mut marks, mut words) = (0, 0);
    for cell in frame.cells(index) {
        match read_cell(cell) {
            CellReading::Mark { mark } if mark.abs() <= 1000.0 => marks += 1,
            CellReading::Mark { .. } | CellReading::Unreadable => words += 1,
            _ => {}
        }
    }
    Column {
        index,
        role: who::role(&frame.who, index).or(known).or(heading.facet),
        heading,
        holds_marks: marks * 2 >= words && marks > 0,
        is_empty: marks + words == 0,
        is_corrected: false,
    }
}

/// Canvas heads a question's answers `88101: Why?`, and its marks beside them with the full marks alone.
fn pair_by_full_marks(frame: &Frame, columns: &mut [Column]) {
    let headers: Vec<String> = columns.iter().map(|column| frame.header_text(column.index)).collect();
    let asked = |at: usize| {
        let (_, [id, text]) = pattern!(r"(?s)^([0-9]+): (.*)").captures(&headers[at])?.extract();
        columns[at].heading.max.is_none().then_some((id.parse::<u64>().ok()?, at, text))
    };
    let mut asked: Vec<_> = (0..columns.len()).filter_map(asked).collect();
    let max = |at: usize| amount(&half_width(headers.get(at)?));
    let has_maxima =
        |side: &isize| asked.iter().all(|(_, at, _)| max(at.wrapping_add_signed(*side)).is_some());
    let Some(side) = [1, -1].into_iter().find(has_maxima) else { return };
    // Canvas puts the students first and the questions in a run. Out of that order, only the ids are left to go by.
    let is_in_order = asked.is_sorted_by(|one, next| one.1 + 2 == next.1)
        && asked
            .first()
            .is_some_and(|(_, at, _)| frame.who.number.max(frame.who.name) < Some(columns[*at].index));
    if !is_in_order {
        asked.sort_unstable();
    }
    for (number, (_, at, text)) in (1..).zip(asked) {
        let marks = at.wrapping_add_signed(side);
        let heading =
            Heading { number: Some(number), text: text.into(), max: max(marks), ..Heading::default() };
        (columns[at].heading, columns[at].role) = (heading.clone(), Some(ColumnRole::Answer));
        (columns[marks].heading, columns[marks].role) = (heading, Some(ColumnRole::Mark));
    }
}

/// A header that is only `Score` belongs to the question on its left.
fn attach_to_neighbours(frame: &Frame, columns: &mut [Column]) {
    let is_bare =
        |it: &Column| it.heading.number.is_none() && it.heading.text.is_empty() && it.heading.facet.is_some();
    let bare: Vec<_> =
        columns.iter().filter(|it| is_bare(it)).map(|it| frame.header_text(it.index)).collect();
    let mut owner: Option<Heading> = None;
    for column in columns {
        let header = frame.header_text(column.index);
        if is_bare(column) && column.role == column.heading.facet {
            let is_repeated = bare.iter().filter(|other| **other == header).count() > 1;
            match &owner {
                Some(owner) if is_repeated => {
                    column.heading = Heading { facet: column.heading.facet, ..owner.clone() }
                }
                _ if column.role == Some(ColumnRole::Mark) => column.role = Some(ColumnRole::Total),
                _ if column.role == Some(ColumnRole::Answer) => column.heading.text = header,
                _ => column.role = Some(ColumnRole::Ignored),
            }
        } else if column.role.is_none() {
            owner = Some(column.heading.clone());
        }
    }
}

fn correct(columns: &mut [Column], corrections: &SheetCorrections) {
    for correction in &corrections.columns {
        let Some(column) = columns.iter_mut().find(|column| column.index == correction.index) else {
            continue;
        };
        (column.role, column.is_corrected) = (Some(correction.role), true);
        if let Some(number) = correction.question.as_deref().filter(|number| !number.trim().is_empty()) {
            let (named, own) = (Heading::of(number), std::mem::take(&mut column.heading));
            let text = if named.number.is_some() { own.text } else { number.trim().to_owned() };
            let section = named.section.clone().or(own.section.filter(|_| named.number.is_some()));
            column.heading = Heading {
                max: own.max,
                key: own.key,
                text,
                section,
                first_part: Default::default(),
                ..named
            };
        }
    }
}

/// Marks or answers? A neighbour of the same question may say; otherwise the cells do.
fn by_content(frame: &Frame, columns: &mut [Column], corrections: &SheetCorrections) {
    let with_role = |role| -> HashSet<_> {
        columns.iter().filter(|it| it.role == Some(role)).map(|it| numbering::identity(&it.heading)).collect()
    };
    let (marked, answered) = (with_role(ColumnRole::Mark), with_role(ColumnRole::Answer));
    let open = || columns.iter().filter(|it| it.role.is_none() && it.heading.number.is_some());
    // Where the questions' texts head columns of answers, a column of numbers holds answers too.
    let asks = |it: &Column| it.heading.text.chars().count() > 5 && it.heading.max.is_none();
    let is_form =
        open().filter(|it| asks(it) && !it.holds_marks && !it.is_empty).count() * 2 >= open().count();
    let numbered_options = has_numbered_options(frame, open(), corrections);
    for column in columns.iter_mut().filter(|column| column.role.is_none()) {
        let identity = numbering::identity(&column.heading);
        column.role = match () {
            () if marked.contains(&identity)
                && answered.contains(&identity)
                && column.heading.number.is_some()
                && !column.heading.text.is_empty() =>
            {
                Some(ColumnRole::Ignored)
            }
            () if answered.contains(&identity) && !column.holds_marks && !column.is_empty => {
                Some(ColumnRole::QuestionText)
            }
            () if marked.contains(&identity) && !answered.contains(&identity) => Some(ColumnRole::Answer),
            () if marked.contains(&identity) => Some(ColumnRole::QuestionText),
            () if column.heading.number.is_none() && !answered.contains(&identity) => None,
            () if is_form && asks(column) || numbered_options.contains(&column.index) => {
                Some(ColumnRole::Answer)
            }
            () if column.holds_marks || column.is_empty => Some(ColumnRole::Mark),
            () => Some(ColumnRole::Answer),
        };
    }
    // `Mark1` may hold a letter for right or wrong beside `Points1`.
    let numeric: HashSet<_> = columns
        .iter()
        .filter(|it| it.role == Some(ColumnRole::Mark) && it.holds_marks)
        .map(|it| numbering::identity(&it.heading))
        .collect();
    for column in columns.iter_mut().filter(|it| it.role == Some(ColumnRole::Mark) && !it.is_corrected) {
        if !column.holds_marks && !column.is_empty && numeric.contains(&numbering::identity(&column.heading))
        {
            column.role = Some(ColumnRole::Ignored);
        }
    }
}

/// Options numbered 1 to 5 look like marks. Only keys that are such numbers tell them apart.
fn has_numbered_options<'a>(
    frame: &Frame,
    open: impl Iterator<Item = &'a Column>,
    corrections: &SheetCorrections,
) -> Vec<usize> {
    let keyed = open.filter(|column| {
        let given = column.heading.number.and_then(|number| corrections.keys.get(&number.to_string()));
        let key = given.or(column.heading.key.as_ref()).or(frame.keys.get(&column.index));
        key.is_some_and(|key| mark_in(key).is_some())
    });
    let keyed: Vec<usize> = keyed.map(|column| column.index).collect();
    let is_varied = |column: &&usize| {
        frame
            .cells(**column)
            .filter_map(mark_in)
            .filter(|&it| it != 0.0)
            .map(f64::to_bits)
            .collect::<HashSet<_>>()
            .len()
            > 1
    };
    if keyed.iter().filter(is_varied).count() * 2 > keyed.len() { keyed } else { Vec::new() }
}

fn set_parts_aside(columns: &mut [Column]) {
    let wholes = columns.iter().filter(|it| it.role == Some(ColumnRole::Mark));
    let wholes: Vec<(Heading, bool)> =
        wholes.map(|it| (it.heading.clone(), it.is_empty && !it.is_corrected)).collect();
    for column in columns.iter_mut().filter(|it| it.holds_results() && !it.is_corrected) {
        if wholes.iter().any(|(whole, is_empty)| !is_empty && numbering::is_part_of(&column.heading, whole)) {
            column.role = Some(ColumnRole::Part);
        } else if column.is_empty
            && wholes.iter().any(|(part, _)| numbering::is_part_of(part, &column.heading))
        {
            // A sum whose formula was never calculated.
            column.role = Some(ColumnRole::Ignored);
        }
    }
}
