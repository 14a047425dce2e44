use zhupi_domain::Error;
use zhupi_domain::analysis::{
    AnalysisError, AnalysisSettings, AttainmentPlan, Component, ComponentSource, ReportDetails,
};
use zhupi_domain::exam::NewExam;
use zhupi_domain::workspace::{Id, Item};
use zhupi_store::exams::FallbackNames;

use crate::fixture::Desk;

fn exam(desk: &mut Desk) -> Id {
    let new = NewExam { course: desk.course, ..NewExam::default() };
    desk.store.create_exam(&new, FallbackNames { class: "一班", title: "期中" }).unwrap()
}

#[test]
fn her_words_stay_with_their_exam_and_her_name_goes_on_to_the_next() {
    let mut desk = Desk::new();
    let (first, second) = (exam(&mut desk), exam(&mut desk));
    let details = ReportDetails {
        teacher: "何老师".into(),
        written: Some("'); --".into()),
        ..ReportDetails::default()
    };
    desk.store.set_report_details(first, &details).unwrap();
    assert_eq!(
        desk.store.report_details(second).unwrap(),
        ReportDetails { written: None, ..details.clone() }
    );

    desk.store.delete(Item::Exam(first)).unwrap();
    assert_eq!(desk.store.set_report_details(first, &details), Err(Error::NotFound));
    desk.restart();
    desk.store.undo().unwrap();
    assert_eq!(desk.store.report_details(first).unwrap(), details);
}

#[test]
fn thresholds_and_weights_are_checked_and_can_be_undone() {
    let mut desk = Desk::new();
    let exam = exam(&mut desk);
    let class = desk.store.exam(exam).unwrap().class;
    let settings = |bands: &[f64]| AnalysisSettings { bands: bands.into(), ..AnalysisSettings::default() };
    for bands in [&[][..], &[0.6, 0.9], &[90.0], &[f64::NAN]] {
        assert_eq!(
            desk.store.set_analysis_settings(&settings(bands)),
            Err(AnalysisError::BadThresholds.into())
        );
    }
    let plan = |weight| {
        let component = Component {
            source: ComponentSource::Exam { id: exam },
            weight,
            by_objective: Default::default(),
        };
        AttainmentPlan { components: vec![component], ..AttainmentPlan::default() }
    };
    assert_eq!(desk.store.set_attainment_plan(exam, &plan(-1.0)), Err(AnalysisError::BadWeight.into()));

    desk.store.set_attainment_plan(exam, &plan(70.0)).unwrap();
    desk.store.set_analysis_settings(&settings(&[0.85, 0.6])).unwrap();
    assert_eq!(desk.store.analysis_settings().unwrap(), settings(&[0.85, 0.6]));
    desk.store.undo().unwrap();
    assert_eq!(desk.store.analysis_settings().unwrap(), AnalysisSettings::default());
    assert_eq!(desk.store.attainment_plan(class).unwrap(), plan(70.0));
}
