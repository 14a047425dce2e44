//! Marking question by question.

use serde_json::json;
use zhupi_app::Translator;
use zhupi_app::api::*;
use zhupi_domain::Result;
use zhupi_domain::answers::{AnswerSpan, PointEvidence};
use zhupi_domain::exam::{Acceptance, Answer, AnswerMarking, MarkOrigin, QuestionAnswers, Scheme};
use zhupi_domain::hand_in::RosterEntry;
use zhupi_domain::workspace::Id;

use super::questions::{describe_rubric, item_id, list};
use super::{find_question, find_student, find_students, settle, students};
use crate::arguments::exams::{AnswersCommand, Mark};
use crate::session::Session;
use crate::table::{figure, percent};

pub fn run(session: &Session, command: AnswersCommand) -> Result<()> {
    let Session { app, console } = session;
    match command {
        AnswersCommand::Answers { exam, question, hide_names, evidence } => {
            let question = find_question(&app.run(GetExam { exam })?, &question)?.id;
            let mut view = app.run(GetAnswers { question })?;
            if hide_names {
                view.groups.iter_mut().flat_map(|group| &mut group.answers).for_each(anonymise);
                view.unowned.clear();
            }
            show(session, &view, evidence);
        }
        AnswersCommand::Answer { exam, question, student, text, .. } => {
            let exam = app.run(GetExam { exam })?;
            let (question, student) =
                (find_question(&exam, &question)?.id, find_student(&students(&exam), &student)?);
            app.run(SetAnswer { question, student, text })?;
            let settled = settle(session);
            show_some(session, app.run(GetAnswers { question })?, &[student]);
            settled?;
        }
        AnswersCommand::Mark(arguments) => mark(session, arguments)?,
        AnswersCommand::Accept { exam, question, keys_only, confidence, disputed } => {
            let whole = app.run(GetExam { exam })?;
            let question =
                question.map(|number| find_question(&whole, &number).map(|own| own.id)).transpose()?;
            let which =
                Acceptance { question, keys_only: Some(keys_only), confidence, disputed: Some(disputed) };
            let accepted = json!({ "count": app.run(AcceptSuggestions { exam, which })? });
            console.show(&accepted, |count| console.words.with("cli-exam-accepted", count.clone()));
        }
        AnswersCommand::Suggest { exam } => {
            app.run(SuggestExam { exam }).and_then(|_| list(session, exam))?
        }
    }
    Ok(())
}

pub fn show(Session { console, .. }: &Session, view: &QuestionAnswers, evidence: bool) {
    console.show(view, |view| describe(view, evidence, &console.words));
}

fn show_some(session: &Session, mut view: QuestionAnswers, students: &[Id]) {
    view.groups.iter_mut().for_each(|group| group.answers.retain(|own| students.contains(&own.student.id)));
    view.groups.retain(|group| !group.answers.is_empty());
    show(session, &view, true);
}

fn mark(session: &Session, arguments: Mark) -> Result<()> {
    let app = &session.app;
    let exam = app.run(GetExam { exam: arguments.exam })?;
    let question = find_question(&exam, &arguments.question)?;
    let mut students = find_students(&exam, &arguments.students)?;
    let mut view = app.run(GetAnswers { question: question.id })?;
    if arguments.group {
        let is_named = |answer: &Answer| students.contains(&answer.student.id);
        let is_typed = |answer: &Answer| answer.given.is_some_and(|given| given.origin == MarkOrigin::Typed);
        let alike = view.groups.iter().filter(|group| group.answers.iter().any(is_named));
        let others = alike.flat_map(|group| &group.answers).filter(|own| !is_named(own) && !is_typed(own));
        students.extend(others.map(|answer| answer.student.id).collect::<Vec<_>>());
    }
    let toggles = arguments
        .item
        .iter()
        .map(|&place| (place, true))
        .chain(arguments.no_item.iter().map(|&place| (place, false)));
    let toggle = |(place, on)| Ok(AnswerMarking::Item { item: item_id(&question.scheme, place)?, on });
    let mut markings = toggles.map(toggle).collect::<Result<Vec<_>>>()?;
    markings.extend(arguments.points.map(|mark| AnswerMarking::Points { mark }));
    markings.extend(arguments.accept.then_some(AnswerMarking::Accept));
    markings.extend(arguments.clear.then_some(AnswerMarking::Clear));
    for marking in markings {
        view = app.run(MarkAnswers { question: question.id, students: students.clone(), marking })?;
    }
    show_some(session, view, &students);
    Ok(())
}

