//! Backups, deleted items, marks' histories, erasing and exporting everything.

use indicatif::DecimalBytes;
use serde_json::json;
use zhupi_app::Translator;
use zhupi_app::api::*;
use zhupi_domain::safety::{Backup, Cause, Deleted, Erasure, MarkChange, MarkOf, MarkState};
use zhupi_domain::workspace::{Id, Item};
use zhupi_domain::{Error, Result};

use super::describe_pupil;
use super::exams::{find_question, find_student, students};
use crate::arguments::safety::{BackupCommand, HistoryCommand, SafetyCommand};
use crate::session::Session;
use crate::table::{figure, table};

pub fn run(session: &Session, command: SafetyCommand) -> Result<()> {
    let Session { app, console } = session;
    let words = &console.words;
    match command {
        SafetyCommand::Backup { command } => backup(session, command.unwrap_or(BackupCommand::List))?,
        SafetyCommand::Deleted { bring_back: Some(item) } => {
            app.run(BringBack { item }).map(|()| console.done())?;
            session.finish_suggestions(app.finish_jobs())?;
        }
        SafetyCommand::Deleted { bring_back: None } => {
            let deleted = app.run(GetDeleted {})?;
            let row = |Deleted { item, name }: &Deleted| vec![reference(*item), name.clone()];
            let rows = deleted.iter().map(row).collect();
            console.show(&json!({ "deleted": deleted }), |_| listing(rows, "nothing-deleted", words));
        }
        SafetyCommand::History { command } => {
            let changes = app.run(GetMarkHistory { of: mark_of(session, command)? })?;
            let rows = changes.iter().map(|change| describe_change(change, words)).collect();
            console.show(&json!({ "changes": changes }), |_| listing(rows, "mark-history-empty", words));
        }
        SafetyCommand::Erase { students, yes } => erase(session, students, yes)?,
        SafetyCommand::ExportAll { out } => {
            let exported = app.run(ExportEverything { folder: out })?;
            exported.failures.iter().for_each(|failure| console.fail(failure));
            console.show(&exported, |exported| exported.path.display().to_string());
        }
    }
    Ok(())
}

fn backup(Session { app, console }: &Session, command: BackupCommand) -> Result<()> {
    let words = &console.words;
    let restore = |name| {
        let before = app.run(RestoreBackup { name })?;
        let key = if before.holds.is_some() { "cli-restored" } else { "cli-restored-over-unusable" };
        console.show(&json!({ "before": before }), |_| words.with(key, json!(before)));
        Ok(())
    };
    match command {
        BackupCommand::List => app.run(GetBackups {}).map(|backups| {
            let rows = backups.iter().map(|backup| describe_backup(backup, words)).collect();
            console.show(&json!({ "backups": backups }), |_| listing(rows, "no-backups", words));
        }),
        BackupCommand::Now => app
            .run(BackUp {})
            .map(|taken| console.show(&taken, |taken| table([describe_backup(taken, words)]))),
        BackupCommand::Restore { number } => restore(Some(number)),
        BackupCommand::StartEmpty => restore(None),
        BackupCommand::Remove { number } => app.run(RemoveBackup { name: number }).map(|()| console.done()),
    }
}

fn erase(Session { app, console }: &Session, students: Vec<Id>, confirmed: bool) -> Result<()> {
    let words = &console.words;
    let erasures =
        students.iter().map(|&student| app.run(GetErasure { student })).collect::<Result<Vec<_>>>()?;
    for &namesake in erasures.iter().flat_map(|own| &own.namesakes).filter(|id| !students.contains(id)) {
        console.warn(&words.with("cli-namesake", json!({ "item": reference(Item::Student(namesake)) })));
    }
    if confirmed {
        app.run(EraseStudents { students })?;
    }
    let row = |erasure: &Erasure| {
        let Erasure { student, course, class, .. } = erasure;
        let pupil = describe_pupil(&student.number, &student.name);
        vec![pupil, course.clone(), class.clone(), words.with("erase-holds", json!(erasure))]
    };
    console.show(&json!({ "erased": confirmed, "students": erasures }), |_| {
        let outcome = words.text(if confirmed { "erased" } else { "erase-warning" });
        format!("{}\n{outcome}", table(erasures.iter().map(row)))
    });
    if confirmed { Ok(()) } else { Err(Error::EraseUnconfirmed) }
}

fn mark_of(Session { app, .. }: &Session, command: HistoryCommand) -> Result<MarkOf> {
    Ok(match command {
        HistoryCommand::Essay { submission } => MarkOf::Essay { submission },
        HistoryCommand::Exam { exam, question, student } => {
            let exam = app.run(GetExam { exam })?;
            let student = find_student(&students(&exam), &student)?;
            MarkOf::Answer { question: find_question(&exam, &question)?.id, student }
        }
    })
}

fn describe_backup(Backup { name, at, reason, bytes, holds }: &Backup, words: &Translator) -> Vec<String> {
    let holds = holds
        .map_or_else(|| words.text("backup-unreadable"), |holds| words.with("backup-holds", json!(holds)));
    vec![
        name.clone(),
        at.clone(),
        words.variant("backup-reason", reason),
        DecimalBytes(*bytes).to_string(),
        holds,
    ]
}

fn describe_change(MarkChange { at, cause, state }: &MarkChange, words: &Translator) -> Vec<String> {
    let mark = |mark: Option<f64>, lacking| mark.map_or_else(|| words.text(lacking), figure);
    let (mark, detail) = match state {
        MarkState::Answer { given } => (
            mark(given.map(|given| given.mark), "mark-history-unmarked"),
            given.map(|given| words.variant("mark-origin", given.origin)).unwrap_or_default(),
        ),
        MarkState::Attendance { absent } => {
            (words.text(if *absent { "mark-history-absent" } else { "mark-history-present" }), String::new())
        }
        MarkState::Essay { total, points, deducted } => {
            let parts = points.iter().map(|(name, points)| format!("{name} {}", figure(*points)));
            let deducted = (*deducted > 0.0).then(|| format!("−{}", figure(*deducted)));
            (mark(*total, "mark-history-no-total"), parts.chain(deducted).collect::<Vec<_>>().join(" · "))
        }
    };
    let cause = cause.map(|Cause { action, direction }| {
        let key = format!("mark-history-{}", json!(direction).as_str().unwrap_or_default());
        words.with(&key, json!({ "action": words.variant("action", action) }))
    });
    vec![
        at.clone().unwrap_or_else(|| words.text("mark-history-earlier")),
        mark,
        cause.unwrap_or_default(),
        detail,
    ]
}

fn listing(rows: Vec<Vec<String>>, empty: &str, words: &Translator) -> String {
    if rows.is_empty() { words.text(empty) } else { table(rows) }
}

/// As `delete` takes it.
fn reference(item: Item) -> String {
    let item = json!(item);
    format!("{}:{}", item["kind"].as_str().unwrap_or_default(), item["id"])
}
