use zhupi_domain::Error;
use zhupi_domain::submission::Marking;
use zhupi_domain::submission::Verdict::{Accepted, Rejected};
use zhupi_domain::workspace::Item;
use zhupi_store::ImportedEssays;

use crate::fixture::{Desk, essay, marks};

#[test]
fn verdicts_outlive_a_run_that_suggests_something_else() {
    let mut desk = Desk::new();
    let assignment = desk.import(&[essay(None, "林溪", "😀我以经做完做业，很高心。")]).assignment;
    let id = desk.submissions(assignment)[0];
    desk.store.suggest_edits(id, &marks(&[(2, "已"), (4, "作")])).unwrap();
    desk.store.decide_edits(id, &[2], Some(Accepted)).unwrap();
    desk.store.decide_edits(id, &[4], Some(Rejected)).unwrap();
    desk.store.suggest_edits(id, &marks(&[(4, "坐"), (11, "兴")])).unwrap();
    desk.restart();

    let submission = desk.store.submission(id).unwrap();
    let shown: Vec<_> = submission.edits.iter().map(|e| (e.edit.replacement.as_str(), e.verdict)).collect();
    assert_eq!(shown, [("已", Some(Accepted)), ("作", Some(Rejected)), ("兴", None)]);
    assert_eq!(submission.corrected, "😀我已经做完做业，很高心。");
    assert_eq!(desk.store.decide_edits(id, &[4], None).unwrap().edits[1].edit.replacement, "坐");
}

#[test]
fn a_failed_change_stores_none_of_its_parts() {
    let mut desk = Desk::new();
    let assignment = desk.import(&[essay(None, "林溪", "很高心。")]).assignment;
    let id = desk.submissions(assignment)[0];
    desk.store.suggest_edits(id, &marks(&[(2, "兴")])).unwrap();
    let before = desk.store.workspace().unwrap();
    assert_eq!(desk.store.decide_edits(id, &[2, 99], Some(Accepted)), Err(Error::NotFound));
    assert_eq!(desk.store.submission(id).unwrap().summary.accepted, 0);
    assert_eq!(desk.store.workspace().unwrap(), before);
}

#[test]
fn importing_a_folder_again_adds_only_what_changed() {
    let mut desk = Desk::new();
    let mut folder = vec![essay(Some("10"), "林溪", "第一稿"), essay(Some("9"), "周舟", "写得很好")];
    let assignment = desk.import(&folder).assignment;
    let first = desk.submissions(assignment);
    desk.store.rename(Item::Submission(first[1]), "林曦").unwrap();
    assert_eq!(desk.import(&folder), ImportedEssays { assignment, unchanged: 2, changed: 0 });

    folder[0].text = "第二稿".into();
    assert_eq!(desk.import(&folder), ImportedEssays { assignment, unchanged: 1, changed: 1 });
    let listed = desk.store.assignment(assignment).unwrap().submissions;
    let shown: Vec<_> = listed.iter().map(|s| (s.student.name.as_str(), s.version)).collect();
    assert_eq!(shown, [("周舟", 1), ("林曦", 1), ("林曦", 2)]);
    assert_eq!(desk.store.submission(first[1]).unwrap().text, "第一稿");
}

#[test]
fn new_essays_make_a_new_assignment_for_the_same_pupils() {
    let mut desk = Desk::new();
    let stray = essay(None, "何田", "上周的");
    let first = desk.import(&[essay(None, "林溪", "春"), essay(Some("1"), "张伟", "夏"), stray.clone()]);
    let second = desk.import(&[essay(Some("07"), "林溪", "秋"), essay(Some("2"), "张伟", "冬"), stray]);
    assert_ne!(first.assignment, second.assignment);

    let students = &desk.store.workspace().unwrap().courses[0].classes[0].students;
    let roster: Vec<_> = students.iter().map(|s| (s.number.as_deref(), s.name.as_str())).collect();
    assert_eq!(roster, [(Some("1"), "张伟"), (Some("2"), "张伟"), (Some("07"), "林溪"), (None, "何田")]);
}

#[test]
fn an_english_essay_never_waits_for_the_chinese_model() {
    let mut desk = Desk::new();
    let assignment = desk
        .import(&[essay(None, "林溪", "初二（3）班 林溪\nMy favourite season is autumn, when it is cool.")])
        .assignment;
    assert_eq!(desk.store.essays_to_mark(assignment, true).unwrap(), []);
    assert_eq!(desk.store.assignment(assignment).unwrap().submissions[0].marking, Marking::NotChinese);
    assert_eq!(desk.store.workspace().unwrap().courses[0].assignments[0].waiting, 0);
}
