//! The questions of many papers at once: their texts without their labels, or their labels without their texts.

use std::collections::HashMap;

use rusqlite::Connection;
use zhupi_domain::Result;
use zhupi_domain::department::comparison::CountedQuestion;
use zhupi_domain::paper::Question;
use zhupi_domain::topics::Tags;
use zhupi_domain::workspace::Id;

use crate::Store;
use crate::columns::{Json, Name, all};

/// A paper's questions as they were once saved. Saving them again makes another edition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edition {
    pub paper: Id,
    pub course: Id,
    fingerprint: String,
    /// Each saving makes new sections, and ids are never used again.
    first_section: Option<Id>,
}

impl Store {
    /// Of every paper, by id.
    pub fn editions(&self) -> Result<Vec<Edition>> {
        let sql = "SELECT id, course, fingerprint, (SELECT min(id) FROM sections WHERE paper = p.id)
                   FROM papers p ORDER BY id";
        self.read(|db| {
            all(db, sql, [], |row| {
                let (paper, course, fingerprint, first_section) = row.try_into()?;
                Ok(Edition { paper, course, fingerprint, first_section })
            })
        })
    }

    pub fn paper_contents(&self, paper: Id) -> Result<Vec<(Id, Question)>> {
        self.read(|db| contents(db, paper))
    }
}

/// In order, each with its id and its parts.
pub fn contents(db: &Connection, paper: Id) -> rusqlite::Result<Vec<(Id, Question)>> {
    let sql = "SELECT q.id, parent, number, text, passage, options, marks, key, pictures
               FROM sections s JOIN questions q ON q.section = s.id WHERE s.paper = ?1 ORDER BY s.id, q.id";
    let rows = all(db, sql, [paper], |row| {
        let (id, parent, number, text, passage, Json(options), marks, key, Json(pictures)) =
            row.try_into()?;
        let (parts, tags) = (Vec::new(), Tags::default());
        Ok((id, parent, Question { number, text, passage, options, marks, key, parts, pictures, tags }))
    })?;
    // From the end, as parts come after their question.
    let mut below = HashMap::<Option<Id>, Vec<(Id, Question)>>::new();
    for (id, parent, mut question) in rows.into_iter().rev() {
        question.parts = below.remove(&Some(id)).into_iter().flatten().rev().map(|(_, part)| part).collect();
        below.entry(parent).or_default().push((id, question));
    }
    Ok(below.remove(&None).into_iter().flatten().rev().collect())
}

pub fn counted(db: &Connection, paper: Id) -> rusqlite::Result<Vec<CountedQuestion>> {
    let sql = "SELECT q.id, q.marks, d.cognitive NOT NULL AND d.knowledge NOT NULL,
                      coalesce(d.cognitive, l.cognitive ->> 'value'), coalesce(d.knowledge, l.knowledge ->> 'value')
               FROM sections s JOIN questions q ON q.section = s.id
               LEFT JOIN label_decisions d ON d.question = q.id
               LEFT JOIN label_suggestions l ON l.question = q.id
               WHERE s.paper = ?1 AND +q.parent IS NULL ORDER BY s.id, q.id";
    let mut questions = all(db, sql, [paper], |row| {
        let (id, marks, confirmed, level, kind): (_, _, _, Option<Name<_>>, Option<Name<_>>) =
            row.try_into()?;
        let cell = level.zip(kind).map(|(Name(level), Name(kind))| (level, kind));
        Ok(CountedQuestion { id, marks, cell, confirmed })
    })?;
    if questions.iter().any(|question| question.marks.is_none()) {
        for (question, (_, content)) in questions.iter_mut().zip(contents(db, paper)?) {
            question.marks = content.full_marks();
        }
    }
    Ok(questions)
}
