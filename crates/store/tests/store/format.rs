use std::fs;

use zhupi_domain::Error;
use zhupi_domain::exam::NewExam;
use zhupi_domain::labels::Cognitive;
use zhupi_domain::workspace::{Action, PhraseList};
use zhupi_store::Store;
use zhupi_store::exams::FallbackNames;

use crate::fixture::Desk;

#[test]
fn a_workspace_from_a_newer_release_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("workspace.db");
    rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", 999).unwrap();
    let before = fs::read(&path).unwrap();
    assert!(matches!(Store::open(&path), Err(Error::WorkspaceNewer { .. })));
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn a_file_that_is_no_workspace_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("workspace.db");
    let content = "not a database ".repeat(100);
    fs::write(&path, &content).unwrap();
    assert!(
        matches!(Store::open(&path), Err(Error::WorkspaceDamaged { path, .. }) if path.ends_with("workspace.db"))
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), content);
}

#[test]
fn programs_that_start_together_share_one_new_workspace() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("workspace.db");
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| Store::open(&path).unwrap().create_course("数学").unwrap());
        }
    });
    assert_eq!(Store::open(&path).unwrap().workspace().unwrap().courses.len(), 4);
}

#[test]
fn one_program_can_undo_what_another_did() {
    let mut desk = Desk::new();
    Store::open(&desk.path).unwrap().create_course("数学").unwrap();
    desk.store.undo().unwrap();
    assert_eq!(desk.store.workspace().unwrap().courses.len(), 1);
}

#[test]
fn a_workspace_of_the_first_format_opens_whole_and_takes_exams() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("workspace.db");
    let old = rusqlite::Connection::open(&path).unwrap();
    old.execute_batch(include_str!("../../src/migrations/001-workspace.sql")).unwrap();
    old.execute_batch(include_str!("first-format.sql")).unwrap();
    drop(old);

    let mut store = Store::open(&path).unwrap();
    let question = store.paper(1).unwrap().questions().next().cloned().unwrap();
    assert_eq!(
        (&*question.content.text, question.cognitive.decided),
        ("什么是比喻？", Some(Cognitive::Understand))
    );
    let essay = store.submission(1).unwrap();
    assert_eq!((&*essay.text, &*essay.notes[0].text, essay.photos.len()), ("春天来了。", "好", 1));
    assert_eq!(store.phrases(PhraseList::Words).unwrap(), ["梓萌"]);
    assert_eq!(store.undo().unwrap().map(|step| step.action), Some(Action::Rename));
    assert_eq!(store.workspace().unwrap().courses[0].name, "国文");

    let new = NewExam { course: 1, paper: Some(1), ..NewExam::default() };
    let exam = store.create_exam(&new, FallbackNames { class: "", title: "" }).unwrap();
    let exam = store.exam(exam).unwrap();
    assert_eq!(
        (&*exam.title, exam.questions[0].max, &*exam.rows[0].student.name),
        ("期中", Some(4.0), "林溪")
    );
}
