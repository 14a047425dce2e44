//! Sheets that give questions their topics and objectives: a list, a Q-matrix or a 双向细目表.

mod columns;
mod numbers;
mod tables;

use std::collections::BTreeMap;
use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::department::BundleFault::{NoQuestionNumbers, NoTagColumns};
use zhupi_domain::department::tag_sheet::TagRow;
use zhupi_domain::exam::numbering::section_numeral;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::topics::{MOST_NAMES, TagKind, Tags, split_list};

use self::columns::{Role, Roles, heading_role, tick};
use crate::format::Format;
use crate::grid::{HEADER_ROWS, Row};
use crate::source::{self, Reading};

/// Far more than the questions of any paper, each under every one of its topics.
const MOST_ROWS: usize = 100_000;

/// From the first table of the file that has any, whether its questions run down or across.
pub fn read_tag_sheet(path: &Path) -> Result<Vec<TagRow>> {
    let extension = source::extension(path);
    source::read_file(path, |bytes| {
        let mut fault = FileFault::Bundle(NoTagColumns);
        for table in tables::of(Format::of(bytes, &extension)?)? {
            match read_table(&table).or_else(|fault| read_turned(&table).map_err(|_| fault)) {
                Ok(rows) => return Ok(rows),
                Err(FileFault::Bundle(NoTagColumns)) => {}
                Err(other) => fault = other,
            }
        }
        Err(fault)
    })
}

/// The kind of names under a heading, and a rank that is lower the more exact they are.
pub(crate) fn tag_heading(heading: &str) -> Option<(TagKind, u8)> {
    if let Role::Names { kind, rank } = heading_role(heading)? { Some((kind, rank)) } else { None }
}

fn is_header(row: &Row) -> bool {
    let is_known =
        |cell: &String| matches!(heading_role(cell), Some(Role::Number { .. } | Role::Names { .. }));
    !is_title(row) && row.values().any(is_known)
}

/// One cell, perhaps merged across the table.
fn is_title(row: &Row) -> bool {
    row.values().all(|cell| Some(cell) == row.values().next())
}

fn read_turned(table: &[Row]) -> Reading<Vec<TagRow>> {
    let mut turned = BTreeMap::<usize, Row>::new();
    for (at, row) in table.iter().skip_while(|row| is_title(row)).enumerate() {
        row.iter()
            .for_each(|(&column, cell)| drop(turned.entry(column).or_default().insert(at, cell.clone())));
    }
    let mut turned: Vec<_> = turned.into_values().collect();
    // The corner names the first column, which is now the header.
    if let Some(corner) = turned.first_mut().and_then(|header| header.first_entry())
        && *corner.key() == 0
        && tag_heading(corner.get()).is_some()
    {
        corner.remove();
    }
    read_table(&turned)
}

fn read_table(table: &[Row]) -> Reading<Vec<TagRow>> {
    let top = || table.iter().take(HEADER_ROWS);
    let at = top().position(is_header).or_else(|| table.iter().position(|row| !is_title(row)));
    let at = at.ok_or(FileFault::Bundle(NoTagColumns))?;
    let upper = &table[at];
    let first = upper.first_key_value().map(|(&column, cell)| (column, cell));
    let is_lower = |row: &&Row| {
        first.is_some_and(|(column, heading)| row.get(&column).is_none_or(|cell| cell == heading))
            && row.range(..first.map_or(0, |(column, _)| column)).next().is_none()
    };
    let lower = table.get(at + 1).filter(is_lower);
    let is_total = |row: &Row| {
        row.values().next().is_some_and(|cell| {
            pattern!(r"(?i)^\s*([合总小]\s*计|总\s*分|比例|占比|百分比|total|share\b)").is_match(cell)
        })
    };
    let is_data = |row: &&Row| *row != upper && Some(*row) != lower && !is_total(row);
    let body: Vec<_> = table[at + 1..].iter().filter(is_data).collect();
    let mut roles = columns::roles(upper, lower, &body);
    let has = |roles: &Roles, wanted: fn(&Role) -> bool| roles.values().any(wanted);
    if !has(&roles, |role| matches!(role, Role::Number { .. })) && has(&roles, |role| *role == Role::Across) {
        number_across(&mut roles, &body)?;
    }
    let is_matrix = roles.values().all(|role| matches!(role, Role::Ticks { .. }))
        && body.iter().copied().flat_map(Row::values).all(|cell| matches!(cell.trim(), "0" | "1"));
    let rows = tag_rows(&roles, &body, is_matrix)?;
    if rows.is_empty() { Err(FileFault::Bundle(NoTagColumns)) } else { Ok(rows) }
}

