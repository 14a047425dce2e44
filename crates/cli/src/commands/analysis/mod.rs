//! Score sheets, an exam's figures, and the forms.

mod attainment;
mod figures;
mod sheets;

use std::path::PathBuf;

use serde_json::json;
use zhupi_app::api::{ExportForm, GetAnalysis, GetAnalysisSettings, SetAnalysisSettings, SetReportDetails};
use zhupi_domain::Result;
use zhupi_domain::analysis::{AnalysisError, AnalysisSettings, ReportDetails};
use zhupi_domain::workspace::Id;

pub(super) use self::sheets::corrections;
use super::department::save_chart;
use super::read_text;
use crate::arguments::analysis::{AnalysisCommand, DetailsChange, ThresholdsChange, WrittenChange};
use crate::session::Session;
use crate::table::{figure, table};

pub fn run(session: &Session, command: AnalysisCommand) -> Result<()> {
    match command {
        AnalysisCommand::Sheet { file, reading } => sheets::sheet(session, &file, reading),
        AnalysisCommand::Items { file, reading } => sheets::items(session, &file, reading),
        AnalysisCommand::Analysis { exam, details, chart } => analysis(session, exam, details, chart),
        AnalysisCommand::Attainment { exam, plan, chart } => {
            attainment::attainment(session, exam, plan, chart)
        }
        AnalysisCommand::Form { exam, form, format, out } => {
            let path = session.app.run(ExportForm { exam, form, format, folder: out })?;
            session.console.show(&json!({ "path": path }), |_| path.display().to_string());
            Ok(())
        }
        AnalysisCommand::Thresholds(change) => thresholds(session, change),
    }
}

fn analysis(session: &Session, exam: Id, change: DetailsChange, chart: Option<PathBuf>) -> Result<()> {
    let Session { app, console } = session;
    let mut view = app.run(GetAnalysis { exam })?;
    let before = view.details.clone();
    view.details = ReportDetails {
        school: change.school.unwrap_or(view.details.school),
        term: change.term.unwrap_or(view.details.term),
        teacher: change.teacher.unwrap_or(view.details.teacher),
        written: written(&change.written, view.details.written)?,
    };
    if view.details != before {
        app.run(SetReportDetails { exam, details: view.details.clone() })?;
    }
    if let Some(path) = chart {
        return save_chart(session, &view.charts.together(&view.analysis.title)?, &path);
    }
    figures::warn(&view.analysis.statistics, console);
    console.show(&view, |view| figures::describe_exam(view, &console.words));
    Ok(())
}

fn written(change: &WrittenChange, stored: Option<String>) -> Result<Option<String>> {
    let new = change.written.as_deref().map(read_text).transpose()?;
    Ok(new.or(stored).filter(|_| !change.draft))
}

fn thresholds(Session { app, console }: &Session, change: ThresholdsChange) -> Result<()> {
    let stored = app.run(GetAnalysisSettings {})?;
    let base = if change.reset { AnalysisSettings::default() } else { stored.clone() };
    let settings = AnalysisSettings {
        group_share: change.group.unwrap_or(base.group_share),
        difficulty: exactly(change.difficulty, base.difficulty)?,
        discrimination: exactly(change.discrimination, base.discrimination)?,
        bands: change.bands.unwrap_or(base.bands),
        pass: change.pass.unwrap_or(base.pass),
        attainment: change.attainment.unwrap_or(base.attainment),
    };
    if settings != stored {
        app.run(SetAnalysisSettings { settings: Some(settings.clone()) })?;
    }
    console.show(&settings, |it| {
        let rows = [
            ("group", &[it.group_share][..]),
            ("difficulty", &it.difficulty),
            ("discrimination", &it.discrimination),
            ("bands", &it.bands),
            ("pass", &[it.pass]),
            ("attainment", &[it.attainment]),
        ];
        table(rows.map(|(key, values)| {
            let values: Vec<String> = values.iter().map(|&value| figure(value)).collect();
            vec![console.words.text(&format!("threshold-{key}")), values.join(", ")]
        }))
    });
    Ok(())
}

fn exactly<const N: usize>(given: Option<Vec<f64>>, stored: [f64; N]) -> Result<[f64; N]> {
    given.map_or(Ok(stored), |values| values.try_into().map_err(|_| AnalysisError::BadThresholds.into()))
}
