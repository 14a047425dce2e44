//! Previewing and importing a sheet.

use serde_json::json;
use zhupi_app::Translator;
use zhupi_app::api::*;
use zhupi_domain::Result;
use zhupi_domain::exam::ExamError;
use zhupi_domain::exam::sheet_import::{
    ImportAsk, ImportChoices, MatchedQuestion, MatchedRow, QuestionTarget, RowTarget, SheetPreview,
    SheetTarget,
};
use zhupi_domain::hand_in::RosterEntry;
use zhupi_domain::workspace::Student;

use super::{describe_absence, find_student, new_exam, settle, students};
use crate::arguments::exams::Import;
use crate::commands::analysis::corrections;
use crate::commands::read_text;
use crate::session::Session;
use crate::table::{figure, opening, table};

pub fn run(session: &Session, arguments: Import) -> Result<()> {
    let Session { app, console } = session;
    let mut choices = choices(&arguments, &class_of(session, &arguments)?)?;
    let Import { file, exam, course, details, preview: only_preview, max_each, reading, .. } = arguments;
    let source = match file.to_str() {
        Some("-") => SheetSource::Text { text: read_text(&file)? },
        _ => SheetSource::File { path: file },
    };
    let into = exam
        .map_or(SheetTarget::New { exam: new_exam(course.unwrap_or_default(), details) }, |exam| {
            SheetTarget::Exam { exam }
        });
    let look = |choices: &ImportChoices| {
        app.run(PreviewSheet { source: source.clone(), into: into.clone(), choices: choices.clone() })
    };
    let mut preview = look(&choices)?;
    check_named(choices.questions.keys().chain(reading.max.iter().map(|(number, _)| number)), &preview)?;
    if let Some(max) = max_each {
        let unstated = preview.questions.iter().filter(|question| question.max.is_none());
        choices.corrections.maxima.extend(unstated.map(|question| (question.number.clone(), max)));
        preview = look(&choices)?;
    }
    warn(session, &preview);
    if only_preview {
        console.show(&preview, |preview| describe(preview, &console.words));
        return Ok(());
    }
    let id = app.run(ImportSheet { source, into, choices })?;
    let SheetPreview { marks, answers, absences, .. } = &preview;
    console.show(&json!({ "id": id, "marks": marks, "answers": answers, "absences": absences }), |_| {
        format!("exam:{id}\n{}", describe_changes(&preview, &console.words))
    });
    settle(session)
}

fn class_of(
    Session { app, .. }: &Session,
    Import { exam, course, details, row, .. }: &Import,
) -> Result<Vec<Student>> {
    match *exam {
        _ if row.is_empty() => Ok(Vec::new()),
        Some(exam) => Ok(students(&app.run(GetExam { exam })?)),
        None => {
            let courses = app.run(GetWorkspace {})?.courses.into_iter().filter(|own| Some(own.id) == *course);
            let class =
                courses.flat_map(|own| own.classes).find(|own| details.class.is_none_or(|id| id == own.id));
            Ok(class.map(|class| class.students).unwrap_or_default())
        }
    }
}

fn choices(arguments: &Import, class: &[Student]) -> Result<ImportChoices> {
    let question = |target: &str| match target {
        "new" => QuestionTarget::New,
        "skip" => QuestionTarget::Skip,
        number => QuestionTarget::Question { number: number.into() },
    };
    let row = |target: &str| match target {
        "new" => Ok(RowTarget::New),
        "skip" => Ok(RowTarget::Skip),
        name => find_student(class, name).map(|student| RowTarget::Student { student }),
    };
    Ok(ImportChoices {
        corrections: corrections(&arguments.reading)?,
        questions: arguments
            .matches
            .iter()
            .map(|(number, target)| (number.clone(), question(target)))
            .collect(),
        rows: arguments
            .row
            .iter()
            .map(|(number, target)| Ok((*number, row(target)?)))
            .collect::<Result<_>>()?,
        strangers: arguments.strangers.as_deref().map(row).transpose()?,
        missing_absent: arguments.missing.as_ref().map(|choice| choice == "absent"),
        despite_faults: arguments.despite_faults,
    })
}

