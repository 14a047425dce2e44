//! Reading assignments and their essays.

use std::collections::HashSet;

use rusqlite::{Connection, Row};
use zhupi_domain::Result;
use zhupi_domain::essay::apply_edits;
use zhupi_domain::hand_in::RosterEntry;
use zhupi_domain::protected::ProtectedWords;
use zhupi_domain::resemblance::Written;
use zhupi_domain::roster::{Match, OwnerDoubt, Whose, match_pupil};
use zhupi_domain::rubric::Rubric;
use zhupi_domain::submission::{
    Assignment, Marking, Note, ReviewedEdit, StoredPhoto, Submission, SubmissionSummary, Verdict, accepted,
    essay_length,
};
use zhupi_domain::workspace::{Id, Student};

use crate::Store;
use crate::columns::{Json, all, json_at, one};
use crate::phrases::protected_words;
use crate::roster::students;
use crate::suggestions::{Mark, Marks, marks};

const SUBMISSIONS: &str = "
    SELECT s.*, p.number, p.name, a.assessment,
           (SELECT count(*) + 1 FROM submissions o
            WHERE +o.assignment = s.assignment AND o.student = s.student AND o.id < s.id) AS version
    FROM submissions s
    LEFT JOIN students p ON p.id = s.student
    LEFT JOIN assessments a ON a.submission = s.id";
pub const IN_CLASS_ORDER: &str =
    "ORDER BY p.id IS NOT NULL, p.number IS NULL, length(p.number), p.number, p.id, s.id";

/// What all the essays of one assignment are read against.
pub struct Setting {
    pub course: Id,
    pub class: Id,
    pub title: String,
    pub rubric: Rubric,
    pub students: Vec<Student>,
    pub handed_in: HashSet<Id>,
    pub protected: ProtectedWords,
}

impl Store {
    pub fn assignment(&self, id: Id) -> Result<Assignment> {
        self.assignment_in_full(id).map(|(assignment, _)| assignment)
    }

    /// With the whole of each submission that it lists.
    pub fn assignment_in_full(&self, id: Id) -> Result<(Assignment, Vec<Submission>)> {
        self.read(|db| {
            let setting = Setting::of(db, id)?;
            let sql = format!("{SUBMISSIONS} WHERE s.assignment = ?1 {IN_CLASS_ORDER}");
            let essays = all(db, &sql, [id], |row| setting.submission(db, row))?;
            let Setting { course, class, title, rubric, students: mut missing, handed_in, .. } = setting;
            missing.retain(|student| !handed_in.contains(&student.id));
            let submissions = essays.iter().map(|essay| essay.summary.clone()).collect();
            Ok((Assignment { id, course, class, title, rubric, submissions, missing }, essays))
        })
    }

    pub fn submission(&self, id: Id) -> Result<Submission> {
        self.read(|db| submission(db, id))
    }

    pub fn texts(&self, assignment: Id) -> Result<Vec<Written>> {
        let sql = "SELECT id, student, text FROM submissions WHERE assignment = ?1 ORDER BY id";
        self.read(|db| {
            all(db, sql, [assignment], |row| {
                let (submission, student, text) = row.try_into()?;
                Ok(Written { submission, student, text })
            })
        })
    }
}

pub fn submission(db: &Connection, id: Id) -> rusqlite::Result<Submission> {
    Setting::around(db, id)?.essay(db, id)
}

pub fn photos(db: &Connection, submission: Id) -> rusqlite::Result<Vec<StoredPhoto>> {
    let sql = "SELECT name, media_type, file FROM photos WHERE submission = ?1 ORDER BY id";
    all(db, sql, [submission], |row| {
        let (name, media_type, file) = row.try_into()?;
        Ok(StoredPhoto { name, media_type, file })
    })
}

pub fn notes(db: &Connection, submission: Id) -> rusqlite::Result<Vec<Note>> {
    let sql = "SELECT id, start, stop, text FROM notes WHERE submission = ?1 ORDER BY start, id";
    all(db, sql, [submission], |row| {
        let (id, start, end, text): (Id, u32, u32, String) = row.try_into()?;
        Ok(Note { id, start: start as usize, end: end as usize, text })
    })
}

