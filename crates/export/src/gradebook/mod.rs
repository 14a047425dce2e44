//! An exam's marks, for Excel or for a platform's gradebook.

use serde_json::json;
use zhupi_domain::Result;
use zhupi_domain::exam::rounded;
use zhupi_domain::score_sheet::{CellReading, GradebookFormat, SheetQuestion, SheetStudent, read_cell};

use crate::plain_text::for_csv;
use crate::words::label;
use crate::workbook::{self, Cell};
use crate::{Words, internal};

pub struct Gradebook<'a> {
    /// The exam's name, which heads the platforms' column of totals.
    pub title: &'a str,
    pub questions: &'a [SheetQuestion],
    /// In the order to write them. `row` and `answers` are not used.
    pub students: &'a [SheetStudent],
}

/// A student who was absent, or still lacks a mark, has no total.
pub fn gradebook(book: &Gradebook, format: GradebookFormat, words: Words) -> Result<Vec<u8>> {
    match format {
        GradebookFormat::Excel => excel(book, words),
        GradebookFormat::Moodle => csv(moodle(book, words)),
        GradebookFormat::Canvas => csv(canvas(book)),
    }
}

fn excel(book: &Gradebook, words: Words) -> Result<Vec<u8>> {
    let question = |SheetQuestion { number, max, .. }: &SheetQuestion| match max {
        Some(max) => words("gradebook-question", json!({ "number": number, "max": max.to_string() })),
        None => number.clone(),
    };
    let who = ["export-number", "export-name", "export-sheet-status"].map(|key| label(words, key));
    let header =
        who.into_iter().chain(book.questions.iter().map(question)).chain([label(words, "export-total")]);
    let row = |student: &SheetStudent| {
        let who = [student.id.clone(), Some(student.name.clone()), Some(status(student, words))];
        let marks =
            student.marks.iter().map(|mark| mark.filter(|_| !student.absent)).chain([student.total()]);
        who.into_iter()
            .map(|text| text.map(Cell::Text))
            .chain(marks.map(|mark| mark.map(Cell::Number)))
            .collect()
    };
    let rows = book.students.iter().map(row).collect();
    workbook::write(&label(words, "export-sheet-name"), &header.collect::<Vec<_>>(), rows).map_err(internal)
}

/// In words that read back as what they mean.
fn status(student: &SheetStudent, words: Words) -> String {
    match student.absence_reason.as_deref().filter(|reason| !reason.trim().is_empty()) {
        _ if student.total().is_some() => label(words, "export-sheet-marked"),
        _ if !student.absent => label(words, "export-unmarked"),
        Some(reason) if matches!(read_cell(reason), CellReading::Absent { .. }) => reason.to_owned(),
        Some(reason) => words("gradebook-absent-because", json!({ "reason": reason })),
        None => label(words, "gradebook-absent"),
    }
}

fn moodle(book: &Gradebook, words: Words) -> Vec<Vec<String>> {
    let header = vec!["ID number".into(), "Full name".into(), for_csv(book.title), "Feedback".into()];
    let row = |student: &SheetStudent| {
        let feedback = if student.absent { for_csv(&status(student, words)) } else { String::new() };
        vec![id(student), for_csv(&student.name), number(student.total()), feedback]
    };
    [header].into_iter().chain(book.students.iter().map(row)).collect()
}

/// Canvas wants its five columns in this order, and finds a student by any id that is filled in.
fn canvas(book: &Gradebook) -> Vec<Vec<String>> {
    let row = |name: &str, id: &str, last: String| [name, "", id, "", "", &last].map(str::to_owned).to_vec();
    let header =
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", &for_csv(book.title)].map(str::to_owned);
    let possible =
        row("Points Possible", "", number(book.questions.iter().map(|question| question.max).sum()));
    let student = |student: &SheetStudent| {
        // `EX` takes the exam out of the course grade, which a plain absence must not.
        let reason = student.absence_reason.as_deref().unwrap_or_default().to_lowercase();
        let is_excused = student.absent
            && matches!(&*reason, "免考" | "免修" | "ex" | "exc" | "excused" | "exempt" | "exempted");
        row(
            &for_csv(&student.name),
            &id(student),
            if is_excused { "EX".into() } else { number(student.total()) },
        )
    };
    [header.to_vec(), possible].into_iter().chain(book.students.iter().map(student)).collect()
}

fn id(student: &SheetStudent) -> String {
    for_csv(student.id.as_deref().unwrap_or_default())
}

fn number(value: Option<f64>) -> String {
    value.map(|value| rounded(value).to_string()).unwrap_or_default()
}

/// With a byte order mark, without which Excel garbles Chinese names.
fn csv(rows: Vec<Vec<String>>) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer("\u{FEFF}".as_bytes().to_vec());
    rows.iter().try_for_each(|row| writer.write_record(row)).map_err(internal)?;
    writer.into_inner().map_err(internal)
}
