use zhupi_domain::Error;
use zhupi_domain::fluency::FluencyGrade;
use zhupi_domain::rubric::{AssessmentChange, DeductionKind};
use zhupi_domain::submission::Verdict::Accepted;
use zhupi_domain::workspace::Id;

use crate::fixture::{Desk, rubric};

fn give(desk: &mut Desk, id: Id, points: &[f64]) -> Option<f64> {
    for (criterion, &points) in (1..).zip(points) {
        desk.store.assess(id, AssessmentChange::Points { criterion, points: Some(points) }).unwrap();
    }
    desk.store.submission(id).unwrap().score.total
}

#[test]
fn only_accepted_wrong_characters_cost_marks_and_she_has_the_last_word() {
    let mut desk = Desk::new();
    let text = format!("我以经到了，他以经走了，很高心。{}", "春".repeat(680));
    let id = desk.marked_essay(&text, &[(1, "已"), (7, "已"), (14, "兴")]);
    assert_eq!(give(&mut desk, id, &[18.0, 17.0]), None);
    // No title costs 2, and the 104 missing characters cost 2.
    assert_eq!(give(&mut desk, id, &[18.0, 17.0, 15.5]), Some(46.5));

    let essay = desk.store.decide_edits(id, &[1, 7], Some(Accepted)).unwrap();
    assert_eq!((essay.score.total, essay.summary.finished), (Some(45.5), false));
    desk.store.decide_edits(id, &[14], Some(Accepted)).unwrap();
    let waive = AssessmentChange::Deduction { deduction: DeductionKind::NoTitle, points: Some(0.0) };
    let essay = desk.store.assess(id, waive).unwrap();
    assert_eq!((essay.score.total, essay.summary.finished), (Some(46.5), true));
    assert_eq!(give(&mut desk, id, &[0.0, 0.0, 0.0]), Some(0.0));
}

#[test]
fn a_changed_rubric_keeps_her_points_and_bad_ones_are_refused() {
    let mut desk = Desk::new();
    let id = desk.marked_essay("春天\n春天来了。", &[]);
    let assignment = desk.store.submission(id).unwrap().assignment;
    for points in [20.5, -1.0, f64::NAN] {
        let change = AssessmentChange::Points { criterion: 1, points: Some(points) };
        assert_eq!(desk.store.assess(id, change), Err(Error::BadPoints { maximum: 20.0 }));
    }
    assert_eq!(give(&mut desk, id, &[18.0, 12.0, 10.0]), Some(25.0));

    let mut rubric = rubric();
    rubric.expected_length = 0;
    rubric.criteria.swap(0, 2);
    rubric.criteria[2].maximum = 15.0;
    assert!(matches!(desk.store.set_rubric(assignment, &rubric), Err(Error::BadRubric { .. })));
    rubric.criteria[2].bands = vec![8.0, 0.0];
    desk.store.set_rubric(assignment, &rubric).unwrap();
    assert_eq!(give(&mut desk, id, &[]), None, "18 of 15 has to be given again");
    rubric.criteria[2].maximum = 30.0;
    desk.store.set_rubric(assignment, &rubric).unwrap();
    assert_eq!(give(&mut desk, id, &[]), Some(40.0));
}

#[test]
fn her_fluency_grade_is_kept_apart_from_the_suggested_one() {
    let mut desk = Desk::new();
    let id = desk.marked_essay("春天来了。", &[]);
    assert_eq!(desk.store.grades().unwrap(), []);
    let essay =
        desk.store.assess(id, AssessmentChange::Fluency { grade: Some(FluencyGrade::Average) }).unwrap();
    assert_eq!(essay.fluency.unwrap().grade, FluencyGrade::Excellent);
    assert_eq!(desk.store.grades().unwrap(), [(70.0, FluencyGrade::Average)]);
}
