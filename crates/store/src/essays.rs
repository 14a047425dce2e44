//! Bringing essays into assignments.

use std::collections::HashSet;

use rusqlite::{Connection, OptionalExtension, params};
use zhupi_domain::Result;
use zhupi_domain::essay::Essay;
use zhupi_domain::submission::is_chinese_essay;
use zhupi_domain::workspace::{Action, Id, Item};

use crate::Store;
use crate::columns::{all, insert, one};
use crate::courses::{checked_name, insert_class};

#[derive(Clone, Copy, Debug)]
pub enum Destination<'a> {
    Assignment(Id),
    /// The course's assignment that already holds one of the essays, or else a new one called `title`.
    /// Without `class` that goes to the course's first, which is made as `class_name` if need be.
    Course {
        course: Id,
        class: Option<Id>,
        class_name: &'a str,
        title: &'a str,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImportedEssays {
    pub assignment: Id,
    /// Essays that were there already.
    pub unchanged: usize,
    /// Essays added beside an earlier one by the same pupil.
    pub changed: usize,
}

impl Store {
    pub fn import_essays(&mut self, destination: Destination, essays: &[Essay]) -> Result<ImportedEssays> {
        if let Destination::Course { title, .. } = destination {
            checked_name(title)?;
        }
        self.edit(Action::ImportEssays, |db| {
            let assignment = assignment_for(db, destination, essays)?;
            let class = one(db, "SELECT class FROM assignments WHERE id = ?1", [assignment])?;
            let mut imported = ImportedEssays { assignment, unchanged: 0, changed: 0 };
            for essay in essays {
                let student = student_for(db, class, essay)?;
                let sql = "SELECT text = ?3 FROM submissions WHERE +assignment = ?1 AND student = ?2";
                let earlier: Vec<bool> =
                    all(db, sql, params![assignment, student, essay.text], |row| row.get(0))?;
                if earlier.contains(&true) {
                    imported.unchanged += 1;
                    continue;
                }
                imported.changed += usize::from(!earlier.is_empty());
                insert(
                    db,
                    "INSERT INTO submissions (assignment, student, chinese, text) VALUES (?1, ?2, ?3, ?4)",
                    params![assignment, student, is_chinese_essay(&essay.text), essay.text],
                )?;
            }
            Ok((Item::Assignment(assignment), imported))
        })
    }

    /// The pupils of all classes in the assignment's course.
    pub fn student_names(&self, assignment: Id) -> Result<Vec<String>> {
        let sql = "SELECT DISTINCT s.name FROM assignments a
                   JOIN classes own ON own.id = a.class
                   JOIN classes c ON c.course = own.course
                   JOIN students s ON s.class = c.id
                   WHERE a.id = ?1";
        self.read(|db| all(db, sql, [assignment], |row| row.get(0)))
    }
}

fn assignment_for(db: &Connection, destination: Destination, essays: &[Essay]) -> rusqlite::Result<Id> {
    let (course, class, class_name, title) = match destination {
        Destination::Assignment(id) => return Ok(id),
        Destination::Course { course, class, class_name, title } => (course, class, class_name, title),
    };
    if let Some(assignment) = holder_of(db, course, class, essays)? {
        return Ok(assignment);
    }
    let sql = "SELECT id FROM classes WHERE course = ?1 AND id = coalesce(?2, id) ORDER BY id LIMIT 1";
    let class = match one(db, sql, params![course, class]).optional()? {
        Some(class) => class,
        None if class.is_none() => insert_class(db, course, class_name)?,
        None => return Err(rusqlite::Error::QueryReturnedNoRows),
    };
    insert(db, "INSERT INTO assignments (class, name) VALUES (?1, ?2)", params![class, title.trim()])
}

/// The assignment that the essays were imported into before. Half of either side must be the same,
/// so that one stray file from last week's folder does not pull a new batch into the old assignment.
fn holder_of(
    db: &Connection,
    course: Id,
    class: Option<Id>,
    essays: &[Essay],
) -> rusqlite::Result<Option<Id>> {
    let incoming: HashSet<_> = essays.iter().map(|essay| essay.text.as_str()).collect();
    let sql = "SELECT a.id FROM assignments a JOIN classes c ON c.id = a.class
               WHERE c.course = ?1 AND c.id = coalesce(?2, c.id) ORDER BY a.id DESC";
    for assignment in all(db, sql, params![course, class], |row| row.get(0))? {
        let known = all(db, "SELECT text FROM submissions WHERE assignment = ?1", [assignment], |row| {
            Ok(incoming.contains(row.get_ref(0)?.as_str()?))
        })?;
        let shared = known.iter().filter(|&&is_known| is_known).count();
        if shared > 0 && shared * 2 >= known.len().min(incoming.len()) {
            return Ok(Some(assignment));
        }
    }
    Ok(None)
}

/// Name and number must both agree. Where one side has no number, the name decides if it is unique.
fn student_for(db: &Connection, class: Id, essay: &Essay) -> rusqlite::Result<Id> {
    let Essay { student_number: number, student_name: name, .. } = essay;
    let sql = "SELECT id, number FROM students WHERE class = ?1 AND ?2 IN (name, imported_name) ORDER BY id";
    let namesakes: Vec<(Id, Option<String>)> = all(db, sql, params![class, name], |row| row.try_into())?;
    if let Some((id, _)) = namesakes.iter().find(|(_, known)| known == number) {
        return Ok(*id);
    }
    if let [(id, known)] = namesakes.as_slice()
        && (known.is_none() || number.is_none())
    {
        db.execute("UPDATE students SET number = coalesce(number, ?2) WHERE id = ?1", params![id, number])?;
        return Ok(*id);
    }
    let sql = "INSERT INTO students (class, number, name, imported_name) VALUES (?1, ?2, ?3, ?3)";
    insert(db, sql, params![class, number, name])
}
