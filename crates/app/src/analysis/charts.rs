//! The figures as charts.

use serde_json::json;
use zhupi_domain::analysis::{Attainment, ExamAnalysis, GroupRate, TotalStatistics};
use zhupi_domain::labels::{Class, Cognitive, Knowledge};
use zhupi_export::chart::{Chart, Datum, Level, Plot, Scale};
use zhupi_export::forms::question_list;

use crate::Translator;
use crate::api::AnalysisCharts;

pub fn of_exam(analysis: &ExamAnalysis, words: &Translator) -> AnalysisCharts {
    let is_rated = |group: &GroupRate| group.rate.is_some();
    AnalysisCharts {
        distribution: analysis.statistics.totals.as_ref().map(|totals| distribution(totals, words)),
        bloom: analysis.cells.iter().any(|cell| is_rated(&cell.group)).then(|| bloom(analysis, words)),
        topics: analysis.topics.iter().any(is_rated).then(|| topics(analysis, words)),
    }
}

fn chart(name: &str, plot: Plot, words: &Translator) -> Chart {
    Chart {
        title: words.text(&format!("analysis-chart-{name}")),
        note: words.text(&format!("analysis-chart-{name}-note")),
        plot,
    }
}

fn distribution(totals: &TotalStatistics, words: &Translator) -> Chart {
    let labels = totals.tenths.iter().map(|band| band.label()).collect();
    let values =
        totals.tenths.iter().map(|band| Datum::new(band.count as f64, band.count.to_string())).collect();
    chart("distribution", Plot::Bars { labels, values, top: None, level: None }, words)
}

fn rate(group: &GroupRate, words: &Translator) -> Datum {
    let detail = words.with("analysis-questions", json!({ "questions": question_list(&group.questions) }));
    group.rate.map_or_else(Datum::default, |rate| Datum { detail, ..Datum::percent(rate) })
}

fn bloom(analysis: &ExamAnalysis, words: &Translator) -> Chart {
    let cell = |cognitive, knowledge| {
        let cell =
            analysis.cells.iter().find(|cell| (cell.cognitive, cell.knowledge) == (cognitive, knowledge));
        cell.map_or_else(Datum::default, |cell| Datum {
            tentative: cell.suggested,
            ..rate(&cell.group, words)
        })
    };
    let plot = Plot::Heatmap {
        rows: Knowledge::ALL.iter().map(|kind| words.variant("knowledge", kind)).collect(),
        columns: Cognitive::ALL.iter().map(|level| words.variant("cognitive", level)).collect(),
        cells: Knowledge::ALL
            .iter()
            .map(|&kind| Cognitive::ALL.iter().map(|&level| cell(level, kind)).collect())
            .collect(),
        scale: Scale::Rate,
    };
    chart("bloom", plot, words)
}

fn topics(analysis: &ExamAnalysis, words: &Translator) -> Chart {
    let (labels, values) =
        analysis.topics.iter().map(|topic| (topic.name.clone(), rate(topic, words))).unzip();
    let level = Level { value: analysis.settings.pass, label: Datum::percent(analysis.settings.pass).text };
    chart("topics", Plot::Bars { labels, values, top: Some(1.0), level: Some(level) }, words)
}

pub fn of_attainment(attainment: &Attainment, words: &Translator) -> Option<Chart> {
    let datum = |value: Option<f64>| {
        value.map_or_else(Datum::default, |value| Datum::new(value, format!("{value:.3}")))
    };
    let (labels, values) = attainment.objectives.iter().map(|it| (it.name.clone(), datum(it.value))).unzip();
    let level = Level { value: attainment.threshold, label: attainment.threshold.to_string() };
    attainment.course.map(|_| {
        chart("attainment", Plot::Bars { labels, values, top: Some(1.0), level: Some(level) }, words)
    })
}

impl AnalysisCharts {
    /// For one file.
    pub fn together(self, title: &str) -> zhupi_domain::Result<Chart> {
        let charts: Vec<Chart> = [self.distribution, self.bloom, self.topics].into_iter().flatten().collect();
        if charts.is_empty() {
            return Err(zhupi_domain::analysis::AnalysisError::NothingMarked.into());
        }
        Ok(Chart { title: title.into(), note: String::new(), plot: Plot::Panels { charts } })
    }
}
