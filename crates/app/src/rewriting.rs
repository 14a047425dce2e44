//! Other wordings of a sentence. Nothing is stored until the teacher takes one.

use std::ops::Range;
use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::engine::{Models, Reply, Task};
use zhupi_domain::essay::Edit;
use zhupi_domain::progress::Stage;
use zhupi_domain::rewriting::{RewritingError, Rewritten, TextToRewrite, sentences};
use zhupi_domain::submission::Submission;
use zhupi_domain::workspace::{Id, Item, PhraseList};

use crate::api::{Event, JobId, JobKind, Role};
use crate::engine::{Batch, existing};
use crate::{App, Watcher};

impl App {
    /// Gives `each` text's sentences as they come, in order, with the teacher's word list.
    /// With `heads`, the rewriter that was trained into that folder writes them.
    pub fn rewrite_texts(
        &self,
        texts: &[String],
        names: &[String],
        heads: Option<&Path>,
        watcher: &dyn Watcher,
        each: impl FnMut(usize, Vec<Rewritten>) -> Result<()>,
    ) -> Result<()> {
        let whole = |text: &String| TextToRewrite {
            text: text.clone(),
            sentences: sentences(text),
            decided: Vec::new(),
        };
        let texts: Vec<_> = texts.iter().map(whole).collect();
        let protected = [names, &self.get_phrases(PhraseList::Words)?].concat();
        self.rewrite_with(&texts, &protected, heads, watcher, each)
    }

    /// One sentence of a saved essay, counted from 0, or all of them.
    pub fn rewrite_essay(
        &self,
        essay: &Submission,
        sentence: Option<usize>,
        watcher: &dyn Watcher,
    ) -> Result<Vec<Rewritten>> {
        let mut sentences = sentences(&essay.text);
        if let Some(sentence) = sentence {
            sentences = Vec::from_iter(sentences.into_iter().nth(sentence));
        }
        if sentences.is_empty() {
            return Err(RewritingError::NoSentence.into());
        }
        let decided = essay.edits.iter().filter(|edit| edit.verdict.is_some()).cloned().collect();
        let text = TextToRewrite { text: essay.text.clone(), sentences, decided };
        let protected = self.with_store(|store| store.protected_words(essay.assignment))?;
        let mut rewritten = Vec::new();
        self.rewrite_with(&[text], &protected, None, watcher, |_, sentences| {
            rewritten = sentences;
            Ok(())
        })?;
        Ok(rewritten)
    }

    fn rewrite_with(
        &self,
        texts: &[TextToRewrite],
        protected: &[String],
        heads: Option<&Path>,
        watcher: &dyn Watcher,
        each: impl FnMut(usize, Vec<Rewritten>) -> Result<()>,
    ) -> Result<()> {
        let models = match heads {
            None if self.rewriter()?.is_some() => self.models(&[Role::Rewriter])?,
            _ => {
                let heads = heads.map(existing).transpose()?;
                Models { bart: None, heads, ..self.models(&[Role::Chinese])? }
            }
        };
        let batch = Batch {
            items: texts,
            models,
            // Writing goes a token at a time, which a GPU does no faster.
            tokens: 0,
            stage: Stage::Marking,
            task: &|texts| Task::Rewrite { texts, protected: protected.to_vec() },
            result: |reply| {
                if let Reply::Rewritten { index, sentences } = reply {
                    Some((index, sentences))
                } else {
                    None
                }
            },
        };
        self.run_batch(&batch, watcher, each)
    }

    pub(crate) fn get_sentences(&self, submission: Id) -> Result<Vec<Range<usize>>> {
        Ok(sentences(&self.get_submission(submission)?.text))
    }

    pub(crate) fn rewrite_sentence(&self, submission: Id, sentence: usize) -> Result<JobId> {
        let essay = self.get_submission(submission)?;
        Ok(self.start_job(JobKind::Rewrite, Some(Item::Submission(submission)), move |job| {
            for sentence in job.app.rewrite_essay(&essay, Some(sentence), job)? {
                job.app.emit(Event::Rewritten { submission, sentence });
            }
            Ok(())
        }))
    }

    pub(crate) fn take_wording(&self, submission: Id, text: String, edits: Vec<Edit>) -> Result<Submission> {
        self.change(|store| store.take_wording(submission, &text, &edits))
    }
}
