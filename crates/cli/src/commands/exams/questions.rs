//! An exam's questions and their schemes.

use serde_json::json;
use zhupi_app::Translator;
use zhupi_app::api::*;
use zhupi_domain::exam::{ExamError, ExamQuestion, QuestionChange, QuestionProgress, RubricItem, Scheme};
use zhupi_domain::workspace::Id;
use zhupi_domain::{Error, Result};

use super::{find_question, settle};
use crate::arguments::exams::{QuestionsCommand, SchemeChange};
use crate::commands::{header, read_json};
use crate::session::Session;
use crate::table::{figure, opening, table};

pub fn run(session: &Session, command: QuestionsCommand) -> Result<()> {
    let Session { app, console } = session;
    match command {
        QuestionsCommand::Questions { exam } => list(session, exam),
        QuestionsCommand::Add { exam, questions } => {
            let new =
                |(number, max)| QuestionChange { number: Some(number), max: Some(max), ..Default::default() };
            app.run(AddExamQuestions { exam, questions: questions.into_iter().map(new).collect() })?;
            list(session, exam)
        }
        QuestionsCommand::Question { exam, question, number, max, section, text, place, remove } => {
            let question = find_question(&app.run(GetExam { exam })?, &question)?.id;
            app.run(ChangeExamQuestion { question, change: QuestionChange { number, max, section, text } })?;
            place
                .map(|place| app.run(MoveExamQuestion { question, to: place.saturating_sub(1) }))
                .transpose()?;
            remove.then(|| app.run(RemoveExamQuestion { question })).transpose()?;
            list(session, exam)
        }
        QuestionsCommand::Key { exam, file } => {
            for question in app.run(ImportKey { exam, path: file })? {
                console.warn(&console.words.error(&ExamError::NoSuchQuestion { question }.into()));
            }
            list(session, exam)
        }
        QuestionsCommand::Scheme(change) => scheme(session, *change),
    }
}

pub fn list(session: &Session, exam: Id) -> Result<()> {
    let Session { app, console } = session;
    let words = &console.words;
    let settled = settle(session);
    let (questions, progress) = (app.run(GetExam { exam })?.questions, app.run(GetExamProgress { exam })?);
    let row = |(question, progress): (&ExamQuestion, &QuestionProgress)| {
        let &QuestionProgress { answered, marked, unmarked, suggested, waiting, disputed, .. } = progress;
        let counts =
            [answered, marked, unmarked, suggested, waiting, disputed].map(|count| count.to_string());
        let texts = [question.key().unwrap_or_default(), &question.text].map(opening);
        [&[question.number.clone(), figure(question.max)][..], &counts, &texts].concat()
    };
    console.show(&json!({ "questions": questions, "progress": progress }), |_| {
        let counts = ["answered", "marked", "unmarked", "suggested", "waiting", "disputed", "key"];
        let counts = counts.map(|name| words.text(&format!("cli-exam-{name}"))).to_vec();
        let top =
            [header(words, &["number", "exam-full-marks"]), counts, header(words, &["question"])].concat();
        table([top].into_iter().chain(questions.iter().zip(&progress).map(row)))
    });
    settled
}

/// `place` counts from 1, as the items are listed.
pub fn item_id(scheme: &Scheme, place: usize) -> Result<u32> {
    Ok(scheme.rubric.get(place.wrapping_sub(1)).ok_or(Error::NotFound)?.id)
}

pub fn describe_rubric(scheme: &Scheme) -> String {
    let row = |(place, item): (usize, &RubricItem)| {
        vec![format!("[{place}]"), format!("{:+}", item.points), item.text.clone()]
    };
    table((1..).zip(&scheme.rubric).map(row))
}

fn scheme(session: &Session, change: SchemeChange) -> Result<()> {
    let Session { app, console } = session;
    let exam = app.run(GetExam { exam: change.exam })?;
    let question = find_question(&exam, &change.question)?;
    let start = change.set.as_deref().map_or_else(|| Ok(question.scheme.clone()), read_json)?;
    let scheme =
        app.run(SetScheme { question: question.id, scheme: changed(start, change)? })?.question.scheme;
    console.show(&scheme, |scheme| {
        [describe_scheme(scheme, &console.words), describe_rubric(scheme)].join("\n").trim().to_owned()
    });
    settle(session)
}

fn changed(mut scheme: Scheme, change: SchemeChange) -> Result<Scheme> {
    fn item(scheme: &mut Scheme, place: usize) -> Result<&mut RubricItem> {
        scheme.rubric.get_mut(place.wrapping_sub(1)).ok_or(Error::NotFound)
    }
    if !change.reference.is_empty() {
        scheme.references = change.reference;
    }
    scheme.answer_type = change.answer_type.or(scheme.answer_type);
    let rules = &mut scheme.rules;
    rules.partial_credit = change.partial.unwrap_or(rules.partial_credit);
    rules.tolerance = change.tolerance.or(rules.tolerance);
    rules.any_order = change.any_order.unwrap_or(rules.any_order);
    for (place, points) in change.item_points {
        item(&mut scheme, place)?.points = points;
    }
    for (place, text) in change.item_text {
        item(&mut scheme, place)?.text = text;
    }
    let removed =
        change.remove_item.iter().map(|&place| item_id(&scheme, place)).collect::<Result<Vec<_>>>()?;
    scheme.rubric.retain(|item| !removed.contains(&item.id));
    scheme.rubric.extend(change.item.into_iter().map(|(text, points)| RubricItem { id: 0, text, points }));
    Ok(scheme)
}

fn describe_scheme(Scheme { references, answer_type, rules, .. }: &Scheme, words: &Translator) -> String {
    let line = |name: &str, value: String| vec![words.text(&format!("cli-{name}")), value];
    let lines = (references.iter().map(|text| line("exam-key", text.replace('\n', " "))))
        .chain(answer_type.map(|kind| line("answer-type", words.variant("answer-type", kind))))
        .chain([line("exam-partial", words.variant("cli-exam-partial", rules.partial_credit))])
        .chain(rules.tolerance.map(|share| line("exam-tolerance", format!("{}%", figure(share * 100.0)))))
        .chain(rules.any_order.then(|| line("exam-any-order", String::new())));
    table(lines)
}