/// A 双向细目表's cells hold marks, unless some are plainly numbers of questions.
fn number_across(roles: &mut Roles, body: &[&Row]) -> Reading<()> {
    let across = |(column, _): &(&usize, &String)| roles.get(column) == Some(&Role::Across);
    let is_number =
        |(_, cell): (_, &String)| tick(cell).is_none() && !numbers::listed(cell, false).is_empty();
    if !body.iter().copied().flatten().filter(across).any(is_number) {
        return Err(FileFault::Bundle(NoQuestionNumbers));
    }
    roles
        .values_mut()
        .filter(|role| **role == Role::Across)
        .for_each(|role| *role = Role::Number { rank: 0 });
    Ok(())
}

/// The rows of a bare matrix are the questions in order.
fn tag_rows(roles: &Roles, body: &[&Row], is_matrix: bool) -> Reading<Vec<TagRow>> {
    let holds_numbers = |column| matches!(roles.get(column), Some(Role::Number { .. }));
    let cells = body.iter().copied().flatten().filter(|(column, _)| holds_numbers(column));
    let dash_marks_parts = numbers::dash_marks_parts(cells.map(|(_, cell)| cell));
    let (mut rows, mut section) = (Vec::new(), None);
    for (row, count) in body.iter().zip(1..) {
        let (mut listed, mut tags) = (Vec::from_iter(is_matrix.then(|| format!("{count}"))), Tags::default());
        for (column, cell) in *row {
            match roles.get(column) {
                Some(Role::Number { .. }) => match numbers::listed(cell, dash_marks_parts) {
                    // It names no question, and the teacher is told so.
                    none if none.is_empty() && cell.starts_with(char::is_alphabetic) => {
                        listed.push(cell.clone())
                    }
                    numbers => listed.extend(numbers),
                },
                Some(Role::Names { kind, .. }) => add_names(&mut tags, *kind, cell),
                Some(Role::Ticks { kind, name }) if tick(cell) == Some(true) => tags.add(*kind, name),
                Some(Role::Section) => section = section_numeral(cell),
                _ => {}
            }
        }
        for number in listed.into_iter().filter(|_| !tags.is_empty()) {
            let within = section.filter(|_| number.starts_with(|c: char| c.is_ascii_digit()));
            let number = within.map_or(number.clone(), |section| format!("{section}、{number}"));
            rows.push(TagRow { number, tags: tags.clone() });
        }
        if rows.len() > MOST_ROWS {
            return Err(FileFault::TooLong { limit: MOST_ROWS });
        }
    }
    Ok(rows)
}

/// Objectives are short, and may be set apart by spaces or strokes alone: `CO1/CO2`.
pub(crate) fn add_names(tags: &mut Tags, kind: TagKind, cell: &str) {
    let cell = &pattern!(r"[\p{Cc}\p{Cf}--[\s\x{200D}]]").replace_all(cell, "");
    let codes = pattern!(r"^\s*[\p{L}]*[0-9.]+(?:[\s/+&]+[\p{L}]*[0-9.]+)+\s*$");
    let is_codes = kind == TagKind::Objective && codes.is_match(cell);
    let list = if is_codes { pattern!(r"[\s/+&]+").replace_all(cell, ";") } else { cell.clone() };
    for name in split_list(&list) {
        // One too many is enough for the tags to be refused.
        if tags.of(kind).len() <= MOST_NAMES {
            tags.add(kind, name);
        }
    }
}
