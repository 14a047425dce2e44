use zhupi_domain::submission::{Marking, StoredPhoto};
use zhupi_domain::workspace::Item;
use zhupi_store::{Arrival, Destination, ImportedEssays};

use crate::fixture::{Desk, essay};

#[test]
fn importing_a_folder_again_adds_only_what_changed() {
    let mut desk = Desk::new();
    let mut folder = vec![essay(Some("10"), "林溪", "第一稿"), essay(Some("9"), "周舟", "写得很好")];
    let assignment = desk.import(&folder).assignment;
    let first = desk.submissions(assignment);
    desk.store.rename(Item::Submission(first[1]), "林曦").unwrap();
    desk.store.edit_text(first[0], "写得好").unwrap();
    assert_eq!(desk.import(&folder), ImportedEssays { assignment, unchanged: 2, changed: 0, unowned: 0 });

    folder[0].text = "第二稿".into();
    assert_eq!(desk.import(&folder), ImportedEssays { assignment, unchanged: 1, changed: 1, unowned: 0 });
    let listed = desk.store.assignment(assignment).unwrap().submissions;
    let shown: Vec<_> = listed.iter().map(|s| (s.name.as_str(), s.version)).collect();
    assert_eq!(shown, [("周舟", 1), ("林曦", 1), ("林曦", 2)]);
    assert_eq!(desk.store.submission(first[1]).unwrap().text, "第一稿");
}

#[test]
fn new_essays_make_a_new_assignment_for_the_same_pupils() {
    let mut desk = Desk::new();
    let stray = essay(None, "何田", "上周的");
    let first = desk.import(&[
        essay(None, "林溪", "春"),
        essay(Some("1"), "张伟", "夏"),
        essay(Some("2"), "张伟", "雨"),
        stray.clone(),
    ]);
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

#[test]
fn photos_and_text_of_one_pupil_come_together_in_either_order() {
    let page = |name: &str| {
        let photo = StoredPhoto { name: "1.jpg".into(), media_type: "image/jpeg".into(), file: name.into() };
        Arrival { photos: vec![photo], ..essay(None, name, "") }
    };
    let mut desk = Desk::new();
    let first = [page("林溪"), essay(None, "周舟", "夏天到了。")];
    let assignment = desk.import(&first).assignment;
    let ids = desk.submissions(assignment);
    assert_eq!(desk.store.submission(ids[0]).unwrap().summary.marking, Marking::NoText);
    assert_eq!(desk.import(&first).unchanged, 2);

    let second = [essay(None, "林溪", "春天来了。"), page("周舟")];
    desk.store.import_essays(Destination::Assignment(assignment), &second).unwrap();
    let (_, essays) = desk.store.assignment_in_full(assignment).unwrap();
    let held: Vec<_> = essays.iter().map(|essay| (essay.text.as_str(), essay.photos.len())).collect();
    assert_eq!(held, [("春天来了。", 1), ("夏天到了。", 1)]);

    desk.store.delete(Item::Assignment(assignment)).unwrap();
    assert_eq!(desk.store.kept_files().unwrap().len(), 2, "undo still needs them");
}

#[test]
fn a_copied_essay_is_found_among_five_hundred() {
    let mut seed = 7u32;
    let mut next = || {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        char::from_u32(0x4e00 + (seed >> 16) % 800).unwrap()
    };
    let mut texts: Vec<String> = (0..500).map(|_| (0..800).map(|_| next()).collect()).collect();
    texts[400] =
        texts[3].chars().enumerate().map(|(at, kept)| if at % 40 == 0 { '，' } else { kept }).collect();
    let numbered =
        |(index, text): (usize, &String)| essay(Some(&index.to_string()), &format!("生{index}"), text);
    let mut essays: Vec<_> = texts.iter().enumerate().map(numbered).collect();
    essays.push(essay(Some("9"), "生9", &format!("{}完", texts[9])));
    let mut desk = Desk::new();
    let assignment = desk.import(&essays).assignment;
    let found = zhupi_domain::resemblance::resemblances(&desk.store.texts(assignment).unwrap());
    assert_eq!(
        found.iter().map(|like| (like.submission, like.other)).collect::<Vec<_>>(),
        [(4, 401), (401, 4)]
    );
}
