//! The labelled questions: our own bank, and public sets read from the data folder.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;
use zhupi_domain::labels::{LabelledQuestion, Language};
use zhupi_domain::{Error, Result};
use zhupi_methods::stable_hash;

use crate::data::{parse_lines, read_lines};
use crate::shipped;

/// A question's letters and digits, by which copies of it are recognised.
fn identity(question: &LabelledQuestion) -> String {
    question.text.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Copies of a question always fall in one fold.
pub fn fold(question: &LabelledQuestion, folds: u64) -> u64 {
    stable_hash(&identity(question)) % folds
}

/// One question in eight is kept from the heads, to calibrate them and to score refits.
pub fn is_held_out(question: &LabelledQuestion) -> bool {
    fold(question, 8) == 0
}

/// The first copy of each question that is not among `excluded`.
pub fn distinct(
    mut questions: Vec<LabelledQuestion>,
    excluded: &[LabelledQuestion],
) -> Vec<LabelledQuestion> {
    let mut seen: HashSet<String> = excluded.iter().map(identity).collect();
    questions.retain(|question| seen.insert(identity(question)));
    questions
}

pub fn bank(language: Language) -> Result<Vec<LabelledQuestion>> {
    let prefix = if language == Language::Zh { "zh-" } else { "en-" };
    let files = shipped::BANK.iter().filter(|(name, _)| name.starts_with(prefix));
    Ok(files.map(|(name, bytes)| parse_lines(Path::new(name), bytes)).collect::<Result<Vec<_>>>()?.concat())
}

/// Real Chinese questions: our labels for `split`, joined with their texts.
pub fn public_chinese(data: &Path, split: &str) -> Result<Vec<LabelledQuestion>> {
    #[derive(Deserialize)]
    struct Row {
        #[serde(default)]
        source: String,
        id: Value,
        #[serde(flatten)]
        question: LabelledQuestion,
    }
    let name = format!("{split}.jsonl");
    let (_, bytes) =
        shipped::PUBLIC_LABELS.iter().find(|file| file.0 == name).expect("both splits are shipped");
    let mut sources: HashMap<String, Vec<Row>> = HashMap::new();
    let mut questions = Vec::new();
    for Row { source, id, question } in parse_lines(Path::new(&name), bytes)? {
        let path = data.join("train/bloom").join(&source);
        let rows = match sources.entry(source) {
            Entry::Occupied(rows) => rows.into_mut(),
            Entry::Vacant(place) => place.insert(read_lines(&path)?),
        };
        let missing = || Error::Engine { detail: format!("{} has no question {id}", path.display()) };
        let text = rows.iter().find(|row| row.id == id).ok_or_else(missing)?.question.text.clone();
        questions.push(LabelledQuestion { text, ..question });
    }
    Ok(questions)
}

pub fn gani(data: &Path) -> Result<Vec<LabelledQuestion>> {
    Ok(distinct(read_lines(&data.join("train/bloom/gani-exam-questions/combined.jsonl"))?, &[]))
}

/// The training and test questions of HIT-IR or TREC. Test questions are removed from the former.
pub fn answer_types(data: &Path, language: Language) -> Result<[Vec<LabelledQuestion>; 2]> {
    let folder =
        data.join("train/answer-type").join(if language == Language::Zh { "hit-ir" } else { "trec-uiuc" });
    let read = |name: &str| -> Result<Vec<LabelledQuestion>> {
        let questions = read_lines::<LabelledQuestion>(&folder.join(name))?;
        Ok(questions.into_iter().filter(|question| question.answer_type.is_some()).collect())
    };
    let test = read("test.jsonl")?;
    Ok([distinct(read("train.jsonl")?, &test), test])
}

/// Everything that the shipped weights of a language learn from. The bank comes first.
pub fn training(data: &Path, language: Language) -> Result<Vec<LabelledQuestion>> {
    let [typed, mut tests] = answer_types(data, language)?;
    let further = match language {
        Language::Zh => {
            tests.extend(public_chinese(data, "test")?);
            public_chinese(data, "train")?
        }
        Language::En => {
            [gani(data)?, read_lines(&data.join("train/answer-type/boolq-sample/questions.jsonl"))?].concat()
        }
    };
    Ok(distinct([bank(language)?, further, typed].concat(), &tests))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bank_is_large_enough_and_fully_labelled() {
        for (language, least) in [(Language::Zh, 3000), (Language::En, 1000)] {
            let bank = distinct(bank(language).unwrap(), &[]);
            assert!(bank.len() >= least);
            assert!(
                bank.iter()
                    .all(|q| q.cognitive.is_some() && q.knowledge.is_some() && q.answer_type.is_some())
            );
        }
    }
}