/// A slip in `--match` or `--max` must not pass for a choice.
fn check_named<'a>(mut numbers: impl Iterator<Item = &'a String>, preview: &SheetPreview) -> Result<()> {
    match numbers.find(|&number| preview.questions.iter().all(|own| own.number != *number)) {
        Some(question) => Err(ExamError::NoSuchQuestion { question: question.clone() }.into()),
        None => Ok(()),
    }
}

fn warn(Session { console, .. }: &Session, preview: &SheetPreview) {
    let words = &console.words;
    for warning in preview.warnings.iter().chain(&preview.faults) {
        console.warn(&words.variant("sheet-warning", warning));
    }
    let mut hints = Vec::new();
    for ask in &preview.asks {
        console.warn(&words.variant("import-ask", ask));
        hints.push(match ask {
            ImportAsk::FullMarks { .. } | ImportAsk::WhichFullMarks { .. } => "max",
            ImportAsk::WhichQuestion { .. } => "match",
            ImportAsk::WhichStudent { .. } | ImportAsk::SameStudent { .. } => "row",
        });
    }
    hints.extend((!preview.ready && !preview.faults.is_empty()).then_some("faults"));
    hints.sort_unstable();
    hints.dedup();
    hints.iter().for_each(|hint| console.tell(&words.text(&format!("cli-exam-hint-{hint}"))));
}

fn describe(preview: &SheetPreview, words: &Translator) -> String {
    let columns = preview.columns.iter().map(|column| {
        let role = words.variant("column-role", column.role);
        vec![
            column.letters.clone(),
            opening(&column.header),
            role,
            column.question.clone().unwrap_or_default(),
        ]
    });
    let question = |own: &MatchedQuestion| {
        let target = match &own.target {
            Some(QuestionTarget::Question { number }) => format!("→ {number}"),
            Some(QuestionTarget::New) => words.text("cli-exam-new"),
            Some(QuestionTarget::Skip) => words.text("cli-exam-skipped"),
            None => "?".into(),
        };
        vec![
            own.number.clone(),
            target,
            format!("/{}", figure(own.max)),
            opening(own.key.as_deref().unwrap_or_default()),
        ]
    };
    let rows = preview.rows.iter().map(|row| describe_row(row, words));
    [
        table(columns),
        table(preview.questions.iter().map(question)),
        table(rows),
        describe_changes(preview, words),
    ]
    .join("\n\n")
}

fn describe_row(row: &MatchedRow, words: &Translator) -> Vec<String> {
    let target = match row.target {
        Some(RowTarget::Student { student }) => format!("student:{student}"),
        Some(RowTarget::New) => words.text("cli-exam-new"),
        Some(RowTarget::Skip) => words.text("cli-exam-skipped"),
        None => row
            .whose
            .iter()
            .flat_map(|whose| &whose.candidates)
            .fold("?".into(), |all, id| format!("{all} student:{id}")),
    };
    let mut cells: Vec<_> = row.marks.iter().map(|&mark| figure(mark)).collect();
    for difference in &row.differences {
        let stored = figure(difference.stored);
        cells[difference.question] =
            difference.new.map_or(format!("({stored})"), |new| format!("{stored}→{}", figure(new)));
    }
    cells.extend(row.absent.as_deref().map(|reason| describe_absence(reason, words)));
    [vec![row.row.to_string(), row.given.to_string(), target], cells].concat()
}

fn describe_changes(preview: &SheetPreview, words: &Translator) -> String {
    let counted = [("marks", preview.marks), ("answers", preview.answers), ("absences", preview.absences)];
    let counted =
        counted.into_iter().filter(|&(kind, counts)| kind == "marks" || counts != Default::default());
    let mut lines: Vec<_> = counted
        .map(|(kind, counts)| words.with(&format!("cli-exam-changes-{kind}"), json!(counts)))
        .collect();
    if !preview.replaced.is_empty() {
        lines.push(words.with("cli-exam-replaced", json!({ "numbers": preview.replaced.join(", ") })));
    }
    if !preview.missing.is_empty() {
        let names: Vec<_> =
            preview.missing.iter().map(|student| RosterEntry::from(student).to_string()).collect();
        let key =
            if preview.missing_absent { "cli-exam-missing-absent" } else { "cli-exam-missing-unmarked" };
        lines.push(words.with(key, json!({ "names": names.join(", ") })));
    }
    lines.join("\n")
}
