//! Commands that list and change the workspace.

use std::path::PathBuf;

use serde_json::json;
use zhupi_app::Translator;
use zhupi_app::api::*;
use zhupi_domain::paper::Paper;
use zhupi_domain::workspace::{Course, Id, Item, Step};
use zhupi_domain::{Error, Result};

use super::{describe_pupil, marking, read_json, read_text};
use crate::arguments::{CourseCommand, ImportCommand, WorkspaceCommand};
use crate::session::Session;
use crate::table::table;

pub fn run(session: &Session, command: WorkspaceCommand) -> Result<()> {
    let Session { app, console } = session;
    let created = |kind, id: Id| console.show(&json!({ "id": id }), |_| format!("{kind}:{id}"));
    match command {
        WorkspaceCommand::Course { command: None | Some(CourseCommand::List) } => list(session)?,
        WorkspaceCommand::Course { command: Some(CourseCommand::Add { name }) } => {
            created("course", app.run(CreateCourse { name })?);
        }
        WorkspaceCommand::Course { command: Some(CourseCommand::AddClass { course, name }) } => {
            created("class", app.run(CreateClass { course, name })?);
        }
        WorkspaceCommand::Sample => {
            app.run(OpenSample {})?;
            session.finish_suggestions(app.finish_jobs())?;
            list(session)?;
        }
        WorkspaceCommand::Preview { file, paper } => {
            let PaperPreview { paper, check } = match paper {
                Some(paper) => app.run(PreviewSavedPaper { paper }),
                None => app.run(PreviewPaperFile { path: file.unwrap_or_default() }),
            }?;
            console.show(&paper, |paper| serde_json::to_string_pretty(paper).unwrap_or_default());
            warn_of_doubts(session, &check);
        }
        WorkspaceCommand::Import { command } => import(session, command)?,
        WorkspaceCommand::Rename { item, name } => app.run(Rename { item, name }).map(|()| console.done())?,
        WorkspaceCommand::Delete { item } => {
            app.run(Delete { item }).map(|()| console.done())?;
            session.finish_suggestions(app.finish_jobs())?;
        }
        WorkspaceCommand::Undo => show_step(session, "cli-undone", app.run(Undo {})?)?,
        WorkspaceCommand::Redo => show_step(session, "cli-redone", app.run(Redo {})?)?,
        WorkspaceCommand::Resume { again } => {
            session.with_models(|app, _| {
                again.map(|assignment| app.run(MarkEssays { assignment, again: true })).transpose()?;
                app.run(Resume {}).and_then(|_| session.finish_jobs())
            })?;
            console.done();
        }
    }
    Ok(())
}

fn import(session: &Session, command: ImportCommand) -> Result<()> {
    let Session { app, console } = session;
    match command {
        ImportCommand::Paper { file, course, title, edited, replace } => {
            let mut paper = if edited { read_json(&file) } else { read_paper(session, file) }?;
            paper.title = title.unwrap_or(paper.title);
            warn_of_doubts(session, &app.run(CheckPaper { paper: paper.clone() })?);
            let saved = app.run(SavePaper { course, paper, replace })?;
            let key = if saved.duplicate { "cli-paper-duplicate" } else { "cli-paper-saved" };
            console.show(&saved, |saved| console.words.with(key, json!({ "id": saved.paper })));
            session.finish_suggestions(app.finish_jobs())
        }
        ImportCommand::Essays { paths, course, class, title, assignment } => {
            let into = match assignment {
                Some(assignment) => EssayTarget::Assignment { assignment },
                None => EssayTarget::Course { course: course.unwrap_or_default(), class, title },
            };
            app.run(ImportEssays { paths, into })?;
            let jobs = app.finish_jobs();
            let item = jobs.first().and_then(|job| job.item);
            session.finish_suggestions(jobs)?;
            let Some(Item::Assignment(assignment)) = item else { return Err(Error::NoEssays) };
            marking::submissions(session, assignment)
        }
    }
}

fn read_paper(session: &Session, path: PathBuf) -> Result<Paper> {
    let preview = if path.as_os_str() == "-" {
        session.app.run(PreviewPaperText { title: String::new(), text: read_text(&path)? })
    } else {
        session.app.run(PreviewPaperFile { path })
    };
    Ok(preview?.paper)
}

fn warn_of_doubts(Session { console, .. }: &Session, check: &PaperCheck) {
    check.doubts.iter().for_each(|doubt| console.warn(&console.words.variant("warning", doubt)));
}

fn show_step(session: &Session, key: &str, step: Option<Step>) -> Result<()> {
    let Session { app, console } = session;
    let words = &console.words;
    console.show(&json!({ "step": step }), |_| match step {
        Some(step) => words.with(key, json!({ "action": words.variant("action", step.action) })),
        None => words.text("cli-no-step"),
    });
    session.finish_suggestions(app.finish_jobs())
}

fn list(Session { app, console }: &Session) -> Result<()> {
    console.show(&app.run(GetWorkspace {})?, |workspace| match workspace.courses.as_slice() {
        [] => console.words.text("cli-no-courses"),
        courses => table(courses.iter().flat_map(|course| outline(course, &console.words))),
    });
    Ok(())
}

/// Each row begins with the item as `rename` and `delete` take it.
fn outline(course: &Course, words: &Translator) -> Vec<Vec<String>> {
    let count =
        |count: u32, waiting: u32| words.with("cli-count", json!({ "count": count, "waiting": waiting }));
    let mut rows = vec![vec![format!("course:{}", course.id), course.name.clone()]];
    for paper in &course.papers {
        rows.push(vec![
            format!("  paper:{}", paper.id),
            paper.title.clone(),
            count(paper.questions, paper.waiting),
        ]);
    }
    for class in &course.classes {
        rows.push(vec![format!("  class:{}", class.id), class.name.clone()]);
        for work in course.assignments.iter().filter(|assignment| assignment.class == class.id) {
            rows.push(vec![
                format!("    assignment:{}", work.id),
                work.title.clone(),
                count(work.submissions, work.waiting),
            ]);
        }
        for exam in course.exams.iter().filter(|exam| exam.class == class.id) {
            let counts = words.with("cli-exam-count", json!(exam));
            rows.push(vec![format!("    exam:{}", exam.id), exam.title.clone(), counts]);
        }
        for student in &class.students {
            rows.push(vec![
                format!("    student:{}", student.id),
                describe_pupil(&student.number, &student.name),
            ]);
        }
    }
    rows
}
