use zhupi_domain::Error;
use zhupi_domain::exam::{CellEntry, ExamError, QuestionChange};

use super::{Sitting, refusal};
use crate::fixture::pupil;

#[test]
fn absent_unmarked_and_zero_stay_apart() {
    let mut sitting = Sitting::with_questions(&[5.0, 20.0]);
    for (student, line) in ["0,２０\u{3000}", "4.5,", "缓考,", "-,-"].into_iter().enumerate() {
        sitting.enter(student, line).unwrap();
    }
    sitting.desk.restart();
    assert_eq!(sitting.grid(), ["0,20", "4.5,", "absent:缓考", "absent:"]);
    let totals: Vec<_> = sitting.exam().rows.iter().map(|row| row.total()).collect();
    assert_eq!(totals, [Some(20.0), None, None, None]);
    let summary = &sitting.desk.store.workspace().unwrap().courses[0].exams[0];
    assert_eq!((summary.marked, summary.unmarked), (3, 1));
}

#[test]
fn an_absence_hides_marks_and_a_mark_ends_it() {
    let mut sitting = Sitting::with_questions(&[5.0, 5.0]);
    sitting.enter(0, "1,2").unwrap();
    sitting.enter(0, "缺考").unwrap();
    sitting.enter(0, ",").unwrap();
    assert_eq!(sitting.grid()[0], "absent:缺考");
    sitting.enter(0, "3").unwrap();
    assert_eq!(sitting.grid()[0], "3,2");
}

#[test]
fn one_bad_cell_is_named_and_nothing_is_stored() {
    let mut sitting = Sitting::with_questions(&[5.0, 5.0]);
    let (student, question) = ("0429 张梓萌".to_owned(), "2".to_owned());
    assert_eq!(
        refusal(sitting.enter(0, "3,6")),
        ExamError::MarkOutOfRange { student, question, value: 6.0, max: 5.0 }
    );
    assert!(matches!(refusal(sitting.enter(0, "3,-1")), ExamError::MarkOutOfRange { .. }));
    assert!(matches!(refusal(sitting.enter(0, "3,1O")), ExamError::UnreadableMark { .. }));
    assert_eq!(sitting.grid()[0], ",");
}

#[test]
fn another_class_cannot_be_marked() {
    let mut sitting = Sitting::with_questions(&[5.0]);
    let question = sitting.question(0);
    let store = &mut sitting.desk.store;
    let other = store.create_class(sitting.desk.course, "二班").unwrap();
    store.extend_roster(other, &[pupil(None, "周舟")]).unwrap();
    let student = store.workspace().unwrap().courses[0].classes[1].students[0].id;
    assert_eq!(
        store.enter_marks(sitting.exam, &[CellEntry { student, question, text: "1".into() }]),
        Err(Error::NotFound)
    );
}

#[test]
fn a_question_keeps_its_number_to_itself_and_room_for_its_marks() {
    let mut sitting = Sitting::with_questions(&[5.0, 5.0]);
    sitting.enter(0, "4,1").unwrap();
    let (first, store) = (sitting.question(0), &mut sitting.desk.store);
    let mut change = |number: Option<&str>, max| {
        store.change_exam_question(
            first,
            &QuestionChange { number: number.map(Into::into), max, ..Default::default() },
        )
    };
    assert!(matches!(refusal(change(Some("2"), None)), ExamError::QuestionNumberTaken { .. }));
    assert!(matches!(refusal(change(None, Some(3.0))), ExamError::FullMarksTooLow { mark: 4.0, .. }));
    assert!(matches!(refusal(change(None, Some(f64::NAN))), ExamError::BadFullMarks { .. }));
    change(Some("3"), Some(4.0)).unwrap();
    store.move_exam_question(first, 9).unwrap();
    assert_eq!(sitting.numbers(), ["2", "3"]);
    assert_eq!(sitting.grid()[0], "1,4");
}
