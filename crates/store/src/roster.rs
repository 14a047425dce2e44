//! A class's pupils, and whose each essay is.

use std::collections::HashSet;

use rusqlite::{Connection, params};
use zhupi_domain::Result;
use zhupi_domain::hand_in::RosterEntry;
use zhupi_domain::roster::{ClassIndex, Match, Owner, match_pupil};
use zhupi_domain::submission::Submission;
use zhupi_domain::workspace::{Action, Id, Item, Student};

use crate::Store;
use crate::columns::{all, insert, one};
use crate::courses::checked_name;
use crate::exams::settle_speakers;
use crate::gate::refusal;
use crate::submissions::{Setting, given};

impl Store {
    /// Puts `pupils` on the roster and removes nobody. Returns how many the class did not have.
    pub fn extend_roster(&mut self, class: Id, pupils: &[RosterEntry]) -> Result<usize> {
        self.edit(Action::EditRoster, |db| {
            let students = students(db, class)?;
            let (index, mut matched, mut added) = (ClassIndex::new(&students), HashSet::new(), 0);
            for pupil in pupils {
                let pupil = tidy(pupil)?;
                // Each is matched once, so that two pupils of one name stay two.
                let mut unmatched = index.likely(&pupil);
                unmatched.retain(|other| !matched.contains(&other.id));
                let known = match match_pupil(&pupil, &unmatched, |_| false) {
                    Match::Sure(id) => Some(id),
                    // The number in a file's name may have been no more than a count.
                    _ => unmatched
                        .iter()
                        .find(|other| {
                            other.name == pupil.name && (!other.listed || other.number == pupil.number)
                        })
                        .map(|other| other.id),
                };
                match known {
                    Some(id) => {
                        let sql =
                            "UPDATE students SET listed = true, number = coalesce(?2, number) WHERE id = ?1";
                        db.execute(sql, params![id, pupil.number])?;
                        matched.insert(id);
                    }
                    None => added += insert_student(db, class, &pupil, true).map(|_| 1)?,
                }
            }
            settle_owners(db, class)?;
            Ok((Item::Class(class), added))
        })
    }

    pub fn set_student(&mut self, id: Id, pupil: &RosterEntry) -> Result<()> {
        self.edit(Action::EditRoster, |db| {
            let RosterEntry { number, name } = tidy(pupil)?;
            let sql = "UPDATE students SET number = ?2, name = ?3 WHERE id = ?1 RETURNING class";
            settle_owners(db, one(db, sql, params![id, number, name])?)?;
            Ok((Item::Student(id), ()))
        })
    }

    pub fn choose_owner(&mut self, id: Id, owner: &Owner) -> Result<Submission> {
        self.review(Action::ChooseOwner, id, |db| {
            let student = chosen_student(db, Setting::around(db, id)?.class, owner)?;
            let earlier: Option<Id> = one(db, "SELECT student FROM submissions WHERE id = ?1", [id])?;
            db.execute("UPDATE submissions SET student = ?2 WHERE id = ?1", [id, student])?;
            // A pupil known only from this file's name was a misreading.
            let sql = "DELETE FROM students WHERE id = ?1 AND NOT listed
                       AND NOT EXISTS (SELECT * FROM submissions WHERE student = ?1)
                       AND NOT EXISTS (SELECT * FROM responses WHERE student = ?1)
                       AND NOT EXISTS (SELECT * FROM recordings WHERE student = ?1)";
            db.execute(sql, [earlier]).map(drop)
        })
    }
}

/// By number, then in the order that they came.
pub fn students(db: &Connection, class: Id) -> rusqlite::Result<Vec<Student>> {
    let sql = "SELECT id, number, name, imported_name, listed FROM students WHERE class = ?1
               ORDER BY number IS NULL, length(number), number, id";
    all(db, sql, [class], |row| {
        let (id, number, name, imported_name, listed) = row.try_into()?;
        Ok(Student { id, number, name, imported_name, listed })
    })
}

pub fn has_roster(students: &[Student]) -> bool {
    students.iter().any(|student| student.listed)
}

pub fn insert_student(db: &Connection, class: Id, pupil: &RosterEntry, listed: bool) -> rusqlite::Result<Id> {
    let sql = "INSERT INTO students (class, number, name, imported_name, listed) VALUES (?1, ?2, ?3, ?3, ?4)";
    insert(db, sql, params![class, pupil.number, pupil.name, listed])
}

pub fn chosen_student(db: &Connection, class: Id, owner: &Owner) -> rusqlite::Result<Id> {
    match owner {
        Owner::Student { student } => {
            one(db, "SELECT id FROM students WHERE id = ?1 AND class = ?2", [*student, class])
        }
        Owner::NewPupil { pupil } => {
            insert_student(db, class, &tidy(pupil)?, has_roster(&students(db, class)?))
        }
    }
}

/// A changed roster may answer a question that was open.
pub fn settle_owners(db: &Connection, class: Id) -> rusqlite::Result<()> {
    let students = students(db, class)?;
    let index = ClassIndex::new(&students);
    let sql = "SELECT s.id, s.given_number, s.given_name FROM submissions s
               JOIN assignments a ON a.id = s.assignment WHERE a.class = ?1 AND s.student IS NULL";
    for (id, pupil) in all(db, sql, [class], |row| Ok((row.get(0)?, given(row)?)))? {
        if let Match::Sure(student) = match_pupil(&pupil, &index.likely(&pupil), |_| false) {
            db.execute("UPDATE submissions SET student = ?2 WHERE id = ?1", [id, student])?;
        }
    }
    settle_speakers(db, class, &index)
}

fn tidy(RosterEntry { number, name }: &RosterEntry) -> rusqlite::Result<RosterEntry> {
    let number = number.as_deref().map(str::trim).filter(|number| !number.is_empty());
    Ok(RosterEntry { number: number.map(Into::into), name: checked_name(name).map_err(refusal)?.into() })
}
