//! Marking question by question.

use rusqlite::Connection;
use zhupi_domain::Result;
use zhupi_domain::answers::MarkedBy;
use zhupi_domain::exam::{
    Acceptance, Answer, AnswerGroup, AnswerMarking, ExamQuestion, QuestionAnswers, QuestionProgress,
    Response, Tally,
};
use zhupi_domain::submission::LONGEST_ESSAY;
use zhupi_domain::workspace::{Action, Id, Item, Step, Student};

use super::grid::sitter;
use super::questions::{question, questions};
use super::suggestions::{Detail, suggestions};
use super::{absences, class_of, exam_of, recordings, responses};
use crate::Store;
use crate::edits::check_length;
use crate::gate::refusal;
use crate::roster::students;

impl Store {
    pub fn answers(&self, id: Id) -> Result<QuestionAnswers> {
        self.read(|db| {
            let (exam, question) = (exam_of(db, id)?, question(db, id)?);
            let mut answers = answers(db, id, &present(db, exam)?)?;
            let suggestions = suggestions(db, &question, Detail::Whole)?;
            let progress = question.progress(answers.iter().map(Into::into), &suggestions);
            question.suggest(&mut answers, &suggestions);
            let (groups, unowned) =
                (AnswerGroup::gather(answers, &suggestions), recordings::unowned(db, exam, id)?);
            Ok(QuestionAnswers { exam, question, progress, groups, unowned })
        })
    }

    pub fn exam_progress(&self, exam: Id) -> Result<Vec<QuestionProgress>> {
        self.read(|db| {
            let mut present: Vec<_> = present(db, exam)?.iter().map(|student| student.id).collect();
            present.sort_unstable();
            let progress = |question| progress(db, question, &present);
            questions(db, exam)?.into_iter().map(progress).collect()
        })
    }

    pub fn mark_answers(&mut self, id: Id, students: &[Id], marking: AnswerMarking) -> Result<()> {
        self.edit_question(Action::EnterMarks, id, |db, exam| {
            let question = question(db, id)?;
            let max = question.full_marks().map_err(refusal)?;
            if let AnswerMarking::Item { item, .. } = marking
                && question.scheme.rubric.iter().all(|own| own.id != item)
            {
                return Err(rusqlite::Error::QueryReturnedNoRows);
            }
            let offers = match marking {
                AnswerMarking::Accept => suggested(db, &question, &present(db, exam)?)?,
                _ => Vec::new(),
            };
            for &student in students {
                let student = sitter(db, exam, student)?;
                if let AnswerMarking::Points { mark } = marking {
                    question.checked_mark(&student, mark).map_err(refusal)?;
                }
                let offer = offers.iter().find(|answer| answer.student.id == student.id);
                let mut response = responses::get(db, id, student.id)?;
                response.apply(marking, &question, max, offer.and_then(|answer| answer.suggestion.as_ref()));
                responses::save(db, id, student.id, &response)?;
                if matches!(marking, AnswerMarking::Points { .. } | AnswerMarking::Item { on: true, .. }) {
                    responses::set_absence(db, exam, student.id, None)?;
                }
            }
            Ok(())
        })
    }

    /// `None` removes the text, so that a transcript shows again.
    pub fn set_answer(&mut self, question: Id, student: Id, text: Option<&str>) -> Result<()> {
        check_length(text.unwrap_or_default(), LONGEST_ESSAY)?;
        self.edit_question(Action::EditAnswer, question, |db, exam| {
            sitter(db, exam, student)?;
            let text = text.map(|text| text.trim().replace("\r\n", "\n"));
            if text.is_some() {
                responses::set_absence(db, exam, student, None)?;
            }
            responses::save(
                db,
                question,
                student,
                &Response { text, ..responses::get(db, question, student)? },
            )
        })
    }

    /// Returns how many marks it gave.
    pub fn accept_suggestions(&mut self, exam: Id, which: Acceptance) -> Result<usize> {
        let is_chosen = |question: &ExamQuestion| {
            which.question.is_none_or(|id| id == question.id)
                && (which.keys_only != Some(true) || question.marked_by() == Some(MarkedBy::Key))
        };
        let is_taken = |answer: &Answer| {
            (answer.given.is_none() || (answer.disputed && which.disputed == Some(true)))
                && answer
                    .suggestion
                    .as_ref()
                    .is_some_and(|offer| offer.confidence >= which.confidence.unwrap_or(0.0))
        };
        self.edit_step(|db| {
            let present = present(db, exam)?;
            let mut count = 0;
            for question in questions(db, exam)?.into_iter().filter(is_chosen) {
                let Some(max) = question.max else { continue };
                for answer in suggested(db, &question, &present)?.into_iter().filter(is_taken) {
                    let mut response = responses::get(db, question.id, answer.student.id)?;
                    response.apply(AnswerMarking::Accept, &question, max, answer.suggestion.as_ref());
                    responses::save(db, question.id, answer.student.id, &response)?;
                    count += 1;
                }
            }
            let (item, question) = (Some(Item::Exam(exam)), which.question);
            Ok((Step { action: Action::AcceptSuggestions, item, question }, count))
        })
    }
}

fn present(db: &Connection, exam: Id) -> rusqlite::Result<Vec<Student>> {
    let absences = absences(db, exam)?;
    let mut students = students(db, class_of(db, exam)?)?;
    students.retain(|student| !absences.contains_key(&student.id));
    Ok(students)
}

/// `present` is sorted. A whole exam's answers are counted without being built.
fn progress(db: &Connection, question: ExamQuestion, present: &[Id]) -> rusqlite::Result<QuestionProgress> {
    let mut standing = vec![(None, false, None); present.len()];
    for (student, recording) in recordings::latest(db, question.id)? {
        if let Ok(at) = present.binary_search(&student) {
            standing[at] = (recording.heard, true, None);
        }
    }
    for (student, Response { text, given, .. }) in responses::in_order(db, question.id)? {
        if let Ok(at) = present.binary_search(&student) {
            let (heard, is_recorded, _) = std::mem::take(&mut standing[at]);
            standing[at] = (text.or(heard), is_recorded, given);
        }
    }
    let tallies = standing.iter().map(|&(ref text, is_recorded, given)| Tally {
        text: text.as_deref(),
        is_recorded,
        given,
    });
    Ok(question.progress(tallies, &suggestions(db, &question, Detail::Brief)?))
}

fn answers(db: &Connection, question: Id, students: &[Student]) -> rusqlite::Result<Vec<Answer>> {
    let (mut responses, mut recordings) =
        (responses::of_question(db, question)?, recordings::latest(db, question)?);
    let answer = |student: &Student| {
        Answer::new(
            student.clone(),
            responses.remove(&student.id).unwrap_or_default(),
            recordings.remove(&student.id),
        )
    };
    Ok(students.iter().map(answer).collect())
}

fn suggested(
    db: &Connection,
    question: &ExamQuestion,
    students: &[Student],
) -> rusqlite::Result<Vec<Answer>> {
    let mut answers = answers(db, question.id, students)?;
    question.suggest(&mut answers, &suggestions(db, question, Detail::Whole)?);
    Ok(answers)
}
