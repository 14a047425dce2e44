use zhupi_domain::Error;
use zhupi_store::Store;

use super::{class, enter, give, marks};

const STALE: Result<(), Error> = Err(Error::ChangedElsewhere);

#[test]
fn a_window_cannot_write_over_a_change_that_it_has_not_shown() {
    let mut desk = class();
    let (window, other) = (&mut Store::open(&desk.path).unwrap(), &mut desk.store);
    assert_eq!(window.watch_others(false), Ok(false));
    enter(other, 1, "3").unwrap();
    assert_eq!(enter(window, 1, "1"), STALE);
    enter(window, 2, "2").unwrap();
    assert_eq!(marks(other), [Some(3.0), Some(2.0)]);

    assert_eq!(window.watch_others(false), Ok(true));
    assert_eq!(enter(window, 1, "1"), STALE, "it is still fetching");
    assert_eq!(window.watch_others(false), Ok(false));
    enter(window, 1, "1").unwrap();
    enter(window, 1, "4").unwrap();
    assert_eq!(window.watch_others(false), Ok(false), "its own changes are no news");
}

#[test]
fn a_draft_stays_stale_until_the_teacher_overrules() {
    let mut desk = class();
    let (window, other) = (&mut Store::open(&desk.path).unwrap(), &mut desk.store);
    window.watch_others(false).unwrap();
    other.edit_text(1, "夏天来了。").unwrap();
    for changed in [true, false, false] {
        assert_eq!(window.watch_others(true), Ok(changed));
    }
    assert_eq!(window.edit_text(1, "春天来了吗？").map(drop), STALE);
    window.overrule_others();
    window.edit_text(1, "春天来了吗？").unwrap();
}

#[test]
fn a_restore_reaches_a_window_that_is_open() {
    let mut desk = class();
    give(&mut desk.store, 1, 1, 10.0).unwrap();
    let name = desk.backups().take_manual().unwrap().name;
    enter(&mut desk.store, 1, "3").unwrap();
    desk.store.watch_others(false).unwrap();
    desk.backups().restore(Some(&name)).unwrap();
    assert_eq!((desk.store.watch_others(true), marks(&desk.store)), (Ok(true), vec![None, None]));
    assert_eq!(give(&mut desk.store, 1, 1, 12.0), STALE);
}

#[test]
fn a_workspace_that_a_newer_release_upgrades_meanwhile_is_not_written_to() {
    let mut desk = class();
    rusqlite::Connection::open(&desk.path).unwrap().pragma_update(None, "user_version", 999).unwrap();
    assert!(matches!(enter(&mut desk.store, 1, "3"), Err(Error::WorkspaceNewer { .. })));
}
