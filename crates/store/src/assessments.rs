//! The teacher's notes, comments, grades and marks, and the rubric that they are given by.

use std::ops::Range;

use rusqlite::params;
use zhupi_domain::rubric::{AssessmentChange, Rubric};
use zhupi_domain::submission::{LONGEST_COMMENT, Submission};
use zhupi_domain::workspace::{Action, Id, Item};
use zhupi_domain::{Error, Result};

use crate::Store;
use crate::columns::Json;
use crate::courses::found;
use crate::edits::{check_length, text_of};
use crate::gate::refusal;
use crate::submissions::Setting;

impl Store {
    pub fn add_note(&mut self, id: Id, span: Range<usize>, text: &str) -> Result<Submission> {
        check_length(text, LONGEST_COMMENT)?;
        self.review(Action::Comment, id, |db| {
            if span.is_empty() || span.end > text_of(db, id)?.chars().count() {
                return Err(refusal(Error::BadRange));
            }
            let sql =
                "INSERT INTO notes (submission, start, stop, text) SELECT ?1, ?2, ?3, ?4 WHERE ?4 != ''";
            db.execute(sql, params![id, span.start as i64, span.end as i64, text.trim()]).map(drop)
        })
    }

    /// An empty text removes the note.
    pub fn change_note(&mut self, id: Id, note: Id, text: &str) -> Result<Submission> {
        check_length(text, LONGEST_COMMENT)?;
        self.review(Action::Comment, id, |db| {
            found(match text.trim() {
                "" => db.execute("DELETE FROM notes WHERE submission = ?1 AND id = ?2", [id, note]),
                text => db.execute(
                    "UPDATE notes SET text = ?3 WHERE submission = ?1 AND id = ?2",
                    params![id, note, text],
                ),
            }?)
        })
    }

    pub fn assess(&mut self, id: Id, change: AssessmentChange) -> Result<Submission> {
        let action = match &change {
            AssessmentChange::Comment { text } => {
                check_length(text, LONGEST_COMMENT).map(|()| Action::Comment)?
            }
            _ => Action::Assess,
        };
        self.review(action, id, |db| {
            let setting = Setting::around(db, id)?;
            let before = setting.essay(db, id)?.assessment;
            let mut assessment = before.clone();
            assessment.change(change, &setting.rubric).map_err(refusal)?;
            let sql = "INSERT INTO assessments (submission, assessment) SELECT ?1, ?2 WHERE ?3
                       ON CONFLICT (submission) DO UPDATE SET assessment = ?2";
            db.execute(sql, params![id, Json(&assessment), assessment != before]).map(drop)
        })
    }

    /// Points that were given stay as they are, and every total follows the new rubric.
    pub fn set_rubric(&mut self, assignment: Id, rubric: &Rubric) -> Result<()> {
        rubric.check()?;
        self.edit(Action::EditRubric, |db| {
            let sql = "UPDATE assignments SET rubric = ?2 WHERE id = ?1";
            found(db.execute(sql, params![assignment, Json(rubric)])?)
                .map(|()| (Item::Assignment(assignment), ()))
        })
    }
}
