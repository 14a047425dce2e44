use std::fs;

use zhupi_domain::Error;
use zhupi_store::Store;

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
    assert!(matches!(Store::open(&path), Err(Error::Storage { detail }) if detail.contains("workspace.db")));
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
