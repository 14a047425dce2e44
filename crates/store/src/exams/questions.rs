//! An exam's questions and their schemes.

use std::collections::HashSet;

use rusqlite::{Connection, Row, params};
use zhupi_domain::Result;
use zhupi_domain::exam::numbering::{Level, align, levels};
use zhupi_domain::exam::{
    ExamError, ExamQuestion, HIGHEST_FULL_MARKS, MOST_QUESTIONS, QuestionChange, Scheme, is_full_marks,
    rounded,
};
use zhupi_domain::score_sheet::SheetQuestion;
use zhupi_domain::submission::{LONGEST_COMMENT, LONGEST_ESSAY};
use zhupi_domain::workspace::{Action, Id, Item};

use super::{class_of, refuse, responses};
use crate::Store;
use crate::columns::{Json, all, insert, name_at, one};
use crate::courses::checked_name;
use crate::edits::check_length;
use crate::gate::refusal;

const QUESTIONS: &str = "
    SELECT q.*,
    iif(q.printed ->> 'is_part' = 0, coalesce(d.answer_type, s.answer_type ->> 'value'), NULL) AS answer_type
    FROM exam_questions q
    LEFT JOIN label_decisions d ON d.question = q.question
    LEFT JOIN label_suggestions s ON s.question = q.question";

impl Store {
    pub fn add_exam_questions(&mut self, exam: Id, new: &[QuestionChange]) -> Result<Vec<Id>> {
        self.edit(Action::EditExam, |db| {
            class_of(db, exam)?;
            let known = questions(db, exam)?;
            let mut last = known.iter().map(leading_count).max().unwrap_or_default();
            let mut ids = Vec::new();
            for change in new {
                let mut question =
                    ExamQuestion { number: last.saturating_add(1).to_string(), ..ExamQuestion::default() };
                apply(&mut question, change).map_err(refusal)?;
                last = last.max(leading_count(&question));
                ids.push(insert_question(db, exam, &question)?);
            }
            check_numbers(db, exam).map(|()| (Item::Exam(exam), ids))
        })
    }

    pub fn change_exam_question(&mut self, id: Id, change: &QuestionChange) -> Result<()> {
        self.edit_question(Action::EditExam, id, |db, exam| {
            let mut question = question(db, id)?;
            apply(&mut question, change).map_err(refusal)?;
            update_question(db, &question)?;
            check_numbers(db, exam)
        })
    }

    pub fn move_exam_question(&mut self, id: Id, to: usize) -> Result<()> {
        self.edit_question(Action::EditExam, id, |db, exam| {
            let mut order: Vec<_> = questions(db, exam)?.iter().map(|question| question.id).collect();
            order.retain(|&other| other != id);
            order.insert(to.min(order.len()), id);
            arrange(db, order)
        })
    }

    pub fn remove_exam_question(&mut self, id: Id) -> Result<()> {
        self.edit_question(Action::Delete, id, |db, exam| {
            let sql = "UPDATE exams SET left_out = json_insert(left_out, '$[#]', json(q.printed))
                       FROM exam_questions q WHERE exams.id = ?1 AND q.id = ?2 AND q.printed IS NOT NULL";
            db.execute(sql, [exam, id])?;
            delete_question(db, id)
        })
    }

    /// Takes the keys and full marks that `keys` states. Returns the numbers that the exam does not have.
    pub fn set_keys(&mut self, exam: Id, keys: &[SheetQuestion]) -> Result<Vec<String>> {
        self.edit(Action::EditScheme, |db| {
            class_of(db, exam)?;
            let questions = questions(db, exam)?;
            let these: Vec<_> = keys.iter().map(|own| (&*own.number, "")).collect();
            let those: Vec<_> = questions.iter().map(|question| (&*question.number, "")).collect();
            let mut unknown = Vec::new();
            for (SheetQuestion { number, key, max, .. }, place) in keys.iter().zip(align(&these, &those, 1)) {
                match place.map(|place| questions[place].clone()) {
                    Some(mut question) => {
                        question.scheme.set_key(key.as_deref().unwrap_or_default());
                        apply(&mut question, &QuestionChange { max: *max, ..QuestionChange::default() })
                            .map_err(refusal)?;
                        update_question(db, &question)?;
                    }
                    None => unknown.push(number.clone()),
                }
            }
            Ok((Item::Exam(exam), unknown))
        })
    }

    pub fn set_scheme(&mut self, id: Id, scheme: Scheme) -> Result<()> {
        self.edit_question(Action::EditScheme, id, |db, _| {
            let question = question(db, id)?;
            let scheme = scheme.succeeding(&question.scheme).map_err(refusal)?;
            update_question(db, &ExamQuestion { scheme, ..question })
        })
    }
}

