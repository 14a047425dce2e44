//! Saving and loading papers.

use std::collections::HashMap;

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::de::DeserializeOwned;
use zhupi_domain::Result;
use zhupi_domain::department::bundle::QuestionNotes;
use zhupi_domain::department::succession::predecessors;
use zhupi_domain::paper::{Paper, Picture, Question};
use zhupi_domain::prompt::prompt;
use zhupi_domain::stored_paper::{Label, StoredPaper, StoredQuestion, StoredSection};
use zhupi_domain::topics::TagKind;
use zhupi_domain::workspace::{Action, Id, Item};

use crate::Store;
use crate::columns::{Json, Name, all, insert, one};
use crate::courses::checked_name;
use crate::department::contents::contents;
use crate::department::tags::{Spellings, paper_tags, tag_question};
use crate::exams::follow_paper;
use crate::labels::{decisions_by_prompt, replace_decision};

impl Store {
    /// Returns the paper's id, and whether the course held one with this `fingerprint` already.
    /// With `replace`, that paper takes the new content and keeps its id.
    pub fn save_paper(
        &mut self,
        course: Id,
        paper: &Paper,
        fingerprint: &str,
        replace: Option<Id>,
    ) -> Result<(Id, bool)> {
        checked_name(&paper.title)?;
        self.edit(Action::SavePaper, |db| {
            let same = "SELECT id FROM papers WHERE course = ?1 AND fingerprint = ?2";
            let (id, duplicate) = match (replace, one(db, same, params![course, fingerprint]).optional()?) {
                (Some(id), _) => {
                    let id = one(db, "SELECT id FROM papers WHERE course = ?1 AND id = ?2", [course, id])?;
                    replace_paper(db, id, paper, fingerprint).map(|()| (id, false))?
                }
                (None, Some(id)) => (id, true),
                (None, None) => (insert_paper(db, course, paper, fingerprint)?, false),
            };
            Ok((Item::Paper(id), (id, duplicate)))
        })
    }

    pub fn paper(&self, id: Id) -> Result<StoredPaper> {
        self.read(|db| stored_paper(db, id))
    }
}

pub fn insert_paper(db: &Connection, course: Id, paper: &Paper, fingerprint: &str) -> rusqlite::Result<Id> {
    let id = insert(db, "INSERT INTO papers (course, name, fingerprint) VALUES (?1, '', '')", [course])?;
    replace_paper(db, id, paper, fingerprint).map(|()| id)
}

/// A question that the paper had keeps its decisions and tags. A new one takes the decisions of the same
/// question elsewhere in the course.
pub fn replace_paper(db: &Connection, id: Id, paper: &Paper, fingerprint: &str) -> rusqlite::Result<()> {
    let old = without_pictures(db, id)?;
    let old_notes = notes(db, &old)?;
    let elsewhere = decisions_by_prompt(db, old.course)?;
    let mut spellings = Spellings::of(db, old.course)?;
    db.execute("DELETE FROM sections WHERE paper = ?1", [id])?;
    db.execute("DELETE FROM pictures WHERE paper = ?1", [id])?;
    let sql = "UPDATE papers SET name = ?2, stated_marks = ?3, fingerprint = ?4 WHERE id = ?1";
    db.execute(sql, params![id, paper.title.trim(), paper.stated_marks, fingerprint])?;
    for picture in &paper.pictures {
        let sql = "INSERT INTO pictures (paper, media_type, base64) VALUES (?1, ?2, ?3)";
        insert(db, sql, params![id, picture.media_type, picture.base64])?;
    }
    let mut earlier = predecessors(&old.into(), paper).into_iter();
    for section in &paper.sections {
        let sql = "INSERT INTO sections (paper, title, stated_marks) VALUES (?1, ?2, ?3)";
        let section_id = insert(db, sql, params![id, section.title, section.stated_marks])?;
        for question in &section.questions {
            let prompt = prompt(&section.title, question);
            let kept = earlier.next().flatten().map(|at| &old_notes[at]);
            let decided = kept.map(|notes| &notes.decided).or(elsewhere.get(&prompt));
            let question_id = insert_question(db, section_id, None, question, Some(&prompt))?;
            replace_decision(db, question_id, decided.copied().unwrap_or_default())?;
            let mut tags = kept.map(|notes| notes.tags.clone()).unwrap_or_default();
            for kind in TagKind::ALL {
                if tags.of(kind).is_empty() {
                    tags.of_mut(kind).clone_from(question.tags.of(kind));
                }
            }
            tag_question(db, question_id, &spellings.respell(&tags))?;
        }
    }
    follow_paper(db, id)
}

