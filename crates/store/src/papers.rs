//! Saving and loading papers.

use rusqlite::{Connection, OptionalExtension, Row, params};
use zhupi_domain::Result;
use zhupi_domain::paper::{Paper, Picture, Question};
use zhupi_domain::prompt::prompt;
use zhupi_domain::stored_paper::{Label, StoredPaper, StoredQuestion, StoredSection};
use zhupi_domain::workspace::{Action, Id, Item};

use crate::Store;
use crate::columns::{Json, all, insert, json_at, name_at, one};
use crate::courses::checked_name;
use crate::labels::EarlierDecisions;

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
        let title = checked_name(&paper.title)?;
        self.edit(Action::SavePaper, |db| {
            let same = "SELECT id FROM papers WHERE course = ?1 AND fingerprint = ?2";
            if replace.is_none()
                && let Some(id) = one(db, same, params![course, fingerprint]).optional()?
            {
                return Ok((Item::Paper(id), (id, true)));
            }
            let earlier = EarlierDecisions::gather(db, course, replace)?;
            let id = match replace {
                Some(id) => {
                    db.execute("DELETE FROM sections WHERE paper = ?1", [id])?;
                    db.execute("DELETE FROM pictures WHERE paper = ?1", [id])?;
                    one(
                        db,
                        "UPDATE papers SET name = ?2, stated_marks = ?3, fingerprint = ?4
                         WHERE course = ?1 AND id = ?5 RETURNING id",
                        params![course, title, paper.stated_marks, fingerprint, id],
                    )?
                }
                None => insert(
                    db,
                    "INSERT INTO papers (course, name, stated_marks, fingerprint) VALUES (?1, ?2, ?3, ?4)",
                    params![course, title, paper.stated_marks, fingerprint],
                )?,
            };
            insert_content(db, id, paper)?;
            earlier.carry_to(db, id)?;
            Ok((Item::Paper(id), (id, false)))
        })
    }

    pub fn paper(&self, id: Id) -> Result<StoredPaper> {
        self.read(|db| {
            let (course, title, stated_marks) =
                db.query_row("SELECT course, name, stated_marks FROM papers WHERE id = ?1", [id], |row| {
                    row.try_into()
                })?;
            let sections = all(
                db,
                "SELECT id, title, stated_marks FROM sections WHERE paper = ?1 ORDER BY id",
                [id],
                |row| {
                    let (section, title, stated_marks) = row.try_into()?;
                    Ok(StoredSection { title, stated_marks, questions: questions(db, section)? })
                },
            )?;
            let pictures = all(
                db,
                "SELECT media_type, base64 FROM pictures WHERE paper = ?1 ORDER BY id",
                [id],
                |row| Ok(Picture { media_type: row.get(0)?, base64: row.get(1)? }),
            )?;
            Ok(StoredPaper { id, course, title, stated_marks, sections, pictures })
        })
    }
}

fn insert_content(db: &Connection, id: Id, paper: &Paper) -> rusqlite::Result<()> {
    for picture in &paper.pictures {
        let sql = "INSERT INTO pictures (paper, media_type, base64) VALUES (?1, ?2, ?3)";
        insert(db, sql, params![id, picture.media_type, picture.base64])?;
    }
    for section in &paper.sections {
        let sql = "INSERT INTO sections (paper, title, stated_marks) VALUES (?1, ?2, ?3)";
        let section_id = insert(db, sql, params![id, section.title, section.stated_marks])?;
        for question in &section.questions {
            insert_question(db, section_id, None, question, Some(prompt(&section.title, question)))?;
        }
    }
    Ok(())
}

fn insert_question(
    db: &Connection,
    section: Id,
    parent: Option<Id>,
    question: &Question,
    prompt: Option<String>,
) -> rusqlite::Result<()> {
    let Question { number, text, passage, options, marks, key, parts, pictures } = question;
    let id = insert(
        db,
        "INSERT INTO questions (section, parent, number, text, passage, options, marks, key, pictures, prompt)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)",
        params![section, parent, number, text, passage, Json(options), marks, key, Json(pictures), prompt],
    )?;
    parts.iter().try_for_each(|part| insert_question(db, section, Some(id), part, None))
}

fn questions(db: &Connection, section: Id) -> rusqlite::Result<Vec<StoredQuestion>> {
    let sql =
        "SELECT q.*, d.cognitive, d.knowledge, d.answer_type, s.model, s.cognitive AS suggested_cognitive,
                      s.knowledge AS suggested_knowledge, s.answer_type AS suggested_answer_type
               FROM questions q
               LEFT JOIN label_decisions d ON d.question = q.id
               LEFT JOIN label_suggestions s ON s.question = q.id
               WHERE q.section = ?1 AND +q.parent IS NULL ORDER BY q.id";
    all(db, sql, [section], |row| {
        let content = content(db, row)?;
        Ok(StoredQuestion {
            id: row.get("id")?,
            marks: content.full_marks(),
            content,
            cognitive: Label::new(name_at(row, "cognitive")?, json_at(row, "suggested_cognitive")?),
            knowledge: Label::new(name_at(row, "knowledge")?, json_at(row, "suggested_knowledge")?),
            answer_type: Label::new(name_at(row, "answer_type")?, json_at(row, "suggested_answer_type")?),
            model: row.get("model")?,
        })
    })
}

fn content(db: &Connection, row: &Row) -> rusqlite::Result<Question> {
    let id: Id = row.get("id")?;
    Ok(Question {
        number: row.get("number")?,
        text: row.get("text")?,
        passage: row.get("passage")?,
        options: row.get::<_, Json<_>>("options")?.0,
        marks: row.get("marks")?,
        key: row.get("key")?,
        parts: all(db, "SELECT * FROM questions WHERE parent = ?1 ORDER BY id", [id], |row| {
            content(db, row)
        })?,
        pictures: row.get::<_, Json<_>>("pictures")?.0,
    })
}
