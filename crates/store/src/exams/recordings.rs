//! Spoken answers, whose they are, and their transcripts.

use std::collections::{HashMap, HashSet};

use rusqlite::{Connection, OptionalExtension, Row, params};
use zhupi_domain::Result;
use zhupi_domain::exam::{StoredRecording, UnownedRecording};
use zhupi_domain::hand_in::RosterEntry;
use zhupi_domain::labels::Language;
use zhupi_domain::roster::{ClassIndex, Match, Owner, OwnerDoubt, Whose, match_pupil};
use zhupi_domain::speech::Transcript;
use zhupi_domain::workspace::{Action, Id};

use super::grid::sitter;
use super::questions::questions;
use super::{class_of, exam_of, responses};
use crate::Store;
use crate::columns::{Json, all, insert, one};
use crate::roster::{chosen_student, has_roster, insert_student, students};
use crate::submissions::given;

const RECORDINGS: &str = "SELECT r.*, t.transcript ->> 'text' AS heard
                          FROM recordings r LEFT JOIN transcripts t ON t.recording = r.id
                          WHERE r.question = ?1";

/// A recording as it arrives.
#[derive(Clone, Debug)]
pub struct Spoken {
    pub pupil: RosterEntry,
    /// After somebody, and not by the device that recorded it.
    pub is_named: bool,
    pub source: String,
    /// Its name among the workspace's sounds.
    pub file: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AddedRecordings {
    pub unchanged: usize,
    pub unowned: usize,
}

/// A recording that waits for its transcript.
#[derive(Clone, Debug)]
pub struct Unheard {
    pub recording: Id,
    pub question: Id,
    pub file: String,
    /// That of the question's reference.
    pub language: Option<Language>,
}

impl Store {
    /// With `speaker` they are that student's, whatever their names say.
    pub fn add_recordings(
        &mut self,
        question: Id,
        arrivals: &[Spoken],
        speaker: Option<Id>,
    ) -> Result<AddedRecordings> {
        self.edit_question(Action::AddRecordings, question, |db, exam| {
            speaker.map(|student| sitter(db, exam, student)).transpose()?;
            let class = class_of(db, exam)?;
            let known = students(db, class)?;
            let pupils: Vec<_> = arrivals.iter().map(|spoken| spoken.pupil.clone()).collect();
            let mut newcomers = HashMap::new();
            let mut added = AddedRecordings::default();
            for (Spoken { pupil, is_named, source, file }, found) in
                arrivals.iter().zip(ClassIndex::new(&known).match_rows(&pupils))
            {
                let mut student = speaker.or(found.sure());
                let sql = "SELECT EXISTS (SELECT * FROM recordings WHERE question = ?1 AND file = ?2
                           AND (student = ?3 OR (NOT ?4 AND given_number IS ?5 AND given_name = ?6)))";
                if one(
                    db,
                    sql,
                    params![question, file, student, speaker.is_some(), pupil.number, pupil.name],
                )? {
                    added.unchanged += 1;
                    continue;
                }
                // A class without a roster takes its pupils from the files.
                if student.is_none() && *is_named && found == Match::Stranger && !has_roster(&known) {
                    let id = newcomers.get(&pupil.to_string()).copied();
                    let id = id.map_or_else(|| insert_student(db, class, pupil, false), Ok)?;
                    student = Some(*newcomers.entry(pupil.to_string()).or_insert(id));
                }
                let sql = "INSERT INTO recordings (question, source, given_number, given_name, file)
                           VALUES (?1, ?2, ?3, ?4, ?5)";
                let id = insert(db, sql, params![question, source, pupil.number, pupil.name, file])?;
                student.map(|student| assign(db, id, student)).transpose()?;
                added.unowned += usize::from(student.is_none());
            }
            Ok(added)
        })
    }

    /// Her edit of its transcript goes with it, and a recording that the student had waits for its speaker.
    /// Returns the question.
    pub fn choose_speaker(&mut self, recording: Id, owner: &Owner) -> Result<Id> {
        let question = self.read(|db| question_of(db, recording))?;
        self.edit_question(Action::ChooseSpeaker, question, |db, exam| {
            let student = chosen_student(db, class_of(db, exam)?, owner)?;
            let displaced = latest(db, question)?.remove(&student).map(|own| own.id);
            if displaced != Some(recording) {
                [recording].into_iter().chain(displaced).try_for_each(|id| release(db, id, question))?;
                let sql =
                    "UPDATE recordings SET student = NULL WHERE question = ?1 AND student = ?2 AND id > ?3";
                db.execute(sql, [question, student, recording])?;
                assign(db, recording, student)?;
            }
            Ok(question)
        })
    }

    /// Her edit of its transcript and her mark stay. Returns the question.
    pub fn remove_recording(&mut self, recording: Id) -> Result<Id> {
        let question = self.read(|db| question_of(db, recording))?;
        self.edit_question(Action::Delete, question, |db, _| {
            db.execute("DELETE FROM recordings WHERE id = ?1", [recording]).map(|_| question)
        })
    }

