//! Spoken answers: from the files that a class handed in to transcripts.

use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use zhupi_domain::Result;
use zhupi_domain::exam::{ExamError, QuestionAnswers};
use zhupi_domain::roster::Owner;
use zhupi_domain::speech::Recording;
use zhupi_domain::workspace::{Id, Item};
use zhupi_import::SpokenHandIn;
use zhupi_store::exams::{AddedRecordings, Spoken, Unheard};

use crate::api::{Event, JobId, JobKind, Notice, Sound, TranscriptView};
use crate::config::at;
use crate::exports::fresh;
use crate::jobs::Job;
use crate::kept_files::Shelf;
use crate::{App, Watcher};

impl App {
    pub(crate) fn add_recordings(
        &self,
        question: Id,
        paths: Vec<PathBuf>,
        student: Option<Id>,
    ) -> Result<JobId> {
        let exam = self.exam_of(question)?;
        let work = move |job: &Job| import(job, exam, question, &paths, student);
        Ok(self.start_job(JobKind::ImportRecordings, Some(Item::Exam(exam)), work))
    }

    pub(crate) fn get_sound(&self, recording: Id) -> Result<Sound> {
        Ok(Sound { base64: BASE64_STANDARD.encode(self.sound_bytes(recording)?) })
    }

    /// Copies a recording into `folder`, as a WAV file.
    pub fn save_sound(&self, recording: Id, folder: &Path) -> Result<PathBuf> {
        fresh::file(folder, &format!("recording-{recording}"), "wav", &self.sound_bytes(recording)?)
    }

    pub(crate) fn sound_bytes(&self, recording: Id) -> Result<Vec<u8>> {
        self.read_shelved(Shelf::Recordings, &self.with_store(|store| store.recording_file(recording))?)
    }

    pub(crate) fn get_transcript(&self, recording: Id) -> Result<Option<TranscriptView>> {
        let found = self.with_store(|store| store.transcript(recording))?;
        Ok(found.map(|(transcript, text)| TranscriptView { rate: transcript.rate(&text), transcript }))
    }

    pub(crate) fn choose_speaker(&self, recording: Id, owner: Owner) -> Result<QuestionAnswers> {
        self.suggested_afresh(self.change(|store| store.choose_speaker(recording, &owner))?)
    }

    pub(crate) fn remove_recording(&self, recording: Id) -> Result<QuestionAnswers> {
        self.suggested_afresh(self.change(|store| store.remove_recording(recording))?)
    }

    pub(super) fn transcribe_exam(&self, exam: Id) -> Result<Option<JobId>> {
        let waiting = self.with_store(|store| store.recordings_to_transcribe(exam))?;
        let start =
            || self.queue_once(JobKind::Transcribe, Item::Exam(exam), move |job| transcribe(job, exam));
        Ok((!waiting.is_empty()).then(start))
    }

    fn keep_sound(&self, SpokenHandIn { origin, pupil, is_named, sound }: SpokenHandIn) -> Result<Spoken> {
        Ok(Spoken {
            pupil,
            is_named,
            source: origin.file(),
            file: self.shelve(Shelf::Recordings, &sound.wav())?,
        })
    }
}

fn import(job: &Job, exam: Id, question: Id, paths: &[PathBuf], student: Option<Id>) -> Result<()> {
    let (app, watcher) = (&job.app, job as &dyn Watcher);
    let names: Vec<_> = app.get_exam(exam)?.rows.into_iter().map(|row| row.student.name).collect();
    let (mut arrivals, mut failures) = (Vec::new(), Vec::new());
    let mut progress = |progress| {
        watcher.progress(progress);
        watcher.go_on()
    };
    zhupi_import::read_spoken(paths, &names, &mut progress, |hand_in| {
        match hand_in {
            Ok(hand_in) => arrivals.push(app.keep_sound(hand_in)?),
            Err(error) => failures.push(error),
        }
        Ok(())
    })?;
    job.update(|status| status.failures = failures);
    if arrivals.is_empty() {
        return Err(ExamError::NoRecordings.into());
    }
    let AddedRecordings { unchanged, unowned } =
        app.change(|store| store.add_recordings(question, &arrivals, student))?;
    if unchanged > 0 {
        job.notice(Notice::RecordingsUnchanged { count: unchanged });
    }
    if unowned > 0 {
        job.notice(Notice::RecordingsUnowned { count: unowned });
    }
    app.transcribe_exam(exam).map(drop)
}

fn transcribe(job: &Job, exam: Id) -> Result<()> {
    let app = &job.app;
    let recording =
        |own: &Unheard| Recording { path: app.shelved(Shelf::Recordings, &own.file), language: own.language };
    let mut waiting = app.with_store(|store| store.recordings_to_transcribe(exam))?;
    // A workspace that was copied without its sounds must not hold up the recordings that are there.
    waiting.retain(|own| {
        let path = recording(own).path;
        path.metadata().map_err(|error| job.update(|status| status.failures.push(at(&path)(error)))).is_ok()
    });
    app.transcribe(&waiting.iter().map(recording).collect::<Vec<_>>(), job, |index, transcript| {
        app.with_store(|store| store.keep_transcript(waiting[index].recording, &transcript))?;
        app.emit(Event::Suggested { exam, question: waiting[index].question });
        Ok(())
    })?;
    app.suggest(exam, None).map(drop)
}
