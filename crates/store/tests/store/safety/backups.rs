use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use zhupi_domain::Error;
use zhupi_domain::safety::BackupReason::{self, Automatic, Damaged, Manual, Restore};
use zhupi_domain::safety::Holdings;
use zhupi_store::Store;

use super::{class, enter, marks};
use crate::fixture::Desk;

const PAGE: usize = 4096;

fn reasons(desk: &Desk) -> Vec<BackupReason> {
    desk.backups().list().unwrap().iter().map(|backup| backup.reason).collect()
}

fn files(desk: &Desk) -> Vec<PathBuf> {
    let entries = fs::read_dir(desk.path.with_file_name("backups")).unwrap();
    entries.map(|entry| entry.unwrap().path()).filter(|path| !path.ends_with("lock")).collect()
}

fn let_an_hour_pass(desk: &Desk) {
    for path in files(desk) {
        let earlier = SystemTime::now() - Duration::from_secs(3600);
        File::options().write(true).open(path).unwrap().set_modified(earlier).unwrap();
    }
}

fn spoil(path: &Path, damage: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = fs::read(path).unwrap();
    damage(&mut bytes);
    fs::write(path, &bytes).unwrap();
    bytes
}

/// The workspace still opens: the page holds one of the later tables.
fn spoil_a_page(bytes: &mut [u8]) {
    let text = "春天来了。".as_bytes();
    let page = bytes.windows(text.len()).position(|found| found == text).unwrap() / PAGE;
    bytes[page * PAGE..][..PAGE].fill(0xa5);
}

fn rename_a_column(bytes: &mut [u8]) {
    while let Some(place) = bytes.windows(10).position(|found| found == b"given_text") {
        bytes[place] = b'z';
    }
}

#[test]
fn an_automatic_backup_needs_both_time_and_a_change() {
    let mut desk = class();
    let take = |desk: &Desk| desk.backups().take_if_due().map(|()| files(desk).len());
    assert_eq!(take(&desk), Ok(1));
    let_an_hour_pass(&desk);
    assert_eq!(take(&desk), Ok(1));
    enter(&mut desk.store, 1, "0").unwrap();
    assert_eq!(take(&desk), Ok(2));
    enter(&mut desk.store, 2, "1").unwrap();
    assert_eq!(take(&desk), Ok(2));
    let holds = Holdings { students: 2, papers: 1, essays: 2, marks: 1 };
    assert_eq!(desk.backups().list().unwrap()[0].holds, Some(holds));
}

#[test]
fn rotation_keeps_the_latest_the_last_of_recent_days_and_months_and_her_own() {
    let desk = class();
    let folder = desk.path.with_file_name("backups");
    let days = (1..=6).flat_map(|month| (1..=9).map(move |day| format!("2020-0{month}-0{day}")));
    for (number, time) in
        (2..).zip(days.flat_map(|day| [format!("{day}_09.00.00"), format!("{day}_17.00.00")]))
    {
        fs::write(folder.join(format!("{number}_automatic_{time}.db")), "").unwrap();
    }
    fs::write(folder.join("1_manual_2019-01-01_09.00.00.db"), "").unwrap();
    fs::write(folder.join("her notes.db"), "").unwrap();
    let_an_hour_pass(&desk);
    desk.backups().take_if_due().unwrap();

    let kept: Vec<_> =
        desk.backups().list().unwrap()[1..].iter().map(|own| own.at[5..13].to_owned()).collect();
    let expected =
        "06-09 17,06-09 09,06-08 17,06-07 17,06-06 17,06-05 17,06-04 17,05-09 17,04-09 17,01-01 09";
    assert_eq!(kept.join(","), expected);
    assert!(folder.join("her notes.db").exists());
}

