//! Exams: making them, and reading their grids.

mod grid;
mod marking;
mod paper;
mod questions;
mod recordings;
mod responses;
mod sheet;
mod suggestions;

use std::collections::HashMap;

use rusqlite::{Connection, OptionalExtension, params};
use zhupi_domain::exam::{
    Exam, ExamError, ExamQuestion, ExamResults, ExamRow, ExamSummary, NewExam, iso_date,
};
use zhupi_domain::workspace::{Action, Id, Item, Step, Student};
use zhupi_domain::{Error, Result};

pub(crate) use self::paper::follow_paper;
pub(crate) use self::questions::questions;
pub(crate) use self::recordings::settle_speakers;
pub use self::recordings::{AddedRecordings, Spoken, Unheard};
pub use self::suggestions::Unsuggested;
use crate::columns::{all, insert, one};
use crate::courses::{checked_name, found, insert_class};
use crate::gate::refusal;
use crate::roster::students;
use crate::{Store, history};

/// For what nothing else names.
#[derive(Clone, Copy, Debug)]
pub struct FallbackNames<'a> {
    pub class: &'a str,
    pub title: &'a str,
}

pub struct ClassWork {
    pub name: String,
    pub course: Id,
    /// By date.
    pub exams: Vec<Id>,
    pub assignments: Vec<Id>,
}

impl Store {
    pub fn create_exam(&mut self, new: &NewExam, names: FallbackNames) -> Result<Id> {
        self.edit(Action::Create, |db| insert_exam(db, new, names).map(|id| (Item::Exam(id), id)))
    }

    pub fn set_exam_date(&mut self, exam: Id, date: &str) -> Result<()> {
        let date = checked_date(date)?;
        self.edit(Action::EditExam, |db| {
            found(db.execute("UPDATE exams SET date = ?2 WHERE id = ?1", params![exam, date])?)?;
            Ok((Item::Exam(exam), ()))
        })
    }

    pub fn exam(&self, id: Id) -> Result<Exam> {
        self.read(|db| exam(db, id))
    }

    pub fn exam_questions(&self, id: Id) -> Result<Vec<ExamQuestion>> {
        self.read(|db| class_of(db, id).and_then(|_| questions(db, id)))
    }

    pub fn class_work(&self, class: Id) -> Result<ClassWork> {
        self.read(|db| {
            let sql = "SELECT name, course FROM classes WHERE id = ?1";
            let (name, course) = db.query_row(sql, [class], |row| row.try_into())?;
            let ids = |sql| all(db, sql, [class], |row| row.get(0));
            let exams = ids("SELECT id FROM exams WHERE class = ?1 ORDER BY date, id")?;
            let assignments = ids("SELECT id FROM assignments WHERE class = ?1 ORDER BY id")?;
            Ok(ClassWork { name, course, exams, assignments })
        })
    }

    pub fn class_of_exam(&self, exam: Id) -> Result<Id> {
        self.read(|db| class_of(db, exam))
    }

    /// Each of the course's papers with its title, and whether an exam is set on it.
    pub fn course_papers(&self, course: Id) -> Result<Vec<(Id, String, bool)>> {
        let sql = "SELECT id, name, EXISTS (SELECT * FROM exams WHERE paper = p.id)
                   FROM papers p WHERE course = ?1 ORDER BY id";
        self.read(|db| all(db, sql, [course], |row| row.try_into()))
    }

    /// By date.
    pub fn class_exams(&self, class: Id) -> Result<Vec<Exam>> {
        let sql = "SELECT id FROM exams WHERE class = ?1 ORDER BY date, id";
        self.read(|db| all(db, sql, [class], |row| exam(db, row.get(0)?)))
    }

    pub fn exam_results(&self, id: Id) -> Result<ExamResults> {
        self.read(|db| {
            let exam = exam(db, id)?;
            let sql =
                "SELECT o.name, c.name FROM classes c JOIN courses o ON o.id = c.course WHERE c.id = ?1";
            let (course_name, class_name) = db.query_row(sql, [exam.class], |row| row.try_into())?;
            let mut answers = vec![Vec::new(); exam.rows.len()];
            for question in &exam.questions {
                let mut texts = responses::texts(db, question.id)?;
                for (row, answers) in exam.rows.iter().zip(&mut answers) {
                    answers.push(texts.remove(&row.student.id).filter(|_| row.absent.is_none()));
                }
            }
            Ok(ExamResults { exam, course_name, class_name, answers })
        })
    }

    /// The exam's line in the outline, and what `undo` would take back.
    pub fn exam_summary(&self, id: Id) -> Result<(ExamSummary, Option<Step>)> {
        self.read(|db| Ok((summary(db, id)?, history::next(db, false)?.map(|(_, step)| step))))
    }

    /// The exams that were set on a paper.
    pub fn exams_of_paper(&self, paper: Id) -> Result<Vec<Id>> {
        self.read(|db| exams_of_paper(db, paper))
    }

    /// The exams that hold one of a paper's questions.
    pub fn exams_with_question(&self, question: Id) -> Result<Vec<Id>> {
        let sql = "SELECT DISTINCT exam FROM exam_questions WHERE question = ?1";
        self.read(|db| all(db, sql, [question], |row| row.get(0)))
    }

    pub fn exam_of_question(&self, question: Id) -> Result<Id> {
        self.read(|db| exam_of(db, question))
    }

    /// A teacher's change within one question. `change` is given the question's exam.
    fn edit_question<T>(
        &mut self,
        action: Action,
        question: Id,
        change: impl FnOnce(&Connection, Id) -> rusqlite::Result<T>,
    ) -> Result<T> {
        self.edit_step(|db| {
            let exam = exam_of(db, question)?;
            Ok((Step { action, item: Some(Item::Exam(exam)), question: Some(question) }, change(db, exam)?))
        })
    }
}

