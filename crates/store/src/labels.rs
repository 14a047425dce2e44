//! Suggested and decided labels.

use std::collections::HashMap;

use rusqlite::{Connection, Row, params};
use zhupi_domain::Result;
use zhupi_domain::labels::{LabelledQuestion, QuestionLabels};
use zhupi_domain::stored_paper::LabelChoice;
use zhupi_domain::workspace::{Action, Id, Item};

use crate::Store;
use crate::columns::{Json, Name, all, name_at, one};

impl Store {
    /// The ids and prompts of a paper's questions that have no suggestion from `heads`.
    pub fn questions_to_label(&self, paper: Id, heads: &str) -> Result<Vec<(Id, String)>> {
        let sql = "SELECT q.id, q.prompt FROM sections s
                   JOIN questions q ON q.section = s.id AND q.prompt IS NOT NULL
                   LEFT JOIN label_suggestions l ON l.question = q.id
                   WHERE s.paper = ?1 AND l.heads IS NOT ?2 ORDER BY q.id";
        self.read(|db| all(db, sql, params![paper, heads], |row| row.try_into()))
    }

    /// Questions that were deleted while the model ran are passed over.
    pub fn suggest_labels(&mut self, heads: &str, suggestions: &[(Id, QuestionLabels)]) -> Result<()> {
        self.write(|db| {
            let mut statement = db.prepare_cached(
                "INSERT INTO label_suggestions (question, model, heads, cognitive, knowledge, answer_type)
                 SELECT id, ?2, ?3, ?4, ?5, ?6 FROM questions WHERE id = ?1
                 ON CONFLICT (question) DO UPDATE
                 SET model = ?2, heads = ?3, cognitive = ?4, knowledge = ?5, answer_type = ?6",
            )?;
            for (question, QuestionLabels { cognitive, knowledge, answer_type, model }) in suggestions {
                statement.execute(params![
                    question,
                    model,
                    heads,
                    Json(cognitive),
                    Json(knowledge),
                    Json(answer_type)
                ])?;
            }
            Ok(())
        })
    }

    pub fn set_labels(&mut self, question: Id, choice: LabelChoice) -> Result<()> {
        self.edit(Action::DecideLabels, |db| {
            let paper = paper_of(db, question)?;
            decide(db, question, choice)?;
            Ok((paper, ()))
        })
    }

    /// Dimensions that the teacher has decided stay as they are.
    pub fn confirm_labels(&mut self, questions: &[Id]) -> Result<()> {
        let Some(&first) = questions.first() else { return Ok(()) };
        self.edit(Action::DecideLabels, |db| {
            for &question in questions {
                db.execute(
                    "INSERT INTO label_decisions (question, cognitive, knowledge, answer_type)
                     SELECT question, cognitive ->> 'value', knowledge ->> 'value', answer_type ->> 'value'
                     FROM label_suggestions WHERE question = ?1
                     ON CONFLICT (question) DO UPDATE
                     SET cognitive = coalesce(cognitive, excluded.cognitive),
                         knowledge = coalesce(knowledge, excluded.knowledge),
                         answer_type = coalesce(answer_type, excluded.answer_type)",
                    [question],
                )?;
            }
            Ok((paper_of(db, first)?, ()))
        })
    }

    pub fn clear_labels(&mut self, question: Id) -> Result<()> {
        self.edit(Action::DecideLabels, |db| {
            db.execute("DELETE FROM label_decisions WHERE question = ?1", [question])?;
            Ok((paper_of(db, question)?, ()))
        })
    }

    /// What a refit learns from. A question that stands in several papers counts once, by its newest decision.
    pub fn label_decisions(&self) -> Result<Vec<LabelledQuestion>> {
        let sql = "SELECT max(d.id), q.prompt, d.cognitive, d.knowledge, d.answer_type
                   FROM label_decisions d JOIN questions q ON q.id = d.question
                   WHERE q.prompt != '' GROUP BY q.prompt";
        self.read(|db| {
            all(db, sql, [], |row| {
                let LabelChoice { cognitive, knowledge, answer_type } = choice(row)?;
                Ok(LabelledQuestion { text: row.get("prompt")?, cognitive, knowledge, answer_type })
            })
        })
    }
}

/// The newest decision for each question of a course.
pub fn decisions_by_prompt(db: &Connection, course: Id) -> rusqlite::Result<HashMap<String, LabelChoice>> {
    let sql = "SELECT q.prompt, d.* FROM papers p
               JOIN sections s ON s.paper = p.id
               JOIN questions q ON q.section = s.id
               JOIN label_decisions d ON d.question = q.id
               WHERE p.course = ?1 AND q.prompt != '' ORDER BY d.id";
    Ok(all(db, sql, [course], |row| Ok((row.get("prompt")?, choice(row)?)))?.into_iter().collect())
}

/// Unlike [`decide`], it withdraws the dimensions that `choice` leaves open.
pub fn replace_decision(db: &Connection, question: Id, choice: LabelChoice) -> rusqlite::Result<()> {
    db.prepare_cached("DELETE FROM label_decisions WHERE question = ?1")?.execute([question])?;
    decide(db, question, choice)
}

/// A suggestion from another machine's heads. It serves until this machine's have made their own.
pub fn lend_suggestion(db: &Connection, question: Id, labels: &QuestionLabels) -> rusqlite::Result<()> {
    let QuestionLabels { cognitive, knowledge, answer_type, model } = labels;
    let sql = "INSERT INTO label_suggestions (question, model, heads, cognitive, knowledge, answer_type)
               VALUES (?1, ?2, '', ?3, ?4, ?5) ON CONFLICT (question) DO NOTHING";
    let values = params![question, model, Json(cognitive), Json(knowledge), Json(answer_type)];
    db.prepare_cached(sql)?.execute(values).map(drop)
}

fn choice(row: &Row) -> rusqlite::Result<LabelChoice> {
    Ok(LabelChoice {
        cognitive: name_at(row, "cognitive")?,
        knowledge: name_at(row, "knowledge")?,
        answer_type: name_at(row, "answer_type")?,
    })
}

fn decide(db: &Connection, question: Id, choice: LabelChoice) -> rusqlite::Result<()> {
    if choice == LabelChoice::default() {
        return Ok(());
    }
    db.execute(
        "INSERT INTO label_decisions (question, cognitive, knowledge, answer_type) VALUES (?1, ?2, ?3, ?4)
         ON CONFLICT (question) DO UPDATE
         SET cognitive = coalesce(?2, cognitive), knowledge = coalesce(?3, knowledge),
             answer_type = coalesce(?4, answer_type)",
        params![
            question,
            choice.cognitive.map(Name),
            choice.knowledge.map(Name),
            choice.answer_type.map(Name)
        ],
    )
    .map(drop)
}

fn paper_of(db: &Connection, question: Id) -> rusqlite::Result<Item> {
    let sql = "SELECT s.paper FROM questions q JOIN sections s ON s.id = q.section
               WHERE q.id = ?1 AND q.parent IS NULL";
    one(db, sql, [question]).map(Item::Paper)
}