/// A recording's file is named after its student.
fn anonymise(answer: &mut Answer) {
    let student = &mut answer.student;
    (student.number, student.name, student.imported_name) =
        (None, format!("student:{}", student.id), String::new());
    answer.recording.iter_mut().for_each(|recording| recording.source.clear());
}

fn describe(view: &QuestionAnswers, evidence: bool, words: &Translator) -> String {
    let QuestionAnswers { question, progress, groups, unowned, .. } = view;
    let title = json!({ "number": question.number, "max": figure(question.max), "marked": progress.marked, "unmarked": progress.unmarked });
    let heading =
        [words.with("cli-exam-heading", title), question.text.clone(), describe_rubric(&question.scheme)];
    let mut blocks = vec![heading.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")];
    for group in groups {
        let lines =
            group.answers.iter().map(|answer| describe_answer(answer, &question.scheme, evidence, words));
        blocks.push(lines.collect::<Vec<_>>().join("\n"));
    }
    for own in unowned {
        let candidates: Vec<_> = own.whose.candidates.iter().map(|id| format!("student:{id}")).collect();
        let (recording, doubt) = (&own.recording, words.variant("whose", own.whose.doubt));
        blocks.push(format!(
            "recording:{}  {}  {doubt} {}",
            recording.id,
            recording.source,
            candidates.join(" ")
        ));
    }
    let answers = groups.iter().flat_map(|group| &group.answers);
    let model = answers.filter_map(|answer| answer.suggestion.as_ref()).map(|offer| &offer.model).next();
    blocks.extend(model.map(|model| words.with("cli-model", json!({ "model": model }))));
    blocks.join("\n\n")
}

fn describe_answer(answer: &Answer, scheme: &Scheme, evidence: bool, words: &Translator) -> String {
    let mut facts = vec![RosterEntry::from(&answer.student).to_string()];
    facts.push(match answer.given {
        Some(given) => format!("{} ({})", figure(given.mark), words.variant("mark-origin", given.origin)),
        None => words.text("cli-exam-unmarked"),
    });
    let ticked = (1..).zip(&scheme.rubric).filter(|(_, item)| answer.ticked.contains(&item.id));
    facts.extend(ticked.map(|(place, _)| format!("[{place}]")));
    if let Some(offer) = answer.suggestion.as_ref().filter(|_| answer.given.is_none() || answer.disputed) {
        let arguments = json!({ "mark": figure(offer.mark), "confidence": percent(offer.confidence) });
        facts.push(words.with("cli-exam-suggestion", arguments));
    }
    facts.extend(answer.recording.as_ref().map(|recording| format!("recording:{}", recording.id)));
    let mut lines = vec![facts.join("  ")];
    if let Some(text) = &answer.text {
        let shown = if text.is_empty() { words.text("cli-exam-blank") } else { text.clone() };
        lines.extend(shown.lines().map(|line| format!("    {line}")));
        let points = answer.suggestion.iter().flat_map(|offer| &offer.points).filter(|_| evidence);
        lines.extend(points.map(|point| describe_point(point, text, words)));
    }
    lines.join("\n")
}

fn describe_point(point: &PointEvidence, text: &str, words: &Translator) -> String {
    let quote = |&AnswerSpan { start, end }: &AnswerSpan| {
        format!(" “{}”", text.chars().take(end).skip(start).collect::<String>())
    };
    let quotes: String = point.spans.iter().map(quote).collect();
    format!("      {}  {}{quotes}", words.variant("cli-exam-coverage", point.coverage), point.text)
}
