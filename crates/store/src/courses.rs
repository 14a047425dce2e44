//! Courses and classes, the outline of the workspace, renaming and deleting.

use rusqlite::{Connection, Row, params};
use zhupi_domain::workspace::{
    Action, AssignmentSummary, Course, Id, Item, PaperSummary, SchoolClass, Workspace,
};
use zhupi_domain::{Error, Result};

use crate::columns::{all, insert, one};
use crate::roster::students;
use crate::{Store, exams, history};

impl Store {
    pub fn workspace(&self) -> Result<Workspace> {
        self.read(|db| {
            let courses = all(db, "SELECT id, name FROM courses ORDER BY id", [], |row| course(db, row))?;
            let next = |undone| history::next(db, undone).map(|found| found.map(|(_, step)| step));
            Ok(Workspace { courses, undo: next(false)?, redo: next(true)? })
        })
    }

    pub fn create_course(&mut self, name: &str) -> Result<Id> {
        let name = checked_name(name)?;
        self.edit(Action::Create, |db| {
            let id = insert(db, "INSERT INTO courses (name) VALUES (?1)", [name])?;
            Ok((Item::Course(id), id))
        })
    }

    pub fn create_class(&mut self, course: Id, name: &str) -> Result<Id> {
        let name = checked_name(name)?;
        self.edit(Action::Create, |db| insert_class(db, course, name).map(|id| (Item::Class(id), id)))
    }

    pub fn rename(&mut self, item: Item, name: &str) -> Result<()> {
        let name = checked_name(name)?;
        self.edit(Action::Rename, |db| {
            let (table, id) = match item {
                Item::Submission(id) => {
                    let sql = "SELECT student FROM submissions WHERE id = ?1 AND student IS NOT NULL";
                    ("students", one(db, sql, [id])?)
                }
                _ => row_of(item),
            };
            let sql = format!("UPDATE {table} SET name = ?2 WHERE id = ?1");
            found(db.execute(&sql, params![id, name])?).map(|()| (item, ()))
        })
    }

    pub fn delete(&mut self, item: Item) -> Result<()> {
        let (table, id) = row_of(item);
        self.edit(Action::Delete, |db| {
            found(db.execute(&format!("DELETE FROM {table} WHERE id = ?1"), [id])?).map(|()| (item, ()))
        })
    }
}

pub fn checked_name(name: &str) -> Result<&str> {
    Some(name.trim()).filter(|name| !name.is_empty()).ok_or(Error::EmptyName)
}

pub fn insert_class(db: &Connection, course: Id, name: &str) -> rusqlite::Result<Id> {
    insert(db, "INSERT INTO classes (course, name) VALUES (?1, ?2)", params![course, name])
}

pub fn found(rows: usize) -> rusqlite::Result<()> {
    if rows == 0 { Err(rusqlite::Error::QueryReturnedNoRows) } else { Ok(()) }
}

pub fn row_of(item: Item) -> (&'static str, Id) {
    match item {
        Item::Course(id) => ("courses", id),
        Item::Class(id) => ("classes", id),
        Item::Student(id) => ("students", id),
        Item::Paper(id) => ("papers", id),
        Item::Assignment(id) => ("assignments", id),
        Item::Submission(id) => ("submissions", id),
        Item::Exam(id) => ("exams", id),
    }
}

fn course(db: &Connection, row: &Row) -> rusqlite::Result<Course> {
    let id = row.get(0)?;
    let classes = all(db, "SELECT id, name FROM classes WHERE course = ?1 ORDER BY id", [id], |row| {
        let id = row.get(0)?;
        Ok(SchoolClass { id, name: row.get(1)?, students: students(db, id)? })
    })?;
    let papers = all(
        db,
        "SELECT p.id, p.name, count(q.id), count(q.id) - count(l.id)
         FROM papers p
         LEFT JOIN sections s ON s.paper = p.id
         LEFT JOIN questions q ON q.section = s.id AND +q.parent IS NULL
         LEFT JOIN label_suggestions l ON l.question = q.id
         WHERE p.course = ?1 GROUP BY p.id ORDER BY p.id",
        [id],
        |row| {
            let (id, title, questions, waiting) = row.try_into()?;
            Ok(PaperSummary { id, title, questions, waiting })
        },
    )?;
    let assignments = all(
        db,
        "SELECT a.id, a.class, a.name, count(s.id), count(*) FILTER (WHERE s.chinese AND e.id IS NULL)
         FROM assignments a
         JOIN classes c ON c.id = a.class
         LEFT JOIN submissions s ON s.assignment = a.id
         LEFT JOIN edit_suggestions e ON e.submission = s.id AND e.text = s.text
         WHERE c.course = ?1 GROUP BY a.id ORDER BY a.id",
        [id],
        |row| {
            let (id, class, title, submissions, waiting) = row.try_into()?;
            Ok(AssignmentSummary { id, class, title, submissions, waiting })
        },
    )?;
    Ok(Course { id, name: row.get(1)?, classes, papers, assignments, exams: exams::summaries(db, id)? })
}
