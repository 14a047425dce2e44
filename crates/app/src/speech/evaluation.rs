//! What `zhupi eval` measures about speech.

use std::path::Path;
use std::time::Instant;

use serde::Deserialize;
use zhupi_domain::Result;
use zhupi_domain::analysis::correlation;
use zhupi_domain::answers::QuestionToMark;
use zhupi_domain::engine::{Backbone, Models, Row, Subject, Table, Task};
use zhupi_domain::labels::Language;
use zhupi_domain::speech::SAMPLE_RATE;
use zhupi_import::recording::{Sound, recording_from_bytes};

use super::{keep_in, scratch_folder};
use crate::api::Role;
use crate::{App, Watcher};

/// One of our own answers, and the seconds of `answers.opus` in which a synthetic voice reads it.
#[derive(Deserialize)]
struct SpokenAnswer {
    question: String,
    reference: String,
    answer: String,
    start: f64,
    end: f64,
}

impl App {
    /// One table, with a row for each size that is installed.
    pub(crate) fn evaluate_speech(&self, data: &Path, watcher: &dyn Watcher) -> Result<Vec<Table>> {
        let in_use = self.models(&[Role::Speech])?;
        let task = Task::Eval { subject: Subject::Speech, data: data.to_owned() };
        let mut tables = Vec::new();
        let sizes = self.config.catalogue.0.iter().filter(|model| model.role == Role::Speech);
        for model in sizes.filter(|model| self.is_installed(model)) {
            let speech = Backbone { id: model.id.clone(), folder: self.folder_of(model) };
            tables.extend(self.run_for_tables(&Models { speech, ..in_use.clone() }, &task, watcher)?);
        }
        let merged = tables.into_iter().reduce(|mut all, table| {
            all.rows.extend(table.rows);
            all
        });
        Ok(merged.into_iter().collect())
    }

    /// Scores each answer from its text and from its sound, and times the whole recording, which lasts two minutes.
    pub(crate) fn evaluate_spoken_answers(&self, watcher: &dyn Watcher) -> Result<Table> {
        let answers: Vec<SpokenAnswer> =
            serde_json::from_str(include_str!("../../../../models/speech/answers.json"))
                .expect("the list is valid");
        let whole = recording_from_bytes(include_bytes!("../../../../models/speech/answers.opus"))
            .expect("it is Opus");
        let folder = scratch_folder()?;
        let started = Instant::now();
        self.transcribe(&[keep_in(&folder, answers.len(), &whole, None)?], watcher, |_, _| Ok(()))?;
        let seconds = started.elapsed().as_secs_f64();

        let clip = |(index, answer): (usize, &SpokenAnswer)| {
            let [start, end] = [answer.start, answer.end]
                .map(|time| whole.samples.len().min((time * SAMPLE_RATE as f64) as usize));
            keep_in(
                &folder,
                index,
                &Sound { samples: whole.samples[start..end].to_vec() },
                Some(Language::En),
            )
        };
        let (clips, mut questions) =
            (answers.iter().enumerate().map(clip).collect::<Result<Vec<_>>>()?, Vec::new());
        self.transcribe(&clips, watcher, |index, heard| {
            let SpokenAnswer { question, reference, answer, .. } = &answers[index];
            questions.extend([(answer.clone(), false), (heard.text, true)].map(|(answer, spoken)| {
                let (text, references) = (question.clone(), vec![reference.clone()]);
                QuestionToMark {
                    text,
                    references,
                    answers: vec![answer],
                    spoken,
                    ..QuestionToMark::default()
                }
            }));
            Ok(())
        })?;
        let [mut written, mut spoken] = [(); 2].map(|()| vec![0.0; answers.len()]);
        self.suggest_marks(&questions, watcher, |index, own| {
            let shares = if questions[index].spoken { &mut spoken } else { &mut written };
            shares[index / 2] = f64::from(own[0].share);
            Ok(())
        })?;
        Ok(Table {
            title: format!("{} of our own answers, read by synthetic voices", answers.len()),
            columns: vec![
                "r, scores from speech and from text".into(),
                "seconds to transcribe 2 minutes".into(),
            ],
            rows: vec![Row {
                name: self.models(&[])?.speech.id,
                values: vec![correlation(&written, &spoken).unwrap_or_default(), seconds],
            }],
        })
    }
}
