//! 试卷分析表.

use serde_json::json;
use zhupi_domain::Result;
use zhupi_domain::analysis::{
    AnalysisError, AnalysisSettings, ExamAnalysis, FormFormat, GroupRate, ItemStatistics, ReportDetails,
    ScoreBand, TotalStatistics,
};
use zhupi_domain::arithmetic::in_hundredths;

use super::{Form, coefficient, count, draft_analysis, marks, percent, question_list, variant};
use crate::Words;
use crate::grid::Field;
use crate::layout::Ink;

/// The fullest band's bar, in characters.
const LONGEST_BAR: f64 = 22.0;

pub fn analysis_form(
    exam: &ExamAnalysis,
    details: &ReportDetails,
    format: FormFormat,
    words: Words,
) -> Result<Vec<u8>> {
    let statistics = &exam.statistics;
    let totals = statistics.totals.as_ref().ok_or(AnalysisError::NothingMarked)?;
    let columns = vec![0.95, 0.8, 1.1, 1.1, 0.95, 1.3, 1.0, 1.05];
    let mut form = Form::new("form-analysis", &details.school, columns, [2; 4], words);
    form.exam_facts(exam, details);
    form.caution_unmarked(statistics.unmarked());

    form.heading("results");
    form.facts(vec![
        ("expected", count(statistics.expected)),
        ("present", count(statistics.present)),
        ("full-marks", marks(totals.max)),
        ("mean", marks(totals.mean)),
        ("highest", marks(totals.highest)),
        ("lowest", marks(totals.lowest)),
        ("pass-rate", percent(totals.pass_rate)),
        ("sd", marks(totals.sd)),
        ("difficulty", coefficient(totals.difficulty)),
        ("alpha", coefficient(statistics.alpha)),
    ]);
    form.heading("distribution");
    form.grid(bands(&form, totals));
    for (key, column, groups) in
        [("by-section", "section", &exam.sections), ("by-objective", "objective", &exam.objectives)]
    {
        if !groups.is_empty() {
            form.heading(key);
            form.grid(group_rows(&form, column, groups));
        }
    }
    form.heading("by-question");
    let header =
        ["question", "due", "mean", "difficulty", "verdict", "discrimination", "verdict", "item-rest"];
    let rows = statistics.questions.iter().map(|item| item_row(item, words));
    form.grid([form.header(&header.map(|key| (key, 1)))].into_iter().chain(rows).collect());
    form.note(formulas(&exam.settings, words).join("\n"));
    let written = details.written.clone().unwrap_or_else(|| draft_analysis(exam, words));
    form.signed(Some(("written", written)), format)
}

fn bands(form: &Form, totals: &TotalStatistics) -> Vec<Vec<Field>> {
    let fullest = totals.bands.iter().map(|band| band.share).fold(0.0, f64::max);
    let row = |band: &ScoreBand| {
        let bar = Field::text("█".repeat((band.share / fullest * LONGEST_BAR).ceil() as usize));
        vec![
            Field::text(band.label()).over(2),
            count(band.count),
            percent(band.share),
            Field { ink: Ink::Grey, ..bar.left().over(4) },
        ]
    };
    let header = form.header(&[("band", 2), ("students", 1), ("share", 1), ("bar", 4)]);
    [header].into_iter().chain(totals.bands.iter().map(row)).collect()
}

fn group_rows(form: &Form, key: &str, groups: &[GroupRate]) -> Vec<Vec<Field>> {
    let row = |group: &GroupRate| {
        let name = if group.name.is_empty() { form.word("other") } else { group.name.clone() };
        let [max, mean] = [group.max, group.mean].map(|value| marks(group.rate.map(|_| value)));
        vec![
            Field::text(name).left().over(3),
            Field::text(question_list(&group.questions)).over(2),
            max,
            mean,
            percent(group.rate),
        ]
    };
    let header = form.header(&[(key, 3), ("question", 2), ("due", 1), ("mean", 1), ("rate", 1)]);
    [header].into_iter().chain(groups.iter().map(row)).collect()
}

fn item_row(item: &ItemStatistics, words: Words) -> Vec<Field> {
    vec![
        Field::text(&item.number),
        marks(item.max),
        marks(item.mean),
        coefficient(item.difficulty),
        Field::text(variant(words, "difficulty", item.difficulty_grade)),
        coefficient(item.discrimination),
        Field::text(variant(words, "discrimination", item.discrimination_grade)),
        coefficient(item.item_rest_r),
    ]
}

/// How the figures were made, with the thresholds in use.
pub fn formulas(settings: &AnalysisSettings, words: Words) -> Vec<String> {
    let ([low, high], [very_good, good, revise]) = (settings.difficulty, settings.discrimination);
    let [group, pass] = [settings.group_share, settings.pass].map(|share| in_hundredths(share * 100.0));
    vec![
        words("formula-difficulty", json!({ "low": low, "high": high })),
        words(
            "formula-discrimination",
            json!({ "group": group, "veryGood": very_good, "good": good, "revise": revise }),
        ),
        words("formula-alpha", json!({})),
        words("formula-totals", json!({ "pass": pass })),
    ]
}