pub fn stored_paper(db: &Connection, id: Id) -> rusqlite::Result<StoredPaper> {
    let sql = "SELECT media_type, base64 FROM pictures WHERE paper = ?1 ORDER BY id";
    let pictures = all(db, sql, [id], |row| Ok(Picture { media_type: row.get(0)?, base64: row.get(1)? }))?;
    Ok(StoredPaper { pictures, ..without_pictures(db, id)? })
}

pub fn without_pictures(db: &Connection, id: Id) -> rusqlite::Result<StoredPaper> {
    let sql = "SELECT course, name, stated_marks FROM papers WHERE id = ?1";
    let (course, title, stated_marks) = db.prepare_cached(sql)?.query_row([id], |row| row.try_into())?;
    Ok(StoredPaper { id, course, title, stated_marks, sections: sections(db, id)?, pictures: Vec::new() })
}

/// One for each question.
pub fn notes(db: &Connection, paper: &StoredPaper) -> rusqlite::Result<Vec<QuestionNotes>> {
    let mut tags = paper_tags(db, paper.id)?;
    Ok(paper.questions().map(|q| QuestionNotes::of(q, tags.remove(&q.id).unwrap_or_default())).collect())
}

pub fn sections(db: &Connection, paper: Id) -> rusqlite::Result<Vec<StoredSection>> {
    let mut contents = contents(db, paper)?.into_iter().collect();
    all(db, "SELECT id, title, stated_marks FROM sections WHERE paper = ?1 ORDER BY id", [paper], |row| {
        let (section, title, stated_marks) = row.try_into()?;
        Ok(StoredSection { title, stated_marks, questions: questions(db, section, &mut contents)? })
    })
}

fn insert_question(
    db: &Connection,
    section: Id,
    parent: Option<Id>,
    question: &Question,
    prompt: Option<&str>,
) -> rusqlite::Result<Id> {
    let Question { number, text, passage, options, marks, key, parts, pictures, tags: _ } = question;
    let id = insert(
        db,
        "INSERT INTO questions (section, parent, number, text, passage, options, marks, key, pictures, prompt)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)",
        params![section, parent, number, text, passage, Json(options), marks, key, Json(pictures), prompt],
    )?;
    parts.iter().try_for_each(|part| insert_question(db, section, Some(id), part, None).map(drop))?;
    Ok(id)
}

fn questions(
    db: &Connection,
    section: Id,
    contents: &mut HashMap<Id, Question>,
) -> rusqlite::Result<Vec<StoredQuestion>> {
    let sql = "SELECT q.id, s.model, d.cognitive, s.cognitive, d.knowledge, s.knowledge, d.answer_type, s.answer_type
               FROM questions q
               LEFT JOIN label_decisions d ON d.question = q.id
               LEFT JOIN label_suggestions s ON s.question = q.id
               WHERE q.section = ?1 AND +q.parent IS NULL ORDER BY q.id";
    all(db, sql, [section], |row| {
        let id = row.get(0)?;
        let content = contents.remove(&id).ok_or(rusqlite::Error::QueryReturnedNoRows)?;
        Ok(StoredQuestion {
            id,
            marks: content.full_marks(),
            content,
            model: row.get(1)?,
            cognitive: label(row, 2)?,
            knowledge: label(row, 4)?,
            answer_type: label(row, 6)?,
        })
    })
}

/// From the decision in `column` and the suggestion in the next.
fn label<T: Copy + DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<Label<T>> {
    let (decided, suggested): (Option<Name<_>>, Option<Json<_>>) = (row.get(column)?, row.get(column + 1)?);
    Ok(Label::new(decided.map(|name| name.0), suggested.map(|json| json.0)))
}
