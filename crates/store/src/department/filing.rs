//! Each paper's course, teacher and term, and the head's target.

use rusqlite::{Connection, OptionalExtension, params};
use zhupi_domain::Result;
use zhupi_domain::department::{FiledPaper, Filing, PartialFiling, Target};
use zhupi_domain::paper::Paper;
use zhupi_domain::workspace::{Action, Id};

use super::contents::counted;
use crate::Store;
use crate::columns::{Json, all, insert, one};
use crate::courses::checked_name;
use crate::papers::insert_paper;

pub struct FoundPaper {
    pub paper: Paper,
    pub fingerprint: String,
    pub filing: Filing,
}

impl Store {
    /// Returns the ids of those that were new. The same paper set by another teacher or in another term is new.
    pub fn import_papers(&mut self, papers: &[FoundPaper]) -> Result<Vec<Id>> {
        self.edit(Action::ImportPapers, |db| {
            let mut added = Vec::new();
            for FoundPaper { paper, fingerprint, filing } in papers {
                let sql = "SELECT EXISTS (
                               SELECT * FROM papers p LEFT JOIN paper_filings f ON f.paper = p.id
                               WHERE p.fingerprint = ?1 AND (f.id IS NULL OR f.guessed = ?2
                                   OR ?3 IN (f.teacher, '') AND ?4 IN (f.term, '')))";
                if !one::<bool>(db, sql, params![fingerprint, Json(filing), filing.teacher, filing.term])? {
                    let id = insert_paper(db, course_named(db, &filing.course)?, paper, fingerprint)?;
                    let sql =
                        "INSERT INTO paper_filings (paper, teacher, term, guessed) VALUES (?1, ?2, ?3, ?4)";
                    insert(db, sql, params![id, filing.teacher, filing.term, Json(filing)])?;
                    added.push(id);
                }
            }
            Ok((None, added))
        })
    }

    /// A course is made if none has the name, and one that is left with nothing goes.
    pub fn file_papers(&mut self, papers: &[Id], change: &PartialFiling) -> Result<()> {
        change.course.as_deref().map(checked_name).transpose()?;
        self.edit(Action::FilePapers, |db| {
            for &paper in papers {
                let Filing { course, teacher, term } = filing_of(db, paper)?;
                let changed =
                    |new: &Option<String>, old| new.as_deref().map_or(old, |new| new.trim().to_owned());
                let filing = Filing {
                    course: changed(&change.course, course),
                    teacher: changed(&change.teacher, teacher),
                    term: changed(&change.term, term),
                };
                file(db, paper, &filing)?;
            }
            Ok((None, ()))
        })
    }

    /// Every paper of the workspace.
    pub fn filed_papers(&self) -> Result<Vec<FiledPaper>> {
        let sql = "SELECT p.id, p.name, r.id NOT NULL FROM papers p
                   LEFT JOIN received_papers r ON r.paper = p.id ORDER BY p.id";
        self.read(|db| {
            all(db, sql, [], |row| {
                let (id, title, received) = row.try_into()?;
                Ok(FiledPaper {
                    id,
                    title,
                    questions: counted(db, id)?,
                    filing: filing_of(db, id)?,
                    received,
                })
            })
        })
    }

    /// The most used first.
    pub fn terms(&self) -> Result<Vec<String>> {
        let sql = "SELECT term FROM paper_filings GROUP BY term ORDER BY count(*) DESC";
        self.read(|db| all(db, sql, [], |row| row.get(0)))
    }

    pub fn bloom_target(&self) -> Result<Option<Target>> {
        let found = self.read(|db| one(db, "SELECT target FROM bloom_targets", []).optional())?;
        Ok(found.map(|Json(target)| target))
    }

    pub fn set_bloom_target(&mut self, target: Option<&Target>) -> Result<()> {
        target.map(Target::check).transpose()?;
        self.edit(Action::SetTarget, |db| {
            match target {
                Some(target) => db.execute(
                    "INSERT INTO bloom_targets VALUES (1, ?1) ON CONFLICT (id) DO UPDATE SET target = ?1",
                    [Json(target)],
                ),
                None => db.execute("DELETE FROM bloom_targets", []),
            }
            .map(|_| (None, ()))
        })
    }
}

pub fn filing_of(db: &Connection, paper: Id) -> rusqlite::Result<Filing> {
    let sql = "SELECT c.name, coalesce(f.teacher, ''), coalesce(f.term, '') FROM papers p
               JOIN courses c ON c.id = p.course LEFT JOIN paper_filings f ON f.paper = p.id WHERE p.id = ?1";
    let (course, teacher, term) = db.prepare_cached(sql)?.query_row([paper], |row| row.try_into())?;
    Ok(Filing { course, teacher, term })
}

pub fn file(db: &Connection, paper: Id, filing: &Filing) -> rusqlite::Result<()> {
    let before = filing_of(db, paper)?;
    if before.course != filing.course {
        let left: Id = one(db, "SELECT course FROM papers WHERE id = ?1", [paper])?;
        db.execute(
            "UPDATE papers SET course = ?2 WHERE id = ?1",
            [paper, course_named(db, &filing.course)?],
        )?;
        let sql = "DELETE FROM courses WHERE id = ?1
                   AND id NOT IN (SELECT course FROM papers) AND id NOT IN (SELECT course FROM classes)";
        db.execute(sql, [left])?;
    }
    if (&before.teacher, &before.term) != (&filing.teacher, &filing.term) {
        let sql = "INSERT INTO paper_filings (paper, teacher, term) VALUES (?1, ?2, ?3)
                   ON CONFLICT (paper) DO UPDATE SET teacher = ?2, term = ?3";
        db.execute(sql, params![paper, filing.teacher, filing.term])?;
    }
    Ok(())
}

pub fn course_named(db: &Connection, name: &str) -> rusqlite::Result<Id> {
    let known = one(db, "SELECT id FROM courses WHERE name = ?1 ORDER BY id", [name]).optional()?;
    known.map_or_else(|| insert(db, "INSERT INTO courses (name) VALUES (?1)", [name]), Ok)
}
