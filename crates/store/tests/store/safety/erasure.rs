use zhupi_domain::roster::Owner;
use zhupi_domain::workspace::Item;
use zhupi_store::Store;

use super::{class, enter, marks};
use crate::fixture::{Desk, essay, pupil};

fn texts(store: &Store) -> Vec<String> {
    store.texts(1).unwrap().into_iter().map(|written| written.text).collect()
}

fn erase_then_restore(desk: &mut Desk, student: i64) {
    desk.store.erase(&[student]).and_then(|()| desk.store.wipe_free_space()).unwrap();
    assert_eq!(desk.store.undo(), Ok(None));
    desk.while_closed(|desk| desk.backups().restore(Some("1"))).unwrap();
}

#[test]
fn a_backup_loses_the_student_even_under_an_earlier_id() {
    let mut desk = class();
    enter(&mut desk.store, 1, "3").and_then(|()| enter(&mut desk.store, 2, "4")).unwrap();
    desk.backups().take_manual().unwrap();
    desk.store.delete(Item::Submission(1)).and_then(|()| desk.store.delete(Item::Student(1))).unwrap();
    desk.store.extend_roster(1, &[pupil(Some("1"), "林溪")]).unwrap();
    erase_then_restore(&mut desk, 3);
    assert_eq!((marks(&desk.store), texts(&desk.store)), (vec![Some(4.0)], vec!["秋天到了。".to_owned()]));
}

#[test]
fn an_essay_goes_by_whose_it_turned_out_to_be() {
    let mut desk = class();
    desk.store.extend_roster(1, &[pupil(Some("01"), "林溪"), pupil(Some("02"), "周舟")]).unwrap();
    desk.backups().take_manual().unwrap();
    desk.store.choose_owner(1, &Owner::Student { student: 2 }).unwrap();
    desk.store.choose_owner(2, &Owner::Student { student: 1 }).unwrap();
    erase_then_restore(&mut desk, 1);
    assert_eq!(texts(&desk.store), ["春天来了。"]);
}

#[test]
fn namesakes_keep_their_work_and_what_may_be_theirs() {
    let mut desk = class();
    desk.store.extend_roster(1, &[pupil(Some("01"), "林溪"), pupil(Some("03"), "林溪")]).unwrap();
    let unclear = [essay(None, "林溪", "冬天来了。"), essay(Some("03"), "林溪", "夏天来了。")];
    desk.store.import_essays(zhupi_store::Destination::Assignment(1), &unclear).unwrap();
    let other_class = desk.store.create_class(desk.course, "二班").unwrap();
    desk.store.extend_roster(other_class, &[pupil(None, "林溪"), pupil(Some("09"), "林溪")]).unwrap();
    desk.backups().take_manual().unwrap();

    let erasure = desk.store.erasure(1).unwrap();
    assert_eq!((erasure.essays, erasure.namesakes), (1, vec![4]));
    erase_then_restore(&mut desk, 1);
    assert_eq!(texts(&desk.store), ["秋天到了。", "冬天来了。", "夏天来了。"]);
    let classes = desk.store.workspace().unwrap().courses.remove(0).classes;
    assert_eq!([classes[0].students.len(), classes[1].students.len()], [2, 2]);
}