    pub fn recordings_to_transcribe(&self, exam: Id) -> Result<Vec<Unheard>> {
        self.read(|db| {
            let mut waiting = Vec::new();
            for question in questions(db, exam)? {
                let language = question.key().map(Language::of);
                waiting.extend(all(db, &format!("{RECORDINGS} AND t.id IS NULL"), [question.id], |row| {
                    Ok(Unheard {
                        recording: row.get("id")?,
                        question: question.id,
                        file: row.get("file")?,
                        language,
                    })
                })?);
            }
            Ok(waiting)
        })
    }

    /// A recording that was deleted while the model ran is passed over.
    pub fn keep_transcript(&mut self, recording: Id, transcript: &Transcript) -> Result<()> {
        let sql = "INSERT INTO transcripts (recording, transcript)
                   SELECT id, ?2 FROM recordings WHERE id = ?1
                   ON CONFLICT (recording) DO UPDATE SET transcript = ?2";
        self.write(|db| db.execute(sql, params![recording, Json(transcript)]).map(drop))
    }

    /// With the text as the teacher has left it.
    pub fn transcript(&self, recording: Id) -> Result<Option<(Transcript, String)>> {
        let sql = "SELECT t.transcript, coalesce(a.text, r.edit, t.transcript ->> 'text') FROM recordings r
                   JOIN transcripts t ON t.recording = r.id
                   LEFT JOIN responses a ON a.question = r.question AND a.student = r.student WHERE r.id = ?1";
        self.read(|db| {
            question_of(db, recording)?;
            db.query_row(sql, [recording], |row| Ok((row.get::<_, Json<_>>(0)?.0, row.get(1)?))).optional()
        })
    }

    pub fn recording_file(&self, recording: Id) -> Result<String> {
        self.read(|db| one(db, "SELECT file FROM recordings WHERE id = ?1", [recording]))
    }
}

/// By student.
pub fn latest(db: &Connection, question: Id) -> rusqlite::Result<HashMap<Id, StoredRecording>> {
    let sql = format!("{RECORDINGS} AND r.student IS NOT NULL ORDER BY r.id");
    Ok(all(db, &sql, [question], |row| Ok((row.get("student")?, read(row)?)))?.into_iter().collect())
}

pub fn unowned(db: &Connection, exam: Id, question: Id) -> rusqlite::Result<Vec<UnownedRecording>> {
    let sql = format!("{RECORDINGS} AND r.student IS NULL ORDER BY r.id");
    let waiting = all(db, &sql, [question], |row| Ok((read(row)?, given(row)?)))?;
    if waiting.is_empty() {
        return Ok(Vec::new());
    }
    let class = students(db, class_of(db, exam)?)?;
    let heard_from: HashSet<_> = latest(db, question)?.into_keys().collect();
    let ask = |(recording, given)| {
        let whose = match match_pupil(&given, &class, |id| !heard_from.contains(&id)) {
            Match::Unsure(whose) => whose,
            found => Whose { doubt: OwnerDoubt::NoMatch, candidates: found.sure().into_iter().collect() },
        };
        UnownedRecording { recording, given, whose }
    };
    Ok(waiting.into_iter().map(ask).collect())
}

/// A changed roster may answer a question that was open.
pub fn settle_speakers(db: &Connection, class: Id, index: &ClassIndex) -> rusqlite::Result<()> {
    let sql = "SELECT r.id, r.question, r.given_number, r.given_name FROM recordings r
               JOIN exam_questions q ON q.id = r.question JOIN exams e ON e.id = q.exam
               WHERE e.class = ?1 AND r.student IS NULL";
    for (id, question, pupil) in all(db, sql, [class], |row| Ok((row.get(0)?, row.get(1)?, given(row)?)))? {
        if let Some(student) = index.find(&pupil).sure()
            && !latest(db, question)?.contains_key(&student)
        {
            assign(db, id, student)?;
        }
    }
    Ok(())
}

/// A student who was recorded was there, and did not leave the question blank.
fn assign(db: &Connection, recording: Id, student: Id) -> rusqlite::Result<()> {
    let question = question_of(db, recording)?;
    let edit = one(db, "SELECT edit FROM recordings WHERE id = ?1", [recording])?;
    db.execute("UPDATE recordings SET student = ?2, edit = NULL WHERE id = ?1", [recording, student])?;
    let mut response = responses::get(db, question, student)?;
    response.text = response.text.filter(|text| !text.is_empty()).or(edit);
    responses::save(db, question, student, &response)?;
    responses::set_absence(db, exam_of(db, question)?, student, None)
}

/// Makes a recording nobody's. If it was a student's latest, her edit of its transcript goes with it.
fn release(db: &Connection, recording: Id, question: Id) -> rusqlite::Result<()> {
    let mut edit = None;
    if let Some((student, _)) = latest(db, question)?.into_iter().find(|(_, own)| own.id == recording) {
        let mut response = responses::get(db, question, student)?;
        edit = response.text.take();
        responses::save(db, question, student, &response)?;
    }
    let sql = "UPDATE recordings SET student = NULL, edit = coalesce(?2, edit) WHERE id = ?1";
    db.execute(sql, params![recording, edit]).map(drop)
}

fn question_of(db: &Connection, recording: Id) -> rusqlite::Result<Id> {
    one(db, "SELECT question FROM recordings WHERE id = ?1", [recording])
}

fn read(row: &Row) -> rusqlite::Result<StoredRecording> {
    Ok(StoredRecording { id: row.get("id")?, source: row.get("source")?, heard: row.get("heard")? })
}
