//! Erasing a student for good, from the workspace and from every backup.

use rusqlite::{Connection, params};
use zhupi_domain::safety::{BackupReason, Erasure};
use zhupi_domain::workspace::{Id, Student};
use zhupi_domain::{Error, Result};

use crate::backups::{BackupFile, Backups};
use crate::columns::{Json, all, one};
use crate::gate::failure;
use crate::{Store, mark_history};

/// Rows that give the name and number of the student `?1`, a JSON object. A missing number agrees with any.
const GIVEN: &str = "given_name IN (?1 ->> 'name', ?1 ->> 'imported_name')
                     AND coalesce(ltrim(given_number, '0') = ltrim(?1 ->> 'number', '0'), true)";
const STUDENTS: &str = "(SELECT id, number AS given_number, name AS given_name FROM students
                         UNION SELECT id, number, imported_name FROM students)";

/// The tables of a student's own work, each with the SQL for a row's class.
const WORK: [(&str, &str); 2] = [
    ("submissions", "SELECT class FROM assignments WHERE id = assignment"),
    (
        "recordings",
        "SELECT class FROM exams WHERE id = (SELECT exam FROM exam_questions q WHERE q.id = w.question)",
    ),
];

/// What goes and what stays, as decided in the workspace. A backup may have had an essay under the wrong
/// name, or the student under an earlier id that was deleted since.
struct Plan {
    student: Student,
    class: Id,
    other_students: Vec<Id>,
    /// For each of [`WORK`], the rows that are the student's and those that are not.
    work: Vec<(Vec<Id>, Vec<Id>)>,
}

impl Store {
    pub fn erasure(&self, student: Id) -> Result<Erasure> {
        self.read(|db| {
            let Plan { student, class, work, .. } = Plan::of(db, student)?;
            let (essays, recordings) = (&work[0].0, &work[1].0);
            let sql = format!(
                "SELECT id FROM students WHERE class != ?2 AND id IN (SELECT id FROM {STUDENTS} WHERE {GIVEN})"
            );
            let namesakes = all(db, &sql, params![Json(&student), class], |row| row.get(0))?;
            let sql = "SELECT o.name, c.name FROM classes c JOIN courses o ON o.id = c.course WHERE c.id = ?1";
            let (course, class) = db.query_row(sql, [class], |row| row.try_into())?;
            let sql = "SELECT count(*) FROM photos WHERE submission IN (SELECT value FROM json_each(?1))";
            let photos = one(db, sql, [Json(essays)])?;
            let answers = one(db, "SELECT count(*) FROM responses WHERE student = ?1", [student.id])?;
            let (essays, recordings) = (essays.len() as u32, recordings.len() as u32);
            Ok(Erasure { student, course, class, essays, photos, answers, recordings, namesakes })
        })
    }

    /// Also ends the undo history, and removes backups that cannot be read. The workspace comes last, so that
    /// after an interruption the student can be erased again. [`Self::wipe_free_space`] must follow.
    pub fn erase(&mut self, students: &[Id]) -> Result<()> {
        let backups = Backups::of(&self.path).hold()?;
        let plans: Vec<_> = self.read(|db| students.iter().map(|&id| Plan::of(db, id)).collect())?;
        for backup in backups.files()? {
            if !erase_from_backup(&backup, &plans)? {
                backup.remove()?;
            }
        }
        self.carry_out(&plans)
    }

    /// Rewrites the file and empties its log, where deleted rows would otherwise linger.
    pub fn wipe_free_space(&mut self) -> Result<()> {
        self.sweep_suggestions()?;
        let wipe = || {
            self.connection.execute_batch("PRAGMA temp_store = MEMORY; VACUUM")?;
            one(&self.connection, "PRAGMA wal_checkpoint(TRUNCATE)", [])
        };
        let is_held_by_a_reader = wipe().map_err(failure(&self.path))?;
        if is_held_by_a_reader { Err(Error::WorkspaceBusy) } else { Ok(()) }
    }

    fn carry_out(&mut self, plans: &[Plan]) -> Result<()> {
        self.write(|db| {
            plans.iter().try_for_each(|plan| plan.carry_out(db))?;
            db.execute_batch("DELETE FROM history_rows; DELETE FROM history_steps")?;
            mark_history::forget_the_deleted(db)
        })
    }
}

/// False if it is damaged or from a newer release.
fn erase_from_backup(backup: &BackupFile, plans: &[Plan]) -> Result<bool> {
    if backup.reason == BackupReason::Damaged {
        return Ok(false);
    }
    let erase = |mut copy: Store| copy.carry_out(plans).and_then(|()| copy.wipe_free_space());
    match Store::open_copy(&backup.path).and_then(erase) {
        Err(Error::WorkspaceDamaged { .. } | Error::WorkspaceNewer { .. }) => Ok(false),
        outcome => outcome.map(|()| true),
    }
}

impl Plan {
    fn of(db: &Connection, id: Id) -> rusqlite::Result<Self> {
        let sql = "SELECT class, number, name, imported_name, listed FROM students WHERE id = ?1";
        let (class, number, name, imported_name, listed) = db.query_row(sql, [id], |row| row.try_into())?;
        let student = Student { id, number, name, imported_name, listed };
        let mut work = Vec::new();
        for (table, class_of_row) in WORK {
            // Work without an owner is the student's if it bears the name, and could be no classmate's.
            let sql = format!(
                "SELECT id, coalesce(student = ?2, {GIVEN} AND ({class_of_row}) = ?3 AND NOT EXISTS (
                     SELECT * FROM students o WHERE o.class = ?3 AND o.id != ?2 AND o.name = w.given_name
                     AND coalesce(ltrim(o.number, '0') = ltrim(w.given_number, '0'), true)))
                 FROM {table} w"
            );
            let rows: Vec<(Id, bool)> =
                all(db, &sql, params![Json(&student), id, class], |row| row.try_into())?;
            let those = |own| rows.iter().filter(|row| row.1 == own).map(|row| row.0).collect();
            work.push((those(true), those(false)));
        }
        let other_students = all(db, "SELECT id FROM students WHERE id != ?1", [id], |row| row.get(0))?;
        Ok(Self { student, class, other_students, work })
    }

    fn carry_out(&self, db: &Connection) -> rusqlite::Result<()> {
        let among = |list: u8| format!("IN (SELECT value FROM json_each(?{list}))");
        let student = Json(&self.student);
        let sql =
            format!("SELECT id FROM {STUDENTS} WHERE id = ?1 ->> 'id' OR ({GIVEN} AND id NOT {})", among(2));
        let ids: Vec<Id> = all(db, &sql, params![student, Json(&self.other_students)], |row| row.get(0))?;
        for ((table, _), (own, others)) in WORK.iter().zip(&self.work) {
            let sql = format!(
                "DELETE FROM {table} WHERE id {} OR (id NOT {} AND iif(student IS NULL, {GIVEN}, student {}))",
                among(2),
                among(3),
                among(4)
            );
            db.execute(&sql, params![student, Json(own), Json(others), Json(&ids)])?;
        }
        db.execute(&format!("DELETE FROM students WHERE id {}", among(1)), [Json(&ids)])?;
        let sql = "DELETE FROM phrases WHERE text IN (?1 ->> 'name', ?1 ->> 'imported_name')";
        db.execute(sql, [student]).map(drop)
    }
}
