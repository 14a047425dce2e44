use zhupi_domain::roster::{Owner, OwnerDoubt};
use zhupi_domain::workspace::{Id, Item};

use crate::fixture::{Desk, essay, pupil};

fn missing(desk: &Desk, assignment: Id) -> Vec<String> {
    desk.store.assignment(assignment).unwrap().missing.into_iter().map(|student| student.name).collect()
}

#[test]
fn an_essay_that_fits_nobody_for_sure_is_kept_until_she_says_whose_it_is() {
    let mut desk = Desk::new();
    let class = desk.store.create_class(desk.course, "一班").unwrap();
    let roster = [("01", "张梓萌"), ("02", "王伟"), ("03", "王伟"), ("04", "林溪"), ("05", "周舟")]
        .map(|(number, name)| pupil(Some(number), name));
    assert_eq!(desk.store.extend_roster(class, &roster), Ok(5));
    assert_eq!(desk.store.extend_roster(class, &roster), Ok(0));
    let folder = [
        essay(None, "张子萌", "一"),
        essay(None, "王伟", "二"),
        essay(Some("5"), "林溪", "三"),
        essay(None, "何田", "四"),
        essay(Some("3"), "王伟", "五"),
    ];
    let imported = desk.import(&folder);
    let assignment = imported.assignment;
    let (_, essays) = desk.store.assignment_in_full(assignment).unwrap();
    let doubts: Vec<_> =
        essays.iter().filter_map(|essay| essay.whose.as_ref()).map(|whose| whose.doubt).collect();
    assert_eq!(
        doubts,
        [OwnerDoubt::SimilarName, OwnerDoubt::Namesakes, OwnerDoubt::Disagree, OwnerDoubt::NoMatch]
    );
    assert_eq!((imported.unowned, missing(&desk, assignment).len()), (4, 4));

    for essay in &essays[..3] {
        let student = essay.whose.as_ref().unwrap().candidates[0];
        desk.store.choose_owner(essay.summary.id, &Owner::Student { student }).unwrap();
    }
    desk.store.extend_roster(class, &[pupil(Some("06"), "何田")]).unwrap();
    assert_eq!(missing(&desk, assignment), ["周舟"]);
    assert_eq!(desk.import(&folder).unchanged, 5);
}

#[test]
fn a_roster_that_comes_late_adopts_the_pupils_known_from_files() {
    let mut desk = Desk::new();
    let folder = [essay(Some("1"), "林溪", "春"), essay(None, "李明", "夏"), essay(None, "李明明", "秋")];
    let assignment = desk.import(&folder).assignment;
    let class = desk.store.assignment(assignment).unwrap().class;
    let roster = [pupil(Some("2024"), "林溪"), pupil(Some("2025"), "李明"), pupil(Some("2026"), "李萌萌")];
    assert_eq!(desk.store.extend_roster(class, &roster), Ok(1));
    let work = desk.store.assignment(assignment).unwrap();
    assert_eq!(work.submissions[0].number.as_deref(), Some("2024"));

    desk.store.choose_owner(work.submissions[2].id, &Owner::Student { student: work.missing[0].id }).unwrap();
    assert_eq!(missing(&desk, assignment), [""; 0]);
}

#[test]
fn deleting_a_pupil_keeps_the_essays() {
    let mut desk = Desk::new();
    let id = desk.marked_essay("春天来了。", &[]);
    let student = desk.store.submission(id).unwrap().summary.student.unwrap();
    desk.store.delete(Item::Student(student)).unwrap();
    assert!(desk.store.submission(id).unwrap().whose.is_some());
    desk.store.undo().unwrap();
    assert_eq!(desk.store.submission(id).unwrap().summary.student, Some(student));
}
