use zhupi_domain::exam::sheet_import::{
    ChangeCounts, ImportAsk, ImportChoices, MarkDifference, QuestionTarget, RowTarget, SheetTarget,
};
use zhupi_domain::exam::{ExamError, NewExam};
use zhupi_domain::score_sheet::SheetProblem;

use super::{NAMES, Sitting, refusal, sheet};
use crate::fixture::Desk;

#[test]
fn a_sheet_alone_makes_class_roster_and_exam_in_one_step() {
    let mut desk = Desk::new();
    let marks = sheet("1/5,2/5", &["01,王伟,5,0", "02,王伟,缓考,", "03,林溪,2,"]);
    let into = SheetTarget::New { exam: NewExam { course: desk.course, ..NewExam::default() } };
    let before = desk.store.workspace().unwrap();
    let preview = desk.store.preview_sheet(&marks, &into, &ImportChoices::default()).unwrap();
    assert!(preview.ready && preview.marks.new == 3 && preview.absences.new == 1);
    assert_eq!(desk.store.workspace().unwrap(), before);

    let exam = desk.store.import_sheet(&marks, &into, &ImportChoices::default(), NAMES).unwrap();
    let rows = desk.store.exam(exam).unwrap().rows;
    assert!(rows.len() == 3 && rows.iter().all(|row| row.student.listed));
    assert_eq!((rows[0].total(), rows[1].absent.as_deref()), (Some(5.0), Some("缓考")));
    desk.store.undo().unwrap();
    assert_eq!(desk.store.workspace().unwrap().courses, before.courses);
}

#[test]
fn blanks_leave_stored_marks_alone_and_the_preview_says_what_changes() {
    let mut sitting = Sitting::with_questions(&[5.0, 5.0]);
    sitting.enter(0, "1,2").unwrap();
    sitting.enter(1, "3,4").unwrap();
    let again = sheet("2,1", &["429,张梓萌,5,1", "430,王伟,,", "431,王伟,0,"]);
    let preview = sitting.preview(&again, &ImportChoices::default());
    assert_eq!(preview.marks, ChangeCounts { new: 1, changed: 1, same: 1, kept: 2 });
    assert_eq!(preview.rows[0].differences, [MarkDifference { question: 0, stored: 2.0, new: Some(5.0) }]);
    assert_eq!((&*preview.missing[0].name, preview.missing_absent), ("林溪", true));

    sitting.import(&again, &ImportChoices::default()).unwrap();
    assert_eq!(sitting.grid(), ["1,5", "3,4", ",0", "absent:"]);
    let step = sitting.desk.store.workspace().unwrap().undo;
    sitting.import(&again, &ImportChoices::default()).unwrap();
    assert_eq!(sitting.desk.store.undo().unwrap(), step);
    assert_eq!(sitting.grid(), ["1,2", "3,4", ",", ","]);
}

#[test]
fn a_sheet_of_a_few_students_makes_nobody_absent() {
    let mut sitting = Sitting::with_questions(&[5.0]);
    sitting.enter(3, "缓考").unwrap();
    sitting.import(&sheet("1", &[",林溪,4"]), &ImportChoices::default()).unwrap();
    assert_eq!(sitting.grid(), ["", "", "", "4"]);
}

#[test]
fn she_is_asked_about_namesakes_strangers_and_full_marks() {
    let mut sitting = Sitting::with_questions(&[5.0]);
    let marks = sheet("1/10,2", &[",王伟,1,2", "0500,周舟,3,4", "0429,萌 张梓,5,6", ",张梓萌,0,0"]);
    let mut choices = ImportChoices::default();
    let asks = sitting.preview(&marks, &choices).asks;
    let expected = matches!(
        asks[..],
        [
            ImportAsk::WhichFullMarks { sheet: 10.0, exam: 5.0, .. },
            ImportAsk::FullMarks { .. },
            ImportAsk::WhichStudent { row: 2, .. },
            ImportAsk::WhichStudent { row: 3, .. },
            ImportAsk::SameStudent { row: 5, first_row: 4, .. },
        ]
    );
    assert!(expected, "{asks:?}");
    assert_eq!(refusal(sitting.import(&marks, &choices)), ExamError::SheetNotReady);

    choices.corrections.maxima = [("1".into(), 5.0), ("2".into(), 8.0)].into();
    choices.rows = [(2, RowTarget::Student { student: sitting.students[2] }), (5, RowTarget::Skip)].into();
    (choices.strangers, choices.missing_absent) = (Some(RowTarget::New), Some(false));
    sitting.import(&marks, &choices).unwrap();
    assert_eq!(sitting.grid(), ["5,6", ",", "1,2", ",", "3,4"]);
    assert_eq!(
        sitting.exam().questions.iter().map(|own| own.max).collect::<Vec<_>>(),
        [Some(5.0), Some(8.0)]
    );
}

#[test]
fn a_mark_above_the_maximum_is_named_and_never_stored() {
    let mut sitting = Sitting::with_questions(&[5.0, 5.0]);
    let marks = sheet("1,2", &["0429,张梓萌,5,5", "0430,王伟,1,50"]);
    let mut choices = ImportChoices::default();
    let fault = sitting.preview(&marks, &choices).faults.remove(0);
    assert_eq!((fault.row, &*fault.column), (3, "D"));
    assert!(matches!(fault.problem, SheetProblem::AboveMaximum { mark: 50.0, max: 5.0, .. }));
    assert_eq!(refusal(sitting.import(&marks, &choices)), ExamError::SheetNotReady);
    choices.despite_faults = true;
    sitting.import(&marks, &choices).unwrap();
    assert_eq!(sitting.grid()[..2], ["5,5", "1,"]);
}

#[test]
fn parts_take_the_place_of_an_unmarked_whole_and_add_up_in_a_marked_one() {
    let mut sitting = Sitting::with_questions(&[5.0, 5.0, 5.0]);
    sitting.enter(1, ",2").unwrap();
    let marks = sheet("1(1)/2,1(2)/3,2(1)/2,2(2)/3,9/5", &["0429,张梓萌,1,2,2,3,4"]);
    let questions = [("9".into(), QuestionTarget::Question { number: "3".into() })].into();
    sitting.import(&marks, &ImportChoices { questions, ..ImportChoices::default() }).unwrap();
    assert_eq!(sitting.numbers(), ["1(1)", "1(2)", "2", "3"]);
    assert_eq!(sitting.grid()[..2], ["1,2,5,4", ",,2,"]);
}

#[test]
fn answers_arrive_without_marks_and_an_empty_cell_is_a_blank_answer() {
    let mut sitting = Sitting::with_questions(&[5.0, 5.0]);
    sitting.import(&sheet("1,2", &["0429,张梓萌,B,C", "0430,王伟,,D"]), &ImportChoices::default()).unwrap();
    assert_eq!(sitting.grid()[..2], [",", ","]);
    let answers = sitting.desk.store.exam_results(sitting.exam).unwrap().answers;
    let first: Vec<_> = answers.iter().map(|row| row[0].as_deref()).collect();
    assert_eq!(first, [Some("B"), Some(""), None, None]);
}
