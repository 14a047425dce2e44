//! `zhupi exam`: making an exam, and its grid of marks.

mod answers;
mod import;
mod questions;
mod recordings;

use serde_json::json;
use zhupi_app::Translator;
use zhupi_app::api::*;
use zhupi_domain::Result;
use zhupi_domain::exam::numbering::align;
use zhupi_domain::exam::{CellEntry, Exam, ExamError, ExamQuestion, ExamRow, NewExam};
use zhupi_domain::hand_in::RosterEntry;
use zhupi_domain::roster::ClassIndex;
use zhupi_domain::workspace::{Id, Student};

use super::header;
use crate::arguments::exams::{Details, ExamCommand, ExamsCommand};
use crate::session::Session;
use crate::table::{figure, table};

pub fn run(session: &Session, ExamsCommand::Exam { command }: ExamsCommand) -> Result<()> {
    let Session { app, console } = session;
    match *command {
        ExamCommand::New { course, details } => {
            let id = app.run(CreateExam { exam: new_exam(course, details) })?;
            console.show(&json!({ "id": id }), |_| format!("exam:{id}"));
        }
        ExamCommand::Import(arguments) => import::run(session, *arguments)?,
        ExamCommand::Show { exam } => {
            let exam = app.run(GetExam { exam })?;
            let Exam { id, title, date, .. } = &exam;
            let describe =
                |_: &_| format!("exam:{id}  {title}  {date}\n\n{}", grid(&exam, &exam.rows, &console.words));
            console.show(&exam, describe);
        }
        ExamCommand::Edit { exam, date, paper, no_paper } => {
            date.map(|date| app.run(SetExamDate { exam, date })).transpose()?;
            (paper.is_some() || no_paper).then(|| app.run(LinkPaper { exam, paper })).transpose()?;
            questions::list(session, exam)?;
        }
        ExamCommand::Enter { exam, student, marks } => {
            let exam = app.run(GetExam { exam })?;
            let student = find_student(&students(&exam), &student)?;
            let cell = |(number, text): (String, _)| {
                Ok(CellEntry { student, question: find_question(&exam, &number)?.id, text })
            };
            let cells = marks.into_iter().map(cell).collect::<Result<_>>()?;
            show_rows(session, &exam, &app.run(EnterMarks { exam: exam.id, cells })?);
        }
        ExamCommand::Absent { exam, students, reason, present } => {
            let exam = app.run(GetExam { exam })?;
            let (students, absent) = (find_students(&exam, &students)?, (!present).then_some(reason));
            show_rows(session, &exam, &app.run(SetAbsence { exam: exam.id, students, absent })?);
        }
        ExamCommand::Export { exam, format, out } => {
            let unmarked: u32 = app.run(GetExamProgress { exam })?.iter().map(|own| own.unmarked).sum();
            let path = app.run(ExportMarks { exam, format, folder: out })?;
            if unmarked > 0 {
                console.warn(&console.words.with("cli-exam-unmarked-left", json!({ "count": unmarked })));
            }
            console.show(&json!({ "path": path }), |_| path.display().to_string());
        }
        ExamCommand::Questions(command) => questions::run(session, command)?,
        ExamCommand::Answers(command) => answers::run(session, command)?,
        ExamCommand::Recordings(command) => recordings::run(session, command)?,
    }
    Ok(())
}

fn new_exam(course: Id, Details { class, paper, title, date }: Details) -> NewExam {
    NewExam { course, class, paper, title, date }
}

/// Waits for the transcripts and suggestions that a change has set off.
fn settle(session: &Session) -> Result<()> {
    session.finish_suggestions(session.app.finish_jobs())
}

pub(super) fn find_question<'a>(exam: &'a Exam, number: &str) -> Result<&'a ExamQuestion> {
    let numbers: Vec<_> = exam.questions.iter().map(|question| (&*question.number, "")).collect();
    let place = align(&[(number, "")], &numbers, 1)[0];
    Ok(&exam.questions[place.ok_or_else(|| ExamError::NoSuchQuestion { question: number.into() })?])
}

pub(super) fn students(exam: &Exam) -> Vec<Student> {
    exam.rows.iter().map(|row| row.student.clone()).collect()
}

fn find_students(exam: &Exam, names: &[String]) -> Result<Vec<Id>> {
    let class = students(exam);
    names.iter().map(|name| find_student(&class, name)).collect()
}

pub(super) fn find_student(class: &[Student], name: &str) -> Result<Id> {
    let index = ClassIndex::new(class);
    let by = |number: Option<&str>| {
        index.find(&RosterEntry { number: number.map(Into::into), name: name.into() }).sure()
    };
    let by_id = class.iter().map(|student| student.id).find(|id| name == format!("student:{id}"));
    Ok(by_id
        .or_else(|| by(Some(name)))
        .or_else(|| by(None))
        .ok_or_else(|| ExamError::NoSuchStudent { student: name.into() })?)
}

fn describe_absence(reason: &str, words: &Translator) -> String {
    if reason.is_empty() { words.text("cli-exam-absent") } else { reason.to_owned() }
}

fn show_rows(Session { console, .. }: &Session, exam: &Exam, rows: &[ExamRow]) {
    console.show(&json!({ "rows": rows }), |_| grid(exam, rows, &console.words));
}

fn grid(exam: &Exam, rows: &[ExamRow], words: &Translator) -> String {
    let numbers = exam.questions.iter().map(|question| question.number.clone()).collect();
    let maxima = || exam.questions.iter().map(|question| question.max);
    let full = maxima().chain([maxima().sum()]).map(figure).collect();
    let line = |row: &ExamRow| {
        let marks =
            row.marks.iter().map(|&mark| if row.absent.is_some() { String::new() } else { figure(mark) });
        let total = row
            .absent
            .as_deref()
            .map_or_else(|| figure(row.total()), |reason| describe_absence(reason, words));
        [RosterEntry::from(&row.student).to_string()].into_iter().chain(marks).chain([total]).collect()
    };
    let top = [
        [header(words, &["exam-student"]), numbers, header(words, &["total"])].concat(),
        [header(words, &["exam-full-marks"]), full].concat(),
    ];
    table(top.into_iter().chain(rows.iter().map(line)))
}