pub(crate) fn exam(db: &Connection, id: Id) -> rusqlite::Result<Exam> {
    let sql = "SELECT c.course, c.id, e.paper, e.name, e.date FROM exams e JOIN classes c ON c.id = e.class
               WHERE e.id = ?1";
    let (course, class, paper, title, date) = db.query_row(sql, [id], |row| row.try_into())?;
    let questions = questions(db, id)?;
    let mut absences = absences(db, id)?;
    let unmarked = vec![None; questions.len()];
    let row =
        |student: Student| ExamRow { absent: absences.remove(&student.id), student, marks: unmarked.clone() };
    let mut rows: Vec<_> = students(db, class)?.into_iter().map(row).collect();
    let mut present: Vec<_> = rows.iter_mut().filter(|row| row.absent.is_none()).collect();
    present.sort_unstable_by_key(|row| row.student.id);
    let sql = "SELECT student, mark FROM responses WHERE question = ?1 AND mark IS NOT NULL ORDER BY student";
    for (column, question) in questions.iter().enumerate() {
        let mut present = present.iter_mut().peekable();
        let mut statement = db.prepare_cached(sql)?;
        let mut marks = statement.query([question.id])?;
        while let Some(mark) = marks.next()? {
            let student: Id = mark.get(0)?;
            while present.next_if(|row| row.student.id < student).is_some() {}
            if let Some(row) = present.next_if(|row| row.student.id == student) {
                row.marks[column] = mark.get(1)?;
            }
        }
    }
    Ok(Exam { id, course, class, paper, title, date, questions, rows })
}

/// By date.
pub(crate) fn summaries(db: &Connection, course: Id) -> rusqlite::Result<Vec<ExamSummary>> {
    let sql =
        "SELECT e.id FROM exams e JOIN classes c ON c.id = e.class WHERE c.course = ?1 ORDER BY e.date, e.id";
    all(db, sql, [course], |row| summary(db, row.get(0)?))
}

fn summary(db: &Connection, id: Id) -> rusqlite::Result<ExamSummary> {
    let sql = "SELECT class, paper, name, date,
                      (SELECT count(*) FROM exam_questions WHERE exam = e.id),
                      (SELECT count(*) FROM students WHERE class = e.class)
                      - (SELECT count(*) FROM absences WHERE exam = e.id),
                      (SELECT count(*) FROM exam_questions q JOIN responses r ON r.question = q.id
                       WHERE q.exam = e.id AND r.mark IS NOT NULL)
                      - (SELECT count(*) FROM absences a CROSS JOIN exam_questions q CROSS JOIN responses r
                         WHERE a.exam = e.id AND q.exam = e.id
                         AND r.question = q.id AND r.student = a.student AND r.mark IS NOT NULL)
               FROM exams e WHERE id = ?1";
    db.prepare_cached(sql)?.query_row([id], |row| {
        let (class, paper, title, date, questions, present, marked): (_, _, _, _, u32, u32, u32) =
            row.try_into()?;
        Ok(ExamSummary {
            id,
            class,
            paper,
            title,
            date,
            questions,
            marked,
            unmarked: questions * present - marked,
        })
    })
}

fn insert_exam(db: &Connection, new: &NewExam, names: FallbackNames) -> rusqlite::Result<Id> {
    let class = match class_for(db, new)? {
        Some(class) => class,
        None => insert_class(db, new.course, names.class)?,
    };
    let paper_title = new.paper.map(|paper| paper::title_in(db, paper, new.course)).transpose()?;
    let own_title = new.title.as_deref().and_then(|title| checked_name(title).ok());
    let title = own_title.or(paper_title.as_deref()).unwrap_or(names.title);
    let date = new.date.as_deref().map(checked_date).transpose().map_err(refusal)?;
    let sql = "INSERT INTO exams (class, paper, name, date, left_out)
               VALUES (?1, ?2, ?3, coalesce(?4, date('now', 'localtime')), '[]')";
    let id = insert(db, sql, params![class, new.paper, title, date])?;
    paper::follow(db, id).map(|()| id)
}

/// `None` if the course has no class yet.
fn class_for(db: &Connection, new: &NewExam) -> rusqlite::Result<Option<Id>> {
    one::<Id>(db, "SELECT id FROM courses WHERE id = ?1", [new.course])?;
    let sql = "SELECT id FROM classes WHERE course = ?1 AND id = coalesce(?2, id) ORDER BY id LIMIT 1";
    let class = one(db, sql, params![new.course, new.class]);
    if new.class.is_some() { class.map(Some) } else { class.optional() }
}

fn checked_date(text: &str) -> Result<String> {
    iso_date(text).ok_or_else(|| Error::from(ExamError::BadDate { value: text.into() }))
}

fn absences(db: &Connection, exam: Id) -> rusqlite::Result<HashMap<Id, String>> {
    let sql = "SELECT student, reason FROM absences WHERE exam = ?1";
    Ok(all(db, sql, [exam], |row| row.try_into())?.into_iter().collect())
}

fn exams_of_paper(db: &Connection, paper: Id) -> rusqlite::Result<Vec<Id>> {
    all(db, "SELECT id FROM exams WHERE paper = ?1", [paper], |row| row.get(0))
}

fn exam_of(db: &Connection, question: Id) -> rusqlite::Result<Id> {
    one(db, "SELECT exam FROM exam_questions WHERE id = ?1", [question])
}

fn class_of(db: &Connection, exam: Id) -> rusqlite::Result<Id> {
    one(db, "SELECT class FROM exams WHERE id = ?1", [exam])
}

fn refuse<T>(error: ExamError) -> rusqlite::Result<T> {
    Err(refusal(error.into()))
}
