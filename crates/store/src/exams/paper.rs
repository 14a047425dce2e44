//! Keeping an exam's questions in step with its paper. A question that has marks or answers never goes.

use std::collections::HashSet;

use rusqlite::{Connection, params};
use zhupi_domain::Result;
use zhupi_domain::exam::ExamQuestion;
use zhupi_domain::exam::printed::{Markable, Printed, free_number, markables, places_in_paper, whole_around};
use zhupi_domain::workspace::{Action, Id, Item};

use super::exams_of_paper;
use super::questions::{arrange, delete_question, highest_mark, insert_question, questions, update_question};
use crate::Store;
use crate::columns::{Json, one};
use crate::papers::sections;

impl Store {
    pub fn link_paper(&mut self, exam: Id, paper: Option<Id>) -> Result<()> {
        self.edit(Action::EditExam, |db| {
            let sql = "SELECT c.course FROM exams e JOIN classes c ON c.id = e.class WHERE e.id = ?1";
            let course = one(db, sql, [exam])?;
            paper.map(|paper| title_in(db, paper, course)).transpose()?;
            db.execute("UPDATE exams SET paper = ?2, left_out = '[]' WHERE id = ?1", params![exam, paper])?;
            if paper.is_none() {
                db.execute(
                    "UPDATE exam_questions SET question = NULL, printed = NULL WHERE exam = ?1",
                    [exam],
                )?;
            }
            follow(db, exam).map(|()| (Item::Exam(exam), ()))
        })
    }
}

/// After the paper's content has changed.
pub fn follow_paper(db: &Connection, paper: Id) -> rusqlite::Result<()> {
    exams_of_paper(db, paper)?.into_iter().try_for_each(|exam| follow(db, exam))
}

/// Fails unless the paper is the course's.
pub fn title_in(db: &Connection, paper: Id, course: Id) -> rusqlite::Result<String> {
    one(db, "SELECT name FROM papers WHERE id = ?1 AND course = ?2", [paper, course])
}

pub fn follow(db: &Connection, exam: Id) -> rusqlite::Result<()> {
    let (paper, Json(left_out)): (Option<Id>, Json<Vec<Printed>>) =
        db.query_row("SELECT paper, left_out FROM exams WHERE id = ?1", [exam], |row| row.try_into())?;
    let Some(paper) = paper else { return Ok(()) };
    let offered = markables(&sections(db, paper)?);
    let own = questions(db, exam)?;
    let earlier =
        own.iter().map(|question| printed(db, question.id)).collect::<rusqlite::Result<Vec<_>>>()?;
    let (places, left_places) = places_in_paper(&own, &earlier, &left_out, &offered);
    let left_out: Vec<_> = left_places.iter().map(|&place| &offered[place].printed).collect();
    db.execute("UPDATE exams SET left_out = ?2 WHERE id = ?1", params![exam, Json(left_out)])?;

    // Each with its place in the paper, and whether it is the very thing that stands there.
    let mut kept: Vec<(Option<usize>, bool, ExamQuestion)> = Vec::new();
    for ((mut question, before), place) in own.into_iter().zip(earlier).zip(places) {
        if let Some(place) = place {
            question.follow(before.as_ref(), &offered[place].printed, highest_mark(db, question.id)?);
        } else if before.is_some() && !has_work(db, question.id)? {
            delete_question(db, question.id)?;
            continue;
        }
        kept.push((place.or_else(|| whole_around(&question, &offered)), place.is_some(), question));
    }
    let covered: Vec<&Markable> =
        kept.iter().filter_map(|own| own.0).chain(left_places).map(|place| &offered[place]).collect();
    for (place, markable) in offered.iter().enumerate() {
        if markable.is_usual && !covered.iter().any(|other| other.overlaps(markable)) {
            let question = markable.question();
            kept.push((
                Some(place),
                true,
                ExamQuestion { id: insert_question(db, exam, &question)?, ..question },
            ));
        }
    }

    kept.sort_by_key(|(place, ..)| place.unwrap_or(usize::MAX));
    let mut taken = HashSet::new();
    for (place, is_printed, question) in &mut kept {
        let markable = place.map(|place| &offered[place]);
        question.source = markable.and_then(|markable| markable.source);
        question.number = free_number(&question.number, &mut taken);
        update_question(db, question)?;
        if let Some(markable) = markable.filter(|_| *is_printed) {
            let sql = "UPDATE exam_questions SET printed = ?2 WHERE id = ?1";
            db.execute(sql, params![question.id, Json(&markable.printed)])?;
        }
    }
    arrange(db, kept.iter().map(|(.., question)| question.id))
}

fn printed(db: &Connection, question: Id) -> rusqlite::Result<Option<Printed>> {
    let printed: Option<Json<_>> = one(db, "SELECT printed FROM exam_questions WHERE id = ?1", [question])?;
    Ok(printed.map(|json| json.0))
}

fn has_work(db: &Connection, question: Id) -> rusqlite::Result<bool> {
    let sql = "SELECT EXISTS (SELECT * FROM responses WHERE question = ?1)
               OR EXISTS (SELECT * FROM recordings WHERE question = ?1)";
    one(db, sql, [question])
}
