//! The rows that hold students' answers, marks and absences.

use std::collections::{BTreeSet, HashMap};

use rusqlite::{Connection, OptionalExtension, Row, params};
use zhupi_domain::exam::{GivenMark, Response};
use zhupi_domain::workspace::Id;

use super::recordings;
use crate::columns::{Json, Name, all};

const RESPONSES: &str = "SELECT student, text, mark, origin, ticked FROM responses WHERE question = ?1";

pub fn of_question(db: &Connection, question: Id) -> rusqlite::Result<HashMap<Id, Response>> {
    Ok(in_order(db, question)?.into_iter().collect())
}

/// By student.
pub fn in_order(db: &Connection, question: Id) -> rusqlite::Result<Vec<(Id, Response)>> {
    all(db, RESPONSES, [question], read)
}

/// Those that a change to the rubric may change.
pub fn with_rubric(db: &Connection, question: Id) -> rusqlite::Result<Vec<(Id, Response)>> {
    all(db, &format!("{RESPONSES} AND (origin = 'rubric' OR ticked != '[]')"), [question], read)
}

pub fn get(db: &Connection, question: Id, student: Id) -> rusqlite::Result<Response> {
    let sql = format!("{RESPONSES} AND student = ?2");
    let found = db.prepare_cached(&sql)?.query_row([question, student], read).optional()?;
    Ok(found.map(|(_, response)| response).unwrap_or_default())
}

pub fn save(db: &Connection, question: Id, student: Id, response: &Response) -> rusqlite::Result<()> {
    if *response == Response::default() {
        let sql = "DELETE FROM responses WHERE question = ?1 AND student = ?2";
        return db.prepare_cached(sql)?.execute([question, student]).map(drop);
    }
    let sql = "INSERT INTO responses (question, student, text, mark, origin, ticked)
               VALUES (?1, ?2, ?3, ?4, ?5, ?6)
               ON CONFLICT (question, student) DO UPDATE SET text = ?3, mark = ?4, origin = ?5, ticked = ?6";
    let Response { text, given, ticked } = response;
    let (mark, origin) = given.map(|given| (given.mark, Name(given.origin))).unzip();
    db.prepare_cached(sql)?.execute(params![question, student, text, mark, origin, Json(ticked)]).map(drop)
}

/// Each student's answer: what was typed or imported, or else what was heard.
pub fn texts(db: &Connection, question: Id) -> rusqlite::Result<HashMap<Id, String>> {
    let heard = recordings::latest(db, question)?.into_iter().filter_map(|(id, own)| Some((id, own.heard?)));
    let sql = "SELECT student, text FROM responses WHERE question = ?1 AND text IS NOT NULL";
    Ok(heard.chain(all(db, sql, [question], |row| row.try_into())?).collect())
}

/// The different answers that were typed, and those that were only heard. An edited transcript is typed.
pub fn wordings(db: &Connection, question: Id) -> rusqlite::Result<[BTreeSet<String>; 2]> {
    let sql = "SELECT DISTINCT text FROM responses WHERE question = ?1 AND text IS NOT NULL";
    let typed = BTreeSet::from_iter(all(db, sql, [question], |row| row.get(0))?);
    let has_recordings = !recordings::latest(db, question)?.is_empty();
    let texts = if has_recordings { texts(db, question)? } else { HashMap::new() };
    let heard = texts.into_values().filter(|text| !typed.contains(text)).collect();
    Ok([typed, heard])
}

/// `None` is present.
pub fn set_absence(db: &Connection, exam: Id, student: Id, reason: Option<&str>) -> rusqlite::Result<()> {
    match reason {
        None => db
            .prepare_cached("DELETE FROM absences WHERE exam = ?1 AND student = ?2")?
            .execute([exam, student]),
        Some(reason) => {
            let sql = "INSERT INTO absences (exam, student, reason) VALUES (?1, ?2, ?3)
                       ON CONFLICT (exam, student) DO UPDATE SET reason = ?3";
            db.prepare_cached(sql)?.execute(params![exam, student, reason.trim()])
        }
    }
    .map(drop)
}

fn read(row: &Row) -> rusqlite::Result<(Id, Response)> {
    let (student, text, mark, origin, Json(ticked)): (_, _, Option<f64>, Option<Name<_>>, _) =
        row.try_into()?;
    let given = mark.zip(origin).map(|(mark, Name(origin))| GivenMark { mark, origin });
    Ok((student, Response { text, given, ticked }))
}
