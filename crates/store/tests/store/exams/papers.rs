use zhupi_domain::exam::sheet_import::{ImportAsk, ImportChoices};
use zhupi_domain::paper::{Paper, Section};
use zhupi_domain::workspace::{Id, Item};

use super::{Sitting, sheet};
use crate::fixture::{Desk, paper};

fn sit(content: &Paper) -> (Sitting, Id) {
    let mut desk = Desk::new();
    let id = desk.save(content, None);
    (Sitting::on(desk, Some(id)), id)
}

/// 一.1, 一.2(1), 一.2(2) and 二.1.
fn sectioned() -> Paper {
    let mut content = paper(&[("熵", Some(2.0)), ("计算", None)]);
    content.sections[0].questions[1].parts =
        paper(&[("求功", Some(3.0)), ("求热", Some(4.0))]).sections.remove(0).questions;
    content.sections[0].title = "一、热学".into();
    content
        .sections
        .push(Section { title: "二、光学".into(), ..paper(&[("折射", Some(5.0))]).sections.remove(0) });
    content
}

#[test]
fn marks_follow_their_questions_through_edits_and_outlive_the_paper() {
    let (mut sitting, id) =
        sit(&paper(&[("熵", Some(5.0)), ("焓", Some(5.0)), ("功", Some(5.0)), ("热", Some(5.0))]));
    sitting.enter(0, "1,2,5").unwrap();
    sitting.desk.save(&paper(&[("焓", Some(8.0)), ("功", Some(3.0)), ("比热容", Some(2.0))]), Some(id));
    let texts: Vec<_> = sitting
        .exam()
        .questions
        .into_iter()
        .map(|own| (own.text, own.max.unwrap(), own.source.is_some()))
        .collect();
    let expected = [("焓", 8.0, true), ("功", 5.0, true), ("比热容", 2.0, true), ("熵", 5.0, false)];
    assert_eq!(texts, expected.map(|(text, max, linked)| (text.to_owned(), max, linked)));
    assert_eq!(sitting.numbers(), ["1", "2", "3", "1′"]);
    assert_eq!(sitting.grid()[0], "2,5,,1");
    assert_eq!(sitting.exam().questions[0].source, Some(sitting.desk.questions(id)[0].id));

    sitting.desk.store.delete(Item::Paper(id)).unwrap();
    assert_eq!((sitting.exam().paper, &*sitting.grid()[0]), (None, "2,5,,1"));
    sitting.desk.store.undo().unwrap();
    sitting.desk.store.undo().unwrap();
    assert_eq!((sitting.exam().paper, &*sitting.grid()[0]), (Some(id), "1,2,5,"));
}

#[test]
fn her_key_and_her_removals_outlast_an_edit_of_the_paper() {
    let mut content = paper(&[("甲", Some(5.0)), ("乙", Some(5.0)), ("丙", Some(5.0))]);
    let set_keys = |content: &mut Paper, key: &str| {
        content.sections[0].questions.iter_mut().for_each(|question| question.key = Some(key.into()));
    };
    set_keys(&mut content, "A");
    let (mut sitting, id) = sit(&content);
    let mut questions = sitting.exam().questions;
    questions[0].scheme.set_key("C");
    sitting.desk.store.set_scheme(questions[0].id, questions[0].scheme.clone()).unwrap();
    sitting.desk.store.remove_exam_question(questions[2].id).unwrap();
    set_keys(&mut content, "B");
    sitting.desk.save(&content, Some(id));
    assert_eq!(
        sitting.exam().questions.iter().map(|own| own.key()).collect::<Vec<_>>(),
        [Some("C"), Some("B")]
    );
}

#[test]
fn a_sheet_may_number_straight_through_or_give_whole_sections() {
    let (mut sitting, id) = sit(&sectioned());
    assert_eq!(sitting.numbers(), ["一.1", "一.2(1)", "一.2(2)", "二.1"]);
    let odd = sitting.preview(&sheet("附加/5", &["0429,张梓萌,1"]), &ImportChoices::default());
    assert!(matches!(odd.asks[..], [ImportAsk::WhichQuestion { .. }]));
    sitting.import(&sheet("1,2,3,4", &["0429,张梓萌,2,3,4,5"]), &ImportChoices::default()).unwrap();
    assert_eq!(sitting.grid()[0], "2,3,4,5");

    sitting.desk.store.undo().unwrap();
    sitting.import(&sheet("一,二", &["0429,张梓萌,9,5"]), &ImportChoices::default()).unwrap();
    sitting.desk.save(&Paper { title: "改".into(), ..sectioned() }, Some(id));
    assert_eq!((sitting.numbers(), &*sitting.grid()[0]), (vec!["一".to_owned(), "二".into()], "9,5"));
}

#[test]
fn a_paper_can_be_linked_after_the_marks() {
    let mut sitting = Sitting::with_questions(&[2.0, 3.0, 4.0, 10.0]);
    sitting.enter(0, "2,3,4,9").unwrap();
    let id = sitting.desk.save(&sectioned(), None);
    sitting.desk.store.link_paper(sitting.exam, Some(id)).unwrap();
    let questions = sitting.exam().questions;
    assert_eq!(sitting.numbers(), ["一.1", "一.2(1)", "一.2(2)", "二.1"]);
    assert_eq!((questions[1].source, questions[3].max), (Some(sitting.desk.questions(id)[1].id), Some(10.0)));
    assert_eq!(sitting.grid()[0], "2,3,4,9");
}
