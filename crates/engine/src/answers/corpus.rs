//! The public sets of marked answers.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use zhupi_domain::Result;
use zhupi_domain::labels::Language;
use zhupi_methods::answers::scorer::Task;

use crate::data::read_lines;

/// Every this many of CommonLit's answers are used: it has thousands to each question.
const COMMONLIT_STEP: usize = 4;

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Marked {
    pub question_id: String,
    pub question: String,
    pub reference: String,
    pub answer: String,
    /// A share of full marks, or CommonLit's standardised score.
    pub score: f32,
    pub max_score: Option<f32>,
    pub split: String,
    pub label: String,
}

#[derive(Clone)]
pub struct Question {
    pub set: &'static str,
    pub id: String,
    pub language: Language,
    pub text: String,
    pub reference: String,
    pub answers: Vec<Marked>,
}

impl Question {
    pub fn task(&self) -> Task {
        match self.set {
            "commonlit" => Task::Summary,
            "story-recall" | "written retellings" | "apart retellings" => Task::Retelling,
            _ => Task::Answer,
        }
    }
}

pub fn public(data: &Path, set: &'static str) -> Result<Vec<Question>> {
    let folder = data.join("train/answers").join(set);
    let mut rows: Vec<Marked> = read_lines(&folder.join("answers.jsonl"))?;
    let texts: Vec<Marked> =
        if set == "commonlit" { read_lines(&folder.join("questions.jsonl"))? } else { Vec::new() };
    rows.retain(|row| !["unseen_answers", "unseen_domains"].contains(&row.split.as_str()));
    let step = if set == "commonlit" { COMMONLIT_STEP } else { 1 };
    let mut questions = BTreeMap::new();
    for mut row in rows.into_iter().step_by(step) {
        row.score /= row.max_score.unwrap_or(1.0);
        let question = questions.entry(row.question_id.clone()).or_insert_with(|| {
            let own = texts.iter().find(|text| text.question_id == row.question_id).unwrap_or(&row);
            let language = if set == "zh-ads" { Language::Zh } else { Language::En };
            let (text, reference) = (own.question.clone(), own.reference.clone());
            Question { set, id: row.question_id.clone(), language, text, reference, answers: Vec::new() }
        });
        question.answers.push(row);
    }
    Ok(questions.into_values().collect())
}
