//! Commands on the department's papers.

mod reports;
mod tags;

use std::path::Path;

use serde_json::json;
use zhupi_app::api::*;
use zhupi_domain::department::comparison::{Grouping, Region};
use zhupi_domain::department::{DepartmentError, PartialFiling, Target};
use zhupi_domain::labels::{Class, Cognitive, Knowledge};
use zhupi_domain::{Error, Result};

use crate::arguments::department::{DepartmentCommand, PapersCommand};
use crate::session::Session;
use crate::table::{figure, table};

pub fn run(session: &Session, command: DepartmentCommand) -> Result<()> {
    match command {
        DepartmentCommand::Tags { of, command } => tags::run(session, of, command),
        DepartmentCommand::Department { command } => department(session, command),
    }
}

/// The file's ending picks the format. A file that is there already stays, and the chart's name gets a number.
pub fn save_chart(Session { app, console }: &Session, chart: &Chart, path: &Path) -> Result<()> {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let format =
        serde_json::from_value(ending.into()).map_err(|_| Error::Department(DepartmentError::ChartFormat))?;
    let name = path.file_stem().map(|stem| stem.to_string_lossy().into_owned());
    let folder = path.parent().unwrap_or(path).to_owned();
    let saved = app.run(SaveChart { chart: chart.clone(), format, folder, name })?;
    console.tell(&console.words.with("chart-saved", json!({ "name": saved.to_string_lossy() })));
    Ok(())
}

fn department(session: &Session, command: PapersCommand) -> Result<()> {
    let Session { app, console } = session;
    match command {
        PapersCommand::Import { paths, filing } => {
            app.run(ImportPapers { paths, filing: filing.into() })?;
            let mut jobs = app.finish_jobs();
            // These tell what was done, and are no warnings.
            for notice in jobs.first_mut().into_iter().flat_map(|import| import.notices.drain(..)) {
                console.tell(&console.words.variant("notice", notice));
            }
            session.finish_suggestions(jobs)?;
            reports::papers(session, &PartialFiling::default())?;
        }
        PapersCommand::Papers(filter) => reports::papers(session, &filter.into())?,
        PapersCommand::File { papers, filing } => {
            app.run(FilePapers { papers, change: filing.into() }).map(|()| console.done())?;
        }
        PapersCommand::Target { levels, knowledge, clear } => {
            let target = levels
                .try_into()
                .ok()
                .map(|cognitive| Target { cognitive, knowledge: knowledge.try_into().ok() });
            if clear || target.is_some() {
                app.run(SetBloomTarget { target })?;
            }
            show_target(session)?;
        }
        PapersCommand::Compare { by, filter, confirmed, heatmaps, chart } => {
            let view = app.run(GetDepartment { by, filter: filter.into(), confirmed_only: confirmed })?;
            if view.groups.is_empty() {
                return Err(Error::Department(DepartmentError::NoPapers));
            }
            let shown = if heatmaps { &view.heatmaps } else { &view.overview };
            chart.iter().try_for_each(|path| save_chart(session, shown, path))?;
            console
                .show(&json!({ "target": view.target, "groups": view.groups }), |_| reports::as_text(shown));
        }
        PapersCommand::Questions { filter, cognitive, knowledge, confirmed } => {
            reports::questions(session, &filter.into(), Region { cognitive, knowledge }, confirmed)?;
        }
        PapersCommand::Reuse(filter) => reports::reuse(session, filter.into())?,
        PapersCommand::Export { mut papers, teacher, out } => {
            if papers.is_empty() {
                papers.extend(
                    whole(session)?.papers.iter().filter(|paper| !paper.received).map(|paper| paper.id),
                );
            }
            let path = app.run(ExportBundle { papers, teacher: teacher.unwrap_or_default(), folder: out })?;
            console.show(&json!({ "path": path.to_string_lossy() }), |_| path.display().to_string());
        }
        PapersCommand::Merge { paths } => {
            let MergedBundles { counts, failures } = app.run(MergeBundles { paths })?;
            failures.iter().for_each(|failure| console.fail(failure));
            console.show(&counts, |counts| console.words.with("bundles-merged", json!(counts)));
        }
    }
    Ok(())
}

fn whole(session: &Session) -> Result<DepartmentView> {
    session.app.run(GetDepartment {
        by: Grouping::Course,
        filter: PartialFiling::default(),
        confirmed_only: false,
    })
}

fn show_target(session: &Session) -> Result<()> {
    let words = &session.console.words;
    session.console.show(&whole(session)?.target, |target| {
        let Some(Target { cognitive, knowledge }) = target else { return words.text("no-bloom-target") };
        let levels = Cognitive::ALL.iter().map(|level| words.variant("cognitive", level)).zip(cognitive);
        let kinds = Knowledge::ALL
            .iter()
            .map(|kind| words.variant("knowledge", kind))
            .zip(knowledge.iter().flatten());
        table(levels.chain(kinds).map(|(name, &share)| vec![name, format!("{}%", figure(share))]))
    });
    Ok(())
}
