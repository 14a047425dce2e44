//! Marks and answers, from a sheet as a school or a platform wrote it.
//!
//! `tables` gives rows of text. `frame` finds the header, the students' rows and the rows of full marks
//! and keys. `wide` (with `roles`) or `long` says what each column holds and gathers each student's cells,
//! which `students` reads. `docs/sheets.md` lists what is recognised.

mod extras;
mod frame;
mod header;
mod heading;
mod long;
mod numbering;
mod question_list;
mod records;
mod roles;
mod students;
pub(crate) mod tables;
mod vocabulary;
mod who;
mod wide;

use std::cmp::Reverse;
use std::path::Path;

use zhupi_domain::file_fault::FileFault;
use zhupi_domain::score_sheet::{
    ColumnRole, ScoreSheet, SheetColumn, SheetCorrections, SheetFault, SheetProblem, SheetStudent,
    SheetWarning, column_letters,
};
use zhupi_domain::{Error, Result};

use self::frame::Frame;
pub use self::question_list::read_question_list;
use crate::format::Format;
use crate::grid::Rows;
use crate::names::{is_chinese_name, is_latin_name};
use crate::source::{self, Reading};

/// Never without students. What is doubtful is among the sheet's warnings.
pub fn read_score_sheet(path: &Path, corrections: &SheetCorrections) -> Result<ScoreSheet> {
    source::read_file(path, |bytes| parse(format_of(bytes, path)?, corrections))
}

fn format_of<'a>(bytes: &'a [u8], path: &Path) -> Reading<Format<'a>> {
    Format::of(bytes, &source::extension(path)).map_err(|fault| match fault {
        FileFault::UnsupportedFormat => FileFault::Sheet(SheetFault::NotASheet),
        fault => fault,
    })
}

/// Reads pasted cells. An error calls the text `label`.
pub fn score_sheet_from_text(label: &str, text: &str, corrections: &SheetCorrections) -> Result<ScoreSheet> {
    source::guarded(|| parse(Format::of_text(text.to_owned(), "")?, corrections))
        .map_err(|cause| Error::file(Path::new(label), cause))
}

/// Whether a dropped file holds students' marks or answers, rather than a paper, essays or a class list.
pub fn is_score_sheet(path: &Path) -> bool {
    match read_score_sheet(path, &SheetCorrections::default()) {
        // Lines of prose can be cut into cells too, but give few marks.
        Ok(sheet) if matches!(&*source::extension(path), "txt" | "md" | "html" | "htm") => {
            let marks = sheet.students.iter().filter(|it| !it.absent).flat_map(|it| &it.marks);
            let is_full = marks.clone().flatten().count() * 2 > marks.count();
            holds_results(&sheet)
                && is_full
                && sheet.students.iter().filter(|it| it.absent).count() * 2 < sheet.students.len()
        }
        Ok(sheet) => holds_results(&sheet),
        Err(Error::File { cause: FileFault::Sheet(SheetFault::IdRounded { .. }), .. }) => true,
        Err(_) => false,
    }
}

fn holds_results(sheet: &ScoreSheet) -> bool {
    let has = |role| sheet.columns.iter().any(|column| column.role == role);
    let is_bank = !has(ColumnRole::Question)
        && sheet.columns.iter().any(|column| vocabulary::names_question(&column.header));
    let has_marks = sheet.students.iter().flat_map(|student| &student.marks).any(Option::is_some);
    // One column of text is a class's essays.
    let has_prose =
        sheet.columns.iter().flat_map(|column| &column.samples).any(|cell| cell.chars().count() > 50);
    let enough = if has_marks && !has_prose && has(ColumnRole::Name) && sheet.header_row > 0 { 1 } else { 2 };
    let is_student = |it: &SheetStudent| {
        is_chinese_name(&it.name) || is_latin_name(&it.name) || it.id.as_ref().is_some_and(|id| id.len() > 3)
    };
    let is_table = sheet.header_row > 0
        || has_marks && sheet.students.iter().filter(|it| is_student(it)).count() * 2 > sheet.students.len();
    let has_key = sheet.questions.iter().any(|question| question.key.is_some());
    is_table && !is_bank && (sheet.questions.len() >= enough || has_key)
}

/// Of several worksheets, the first with the most questions.
fn parse(format: Format, corrections: &SheetCorrections) -> Reading<ScoreSheet> {
    let mut tables = tables::of(format)?;
    let worksheets: Vec<String> = tables.iter().filter_map(|(name, _)| name.clone()).collect();
    if let Some(wanted) = &corrections.worksheet {
        tables.retain(|(name, _)| name.as_ref() == Some(wanted));
        if tables.is_empty() {
            return Err(FileFault::Sheet(SheetFault::NoSuchWorksheet { name: wanted.clone() }));
        }
    }
    let read = |(worksheet, rows)| {
        Ok(ScoreSheet { worksheet, worksheets: worksheets.clone(), ..read_table(rows, corrections)? })
    };
    let mut readings: Vec<Reading<ScoreSheet>> = tables.into_iter().map(read).collect();
    readings.sort_by_key(|reading| {
        Reverse(match reading {
            Ok(sheet) => {
                (1 + u8::from(holds_results(sheet)) * 2, names_students(sheet), sheet.questions.len())
            }
            Err(FileFault::Sheet(SheetFault::NoStudents)) => (0, false, 0),
            Err(_) => (2, false, 0),
        })
    });
    let mut readings = readings.into_iter();
    let mut sheet = readings.next().ok_or(FileFault::Empty)??;
    let others = readings.flatten().filter(|other| holds_results(other) && names_students(other));
    let others: Vec<String> = others.filter_map(|other| other.worksheet).collect();
    if !others.is_empty() {
        let problem = SheetProblem::OtherWorksheets { names: others.join(", ") };
        sheet.warnings.push(SheetWarning { row: 1, column: column_letters(0), problem });
    }
    Ok(sheet)
}

fn names_students(sheet: &ScoreSheet) -> bool {
    sheet.header_row > 0
        && sheet.students.iter().any(|student| student.id.is_some() || !student.name.is_empty())
}

fn read_table(rows: Rows, corrections: &SheetCorrections) -> Reading<ScoreSheet> {
    let frame = Frame::new(rows, corrections)?;
    let mut gathered = match long::roles(&frame, corrections) {
        Some(roles) => long::gather(&frame, roles)?,
        None => wide::gather(&frame, corrections)?,
    };
    for question in &mut gathered.questions {
        let max =
            corrections.maxima.get(&question.number).copied().filter(|max| max.is_finite() && *max >= 0.0);
        question.max = max.or(question.max);
        question.key = corrections.keys.get(&question.number).cloned().or(question.key.take());
    }
    let students = students::read(&mut gathered, corrections)?;
    let column = |(index, role, question)| SheetColumn {
        index,
        letters: column_letters(index),
        header: frame.header_text(index),
        role,
        question,
        samples: frame.samples(index),
    };
    gathered.warnings.sort_by_key(|warning| warning.row);
    Ok(ScoreSheet {
        title: frame.title.clone(),
        header_row: frame.header_row,
        columns: gathered.columns.into_iter().map(column).collect(),
        questions: gathered.questions,
        students,
        warnings: gathered.warnings,
        ..ScoreSheet::default()
    })
}
