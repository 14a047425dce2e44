//! The engine's tasks as functions. They need no workspace, and block until the task ends.

mod batch;
mod devices;
mod process;

use std::path::{Path, PathBuf};

pub use batch::Batch;
use zhupi_domain::engine::{HeadScores, Job, Models, Reply, Subject, Table, Task};
use zhupi_domain::essay::EssayMarks;
use zhupi_domain::habits::Habits;
use zhupi_domain::labels::{LabelledQuestion, Language, QuestionLabels, SeedBanks};
use zhupi_domain::progress::Stage;
use zhupi_domain::workspace::PhraseList;
use zhupi_domain::{Error, Result};

use crate::api::Role;
use crate::config::at;
use crate::heads::Heads;
use crate::{App, Watcher};

/// A rough size for tasks that encode a whole bank or data set.
const DATA_SET_TOKENS: usize = 300_000;

impl App {
    /// Labels with the heads in use. The results are in the order of `texts`.
    pub fn label_texts(&self, texts: &[String], watcher: &dyn Watcher) -> Result<Vec<QuestionLabels>> {
        let mut labelled = Vec::new();
        self.label_with(&self.heads_in_use()?, texts, watcher, |index, labels| {
            labelled.push((index, labels));
            Ok(())
        })?;
        labelled.sort_by_key(|(index, _)| *index);
        Ok(labelled.into_iter().map(|(_, labels)| labels).collect())
    }

    pub(crate) fn label_with(
        &self,
        heads: &Heads,
        texts: &[String],
        watcher: &dyn Watcher,
        each: impl FnMut(usize, QuestionLabels) -> Result<()>,
    ) -> Result<()> {
        let mut needed = Role::ENCODERS.to_vec();
        needed.retain(|&role| texts.iter().any(|text| Role::from(Language::of(text)) == role));
        let batch = Batch {
            items: texts,
            models: self.models_for(heads, &needed)?,
            tokens: tokens(texts),
            stage: Stage::Labelling,
            task: &|texts| Task::Label { texts },
            result: |reply| {
                if let Reply::Labels { index, labels } = reply { Some((index, labels)) } else { None }
            },
        };
        self.run_batch(&batch, watcher, each)
    }

    /// Gives `each` Chinese essay's marks as they come, in order, with the teacher's word list and habits.
    pub fn mark_texts(
        &self,
        texts: &[String],
        names: &[String],
        watcher: &dyn Watcher,
        each: impl FnMut(usize, EssayMarks) -> Result<()>,
    ) -> Result<()> {
        let protected = [names, &self.get_phrases(PhraseList::Words)?].concat();
        self.mark_with(&self.habits()?, texts, &protected, watcher, each)
    }

    /// The ranker fits the default backbone alone.
    pub(crate) fn mark_with(
        &self,
        habits: &Habits,
        texts: &[String],
        protected: &[String],
        watcher: &dyn Watcher,
        each: impl FnMut(usize, EssayMarks) -> Result<()>,
    ) -> Result<()> {
        let batch = Batch {
            items: texts,
            models: self.models(if texts.is_empty() { &[] } else { &[Role::Chinese] })?,
            // Suspicious places are run a second time.
            tokens: 2 * tokens(texts),
            stage: Stage::Marking,
            task: &|texts| Task::MarkEssays { texts, protected: protected.to_vec(), habits: habits.clone() },
            result: |reply| {
                if let Reply::Essay { index, marks } = reply { Some((index, marks)) } else { None }
            },
        };
        self.run_batch(&batch, watcher, each)
    }

    /// Fits the weights that Zhupi ships from the public data under `data`, into `out`.
    pub fn train(
        &self,
        subject: Subject,
        data: &Path,
        out: &Path,
        watcher: &dyn Watcher,
    ) -> Result<Vec<Table>> {
        let data = existing(data)?;
        std::fs::create_dir_all(out).map_err(at(out))?;
        let out = existing(out)?;
        // What was trained into the folder earlier, such as the parser, is built upon.
        let heads = Some(out.clone());
        self.study(subject, Task::Train { subject, data, out }, heads, watcher)
    }

