//! `attainment`: the course objectives, and the weights behind them.

use std::path::PathBuf;

use serde_json::json;
use zhupi_app::Translator;
use zhupi_app::api::{AttainmentView, GetAttainment, SetAttainmentPlan};
use zhupi_domain::Result;
use zhupi_domain::analysis::{AnalysisError, AttainmentPlan, Component, ComponentRates, ComponentSource};
use zhupi_domain::topics::TagKind;
use zhupi_domain::workspace::Id;

use super::figures::labels;
use super::{save_chart, written};
use crate::arguments::analysis::PlanChange;
use crate::session::Session;
use crate::table::{figure, opening, percent, table};

pub fn attainment(session: &Session, exam: Id, change: PlanChange, chart: Option<PathBuf>) -> Result<()> {
    let Session { app, console } = session;
    let mut view = app.run(GetAttainment { exam })?;
    let plan = changed(&view, change)?;
    if plan != view.plan {
        app.run(SetAttainmentPlan { exam, plan })?;
        view = app.run(GetAttainment { exam })?;
    }
    if let Some(path) = chart {
        return save_chart(session, &view.chart.ok_or(AnalysisError::NoObjectives)?, &path);
    }
    if view.unmarked > 0 {
        console.warn(&console.words.with("form-unmarked", json!({ "count": view.unmarked })));
    }
    console.show(&view, |view| describe(view, &console.words));
    Ok(())
}

fn changed(
    AttainmentView { attainment, plan, .. }: &AttainmentView,
    change: PlanChange,
) -> Result<AttainmentPlan> {
    let unknown = |name: &str| AnalysisError::NotInAttainment { name: name.into() };
    let objective = |name: &str| {
        let same = attainment
            .objectives
            .iter()
            .find(|it| TagKind::Objective.key(&it.name) == TagKind::Objective.key(name));
        same.map(|it| it.name.clone()).ok_or_else(|| unknown(name))
    };
    let mut plan =
        AttainmentPlan { written: written(&change.written, plan.written.clone())?, ..plan.clone() };
    for (name, text) in change.describe {
        plan.descriptions.insert(objective(&name)?, text);
    }
    if change.other.is_empty() && change.remove.is_empty() && change.weight.is_empty() {
        return Ok(plan);
    }
    let mut listed: Vec<(String, Component)> =
        attainment.components.iter().map(|it| (it.name.clone(), it.component.clone())).collect();
    let other = |listed: &[(String, Component)], name: &str| {
        listed.iter().position(|(own, it)| own == name && matches!(it.source, ComponentSource::Other { .. }))
    };
    for (name, rate) in change.other {
        let source = ComponentSource::Other { name: name.clone(), rate };
        match other(&listed, &name) {
            Some(at) => listed[at].1.source = source,
            None => listed.push((name, Component { source, weight: 0.0, by_objective: Default::default() })),
        }
    }
    for (target, weight) in change.weight {
        let (name, only) = target.split_once('@').map_or((&*target, None), |(name, only)| (name, Some(only)));
        let place = name.parse::<usize>().ok().and_then(|place| place.checked_sub(1));
        let at = listed.iter().position(|(own, _)| own == name).or(place);
        let (_, component) = at.and_then(|at| listed.get_mut(at)).ok_or_else(|| unknown(name))?;
        match only {
            Some(only) => drop(component.by_objective.insert(objective(only)?, weight)),
            None => component.weight = weight,
        }
    }
    for name in change.remove {
        listed.remove(other(&listed, &name).ok_or_else(|| unknown(&name))?);
    }
    Ok(AttainmentPlan { components: listed.into_iter().map(|(_, component)| component).collect(), ..plan })
}

fn describe(AttainmentView { attainment, plan, draft, .. }: &AttainmentView, words: &Translator) -> String {
    if attainment.objectives.is_empty() {
        return words.text("error-no-objectives");
    }
    let names = attainment.objectives.iter().map(|it| opening(&it.name));
    let header =
        [String::new()].into_iter().chain(labels(words, &["component", "weight"])).chain(names).collect();
    let row = |(place, it): (usize, &ComponentRates)| {
        let rates = it.rates.iter().map(|rate| {
            rate.map_or_else(|| figure(None), |it| format!("{} × {}", percent(it.rate), figure(it.weight)))
        });
        [place.to_string(), opening(&it.name), figure(it.component.weight)].into_iter().chain(rates).collect()
    };
    let values = attainment.objectives.iter().map(|it| figure(it.value));
    let foot =
        [String::new(), words.text("form-attained-value"), String::new()].into_iter().chain(values).collect();
    [
        table([header].into_iter().chain((1..).zip(&attainment.components).map(row)).chain([foot])),
        words.with("formula-attainment", json!({ "threshold": attainment.threshold })),
        plan.written.as_ref().unwrap_or(draft).clone(),
    ]
    .join("\n\n")
}
