use zhupi_domain::Error;
use zhupi_domain::heatmap::{Basis, Heatmap};
use zhupi_domain::labels::Cognitive::{Analyze, Apply, Create, Remember};
use zhupi_domain::labels::{Cognitive, Knowledge};
use zhupi_domain::paper::{Choice, Paper, Picture, Question};
use zhupi_domain::workspace::Item;

use crate::fixture::{Desk, labels, level, paper};

#[test]
fn a_paper_comes_back_as_it_was_saved() {
    let part = |number: &str, parts| Question {
        number: number.into(),
        marks: Some(1.5),
        parts,
        ..Question::default()
    };
    let mut saved = paper(&[("'); DROP TABLE papers; --", None)]);
    saved.pictures = vec![Picture { media_type: "image/png".into(), base64: "AAAA".into() }];
    let question = &mut saved.sections[0].questions[0];
    question.passage = Some("材料".into());
    question.options = vec![Choice { label: "A".into(), text: "\"甲\"".into() }];
    question.key = Some("A".into());
    question.pictures = vec![0];
    question.parts = vec![part("1", vec![part("a", vec![])]), part("2", vec![])];

    let mut desk = Desk::new();
    let id = desk.save(&saved, None);
    desk.restart();
    assert_eq!(Paper::from(desk.store.paper(id).unwrap()), saved);
    assert_eq!(desk.questions(id)[0].marks, Some(3.0));
    assert_eq!(desk.store.workspace().unwrap().courses[0].papers[0].questions, 1);
}

#[test]
fn a_decision_outlives_every_run() {
    let mut desk = Desk::new();
    let id = desk.save(&paper(&[("简述水循环。", Some(4.0))]), None);
    let question = desk.questions(id)[0].id;
    desk.store.suggest_labels("first", &[(question, labels(Remember, 0.4))]).unwrap();
    desk.store.set_labels(question, level(Create)).unwrap();

    assert_eq!(desk.store.questions_to_label(id, "first").unwrap(), []);
    assert_eq!(desk.store.questions_to_label(id, "second").unwrap().len(), 1);
    desk.store.suggest_labels("second", &[(question, labels(Apply, 0.9))]).unwrap();
    desk.store.confirm_labels(&[question]).unwrap();
    let stored = &desk.questions(id)[0];
    assert_eq!((stored.cognitive.value, stored.knowledge.decided), (Some(Create), Some(Knowledge::Factual)));

    desk.store.clear_labels(question).unwrap();
    assert_eq!(desk.questions(id)[0].cognitive.value, Some(Apply));
}

#[test]
fn importing_again_makes_no_duplicate_and_keeps_decisions() {
    let mut desk = Desk::new();
    let original = paper(&[("甲是什么？", None), ("乙是什么？", None)]);
    let first = desk.save(&original, None);
    desk.store.set_labels(desk.questions(first)[1].id, level(Create)).unwrap();
    desk.store.rename(Item::Paper(first), "改过的名字").unwrap();
    assert_eq!(desk.save(&original, None), first);

    let revised = desk.save(&paper(&[("乙是什么？", None), ("丙是什么？", None)]), None);
    assert_eq!(decided(&desk, revised), [Some(Create), None]);
    assert_eq!(desk.store.label_decisions().unwrap().len(), 1);
}

#[test]
fn editing_a_paper_keeps_the_decisions_of_moved_and_reworded_questions() {
    let mut desk = Desk::new();
    let id = desk.save(&paper(&[("甲是什么？", None), ("乙是什么？", None)]), None);
    for (question, cognitive) in desk.questions(id).iter().zip([Create, Analyze]) {
        desk.store.set_labels(question.id, level(cognitive)).unwrap();
    }
    let edited = paper(&[("新的一题？", None), ("乙究竟是什么？", None), ("甲是什么？", None)]);
    assert_eq!(desk.save(&edited, Some(id)), id);
    assert_eq!(decided(&desk, id), [None, Some(Analyze), Some(Create)]);
}

#[test]
fn suggestions_for_a_deleted_paper_are_dropped() {
    let mut desk = Desk::new();
    let id = desk.save(&paper(&[("甲是什么？", None)]), None);
    let question = desk.questions(id)[0].id;
    desk.store.delete(Item::Paper(id)).unwrap();
    desk.store.suggest_labels("heads", &[(question, labels(Apply, 0.9))]).unwrap();
    assert_eq!(desk.store.set_labels(question, level(Apply)), Err(Error::NotFound));
    desk.store.undo().unwrap();
    assert_eq!(desk.store.questions_to_label(id, "heads").unwrap().len(), 1);
}

#[test]
fn the_heatmap_weighs_marks_and_stands_in_for_missing_ones() {
    let heatmap = |marks: [Option<f64>; 3]| {
        let mut desk = Desk::new();
        let id = desk.save(&paper(&[("甲", marks[0]), ("乙", marks[1]), ("丙", marks[2])]), None);
        let suggestions: Vec<_> = desk
            .questions(id)
            .iter()
            .zip([Remember, Apply, Apply])
            .map(|(q, c)| (q.id, labels(c, 0.9)))
            .collect();
        desk.store.suggest_labels("heads", &suggestions).unwrap();
        let heatmap = Heatmap::of(&desk.questions(id));
        let apply =
            heatmap.cells.iter().find(|cell| (cell.cognitive, cell.knowledge) == (Apply, Knowledge::Factual));
        apply.map(|cell| (heatmap.basis, cell.share, cell.questions.len())).unwrap()
    };
    assert_eq!(heatmap([Some(6.0), Some(2.0), Some(0.0)]), (Basis::Marks, 0.25, 2));
    assert_eq!(
        heatmap([Some(6.0), Some(2.0), None]),
        (Basis::SomeMarks { missing: 1, assumed: 4.0 }, 0.5, 2)
    );
    assert_eq!(heatmap([None; 3]), (Basis::Count, 2.0 / 3.0, 2));
}

#[test]
fn review_starts_with_the_least_certain_and_leaves_out_the_confirmed() {
    let mut desk = Desk::new();
    let id = desk.save(&paper(&[("甲", None), ("乙", None), ("丙", None)]), None);
    let ids: Vec<_> = desk.questions(id).iter().map(|question| question.id).collect();
    let suggestions: Vec<_> =
        ids.iter().zip([0.9, 0.2, 0.4]).map(|(&id, p)| (id, labels(Apply, p))).collect();
    desk.store.suggest_labels("heads", &suggestions).unwrap();
    desk.store.confirm_labels(&ids[1..2]).unwrap();
    assert_eq!(desk.store.paper(id).unwrap().review_order(), [ids[2], ids[0]]);
    assert_eq!(
        desk.questions(id).iter().map(|q| q.cognitive.doubtful).collect::<Vec<_>>(),
        [false, false, true]
    );
}

fn decided(desk: &Desk, paper: i64) -> Vec<Option<Cognitive>> {
    desk.questions(paper).iter().map(|question| question.cognitive.decided).collect()
}
