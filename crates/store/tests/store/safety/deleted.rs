use zhupi_domain::Error;
use zhupi_domain::exam::CellEntry;
use zhupi_domain::workspace::{Item, PhraseList};
use zhupi_store::Store;

use super::{add_question, class, enter, give, marks};

fn contents(store: &Store) -> String {
    format!(
        "{:?}",
        (store.workspace().unwrap().courses, store.exam(1), store.assignment_in_full(1), store.paper(1))
    )
}

fn names(store: &Store) -> Vec<String> {
    store.deleted().unwrap().into_iter().map(|deleted| deleted.name).collect()
}

#[test]
fn every_kind_of_item_comes_back_whole_and_later_work_stays() {
    let mut desk = class();
    let store = &mut desk.store;
    enter(store, 1, "3").unwrap();
    give(store, 1, 1, 18.0).unwrap();
    let before = contents(store);
    let kinds = [
        Item::Course,
        Item::Class,
        Item::Student,
        Item::Paper,
        Item::Assignment,
        Item::Submission,
        Item::Exam,
    ];
    for (earlier, item) in kinds.map(|kind| kind(1)).into_iter().enumerate() {
        store.delete(item).unwrap();
        store.change_phrases(PhraseList::Comments, &[format!("{item:?}")], &[]).unwrap();
        assert_eq!(store.deleted().unwrap().iter().map(|own| own.item).collect::<Vec<_>>(), [item]);
        store.bring_back(item).unwrap();
        assert_eq!(contents(store), before, "{item:?}");
        assert_eq!(store.phrases(PhraseList::Comments).unwrap().len(), earlier + 1);
    }
    assert_eq!(store.bring_back(Item::Exam(1)), Err(Error::NotFound));
    store.undo().unwrap();
    assert_eq!(names(store), ["期中"]);
}

#[test]
fn a_student_needs_the_class_back_first() {
    let mut desk = class();
    let store = &mut desk.store;
    enter(store, 1, "3").unwrap();
    store.delete(Item::Student(1)).unwrap();
    store.delete(Item::Class(1)).unwrap();
    assert_eq!(names(store), ["一班", "林溪"]);
    assert_eq!(store.bring_back(Item::Student(1)), Err(Error::CannotBringBack));
    store.bring_back(Item::Class(1)).unwrap();
    store.bring_back(Item::Student(1)).unwrap();
    assert_eq!(
        (marks(store), store.submission(1).unwrap().summary.student),
        (vec![Some(3.0), None], Some(1))
    );
}

#[test]
fn what_was_deleted_or_given_away_since_stays_so() {
    let mut desk = class();
    let store = &mut desk.store;
    let question = add_question(store);
    enter(store, 1, "3").unwrap();
    store.enter_marks(1, &[CellEntry { student: 1, question, text: "2".into() }]).unwrap();
    store.delete(Item::Student(1)).unwrap();
    store.delete(Item::Submission(1)).unwrap();
    store.remove_exam_question(question).unwrap();
    store.bring_back(Item::Student(1)).unwrap();
    assert_eq!(store.exam(1).unwrap().rows[0].marks, [Some(3.0)]);
    assert_eq!(store.submission(1).err(), Some(Error::NotFound));

    store.delete(Item::Exam(1)).unwrap();
    store.delete(Item::Paper(1)).unwrap();
    store.bring_back(Item::Exam(1)).unwrap();
    assert_eq!((store.exam(1).unwrap().paper, marks(store)), (None, vec![Some(3.0), None]));
}
