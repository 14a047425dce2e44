//! Bringing a sheet's students, questions, marks and answers into an exam.

use std::collections::HashMap;

use rusqlite::Connection;
use zhupi_domain::Result;
use zhupi_domain::exam::printed::{Markable, markables};
use zhupi_domain::exam::sheet_import::{
    ImportChoices, ImportPlan, Landing, RowTarget, SheetPreview, SheetTarget, Standing,
};
use zhupi_domain::exam::{ExamError, ExamQuestion, GivenMark, MarkOrigin, NewExam, Response};
use zhupi_domain::score_sheet::ScoreSheet;
use zhupi_domain::submission::LONGEST_ESSAY;
use zhupi_domain::workspace::{Action, Id, Item};

use super::questions::{arrange, delete_question, insert_question, questions, update_question};
use super::{
    FallbackNames, absences, class_for, class_of, insert_exam, paper, recordings, refuse, responses,
};
use crate::Store;
use crate::columns::one;
use crate::edits::check_length;
use crate::gate::refusal;
use crate::papers::sections;
use crate::roster::{has_roster, insert_student, settle_owners, students};

impl Store {
    pub fn preview_sheet(
        &self,
        sheet: &ScoreSheet,
        into: &SheetTarget,
        choices: &ImportChoices,
    ) -> Result<SheetPreview> {
        let standing = self.read(|db| match into {
            SheetTarget::Exam { exam } => standing(db, *exam),
            SheetTarget::New { exam } => standing_if_made(db, exam),
        })?;
        Ok(ImportPlan::new(sheet, &standing, choices).preview)
    }

    /// Returns the exam.
    pub fn import_sheet(
        &mut self,
        sheet: &ScoreSheet,
        into: &SheetTarget,
        choices: &ImportChoices,
        names: FallbackNames,
    ) -> Result<Id> {
        self.edit(Action::ImportSheet, |db| {
            let exam = match into {
                SheetTarget::Exam { exam } => *exam,
                SheetTarget::New { exam } => insert_exam(db, exam, names)?,
            };
            let standing = standing(db, exam)?;
            let plan = ImportPlan::new(sheet, &standing, choices);
            if !plan.preview.ready {
                return refuse(ExamError::SheetNotReady);
            }
            apply(db, exam, plan, &standing).map(|()| (Item::Exam(exam), exam))
        })
    }
}

fn standing(db: &Connection, exam: Id) -> rusqlite::Result<Standing> {
    let questions = questions(db, exam)?;
    let work = |question: &ExamQuestion| {
        let mut responses = responses::of_question(db, question.id)?;
        for student in recordings::latest(db, question.id)?.into_keys() {
            responses.entry(student).or_default();
        }
        Ok(responses)
    };
    Ok(Standing {
        has_paper: one(db, "SELECT paper IS NOT NULL FROM exams WHERE id = ?1", [exam])?,
        responses: questions.iter().map(work).collect::<rusqlite::Result<_>>()?,
        questions,
        students: students(db, class_of(db, exam)?)?,
        absences: absences(db, exam)?,
    })
}

fn standing_if_made(db: &Connection, new: &NewExam) -> rusqlite::Result<Standing> {
    let students = class_for(db, new)?.map(|class| students(db, class)).transpose()?.unwrap_or_default();
    let content = |paper| paper::title_in(db, paper, new.course).and_then(|_| sections(db, paper));
    let offered = markables(&new.paper.map(content).transpose()?.unwrap_or_default());
    let questions: Vec<_> =
        offered.iter().filter(|markable| markable.is_usual).map(Markable::question).collect();
    let responses = vec![HashMap::new(); questions.len()];
    Ok(Standing { has_paper: new.paper.is_some(), questions, responses, students, absences: HashMap::new() })
}

fn apply(db: &Connection, exam: Id, plan: ImportPlan, standing: &Standing) -> rusqlite::Result<()> {
    let ImportPlan { preview, mut landings, cells } = plan;
    let class = class_of(db, exam)?;
    let becomes_roster = !has_roster(&standing.students);
    place_questions(db, exam, &mut landings, &preview.replaced, standing)?;
    for (row, cells) in preview.rows.iter().zip(cells) {
        let student = match row.target {
            Some(RowTarget::Student { student }) => student,
            Some(RowTarget::New) => insert_student(db, class, &row.given, true)?,
            Some(RowTarget::Skip) | None => continue,
        };
        let sql = "UPDATE students SET listed = listed OR ?2, number = coalesce(number, ?3),
                   name = iif(name = number, ?4, name) WHERE id = ?1";
        db.prepare_cached(sql)?.execute((student, becomes_roster, &row.given.number, &row.given.name))?;
        responses::set_absence(db, exam, student, row.absent.as_deref())?;
        for (landing, (mark, text)) in landings.iter().zip(cells).filter(|(_, cell)| *cell != (None, None)) {
            check_length(text.as_deref().unwrap_or_default(), LONGEST_ESSAY).map_err(refusal)?;
            let stored = landing.standing.and_then(|index| standing.responses[index].get(&student));
            let mut response: Response = stored.cloned().unwrap_or_default();
            response.text = text.or(response.text);
            if let Some(mark) = mark {
                (response.given, response.ticked) =
                    (Some(GivenMark { mark, origin: MarkOrigin::Imported }), Vec::new());
            }
            responses::save(db, landing.question.id, student, &response)?;
        }
    }
    for student in preview.missing.iter().filter(|_| preview.missing_absent) {
        responses::set_absence(db, exam, student.id, Some(""))?;
    }
    // Only now: lowered full marks must fit the new marks, not the ones that those replace.
    landings.iter().try_for_each(|landing| update_question(db, &landing.question))?;
    if !preview.replaced.is_empty() {
        paper::follow(db, exam)?;
    }
    settle_owners(db, class)
}

/// Gives the new questions their ids, and the places of those that they replace.
fn place_questions(
    db: &Connection,
    exam: Id,
    landings: &mut [Landing],
    replaced: &[String],
    standing: &Standing,
) -> rusqlite::Result<()> {
    let mut order = Vec::new();
    for (place, question) in standing.questions.iter().enumerate() {
        if replaced.contains(&question.number) {
            delete_question(db, question.id)?;
        } else {
            order.push((place, question.id));
        }
    }
    for landing in landings.iter_mut().filter(|landing| landing.standing.is_none()) {
        landing.question.id = insert_question(db, exam, &landing.question)?;
        order.push((landing.instead_of.unwrap_or(usize::MAX), landing.question.id));
    }
    order.sort_unstable();
    arrange(db, order.into_iter().map(|(_, id)| id))
}
