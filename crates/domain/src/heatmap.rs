//! A paper's marks spread over the 6 × 4 Bloom matrix.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::labels::{Class, Cognitive, Knowledge};
use crate::stored_paper::StoredQuestion;
use crate::workspace::Id;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Heatmap {
    pub basis: Basis,
    /// All 24, a row of six cognitive levels for each kind of knowledge.
    pub cells: Vec<Cell>,
    /// Questions that are in no cell because they have no labels yet.
    pub unlabelled: Vec<Id>,
}

/// What a question weighs. Shown through the translation `basis-<code>`, whose arguments are the fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Basis {
    Marks,
    /// `missing` questions state no marks, and each weighs `assumed`, the median of the others.
    SomeMarks {
        missing: usize,
        assumed: f64,
    },
    /// No question carries marks, so each weighs one.
    Count,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Cell {
    pub cognitive: Cognitive,
    pub knowledge: Knowledge,
    /// In marks, or in questions when the basis is `count`.
    pub weight: f64,
    /// Of the weight of all cells, from 0 to 1.
    pub share: f64,
    pub questions: Vec<Id>,
}

impl Basis {
    fn of(questions: impl ExactSizeIterator<Item = Option<f64>>) -> Self {
        let count = questions.len();
        let mut marks: Vec<f64> = questions.flatten().collect();
        marks.sort_by(f64::total_cmp);
        let missing = count - marks.len();
        if marks.iter().all(|&marks| marks == 0.0) {
            Self::Count
        } else if missing == 0 {
            Self::Marks
        } else {
            Self::SomeMarks {
                missing,
                assumed: marks[(marks.len() - 1) / 2].midpoint(marks[marks.len() / 2]),
            }
        }
    }

    /// What each of a paper's questions weighs, of the whole.
    pub fn shares(marks: impl ExactSizeIterator<Item = Option<f64>> + Clone) -> Vec<f64> {
        let basis = Self::of(marks.clone());
        let weights = marks.map(|marks| basis.weigh(marks));
        let total = weights.clone().sum::<f64>().max(f64::MIN_POSITIVE);
        weights.map(|weight| weight / total).collect()
    }

    fn weigh(self, marks: Option<f64>) -> f64 {
        match self {
            Self::Marks => marks.unwrap_or_default(),
            Self::SomeMarks { assumed, .. } => marks.unwrap_or(assumed),
            Self::Count => 1.0,
        }
    }
}

impl Heatmap {
    pub fn of<'a>(questions: impl IntoIterator<Item = &'a StoredQuestion>) -> Self {
        let questions: Vec<_> = questions.into_iter().collect();
        let basis = Basis::of(questions.iter().map(|question| question.marks));
        let mut cells: Vec<Cell> = Knowledge::ALL
            .iter()
            .flat_map(|&knowledge| Cognitive::ALL.iter().map(move |&cognitive| (cognitive, knowledge)))
            .map(|(cognitive, knowledge)| Cell {
                cognitive,
                knowledge,
                weight: 0.0,
                share: 0.0,
                questions: vec![],
            })
            .collect();
        let mut unlabelled = Vec::new();
        for question in questions {
            let Some((cognitive, knowledge)) = question.cell() else {
                unlabelled.push(question.id);
                continue;
            };
            let cell = &mut cells[knowledge.index() * Cognitive::ALL.len() + cognitive.index()];
            cell.weight += basis.weigh(question.marks);
            cell.questions.push(question.id);
        }
        let total: f64 = cells.iter().map(|cell| cell.weight).sum();
        if total > 0.0 {
            cells.iter_mut().for_each(|cell| cell.share = cell.weight / total);
        }
        Self { basis, cells, unlabelled }
    }
}
