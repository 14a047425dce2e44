//! 课程目标达成度: how far a class has reached each course objective, over its exams and coursework.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::statistics::reaches;
use super::{AnalysisError, GroupRate, LONGEST_DETAIL, LONGEST_WRITTEN, check_length};
use crate::workspace::Id;
use crate::{Error, Result};

const HIGHEST_WEIGHT: f64 = 1_000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ComponentSource {
    Exam {
        id: Id,
    },
    Assignment {
        id: Id,
    },
    /// Coursework whose marks are kept elsewhere, with the class's score rate from 0 to 1.
    Other {
        name: String,
        rate: f64,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Component {
    pub source: ComponentSource,
    /// In any unit: percentages, usually.
    pub weight: f64,
    /// Its weight for an objective, where that differs.
    #[serde(default)]
    pub by_objective: BTreeMap<String, f64>,
}

/// What the teacher has decided. Until she gives weights, the exams count equally and nothing else counts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct AttainmentPlan {
    pub components: Vec<Component>,
    /// Each objective in her words, by its name.
    pub descriptions: BTreeMap<String, String>,
    /// Until she has written one, the form prints a draft made from the figures.
    pub written: Option<String>,
}

/// The class's results in one exam or piece of coursework.
#[derive(Clone, Debug, PartialEq)]
pub struct Measured {
    pub source: ComponentSource,
    pub name: String,
    pub whole: GroupRate,
    /// If there are none, `whole` speaks for every objective.
    pub objectives: Vec<GroupRate>,
    /// Marks that are still to be given.
    pub unmarked: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Attainment {
    pub components: Vec<ComponentRates>,
    pub objectives: Vec<ObjectiveAttainment>,
    /// That of the weakest objective.
    pub course: Option<f64>,
    pub attained: bool,
    pub threshold: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ComponentRates {
    pub component: Component,
    pub name: String,
    pub unmarked: usize,
    /// One for each objective; `null` where it says nothing about it.
    pub rates: Vec<Option<ObjectiveRate>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ObjectiveRate {
    pub weight: f64,
    pub max: f64,
    pub mean: f64,
    pub rate: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ObjectiveAttainment {
    pub name: String,
    /// Σ(weight × score rate) ÷ Σ weights.
    pub value: Option<f64>,
    pub attained: bool,
}

impl AttainmentPlan {
    pub fn check(&self) -> Result<()> {
        for Component { source, weight, by_objective } in &self.components {
            if !by_objective.values().chain([weight]).all(|weight| (0.0..=HIGHEST_WEIGHT).contains(weight)) {
                return Err(AnalysisError::BadWeight.into());
            }
            match source {
                ComponentSource::Other { name, .. } if name.trim().is_empty() => {
                    return Err(Error::EmptyName);
                }
                ComponentSource::Other { rate, .. } if !(0.0..=1.0).contains(rate) => {
                    return Err(AnalysisError::BadScoreRate.into());
                }
                ComponentSource::Other { name, .. } => check_length(name, LONGEST_DETAIL)?,
                _ => {}
            }
        }
        self.descriptions.values().try_for_each(|text| check_length(text, LONGEST_DETAIL))?;
        check_length(self.written.as_deref().unwrap_or_default(), LONGEST_WRITTEN)
    }
}

/// 目标2 comes before 目标10.
pub(super) fn in_order(name: &str) -> (Vec<u64>, String) {
    (
        name.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect(),
        name.to_owned(),
    )
}

impl Attainment {
    /// `measured` holds the class's exams and assignments.
    pub fn of(mut measured: Vec<Measured>, plan: &AttainmentPlan, threshold: f64) -> Self {
        let exams = measured.iter().filter(|it| matches!(it.source, ComponentSource::Exam { .. })).count();
        measured.extend(plan.components.iter().filter_map(|Component { source, .. }| {
            let ComponentSource::Other { name, rate } = source else { return None };
            let whole =
                GroupRate { max: 100.0, mean: rate * 100.0, rate: Some(*rate), ..GroupRate::default() };
            Some(Measured {
                source: source.clone(),
                name: name.clone(),
                whole,
                objectives: Vec::new(),
                unmarked: 0,
            })
        }));
        let mut names: Vec<String> =
            measured.iter().flat_map(|it| &it.objectives).map(|it| it.name.clone()).collect();
        names.sort_by_cached_key(|name| in_order(name));
        names.dedup();

        let rates = |it: Measured| {
            let counts = plan.components.is_empty() && matches!(it.source, ComponentSource::Exam { .. });
            let weight = if counts { (10_000.0 / exams as f64).round() / 100.0 } else { 0.0 };
            let planned = plan.components.iter().find(|planned| planned.source == it.source).cloned();
            let component =
                planned.unwrap_or(Component { source: it.source, weight, by_objective: BTreeMap::new() });
            let rate = |name: &String| {
                let own = it.objectives.iter().find(|group| group.name == *name);
                let group = own.or(it.objectives.is_empty().then_some(&it.whole))?;
                let weight = component.by_objective.get(name).copied().unwrap_or(component.weight);
                Some(ObjectiveRate { weight, max: group.max, mean: group.mean, rate: group.rate? })
            };
            ComponentRates {
                rates: names.iter().map(rate).collect(),
                component,
                name: it.name,
                unmarked: it.unmarked,
            }
        };
        let components: Vec<ComponentRates> = measured.into_iter().map(rates).collect();
        let objective = |(at, name)| {
            let rates = components.iter().filter_map(|component| component.rates[at]);
            let (sum, weights) = rates.fold((0.0, 0.0), |(sum, weights), it: ObjectiveRate| {
                (sum + it.weight * it.rate, weights + it.weight)
            });
            let value = (weights > 0.0).then(|| sum / weights);
            ObjectiveAttainment {
                name,
                value,
                attained: value.is_some_and(|value| reaches(value, threshold)),
            }
        };
        let objectives: Vec<ObjectiveAttainment> = names.into_iter().enumerate().map(objective).collect();
        let course = objectives.iter().filter_map(|it| it.value).reduce(f64::min);
        Self {
            components,
            objectives,
            course,
            attained: course.is_some_and(|it| reaches(it, threshold)),
            threshold,
        }
    }

    /// The marks still to be given in what counts.
    pub fn unmarked(&self) -> usize {
        let counts = |it: &&ComponentRates| {
            it.component.by_objective.values().chain([&it.component.weight]).any(|&weight| weight > 0.0)
        };
        self.components.iter().filter(counts).map(|it| it.unmarked).sum()
    }
}