#[test]
fn a_restore_can_be_undone_and_no_id_is_used_twice() {
    let mut desk = class();
    enter(&mut desk.store, 1, "3").unwrap();
    let earlier = desk.backups().take_manual().unwrap();
    enter(&mut desk.store, 1, "4").unwrap();
    let course = desk.store.create_course("数学").unwrap();

    let later = desk.while_closed(|desk| desk.backups().restore(Some(&earlier.name))).unwrap();
    assert_eq!((marks(&desk.store)[0], reasons(&desk)), (Some(3.0), vec![Restore, Manual]));
    desk.store.undo().unwrap();
    assert_eq!(marks(&desk.store)[0], None, "the backup's own undo history came with it");
    assert!(desk.store.create_course("英语").unwrap() > course);

    desk.while_closed(|desk| desk.backups().restore(Some(&later.name))).unwrap();
    assert_eq!(marks(&desk.store)[0], Some(4.0));
    desk.while_closed(|desk| desk.backups().restore(None)).unwrap();
    assert_eq!(desk.store.workspace().unwrap().courses, []);
}

#[test]
fn however_the_workspace_is_damaged_a_backup_restores_and_the_wreck_is_kept() {
    let damages: [fn(&mut Vec<u8>); 8] = [
        |bytes| bytes.clear(),
        |bytes| bytes.truncate(50),
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes.fill(0),
        |bytes| bytes[100..PAGE].fill(0xa5),
        |bytes| spoil_a_page(bytes),
        |bytes| rename_a_column(bytes),
        |bytes| bytes[47] = 99,
    ];
    for (case, damage) in damages.into_iter().enumerate() {
        let mut desk = class();
        enter(&mut desk.store, 1, "3").unwrap();
        desk.backups().take_if_due().unwrap();
        let wreck = desk.while_closed(|desk| {
            let wreck = spoil(&desk.path, damage);
            let outcome = Store::open(&desk.path).and_then(|_| desk.backups().take_manual());
            assert!(
                matches!(outcome, Err(Error::WorkspaceDamaged { .. } | Error::Storage { .. })),
                "{case}: {outcome:?}"
            );
            assert_eq!(desk.backups().restore(Some("1")).map(|before| before.holds), Ok(None), "{case}");
            wreck
        });
        assert_eq!((marks(&desk.store)[0], reasons(&desk)), (Some(3.0), vec![Damaged, Automatic]));
        assert!(files(&desk).iter().any(|path| fs::read(path).unwrap() == wreck), "{case}");
    }
}

#[test]
fn a_changed_header_is_harmless_or_reported_and_a_backup_restores() {
    // The signature, page size, versions, reserved space, page count, free list, schema, encoding and format.
    let places = [0, 16, 18, 19, 20, 21, 28, 35, 39, 47, 55, 59, 60];
    let changes = places.map(|place| (place, 0x83)).into_iter().chain([(63, 0), (63, 1), (63, 2)]);
    let mut desk = class();
    enter(&mut desk.store, 1, "3").unwrap();
    desk.backups().take_manual().unwrap();
    for (place, value) in changes {
        desk.while_closed(|desk| {
            spoil(&desk.path, |bytes| bytes[place] = value);
            match Store::open(&desk.path).and_then(|_| desk.backups().take_manual()) {
                Ok(_) | Err(Error::WorkspaceDamaged { .. }) => {}
                Err(other) => panic!("byte {place}: {other:?}"),
            }
            desk.backups().restore(Some("1")).unwrap_or_else(|error| panic!("byte {place}: {error:?}"));
        });
        assert_eq!(marks(&desk.store)[0], Some(3.0), "byte {place}");
    }
    assert!(!reasons(&desk).contains(&BackupReason::Upgrade));
}

#[test]
fn a_damaged_backup_changes_nothing() {
    let mut desk = class();
    desk.backups().take_manual().unwrap();
    enter(&mut desk.store, 1, "3").unwrap();
    spoil(&files(&desk)[0], |bytes| spoil_a_page(bytes));
    for (name, refusal) in [
        ("1", Error::BackupDamaged { name: "1".into() }),
        ("../1", Error::UnknownBackup { name: "../1".into() }),
    ] {
        assert_eq!(desk.while_closed(|desk| desk.backups().restore(Some(name))), Err(refusal));
    }
    assert_eq!((marks(&desk.store)[0], files(&desk).len()), (Some(3.0), 1));
}