/// Expects the columns `given_number` and `given_name`.
pub fn given(row: &Row) -> rusqlite::Result<RosterEntry> {
    Ok(RosterEntry { number: row.get("given_number")?, name: row.get("given_name")? })
}

impl Setting {
    pub fn of(db: &Connection, assignment: Id) -> rusqlite::Result<Self> {
        let sql = "SELECT c.course, c.id, a.name, a.rubric
                   FROM assignments a JOIN classes c ON c.id = a.class WHERE a.id = ?1";
        let (course, class, title, Json(rubric)) = db.query_row(sql, [assignment], |row| row.try_into())?;
        let sql = "SELECT student FROM submissions WHERE assignment = ?1 AND student IS NOT NULL";
        let handed_in = all(db, sql, [assignment], |row| row.get(0))?.into_iter().collect();
        let protected = ProtectedWords::new(protected_words(db, course)?);
        Ok(Self { course, class, title, rubric, students: students(db, class)?, handed_in, protected })
    }

    pub fn around(db: &Connection, submission: Id) -> rusqlite::Result<Self> {
        Self::of(db, one(db, "SELECT assignment FROM submissions WHERE id = ?1", [submission])?)
    }

    pub fn essay(&self, db: &Connection, id: Id) -> rusqlite::Result<Submission> {
        db.query_row(&format!("{SUBMISSIONS} WHERE s.id = ?1"), [id], |row| self.submission(db, row))
    }

    fn submission(&self, db: &Connection, row: &Row) -> rusqlite::Result<Submission> {
        let (id, student): (Id, Option<Id>) = (row.get("id")?, row.get("student")?);
        let text: String = row.get("text")?;
        let Marks { marks, current } = marks(db, id, &text, &self.protected)?;
        let reviewed = |Mark { edit, verdict, offer }| ReviewedEdit { edit, verdict, own: offer.is_none() };
        let edits: Vec<_> = marks.into_iter().map(reviewed).collect();
        let (model, fluency) = current.unzip();
        let marking = match (row.get("chinese")?, model) {
            _ if text.is_empty() => Marking::NoText,
            (false, _) => Marking::NotChinese,
            (true, None) => Marking::Waiting,
            (true, Some(model)) => Marking::Marked { model },
        };
        let assessment = json_at(row, "assessment")?.unwrap_or_default();
        let score = self.rubric.score(&text, accepted(&edits), &assessment);
        let count = |verdict| edits.iter().filter(|reviewed| reviewed.verdict == verdict).count();
        let pupil = match student {
            Some(_) => RosterEntry { number: row.get("number")?, name: row.get("name")? },
            None => given(row)?,
        };
        let whose = student.is_none().then(|| self.whose(&pupil));
        let summary = SubmissionSummary {
            id,
            student,
            number: pupil.number,
            name: pupil.name,
            version: row.get("version")?,
            length: essay_length(&text),
            undecided: count(None),
            accepted: count(Some(Verdict::Accepted)),
            rejected: count(Some(Verdict::Rejected)),
            total: score.total,
            finished: student.is_some()
                && score.total.is_some()
                && count(None) == 0
                && marking != Marking::Waiting,
            marking,
        };
        Ok(Submission {
            assignment: row.get("assignment")?,
            summary,
            source: row.get("source")?,
            whose,
            photos: photos(db, id)?,
            corrected: apply_edits(&text, accepted(&edits)),
            text,
            edits,
            notes: notes(db, id)?,
            fluency,
            assessment,
            score,
        })
    }

    fn whose(&self, given: &RosterEntry) -> Whose {
        match match_pupil(given, &self.students, |student| !self.handed_in.contains(&student)) {
            Match::Unsure(whose) => whose,
            Match::Stranger => Whose { doubt: OwnerDoubt::NoMatch, candidates: Vec::new() },
            Match::Sure(student) => Whose { doubt: OwnerDoubt::SimilarName, candidates: vec![student] },
        }
    }
}