    /// Measures the shipped heads, or those in the folder `heads`.
    pub fn evaluate(
        &self,
        subject: Subject,
        data: &Path,
        heads: Option<&Path>,
        watcher: &dyn Watcher,
    ) -> Result<Vec<Table>> {
        if subject == Subject::Speech {
            return self.evaluate_speech(&existing(data)?, watcher);
        }
        let task = Task::Eval { subject, data: existing(data)? };
        let hears_answers = subject == Subject::Answers;
        // A missing model is reported before the long work, not after it.
        self.models(if hears_answers { &[Role::Speech] } else { &[] })?;
        let mut tables = self.study(subject, task, heads.map(existing).transpose()?, watcher)?;
        if hears_answers {
            tables.push(self.evaluate_spoken_answers(watcher)?);
        }
        Ok(tables)
    }

    pub(crate) fn fit_heads(
        &self,
        backbone: &str,
        decisions: &[LabelledQuestion],
        seeds: &SeedBanks,
        out: &Path,
        watcher: &dyn Watcher,
    ) -> Result<HeadScores> {
        let mut heads = self.shipped_heads();
        heads.backbone = backbone.to_owned();
        let task = Task::Refit { decisions: decisions.to_vec(), seeds: seeds.clone(), out: out.to_owned() };
        let replies = self.run_whole(&self.models_for(&heads, &Role::ENCODERS)?, &task, watcher)?;
        let scores = |reply| if let Reply::Refitted(scores) = reply { Some(scores) } else { None };
        replies.into_iter().find_map(scores).ok_or_else(incomplete)
    }

    fn study(
        &self,
        subject: Subject,
        task: Task,
        folder: Option<PathBuf>,
        watcher: &dyn Watcher,
    ) -> Result<Vec<Table>> {
        let needed: &[Role] = match subject {
            Subject::Bloom | Subject::AnswerType | Subject::Parser => &Role::ENCODERS,
            Subject::Essay | Subject::Rewriter | Subject::Encoder => &[Role::Chinese],
            Subject::Answers => &[Role::Chinese, Role::English, Role::Entailment],
            Subject::Speech => &[Role::Speech],
            Subject::Tracing | Subject::TracerSpeed => &[],
        };
        self.run_for_tables(&Models { heads: folder, ..self.models(needed)? }, &task, watcher)
    }

    pub(crate) fn run_for_tables(
        &self,
        models: &Models,
        task: &Task,
        watcher: &dyn Watcher,
    ) -> Result<Vec<Table>> {
        let table = |reply| if let Reply::Table(table) = reply { Some(table) } else { None };
        Ok(self.run_whole(models, task, watcher)?.into_iter().filter_map(table).collect())
    }

    /// After a failure on the GPU the whole task runs again.
    pub(crate) fn run_whole(
        &self,
        models: &Models,
        task: &Task,
        watcher: &dyn Watcher,
    ) -> Result<Vec<Reply>> {
        // Tracing encodes no text, so the backbones' speeds say nothing about it.
        let is_tracing = matches!(
            task,
            Task::Trace(_) | Task::Eval { subject: Subject::Tracing | Subject::TracerSpeed, .. }
        );
        let device = self.best_device(if is_tracing { 0 } else { DATA_SET_TOKENS }, watcher)?;
        self.falling_back(device, watcher, |device| {
            let mut replies = Vec::new();
            let job = Job { device, models: models.clone(), task: task.clone() };
            process::run(&self.config, &job, watcher, |reply| {
                match reply {
                    Reply::Progress(progress) => watcher.progress(progress),
                    reply => replies.push(reply),
                }
                Ok(())
            })?;
            Ok(replies)
        })
    }
}

/// A Chinese character is one token, and about four letters are another.
pub fn tokens(texts: &[impl AsRef<str>]) -> usize {
    texts
        .iter()
        .flat_map(|text| text.as_ref().chars())
        .map(|c| if c.is_ascii() { 1 } else { 4 })
        .sum::<usize>()
        / 4
}

pub fn existing(folder: &Path) -> Result<PathBuf> {
    folder.canonicalize().map_err(at(folder))
}

pub fn incomplete() -> Error {
    Error::Engine { detail: "the replies do not match the request".into() }
}
