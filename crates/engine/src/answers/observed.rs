//! Whole sets of marked answers, read once for training or evaluation.

use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::progress::Stage;
use zhupi_methods::answers::observation::{Item, Observation, observe};
use zhupi_methods::answers::scorer::Task;

use super::backbones::Backbones;
use super::corpus::{Question, public};
use super::kept::Kept;
use super::written::{add_probes, written};
use crate::session::Session;

pub struct Observed {
    pub question: Question,
    /// One for each answer.
    pub seen: Vec<Observation>,
}

pub fn observe_sets(session: &Session, data: &Path, sets: &[&'static str]) -> Result<Vec<Observed>> {
    let mut questions = Vec::new();
    for &set in sets {
        let own = written(set);
        let mut own = if own.is_empty() { public(data, set)? } else { own };
        add_probes(&mut own);
        questions.append(&mut own);
    }
    let reader = Backbones::new(session, Kept::from_environment()?);
    let advance =
        session.counter(Stage::Encoding, questions.iter().map(|question| question.answers.len()).sum());
    let observed = |question: Question| {
        let answers: Vec<String> = question.answers.iter().map(|marked| marked.answer.clone()).collect();
        let infers = question.task() == Task::Answer;
        let item =
            Item { question: &question.text, reference: &question.reference, answers: &answers, infers };
        let seen = observe(&reader, question.language, &[item])?.remove(0);
        advance(answers.len());
        Ok(Observed { question, seen })
    };
    questions.into_iter().map(observed).collect()
}
