//! 课程目标达成度.

use serde_json::json;
use zhupi_domain::Result;
use zhupi_domain::analysis::{
    AnalysisError, Attainment, AttainmentPlan, ExamAnalysis, FormFormat, ReportDetails,
};

use super::{Form, coefficient, count, draft_attainment, marks, percent};
use crate::Words;
use crate::grid::Field;

/// `exam` and `details` say whose course it is.
pub fn attainment_form(
    (attainment, plan): (&Attainment, &AttainmentPlan),
    (exam, details): (&ExamAnalysis, &ReportDetails),
    format: FormFormat,
    words: Words,
) -> Result<Vec<u8>> {
    if attainment.course.is_none() {
        let is_untagged = attainment.objectives.is_empty();
        return Err(
            if is_untagged { AnalysisError::NoObjectives } else { AnalysisError::NothingMarked }.into()
        );
    }
    let mut form = Form::new(
        "form-attainment",
        &details.school,
        vec![0.9, 0.9, 1.1, 1.1, 0.9, 0.9, 1.1, 1.1],
        [2; 4],
        words,
    );
    form.facts(vec![
        ("course", Field::text(&exam.course)),
        ("class", Field::text(&exam.class_name)),
        ("term", Field::text(&details.term)),
        ("teacher", Field::text(&details.teacher)),
        ("students", count(exam.statistics.expected)),
        ("threshold", coefficient(attainment.threshold)),
    ]);
    form.caution_unmarked(attainment.unmarked());

    let mut evidence = vec![form.header(&[
        ("objective", 2),
        ("component", 2),
        ("weight", 1),
        ("due", 1),
        ("mean", 1),
        ("rate", 1),
    ])];
    let mut results =
        vec![form.header(&[("objective", 2), ("description", 4), ("attained-value", 1), ("verdict", 1)])];
    let verdict = |value: Option<f64>, attained| match (value, attained) {
        (None, _) => Field::text("–"),
        (_, true) => Field::text(form.word("attained")),
        (_, false) => Field::text(form.word("not-attained")),
    };
    for (at, objective) in attainment.objectives.iter().enumerate() {
        let name = || Field::text(&objective.name).over(2);
        let rates = attainment
            .components
            .iter()
            .filter_map(|it| Some((&it.name, it.rates[at].filter(|rate| rate.weight > 0.0)?)));
        evidence.extend(rates.map(|(component, it)| {
            vec![
                name(),
                Field::text(component).over(2),
                marks(it.weight),
                marks(it.max),
                marks(it.mean),
                percent(it.rate),
            ]
        }));
        let description = Field::text(plan.descriptions.get(&objective.name).cloned().unwrap_or_default());
        results.push(vec![
            name(),
            description.left().over(4),
            coefficient(objective.value),
            verdict(objective.value, objective.attained),
        ]);
    }
    results.push(vec![
        form.label("course-attainment").over(6),
        coefficient(attainment.course),
        verdict(attainment.course, attainment.attained),
    ]);
    form.heading("evidence");
    form.grid(evidence);
    form.heading("attainment-results");
    form.grid(results);
    form.note(words("formula-attainment", json!({ "threshold": attainment.threshold })));
    let written = plan.written.clone().unwrap_or_else(|| draft_attainment(attainment, words));
    form.signed(Some(("improvement", written)), format)
}
