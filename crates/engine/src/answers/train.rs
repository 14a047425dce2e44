//! Fits the shipped scorer.

use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::labels::Language;
use zhupi_domain::progress::Stage;
use zhupi_methods::answers::fitting::{Kind, Lesson};
use zhupi_methods::answers::observation::Observation;
use zhupi_methods::answers::scorer::{Scorer, Task};

use super::WEIGHTS;
use super::corpus::{Marked, Question};
use super::observed::{Observed, observe_sets};
use crate::session::Session;
use crate::weights::{damaged, write_file};

/// Each set that is trained on, with the weight of one of its answers. The first sets the scale of marks.
pub const SOURCES: [(&str, f32); 5] =
    [("written", 0.35), ("mohler", 1.0), ("scientsbank", 0.15), ("zh-ads", 1.0), ("commonlit", 1.0)];
const TEST_SPLITS: [&str; 2] = ["test", "unseen_questions"];
/// The range of CommonLit's standardised scores.
const COMMONLIT_RANGE: [f32; 2] = [-1.8, 4.0];

fn lesson<'a>(question: &Question, marked: &Marked, seen: &'a Observation) -> Option<Lesson<'a>> {
    let place = SOURCES.iter().position(|source| source.0 == question.set)?;
    let (task, is_made) = (question.task(), marked.split == "made");
    // What is made for a question under test would teach its reference.
    if TEST_SPLITS.contains(&marked.split.as_str())
        || is_made && (task == Task::Summary || question.answers[0].split == "unseen_questions")
    {
        return None;
    }
    let kind = match marked.label.as_str() {
        "keywords" => Kind::List,
        "negated" | "roles swapped" | "opposite or other number" => Kind::Contradiction,
        _ => Kind::Marked,
    };
    let [low, high] = if task == Task::Summary { COMMONLIT_RANGE } else { [0.0, 1.0] };
    let is_ours = is_made || place == 0;
    // With one public set for Chinese answers and one for summaries, those sets are the scale.
    let source =
        if is_ours || task == Task::Summary || question.language == Language::Zh { 0 } else { place };
    let share = (marked.score - low) / (high - low);
    Some(Lesson {
        seen,
        language: question.language,
        task,
        kind,
        share,
        source,
        weight: SOURCES[if is_ours { 0 } else { place }].1,
        is_ours,
    })
}

pub fn lessons<'a>(observed: impl Iterator<Item = &'a Observed>) -> Vec<Lesson<'a>> {
    let own = |Observed { question, seen }: &'a Observed| {
        question.answers.iter().zip(seen).filter_map(move |(marked, seen)| lesson(question, marked, seen))
    };
    observed.flat_map(own).collect()
}

pub fn train(session: &Session, data: &Path, out: &Path) -> Result<()> {
    let observed = observe_sets(session, data, &SOURCES.map(|source| source.0))?;
    session.report(Stage::Fitting, 0, 0);
    let lessons = lessons(observed.iter());
    let bytes = serde_json::to_vec(&Scorer::fit(&lessons)).map_err(|error| damaged(WEIGHTS, error))?;
    write_file(out, WEIGHTS, &bytes)?;
    let count = |language, task| {
        vec![lessons.iter().filter(|own| own.language == language && own.task == task).count() as f64]
    };
    let rows = vec![
        ("Chinese answers".to_owned(), count(Language::Zh, Task::Answer)),
        ("English answers".to_owned(), count(Language::En, Task::Answer)),
        ("Summaries".to_owned(), count(Language::En, Task::Summary)),
    ];
    session.table("The scorer of answers", &["trained on"], rows);
    Ok(())
}
