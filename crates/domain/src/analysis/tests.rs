use super::*;
use crate::score_sheet::{SheetQuestion, SheetStudent};

fn statistics(maxima: &[f64], rows: &[&[Option<f64>]]) -> SheetStatistics {
    let question = |&max| SheetQuestion { max: Some(max), ..SheetQuestion::default() };
    let student = |marks: &&[Option<f64>]| SheetStudent {
        absent: marks.is_empty(),
        marks: marks.to_vec(),
        ..SheetStudent::default()
    };
    let (questions, students): (Vec<_>, Vec<_>) =
        (maxima.iter().map(question).collect(), rows.iter().map(student).collect());
    SheetStatistics::of(&questions, &students, &AnalysisSettings::default())
}

fn assert_near(found: Option<f64>, expected: f64) {
    assert!(found.is_some_and(|found| (found - expected).abs() < 1e-9), "{found:?} is not {expected}");
}

#[test]
fn a_zero_counts_and_an_absence_or_a_missing_mark_does_not() {
    let rows = [[4.0, 6.0], [4.0, 2.0], [2.0, 3.0], [0.0, 0.0]].map(|row| row.map(Some));
    let found = statistics(&[4.0, 6.0], &[&rows[0], &rows[1], &[], &rows[2], &rows[3], &[Some(1.0), None]]);
    assert_eq!((found.expected, found.present, found.counted, found.unmarked()), (6, 5, 4, 1));
    // The sums of squares are 11 and 18.75, and that of the products 10.5.
    assert_near(found.alpha, 2.0 * (1.0 - 29.75 / 50.75));
    assert_near(found.questions[0].difficulty, 11.0 / 5.0 / 4.0);
    assert_near(found.questions[0].discrimination, 1.0);
    assert_near(found.questions[0].item_rest_r, 10.5 / (11.0_f64 * 18.75).sqrt());
    let totals = found.totals.unwrap();
    assert_eq!((totals.mean, totals.lowest, totals.passed), (5.25, 0.0, 2));
    let bands: Vec<_> = totals.bands.iter().map(|band| format!("{}: {}", band.label(), band.count)).collect();
    assert_eq!(bands, ["≥ 9: 1", "8–9: 0", "7–8: 0", "6–7: 1", "< 6: 2"]);
}

#[test]
fn students_tied_at_the_edge_of_a_group_share_it_in_any_order() {
    let mut rows = [[2.0, 0.0], [0.0, 2.0], [1.0, 0.0], [0.0, 0.0]].map(|row| row.map(Some));
    for _ in 0..4 {
        rows.rotate_left(1);
        assert_near(
            statistics(&[2.0; 2], &rows.each_ref().map(|row| &row[..])).questions[0].discrimination,
            0.5,
        );
    }
}

#[test]
fn what_is_undefined_has_no_figure() {
    let alone = statistics(&[5.0, 5.0], &[&[Some(3.0), None]]);
    assert_eq!(
        (alone.alpha, alone.questions[0].discrimination, alone.questions[1].difficulty),
        (None, None, None)
    );
    let constant =
        statistics(&[1.0, 1.0], &[&[Some(0.1), Some(0.2)], &[Some(0.1), Some(0.7)], &[Some(0.1), Some(0.3)]]);
    assert_eq!(constant.questions[0].item_rest_r, None);
    assert_eq!(statistics(&[5.0], &[&[]]).totals, None);
}

/// The students choose as `choices` says, from the strongest down, and the key is A.
fn likelier_key(choices: &str) -> Option<String> {
    let mut questions =
        vec![SheetQuestion { key: Some("A".into()), ..SheetQuestion::default() }, SheetQuestion::default()];
    let student = |(rank, choice): (usize, char)| SheetStudent {
        marks: vec![None, Some(rank as f64)],
        answers: vec![Some(choice.into()), None],
        ..SheetStudent::default()
    };
    let mut students: Vec<_> = choices.chars().rev().enumerate().map(student).collect();
    mark_by_key(&mut questions, &mut students);
    SheetStatistics::of(&questions, &students, &AnalysisSettings::default()).questions.remove(0).likelier_key
}

#[test]
fn a_wrong_key_is_told_from_a_hard_question() {
    assert_eq!(likelier_key("CCcCCCBCCCACDCABACAD").as_deref(), Some("C"));
    assert_eq!(likelier_key("CCCCCCCCCCCC").as_deref(), Some("C"));
    assert_eq!(likelier_key("AAACACCCBCCCDCCCCBCC"), None);
    assert_eq!(likelier_key("CCCA"), None);
}

#[test]
fn an_objective_weighs_only_what_assesses_it() {
    let group = |name: &str, rate| GroupRate { name: name.into(), rate: Some(rate), ..GroupRate::default() };
    let exam = |id, objectives| Measured {
        source: ComponentSource::Exam { id },
        name: String::new(),
        whole: group("", 0.0),
        objectives,
        unmarked: 0,
    };
    let measured =
        vec![exam(1, vec![group("CO10", 0.5), group("CO2", 0.8)]), exam(2, vec![group("CO2", 0.4)])];
    let values = |plan| {
        let attainment = Attainment::of(measured.clone(), &plan, 0.6);
        assert_eq!(attainment.objectives[0].name, "CO2");
        (attainment.objectives[0].value, attainment.course, attainment.attained)
    };
    let (first, course, attained) = values(AttainmentPlan::default());
    assert_near(first, 0.6);
    assert_eq!((course, attained), (Some(0.5), false));

    let component = |source, weight| Component { source, weight, by_objective: Default::default() };
    let mut labs = component(ComponentSource::Other { name: "Labs".into(), rate: 0.9 }, 30.0);
    labs.by_objective.insert("CO2".into(), 0.0);
    let components = vec![component(ComponentSource::Exam { id: 1 }, 70.0), labs];
    let (first, course, attained) = values(AttainmentPlan { components, ..AttainmentPlan::default() });
    assert_near(first, 0.8);
    assert_near(course, 0.7 * 0.5 + 0.3 * 0.9);
    assert!(attained);
}
