//! Marks and absences that are typed or pasted.

use std::collections::{BTreeMap, HashMap};

use rusqlite::{Connection, OptionalExtension};
use zhupi_domain::Result;
use zhupi_domain::exam::{CellEntry, ExamError, ExamQuestion, ExamRow, GivenMark, MarkOrigin, Response};
use zhupi_domain::hand_in::RosterEntry;
use zhupi_domain::score_sheet::{CellReading, read_cell};
use zhupi_domain::submission::LONGEST_COMMENT;
use zhupi_domain::workspace::{Action, Id, Item, Step, Student};

use super::{questions, refuse, responses};
use crate::Store;
use crate::columns::{all, one};
use crate::edits::check_length;
use crate::gate::refusal;

impl Store {
    /// Stores all of the cells or none. Returns the rows that they are in.
    pub fn enter_marks(&mut self, exam: Id, cells: &[CellEntry]) -> Result<Vec<ExamRow>> {
        self.edit_step(|db| {
            let questions: HashMap<_, _> =
                questions(db, exam)?.into_iter().map(|own| (own.id, own)).collect();
            let mut by_student = BTreeMap::<Id, Vec<_>>::new();
            for cell in cells {
                let question = questions.get(&cell.question).ok_or(rusqlite::Error::QueryReturnedNoRows)?;
                by_student.entry(cell.student).or_default().push((
                    question,
                    &*cell.text,
                    read_cell(&cell.text),
                ));
            }
            let mut rows = Vec::new();
            for (id, entries) in by_student {
                let student = sitter(db, exam, id)?;
                enter_row(db, exam, &student, &entries, entries.len() == questions.len())?;
                rows.push(row(db, exam, student)?);
            }
            let question = cells.first().map(|cell| cell.question);
            Ok((Step { action: Action::EnterMarks, item: Some(Item::Exam(exam)), question }, rows))
        })
    }

    /// `None` is present.
    pub fn set_absence(&mut self, exam: Id, students: &[Id], reason: Option<&str>) -> Result<Vec<ExamRow>> {
        check_length(reason.unwrap_or_default(), LONGEST_COMMENT)?;
        self.edit(Action::SetAbsence, |db| {
            let change = |&id: &Id| {
                let student = sitter(db, exam, id)?;
                responses::set_absence(db, exam, id, reason).and_then(|()| row(db, exam, student))
            };
            Ok((Item::Exam(exam), students.iter().map(change).collect::<rusqlite::Result<_>>()?))
        })
    }
}

/// Fails unless the student is in the exam's class.
pub fn sitter(db: &Connection, exam: Id, id: Id) -> rusqlite::Result<Student> {
    let sql =
        "SELECT s.number, s.name, s.imported_name, s.listed FROM students s JOIN exams e ON e.class = s.class
               WHERE e.id = ?1 AND s.id = ?2";
    let (number, name, imported_name, listed) =
        db.prepare_cached(sql)?.query_row([exam, id], |row| row.try_into())?;
    Ok(Student { id, number, name, imported_name, listed })
}

fn enter_row(
    db: &Connection,
    exam: Id,
    student: &Student,
    entries: &[(&ExamQuestion, &str, CellReading)],
    is_whole_row: bool,
) -> rusqlite::Result<()> {
    let readings = || entries.iter().map(|(.., reading)| reading);
    if !readings().any(|reading| matches!(reading, CellReading::Mark { .. } | CellReading::Unreadable)) {
        let stated = readings().find_map(|reading| match reading {
            CellReading::Absent { reason } => Some(reason.as_str()),
            _ => None,
        });
        let is_struck_out =
            is_whole_row && entries.len() > 1 && readings().all(|own| *own == CellReading::Dash);
        if let Some(reason) = stated.or(is_struck_out.then_some("")) {
            return responses::set_absence(db, exam, student.id, Some(reason));
        }
    }
    // An absent student's cells show nothing, so emptying them must not take away the marks that are kept.
    let was_absent = absence(db, exam, student.id)?.is_some();
    for (question, text, reading) in entries {
        let mark = match *reading {
            CellReading::Blank if was_absent => continue,
            CellReading::Blank => None,
            CellReading::Dash => Some(0.0),
            CellReading::Mark { mark } => Some(mark),
            CellReading::Absent { .. } | CellReading::Unreadable => {
                let (student, question) = (RosterEntry::from(student).to_string(), question.number.clone());
                return refuse(ExamError::UnreadableMark { student, question, value: text.trim().into() });
            }
        };
        let mark = mark.map(|mark| question.checked_mark(student, mark)).transpose().map_err(refusal)?;
        let stored = responses::get(db, question.id, student.id)?;
        let given = mark.map(|mark| GivenMark { mark, origin: MarkOrigin::Typed });
        let ticked = if given.is_some() { stored.ticked } else { Vec::new() };
        responses::save(db, question.id, student.id, &Response { text: stored.text, given, ticked })?;
        if was_absent {
            responses::set_absence(db, exam, student.id, None)?;
        }
    }
    Ok(())
}

fn absence(db: &Connection, exam: Id, student: Id) -> rusqlite::Result<Option<String>> {
    one(db, "SELECT reason FROM absences WHERE exam = ?1 AND student = ?2", [exam, student]).optional()
}

fn row(db: &Connection, exam: Id, student: Student) -> rusqlite::Result<ExamRow> {
    let absent = absence(db, exam, student.id)?;
    let sql =
        "SELECT r.mark FROM exam_questions q LEFT JOIN responses r ON r.question = q.id AND r.student = ?2
               WHERE q.exam = ?1 ORDER BY q.position, q.id";
    let marks = all(db, sql, [exam, student.id], |row| {
        Ok(row.get::<_, Option<f64>>(0)?.filter(|_| absent.is_none()))
    })?;
    Ok(ExamRow { student, absent, marks })
}
