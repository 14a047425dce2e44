//! Suggested marks. They are kept by the answer's text, so students who wrote the same share one.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use rusqlite::{Connection, OptionalExtension, params};
use zhupi_domain::Result;
use zhupi_domain::answers::{AnswerSuggestion, QuestionToMark};
use zhupi_domain::exam::{ExamQuestion, needs_model};
use zhupi_domain::workspace::Id;

use super::questions::{question, questions};
use super::responses;
use crate::Store;
use crate::columns::{Json, all, one};

/// A question whose answers wait for suggestions.
#[derive(Clone, Debug)]
pub struct Unsuggested {
    pub question: Id,
    /// With only the new answers, where they take a model. Rules regroup them all.
    pub to_mark: QuestionToMark,
    /// Or the engine's dictionaries, as transcripts always do.
    pub needs_model: bool,
    basis: i64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Whole,
    /// Without the evidence and the vector, which are most of a suggestion's size.
    Brief,
}

impl Store {
    /// Of the exam's questions, or of the one named.
    pub fn answers_to_suggest(&self, exam: Id, only: Option<Id>) -> Result<Vec<Unsuggested>> {
        self.read(|db| {
            let questions =
                only.map_or_else(|| questions(db, exam), |id| question(db, id).map(|own| vec![own]))?;
            let waiting = questions.iter().map(|question| unsuggested(db, question));
            Ok(waiting.collect::<rusqlite::Result<Vec<_>>>()?.into_iter().flatten().collect())
        })
    }

    /// A question that was deleted or changed in the meantime is passed over.
    pub fn suggest_marks(&mut self, waiting: &Unsuggested, suggestions: Vec<AnswerSuggestion>) -> Result<()> {
        let &Unsuggested { question: id, basis, .. } = waiting;
        self.write(|db| {
            if question(db, id).optional()?.is_none_or(|question| basis_of(&question) != basis) {
                return Ok(());
            }
            let sql = "DELETE FROM answer_suggestions
                       WHERE question = ?1 AND (basis != ?2 OR text IN (SELECT value FROM json_each(?3)))";
            db.execute(sql, params![id, basis, Json(&waiting.to_mark.answers)])?;
            let sql = "SELECT coalesce(max(brief ->> 'group') + 1, 0)
                       FROM answer_suggestions WHERE question = ?1";
            let first_group: u32 = one(db, sql, [id])?;
            let sql = "INSERT INTO answer_suggestions (question, basis, brief, text, evidence)
                       VALUES (?1, ?2, ?3, ?4, ?5)";
            for (text, mut brief) in waiting.to_mark.answers.iter().zip(suggestions) {
                let evidence = (std::mem::take(&mut brief.points), std::mem::take(&mut brief.vector));
                brief.group += first_group as usize;
                db.prepare_cached(sql)?.execute(params![id, basis, Json(brief), text, Json(evidence)])?;
            }
            Ok(())
        })
    }

    /// Drops the suggestions for texts that are nobody's answer any more, such as a deleted student's.
    pub fn sweep_suggestions(&mut self) -> Result<()> {
        // The rest are somebody's typed answers, which one pass over the table shows.
        let sql = "SELECT DISTINCT question FROM (SELECT question, text FROM answer_suggestions
                                                  EXCEPT SELECT question, text FROM responses WHERE text NOT NULL)";
        self.write(|db| {
            for question in all(db, sql, [], |row| row.get(0))? {
                let texts: Vec<_> = responses::wordings(db, question)?.into_iter().flatten().collect();
                let sql = "DELETE FROM answer_suggestions
                           WHERE question = ?1 AND text NOT IN (SELECT value FROM json_each(?2))";
                db.execute(sql, params![question, Json(texts)])?;
            }
            Ok(())
        })
    }
}

/// Those that were made for the question and its scheme as they are now, by the answer's text.
pub fn suggestions(
    db: &Connection,
    question: &ExamQuestion,
    detail: Detail,
) -> rusqlite::Result<HashMap<String, AnswerSuggestion>> {
    let sql = "SELECT text, brief, iif(?3, evidence, '[[], []]')
               FROM answer_suggestions WHERE question = ?1 AND basis = ?2";
    let found = all(db, sql, params![question.id, basis_of(question), detail == Detail::Whole], |row| {
        let (text, Json(brief), Json((points, vector))) = row.try_into()?;
        Ok((text, AnswerSuggestion { points, vector, ..brief }))
    })?;
    Ok(found.into_iter().collect())
}

/// The typed answers, and the transcripts.
fn unsuggested(db: &Connection, question: &ExamQuestion) -> rusqlite::Result<Vec<Unsuggested>> {
    let [typed, heard] = responses::wordings(db, question.id)?;
    if question.max.is_none() || typed.is_empty() && heard.is_empty() {
        return Ok(Vec::new());
    }
    let sql = "SELECT text FROM answer_suggestions WHERE question = ?1 AND basis = ?2";
    let basis = basis_of(question);
    let known = HashSet::<String>::from_iter(all(db, sql, [question.id, basis], |row| row.get(0))?);
    let waiting = |(texts, spoken): (BTreeSet<String>, bool)| {
        // Telling how a question is marked is the dear part, and seldom needed.
        texts.iter().find(|&text| !known.contains(text))?;
        let by_model = needs_model(question.marked_by()?);
        let answers = texts.into_iter().filter(|text| !by_model || !known.contains(text));
        let to_mark = QuestionToMark { spoken, ..question.to_mark(answers.collect()) };
        Some(Unsuggested { question: question.id, to_mark, needs_model: by_model || spoken, basis })
    };
    Ok([(typed, false), (heard, true)].into_iter().filter_map(waiting).collect())
}

/// The hash may differ in another release, which then suggests afresh.
fn basis_of(question: &ExamQuestion) -> i64 {
    let mut hasher = DefaultHasher::new();
    format!("{:?}", question.to_mark(Vec::new())).hash(&mut hasher);
    hasher.finish().cast_signed()
}
