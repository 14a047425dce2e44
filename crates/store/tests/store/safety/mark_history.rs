use zhupi_domain::fault::FineFault;
use zhupi_domain::rubric::{AssessmentChange, Rubric};
use zhupi_domain::safety::{Direction, MarkOf, MarkState};
use zhupi_domain::workspace::{Action, Item};
use zhupi_store::Store;

use super::{class, enter, give};
use crate::fixture::rubric;

const ANSWER: MarkOf = MarkOf::Answer { question: 1, student: 1 };
const ESSAY: MarkOf = MarkOf::Essay { submission: 1 };

/// Oldest first.
fn history(store: &Store, of: MarkOf) -> Vec<String> {
    let show = |mark: Option<f64>| mark.map_or("none".into(), |mark| mark.to_string());
    let describe = |state: &MarkState| match *state {
        MarkState::Answer { given } => show(given.map(|given| given.mark)),
        MarkState::Attendance { absent } => if absent { "absent" } else { "present" }.into(),
        MarkState::Essay { total, .. } => show(total),
    };
    store.mark_history(of).unwrap().iter().rev().map(|change| describe(&change.state)).collect()
}

#[test]
fn an_exam_mark_keeps_every_value_and_tells_zero_unmarked_and_absent_apart() {
    let mut desk = class();
    let store = &mut desk.store;
    for text in ["3", "3", "0", "", "4.5", "缺考"] {
        enter(store, 1, text).unwrap();
    }
    enter(store, 2, "1").unwrap();
    store.set_answer(1, 2, Some("打比方")).unwrap();
    store.set_absence(1, &[1], None).unwrap();
    assert_eq!(history(store, ANSWER), ["3", "0", "none", "4.5", "absent", "present"]);
    assert_eq!(history(store, MarkOf::Answer { question: 1, student: 2 }), ["1"]);
}

#[test]
fn undoing_adds_to_the_history_and_deleting_takes_nothing_from_it() {
    let mut desk = class();
    let store = &mut desk.store;
    enter(store, 1, "3").unwrap();
    enter(store, 1, "4").unwrap();
    store.undo().unwrap();
    store.redo().unwrap();
    store.delete(Item::Course(1)).unwrap();
    store.undo().unwrap();
    assert_eq!(history(store, ANSWER), ["3", "4", "3", "4"]);
    let changes = store.mark_history(ANSWER).unwrap();
    assert_eq!(
        changes[1].cause.map(|own| (own.action, own.direction)),
        Some((Action::EnterMarks, Direction::Undone))
    );
    assert!(changes[0].at.as_ref().is_some_and(|at| at.starts_with("20")));
}

#[test]
fn an_essays_total_is_noted_whatever_changes_it() {
    let mut desk = class();
    let store = &mut desk.store;
    let lenient = Rubric { expected_length: 0, no_title: 0.0, ..rubric() };
    store.set_rubric(1, &lenient).unwrap();
    store.assess(1, AssessmentChange::Comment { text: "好".into() }).unwrap();
    for criterion in 1..=3 {
        give(store, 1, criterion, 15.0).unwrap();
    }
    store.add_mark(1, 0..1, "秋", FineFault::WrongCharacter).unwrap();
    store.set_rubric(1, &Rubric { per_wrong_character: 2.0, ..lenient }).unwrap();
    store.add_note(1, 0..2, "切题").unwrap();
    assert_eq!(history(store, ESSAY), ["none", "none", "45", "44", "43"]);
    assert!(history(store, MarkOf::Essay { submission: 2 }).is_empty());
}