pub fn questions(db: &Connection, exam: Id) -> rusqlite::Result<Vec<ExamQuestion>> {
    all(db, &format!("{QUESTIONS} WHERE q.exam = ?1 ORDER BY q.position, q.id"), [exam], read)
}

pub fn question(db: &Connection, id: Id) -> rusqlite::Result<ExamQuestion> {
    db.prepare_cached(&format!("{QUESTIONS} WHERE q.id = ?1"))?.query_row([id], read)
}

/// It stands last.
pub fn insert_question(db: &Connection, exam: Id, question: &ExamQuestion) -> rusqlite::Result<Id> {
    let sql = "SELECT count(*), coalesce(max(position) + 1, 0) FROM exam_questions WHERE exam = ?1";
    let (count, position): (u32, u32) = db.prepare_cached(sql)?.query_row([exam], |row| row.try_into())?;
    if count as usize >= MOST_QUESTIONS {
        return refuse(ExamError::TooManyExamQuestions { limit: MOST_QUESTIONS });
    }
    let ExamQuestion { number, section, text, options, max, scheme, source, .. } = question;
    let sql =
        "INSERT INTO exam_questions (exam, position, number, section, text, options, max, scheme, question)
               VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)";
    insert(db, sql, params![exam, position, number, section, text, Json(options), max, Json(scheme), source])
}

/// Marks that come from the rubric follow, and the others must still fit.
pub fn update_question(db: &Connection, question: &ExamQuestion) -> rusqlite::Result<()> {
    let ExamQuestion { id, number, section, text, options, max, scheme, source, .. } = question;
    let sql = "UPDATE exam_questions
               SET number = ?2, section = ?3, text = ?4, options = ?5, max = ?6, scheme = ?7, question = ?8
               WHERE id = ?1";
    db.execute(sql, params![id, number, section, text, Json(options), max, Json(scheme), source])?;
    let Some(max) = *max else { return Ok(()) };
    for (student, mut response) in responses::with_rubric(db, *id)? {
        response.follow(question, max);
        responses::save(db, *id, student, &response)?;
    }
    match highest_mark(db, *id)? {
        Some(mark) if mark > max => refuse(ExamError::FullMarksTooLow { question: number.clone(), mark }),
        _ => Ok(()),
    }
}

pub fn delete_question(db: &Connection, id: Id) -> rusqlite::Result<()> {
    db.execute("DELETE FROM exam_questions WHERE id = ?1", [id]).map(drop)
}

pub fn arrange(db: &Connection, order: impl IntoIterator<Item = Id>) -> rusqlite::Result<()> {
    let mut statement = db.prepare_cached("UPDATE exam_questions SET position = ?2 WHERE id = ?1")?;
    (0..).zip(order).try_for_each(|(position, id)| statement.execute([id, position]).map(drop))
}

pub fn highest_mark(db: &Connection, question: Id) -> rusqlite::Result<Option<f64>> {
    one(db, "SELECT max(mark) FROM responses WHERE question = ?1", [question])
}

fn read(row: &Row) -> rusqlite::Result<ExamQuestion> {
    Ok(ExamQuestion {
        id: row.get("id")?,
        number: row.get("number")?,
        section: row.get("section")?,
        text: row.get("text")?,
        options: row.get::<_, Json<_>>("options")?.0,
        max: row.get("max")?,
        scheme: row.get::<_, Json<_>>("scheme")?.0,
        source: row.get("question")?,
        answer_type: name_at(row, "answer_type")?,
    })
}

fn apply(question: &mut ExamQuestion, change: &QuestionChange) -> Result<()> {
    let number = change.number.as_deref().map(checked_name).transpose()?;
    for (own, new, limit) in [
        (&mut question.number, number, LONGEST_COMMENT),
        (&mut question.section, change.section.as_deref(), LONGEST_COMMENT),
        (&mut question.text, change.text.as_deref(), LONGEST_ESSAY),
    ] {
        if let Some(new) = new {
            check_length(new, limit)?;
            *own = new.trim().into();
        }
    }
    if change.max.is_some_and(|max| !is_full_marks(max)) {
        return Err(
            ExamError::BadFullMarks { question: question.number.clone(), limit: HIGHEST_FULL_MARKS }.into()
        );
    }
    question.max = change.max.map(rounded).or(question.max);
    Ok(())
}

fn leading_count(question: &ExamQuestion) -> u32 {
    if let Some(&Level::Count(count)) = levels(&question.number).first() { count } else { 0 }
}

fn check_numbers(db: &Connection, exam: Id) -> rusqlite::Result<()> {
    let mut seen = HashSet::new();
    match questions(db, exam)?.into_iter().find(|question| !seen.insert(question.number.clone())) {
        Some(twice) => refuse(ExamError::QuestionNumberTaken { question: twice.number }),
        None => Ok(()),
    }
}
