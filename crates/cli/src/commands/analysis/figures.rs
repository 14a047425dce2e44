//! Statistics as text.

use serde_json::json;
use zhupi_app::Translator;
use zhupi_app::api::AnalysisView;
use zhupi_app::sheets::question_list;
use zhupi_domain::analysis::{GroupRate, ItemStatistics, OptionCount, SheetStatistics};

use crate::console::Console;
use crate::table::{figure, opening, percent, table};

pub fn labels(words: &Translator, names: &[&str]) -> Vec<String> {
    names.iter().map(|name| words.text(&format!("form-{name}"))).collect()
}

pub fn warn(statistics: &SheetStatistics, console: &Console) {
    let say = |key, facts| console.warn(&console.words.with(key, facts));
    // Marks of 0 and 1 leave no doubt.
    let assumed =
        statistics.questions.iter().filter(|item| item.max_assumed && item.marked > 0 && item.max != 1.0);
    let assumed: Vec<String> = assumed.map(|item| item.number.clone()).collect();
    if !assumed.is_empty() {
        say("analysis-max-assumed", json!({ "questions": question_list(&assumed) }));
    }
    if statistics.unmarked() > 0 {
        say("form-unmarked", json!({ "count": statistics.unmarked() }));
    }
    for item in &statistics.questions {
        item.likelier_key
            .iter()
            .for_each(|option| say("draft-key", json!({ "question": item.number, "option": option })));
    }
}

pub fn describe(statistics: &SheetStatistics, words: &Translator) -> String {
    let mut parts = Vec::new();
    if let Some(totals) = &statistics.totals {
        let names =
            ["expected", "present", "full-marks", "mean", "sd", "highest", "lowest", "alpha", "pass-rate"];
        let counts = [statistics.expected, statistics.present].map(|count| Some(count as f64));
        let figures = [
            Some(totals.max),
            Some(totals.mean),
            totals.sd,
            Some(totals.highest),
            Some(totals.lowest),
            statistics.alpha,
        ];
        let figures = counts.into_iter().chain(figures).map(figure).chain([percent(totals.pass_rate)]);
        parts.push(table([labels(words, &names), figures.collect()]));
        let bands =
            totals.bands.iter().map(|band| vec![band.label(), band.count.to_string(), percent(band.share)]);
        parts.push(table([labels(words, &["band", "students", "share"])].into_iter().chain(bands)));
    }
    let row = |item: &ItemStatistics| {
        let option = |it: &OptionCount| {
            let name = if it.option.is_empty() { "–".into() } else { opening(&it.option) };
            format!("{}{}:{}", name.trim_end(), if it.is_key { "*" } else { "" }, it.count)
        };
        vec![
            item.number.clone(),
            figure(item.max),
            figure(item.mean),
            figure(item.difficulty),
            item.difficulty_grade.map(|grade| words.variant("difficulty", grade)).unwrap_or_default(),
            figure(item.discrimination),
            item.discrimination_grade.map(|grade| words.variant("discrimination", grade)).unwrap_or_default(),
            figure(item.item_rest_r),
            item.options.iter().map(option).collect::<Vec<_>>().join(" "),
        ]
    };
    let mut header = labels(
        words,
        &["question", "due", "mean", "difficulty", "verdict", "discrimination", "verdict", "item-rest"],
    );
    header.extend(
        statistics
            .questions
            .iter()
            .any(|item| !item.options.is_empty())
            .then(|| words.text("analysis-options")),
    );
    parts.push(table([header].into_iter().chain(statistics.questions.iter().map(row))));
    parts.join("\n\n")
}

pub fn describe_exam(
    AnalysisView { analysis, details, draft, formulas, .. }: &AnalysisView,
    words: &Translator,
) -> String {
    let named = |cell: &zhupi_domain::analysis::BloomRate| {
        let name = [words.variant("cognitive", cell.cognitive), words.variant("knowledge", cell.knowledge)]
            .join(" × ");
        GroupRate { name, ..cell.group.clone() }
    };
    let cells: Vec<GroupRate> = analysis.cells.iter().map(named).collect();
    let groups = [
        ("section", &analysis.sections),
        ("topic", &analysis.topics),
        ("objective", &analysis.objectives),
        ("cell", &cells),
    ];
    let tables = groups.into_iter().filter(|(_, groups)| !groups.is_empty()).map(|(key, groups)| {
        let row = |it: &GroupRate| {
            let rate = it.rate.map_or_else(|| figure(None), percent);
            vec![opening(&it.name), question_list(&it.questions), figure(it.max), figure(it.mean), rate]
        };
        table(
            [labels(words, &[key, "question", "due", "mean", "rate"])]
                .into_iter()
                .chain(groups.iter().map(row)),
        )
    });
    let closing = [formulas.join("\n"), details.written.as_ref().unwrap_or(draft).clone()];
    [describe(&analysis.statistics, words)]
        .into_iter()
        .chain(tables)
        .chain(closing)
        .collect::<Vec<_>>()
        .join("\n\n")
}
